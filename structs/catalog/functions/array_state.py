"""Functions that manage an array's base, flags and writeback."""

from structs.catalog.functions._arguments import ARRAY
from structs.catalog.functions._errors import CANNOT_FAIL, MINUS_ONE_ON_ERROR, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry, Function

WRITEBACK_COPY = Argument(
    "The writeback copy. `NULL` and any other array are ignored.", nullable=True
)
TEMPORARY_COPY = Argument("The temporary copy, which must not have a base.")
ELEMENT_ADDRESS = Argument("The address of the element, which may be unaligned.")
ELEMENT_DESCRIPTOR = Argument("The descriptor of the element.")
DIMENSION_ERRORS = {
    "RuntimeError": "Since NumPy 2.0, `arr` has more than 32 dimensions and contains objects, "
    "unless it is a contiguous array of dtype `object`."
}

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_SetBaseObject",
        "int",
        ("PyArrayObject *arr", "PyObject *obj"),
        api_index=282,
        errors=MINUS_ONE_ON_ERROR,
        steals=("obj",),
        doc="Sets the object that keeps the memory of an array alive.\n\n"
        "The array releases the base when it is deallocated. The base can be set only once. If "
        "`obj` is a view, the array that it views may be stored instead.",
        arguments={
            "arr": Argument("An array that has no base."),
            "obj": Argument("The owner of the memory. The reference is stolen even on failure."),
        },
        result="0.",
        raises={
            "ValueError": "`arr` already has a base, `obj` is `NULL`, or `arr` would become its "
            "own base."
        },
        related=("PyArray_BASE", "PyArray_SimpleNewFromData"),
    ),
    function(
        "PyArray_FailUnlessWriteable",
        "int",
        ("PyArrayObject *obj", "const char *name"),
        api_index=286,
        errors=MINUS_ONE_ON_ERROR,
        doc="Raises an exception unless an array is writeable.\n\n"
        "Prefer it to `PyArray_ISWRITEABLE` before a write, because it also issues the "
        "`DeprecationWarning` for the first write to a result of `numpy.broadcast_arrays`.",
        arguments={
            "obj": ARRAY,
            "name": Argument(
                'The name of the array in the error message, such as `"output array"`.'
            ),
        },
        result="0.",
        raises={"ValueError": "`obj` is read-only."},
        related=("PyArray_ISWRITEABLE",),
    ),
    function(
        "PyArray_UpdateFlags",
        "void",
        ("PyArrayObject *arr", "int flagmask"),
        api_index=92,
        errors=CANNOT_FAIL,
        doc="Recomputes flags of an array after its shape, strides or data pointer have "
        "changed.\n\n"
        "`NPY_ARRAY_WRITEABLE` is derived from the base, and is always set if the array owns its "
        "data or has no base, so it can make a read-only array writeable. `NPY_ARRAY_UPDATE_ALL` "
        "does not include it.",
        arguments={
            "arr": ARRAY,
            "flagmask": Argument(
                "A bitwise OR of `NPY_ARRAY_C_CONTIGUOUS`, `NPY_ARRAY_F_CONTIGUOUS`, "
                "`NPY_ARRAY_ALIGNED` and `NPY_ARRAY_WRITEABLE`. Either contiguity flag updates "
                "both. Other bits are ignored."
            ),
        },
        needs_gil="The GIL is needed only if `flagmask` includes `NPY_ARRAY_WRITEABLE`.",
        related=("NPY_ARRAY_UPDATE_ALL", "PyArray_ENABLEFLAGS", "PyArray_FLAGS"),
    ),
    function(
        "PyArray_ResolveWritebackIfCopy",
        "int",
        ("PyArrayObject *arr",),
        api_index=302,
        errors=MINUS_ONE_ON_ERROR,
        doc="Copies the contents of a writeback copy to the original array.\n\n"
        "It makes the original writeable again, releases it, and clears "
        "`NPY_ARRAY_WRITEBACKIFCOPY`, even if copying fails. You must still release `arr`.",
        arguments={"arr": WRITEBACK_COPY},
        result="1 if the data was copied, or 0 if `arr` is not a writeback copy.",
        related=(
            "PyArray_DiscardWritebackIfCopy",
            "PyArray_SetWritebackIfCopyBase",
            "NPY_ARRAY_WRITEBACKIFCOPY",
        ),
    ),
    Function(
        "PyArray_DiscardWritebackIfCopy",
        "void",
        ("PyArrayObject *arr",),
        header="ndarrayobject.h",
        form="inline",
        errors=CANNOT_FAIL,
        doc="Cancels the writeback of a temporary copy, typically on an error path.\n\n"
        "It makes the original writeable again, releases it, and clears "
        "`NPY_ARRAY_WRITEBACKIFCOPY`. If the conversion made no copy, your writes have already "
        "modified the original. You must still release `arr`.",
        arguments={"arr": WRITEBACK_COPY},
        related=("PyArray_ResolveWritebackIfCopy", "PyArray_SetWritebackIfCopyBase"),
    ),
    function(
        "PyArray_SetWritebackIfCopyBase",
        "int",
        ("PyArrayObject *arr", "PyArrayObject *base"),
        api_index=303,
        errors=MINUS_ONE_ON_ERROR,
        steals=("base",),
        doc="Marks an array as a temporary copy whose contents will be written back to another "
        "array.\n\n"
        "It copies no data. `base` is read-only until you call `PyArray_ResolveWritebackIfCopy` or "
        "`PyArray_DiscardWritebackIfCopy`. A conversion with `NPY_ARRAY_WRITEBACKIFCOPY` calls "
        "this function if it makes a copy.",
        arguments={
            "arr": TEMPORARY_COPY,
            "base": Argument(
                "The original array, which must be writeable. The reference is stolen even on "
                "failure."
            ),
        },
        result="0.",
        raises={"ValueError": "`arr` already has a base, or `base` is read-only or `NULL`."},
        related=("PyArray_ResolveWritebackIfCopy", "PyArray_DiscardWritebackIfCopy"),
    ),
    function(
        "PyArray_SetUpdateIfCopyBase",
        "int",
        ("PyArrayObject *arr", "PyArrayObject *base"),
        api_index=287,
        steals={"1.19": ("base",), "1.23": ()},
        errors=MINUS_ONE_ON_ERROR,
        deprecated="1.14",
        instead="Use `PyArray_SetWritebackIfCopyBase` and `PyArray_ResolveWritebackIfCopy`.",
        doc="Raises `RuntimeError` since NumPy 1.23, and previously scheduled a writeback for the "
        "deallocation of a temporary copy.\n\n"
        "Before NumPy 1.23, it issues a `DeprecationWarning` and then steals `base`. Since NumPy "
        "1.23, it steals nothing.",
        arguments={
            "arr": TEMPORARY_COPY,
            "base": Argument("The original array, which must be writeable."),
        },
        result="0, before NumPy 1.23.",
        raises={
            "RuntimeError": "Always, since NumPy 1.23.",
            "ValueError": "Before NumPy 1.23, `arr` already has a base, or `base` is read-only or "
            "`NULL`.",
        },
        related=("PyArray_SetWritebackIfCopyBase",),
    ),
    Function(
        "PyArray_XDECREF_ERR",
        "void",
        ("PyArrayObject *arr",),
        header="ndarrayobject.h",
        form="inline",
        until="1.23",
        steals=("arr",),
        deprecated="1.14",
        errors="Has no error result. It issues a `DeprecationWarning`, and leaves an exception set "
        "if that warning is an error.",
        instead="Call `PyArray_DiscardWritebackIfCopy`, then `Py_XDECREF`.",
        doc="Discarded a pending writeback and released the array.",
        arguments={"arr": Argument("The array. `NULL` is ignored.", nullable=True)},
        related=("PyArray_DiscardWritebackIfCopy",),
    ),
    function(
        "PyArray_INCREF",
        "int",
        ("PyArrayObject *arr",),
        api_index=42,
        errors=MINUS_ONE_ON_ERROR,
        doc="Increments the reference count of every Python object stored in an array, including "
        "those in structured fields.\n\n"
        "The reference count of the array itself does not change. Call it after you copy object "
        "elements with `memcpy`. It skips `NULL` elements, and does nothing for a numeric dtype.",
        arguments={"arr": ARRAY},
        result="0.",
        raises=DIMENSION_ERRORS,
        related=("PyArray_XDECREF", "PyArray_Item_INCREF"),
    ),
    function(
        "PyArray_XDECREF",
        "int",
        ("PyArrayObject *arr",),
        api_index=43,
        errors=MINUS_ONE_ON_ERROR,
        doc="Decrements the reference count of every Python object stored in an array, including "
        "those in structured fields.\n\n"
        "It does not release the array, so it is not a substitute for `Py_XDECREF`. It skips "
        "`NULL` elements. The pointers remain in the array, so overwrite or zero them before the "
        "array is used or deallocated.",
        arguments={"arr": ARRAY},
        result="0.",
        raises=DIMENSION_ERRORS,
        related=("PyArray_INCREF", "PyArray_Item_XDECREF"),
    ),
    function(
        "PyArray_Item_INCREF",
        "void",
        ("char *data", "PyArray_Descr *descr"),
        api_index=120,
        errors=CANNOT_FAIL,
        doc="Increments the reference count of every Python object in one element, including those "
        "in fields and subarrays.\n\nIt skips `NULL` pointers.",
        arguments={"data": ELEMENT_ADDRESS, "descr": ELEMENT_DESCRIPTOR},
        related=("PyArray_Item_XDECREF", "PyArray_INCREF"),
    ),
    function(
        "PyArray_Item_XDECREF",
        "void",
        ("char *data", "PyArray_Descr *descr"),
        api_index=121,
        errors=CANNOT_FAIL,
        doc="Decrements the reference count of every Python object in one element, including those "
        "in fields and subarrays.\n\n"
        "It skips `NULL` pointers. The pointers remain in the element, so overwrite or zero them.",
        arguments={"data": ELEMENT_ADDRESS, "descr": ELEMENT_DESCRIPTOR},
        related=("PyArray_Item_INCREF", "PyArray_XDECREF"),
    ),
    function(
        "PyArray_NewFlagsObject",
        "PyObject *",
        ("PyObject *obj",),
        api_index=115,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        instead="Read `PyArray_FLAGS`, or get the attribute `flags` from the array.",
        doc="Returned the flags object of an array.",
        arguments={
            "obj": Argument("An array, or `NULL` for the flags of a NumPy scalar.", nullable=True)
        },
        result="The flags object.",
        raises={"ValueError": "`obj` is not an array."},
        python="numpy.ndarray.flags",
        related=("PyArray_FLAGS",),
    ),
)
