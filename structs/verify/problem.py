"""The result of a failed check."""

from typing import NamedTuple


class Problem(NamedTuple):
    """One mismatch between the catalog and NumPy."""

    #: ``PyArray_Descr.elsize`` for a member, the C name for anything else.
    name: str
    message: str
    #: The labels of the builds that have it, if the main build does not.
    builds: tuple[str, ...] = ()

    def __str__(self) -> str:
        suffix = f" (with {', '.join(self.builds)})" if self.builds else ""
        return f"{self.name}: {self.message}{suffix}"
