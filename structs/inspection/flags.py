"""Decode a flag word into flag names."""

from structs import catalog
from structs.model import Flag, pick
from structs.releases import Release


def format_flags(word: str, value: int, release: Release) -> str:
    """Format `value` of `word`, such as ``PyArrayObject.flags``, as ``0x15 = A | B | 0x10``."""
    names, remaining = [], value
    for entry in catalog.entries():
        if isinstance(entry, Flag) and entry.word == word and entry.exists(release):
            bit = pick(entry.value, release) or 0
            if bit.bit_count() == 1 and remaining & bit:
                names.append((bit, entry.name))
                remaining &= ~bit
    parts = [name for _, name in sorted(names)] + ([f"{remaining:#x}"] if remaining else [])
    return f"{value:#x} = {' | '.join(parts)}" if names else f"{value:#x}"
