"""Finds the region of an example module that demonstrates each function.

A region starts at a comment whose first line is ``Example of NAME, NAME``. The rest of that comment
is its doctest, and its code extends to the next such comment or to the method table.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.paths import EXAMPLES
from structs.toolchain.c_tokens import read_source

#: The directory of the modules that consist of regions.
FUNCTION_EXAMPLES = EXAMPLES / "functions"

_REGION = re.compile(
    r"^/\*\nExample of (?P<names>.+?)\n\n(?P<doctest>.*?)\n\*/\n(?P<code>.*?)"
    r"(?=^/\*\nExample of |^static PyMethodDef |\Z)",
    re.DOTALL | re.MULTILINE,
)


class ExampleRegion(NamedTuple):
    #: The example's source file. Its stem is the name that ``npstructs copy`` accepts.
    path: Path
    #: The catalog names that the region demonstrates.
    names: tuple[str, ...]
    code: str
    doctest: str

    @property
    def copy_command(self) -> str:
        return f"npstructs copy {self.path.stem} DIR"


def parse_regions(path: Path) -> Iterator[ExampleRegion]:
    for match in _REGION.finditer(read_source(path)):
        names = tuple(re.findall(r"\w+", match["names"]))
        yield ExampleRegion(path, names, match["code"].strip(), match["doctest"])


@cache
def load_regions() -> dict[str, ExampleRegion]:
    """Return the region of each name that has one."""
    paths = sorted(FUNCTION_EXAMPLES.glob("*.c"))
    regions = (region for path in paths for region in parse_regions(path))
    return {name: region for region in regions for name in region.names}
