"""``npstructs show``: print an entry of the reference."""

import argparse
import shutil
import sys

from structs.errors import UsageError
from structs.formatting.i18n import _, get_language, use_language
from structs.formatting.terminal.entry import EntryFormatter
from structs.formatting.terminal.lookup import find_items, suggest_names
from structs.measurements.layouts import DEFAULT_PLATFORM, PLATFORMS
from structs.releases import NEWEST, parse_selection

MAX_WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a C name, STRUCT.MEMBER, or a member alone")
    parser.add_argument(
        "--numpy", metavar="R", default=str(NEWEST), help="releases, or all (default: %(default)s)"
    )
    parser.add_argument("--lang", metavar="L", default="en", help="en, ru or zh_TW")
    parser.add_argument("--platform", choices=PLATFORMS, default=DEFAULT_PLATFORM)


def main(arguments: argparse.Namespace) -> int:
    releases = parse_selection(arguments.numpy)
    if not arguments.name.strip():
        raise UsageError("NAME is empty; pass a name such as PyArray_Descr.elsize")
    with use_language(arguments.lang):
        items = find_items(arguments.name, releases[-1])
        if not items:
            print(_("Nothing is named {name}.", name=repr(arguments.name)), file=sys.stderr)
            if names := suggest_names(arguments.name):
                print(_("Similar names:"), *names, sep="\n    ", file=sys.stderr)
            return 1
        # Chinese has no spaces to break at, and a pipe has no width.
        wrap = sys.stdout.isatty() and get_language() != "zh_TW"
        width = min(shutil.get_terminal_size().columns, MAX_WIDTH) if wrap else None
        print(EntryFormatter(items[0], releases, arguments.platform, width).format_entry())
        if items[1:]:
            other_names = (item.name for item in items[1:])
            print("\n" + _("Other members of this name:"), *other_names, sep="\n    ")
    return 0
