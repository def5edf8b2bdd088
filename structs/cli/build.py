"""``npstructs build``: write the site."""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from structs.errors import UsageError
from structs.formatting.i18n import LANGUAGES, parse_language
from structs.paths import DOCS
from structs.site.build import SphinxBuild, get_site_directory
from structs.site.destination import check_destination, publish_site


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    """Declare ``--lang``, which ``serve`` has too."""
    parser.add_argument(
        "--lang",
        default=",".join(LANGUAGES),
        metavar="L",
        help="a comma-separated list of languages (default: %(default)s)",
    )


def parse_languages(text: str) -> list[str]:
    """Return the language codes in a value of ``--lang``, in the order of ``LANGUAGES``."""
    selected = {parse_language(name.strip()) for name in text.split(",")}
    return [code for code in LANGUAGES if code in selected]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("site"),
        metavar="DIR",
        help="the output directory (default: %(default)s)",
    )
    add_language_argument(parser)


def main(arguments: argparse.Namespace) -> int:
    """Build in an empty workspace, so that the result depends only on the sources."""
    languages = parse_languages(arguments.lang)
    if arguments.out.resolve().is_relative_to(DOCS):
        raise UsageError(f"--out must be outside the source directory {DOCS}, got {arguments.out}")
    check_destination(arguments.out, languages)
    with ExitStack() as stack:
        workspace = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="npstructs-")))
        builds = [stack.enter_context(SphinxBuild(workspace, code)) for code in languages]
        results = [build.wait_for_result() for build in builds]
        if not all(result.is_complete for result in results):
            print("npstructs: the build failed; nothing was written", file=sys.stderr)
            return 1
        publish_site(get_site_directory(workspace), arguments.out)
    print(arguments.out / "index.html")
    return max(result.status for result in results)
