"""Generic ufunc loops, which apply the function that they receive as their data pointer."""

from typing import Any

from structs.catalog.functions._errors import LOOP_STOPS, UNCHECKED
from structs.model import Argument, Entry, Function

_USAGE = (
    "Put it in the table of loops for `PyUFunc_FromFuncAndData`, and `func` in the table of data "
    "pointers. Its address is known only after `import_umath`, so you cannot use it in a static "
    "initializer."
)
_OUTPUT_REFERENCES = (
    "The loop releases the previous reference in each output element, which must be a valid object "
    "or `NULL`."
)


def _define_loop(name: str, *, doc: str, **fields: Any) -> Function:
    return Function(
        name,
        "void",
        ("char **args", "const npy_intp *dimensions", "const npy_intp *steps", "void *func"),
        header="__ufunc_api.h",
        doc=f"{doc}\n\n{_USAGE}",
        **fields,
    )


def _define_numeric_loop(name: str, **fields: Any) -> Function:
    needs_gil = "The GIL is required only if `func` requires it."
    return _define_loop(name, errors=UNCHECKED, needs_gil=needs_gil, **fields)


def _define_object_loop(name: str, *, doc: str, **fields: Any) -> Function:
    return _define_loop(name, errors=LOOP_STOPS, doc=f"{doc}\n\n{_OUTPUT_REFERENCES}", **fields)


def _describe_arguments(func: str) -> dict[str, Argument]:
    """Return the arguments of a loop, with `func` as the description of its data pointer."""
    return {
        "args": Argument(
            "A pointer to the first element of each input, followed by those of the "
            "outputs. The elements must be aligned and in native byte order."
        ),
        "dimensions": Argument("`dimensions[0]` is the number of elements."),
        "steps": Argument("The stride of each operand in bytes, in the order of `args`."),
        "func": Argument(func),
    }


_UNARY_HALF = _describe_arguments("A pointer to a function `npy_half f(npy_half)`.")
_UNARY_FLOAT = _describe_arguments("A pointer to a function `float f(float)`.")
_UNARY_DOUBLE = _describe_arguments("A pointer to a function `double f(double)`.")
_UNARY_LONGDOUBLE = _describe_arguments("A pointer to a function `long double f(long double)`.")
_BINARY_HALF = _describe_arguments("A pointer to a function `npy_half f(npy_half, npy_half)`.")
_BINARY_FLOAT = _describe_arguments("A pointer to a function `float f(float, float)`.")
_BINARY_DOUBLE = _describe_arguments("A pointer to a function `double f(double, double)`.")
_BINARY_LONGDOUBLE = _describe_arguments(
    "A pointer to a function `long double f(long double, long double)`."
)
_UNARY_CFLOAT = _describe_arguments(
    "A pointer to a function `void f(npy_cfloat *in, npy_cfloat *out)`."
)
_UNARY_CDOUBLE = _describe_arguments(
    "A pointer to a function `void f(npy_cdouble *in, npy_cdouble *out)`."
)
_UNARY_CLONGDOUBLE = _describe_arguments(
    "A pointer to a function `void f(npy_clongdouble *in, npy_clongdouble *out)`."
)
_BINARY_CFLOAT = _describe_arguments(
    "A pointer to a function `void f(npy_cfloat *a, npy_cfloat *b, npy_cfloat *out)`."
)
_BINARY_CDOUBLE = _describe_arguments(
    "A pointer to a function `void f(npy_cdouble *a, npy_cdouble *b, npy_cdouble *out)`."
)
_BINARY_CLONGDOUBLE = _describe_arguments(
    "A pointer to a function `void f(npy_clongdouble *a, npy_clongdouble *b, "
    "npy_clongdouble *out)`."
)
_METHOD_CALL = _describe_arguments("The name of the method, as a C string.")

