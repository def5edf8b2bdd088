"""Small functions on lists of lengths and strides."""

from structs.catalog.functions._arguments import ANY_OBJECT, ARRAY, DIMENSION_COUNT
from structs.catalog.functions._errors import (
    AMBIGUOUS_MINUS_ONE,
    CANNOT_FAIL,
    FALSE_ON_ERROR,
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

FACTORS = Argument("The values to multiply.")
VALUE_COUNT = Argument("The number of values, which must not be negative.")
STRIDES = Argument("The stride of each axis, in bytes.")
INTEGER = Argument("A Python integer, or any object with an `__index__` method.")
PRODUCT = "The product, which is 1 if `n` is 0."
CONVERTED_VALUE = "The converted value."
NOT_AN_INTEGER = "`obj` is a boolean or is not an integer."
INTP_OVERFLOW = "The value does not fit in `npy_intp`."

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_Size",
        "npy_intp",
        ("PyObject *op",),
        api_index=59,
        errors=CANNOT_FAIL,
        doc="Returns the number of elements of an object if it is an array.\n\n"
        "`PyArray_SIZE` does the same without the type check.",
        arguments={"op": ANY_OBJECT},
        result="The number of elements, or 0 if `op` is not an array, even if it is a list.",
        related=("PyArray_SIZE", "PyArray_MultiplyList"),
    ),
    function(
        "PyArray_GetPtr",
        "void *",
        ("PyArrayObject *arr", "const npy_intp *indices"),
        api_index=160,
        errors=UNCHECKED,
        doc="Returns the address of the array element at the given indices.",
        arguments={
            "arr": ARRAY,
            "indices": Argument(
                "One index for each axis. Bounds are not checked, and a negative index does not "
                "count from the end."
            ),
        },
        result="A pointer into the array's data. It may be misaligned, and the element may be "
        "byte-swapped.",
        needs_gil=False,
        related=("PyArray_GETPTR2", "PyArray_GETITEM"),
    ),
    function(
        "PyArray_MultiplyList",
        "npy_intp",
        ("const npy_intp *values", "int n"),
        api_index=158,
        errors=UNCHECKED,
        doc="Returns the product of an array of `npy_intp` values.\n\n"
        "Overflow is not detected. Use `PyArray_OverflowMultiplyList` for lengths that "
        "come from a user.",
        arguments={"values": FACTORS, "n": VALUE_COUNT},
        result=PRODUCT,
        needs_gil=False,
        related=("PyArray_OverflowMultiplyList", "PyArray_MultiplyIntList"),
    ),
    function(
        "PyArray_MultiplyIntList",
        "int",
        ("const int *values", "int n"),
        api_index=159,
        errors=UNCHECKED,
        doc="Returns the product of an array of `int` values.\n\n"
        "The product is an `int` and overflow is not detected, so do not use it for "
        "array sizes.",
        arguments={"values": FACTORS, "n": VALUE_COUNT},
        result=PRODUCT,
        needs_gil=False,
        related=("PyArray_MultiplyList",),
    ),
    function(
        "PyArray_OverflowMultiplyList",
        "npy_intp",
        ("const npy_intp *values", "int n"),
        api_index=207,
        errors="Returns -1 on overflow, without setting an exception.",
        doc="Returns the product of an array of lengths and detects overflow.\n\n"
        "It multiplies from left to right, so it reports an overflow that occurs before "
        "a length of 0.",
        arguments={
            "values": Argument("The lengths, which must not be negative."),
            "n": VALUE_COUNT,
        },
        result=PRODUCT,
        needs_gil=False,
        related=("PyArray_MultiplyList",),
    ),
    function(
        "PyArray_CompareLists",
        "int",
        ("const npy_intp *l1", "const npy_intp *l2", "int n"),
        api_index=161,
        errors=CANNOT_FAIL,
        doc="Tests whether two arrays of `npy_intp` values are equal.\n\n"
        "To compare shapes, compare the numbers of dimensions first.",
        arguments={
            "l1": Argument("The first array of values."),
            "l2": Argument("The second array of values."),
            "n": Argument("The number of values to compare."),
        },
        result="1 if the values are equal and 0 otherwise, which is the opposite of `memcmp`.",
        needs_gil=False,
        related=("PyArray_SAMESHAPE",),
    ),
    function(
        "PyArray_CheckStrides",
        "npy_bool",
        (
            "int elsize",
            "int nd",
            "npy_intp numbytes",
            "npy_intp offset",
            "const npy_intp *dims",
            "const npy_intp *strides",
        ),
        api_index=105,
        errors=FALSE_ON_ERROR,
        doc="Tests whether a shape and strides keep every element inside a buffer.\n\n"
        "It does not check alignment, overlap between elements, or overflow in the "
        "computed offsets.",
        arguments={
            "elsize": Argument("The item size in bytes."),
            "nd": DIMENSION_COUNT,
            "numbytes": Argument(
                "The size of the buffer in bytes. 0 stands for the size of a contiguous array of "
                "this shape, not for an empty buffer."
            ),
            "offset": Argument(
                "The offset of the first element from the start of the buffer, in bytes."
            ),
            "dims": Argument("The length of each axis."),
            "strides": STRIDES,
        },
        result="Nonzero if every element is inside the buffer, and 0 otherwise.",
        needs_gil=False,
        related=("PyArray_NewFromDescr", "PyArray_OverflowMultiplyList"),
    ),
    function(
        "PyArray_ElementStrides",
        "int",
        ("PyObject *obj",),
        api_index=119,
        errors=UNCHECKED,
        doc="Tests whether every stride of an array is a multiple of its item size.\n\n"
        "Use it before you pass the data to a library that counts strides in elements.",
        arguments={
            "obj": Argument("Any Python object. If it is an array, its item size must not be 0.")
        },
        result="1 if `obj` is an array with such strides, and 0 otherwise.",
        related=("NPY_ARRAY_ELEMENTSTRIDES", "PyArray_STRIDES"),
    ),
    function(
        "PyArray_CreateSortedStridePerm",
        "void",
        ("int ndim", "const npy_intp *strides", "npy_stride_sort_item *out_strideperm"),
        api_index=283,
        errors=CANNOT_FAIL,
        doc="Sorts the axes of an array from the largest absolute stride to the smallest.\n\n"
        "Axes with equal absolute strides keep their order. Nest loops in the resulting "
        "order for the best memory locality.",
        arguments={
            "ndim": DIMENSION_COUNT,
            "strides": STRIDES,
            "out_strideperm": Argument(
                "A buffer of `ndim` items. Each receives the index of an axis in `perm` and its "
                "signed stride in `stride`."
            ),
        },
        needs_gil=False,
        related=("npy_stride_sort_item", "PyArray_Transpose"),
    ),
    function(
        "PyArray_PyIntAsIntp",
        "npy_intp",
        ("PyObject *obj",),
        api_index=101,
        errors=AMBIGUOUS_MINUS_ONE,
        doc="Converts a Python integer to `npy_intp`.",
        arguments={"obj": INTEGER},
        result=CONVERTED_VALUE,
        raises={"OverflowError": INTP_OVERFLOW, "TypeError": NOT_AN_INTEGER},
        related=("PyArray_PyIntAsInt", "PyArray_IntpFromSequence"),
    ),
    function(
        "PyArray_PyIntAsInt",
        "int",
        ("PyObject *obj",),
        api_index=100,
        errors=AMBIGUOUS_MINUS_ONE,
        doc="Converts a Python integer to a C `int`.",
        arguments={"obj": INTEGER},
        result=CONVERTED_VALUE,
        raises={
            "OverflowError": INTP_OVERFLOW,
            "TypeError": NOT_AN_INTEGER,
            "ValueError": "The value fits in `npy_intp` but not in `int`.",
        },
        related=("PyArray_PyIntAsIntp",),
    ),
    function(
        "PyArray_IntpFromSequence",
        "int",
        ("PyObject *seq", "npy_intp *vals", "int maxvals"),
        api_index=167,
        errors=MINUS_ONE_ON_ERROR,
        doc="Converts a Python integer or a sequence of integers to `npy_intp` values in a buffer.",
        arguments={
            "seq": Argument(
                "A sequence of integers, or one integer, which is treated as a sequence of "
                "length 1."
            ),
            "vals": Argument("The buffer that receives the first `maxvals` values."),
            "maxvals": Argument("The capacity of `vals`, which must be at least 1."),
        },
        result="The length of the whole sequence. It can exceed `maxvals`, so check it before "
        "you read `vals`.",
        raises={
            "TypeError": "A value is a boolean or is not an integer.",
            "ValueError": "A value does not fit in `npy_intp`.",
        },
        related=("PyArray_IntpConverter", "PyArray_IntTupleFromIntp"),
    ),
    function(
        "PyArray_IntTupleFromIntp",
        "PyObject *",
        ("int len", "const npy_intp *vals"),
        api_index=196,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Builds a tuple of Python integers from an array of `npy_intp` values, such as a "
        "shape.",
        arguments={
            "len": VALUE_COUNT,
            "vals": Argument(
                "The values, or `NULL` if `len` is 0, as for the shape of a 0-d array.",
                nullable=True,
            ),
        },
        result="A tuple of `len` integers.",
        related=("PyArray_IntpFromSequence", "PyArray_DIMS"),
    ),
)
