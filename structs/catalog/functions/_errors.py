"""The error conventions that many functions share, so that each is translated once."""

NULL_ON_ERROR = "Returns `NULL` with an exception set."
MINUS_ONE_ON_ERROR = "Returns -1 with an exception set."
AMBIGUOUS_MINUS_ONE = (
    "Returns -1 with an exception set. -1 is a valid result too: call `PyErr_Occurred`."
)
CANNOT_FAIL = "Cannot fail."
UNCHECKED = "Reports no errors: the arguments must be valid."
FALSE_ON_ERROR = "Has no error result: what it cannot decide is false."
NULL_OR_NOT_IMPLEMENTED = (
    "Returns `NULL` with an exception set. If the attribute is missing, returns a borrowed "
    "`Py_NotImplemented`, which you must not release."
)
FAIL_ON_ERROR = (
    "Returns `NPY_FAIL`, which is 0, with an exception set, and otherwise `NPY_SUCCEED`."
)
FAIL_OR_MESSAGE = (
    "Returns `NPY_FAIL`, which is 0. Stores a static message in `*errmsg`, or sets an exception "
    "if `errmsg` is `NULL`."
)
NULL_OR_MESSAGE = (
    "Returns `NULL`. Stores a static message in `*errmsg`, or sets an exception if `errmsg` is "
    "`NULL`."
)
SILENT_NULL = "Returns `NULL` without setting an exception."
SILENT_MINUS_ONE = "Returns -1 without setting an exception."
LOOP_STOPS = "Stops at the first failure and leaves the exception set."
