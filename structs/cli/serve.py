"""``npstructs serve``: build the site incrementally, and serve it on loopback."""

import argparse
import sys
import threading

from structs.cli.build import add_language_argument, parse_languages
from structs.site.preview import BuildError
from structs.site.server import PreviewServer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    parser.add_argument(
        "--port",
        type=int,
        default=8000,
        metavar="N",
        help="the port to listen on; 0 selects a free port (default: %(default)s)",
    )
    add_language_argument(parser)


def main(arguments: argparse.Namespace) -> int:
    """Serve until interrupted, starting as soon as the first language is built."""
    languages = parse_languages(arguments.lang)
    with PreviewServer(languages, arguments.port) as server:
        try:
            server.preview.update_language(languages[0])
        except BuildError:
            print("npstructs: the build failed", file=sys.stderr)
            return 1
        print(server.url, flush=True)
        print("open this URL in a browser; press Ctrl+C to stop the server", file=sys.stderr)
        threading.Thread(target=server.prebuild_languages, daemon=True).start()
        server.serve_forever()
    return 0
