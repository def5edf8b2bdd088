"""Split prose into messages, so that rewrapping it does not make its translation stale."""

import inspect
import re

_FENCED = r"^ *(`{3,}).*?(?:^ *\1 *$|\Z)"
_PARAGRAPH = r"(?:^(?! *```)[^\S\n]*\S[^\n]*\n?)+"
_BLOCK = re.compile(f"{_FENCED}|{_PARAGRAPH}", re.MULTILINE | re.DOTALL)
# A line break matters before a list item or a table row, and nowhere else.
_SOFT_BREAK = re.compile(r" *\n(?! *(?:[-*:] |\d+\. |\|)) *")


def split_paragraphs(text: str) -> list[str]:
    """Return the blocks of MyST ``text``: prose unwrapped, and fenced blocks unchanged."""
    blocks = (match[0].rstrip() for match in _BLOCK.finditer(inspect.cleandoc(text)))
    return [block if _is_fenced(block) else _SOFT_BREAK.sub(" ", block) for block in blocks]


def is_prose(block: str) -> bool:
    """Return whether ``block`` has a word outside code spans, and so needs a translation."""
    return not _is_fenced(block) and bool(re.search("[A-Za-z]", re.sub("`+[^`]*`+", "", block)))


def _is_fenced(block: str) -> bool:
    return block.lstrip().startswith("```")
