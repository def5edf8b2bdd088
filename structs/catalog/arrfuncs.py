"""The table of functions that work on the elements of one type."""

from functools import partial

from structs.model import Entry, Member, Slot, Struct

ANY_DATA = "The data may be misaligned or byte-swapped."
BEHAVED = "The data is aligned and in native byte order."
NOT_SWAPPED_LATER = (
    "The element is aligned. NumPy does not byte-swap the result, even if the descriptor has "
    "non-native byte order."
)

GIL_HELD = "Held."
GIL_BY_FLAG = "May be released, unless the descriptor has `NPY_NEEDS_PYAPI`."
GIL_RELEASED = (
    "Released, regardless of the descriptor's flags. Acquire it before you call the Python C API."
)
NEVER_CALLED = "NumPy never calls this function."

NO_ERROR = "Nothing."
BY_EXCEPTION = "Nothing. To report an error, set an exception, which requires `NPY_NEEDS_PYAPI`."
SORT_RESULT = (
    "0, or a negative number on failure. If no exception is set, NumPy raises `MemoryError`."
)

ITEM = "The element."
COUNT = "The number of elements."
ELEMENTS = "The contiguous elements."
ARRAY = "The array, for its descriptor."
DUMMY_ARRAY = (
    "An array that supplies the descriptor. It may be a dummy object in which only the descriptor "
    "and the flags are valid."
)
ARRAY_OR_NULL = "An array that supplies the descriptor. It may be `NULL` for a type of fixed size."
SWAP = "Nonzero to reverse the byte order of the result."
DESCRIPTOR = "The descriptor of the element."
NEW_ITEM = "Where to store the element."

USE_A_CAST = "None. NumPy copies and swaps with the type's cast to itself."

extremum = partial(
    Slot,
    type="PyArray_ArgFunc *",
    arguments={
        "data": ELEMENTS,
        "n": "The number of elements, at least 1.",
        "index": "Where to store the index.",
        "array": ARRAY,
    },
    result="0. NumPy ignores the return value.",
    data=BEHAVED,
    gil=GIL_BY_FLAG,
)

shortcut = partial(Slot, until="2.0", deprecated="1.19")

