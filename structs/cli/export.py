"""``npstructs export``: print the declarations of one release on one platform."""

import argparse
import sys

from structs.errors import UsageError
from structs.export import FORMATS, SCHEMA, render
from structs.measurements.layouts import DEFAULT_PLATFORM, PLATFORMS
from structs.releases import NEWEST, parse_selection


def add_arguments(parser: argparse.ArgumentParser) -> None:
    output = parser.add_mutually_exclusive_group(required=True)
    output.add_argument("--format", choices=FORMATS)
    output.add_argument("--schema", action="store_true", help="print the JSON format's schema")
    parser.add_argument("--numpy", metavar="R", help="one release (default: the newest known)")
    parser.add_argument(
        "--platform", choices=PLATFORMS, default=DEFAULT_PLATFORM, help="default: %(default)s"
    )


def main(arguments: argparse.Namespace) -> int:
    releases = (NEWEST,) if arguments.numpy is None else parse_selection(arguments.numpy)
    if len(releases) > 1:
        raise UsageError(f"--numpy must name exactly one release, got {arguments.numpy!r}")
    if arguments.schema:
        sys.stdout.write(SCHEMA.read_text(encoding="utf-8"))
    else:
        sys.stdout.write(render(arguments.format, releases[0], arguments.platform))
    return 0
