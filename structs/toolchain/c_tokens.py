"""Lexical analysis of C and C++ source text: comments, literals and tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

# Literals are matched too, so that a comment marker inside one is skipped. Every branch starts
# with a literal character, which lets the search skip the text between matches.
_COMMENT_OR_LITERAL = r"""
      /(?P<block>\*.*?(?:\*/|\Z))
    | /(?P<lines>/(?:\\\n|[^\n])*(?:\n[ \t]*//[^\n]*)*)
    | R(?<!\wR)"(?P<tag>\w{0,16})\(.*?(?:\)(?P=tag)"|\Z)
    | "(?:\\.|[^"\\\n])*"?
    | '(?:\\.|[^'\\\n])*'?
"""
_SPAN = re.compile(_COMMENT_OR_LITERAL, re.DOTALL | re.VERBOSE)
_TOKEN = re.compile(_COMMENT_OR_LITERAL + r"| \w+ | \#\# | -> | \S", re.DOTALL | re.VERBOSE)
_INCLUDE_OR_LITERAL = re.compile(r'\n[ \t]*#[ \t]*include.*|"(?:\\.|[^"\\\n])*"|\'\\?[^\\\n]\'')


def read_source(path: Path) -> str:
    """Read a C file. Bytes that are not UTF-8 are preserved, because compilers accept them."""
    return path.read_text(encoding="utf-8-sig", errors="surrogateescape")


def _is_comment(token: re.Match[str]) -> bool:
    return bool(token["block"] or token["lines"])


def find_comments(source: str) -> Iterator[re.Match[str]]:
    """Yield each comment. Consecutive ``//`` lines form one match."""
    return filter(_is_comment, _SPAN.finditer(source))


def find_literals(source: str) -> Iterator[re.Match[str]]:
    """Yield each string or character literal."""
    return (token for token in _SPAN.finditer(source) if not _is_comment(token))


def split_tokens(source: str) -> list[str]:
    """Split ``source`` into words, literals and punctuation, and drop its comments."""
    return [token[0] for token in _TOKEN.finditer(source) if not _is_comment(token)]


@lru_cache(maxsize=8)
def blank_comments(source: str) -> str:
    """Replace each comment with spaces, as translation phase 3 does, preserving all offsets.

    A newline inside a block comment becomes a space too, because it does not end a directive.
    """

    def blank_comment(token: re.Match[str]) -> str:
        if token["block"]:
            return " " * len(token[0])
        if token["lines"]:
            return re.sub(r"(?:\\\n|[^\n])+", lambda line: " " * len(line[0]), token[0])
        return token[0]

    return _SPAN.sub(blank_comment, source)


def blank_literals(code: str) -> str:
    """Replace the string and character literals in ``code``, which has no comments, by spaces."""
    return _INCLUDE_OR_LITERAL.sub(
        lambda match: match[0] if match[0][0] == "\n" else " " * len(match[0]), "\n" + code
    )[1:]
