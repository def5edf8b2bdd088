"""Define tables of removed names concisely."""

from dataclasses import dataclass, replace
from typing import Self

from structs.model import Removed, Varying


@dataclass(frozen=True)
class Group:
    """What the rows of one table have in common. The fields are those of `Removed`."""

    header: Varying[str]
    until: str
    doc: str
    since: str | None = None
    deprecated: str | None = None
    generic: bool = False

    def with_range(self, since: str | None, until: str | None = None) -> Self:
        """Return the same table with another release range."""
        return replace(self, since=since, until=until or self.until)

    def define_renames(self, **replacements: str) -> list[Removed]:
        """Define renames. Each keyword is an old name, and its value the new one."""
        return [
            Removed(old, replacement=new, instead=f"Use `{new}`.", **vars(self))
            for old, new in replacements.items()
        ]

    def define_prefix_renames(self, old: str, new: str, suffixes: str) -> list[Removed]:
        """Define renames in which only the prefix changed."""
        return self.define_renames(**{old + suffix: new + suffix for suffix in suffixes.split()})

    def define_removals(self, names: str, instead: str) -> list[Removed]:
        """Define names that have no direct replacement."""
        return [Removed(name, instead=instead, **vars(self)) for name in names.split()]


# Advice that several tables give.
WRITEBACK = "Use `NPY_ARRAY_WRITEBACKIFCOPY` and call `PyArray_ResolveWritebackIfCopy`."
INOUT = "Use `NPY_ARRAY_INOUT_ARRAY2` and call `PyArray_ResolveWritebackIfCopy`."
INOUT_FORTRAN = "Use `NPY_ARRAY_INOUT_FARRAY2` and call `PyArray_ResolveWritebackIfCopy`."
SIGNALS = "Call `PyErr_CheckSignals` from time to time, with the GIL held."
ELEMENT_SIZE = "Use `sizeof(npy_clongdouble)`, or get the item size with `PyDataType_ELSIZE`."
NO_SUCH_TYPE = "Remove the code that uses it: NumPy has no type of this width."
UNUSED = "Remove the code that uses it: it has no effect in NumPy."
