"""The parameters and sentences that the two modules of NpyIter functions share."""

from structs.model import Argument

ITERATOR = Argument("The iterator.")
ERROR_MESSAGE = Argument(
    "Receives a static error message on failure; do not free it. Pass `NULL` to get a Python "
    "exception instead.",
    nullable=True,
)
SUCCEED = "`NPY_SUCCEED`."
GIL_FOR_EXCEPTION = "The caller must hold the GIL if `errmsg` is `NULL`."
