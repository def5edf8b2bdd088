"""Functions that create ufuncs, register loops by type number and report floating-point errors."""

from structs.catalog.functions._arguments import CASTING
from structs.catalog.functions._errors import (
    CANNOT_FAIL,
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    SILENT_MINUS_ONE,
)
from structs.model import Argument, Entry, Function

REPORT_INSTEAD = "Pass the result of `PyUFunc_getfperr` to `PyUFunc_GiveFloatingpointErrors`."
_UFUNC = Argument("The ufunc.")
_LOOP = Argument("The loop.")
_LOOP_DATA = Argument(
    "The pointer that the loop receives as its last argument. NumPy neither "
    "copies nor frees the data.",
    nullable=True,
)
_OPERANDS = Argument(
    "A C array of the input arrays followed by the output arrays. An output that "
    "the caller did not supply is `NULL`."
)
_SIGNATURE = Argument(
    'The core dimensions of each operand, such as `"(m,n),(n)->(m)"`, or `NULL` '
    "for an elementwise ufunc. The string is copied.",
    nullable=True,
)
_OPERATION_NAME = Argument("The name of the operation, which appears in the message.")
_ERROR_FLAGS = Argument(
    "The errors that occurred, as a bitwise OR of flags such as `NPY_FPE_OVERFLOW`, or 0."
)
_CONSTRUCTOR_ARGUMENTS = {
    "func": Argument(
        "A C array of `ntypes` loops. It may be `NULL` only if `ntypes` is 0.", nullable=True
    ),
    "data": Argument(
        "A C array with one pointer for each loop, which the loop receives as its "
        "last argument. `NULL` passes `NULL` to every loop, but before NumPy 1.23 it "
        "is valid only if `ntypes` is 0.",
        nullable=True,
    ),
    "types": Argument(
        "For each loop, the built-in type numbers of its `nin` inputs followed by "
        "those of its `nout` outputs. It may be `NULL` only if `ntypes` is 0.",
        nullable=True,
    ),
    "ntypes": Argument("The number of loops. Pass 0 to add all loops later."),
    "nin": Argument("The number of inputs."),
    "nout": Argument("The number of outputs."),
    "identity": Argument(
        "The identity for reductions: `PyUFunc_Zero`, `PyUFunc_One` or "
        "`PyUFunc_MinusOne`. If there is none, pass `PyUFunc_None` or "
        "`PyUFunc_ReorderableNone`."
    ),
    "name": Argument(
        'The name of the ufunc, or `NULL` for `"?"`. With the name `add` or '
        "`multiply`, reductions widen small integer types by default.",
        nullable=True,
    ),
    "doc": Argument("The docstring, to which NumPy prepends the call signature.", nullable=True),
    "unused": Argument("Ignored. Pass 0."),
}
_HANDLER_ARGUMENTS = {
    "errmask": Argument("The error mask from `PyUFunc_GetPyValues`."),
    "errobj": Argument("The tuple from `PyUFunc_GetPyValues`."),
    "first": Argument(
        "A flag that you initialize to 1. In the `print` mode, the function prints "
        "only if the flag is set, and then clears it."
    ),
}
_NEW_UFUNC = "The new ufunc."
_ZERO = "0."
_NOT_RAISED = "0, even if it has issued a warning."
_INVALID_SIGNATURE = (
    "`signature` is malformed or has the wrong number of operands, or `nin + "
    "nout` exceeds `NPY_MAXARGS`."
)
_FLOATING_POINT_ERRORS = {
    "FloatingPointError": "The mode for one of the errors is `raise`.",
    "RuntimeWarning": "This warning is issued if the mode for one of the errors is `warn`.",
}
_DISABLED = {"RuntimeError": "Since NumPy 1.21, on every call."}

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyUFunc_FromFuncAndData",
        "PyObject *",
        {
            "1.19": (
                "PyUFuncGenericFunction *func",
                "void **data",
                "char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
            ),
            "2.0": (
                "PyUFuncGenericFunction *func",
                "void *const *data",
                "const char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
            ),
        },
        header="__ufunc_api.h",
        api_index=1,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates an elementwise ufunc from a table of loops.\n\n"
        "The ufunc stores the pointers `func`, `data`, `types`, `name` and `doc` "
        "**without copying what they point to**, so use static storage.\n\n"
        "A call uses the first loop to which the inputs can be cast safely, so list "
        "narrow types first. If there are several loops, an object loop is skipped unless an "
        "operand has the object dtype. Since NumPy 1.22, an exact match takes precedence. Since "
        "NumPy 2.6, the ufunc caches the items of `func` and `data` when it is "
        "created; use `PyUFunc_ReplaceLoopBySignature` to change a loop later.",
        arguments=_CONSTRUCTOR_ARGUMENTS,
        result=_NEW_UFUNC,
        raises={"ValueError": "`nin + nout` exceeds `NPY_MAXARGS`."},
        related=(
            "PyUFuncGenericFunction",
            "PyUFunc_FromFuncAndDataAndSignature",
            "PyUFunc_AddLoopFromSpec",
            "PyUFunc_d_d",
        ),
    ),
    Function(
        "PyUFunc_FromFuncAndDataAndSignature",
        "PyObject *",
        {
            "1.19": (
                "PyUFuncGenericFunction *func",
                "void **data",
                "char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
                "const char *signature",
            ),
            "2.0": (
                "PyUFuncGenericFunction *func",
                "void *const *data",
                "const char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
                "const char *signature",
            ),
        },
        header="__ufunc_api.h",
        api_index=31,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a generalized ufunc, whose loops operate on subarrays with the given "
        "core dimensions.\n\n"
        "The ufunc stores the pointers `func`, `data`, `types`, `name` and `doc` "
        "**without copying what they point to**, so use static storage.\n\n"
        "In a loop, `dimensions[0]` is the number of subarrays, and the length of "
        "each distinct core dimension follows. `steps` has one outer stride for each "
        "operand, followed by the core strides of each operand in turn.",
        arguments={
            **_CONSTRUCTOR_ARGUMENTS,
            "signature": _SIGNATURE,
        },
        result=_NEW_UFUNC,
        raises={"ValueError": _INVALID_SIGNATURE},
        related=("PyUFunc_FromFuncAndData", "PyUFunc_FromFuncAndDataAndSignatureAndIdentity"),
    ),
    Function(
        "PyUFunc_FromFuncAndDataAndSignatureAndIdentity",
        "PyObject *",
        {
            "1.19": (
                "PyUFuncGenericFunction *func",
                "void **data",
                "char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
                "const char *signature",
                "PyObject *identity_value",
            ),
            "2.0": (
                "PyUFuncGenericFunction *func",
                "void *const *data",
                "const char *types",
                "int ntypes",
                "int nin",
                "int nout",
                "int identity",
                "const char *name",
                "const char *doc",
                "int unused",
                "const char *signature",
                "PyObject *identity_value",
            ),
        },
        header="__ufunc_api.h",
        api_index=42,
        target={"1.19": None, "1.25": "1.19"},
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Creates a ufunc whose reductions use an arbitrary Python object as their "
        "identity.\n\n"
        "The ufunc stores the pointers `func`, `data`, `types`, `name` and `doc` "
        "**without copying what they point to**, so use static storage.\n\n"
        "Since NumPy 2.2, with two inputs and one output, the function fails if `identity_value` "
        "is neither `None` nor convertible to the dtype of each numeric loop. "
        "NumPy 1.25 to 2.4 leak a reference to `identity_value` for each loop of a "
        "ufunc with two inputs and one output.",
        arguments={
            **_CONSTRUCTOR_ARGUMENTS,
            "identity": Argument(
                "`PyUFunc_IdentityValue` to use `identity_value`, or any constant that "
                "`PyUFunc_FromFuncAndData` accepts."
            ),
            "signature": _SIGNATURE,
            "identity_value": Argument(
                "The identity, or `None` if there is none. If `identity` is "
                "`PyUFunc_IdentityValue`, it must not be `NULL`, and the ufunc adds its own "
                "reference. Otherwise it is ignored.",
                nullable=True,
            ),
        },
        result=_NEW_UFUNC,
        raises={"ValueError": _INVALID_SIGNATURE},
        related=(
            "PyUFunc_IdentityValue",
            "PyUFunc_FromFuncAndData",
            "PyUFunc_FromFuncAndDataAndSignature",
        ),
    ),
    Function(
        "PyUFunc_RegisterLoopForType",
        "int",
        (
            "PyUFuncObject *ufunc",
            "int usertype",
            "PyUFuncGenericFunction function",
            "const int *arg_types",
            "void *data",
        ),
        header="__ufunc_api.h",
        api_index=2,
        errors=MINUS_ONE_ON_ERROR,
        doc="Adds a loop for a legacy user-defined type to a ufunc.\n\n"
        "A second call with the same types replaces the loop and its data. The loop "
        "does not appear in the ufunc's `types` attribute.",
        arguments={
            "ufunc": _UFUNC,
            "usertype": Argument(
                "A type number from `PyArray_RegisterDataType`, or `NPY_VOID`. It should be "
                "the type of at least one operand."
            ),
            "function": _LOOP,
            "arg_types": Argument(
                "A valid type number for each input and output, or `NULL` to use `usertype` "
                "for all of them. The array is copied.",
                nullable=True,
            ),
            "data": _LOOP_DATA,
        },
        result=_ZERO,
        raises={
            "TypeError": "`usertype` is neither a registered user type nor `NPY_VOID`, or the "
            "DType API has already registered a loop or promoter for these types."
        },
        related=(
            "PyUFunc_RegisterLoopForDescr",
            "PyArray_RegisterDataType",
            "PyUFunc_AddLoopFromSpec",
        ),
    ),
    Function(
        "PyUFunc_RegisterLoopForDescr",
        "int",
        (
            "PyUFuncObject *ufunc",
            "PyArray_Descr *user_dtype",
            "PyUFuncGenericFunction function",
            "PyArray_Descr **arg_dtypes",
            "void *data",
        ),
        header="__ufunc_api.h",
        api_index=41,
        errors=MINUS_ONE_ON_ERROR,
        doc="Adds a loop for a structured or legacy user-defined dtype to a ufunc.\n\n"
        "The ufunc adds its own references to the descriptors. All structured dtypes "
        "share the type number `NPY_VOID`, so a loop for a second structured dtype in "
        "the same operands fails, **after it has replaced the function and data of "
        "the first loop**.",
        arguments={
            "ufunc": _UFUNC,
            "user_dtype": Argument(
                "A structured or user-defined descriptor. It should be the dtype of at least "
                "one operand."
            ),
            "function": _LOOP,
            "arg_dtypes": Argument(
                "A descriptor for each input and output, or `NULL` to use `user_dtype` for "
                "all of them. The array is copied.",
                nullable=True,
            ),
            "data": _LOOP_DATA,
        },
        result=_ZERO,
        raises={
            "TypeError": "`user_dtype` is `NULL`, or is a built-in type other than `NPY_VOID`.",
            "RuntimeError": "This function has already registered a loop with the same type "
            "numbers.",
        },
        related=("PyUFunc_RegisterLoopForType", "PyUFunc_AddLoopFromSpec"),
    ),
    Function(
        "PyUFunc_ReplaceLoopBySignature",
        "int",
        (
            "PyUFuncObject *func",
            "PyUFuncGenericFunction newfunc",
            "const int *signature",
            "PyUFuncGenericFunction *oldfunc",
        ),
        header="__ufunc_api.h",
        api_index=30,
        errors=SILENT_MINUS_ONE,
        doc="Replaces the loop that a ufunc has for the given type numbers.\n\n"
        "The new loop receives the data pointer of the old one. The function writes "
        "to the table with which the ufunc was created, so the change applies to the "
        "whole process. It searches only that table, not loops that were added "
        "later, and fails if no loop matches.\n\n"
        "Since NumPy 1.25, the `at` method of some ufuncs, such as `numpy.add`, can use a "
        "separate indexed loop, which this function does not replace.",
        arguments={
            "func": _UFUNC,
            "newfunc": Argument("The new loop."),
            "signature": Argument(
                "The type number of each input and output of the loop to replace."
            ),
            "oldfunc": Argument("Receives the old loop, unless it is `NULL`.", nullable=True),
        },
        result=_ZERO,
        related=("PyUFunc_FromFuncAndData", "PyUFunc_RegisterLoopForType"),
    ),
    Function(
        "PyUFunc_DefaultTypeResolver",
        "int",
        (
            "PyUFuncObject *ufunc",
            "NPY_CASTING casting",
            "PyArrayObject **operands",
            "PyObject *type_tup",
            "PyArray_Descr **out_dtypes",
        ),
        header="__ufunc_api.h",
        api_index=39,
        errors=MINUS_ONE_ON_ERROR,
        doc="Selects the first loop of a ufunc that accepts the operands, and stores the "
        "descriptors of that loop.\n\n"
        "It is the initial value of `PyUFuncObject.type_resolver`, and a custom "
        "resolver can call it for the cases that it does not handle. It searches "
        "user-defined loops first, and ignores loops that were added with "
        "`PyUFunc_AddLoopFromSpec`. If `type_tup` is `NULL`, the inputs must cast "
        "safely even if `casting` allows more.",
        arguments={
            "ufunc": _UFUNC,
            "casting": CASTING,
            "operands": _OPERANDS,
            "type_tup": Argument(
                "A tuple with a descriptor or `None` for each input and output, which "
                "restricts the search to loops with these types, or `NULL` to search all "
                "loops. Before NumPy 1.21, at least one item must be a descriptor.",
                nullable=True,
            ),
            "out_dtypes": Argument(
                "A C array that receives a **new reference** to a descriptor for each input "
                "and output."
            ),
        },
        result=_ZERO,
        raises={"TypeError": "No loop accepts the operands under `casting`."},
        related=("PyUFunc_ValidateCasting", "PyUFunc_AddPromoter"),
    ),
    Function(
        "PyUFunc_ValidateCasting",
        "int",
        {
            "1.19": (
                "PyUFuncObject *ufunc",
                "NPY_CASTING casting",
                "PyArrayObject **operands",
                "PyArray_Descr **dtypes",
            ),
            "2.0": (
                "PyUFuncObject *ufunc",
                "NPY_CASTING casting",
                "PyArrayObject **operands",
                "PyArray_Descr *const *dtypes",
            ),
        },
        header="__ufunc_api.h",
        api_index=40,
        errors=MINUS_ONE_ON_ERROR,
        doc="Checks that the inputs of a ufunc can be cast to the dtypes of a loop, and "
        "the results to the output arrays.\n\n"
        "Call it at the end of a custom `PyUFuncObject.type_resolver` to raise the "
        "same errors as NumPy's ufuncs.",
        arguments={
            "ufunc": _UFUNC,
            "casting": CASTING,
            "operands": _OPERANDS,
            "dtypes": Argument("The loop's descriptor for each input and output."),
        },
        result=_ZERO,
        raises={"TypeError": "`casting` does not allow one of the casts."},
        related=("PyUFunc_DefaultTypeResolver", "PyArray_CanCastTypeTo"),
    ),
    Function(
        "PyUFunc_clearfperr",
        "void",
        (),
        header="__ufunc_api.h",
        api_index=27,
        errors=CANNOT_FAIL,
        doc="Clears the floating-point status flags of the current thread.\n\n"
        "Call it before a computation whose errors you will read with "
        "`PyUFunc_getfperr`.",
        needs_gil=False,
        related=("PyUFunc_getfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    Function(
        "PyUFunc_getfperr",
        "int",
        (),
        header="__ufunc_api.h",
        api_index=28,
        errors=CANNOT_FAIL,
        doc="Returns the floating-point status flags of the current thread **and clears "
        "them**.\n\n"
        "A call inside a ufunc loop therefore hides the preceding errors from NumPy.",
        result="The bitwise OR of `NPY_FPE_DIVIDEBYZERO`, `NPY_FPE_OVERFLOW`, "
        "`NPY_FPE_UNDERFLOW` and `NPY_FPE_INVALID` for the flags that were set, or 0.",
        needs_gil=False,
        related=("PyUFunc_clearfperr", "PyUFunc_GiveFloatingpointErrors"),
    ),
    Function(
        "PyUFunc_GiveFloatingpointErrors",
        "int",
        ("const char *name", "int fpe_errors"),
        header="__ufunc_api.h",
        api_index=46,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Reports floating-point errors according to the current `numpy.errstate` "
        "settings.\n\n"
        "It neither reads nor clears the status flags, so pass it the result of "
        "`PyUFunc_getfperr`.",
        arguments={
            "name": _OPERATION_NAME,
            "fpe_errors": _ERROR_FLAGS,
        },
        result=_NOT_RAISED,
        raises=_FLOATING_POINT_ERRORS,
        related=("PyUFunc_getfperr", "PyUFunc_clearfperr"),
    ),
    Function(
        "PyUFunc_GetPyValues",
        "int",
        ("char *name", "int *bufsize", "int *errmask", "PyObject **errobj"),
        header="__ufunc_api.h",
        api_index=25,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Reads the current thread's ufunc buffer size and floating-point error settings.",
        arguments={
            "name": _OPERATION_NAME,
            "bufsize": Argument("Receives the buffer size in elements.", nullable=True),
            "errmask": Argument(
                "Receives the error mask, which encodes the action for each kind of error.",
                nullable=True,
            ),
            "errobj": Argument(
                "Receives a new reference to a tuple of `name` and the error callback.",
                nullable=True,
            ),
        },
        result=_ZERO,
        related=("PyUFunc_GiveFloatingpointErrors",),
        instead=REPORT_INSTEAD,
    ),
    Function(
        "PyUFunc_checkfperr",
        "int",
        ("int errmask", "PyObject *errobj", "int *first"),
        header="__ufunc_api.h",
        api_index=26,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Reads and clears the floating-point status flags, and passes them to "
        "`PyUFunc_handlefperr`.",
        arguments=_HANDLER_ARGUMENTS,
        result=_NOT_RAISED,
        raises=_FLOATING_POINT_ERRORS,
        related=("PyUFunc_GiveFloatingpointErrors",),
        instead=REPORT_INSTEAD,
    ),
    Function(
        "PyUFunc_handlefperr",
        "int",
        ("int errmask", "PyObject *errobj", "int retstatus", "int *first"),
        header="__ufunc_api.h",
        api_index=29,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Reports floating-point errors according to an error mask.",
        arguments={
            **_HANDLER_ARGUMENTS,
            "retstatus": _ERROR_FLAGS,
        },
        result=_NOT_RAISED,
        raises=_FLOATING_POINT_ERRORS,
        related=("PyUFunc_GiveFloatingpointErrors",),
        instead=REPORT_INSTEAD,
    ),
    Function(
        "PyUFunc_GenericFunction",
        "int",
        ("PyUFuncObject *ufunc", "PyObject *args", "PyObject *kwds", "PyArrayObject **op"),
        header="__ufunc_api.h",
        api_index=3,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        deprecated="1.19",
        doc="Calls a ufunc and stores its operands in a C array.",
        arguments={
            "ufunc": _UFUNC,
            "args": Argument("A tuple of the positional arguments."),
            "kwds": Argument("A dictionary of the keyword arguments.", nullable=True),
            "op": Argument(
                "A C array that receives a new reference to each input and output array."
            ),
        },
        result=_ZERO,
        raises=_DISABLED,
        related=("PyUFuncObject",),
        instead="Call the ufunc with `PyObject_Call`.",
    ),
    Function(
        "PyUFunc_SetUsesArraysAsData",
        "int",
        ("void **data", "size_t i"),
        header="__ufunc_api.h",
        api_index=32,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        deprecated="1.19",
        doc="Marks a loop so that it receives the operand arrays as its data pointer.",
        arguments={
            "data": Argument("The ufunc's array of data pointers."),
            "i": Argument("The index of the loop."),
        },
        result=_ZERO,
        raises=_DISABLED,
        related=("PyUFunc_AddLoopFromSpec",),
        instead="Add the loop with `PyUFunc_AddLoopFromSpec`, whose context has the descriptors.",
    ),
)
