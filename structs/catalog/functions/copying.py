"""Functions that copy, cast or overwrite the elements of arrays."""

from structs.catalog.functions._arguments import ARRAY, ARRAY_LIKE, INPUT_ARRAY, TYPE_NUMBER
from structs.catalog.functions._errors import (
    CANNOT_FAIL,
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry

_DESTINATION = Argument("The destination array, which must be writeable.")
_BROADCAST_SOURCE = Argument(
    "The source array, whose shape must broadcast to that of the destination."
)
_SAME_SIZE_SOURCE = Argument(
    "The source array, which must have as many elements as the destination."
)

_COPY = "A new aligned and writeable array of the same class and dtype as `obj`."
_CAST_COPY = "A new array of the same class and shape as `arr`."

_NO_CAST = "No cast exists between the dtypes."
_CAST_EXCEPTIONS = {
    "TypeError": _NO_CAST,
    "ValueError": "An element cannot be converted, such as a string that is not a number.",
}
_BROADCAST_EXCEPTIONS = {
    "TypeError": _NO_CAST,
    "ValueError": "The destination is read-only, the source cannot be broadcast to it, or an "
    "element cannot be converted.",
}
_FLAT_COPY_EXCEPTIONS = {
    "TypeError": "No cast exists between the dtypes. Before NumPy 1.21, this can be `ValueError`.",
    "ValueError": "The destination is read-only, the sizes differ, or an element cannot be "
    "converted.",
}


ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_NewCopy",
        "PyObject *",
        ("PyArrayObject *obj", "NPY_ORDER order"),
        api_index=85,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies an array into new memory with the given layout.\n\n"
        "The descriptor is preserved, so byte-swapped data stays byte-swapped. The copy of an "
        "object array refers to the same objects.",
        arguments={
            "obj": INPUT_ARRAY,
            "order": Argument(
                "The memory layout: `NPY_CORDER`, `NPY_FORTRANORDER`, `NPY_ANYORDER` for Fortran "
                "order if `PyArray_ISFORTRAN` is true and C order otherwise, or `NPY_KEEPORDER` "
                "to keep the order of the axes in memory."
            ),
        },
        result=_COPY,
        python="numpy.ndarray.copy",
        related=("PyArray_Copy", "PyArray_CastToType", "PyArray_NewLikeArray"),
    ),
    macro(
        "PyArray_Copy",
        "PyObject *",
        ("PyArrayObject *obj",),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies an array into new memory in C order, regardless of its layout.",
        arguments={"obj": INPUT_ARRAY},
        result=_COPY,
        python="numpy.ndarray.copy",
        related=("PyArray_NewCopy", "PyArray_GETCONTIGUOUS"),
    ),
    function(
        "PyArray_CastToType",
        "PyObject *",
        ("PyArrayObject *arr", "PyArray_Descr *dtype", "int is_f_order"),
        api_index=49,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("dtype",),
        doc="Copies an array into a new array of the given dtype, with unsafe casting.\n\n"
        "It copies even if the array already has that dtype.",
        arguments={
            "arr": INPUT_ARRAY,
            "dtype": Argument(
                "The descriptor of the result. For an unsized bytes or str dtype, the function "
                "computes the length. Do not pass a subarray descriptor."
            ),
            "is_f_order": Argument("Nonzero for Fortran order, or 0 for C order."),
        },
        result=_CAST_COPY,
        raises=_CAST_EXCEPTIONS,
        python="numpy.ndarray.astype",
        related=("PyArray_Cast", "PyArray_FromArray", "PyArray_CanCastTypeTo"),
    ),
    macro(
        "PyArray_Cast",
        "PyObject *",
        ("PyArrayObject *arr", "int type_num"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies an array into a new C-contiguous array of the given type, with unsafe "
        "casting.\n\n"
        "It always copies, whereas `PyArray_FROM_OTF` copies only if necessary. Before NumPy "
        "1.23, an invalid `type_num` can crash.",
        arguments={"arr": INPUT_ARRAY, "type_num": TYPE_NUMBER},
        result=_CAST_COPY,
        raises=_CAST_EXCEPTIONS,
        python="numpy.ndarray.astype",
        related=("PyArray_CastToType", "PyArray_FROM_OTF"),
    ),
    function(
        "PyArray_CopyInto",
        "int",
        ("PyArrayObject *dst", "PyArrayObject *src"),
        api_index={"1.19": 82, "2.0": 50},
        errors=MINUS_ONE_ON_ERROR,
        doc="Copies the elements of one array into another, with broadcasting and unsafe "
        "casting.\n\n"
        "The arrays may overlap if `dst` has several dimensions. If it has one, an overlap can "
        "give wrong values, for example if the strides differ but have the same sign.",
        arguments={"dst": _DESTINATION, "src": _BROADCAST_SOURCE},
        result="0.",
        raises=_BROADCAST_EXCEPTIONS,
        python="numpy.copyto",
        related=("PyArray_CopyAnyInto", "PyArray_CopyObject", "PyArray_CanCastTypeTo"),
    ),
    function(
        "PyArray_CopyAnyInto",
        "int",
        ("PyArrayObject *dst", "PyArrayObject *src"),
        api_index={"1.19": 83, "2.0": 51},
        errors=MINUS_ONE_ON_ERROR,
        doc="Copies the elements of one array into another of the same size, in C order and with "
        "unsafe casting.\n\n"
        "The shapes may differ. If they do, the arrays must not overlap.",
        arguments={"dst": _DESTINATION, "src": _SAME_SIZE_SOURCE},
        result="0.",
        raises=_FLAT_COPY_EXCEPTIONS,
        related=("PyArray_CopyInto",),
    ),
    function(
        "PyArray_CopyObject",
        "int",
        ("PyArrayObject *dst", "PyObject *src"),
        api_index=84,
        errors=MINUS_ONE_ON_ERROR,
        doc="Assigns an object to all the elements of an array, as `dst[...] = src` does.\n\n"
        "A sequence or scalar is converted directly to the dtype of `dst`. After a failure, some "
        "elements may already have changed. The function does not always check that `dst` is "
        "writeable, so call `PyArray_FailUnlessWriteable` first.",
        arguments={
            "dst": _DESTINATION,
            "src": Argument(
                "An array, a nested sequence or a scalar whose shape broadcasts to that of `dst`."
            ),
        },
        result="0.",
        raises={
            "TypeError": _NO_CAST,
            "ValueError": "`src` cannot be broadcast to `dst`, or an element cannot be converted.",
        },
        related=("PyArray_CopyInto", "PyArray_FillWithScalar", "PyArray_FailUnlessWriteable"),
    ),
    function(
        "PyArray_FillWithScalar",
        "int",
        ("PyArrayObject *arr", "PyObject *obj"),
        api_index=104,
        errors=MINUS_ONE_ON_ERROR,
        doc="Sets every element of an array to one value.\n\n"
        "The array may have any strides. All the elements of an object array then refer to the "
        "same object.",
        arguments={
            "arr": _DESTINATION,
            "obj": Argument("The value, which is converted to the dtype of `arr`."),
        },
        result="0.",
        raises={
            "ValueError": "`arr` is read-only, or `obj` cannot be converted to one element.",
            "OverflowError": "Since NumPy 2.0, `obj` is a Python integer that is out of range for "
            "the dtype.",
        },
        python="numpy.ndarray.fill",
        related=("PyArray_CopyObject", "PyArray_FILLWBYTE"),
    ),
    macro(
        "PyArray_FILLWBYTE",
        "void *",
        ("PyArrayObject *arr", "int value"),
        errors=CANNOT_FAIL,
        limited_api=False,
        doc="Sets every byte of the data of a contiguous array to one value, with `memset`.\n\n"
        "It checks nothing: for a non-contiguous array it overwrites the wrong memory, and for an "
        "object array it overwrites references without releasing them. Under the limited API, "
        "include `<string.h>` yourself.",
        arguments={
            "arr": Argument(
                "A writeable array that is C-contiguous or Fortran-contiguous. The macro "
                "evaluates it more than once."
            ),
            "value": Argument("The value of each byte, converted to `unsigned char`."),
        },
        result="The data pointer of `arr`.",
        needs_gil=False,
        related=("PyArray_FillWithScalar", "PyArray_ZEROS"),
    ),
    function(
        "PyArray_Byteswap",
        "PyObject *",
        ("PyArrayObject *self", "npy_bool inplace"),
        api_index=79,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Reverses the byte order of the data of an array, in place or in a copy.\n\n"
        "The descriptor does not change, so the values do. To preserve the values, cast to a "
        "descriptor from `PyArray_DescrNewByteorder` instead.\n\n"
        "A StringDType array causes a crash before NumPy 2.5 and `TypeError` in NumPy 2.5. Since "
        "NumPy 2.6, its values are left unchanged.",
        arguments={
            "self": ARRAY,
            "inplace": Argument("True to modify `self`, or false to modify a copy."),
        },
        result="`self` if `inplace` is true, and otherwise the copy.",
        raises={
            "ValueError": "`inplace` is true and `self` is read-only.",
            "TypeError": "Since NumPy 2.5, the dtype does not support byte swapping.",
        },
        python="numpy.ndarray.byteswap",
        related=("PyArray_DescrNewByteorder", "PyArray_CastToType"),
    ),
    function(
        "PyArray_SetField",
        "int",
        ("PyArrayObject *self", "PyArray_Descr *dtype", "int offset", "PyObject *val"),
        api_index=78,
        errors=MINUS_ONE_ON_ERROR,
        steals=("dtype",),
        doc="Assigns a value to the field at a given byte offset in every element of an array.\n\n"
        "The field need not have a name. The function calls `PyArray_GetField` and then "
        "`PyArray_CopyObject`.",
        arguments={
            "self": _DESTINATION,
            "dtype": Argument("The descriptor of the field."),
            "offset": Argument(
                "The offset of the field in bytes. The field must lie within the element."
            ),
            "val": Argument(
                "An array, a nested sequence or a scalar whose shape broadcasts to that of the "
                "field."
            ),
        },
        result="0.",
        raises={
            "ValueError": "`self` is read-only, the field does not lie within the element, or "
            "`val` cannot be broadcast or converted.",
            "TypeError": "The field would reinterpret object pointers.",
        },
        python="numpy.ndarray.setfield",
        related=("PyArray_GetField", "PyArray_CopyObject"),
    ),
    function(
        "PyArray_MoveInto",
        "int",
        ("PyArrayObject *dst", "PyArrayObject *src"),
        api_index=81,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_CopyInto`.",
        doc="Copies the elements of one array into another, exactly as `PyArray_CopyInto` does.",
        arguments={"dst": _DESTINATION, "src": _BROADCAST_SOURCE},
        result="0.",
        raises=_BROADCAST_EXCEPTIONS,
        related=("PyArray_CopyInto",),
    ),
    function(
        "PyArray_CastTo",
        "int",
        ("PyArrayObject *out", "PyArrayObject *mp"),
        api_index=50,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_CopyInto`.",
        doc="Copies the elements of one array into another, exactly as `PyArray_CopyInto` "
        "does.\n\n"
        "Since NumPy 2.0, the replacement uses the API table index of this function.",
        arguments={"out": _DESTINATION, "mp": _BROADCAST_SOURCE},
        result="0.",
        raises=_BROADCAST_EXCEPTIONS,
        related=("PyArray_CopyInto",),
    ),
    function(
        "PyArray_CastAnyTo",
        "int",
        ("PyArrayObject *out", "PyArrayObject *mp"),
        api_index=51,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_CopyAnyInto`.",
        doc="Copies the elements of one array into another, exactly as `PyArray_CopyAnyInto` "
        "does.\n\n"
        "Since NumPy 2.0, the replacement uses the API table index of this function.",
        arguments={"out": _DESTINATION, "mp": _SAME_SIZE_SOURCE},
        result="0.",
        raises=_FLAT_COPY_EXCEPTIONS,
        related=("PyArray_CopyAnyInto",),
    ),
    function(
        "PyArray_CopyAndTranspose",
        "PyObject *",
        ("PyObject *op",),
        api_index=171,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        deprecated="1.24",
        instead="Call `PyArray_Transpose`, then `PyArray_NewCopy`.",
        doc="Converts an object to an array and copies its transpose.",
        arguments={"op": ARRAY_LIKE},
        result="A new C-contiguous array with the axes reversed.",
        related=("PyArray_Transpose", "PyArray_NewCopy"),
    ),
    function(
        "PyArray_FillObjectArray",
        "void",
        ("PyArrayObject *arr", "PyObject *obj"),
        api_index=103,
        until="2.0",
        errors=UNCHECKED,
        instead="Create the array with `PyArray_Empty`, or fill it with `PyArray_FillWithScalar`.",
        doc="Stores a reference to one object in every element of a new object array.\n\n"
        "It does not release the previous elements.",
        arguments={
            "arr": Argument("A contiguous array whose dtype contains objects."),
            "obj": Argument(
                "The object. `NULL` is allowed if the dtype is exactly object, and is stored as "
                "it is.",
                nullable=True,
            ),
        },
        related=("PyArray_Empty", "PyArray_FillWithScalar"),
    ),
)
