"""Splits a preprocessor's output at its line markers."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

_MARKER = re.compile(r'\n# (\d+) "(.*)"(.*)')
_ESCAPE = re.compile(rb"\\(?:([0-3][0-7]{2})|(.))")
_CONTROL_CHARACTERS = {b"n": b"\n", b"t": b"\t"}


class Segment(NamedTuple):
    """The consecutive lines of one file that follow a marker."""

    file: str
    first_line: int
    #: Whether the marker enters a system header.
    enters_system_header: bool
    text: str


def split_segments(output: str) -> Iterator[Segment]:
    parts = _MARKER.split("\n" + output)
    for line, file, flags, text in zip(*(parts[start::4] for start in range(1, 5)), strict=True):
        yield Segment(_unescape_name(file), int(line), flags.startswith(" 1 3"), text[1:])


@cache
def _unescape_name(name: str) -> str:
    """Decode a file name. clang writes each byte that is not printable ASCII in octal."""

    def decode_escape(match: re.Match[bytes]) -> bytes:
        if match[1]:
            return bytes([int(match[1], 8)])
        return _CONTROL_CHARACTERS.get(match[2], match[2])

    return os.fsdecode(_ESCAPE.sub(decode_escape, name.encode(errors="surrogateescape")))
