"""A reference to NumPy's C structures, checked by a compiler and by running examples."""

lazy from structs.inspection.reader import inspect_object
lazy from structs.inspection.result import Inspection

__all__ = ["inspect"]


def inspect(obj: object) -> Inspection:
    """Read the C struct behind a live array, dtype, ufunc, flat iterator or broadcast object.

    The result prints as text, and shows as a table in a notebook. Any other object, or a NumPy
    whose layouts are not known, raises :class:`structs.errors.UsageError`.
    """
    return inspect_object(obj)