ENTRIES: tuple[Entry, ...] = (
    _define_numeric_loop(
        "PyUFunc_e_e",
        api_index=33,
        doc="Applies a C function to each element of a `float16` input.\n\n"
        "`npy_half` is an integer type that holds the bits of the value, so C "
        "arithmetic on it does not give the floating-point result.",
        arguments=_UNARY_HALF,
        related=("PyUFunc_ee_e", "PyUFunc_e_e_As_f_f"),
    ),
    _define_numeric_loop(
        "PyUFunc_f_f",
        api_index=6,
        doc="Applies a C function to each element of a `float32` input.",
        arguments=_UNARY_FLOAT,
        related=("PyUFunc_ff_f", "PyUFunc_f_f_As_d_d"),
    ),
    _define_numeric_loop(
        "PyUFunc_d_d",
        api_index=5,
        doc="Applies a C function to each element of a `float64` input.",
        arguments=_UNARY_DOUBLE,
        related=("PyUFunc_dd_d",),
    ),
    _define_numeric_loop(
        "PyUFunc_g_g",
        api_index=7,
        doc="Applies a C function to each element of a `longdouble` input.",
        arguments=_UNARY_LONGDOUBLE,
        related=("PyUFunc_gg_g",),
    ),
    _define_numeric_loop(
        "PyUFunc_ee_e",
        api_index=36,
        doc="Applies a C function to each pair of elements of two `float16` inputs.\n\n"
        "`npy_half` is an integer type that holds the bits of the value, so C "
        "arithmetic on it does not give the floating-point result.",
        arguments=_BINARY_HALF,
        related=("PyUFunc_e_e", "PyUFunc_ee_e_As_ff_f"),
    ),
    _define_numeric_loop(
        "PyUFunc_ff_f",
        api_index=14,
        doc="Applies a C function to each pair of elements of two `float32` inputs.",
        arguments=_BINARY_FLOAT,
        related=("PyUFunc_f_f", "PyUFunc_ff_f_As_dd_d"),
    ),
    _define_numeric_loop(
        "PyUFunc_dd_d",
        api_index=15,
        doc="Applies a C function to each pair of elements of two `float64` inputs.",
        arguments=_BINARY_DOUBLE,
        related=("PyUFunc_d_d",),
    ),
    _define_numeric_loop(
        "PyUFunc_gg_g",
        api_index=16,
        doc="Applies a C function to each pair of elements of two `longdouble` inputs.",
        arguments=_BINARY_LONGDOUBLE,
        related=("PyUFunc_g_g",),
    ),
    _define_numeric_loop(
        "PyUFunc_F_F",
        api_index=9,
        doc="Applies a C function to each element of a `complex64` input.",
        arguments=_UNARY_CFLOAT,
        related=("PyUFunc_FF_F", "PyUFunc_F_F_As_D_D"),
    ),
    _define_numeric_loop(
        "PyUFunc_D_D",
        api_index=10,
        doc="Applies a C function to each element of a `complex128` input.",
        arguments=_UNARY_CDOUBLE,
        related=("PyUFunc_DD_D",),
    ),
    _define_numeric_loop(
        "PyUFunc_G_G",
        api_index=11,
        doc="Applies a C function to each element of a `clongdouble` input.",
        arguments=_UNARY_CLONGDOUBLE,
        related=("PyUFunc_GG_G",),
    ),
    _define_numeric_loop(
        "PyUFunc_FF_F",
        api_index=19,
        doc="Applies a C function to each pair of elements of two `complex64` inputs.",
        arguments=_BINARY_CFLOAT,
        related=("PyUFunc_F_F", "PyUFunc_FF_F_As_DD_D"),
    ),
    _define_numeric_loop(
        "PyUFunc_DD_D",
        api_index=18,
        doc="Applies a C function to each pair of elements of two `complex128` inputs.",
        arguments=_BINARY_CDOUBLE,
        related=("PyUFunc_D_D",),
    ),
    _define_numeric_loop(
        "PyUFunc_GG_G",
        api_index=20,
        doc="Applies a C function to each pair of elements of two `clongdouble` inputs.",
        arguments=_BINARY_CLONGDOUBLE,
        related=("PyUFunc_G_G",),
    ),
    _define_numeric_loop(
        "PyUFunc_e_e_As_f_f",
        api_index=34,
        doc="Applies a C function for `float32` to each element of a `float16` input, and "
        "rounds each result to `float16`.",
        arguments=_UNARY_FLOAT,
        related=("PyUFunc_f_f", "PyUFunc_e_e"),
    ),
    _define_numeric_loop(
        "PyUFunc_e_e_As_d_d",
        api_index=35,
        doc="Applies a C function for `float64` to each element of a `float16` input, and "
        "rounds each result to `float16`.",
        arguments=_UNARY_DOUBLE,
        related=("PyUFunc_d_d", "PyUFunc_e_e"),
    ),
    _define_numeric_loop(
        "PyUFunc_f_f_As_d_d",
        api_index=4,
        doc="Applies a C function for `float64` to each element of a `float32` input, and "
        "rounds each result to `float32`.",
        arguments=_UNARY_DOUBLE,
        related=("PyUFunc_d_d", "PyUFunc_f_f"),
    ),
    _define_numeric_loop(
        "PyUFunc_F_F_As_D_D",
        api_index=8,
        doc="Applies a C function for `complex128` to each element of a `complex64` "
        "input, and rounds each result to `complex64`.",
        arguments=_UNARY_CDOUBLE,
        related=("PyUFunc_D_D", "PyUFunc_F_F"),
    ),
    _define_numeric_loop(
        "PyUFunc_ee_e_As_ff_f",
        api_index=37,
        doc="Applies a C function for `float32` to each pair of elements of two `float16` "
        "inputs, and rounds each result to `float16`.",
        arguments=_BINARY_FLOAT,
        related=("PyUFunc_ff_f", "PyUFunc_ee_e"),
    ),
    _define_numeric_loop(
        "PyUFunc_ee_e_As_dd_d",
        api_index=38,
        doc="Applies a C function for `float64` to each pair of elements of two `float16` "
        "inputs, and rounds each result to `float16`.",
        arguments=_BINARY_DOUBLE,
        related=("PyUFunc_dd_d", "PyUFunc_ee_e"),
    ),
    _define_numeric_loop(
        "PyUFunc_ff_f_As_dd_d",
        api_index=13,
        doc="Applies a C function for `float64` to each pair of elements of two `float32` "
        "inputs, and rounds each result to `float32`.",
        arguments=_BINARY_DOUBLE,
        related=("PyUFunc_dd_d", "PyUFunc_ff_f"),
    ),
    _define_numeric_loop(
        "PyUFunc_FF_F_As_DD_D",
        api_index=17,
        doc="Applies a C function for `complex128` to each pair of elements of two "
        "`complex64` inputs, and rounds each result to `complex64`.",
        arguments=_BINARY_CDOUBLE,
        related=("PyUFunc_DD_D", "PyUFunc_FF_F"),
    ),
    _define_object_loop(
        "PyUFunc_O_O",
        api_index=12,
        doc="Applies a C function to each element of an object input.",
        arguments=_describe_arguments(
            "A `unaryfunc`, such as `PyNumber_Negative`, which returns a new reference or "
            "`NULL` with an exception set."
        ),
        related=("PyUFunc_OO_O", "PyUFunc_O_O_method"),
    ),
    _define_object_loop(
        "PyUFunc_OO_O",
        api_index=21,
        doc="Applies a C function to each pair of elements of two object inputs.",
        arguments=_describe_arguments(
            "A `binaryfunc`, such as `PyNumber_Add`, which returns a new reference or "
            "`NULL` with an exception set."
        ),
        related=("PyUFunc_O_O", "PyUFunc_OO_O_method"),
    ),
    _define_object_loop(
        "PyUFunc_O_O_method",
        api_index=22,
        doc="Calls a method without arguments on each element of an object input.",
        arguments=_METHOD_CALL,
        raises={"TypeError": "An element has no callable attribute of that name."},
        related=("PyUFunc_OO_O_method", "PyUFunc_O_O"),
    ),
    _define_object_loop(
        "PyUFunc_OO_O_method",
        api_index=23,
        doc="Calls a method on each element of the first object input, with the "
        "corresponding element of the second input as its argument.",
        arguments=_METHOD_CALL,
        raises={"AttributeError": "An element of the first input has no attribute of that name."},
        related=("PyUFunc_O_O_method", "PyUFunc_OO_O"),
    ),
    _define_object_loop(
        "PyUFunc_On_Om",
        api_index=24,
        doc="Calls a Python callable on the corresponding elements of any number of "
        "object inputs, and stores its results in object outputs.\n\n"
        "It is the loop of the ufuncs that `numpy.frompyfunc` creates. With several "
        "outputs, the callable must return a tuple with one item for each; otherwise "
        "the loop stops **without an exception**.",
        arguments=_describe_arguments(
            "A pointer to a `PyUFunc_PyFuncData` with the callable and the numbers of "
            "inputs and outputs."
        ),
        related=("PyUFunc_PyFuncData", "PyUFunc_O_O"),
    ),
)
