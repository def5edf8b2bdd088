"""A source file with its comments and string literals blanked, and all offsets preserved."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

from structs.toolchain.c_tokens import blank_comments, blank_literals, read_source

# This starts with a line feed, which is much faster to search for than the start of a line.
_CONDITIONAL = re.compile(r"\n[ \t]*#[ \t]*(if|el|endif)")
_BLOCK_END = re.compile(r"^\}", re.MULTILINE)
_MAX_STATEMENT_LENGTH = 600


@dataclass(frozen=True)
class SourceFile:
    path: Path

    @cached_property
    def text(self) -> str:
        # A #line directive may name a file that does not exist.
        return read_source(self.path) if self.path.is_file() else ""

    @cached_property
    def code(self) -> str:
        return blank_literals(blank_comments(self.text))

    @cached_property
    def unconditional_code(self) -> str:
        """The code that is outside every ``#if``."""
        first, *rest = _CONDITIONAL.split("\n" + self.code)
        depths = accumulate({"if": 1, "el": 0, "endif": -1}[keyword] for keyword in rest[::2])
        return first + "".join(x for x, depth in zip(rest[1::2], depths, strict=True) if not depth)

    def blank_inactive_code(self, compiled_lines: Collection[int]) -> str:
        """Return the code with spaces for each ``#if`` branch that has no compiled line."""
        conditionals = _CONDITIONAL.finditer("\n" + self.code)
        boundaries = [0, *(match.start() for match in conditionals), len(self.code)]
        first_lines = list(map(self.get_line_number, boundaries[:-1]))
        last_line = self.get_line_number(len(self.code) - 1)
        active = {bisect_right(first_lines, x) - 1 for x in compiled_lines if x <= last_line}
        return "".join(
            self.code[start:end] if index in active else " " * (end - start)
            for index, (start, end) in enumerate(pairwise(boundaries))
        )

    def get_line_number(self, offset: int) -> int:
        return bisect_right(self._line_offsets, offset)

    def get_line(self, line: int) -> str:
        return self.code[self._get_offset(line) : self._get_offset(line + 1)]

    def get_statement(self, line: int) -> str:
        """Return ``line``, preceded by the start of the statement that it continues."""
        preceding_code = self._get_code_before(self._get_offset(line))
        return preceding_code.rpartition(";")[2] + self.get_line(line)

    def find_enclosing_calls(self, line: int, column: int) -> Iterator[str]:
        """Yield the functions and macros whose arguments contain a position, innermost first."""
        code = self._get_code_before(self._get_offset(line) + column - 1)
        stack: list[str] = []
        for match in re.finditer(r"(\w*)\s*\(|\)", code):
            stack = stack[:-1] if match[0] == ")" else [*stack, match[1]]
        return reversed(stack)

    def get_block_index(self, line: int) -> int:
        """Return the index of the function at ``line``. A brace in column 1 ends a function."""
        return bisect_right(self._block_ends, self._get_offset(line) - 1)

    @cached_property
    def _line_offsets(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.text.split("\n")[:-1])]

    @cached_property
    def _block_ends(self) -> list[int]:
        return [match.start() for match in _BLOCK_END.finditer(self.code)]

    def _get_offset(self, line: int) -> int:
        offsets = self._line_offsets
        return offsets[line - 1] if 0 < line <= len(offsets) else len(self.text)

    def _get_code_before(self, offset: int) -> str:
        return self.code[max(offset - _MAX_STATEMENT_LENGTH, 0) : offset]
