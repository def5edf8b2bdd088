"""The function types of the slots of ``PyArray_ArrFuncs``."""

from functools import partial

from structs.model import Callback, Entry

callback = partial(Callback, header="ndarraytypes.h")

ENTRIES: tuple[Entry, ...] = (
    callback(
        "PyArray_VectorUnaryFunc",
        "void",
        (
            "void *source",
            "void *destination",
            "npy_intp n",
            "void *source_array",
            "void *destination_array",
        ),
        doc="A conversion between two types, for `PyArray_ArrFuncs.cast` and "
        "`PyArray_RegisterCastFunc`.",
    ),
    callback(
        "PyArray_GetItemFunc",
        "PyObject *",
        ("void *item", "void *array"),
        doc="Reads an element: `PyArray_ArrFuncs.getitem`.",
    ),
    callback(
        "PyArray_SetItemFunc",
        "int",
        ("PyObject *value", "void *item", "void *array"),
        doc="Writes an element: `PyArray_ArrFuncs.setitem`.",
    ),
    callback(
        "PyArray_CopySwapNFunc",
        "void",
        (
            "void *destination",
            "npy_intp destination_stride",
            "void *source",
            "npy_intp source_stride",
            "npy_intp n",
            "int swap",
            "void *array",
        ),
        doc="Copies strided elements: `PyArray_ArrFuncs.copyswapn`.",
    ),
    callback(
        "PyArray_CopySwapFunc",
        "void",
        ("void *destination", "void *source", "int swap", "void *array"),
        doc="Copies one element: `PyArray_ArrFuncs.copyswap`.",
    ),
    callback(
        "PyArray_CompareFunc",
        "int",
        ("const void *a", "const void *b", "void *array"),
        doc="Compares two elements: `PyArray_ArrFuncs.compare`.",
    ),
    callback(
        "PyArray_ArgFunc",
        "int",
        ("void *data", "npy_intp n", "npy_intp *index", "void *array"),
        doc="Finds the index of the maximum or minimum: `PyArray_ArrFuncs.argmax` and "
        "`PyArray_ArrFuncs.argmin`.",
    ),
    callback(
        "PyArray_DotFunc",
        "void",
        (
            "void *a",
            "npy_intp a_stride",
            "void *b",
            "npy_intp b_stride",
            "void *out",
            "npy_intp n",
            "void *array",
        ),
        doc="Computes a dot product: `PyArray_ArrFuncs.dotfunc`.",
    ),
    callback(
        "PyArray_ScanFunc",
        "int",
        ("FILE *file", "void *item", "char *ignored", "PyArray_Descr *descr"),
        doc="Parses an element from a file: `PyArray_ArrFuncs.scanfunc`.",
    ),
    callback(
        "PyArray_FromStrFunc",
        "int",
        ("char *text", "void *item", "char **end", "PyArray_Descr *descr"),
        doc="Parses an element from a string: `PyArray_ArrFuncs.fromstr`.",
    ),
    callback(
        "PyArray_NonzeroFunc",
        "npy_bool",
        ("void *item", "void *array"),
        doc="Returns the truth value of an element: `PyArray_ArrFuncs.nonzero`.",
    ),
    callback(
        "PyArray_FillFunc",
        "int",
        ("void *data", "npy_intp n", "void *array"),
        doc="Fills a buffer with an arithmetic progression: `PyArray_ArrFuncs.fill`.",
    ),
    callback(
        "PyArray_FillWithScalarFunc",
        "int",
        ("void *data", "npy_intp n", "void *value", "void *array"),
        doc="Fills a buffer with one value: `PyArray_ArrFuncs.fillwithscalar`.",
    ),
    callback(
        "PyArray_SortFunc",
        "int",
        ("void *data", "npy_intp n", "void *array"),
        doc="Sorts elements: `PyArray_ArrFuncs.sort`.",
    ),
    callback(
        "PyArray_ArgSortFunc",
        "int",
        ("void *data", "npy_intp *indices", "npy_intp n", "void *array"),
        doc="Sorts indices: `PyArray_ArrFuncs.argsort`.",
    ),
    callback(
        "PyArray_ScalarKindFunc",
        "int",
        ("void *array",),
        doc="Returns the scalar kind of a value: `PyArray_ArrFuncs.scalarkind`.",
    ),
    callback(
        "PyArray_FastClipFunc",
        "void",
        ("void *data", "npy_intp n", "void *low", "void *high", "void *out"),
        until="2.0",
        instead="Register a loop for the `clip` ufunc.",
        doc="Clips elements to a range: `PyArray_ArrFuncs.fastclip`.",
    ),
    callback(
        "PyArray_FastPutmaskFunc",
        "void",
        ("void *data", "void *mask", "npy_intp n", "void *values", "npy_intp n_values"),
        until="2.0",
        instead="Delete the function, which NumPy does not call.",
        doc="Stores values under a mask: `PyArray_ArrFuncs.fastputmask`.",
    ),
    callback(
        "PyArray_FastTakeFunc",
        "int",
        (
            "void *destination",
            "void *source",
            "npy_intp *indices",
            "npy_intp axis_length",
            "npy_intp n_outer",
            "npy_intp n_indices",
            "npy_intp n_inner",
            "NPY_CLIPMODE mode",
        ),
        until="2.0",
        instead="Delete the function, which NumPy does not call.",
        doc="Takes elements by index: `PyArray_ArrFuncs.fasttake`.",
    ),
    callback(
        "PyArray_PartitionFunc",
        "int",
        (
            "void *data",
            "npy_intp n",
            "npy_intp kth",
            "npy_intp *pivots",
            "npy_intp *n_pivots",
            "void *array",
        ),
        until="2.0",
        instead="Call `PyArray_Partition`.",
        doc="Internal: the type of NumPy's own partition functions. The table has no slot for one.",
    ),
    callback(
        "PyArray_ArgPartitionFunc",
        "int",
        (
            "void *data",
            "npy_intp *indices",
            "npy_intp n",
            "npy_intp kth",
            "npy_intp *pivots",
            "npy_intp *n_pivots",
            "void *array",
        ),
        until="2.0",
        instead="Call `PyArray_ArgPartition`.",
        doc="Internal: like `PyArray_PartitionFunc`, for indices.",
    ),
)
