"""Remove the formatting that terminals, CI services and email clients add to a log."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from structs.toolchain.compiler_diagnostics import strip_ansi_codes

#: A long log is scanned in windows, whose overlap exceeds the length of any message.
WINDOW_SIZE, OVERLAP = 1 << 18, 1 << 13

# The line prefixes of pytest, email, Docker and GitHub, which split a wrapped message.
_LINE_PREFIX = re.compile(
    r"\n[ \t]{0,40}(?:E |>[> ]{0,9}|#\d{1,4} [\d.]{1,9} |\d{4}-[-\d:.T]{14,30}Z )"
)
_QUOTES = re.compile('[‘’“”„«»`"]')
_INVISIBLE = re.compile("[│\ufeff\u200b]")
_WORD = re.compile(r"\w{1,120}", re.ASCII)


class NormalizedLog:
    """Text with one quote character and no whitespace.

    A line may be wrapped anywhere, even inside a name, and such a break is indistinguishable from
    a real one. Patterns are therefore matched without whitespace.
    """

    def __init__(self, text: str) -> None:
        text = _LINE_PREFIX.sub("\n", strip_ansi_codes(text))
        self._words = _INVISIBLE.sub("", _QUOTES.sub("'", text)).split()
        self.text = "".join(self._words)

    @cached_property
    def _word_ends(self) -> list[int]:
        return list(accumulate(map(len, self._words)))

    def list_word_candidates(self, start: int) -> list[str]:
        """Return the unquoted word at `start` as if 0, 1 or 2 line breaks had split it."""
        word = _WORD.match(self.text, start)
        if not word:
            return []
        first = bisect_right(self._word_ends, start)
        ends = (min(end, word.end()) for end in self._word_ends[first : first + 3])
        return [self.text[start:end] for end in dict.fromkeys(ends)]


def split_windows(log: str) -> Iterator[tuple[NormalizedLog, int]]:
    """Yield overlapping windows of `log`, each with an end offset.

    A message that starts after that offset may be truncated, and is complete in the next window.
    """
    for start in range(0, len(log), WINDOW_SIZE):
        window = NormalizedLog(log[max(start - OVERLAP, 0) : start + WINDOW_SIZE + OVERLAP])
        is_last = start + WINDOW_SIZE + OVERLAP >= len(log)
        tail = (
            ""
            if is_last
            else log[start + WINDOW_SIZE + OVERLAP // 2 : start + WINDOW_SIZE + OVERLAP]
        )
        yield window, len(window.text) - len(NormalizedLog(tail).text)


def compile_pattern(source: str) -> re.Pattern[str]:
    """Compile `source` for a `NormalizedLog`, ignoring the spaces in it."""
    return re.compile(source.replace(" ", ""), re.ASCII)