MEMBERS = (
    Slot(
        "cast",
        "PyArray_VectorUnaryFunc *[NPY_NTYPES_ABI_COMPATIBLE]",
        doc="Conversions from this type, indexed by the target's type number. The array ends at "
        "`NPY_VOID`: datetime, timedelta, half and user types are in `castdict`. NumPy 2 leaves "
        "most entries `NULL` even for its own numbers. Add one with `PyArray_RegisterCastFunc`; "
        "to convert data, call `PyArray_CastToType`.",
        arguments={
            "source": ELEMENTS,
            "destination": "The contiguous buffer for the converted elements.",
            "n": COUNT,
            "source_array": DUMMY_ARRAY,
            "destination_array": "The same for the target type.",
        },
        result=BY_EXCEPTION,
        data=BEHAVED,
        gil="May be released, unless one of the two descriptors has `NPY_NEEDS_PYAPI`.",
        successor="A `PyArrayMethod_Spec` in `PyArrayDTypeMeta_Spec.casts`.",
    ),
    Slot(
        "getitem",
        "PyArray_GetItemFunc *",
        accessor="PyArray_GETITEM",
        doc="Converts one element to a Python object, as `ndarray.item` and `ndarray.tolist` do. "
        "A built-in numeric type returns a Python `bool`, `int`, `float` or `complex`, except "
        "that `longdouble` and `clongdouble` return array scalars. Every type must have it.",
        arguments={"item": ITEM, "array": DUMMY_ARRAY},
        result="A new reference, or `NULL` with an exception set.",
        data=ANY_DATA,
        gil=GIL_HELD,
        successor="`NPY_DT_getitem`, which takes a descriptor and no array.",
    ),
    Slot(
        "setitem",
        "PyArray_SetItemFunc *",
        accessor="PyArray_SETITEM",
        doc="Converts a Python object and stores it in one element, releasing any reference that "
        "the element held. Every type must have it. To store an arbitrary object, prefer "
        "`PyArray_Pack`, which also casts scalars of other types properly.",
        arguments={
            "value": "The object to store. The reference is borrowed.",
            "item": ITEM,
            "array": DUMMY_ARRAY,
        },
        result="0, or -1 with an exception set.",
        data=ANY_DATA,
        gil=GIL_HELD,
        successor="`NPY_DT_setitem`, which takes a descriptor and no array.",
    ),
    Slot(
        "copyswapn",
        "PyArray_CopySwapNFunc *",
        doc="Copies strided elements, and swaps their bytes on request. The two ranges must not "
        "overlap. If it is `NULL` at registration, NumPy supplies a loop over `copyswap` that "
        "crashes in `ndarray.byteswap`, so always set it. It is `NULL` for `StringDType`, so "
        "check before you call.",
        arguments={
            "destination": "The first element to write.",
            "destination_stride": "The stride between written elements, in bytes.",
            "source": "The first element to read, or `NULL` to swap the destination in place.",
            "source_stride": "The stride between read elements, in bytes.",
            "n": COUNT,
            "swap": SWAP,
            "array": ARRAY_OR_NULL,
        },
        result=NO_ERROR,
        data=ANY_DATA,
        gil=GIL_BY_FLAG,
        successor=USE_A_CAST,
    ),
    Slot(
        "copyswap",
        "PyArray_CopySwapFunc *",
        doc="Copies one element, and swaps its bytes on request. A registered type must have it. "
        "It is `NULL` for `StringDType`, so check before you call.",
        arguments={
            "destination": NEW_ITEM,
            "source": "The element to read, or `NULL` to swap the destination in place.",
            "swap": SWAP,
            "array": ARRAY_OR_NULL,
        },
        result=NO_ERROR,
        data=ANY_DATA,
        gil=GIL_BY_FLAG,
        successor=USE_A_CAST,
    ),
    Slot(
        "compare",
        "PyArray_CompareFunc *",
        doc="Compares two elements. NumPy's generic sorting, partitioning and searching "
        "algorithms need only this function; the comparison operators are ufuncs and do not use "
        "it. The order must be total: the built-in floats put NaN last. It may be `NULL`, but "
        "before NumPy 2.5, sorting a structured array with a field of such a type crashes.",
        arguments={"a": "The first element.", "b": "The second element.", "array": ARRAY},
        result="Negative, zero or positive as the first element is less than, equal to or greater "
        "than the second. Only the sign is significant.",
        data=BEHAVED,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_compare`.",
    ),
    extremum(
        "argmax",
        doc="Finds the index of the first maximum, for `numpy.argmax`. If it is `NULL`, "
        "`numpy.argmax` raises `TypeError`; NumPy does not fall back on `compare`.",
        successor="`NPY_DT_PyArray_ArrFuncs_argmax`.",
    ),
    Slot(
        "dotfunc",
        "PyArray_DotFunc *",
        doc="Computes the dot product of two strided vectors, for `numpy.dot`, `numpy.inner` and "
        "`numpy.correlate`. The `@` operator is a ufunc and does not use it. It may be `NULL`; "
        "since NumPy 2.6, `numpy.dot` then falls back on `numpy.matmul`. In NumPy 1.20 to 1.23, "
        "`numpy.dot` calls it only if `bool` casts safely to the type.",
        arguments={
            "a": "The start of the first vector.",
            "a_stride": "The first vector's stride in bytes.",
            "b": "The start of the second vector.",
            "b_stride": "The second vector's stride in bytes.",
            "out": "Where to store the sum.",
            "n": COUNT,
            "array": "Often `NULL`. Do not use it.",
        },
        result=BY_EXCEPTION,
        data=BEHAVED,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_dotfunc`.",
    ),
    Slot(
        "scanfunc",
        "PyArray_ScanFunc *",
        doc="Reads one element from a text file, for `numpy.fromfile` with a separator. NumPy "
        "skips the separators itself. It may be `NULL`.",
        arguments={
            "file": "The stream, positioned at the element's text.",
            "item": NEW_ITEM,
            "ignored": "Always `NULL`.",
            "descr": DESCRIPTOR,
        },
        result="As for `fscanf`: 1 if an element was read, 0 if the text did not match, `EOF` at "
        "the end of the file.",
        data=NOT_SWAPPED_LATER,
        gil=GIL_RELEASED,
        successor="`NPY_DT_PyArray_ArrFuncs_scanfunc`.",
    ),
    Slot(
        "fromstr",
        "PyArray_FromStrFunc *",
        doc="Parses one element from text, for `numpy.fromstring` with a separator. It may be "
        "`NULL`.",
        arguments={
            "text": "The start of the element's text.",
            "item": NEW_ITEM,
            "end": "Where to store a pointer to the first character that was not consumed.",
            "descr": DESCRIPTOR,
        },
        result="0 on success. NumPy stops reading if the result is negative or `*end` did not "
        "advance.",
        data=NOT_SWAPPED_LATER,
        gil=GIL_RELEASED,
        successor="`NPY_DT_PyArray_ArrFuncs_fromstr`.",
    ),
    Slot(
        "nonzero",
        "PyArray_NonzeroFunc *",
        doc="Returns the truth value of an element, for `numpy.nonzero`, `numpy.count_nonzero` "
        "and `bool()`. If it is `NULL`, `PyArray_RegisterDataType` supplies one that looks for "
        "any nonzero byte, which is wrong for a type with padding or a negative zero. A DType "
        "that is created from a spec gets no default, and `numpy.nonzero` then crashes.",
        arguments={"item": ITEM, "array": ARRAY},
        result="1 or 0. To report an error, set an exception, which requires `NPY_NEEDS_PYAPI`.",
        data=ANY_DATA,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_nonzero`.",
    ),
    Slot(
        "fill",
        "PyArray_FillFunc *",
        doc="Fills a buffer with the arithmetic progression that its first two elements define, "
        "for `numpy.arange`. It is unrelated to `ndarray.fill`. It may be `NULL`.",
        arguments={
            "data": "The contiguous elements. The first two are set.",
            "n": "The number of elements, those two included.",
            "array": ARRAY,
        },
        result="0, or -1 with an exception set. NumPy ignores the return value and checks for an "
        "exception.",
        data=BEHAVED,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_fill`.",
    ),
    Slot(
        "fillwithscalar",
        "PyArray_FillWithScalarFunc *",
        doc="Sets every element to one value. NumPy does not call it, even in "
        "`PyArray_FillWithScalar`, so a new type can leave it `NULL`.",
        arguments={"data": ELEMENTS, "n": COUNT, "value": "The element to repeat.", "array": ARRAY},
        result="0.",
        data=BEHAVED,
        gil=NEVER_CALLED,
        successor="`NPY_DT_PyArray_ArrFuncs_fillwithscalar`.",
    ),
    Slot(
        "sort",
        "PyArray_SortFunc *[NPY_NSORTS]",
        doc="Functions that sort in place, in ascending order, indexed by `NPY_SORTKIND`. The one "
        "at `NPY_STABLESORT` must keep equal elements in order. Where an entry is `NULL`, NumPy "
        "uses a generic algorithm that calls `compare`.\n\n"
        "Since NumPy 2.4, the entry at `NPY_HEAPSORT` is not used for sorting, and a sorting "
        "ArrayMethod takes precedence, so a built-in type may leave these `NULL`. To sort an "
        "array, call `PyArray_Sort`.",
        arguments={"data": ELEMENTS, "n": COUNT, "array": ARRAY},
        result=SORT_RESULT,
        data=BEHAVED,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_sort`, or since NumPy 2.4 an ArrayMethod that reads "
        "`PyArrayMethod_SortParameters`.",
    ),
    Slot(
        "argsort",
        "PyArray_ArgSortFunc *[NPY_NSORTS]",
        doc="Functions that sort an array of indices by the elements that they refer to, indexed "
        "like `sort`. Do not reinitialize `indices`: `numpy.lexsort` passes the result for one "
        "key to the call for the next.",
        arguments={
            "data": ELEMENTS,
            "indices": "The indices to reorder, already initialized.",
            "n": COUNT,
            "array": ARRAY,
        },
        result=SORT_RESULT,
        data=BEHAVED,
        gil=GIL_BY_FLAG,
        successor="`NPY_DT_PyArray_ArrFuncs_argsort`, or since NumPy 2.4 an ArrayMethod that "
        "reads `PyArrayMethod_SortParameters`.",
    ),
    Member(
        "castdict",
        "PyObject *",
        doc="A dict from type numbers to capsules of `PyArray_VectorUnaryFunc`, for the targets "
        "that have no entry in `cast`, or `NULL`. `PyArray_RegisterCastFunc` creates and fills it.",
    ),
    Slot(
        "scalarkind",
        "PyArray_ScalarKindFunc *",
        doc="Returns the scalar kind of a value of a user-defined type, for `PyArray_ScalarKind`. "
        "It belongs to value-based promotion, which NumPy 2 replaced. It may be `NULL`.",
        arguments={"array": "An array that holds the value, or `NULL`."},
        result="A value of `NPY_SCALARKIND`, as an `int`.",
        data=ANY_DATA,
        gil=GIL_HELD,
        successor="None. Promotion depends on the DTypes, through `NPY_DT_common_dtype`.",
    ),
    Member(
        "cancastscalarkindto",
        "int **",
        doc="`NULL`, or one list for each of the `NPY_NSCALARKINDS` kinds of scalar. A list is "
        "`NULL`, or holds the type numbers that such a scalar may be coerced to and ends in "
        "`NPY_NOTYPE`. `PyArray_RegisterCanCast` allocates and fills them.",
    ),
    Member(
        "cancastto",
        "int *",
        doc="`NULL`, or the type numbers that this type casts to safely, ending in `NPY_NOTYPE`. "
        "Add one with `PyArray_RegisterCanCast` and `NPY_NOSCALAR`. It only declares a cast safe; "
        "the function is registered separately.",
    ),
    shortcut(
        "fastclip",
        "PyArray_FastClipFunc *",
        instead="Register a loop for the `clip` ufunc.",
        doc="Clips elements to a range, for `PyArray_Clip`. Registering a type that sets it gives "
        "a `DeprecationWarning`.",
        arguments={
            "data": ELEMENTS,
            "n": COUNT,
            "low": "The lower bound, or `NULL` for none.",
            "high": "The upper bound, or `NULL` for none.",
            "out": "The buffer for the results. It may be the input.",
        },
        result=NO_ERROR,
        data=BEHAVED,
        gil=GIL_HELD,
        successor="A loop of the `clip` ufunc.",
    ),
    shortcut(
        "fastputmask",
        "PyArray_FastPutmaskFunc *",
        instead="Delete the assignment: `PyArray_PutMask` does not use this function.",
        doc="Obsolete: stores values where a mask is true. NumPy ignores it, apart from a "
        "`DeprecationWarning` at registration.",
        arguments={
            "data": ELEMENTS,
            "mask": "One `npy_bool` for each element.",
            "n": COUNT,
            "values": "The values to store, repeated as needed.",
            "n_values": "The number of values.",
        },
        result=NO_ERROR,
        data=BEHAVED,
        gil=NEVER_CALLED,
        successor="None is needed.",
    ),
    shortcut(
        "fasttake",
        "PyArray_FastTakeFunc *",
        instead="Delete the assignment: `PyArray_TakeFrom` does not use this function.",
        doc="Obsolete: takes elements along an axis. NumPy ignores it, apart from a "
        "`DeprecationWarning` at registration.",
        arguments={
            "destination": "The buffer for the results.",
            "source": ELEMENTS,
            "indices": "The indices to take.",
            "axis_length": "The length of the indexed axis.",
            "n_outer": "The product of the lengths before that axis.",
            "n_indices": "The number of indices.",
            "n_inner": "The product of the lengths after that axis.",
            "mode": "How to handle an out-of-bounds index.",
        },
        result="0, or nonzero with an exception set.",
        data=BEHAVED,
        gil=NEVER_CALLED,
        successor="None is needed.",
    ),
    Member(
        "_unused1",
        "void *",
        since="2.0",
        doc="Reserved, at the former offset of `fastclip`. Leave it `NULL`.",
    ),
    Member(
        "_unused2",
        "void *",
        since="2.0",
        doc="Reserved, at the former offset of `fastputmask`. Leave it `NULL`.",
    ),
    Member(
        "_unused3",
        "void *",
        since="2.0",
        doc="Reserved, at the former offset of `fasttake`. Leave it `NULL`.",
    ),
    extremum(
        "argmin",
        doc="Finds the index of the first minimum, for `numpy.argmin`. It has the same contract "
        "as `argmax`.",
        successor="`NPY_DT_PyArray_ArrFuncs_argmin`.",
    ),
)

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArray_ArrFuncs",
        header="ndarraytypes.h",
        members=MEMBERS,
        doc="The table of functions that NumPy calls on the elements of one type. "
        "`PyDataType_GetArrFuncs` returns a descriptor's table; it belongs to the type, so do not "
        "free it. Check a slot for `NULL` before you call it.\n\n"
        "For a user-defined type, initialize a static table with `PyArray_InitArrFuncs`, and set "
        "at least `getitem`, `setitem` and `copyswap`. Without them `PyArray_RegisterDataType` "
        "raises `ValueError`. NumPy 2 copies the table at registration, so later changes to yours "
        "have no effect.",
        related=(
            "PyDataType_GetArrFuncs",
            "PyArray_InitArrFuncs",
            "PyArray_RegisterDataType",
            "PyArrayDTypeMeta_Spec",
        ),
    ),
)
