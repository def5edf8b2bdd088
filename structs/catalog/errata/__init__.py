"""Errors in the NumPy manual, and unexpected behaviour of NumPy, each with its checks."""

from structs.catalog.errata import declarations, functions, names, run_time, surprises
from structs.catalog.errata.model import Erratum

#: The errata for each argument of the ``{errata}`` directive.
GROUPS: dict[str, tuple[Erratum, ...]] = {
    "declarations": declarations.ERRATA,
    "run-time": run_time.ERRATA,
    "functions": functions.ERRATA,
    "names": names.ERRATA,
    "surprises": surprises.ERRATA,
}
