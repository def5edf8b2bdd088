"""Extracts the text of C comments, and recognizes the lines of a doctest in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from structs.toolchain.c_tokens import find_comments

_PROMPT = re.compile(r"[ \t]*>>>(?!>)")
_CONTINUATION = re.compile(r"[ \t]*\.\.\. {2,}\S")
# A prompt after decoration or a colon, or before a call or an import. Other uses of >>> are prose.
_MISPLACED_PROMPT = re.compile(
    r"(?:^[^\w>]*|:\s*)>>>\s*\w|\s>>>\s*(?:[\w.]+\(|import |from \S+ import )"
)


class Comment(NamedTuple):
    first_line: int
    #: The text without comment markers.
    lines: list[str]

    @property
    def has_doctest(self) -> bool:
        return any(map(is_prompt, self.lines))


def is_prompt(line: str) -> bool:
    return _PROMPT.match(line) is not None


def extract_comments(source: str) -> Iterator[Comment]:
    line, offset = 1, 0
    for match in find_comments(source):
        line, offset = line + source.count("\n", offset, match.start()), match.start()
        column = offset - source.rfind("\n", 0, offset) - 1
        yield Comment(line, _strip_markers(match[0], column))


def find_doctest_comment(source: str) -> Comment | None:
    """Return the first comment that has a line that starts with ``>>>``."""
    return next((comment for comment in extract_comments(source) if comment.has_doctest), None)


def list_prose_lines(comment: Comment) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines that are neither a statement nor its expected output."""
    is_prose = True
    for number, line in enumerate(comment.lines, comment.first_line):
        is_prose = not is_prompt(line) and (is_prose or not line.strip())
        if is_prose:
            yield number, line


def resembles_doctest(prose_line: str, follows_doctest: bool) -> bool:
    """Return whether a line that `doctest` would ignore was probably meant to run."""
    is_continuation = follows_doctest and _CONTINUATION.match(prose_line)
    return bool(is_continuation or _MISPLACED_PROMPT.search(prose_line))


def _strip_markers(comment: str, column: int) -> list[str]:
    if comment.startswith("//"):
        return [re.sub(r"^\s*//+!?<?", "", line) for line in comment.split("\n")]
    body = re.sub(r"^/\*[*!]*", "", comment.removesuffix("*/"))
    first, *rest = body.rstrip().split("\n")
    if rest and all(line.lstrip().startswith("*") for line in rest if line.strip()):
        return [first, *(line.lstrip().lstrip("*") for line in rest)]
    # Indent the first line like the second, because the opening marker displaces it.
    second = next((line for line in rest if line.strip()), " " * column)
    return [second[: len(second) - len(second.lstrip())] + first.lstrip(), *rest]
