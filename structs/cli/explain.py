"""``npstructs explain``: print the cause and the fix of each known message in a log."""

import argparse
import sys

from structs.diagnostics.explain.explanations import Explanation, explain_log
from structs.errors import UsageError
from structs.formatting.i18n import _, use_language

MAX_LOG_MEGABYTES = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text", metavar="TEXT", nargs="*", help="a message or a log (default: standard input)"
    )
    parser.add_argument("--lang", metavar="L", default="en", help="en, ru or zh_TW")


def main(arguments: argparse.Namespace) -> int:
    with use_language(arguments.lang):
        log = _read_standard_input() if arguments.text in ([], ["-"]) else " ".join(arguments.text)
        if not log.strip():
            raise UsageError("there is no text to explain; pass TEXT, or a log on standard input")
        explanations = explain_log(log)
        if not explanations:
            print(_("No known message about NumPy's C API is in this text."), file=sys.stderr)
            if arguments.text and len(log.split()) == 1:
                print(_("To read a file, give it on standard input."), file=sys.stderr)
            return 1
        # With a plain hyphen in ranges, English is ASCII, which any terminal can print.
        print("\n\n".join(map(_format_explanation, explanations)).replace("–", "-"))
    return 0


def _read_standard_input() -> str:
    if sys.stdin is None:
        return ""
    if sys.stdin.isatty():
        print(_("Paste the message, then end the input (Ctrl+D)."), file=sys.stderr)
    data = sys.stdin.buffer.read(MAX_LOG_MEGABYTES * 10**6 + 1)
    if len(data) > MAX_LOG_MEGABYTES * 10**6:
        raise UsageError(
            f"the log is larger than {MAX_LOG_MEGABYTES} MB; pass the part with the error"
        )
    # The messages are ASCII, so dropping NULs is enough to read a log that PowerShell redirected.
    return data.replace(b"\0", b"").decode(errors="replace")


def _format_explanation(explanation: Explanation) -> str:
    message = explanation.message
    pages = [
        f"errors/index.html#{message.key}",
        *(f"pitfalls/{name}.html" for name in message.pitfalls),
    ]
    lines = [
        _(message.cause),
        *(f"- {detail}" for detail in explanation.details),
        _("If you installed the package: {fix}", fix=explanation.for_users),
        _("If you maintain it: {fix}", fix=explanation.for_maintainers),
        _("In the reference: {pages}", pages=", ".join(pages)),
    ]
    return "\n  ".join([_(message.title), *lines])
