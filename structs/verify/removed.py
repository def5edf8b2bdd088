"""Checks the tables of removed names. Most are aliases, with no type or value of their own."""

from collections.abc import Iterable, Iterator

from structs.model import Removed, pick
from structs.toolchain.environments import Environment
from structs.toolchain.headers import list_identifiers
from structs.toolchain.inventory import Inventory
from structs.verify.problem import Problem


def check_removed_names(
    entries: Iterable[Removed], environment: Environment, inventory: Inventory
) -> Iterator[Problem]:
    """Report the names whose release range does not match the headers."""
    for entry in entries:
        header = pick(entry.header, environment.release)
        is_in_header = entry.name in list_identifiers(environment, header)
        if entry.exists(environment.release):
            if not is_in_header:
                yield Problem(entry.name, f"is not in {header}")
        elif is_in_header or (entry.name in inventory.declarations and not entry.generic):
            yield Problem(entry.name, "is declared, and the catalog says that it is not")
