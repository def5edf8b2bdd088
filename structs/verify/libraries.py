"""Checks that each entry names the static library that defines its symbol."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from structs.errors import UsageError
from structs.model import Entry, pick
from structs.toolchain.build import find_static_libraries
from structs.toolchain.environments import Environment
from structs.toolchain.inventory import Inventory
from structs.verify.problem import Problem


def check_libraries(
    entries: Iterable[Entry], environment: Environment, inventory: Inventory
) -> Iterator[Problem]:
    """Compare ``library`` with the archives. It is ``None`` if none of them defines the symbol."""
    release = environment.release
    symbols = {name: _read_symbols(x) for name, x in find_static_libraries(environment).items()}
    for entry in entries:
        if not entry.exists(release):
            continue
        declaration = inventory.resolve(entry.name)
        symbol = declaration.name if declaration and declaration.kind == "library" else None
        # Mach-O and 32-bit Windows prefix each symbol with an underscore.
        actual = [name for name in symbols if symbol and {symbol, f"_{symbol}"} & symbols[name]]
        expected = pick(entry.library, release)
        if expected and expected not in actual:
            yield Problem(entry.name, f"is not defined in the library {expected}")
        elif actual and not expected:
            yield Problem(entry.name, f"needs the library {actual[-1]}")


def _read_symbols(archive: Path) -> set[str]:
    """Return the names in the symbol index, which is the first member of an ``ar`` archive."""
    content = archive.read_bytes()
    member_name, size = content[8:24].strip(), content[56:66].strip()
    if not content.startswith(b"!<arch>\n") or not size.isdigit():
        raise UsageError(f"{archive} is not a static library")
    index = content[68 : 68 + int(size)]
    if member_name == b"/":  # GNU and Windows: a count and that many offsets precede the names
        index = index[4 + 4 * int.from_bytes(index[:4]) :]
    return set(index.decode("latin-1").split("\0"))
