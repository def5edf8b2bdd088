"""Functions that add a user type, and its casts, to NumPy."""

from structs.catalog.functions._errors import CANNOT_FAIL, MINUS_ONE_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

_SOURCE = Argument("The descriptor of the source type.")
_TARGET = Argument("The type number of the target type.")
_LATE_REGISTRATION = (
    "Since NumPy 1.22, this warning is issued if the cast has already been used or queried."
)

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_InitArrFuncs",
        "void",
        ("PyArray_ArrFuncs *f",),
        api_index=195,
        errors=CANNOT_FAIL,
        doc="Sets every member of a `PyArray_ArrFuncs` to `NULL`.\n\n"
        "It installs no default functions. Call it before you assign your own.",
        arguments={
            "f": Argument("The function table to clear."),
        },
        needs_gil=False,
        related=("PyArray_ArrFuncs", "PyArray_RegisterDataType"),
    ),
    function(
        "PyArray_RegisterDataType",
        "int",
        {"1.19": ("PyArray_Descr *proto",), "2.0": ("PyArray_DescrProto *proto",)},
        api_index=192,
        errors=MINUS_ONE_ON_ERROR,
        doc="Registers a legacy user-defined data type of fixed size and returns its type "
        "number.\n\n"
        "Get the descriptor by passing the result to `PyArray_DescrFromType`. Since "
        "NumPy 2.0, NumPy copies `proto` and its function table, so later changes to "
        "them have no effect. Before NumPy 2.0, `proto` itself becomes the "
        "descriptor, and NumPy does not add a reference to it: never release yours, "
        "and never free the function table.\n\n"
        "A second call with the same `proto` returns the same number. Since NumPy "
        "2.0, the function detects this by `type_num` alone, so reset that member "
        "before you reuse the struct for another type.",
        arguments={
            "proto": Argument(
                "The description of the type, whose Python type must be set to "
                "`PyArrayDescr_Type`. It needs a nonzero `elsize`, a `typeobj`, and a table "
                "`f` with `getitem`, `setitem` and `copyswap`. The function sets `type_num`, "
                "and fills in `nonzero` and `copyswapn` if they are `NULL`."
            ),
        },
        result="The type number, which is at least `NPY_USERDEF` and depends on the order in "
        "which modules are imported.",
        raises={
            "ValueError": "`elsize` is 0, or `typeobj` or a required function is `NULL`. Since "
            "NumPy 1.20, also if a type without fields has the flag "
            "`NPY_ITEM_REFCOUNT` or `NPY_ITEM_IS_POINTER`.",
            "RuntimeError": "Since NumPy 1.20, the Python type of `proto` is invalid, or "
            "`typeobj` is a subclass of `numpy.generic` that another dtype uses.",
        },
        related=(
            "PyArray_DescrProto",
            "PyArray_RegisterCastFunc",
            "PyUFunc_RegisterLoopForType",
            "PyArrayInitDTypeMeta_FromSpec",
        ),
    ),
    function(
        "PyArray_RegisterCastFunc",
        "int",
        ("PyArray_Descr *descr", "int totype", "PyArray_VectorUnaryFunc *castfunc"),
        api_index=193,
        errors=MINUS_ONE_ON_ERROR,
        doc="Registers the function that casts a legacy data type to another type.\n\n"
        "For a cast to your own type, pass the built-in descriptor as `descr` and "
        "your type number as `totype`. The cast is not considered safe unless you "
        "also call `PyArray_RegisterCanCast`.\n\n"
        "Call this function before any code uses or queries the cast, because NumPy "
        "can cache the result. Since NumPy 1.22, a later call releases a reference to "
        "the cached cast that it does not own, which **can crash the process**.",
        arguments={
            "descr": _SOURCE,
            "totype": _TARGET,
            "castfunc": Argument(
                "The function that converts contiguous, aligned elements in native byte "
                "order. It replaces any previous function."
            ),
        },
        result="0.",
        raises={
            "TypeError": "`totype` is too large for a built-in type and is not a registered "
            "user type.",
            "RuntimeWarning": _LATE_REGISTRATION,
        },
        related=("PyArray_RegisterCanCast", "PyArray_VectorUnaryFunc", "PyArray_RegisterDataType"),
    ),
    function(
        "PyArray_RegisterCanCast",
        "int",
        ("PyArray_Descr *descr", "int totype", "NPY_SCALARKIND scalar"),
        api_index=194,
        errors=MINUS_ONE_ON_ERROR,
        doc="Declares that a cast from or to a legacy user-defined type is safe.\n\n"
        "Type promotion and ufuncs can then apply the cast implicitly. The cast "
        "function itself comes from `PyArray_RegisterCastFunc`.\n\n"
        "Call this function before any code uses or queries the cast, because NumPy "
        "can cache the result. Since NumPy 1.22, a later call releases a reference to "
        "the cached cast that it does not own, which **can crash the process**.",
        arguments={
            "descr": _SOURCE,
            "totype": _TARGET,
            "scalar": Argument(
                "`NPY_NOSCALAR` to declare the cast safe for all values. Any other kind "
                "applies to scalars of that kind, and affects only `PyArray_CanCoerceScalar`."
            ),
        },
        result="0.",
        raises={
            "ValueError": "Neither type is a user-defined type.",
            "RuntimeWarning": _LATE_REGISTRATION,
        },
        related=("PyArray_RegisterCastFunc", "PyArray_CanCastSafely", "PyArray_CanCoerceScalar"),
    ),
)
