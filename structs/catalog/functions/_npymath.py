"""Defines the functions of ``npy_math.h`` that exist once for each floating-point type."""

from collections.abc import Mapping
from typing import NamedTuple

from structs.model import Argument, Function, parameter_name

FLOATING_POINT_ERRORS = (
    "Sets no Python exception. A domain error gives NaN, and a pole or an overflow gives an "
    "infinity."
)
ANY_VALUE = Argument("Any value.")
COMPLEX_VALUE = Argument("The complex number.")


class Precision(NamedTuple):
    suffix: str
    real: str
    complex: str


PRECISIONS = (
    Precision("", "double", "npy_cdouble"),
    Precision("f", "float", "npy_cfloat"),
    Precision("l", "npy_longdouble", "npy_clongdouble"),
)


def define_precisions(
    name: str,
    parameters: Mapping[str, Argument],
    *,
    doc: str,
    result: str,
    python: str = "",
    returns: str = "{real}",
    errors: str = FLOATING_POINT_ERRORS,
    macro_since: str | tuple[str | None, ...] | None = None,
) -> list[Function]:
    """Return the library function ``name`` and its variants with the suffixes ``f`` and ``l``.

    ``returns`` and the declarations that key ``parameters`` may contain ``{real}`` and
    ``{complex}``. ``macro_since`` is the release that made it an alias of the C library's function:
    one for all the variants, or one for each.
    """
    releases = macro_since if isinstance(macro_since, tuple) else (macro_since,) * len(PRECISIONS)
    return [
        Function(
            name + precision.suffix,
            returns.format_map(precision._asdict()),
            tuple(declared.format_map(precision._asdict()) for declared in parameters),
            header="npy_math.h",
            form={"1.19": "library", release: "macro"} if release else "library",
            library={"1.19": "npymath", release: None} if release else "npymath",
            doc=doc,
            arguments={parameter_name(key): value for key, value in parameters.items()},
            result=result,
            errors=errors,
            needs_gil=False,
            python=python,
            related=_list_other_precisions(name, precision),
        )
        for precision, release in zip(PRECISIONS, releases, strict=True)
    ]


def _list_other_precisions(name: str, precision: Precision) -> tuple[str, ...]:
    return tuple(name + other.suffix for other in PRECISIONS if other != precision)
