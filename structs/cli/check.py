"""``npstructs check``: list the lines of a user's source that break, and from which release."""

import argparse
import re
import sys
from pathlib import Path

from structs.cli.jobs import add_jobs_argument, check_job_count
from structs.diagnostics.check.checker import check_units
from structs.diagnostics.check.finding import select_versions
from structs.diagnostics.check.report import format_json, format_text
from structs.diagnostics.check.translation_units import collect_units
from structs.errors import UsageError
from structs.formatting.i18n import use_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="files, directories or a compile_commands.json")
    add("-I", dest="includes", action="append", default=[], metavar="DIR", help="include directory")
    add("-D", dest="macros", action="append", default=[], metavar="X", help="NAME or NAME=VALUE")
    add("--numpy", metavar="R", default="all", help="2.6, 2.2.0, 1.26,2.6 or all (default: all)")
    add("--json", action="store_true", help="print JSON instead of text")
    add("--lang", metavar="L", default="en", help="en, ru or zh_TW")
    add_jobs_argument(parser)
    add("--no-cache", action="store_true", help="start from an empty, temporary cache")


def main(arguments: argparse.Namespace) -> int:
    check_job_count(arguments.jobs)
    units, unchecked = collect_units(arguments.paths, _get_extra_flags(arguments))
    for message in unchecked:
        print(f"npstructs: {message}", file=sys.stderr)
    if not units:
        print("npstructs: no C or C++ file was found", file=sys.stderr)
        return 2 if unchecked else 1
    with use_language(arguments.lang):
        versions = select_versions(arguments.numpy)
        findings = check_units(units, versions, arguments.jobs, not arguments.no_cache)
        format_report = format_json if arguments.json else format_text
        report = format_report(findings, versions, len({unit.path for unit in units}))
    print(report if "utf" in sys.stdout.encoding.lower() else report.replace("–", "-"))
    return 2 if unchecked else int(bool(findings))


def _get_extra_flags(arguments: argparse.Namespace) -> list[str]:
    for directory in arguments.includes:
        if not directory or not Path(directory).is_dir():
            raise UsageError(f"-I names {directory!r}, which is not a directory")
    for macro in arguments.macros:
        if not re.fullmatch(r"[A-Za-z_]\w*(\([^()]*\))?(=.*)?", macro):
            raise UsageError(f"-D takes NAME or NAME=VALUE, got {macro!r}")
    return [f"-I{x}" for x in arguments.includes] + [f"-D{x}" for x in arguments.macros]
