"""Converters for the ``O&`` format of ``PyArg_ParseTuple``."""

from structs.catalog.functions._arguments import ANY_OBJECT, ARRAY_LIKE
from structs.catalog.functions._errors import FAIL_ON_ERROR
from structs.model import Argument, Entry, Function

SUCCESS = "`NPY_SUCCEED`."
INVALID_STRING = "The string is not one of the valid values."
STRING_ERRORS = {
    "TypeError": "The argument is not a `str` or `bytes`.",
    "ValueError": INVALID_STRING,
}
OPTIONAL_STRING_ERRORS = {
    "TypeError": "The argument is not a `str`, `bytes` or `None`.",
    "ValueError": INVALID_STRING,
}
DTYPE_ERRORS = {
    "TypeError": "`obj` cannot be interpreted as a dtype.",
    "ValueError": "`obj` describes an invalid dtype, such as one with duplicate field names.",
}
DTYPE_LIKE = Argument("Any object that `numpy.dtype` accepts.")
NEW_DESCRIPTOR = Argument(
    "Receives a **new reference** to the descriptor. Release it even if a later argument fails to "
    "parse."
)
OPTIONAL_DESCRIPTOR = Argument(
    "Receives a **new reference** to the descriptor, or `NULL` for `None`. Release it even if a "
    "later argument fails to parse."
)

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyArray_Converter",
        "int",
        ("PyObject *object", "PyObject **address"),
        header="__multiarray_api.h",
        api_index=166,
        errors=FAIL_ON_ERROR,
        doc="Converts an argument to an array.\n\n"
        "An array is returned unchanged, whatever its class, dtype, strides or byte order. Any "
        "other object is converted with the requirements `NPY_ARRAY_CARRAY`.",
        arguments={
            "object": ARRAY_LIKE,
            "address": Argument(
                "Receives a **new reference** to the array. Release it even if a later argument "
                "fails to parse."
            ),
        },
        result=SUCCESS,
        raises={"ValueError": "Since NumPy 1.24, `object` is a ragged nested sequence."},
        related=("PyArray_OutputConverter", "PyArray_FROM_OTF"),
    ),
    Function(
        "PyArray_OutputConverter",
        "int",
        ("PyObject *object", "PyArrayObject **address"),
        header="__multiarray_api.h",
        api_index=199,
        errors=FAIL_ON_ERROR,
        doc="Converts an optional `out` argument to an array or `NULL`.\n\n"
        "It does not check that the array is writeable.",
        arguments={
            "object": Argument("An array or `None`. `NULL` is treated as `None`.", nullable=True),
            "address": Argument(
                "Receives a **borrowed reference** to the array, or `NULL` for `None`."
            ),
        },
        result=SUCCESS,
        raises={"TypeError": "`object` is neither an array nor `None`."},
        related=("PyArray_Converter", "PyArray_FailUnlessWriteable"),
    ),
    Function(
        "PyArray_IntpConverter",
        "int",
        ("PyObject *obj", "PyArray_Dims *seq"),
        header="__multiarray_api.h",
        api_index=176,
        errors=FAIL_ON_ERROR,
        doc="Converts an integer or a sequence of integers, such as a shape, to a "
        "`PyArray_Dims`.\n\n"
        "Before NumPy 2.3, `None` is converted to an empty shape, with a `DeprecationWarning` "
        "since NumPy 1.20.",
        arguments={
            "obj": Argument(
                "An integer, or a sequence of at most `NPY_MAXDIMS` integers. Negative values are "
                "accepted."
            ),
            "seq": Argument(
                "Receives the values and their number. Free `PyArray_Dims.ptr` with "
                "`PyDimMem_FREE`; it is `NULL` for an empty sequence and after a failure."
            ),
        },
        result=SUCCESS,
        raises={
            "TypeError": "A value is not an integer or, since NumPy 2.3, `obj` is `None`.",
            "ValueError": "There are more than `NPY_MAXDIMS` values, or a value does not fit in "
            "`npy_intp`.",
        },
        related=("PyArray_Dims", "PyDimMem_FREE", "PyArray_IntpFromSequence"),
    ),
    Function(
        "PyArray_BufferConverter",
        "int",
        ("PyObject *obj", "PyArray_Chunk *buf"),
        header="__multiarray_api.h",
        api_index=177,
        errors=FAIL_ON_ERROR,
        doc="Converts an object that exports a contiguous buffer to a `PyArray_Chunk`.\n\n"
        "The buffer is released before the function returns, so nothing prevents the exporter from "
        "moving or freeing the memory. Prefer `PyObject_GetBuffer`.",
        arguments={
            "obj": Argument(
                "An object that exports a C-contiguous or Fortran-contiguous buffer, or `None`."
            ),
            "buf": Argument(
                "Receives the address, the length in bytes and the flags, which include "
                "`NPY_ARRAY_WRITEABLE` if the buffer is writeable. `PyArray_Chunk.base` is a "
                "borrowed reference. For `None`, the address and the base are `NULL` and the "
                "length is not set."
            ),
        },
        result=SUCCESS,
        raises={
            "TypeError": "`obj` does not support the buffer protocol.",
            "ValueError": "`obj` is an array that is not contiguous.",
            "BufferError": "`obj` is a `memoryview` that is not contiguous.",
        },
        related=("PyArray_Chunk", "PyArray_FromBuffer"),
    ),
    Function(
        "PyArray_AxisConverter",
        "int",
        ("PyObject *obj", "int *axis"),
        header="__multiarray_api.h",
        api_index=178,
        errors=FAIL_ON_ERROR,
        doc="Converts an `axis` argument to an `int`.\n\n"
        "The value is not checked against any array, and a negative value remains negative.",
        arguments={
            "obj": Argument("An integer or `None`."),
            "axis": Argument(
                "Receives the integer. For `None`, it receives the value that selects the "
                "flattened array: `NPY_RAVEL_AXIS` since NumPy 2.0, and `NPY_MAXDIMS` before."
            ),
        },
        result=SUCCESS,
        raises={
            "TypeError": "`obj` is a `bool`, or is neither an integer nor `None`.",
            "ValueError": "The value fits in `npy_intp` but not in `int`.",
            "OverflowError": "The value does not fit in `npy_intp`.",
        },
        related=("PyArray_CheckAxis", "NPY_RAVEL_AXIS"),
    ),
    Function(
        "PyArray_DescrConverter",
        "int",
        ("PyObject *obj", "PyArray_Descr **at"),
        header="__multiarray_api.h",
        api_index=174,
        errors=FAIL_ON_ERROR,
        doc="Converts a `dtype` argument to a descriptor, and `None` to `float64`.\n\n"
        "The descriptor may be shared, so copy it with `PyArray_DescrNew` before you modify it.",
        arguments={"obj": DTYPE_LIKE, "at": NEW_DESCRIPTOR},
        result=SUCCESS,
        raises=DTYPE_ERRORS,
        python="numpy.dtype",
        related=("PyArray_DescrConverter2", "PyArray_DescrAlignConverter"),
    ),
    Function(
        "PyArray_DescrConverter2",
        "int",
        ("PyObject *obj", "PyArray_Descr **at"),
        header="__multiarray_api.h",
        api_index=175,
        errors=FAIL_ON_ERROR,
        doc="Converts an optional `dtype` argument to a descriptor, and `None` to `NULL`.\n\n"
        "Functions such as `PyArray_FromAny` infer the dtype when the descriptor is `NULL`.",
        arguments={"obj": DTYPE_LIKE, "at": OPTIONAL_DESCRIPTOR},
        result=SUCCESS,
        raises=DTYPE_ERRORS,
        related=("PyArray_DescrConverter", "PyArray_DescrAlignConverter2"),
    ),
    Function(
        "PyArray_DescrAlignConverter",
        "int",
        ("PyObject *obj", "PyArray_Descr **at"),
        header="__multiarray_api.h",
        api_index=203,
        errors=FAIL_ON_ERROR,
        doc="Converts a `dtype` argument to a descriptor with aligned fields, and `None` to "
        "`float64`.\n\n"
        "The fields are padded as a C compiler would pad them, as with `align=True` in "
        "`numpy.dtype`. An existing descriptor is returned unchanged.",
        arguments={"obj": DTYPE_LIKE, "at": NEW_DESCRIPTOR},
        result=SUCCESS,
        raises=DTYPE_ERRORS,
        related=("PyArray_DescrAlignConverter2", "PyArray_DescrConverter"),
    ),
    Function(
        "PyArray_DescrAlignConverter2",
        "int",
        ("PyObject *obj", "PyArray_Descr **at"),
        header="__multiarray_api.h",
        api_index=204,
        errors=FAIL_ON_ERROR,
        doc="Converts an optional `dtype` argument to a descriptor with aligned fields, and `None` "
        "to `NULL`.\n\n"
        "The fields are padded as a C compiler would pad them, as with `align=True` in "
        "`numpy.dtype`. An existing descriptor is returned unchanged.",
        arguments={"obj": DTYPE_LIKE, "at": OPTIONAL_DESCRIPTOR},
        result=SUCCESS,
        raises=DTYPE_ERRORS,
        related=("PyArray_DescrAlignConverter", "PyArray_DescrConverter2"),
    ),
    Function(
        "PyArray_BoolConverter",
        "int",
        ("PyObject *object", "npy_bool *val"),
        header="__multiarray_api.h",
        api_index=179,
        errors=FAIL_ON_ERROR,
        doc="Converts an argument to its truth value.",
        arguments={
            "object": ANY_OBJECT,
            "val": Argument(
                "Receives `NPY_TRUE` or `NPY_FALSE`. The variable must be an `npy_bool`, because "
                "only one byte is written."
            ),
        },
        result=SUCCESS,
        raises={"ValueError": "`object` is an array with more than one element."},
        related=("npy_bool",),
        python="builtins.bool",
    ),
    Function(
        "PyArray_OrderConverter",
        "int",
        ("PyObject *object", "NPY_ORDER *val"),
        header="__multiarray_api.h",
        api_index=181,
        errors=FAIL_ON_ERROR,
        doc="Converts an `order` argument to an `NPY_ORDER`.",
        arguments={
            "object": Argument('`"C"`, `"F"`, `"A"` or `"K"`, in upper or lower case, or `None`.'),
            "val": Argument(
                "Receives the order. `None` leaves it unchanged, so initialize it with the default."
            ),
        },
        result=SUCCESS,
        raises=OPTIONAL_STRING_ERRORS,
        related=("NPY_ORDER",),
    ),
    Function(
        "PyArray_CastingConverter",
        "int",
        ("PyObject *obj", "NPY_CASTING *casting"),
        header="__multiarray_api.h",
        api_index=269,
        errors=FAIL_ON_ERROR,
        doc="Converts a `casting` argument to an `NPY_CASTING`.",
        arguments={
            "obj": Argument(
                '`"no"`, `"equiv"`, `"safe"`, `"same_kind"` or `"unsafe"`. `None` and '
                '`"same_value"` are rejected.'
            ),
            "casting": Argument("Receives the casting rule."),
        },
        result=SUCCESS,
        raises=STRING_ERRORS,
        related=("NPY_CASTING", "PyArray_CanCastTypeTo"),
    ),
    Function(
        "PyArray_ByteorderConverter",
        "int",
        ("PyObject *obj", "char *endian"),
        header="__multiarray_api.h",
        api_index=180,
        errors=FAIL_ON_ERROR,
        doc="Converts a string to a byte order character for `PyArray_DescrNewByteorder`.",
        arguments={
            "obj": Argument(
                '`">"`, `"<"`, `"="`, `"|"`, `"big"`, `"little"`, `"native"`, `"ignore"` or '
                '`"swap"`. Only the first character is read, in upper or lower case.'
            ),
            "endian": Argument(
                "Receives `NPY_BIG`, `NPY_LITTLE`, `NPY_NATIVE`, `NPY_IGNORE` or `NPY_SWAP`."
            ),
        },
        result=SUCCESS,
        raises=STRING_ERRORS,
        related=("PyArray_DescrNewByteorder", "PyArray_ISNBO"),
    ),
    Function(
        "PyArray_ClipmodeConverter",
        "int",
        ("PyObject *object", "NPY_CLIPMODE *val"),
        header="__multiarray_api.h",
        api_index=198,
        errors=FAIL_ON_ERROR,
        doc="Converts a `mode` argument to an `NPY_CLIPMODE`.\n\n"
        "Before NumPy 2.3, only the first letter has to match, in upper or lower case; since NumPy "
        "1.20, such an inexact match issues a `DeprecationWarning`.\n\n"
        "Before NumPy 2.6, an integer that is out of range sets `ValueError` but the function "
        "returns `NPY_SUCCEED`, so also call `PyErr_Occurred`.",
        arguments={
            "object": Argument(
                '`"clip"`, `"wrap"`, `"raise"`, or the integer value of an `NPY_CLIPMODE`. `None` '
                "and `NULL` select `NPY_RAISE`.",
                nullable=True,
            ),
            "val": Argument("Receives the mode."),
        },
        result=SUCCESS,
        raises={
            "TypeError": "`object` is not a string, an integer or `None`.",
            "ValueError": "`object` is not a valid mode.",
        },
        related=("NPY_CLIPMODE", "PyArray_ConvertClipmodeSequence", "PyArray_TakeFrom"),
    ),
    Function(
        "PyArray_ConvertClipmodeSequence",
        "int",
        ("PyObject *object", "NPY_CLIPMODE *modes", "int n"),
        header="__multiarray_api.h",
        api_index=279,
        errors=FAIL_ON_ERROR,
        doc="Converts one mode or a sequence of modes to a C array of `NPY_CLIPMODE`.\n\n"
        "It has a third parameter, so it cannot be used with the `O&` format.\n\n"
        "Before NumPy 2.6, an integer that is out of range sets `ValueError` but the function "
        "returns `NPY_SUCCEED`, so also call `PyErr_Occurred`.",
        arguments={
            "object": Argument(
                "A tuple or list of `n` modes that `PyArray_ClipmodeConverter` accepts, or one "
                "mode, which is repeated. `NULL` selects `NPY_RAISE`.",
                nullable=True,
            ),
            "modes": Argument(
                "Receives `n` modes. It must have room for at least one, even if `n` is 0."
            ),
            "n": Argument("The number of modes."),
        },
        result=SUCCESS,
        raises={
            "TypeError": "A mode is not a string, an integer or `None`.",
            "ValueError": "The length of the sequence is not `n`, or a mode is not valid.",
        },
        related=("PyArray_ClipmodeConverter", "NPY_CLIPMODE"),
    ),
    Function(
        "PyArray_SortkindConverter",
        "int",
        ("PyObject *obj", "NPY_SORTKIND *sortkind"),
        header="__multiarray_api.h",
        api_index=188,
        errors=FAIL_ON_ERROR,
        doc="Converts the `kind` argument of a sort to an `NPY_SORTKIND`.",
        arguments={
            "obj": Argument(
                '`"quicksort"`, `"heapsort"`, `"mergesort"`, `"stable"` or `None`. Only the first '
                'letter is read, in upper or lower case. `"mergesort"` and `"stable"` have the '
                "same value."
            ),
            "sortkind": Argument(
                "Receives the sort kind. `None` leaves it unchanged, so initialize it with the "
                "default."
            ),
        },
        result=SUCCESS,
        raises=OPTIONAL_STRING_ERRORS,
        related=("NPY_SORTKIND", "PyArray_Sort", "PyArray_ArgSort"),
    ),
    Function(
        "PyArray_SelectkindConverter",
        "int",
        ("PyObject *obj", "NPY_SELECTKIND *selectkind"),
        header="__multiarray_api.h",
        api_index=298,
        errors=FAIL_ON_ERROR,
        doc="Converts the `kind` argument of a partition to an `NPY_SELECTKIND`.",
        arguments={
            "obj": Argument('`"introselect"` or, since NumPy 2.6, `None`.'),
            "selectkind": Argument("Receives `NPY_INTROSELECT`. `None` leaves it unchanged."),
        },
        result=SUCCESS,
        raises={
            "TypeError": "`obj` is not a `str` or `bytes`. Since NumPy 2.6, `None` is accepted.",
            "ValueError": INVALID_STRING,
        },
        related=("NPY_SELECTKIND", "PyArray_Partition"),
    ),
    Function(
        "PyArray_SearchsideConverter",
        "int",
        ("PyObject *obj", "void *addr"),
        header="__multiarray_api.h",
        api_index=205,
        errors=FAIL_ON_ERROR,
        doc="Converts a `side` argument to an `NPY_SEARCHSIDE`.\n\n"
        "Before NumPy 2.3, only the first letter has to match, in upper or lower case; since NumPy "
        "1.20, such an inexact match issues a `DeprecationWarning`.",
        arguments={
            "obj": Argument('`"left"` or `"right"`.'),
            "addr": Argument("The address of the `NPY_SEARCHSIDE` that receives the side."),
        },
        result=SUCCESS,
        raises=STRING_ERRORS,
        related=("NPY_SEARCHSIDE", "PyArray_SearchSorted"),
    ),
)
