"""The accessors of an array's members and elements."""

from structs.catalog.functions._arguments import ANY_OBJECT, ARRAY
from structs.catalog.functions._errors import MINUS_ONE_ON_ERROR, NULL_ON_ERROR, UNCHECKED
from structs.model import Argument, Entry, Function, Macro

FIELDS_HELPER = (
    "Returns a pointer to the members of an object, for use by NumPy's own accessors.\n\n"
    "It is a cast, except in the free-threaded stable ABI, where it calls a function of the "
    "API table."
)
SHAPE_POINTER = (
    "The array's own `PyArray_NDIM` axis lengths, not a copy. The pointer may be `NULL` for a "
    "0-d array."
)
DATA_POINTER = "The address of the element whose indices are all 0."
ELEMENT_POINTER = (
    "The address of the element, computed from the strides. The element may be unaligned or "
    "byte-swapped."
)
ELEMENT_ADDRESS = Argument("The address of the element, which may be unaligned or byte-swapped.")
UNCHECKED_AXIS = Argument(
    "The index of the axis, from 0 to the number of dimensions minus 1. It is not checked, and a "
    "negative index does not count from the last axis."
)
FLAG_MASK = Argument("A bitwise OR of array flags, such as `NPY_ARRAY_WRITEABLE`.")
AXIS_0_INDEX = Argument("The index along axis 0.")
AXIS_1_INDEX = Argument("The index along axis 1.")
AXIS_2_INDEX = Argument("The index along axis 2.")
AXIS_3_INDEX = Argument("The index along axis 3.")

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyArray_NDIM",
        "int",
        ("const PyArrayObject *arr",),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the number of dimensions of an array.",
        arguments={"arr": ARRAY},
        result="A value from 0 to `NPY_MAXDIMS`. A 0-d array has one element and an empty shape.",
        needs_gil=False,
        python="numpy.ndarray.ndim",
        related=("PyArray_DIMS", "PyArray_SIZE"),
    ),
    Function(
        "PyArray_DIMS",
        "npy_intp *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns a pointer to the shape of an array.",
        arguments={"arr": ARRAY},
        result=SHAPE_POINTER,
        needs_gil=False,
        python="numpy.ndarray.shape",
        related=("PyArray_DIM", "PyArray_NDIM", "PyArray_STRIDES"),
    ),
    Function(
        "PyArray_SHAPE",
        "npy_intp *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns a pointer to the shape of an array, as `PyArray_DIMS` does.",
        arguments={"arr": ARRAY},
        result=SHAPE_POINTER,
        needs_gil=False,
        python="numpy.ndarray.shape",
        related=("PyArray_DIMS",),
    ),
    Function(
        "PyArray_DIM",
        "npy_intp",
        ("const PyArrayObject *arr", "int axis"),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the length of one axis of an array.",
        arguments={"arr": ARRAY, "axis": UNCHECKED_AXIS},
        result="The number of elements along the axis.",
        needs_gil=False,
        related=("PyArray_DIMS", "PyArray_STRIDE"),
    ),
    Function(
        "PyArray_STRIDES",
        "npy_intp *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns a pointer to the strides of an array, which are the distances in bytes "
        "between consecutive elements along each axis.\n\n"
        "A stride can be negative or zero, and need not be a multiple of the item size.",
        arguments={"arr": ARRAY},
        result="The array's own `PyArray_NDIM` strides, not a copy. The pointer may be `NULL` for "
        "a 0-d array.",
        needs_gil=False,
        python="numpy.ndarray.strides",
        related=("PyArray_STRIDE", "PyArray_DIMS", "PyArray_BYTES"),
    ),
    Function(
        "PyArray_STRIDE",
        "npy_intp",
        ("const PyArrayObject *arr", "int axis"),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the stride of one axis of an array.\n\n"
        "The stride of an axis of length 1 is arbitrary, even in a contiguous array.",
        arguments={"arr": ARRAY, "axis": UNCHECKED_AXIS},
        result="The distance in bytes between consecutive elements along the axis, which can be "
        "negative or zero.",
        needs_gil=False,
        related=("PyArray_STRIDES", "PyArray_DIM"),
    ),
    Function(
        "PyArray_SIZE",
        "npy_intp",
        ("PyArrayObject *arr",),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns the number of elements in an array.\n\n"
        "Each use calls `PyArray_MultiplyList` through the API table, so store the result before a "
        "loop.",
        arguments={"arr": ARRAY},
        result="The product of the axis lengths, which is 1 for a 0-d array.",
        needs_gil=False,
        python="numpy.ndarray.size",
        related=("PyArray_NBYTES", "PyArray_Size"),
    ),
    Function(
        "PyArray_NBYTES",
        "npy_intp",
        ("PyArrayObject *arr",),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns the total size of an array's elements in bytes.\n\n"
        "For an array that is not contiguous, this can be more or less than the memory that the "
        "elements span.",
        arguments={"arr": ARRAY},
        result="The item size multiplied by the number of elements.",
        needs_gil=False,
        python="numpy.ndarray.nbytes",
        related=("PyArray_SIZE", "PyArray_ITEMSIZE"),
    ),
    Function(
        "PyArray_SAMESHAPE",
        "int",
        ("PyArrayObject *a", "PyArrayObject *b"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether two arrays have the same shape, without broadcasting.",
        arguments={"a": Argument("The first array."), "b": Argument("The second array.")},
        result="1 if the numbers of dimensions and all axis lengths are equal, otherwise 0.",
        needs_gil=False,
        related=("PyArray_DIMS", "PyArray_CompareLists"),
    ),
    Function(
        "PyArray_DATA",
        "void *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the data pointer of an array.\n\n"
        "With negative strides, other elements are at lower addresses. Index the pointer as a C "
        "array only after you have checked the dtype and `PyArray_ISCARRAY_RO`.",
        arguments={"arr": ARRAY},
        result=DATA_POINTER,
        needs_gil=False,
        related=("PyArray_BYTES", "PyArray_GETPTR1", "PyArray_ISCARRAY_RO"),
    ),
    Function(
        "PyArray_BYTES",
        "char *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the data pointer of an array as a `char *`, to which strides can be added.",
        arguments={"arr": ARRAY},
        result=DATA_POINTER,
        needs_gil=False,
        related=("PyArray_DATA", "PyArray_STRIDES"),
    ),
    Function(
        "PyArray_GETPTR1",
        "void *",
        ("PyArrayObject *arr", "npy_intp i"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to an element of a 1-d array.\n\n"
        "It checks neither the bounds nor the number of dimensions, and a negative index does not "
        "count from the end.",
        arguments={"arr": ARRAY, "i": AXIS_0_INDEX},
        result=ELEMENT_POINTER,
        needs_gil=False,
        related=("PyArray_GetPtr", "PyArray_GETITEM"),
    ),
    Function(
        "PyArray_GETPTR2",
        "void *",
        ("PyArrayObject *arr", "npy_intp i", "npy_intp j"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to an element of a 2-d array.\n\n"
        "It checks neither the bounds nor the number of dimensions, and a negative index does not "
        "count from the end.",
        arguments={"arr": ARRAY, "i": AXIS_0_INDEX, "j": AXIS_1_INDEX},
        result=ELEMENT_POINTER,
        needs_gil=False,
        related=("PyArray_GetPtr", "PyArray_GETITEM"),
    ),
    Function(
        "PyArray_GETPTR3",
        "void *",
        ("PyArrayObject *arr", "npy_intp i", "npy_intp j", "npy_intp k"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to an element of a 3-d array.\n\n"
        "It checks neither the bounds nor the number of dimensions, and a negative index does not "
        "count from the end.",
        arguments={"arr": ARRAY, "i": AXIS_0_INDEX, "j": AXIS_1_INDEX, "k": AXIS_2_INDEX},
        result=ELEMENT_POINTER,
        needs_gil=False,
        related=("PyArray_GetPtr", "PyArray_GETITEM"),
    ),
    Function(
        "PyArray_GETPTR4",
        "void *",
        ("PyArrayObject *arr", "npy_intp i", "npy_intp j", "npy_intp k", "npy_intp l"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Returns a pointer to an element of a 4-d array.\n\n"
        "It checks neither the bounds nor the number of dimensions, and a negative index does not "
        "count from the end.",
        arguments={
            "arr": ARRAY,
            "i": AXIS_0_INDEX,
            "j": AXIS_1_INDEX,
            "k": AXIS_2_INDEX,
            "l": AXIS_3_INDEX,
        },
        result=ELEMENT_POINTER,
        needs_gil=False,
        related=("PyArray_GetPtr", "PyArray_GETITEM"),
    ),
    Function(
        "PyArray_GETITEM",
        "PyObject *",
        ("const PyArrayObject *arr", "const char *itemptr"),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="inline",
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts one element of an array to a Python object.\n\n"
        "It calls `PyArray_ArrFuncs.getitem`. For a NumPy scalar, use `PyArray_Scalar`.",
        arguments={
            "arr": Argument("The array whose dtype describes the element."),
            "itemptr": ELEMENT_ADDRESS,
        },
        result="A built-in Python object, such as a `float`, for most dtypes.",
        python="numpy.ndarray.item",
        related=("PyArray_SETITEM", "PyArray_Scalar", "PyArray_GETPTR1"),
    ),
    Function(
        "PyArray_SETITEM",
        "int",
        ("PyArrayObject *arr", "char *itemptr", "PyObject *value"),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="inline",
        errors=MINUS_ONE_ON_ERROR,
        doc="Converts a Python object to the dtype of an array and stores it in one element.\n\n"
        "It calls `PyArray_ArrFuncs.setitem`, and does not check that the array is writeable. "
        "Since NumPy 2.0, `PyArray_Pack` stores a value without an array, and converts NumPy "
        "scalars as assignment does.",
        arguments={
            "arr": Argument("The array whose dtype describes the element."),
            "itemptr": ELEMENT_ADDRESS,
            "value": Argument("The object to store."),
        },
        result="0.",
        raises={
            "TypeError": "The type of `value` cannot be converted to the dtype.",
            "ValueError": "`value` is not valid for the dtype, such as a string that is not a "
            "number.",
            "OverflowError": "`value` is an integer that is out of range. Before NumPy 2.0, many "
            "such values wrap around instead.",
        },
        related=("PyArray_GETITEM", "PyArray_Pack", "PyArray_FailUnlessWriteable"),
    ),
    Function(
        "PyArray_DESCR",
        "PyArray_Descr *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the descriptor of an array.\n\n"
        "Many functions steal a reference to a descriptor, so call `Py_INCREF` before you pass the "
        "result to one of them.",
        arguments={"arr": ARRAY},
        result="The descriptor.",
        needs_gil=False,
        python="numpy.ndarray.dtype",
        related=("PyArray_DTYPE", "PyArray_TYPE"),
    ),
    Function(
        "PyArray_DTYPE",
        "PyArray_Descr *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the descriptor of an array, as `PyArray_DESCR` does.\n\n"
        "Do not confuse it with `NPY_DTYPE`, which returns the DType class of a descriptor.",
        arguments={"arr": ARRAY},
        result="The descriptor.",
        needs_gil=False,
        python="numpy.ndarray.dtype",
        related=("PyArray_DESCR", "NPY_DTYPE"),
    ),
    Function(
        "PyArray_TYPE",
        "int",
        ("const PyArrayObject *arr",),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the type number of an array's dtype.\n\n"
        "The type number does not include the byte order. Two numbers can denote the same layout, "
        "as `NPY_LONG` and `NPY_LONGLONG` do on 64-bit Linux, so compare them with "
        "`PyArray_EquivTypenums`.",
        arguments={"arr": ARRAY},
        result="A type number, such as `NPY_DOUBLE`.",
        needs_gil=False,
        python="numpy.dtype.num",
        related=("PyArray_DESCR", "PyArray_EquivTypenums", "PyArray_ISNOTSWAPPED"),
    ),
    Function(
        "PyArray_ITEMSIZE",
        "npy_intp",
        ("const PyArrayObject *arr",),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="inline",
        errors=UNCHECKED,
        doc="Returns the size of one element of an array.\n\n"
        "Since NumPy 2.0, it is declared in `ndarrayobject.h` and, with a target below 2.0, "
        "requires that the C API has been imported.",
        arguments={"arr": ARRAY},
        result="The size in bytes.",
        needs_gil=False,
        python="numpy.ndarray.itemsize",
        related=("PyArray_NBYTES", "PyDataType_ELSIZE"),
    ),
    Function(
        "PyArray_FLAGS",
        "int",
        ("const PyArrayObject *arr",),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Returns the flags of an array.\n\n"
        "The value may contain bits that are private to NumPy, so mask it before you compare it.",
        arguments={"arr": ARRAY},
        result="The value of `PyArrayObject.flags`.",
        needs_gil=False,
        related=("PyArray_CHKFLAGS", "PyArray_UpdateFlags"),
    ),
    Function(
        "PyArray_CHKFLAGS",
        "int",
        ("const PyArrayObject *arr", "int flags"),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Tests whether all of the given flags are set on an array.\n\n"
        "An array never stores `NPY_ARRAY_NOTSWAPPED`, so test the byte order with "
        "`PyArray_ISNOTSWAPPED`.",
        arguments={"arr": ARRAY, "flags": FLAG_MASK},
        result="1 if every bit of `flags` is set, otherwise 0.",
        needs_gil=False,
        related=("PyArray_FLAGS", "PyArray_FLAGSWAP"),
    ),
    Function(
        "PyArray_ENABLEFLAGS",
        "void",
        ("PyArrayObject *arr", "int flags"),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Sets flags on an array without validating them.\n\n"
        "Setting `NPY_ARRAY_OWNDATA` makes NumPy free memory that it did not allocate. Give the "
        "array an owner with `PyArray_SetBaseObject` instead.",
        arguments={"arr": ARRAY, "flags": FLAG_MASK},
        needs_gil=False,
        related=("PyArray_CLEARFLAGS", "PyArray_UpdateFlags", "PyArray_SetBaseObject"),
    ),
    Function(
        "PyArray_CLEARFLAGS",
        "void",
        ("PyArrayObject *arr", "int flags"),
        header="ndarraytypes.h",
        form="inline",
        errors=UNCHECKED,
        doc="Clears flags on an array without validating them.\n\n"
        "Clearing `NPY_ARRAY_WRITEABLE` makes this array read-only, but not its existing views.",
        arguments={"arr": ARRAY, "flags": FLAG_MASK},
        needs_gil=False,
        related=("PyArray_ENABLEFLAGS", "PyArray_UpdateFlags"),
    ),
    Function(
        "PyArray_BASE",
        "PyObject *",
        {"1.19": ("PyArrayObject *arr",), "2.0": ("const PyArrayObject *arr",)},
        header="ndarraytypes.h",
        form="inline",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the base object of an array.",
        arguments={"arr": ARRAY},
        result="The object that keeps the data alive, or the array that a writeback copy will "
        "update. If there is neither, the result is `NULL` and no exception is set.",
        needs_gil=False,
        python="numpy.ndarray.base",
        related=("PyArray_SetBaseObject", "PyArray_SetWritebackIfCopyBase"),
    ),
    Function(
        "PyArray_HANDLER",
        "PyObject *",
        ("PyArrayObject *arr",),
        header="ndarraytypes.h",
        form="inline",
        since="1.22",
        target={"1.22": None, "1.25": "1.22"},
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the memory handler that allocated the data of an array.",
        arguments={"arr": ARRAY},
        result="The capsule of the `PyDataMem_Handler`. For a view, or for memory that NumPy did "
        "not allocate, the result is `NULL` and no exception is set.",
        needs_gil=False,
        related=("PyDataMem_GetHandler", "PyDataMem_SetHandler"),
    ),
    Macro(
        "_PyArray_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("arr",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyDataType_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("descr",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyArray_LegacyDescr_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("descr",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyArrayIter_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("iter",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyArrayMultiIter_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("multi",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyArrayNeighborhoodIter_GET_ITEM_DATA",
        header="ndarraytypes.h",
        parameters=("iter",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Macro(
        "_PyUFuncObject_GET_ITEM_DATA",
        header="ufuncobject.h",
        parameters=("ufunc",),
        since="2.5",
        doc=FIELDS_HELPER,
    ),
    Function(
        "PyArray_REFCOUNT",
        "Py_ssize_t",
        ("PyObject *obj",),
        header="ndarrayobject.h",
        form="macro",
        until="2.0",
        instead="Use `Py_REFCNT`.",
        errors=UNCHECKED,
        doc="Returned the reference count of an object.",
        arguments={"obj": ANY_OBJECT},
        result="The reference count.",
    ),
)
