"""Shorthands for the functions of ``random/distributions.h``."""

from collections.abc import Mapping
from typing import Any

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.model import Argument, Function, parameter_name

HEADER = "random/distributions.h"
BITGEN_STATE = Argument(
    "The pointer in the `capsule` attribute of a `numpy.random.BitGenerator`. Hold that object's "
    "`lock` during the call."
)
UNCHECKED_RANGE = (
    "Does not check its arguments. A value outside the valid range can give a meaningless result "
    "or an infinite loop."
)

NONNEGATIVE_SAMPLE = "A value that is at least 0."
SHAPE = "The shape parameter, which must be at least 0. If it is 0, the result is 0."
COUNT = "The number of samples. If it is 0 or negative, nothing is written."
OUTPUT = "A contiguous buffer for `cnt` values, which the caller allocates."


def define_sampler(
    name: str,
    returns: str,
    parameters: Mapping[str, str | Argument],
    doc: str,
    *,
    related: str,
    method: str = "",
    **fields: Any,
) -> Function:
    """Return the entry of a function whose first parameter is ``bitgen_state``.

    ``parameters`` maps the declaration of each other parameter to its description, ``related``
    holds names separated by spaces, and ``method`` is the equivalent method of ``Generator``.
    """
    arguments = {
        parameter_name(declaration): Argument(value) if isinstance(value, str) else value
        for declaration, value in parameters.items()
    }
    defaults: dict[str, Any] = {
        "form": "library",
        "library": "npyrandom",
        "errors": UNCHECKED_RANGE if parameters else CANNOT_FAIL,
        "result": "" if returns == "void" else "The sample.",
    }
    return Function(
        name,
        returns,
        ("bitgen_t *bitgen_state", *parameters),
        header=HEADER,
        doc=doc,
        arguments={"bitgen_state": BITGEN_STATE, **arguments},
        needs_gil=False,
        python=method and f"numpy.random.Generator.{method}",
        related=tuple(related.split()),
        **defaults | fields,
    )
