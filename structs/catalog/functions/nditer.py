"""Functions that create, advance and reposition an NpyIter."""

from structs.catalog.functions._arguments import CASTING
from structs.catalog.functions._errors import (
    FAIL_ON_ERROR,
    FAIL_OR_MESSAGE,
    NULL_ON_ERROR,
    NULL_OR_MESSAGE,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function
from structs.catalog.functions._nditer import ERROR_MESSAGE, GIL_FOR_EXCEPTION, ITERATOR, SUCCEED
from structs.model import Argument, Entry

OPERAND_COUNT = Argument("The number of operands. Before NumPy 2.3, the limit is `NPY_MAXARGS`.")
OPERANDS = Argument(
    "The `nop` arrays. An item may be `NULL` if its flags include `NPY_ITER_ALLOCATE`; the "
    "iterator then allocates an uninitialized array."
)
GLOBAL_FLAGS = Argument(
    "The flags for the whole iterator, such as `NPY_ITER_EXTERNAL_LOOP`, or 0. Empty operands "
    "require `NPY_ITER_ZEROSIZE_OK`."
)
ORDER = Argument(
    "The iteration order: `NPY_CORDER`, `NPY_FORTRANORDER`, `NPY_ANYORDER`, or `NPY_KEEPORDER` "
    "to follow the memory layout, which can reverse axes that have negative strides."
)
OPERAND_FLAGS = Argument(
    "The flags of each operand, which must include exactly one of `NPY_ITER_READONLY`, "
    "`NPY_ITER_WRITEONLY` and `NPY_ITER_READWRITE`."
)
OPERAND_DTYPES = Argument(
    "The dtype in which the loop accesses each operand. If the list or an item is `NULL`, an "
    "existing operand keeps its dtype and an allocated one gets the common dtype of the inputs.",
    nullable=True,
)
NEW_ITERATOR = "An iterator at its first element. Free it with `NpyIter_Deallocate`."
CONSTRUCTOR_EXCEPTIONS = {
    "ValueError": "The flags, axes or shapes are inconsistent, an operand to write is read-only, "
    "or an operand is empty without `NPY_ITER_ZEROSIZE_OK`.",
    "TypeError": "`casting` forbids a cast, a conversion needs buffering or a copy that the flags "
    "do not allow, or a dtype holds references without `NPY_ITER_REFS_OK`.",
}
GIL_FOR_RESET = (
    "The caller must hold the GIL if `errmsg` is `NULL` or `NpyIter_IterationNeedsAPI` is true."
)

ENTRIES: tuple[Entry, ...] = (
    function(
        "NpyIter_New",
        "NpyIter *",
        (
            "PyArrayObject *op",
            "npy_uint32 flags",
            "NPY_ORDER order",
            "NPY_CASTING casting",
            "PyArray_Descr *dtype",
        ),
        api_index=224,
        errors=NULL_ON_ERROR,
        doc="Creates an iterator over one array.\n\n"
        "The iterator takes its own references to `op` and `dtype`.",
        arguments={
            "op": Argument("The array to iterate over."),
            "flags": Argument(
                "The iterator's flags and the operand's flags, combined with `|`. "
                "They must include exactly one of `NPY_ITER_READONLY`, `NPY_ITER_WRITEONLY` and "
                "`NPY_ITER_READWRITE`."
            ),
            "order": ORDER,
            "casting": CASTING,
            "dtype": Argument(
                "The dtype in which the loop accesses the elements, or `NULL` for "
                "the dtype of `op`. A conversion requires `NPY_ITER_BUFFERED`, `NPY_ITER_COPY` or "
                "`NPY_ITER_UPDATEIFCOPY`, unless `op` is 0-d and has `NPY_ITER_READONLY`.",
                nullable=True,
            ),
        },
        result=NEW_ITERATOR,
        raises=CONSTRUCTOR_EXCEPTIONS,
        python="numpy.nditer",
        related=("NpyIter_MultiNew", "NpyIter_GetIterNext", "NpyIter_Deallocate"),
    ),
    function(
        "NpyIter_MultiNew",
        "NpyIter *",
        (
            "int nop",
            "PyArrayObject **op",
            "npy_uint32 flags",
            "NPY_ORDER order",
            "NPY_CASTING casting",
            "npy_uint32 *op_flags",
            "PyArray_Descr **op_dtypes",
        ),
        api_index=225,
        errors=NULL_ON_ERROR,
        doc="Creates an iterator over several arrays, which it broadcasts together.\n\n"
        "The iterator takes its own references to the arrays and the descriptors. Converting an "
        "operand to another dtype requires `NPY_ITER_BUFFERED`, `NPY_ITER_COPY` or "
        "`NPY_ITER_UPDATEIFCOPY`, unless the operand is 0-d and has `NPY_ITER_READONLY`.",
        arguments={
            "nop": OPERAND_COUNT,
            "op": OPERANDS,
            "flags": GLOBAL_FLAGS,
            "order": ORDER,
            "casting": CASTING,
            "op_flags": OPERAND_FLAGS,
            "op_dtypes": OPERAND_DTYPES,
        },
        result=NEW_ITERATOR,
        raises=CONSTRUCTOR_EXCEPTIONS,
        python="numpy.nditer",
        related=(
            "NpyIter_New",
            "NpyIter_AdvancedNew",
            "NpyIter_GetOperandArray",
            "NpyIter_Deallocate",
        ),
    ),
    function(
        "NpyIter_AdvancedNew",
        "NpyIter *",
        (
            "int nop",
            "PyArrayObject **op",
            "npy_uint32 flags",
            "NPY_ORDER order",
            "NPY_CASTING casting",
            "npy_uint32 *op_flags",
            "PyArray_Descr **op_dtypes",
            "int oa_ndim",
            "int **op_axes",
            "npy_intp *itershape",
            "npy_intp buffersize",
        ),
        api_index=226,
        errors=NULL_ON_ERROR,
        doc="Creates an iterator over several arrays, with an explicit mapping from the "
        "iterator's axes to the axes of each operand.\n\n"
        "For example, the matrix product `out[i, j] += a[i, k] * b[k, j]` iterates over the three "
        "axes `(i, j, k)`, so `oa_ndim` is 3. Each list in `op_axes` says which axis of its "
        "operand `i`, `j` and `k` index: `{0, -1, 1}` for `a`, `{-1, 1, 0}` for `b` and `{0, 1, "
        "-1}` for `out`.\n\n"
        "Because `out` has -1 for `k`, the iterator visits each of its elements once for every "
        "`k`. This is a reduction: it requires `NPY_ITER_REDUCE_OK` in `flags` and "
        "`NPY_ITER_READWRITE` for `out`, which you must initialize yourself.\n\n"
        "With -1, `NULL`, `NULL` and 0 as its last four arguments, the function is "
        "`NpyIter_MultiNew`.",
        arguments={
            "nop": OPERAND_COUNT,
            "op": OPERANDS,
            "flags": GLOBAL_FLAGS,
            "order": ORDER,
            "casting": CASTING,
            "op_flags": OPERAND_FLAGS,
            "op_dtypes": OPERAND_DTYPES,
            "oa_ndim": Argument(
                "The number of the iterator's axes, from 0 to `NPY_MAXDIMS`. Pass "
                "-1 if `op_axes` is `NULL`."
            ),
            "op_axes": Argument(
                "One list of `oa_ndim` integers for each operand. `op_axes[i][n]` "
                "is the axis of operand `i` that the iterator's axis `n` indexes, or -1 to repeat "
                "the operand along that axis. An operand's axis that is not listed stays at index "
                "0. If `op_axes` or one list is `NULL`, the usual broadcasting applies.",
                nullable=True,
            ),
            "itershape": Argument(
                "The lengths of the `oa_ndim` axes, or `NULL`. The operands "
                "determine a length that is negative. It requires `op_axes`, and can give an "
                "allocated output an axis that no input has.",
                nullable=True,
            ),
            "buffersize": Argument(
                "The buffer size in elements for `NPY_ITER_BUFFERED`, or 0 for the default, 8192."
            ),
        },
        result=NEW_ITERATOR,
        raises=CONSTRUCTOR_EXCEPTIONS,
        python="numpy.nditer",
        related=("NpyIter_MultiNew", "NpyIter_IsFirstVisit", "NpyIter_Deallocate"),
    ),
    function(
        "NpyIter_Copy",
        "NpyIter *",
        ("NpyIter *iter",),
        api_index=227,
        errors=NULL_ON_ERROR,
        doc="Creates an independent iterator at the same position over the same "
        "arrays.\n\n"
        "The copy has its own buffers. To iterate in parallel, create the iterator with "
        "`NPY_ITER_RANGED`, and give each thread its own copy and range. Deallocate none of them "
        "until all have finished, because the first `NpyIter_Deallocate` writes temporary arrays "
        "back to the operands.",
        arguments={"iter": ITERATOR},
        result="The copy. Free it with `NpyIter_Deallocate`.",
        python="numpy.nditer.copy",
        related=("NpyIter_ResetToIterIndexRange", "NpyIter_Deallocate"),
    ),
    function(
        "NpyIter_Deallocate",
        "int",
        ("NpyIter *iter",),
        api_index=228,
        errors=FAIL_ON_ERROR,
        doc="Writes temporary copies back to their operands and frees the iterator.\n\n"
        "The iterator is freed even on failure. Since NumPy 1.20, the function also flushes the "
        "buffers; if an exception is already set, it discards the buffers and the temporary "
        "copies instead, and returns `NPY_FAIL`.",
        arguments={"iter": Argument("The iterator to free.", nullable=True)},
        result=SUCCEED,
        python="numpy.nditer.close",
        related=("NpyIter_New", "NpyIter_GetOperandArray"),
    ),
    function(
        "NpyIter_GetIterNext",
        "NpyIter_IterNextFunc *",
        ("NpyIter *iter", "char **errmsg"),
        api_index=239,
        errors=NULL_OR_MESSAGE,
        doc="Returns the `iternext` function, which advances the iterator to the next "
        "element or inner loop.\n\n"
        "A new iterator is already at its first element, so call `iternext` at the end of a "
        "`do`-`while` loop, and skip the loop if `NpyIter_GetIterSize` is 0.\n\n"
        "`iternext` returns 0 at the end of the iteration and, since NumPy 1.20, also when a "
        "buffered cast fails. Call `PyErr_Occurred` after a buffered loop.",
        arguments={"iter": ITERATOR, "errmsg": ERROR_MESSAGE},
        result="A function that is specialized for the iterator's current flags and number "
        "of axes.",
        raises={"ValueError": "The number of elements overflows `npy_intp`."},
        needs_gil=GIL_FOR_EXCEPTION,
        related=("NpyIter_GetDataPtrArray", "NpyIter_IterationNeedsAPI", "NpyIter_IterNextFunc"),
    ),
    function(
        "NpyIter_GetDataPtrArray",
        "char **",
        ("NpyIter *iter",),
        api_index=255,
        errors=UNCHECKED,
        doc="Returns the list of pointers to the current element of each operand.\n\n"
        "`iternext` updates the list in place, so get it once, before the loop. The pointers "
        "point into the arrays or into buffers. Do not modify them: copy a pointer before you "
        "advance it in an inner loop.",
        arguments={"iter": ITERATOR},
        result="One pointer for each operand, in memory that the iterator owns.",
        needs_gil=False,
        related=(
            "NpyIter_GetIterNext",
            "NpyIter_GetInnerStrideArray",
            "NpyIter_GetInitialDataPtrArray",
        ),
    ),
    function(
        "NpyIter_GetInnerStrideArray",
        "npy_intp *",
        ("NpyIter *iter",),
        api_index=232,
        errors=UNCHECKED,
        doc="Returns the list of the operands' strides in the inner loop.\n\n"
        "Use it with `NPY_ITER_EXTERNAL_LOOP`. Get the list once. Before NumPy 2.3, buffering can "
        "change its values, so read them again after each call of `iternext`.",
        arguments={"iter": ITERATOR},
        result="One stride in bytes for each operand, in memory that the iterator owns.",
        needs_gil=False,
        related=("NpyIter_GetInnerLoopSizePtr", "NpyIter_GetInnerFixedStrideArray"),
    ),
    function(
        "NpyIter_GetInnerLoopSizePtr",
        "npy_intp *",
        ("NpyIter *iter",),
        api_index=233,
        errors=UNCHECKED,
        doc="Returns a pointer to the number of elements in the current inner loop.\n\n"
        "Use it with `NPY_ITER_EXTERNAL_LOOP`. Get the pointer once. Buffering can change the "
        "value, so read it again after each call of `iternext`.",
        arguments={"iter": ITERATOR},
        result="A pointer into the iterator.",
        needs_gil=False,
        related=("NpyIter_GetInnerStrideArray", "NpyIter_GetDataPtrArray"),
    ),
    function(
        "NpyIter_GetInnerFixedStrideArray",
        "void",
        ("NpyIter *iter", "npy_intp *out_strides"),
        api_index=263,
        errors=UNCHECKED,
        doc="Copies the inner strides that stay constant during the iteration, so that "
        "you can select a specialized loop in advance.\n\n"
        "Before NumPy 2.3, a stride that buffering may change is reported as `NPY_MAX_INTP`. With "
        "`NPY_ITER_DELAY_BUFALLOC`, call `NpyIter_Reset` first.",
        arguments={
            "iter": ITERATOR,
            "out_strides": Argument("Receives one stride in bytes for each operand."),
        },
        needs_gil=False,
        related=("NpyIter_GetInnerStrideArray",),
    ),
    function(
        "NpyIter_GetOperandArray",
        "PyArrayObject **",
        ("NpyIter *iter",),
        api_index=257,
        errors=UNCHECKED,
        doc="Returns the list of the arrays that the iterator accesses, including "
        "allocated outputs.\n\n"
        "Where the iterator made a temporary copy, the list holds the copy. To keep an allocated "
        "output, call `Py_INCREF` on it before `NpyIter_Deallocate`.",
        arguments={"iter": ITERATOR},
        result="One **borrowed reference** for each operand, in memory that the iterator owns.",
        needs_gil=False,
        python="numpy.nditer.operands",
        related=("NpyIter_GetDescrArray", "NpyIter_MultiNew"),
    ),
    function(
        "NpyIter_GetDescrArray",
        "PyArray_Descr **",
        ("NpyIter *iter",),
        api_index=256,
        errors=UNCHECKED,
        doc="Returns the list of the dtypes in which the loop accesses the operands.\n\n"
        "With buffering, they can differ from the dtypes of the arrays in "
        "`NpyIter_GetOperandArray`.",
        arguments={"iter": ITERATOR},
        result="One **borrowed reference** for each operand, in memory that the iterator owns.",
        needs_gil=False,
        python="numpy.nditer.dtypes",
        related=("NpyIter_GetOperandArray",),
    ),
    function(
        "NpyIter_IsFirstVisit",
        "npy_bool",
        ("NpyIter *iter", "int iop"),
        api_index=281,
        errors=UNCHECKED,
        doc="Tests whether a reduction is visiting the current element of an operand "
        "for the first time.\n\n"
        "Use it to initialize the result of a reduction that has no identity, such as a maximum. "
        "With `NPY_ITER_EXTERNAL_LOOP` and an inner stride of 0 for the operand, a true result "
        "applies only to the first pass of the inner loop.",
        arguments={
            "iter": ITERATOR,
            "iop": Argument(
                "The index of the reduction operand, from 0 to `NpyIter_GetNOp` minus 1."
            ),
        },
        result="True on the first visit, and otherwise false.",
        needs_gil=False,
        related=("NpyIter_AdvancedNew",),
    ),
    function(
        "NpyIter_Reset",
        "int",
        ("NpyIter *iter", "char **errmsg"),
        api_index=234,
        errors=FAIL_OR_MESSAGE,
        doc="Moves the iterator back to the start of its range.\n\n"
        "A buffered iterator flushes and refills its buffers, unless it is already at the start "
        "with filled buffers. With `NPY_ITER_DELAY_BUFALLOC`, the first reset allocates and fills "
        "the buffers, so initialize the operands before it.\n\n"
        "Since NumPy 1.20, a buffered cast that fails makes the reset fail, and sets an exception "
        "even if `errmsg` is not `NULL`.",
        arguments={"iter": ITERATOR, "errmsg": ERROR_MESSAGE},
        result=SUCCEED,
        needs_gil=GIL_FOR_RESET,
        python="numpy.nditer.reset",
        related=("NpyIter_ResetToIterIndexRange", "NpyIter_HasDelayedBufAlloc"),
    ),
    function(
        "NpyIter_ResetToIterIndexRange",
        "int",
        ("NpyIter *iter", "npy_intp istart", "npy_intp iend", "char **errmsg"),
        api_index=236,
        errors=FAIL_OR_MESSAGE,
        doc="Restricts the iterator to a range of iteration indices and moves it to the "
        "start of that range.\n\n"
        "The iterator must have `NPY_ITER_RANGED`. If the range is empty, skip the loop.",
        arguments={
            "iter": ITERATOR,
            "istart": Argument("The first iteration index, from 0 to `iend`."),
            "iend": Argument(
                "The iteration index after the last one, at most `NpyIter_GetIterSize`."
            ),
            "errmsg": ERROR_MESSAGE,
        },
        result=SUCCEED,
        raises={"ValueError": "The iterator lacks `NPY_ITER_RANGED`, or the range is invalid."},
        needs_gil=GIL_FOR_RESET,
        python="numpy.nditer.iterrange",
        related=("NpyIter_Copy", "NpyIter_GetIterIndexRange", "NpyIter_Reset"),
    ),
    function(
        "NpyIter_ResetBasePointers",
        "int",
        ("NpyIter *iter", "char **baseptrs", "char **errmsg"),
        api_index=235,
        errors=FAIL_OR_MESSAGE,
        doc="Resets the iterator so that it applies its shape and strides to other "
        "start addresses.\n\n"
        "To nest two iterators over different axes of the same arrays, pass the outer iterator's "
        "`NpyIter_GetDataPtrArray` to the inner one at each step. The outer iterator must not be "
        "buffered.",
        arguments={
            "iter": ITERATOR,
            "baseptrs": Argument(
                "For each operand, the address of the element whose indices are all "
                "0. The addresses are not checked."
            ),
            "errmsg": ERROR_MESSAGE,
        },
        result=SUCCEED,
        needs_gil=GIL_FOR_RESET,
        related=("NpyIter_Reset", "NpyIter_AdvancedNew", "NpyIter_GetInitialDataPtrArray"),
    ),
    function(
        "NpyIter_GotoIterIndex",
        "int",
        ("NpyIter *iter", "npy_intp iterindex"),
        api_index=243,
        errors=FAIL_ON_ERROR,
        doc="Moves the iterator to an iteration index, which counts elements in the "
        "order of iteration.\n\n"
        "Unlike `NpyIter_GotoIndex` and `NpyIter_GotoMultiIndex`, it accepts a buffered iterator.",
        arguments={
            "iter": ITERATOR,
            "iterindex": Argument("An iteration index within `NpyIter_GetIterIndexRange`."),
        },
        result=SUCCEED,
        raises={
            "ValueError": "The iterator has an external loop.",
            "IndexError": "The position is outside the iteration range.",
        },
        python="numpy.nditer.iterindex",
        related=("NpyIter_GetIterIndex", "NpyIter_GotoIndex", "NpyIter_GotoMultiIndex"),
    ),
    function(
        "NpyIter_GotoMultiIndex",
        "int",
        ("NpyIter *iter", "const npy_intp *multi_index"),
        api_index=247,
        errors=FAIL_ON_ERROR,
        doc="Moves the iterator to the element at a multi-index.",
        arguments={
            "iter": ITERATOR,
            "multi_index": Argument(
                "One index for each of the `NpyIter_GetNDim` axes. Negative indices "
                "are out of bounds."
            ),
        },
        result=SUCCEED,
        raises={
            "ValueError": "The iterator lacks `NPY_ITER_MULTI_INDEX`, or is buffered.",
            "IndexError": "An index is out of bounds, or the position is outside the "
            "iteration range.",
        },
        python="numpy.nditer.multi_index",
        related=("NpyIter_GetGetMultiIndex", "NpyIter_GotoIndex", "NpyIter_GotoIterIndex"),
    ),
    function(
        "NpyIter_GotoIndex",
        "int",
        ("NpyIter *iter", "npy_intp flat_index"),
        api_index=254,
        errors=FAIL_ON_ERROR,
        doc="Moves the iterator to the element at a flat index.",
        arguments={
            "iter": ITERATOR,
            "flat_index": Argument(
                "The index in C order with `NPY_ITER_C_INDEX`, or in Fortran order "
                "with `NPY_ITER_F_INDEX`. Negative indices are out of bounds."
            ),
        },
        result=SUCCEED,
        raises={
            "ValueError": "The iterator tracks no flat index, or is buffered.",
            "IndexError": "An index is out of bounds, or the position is outside the "
            "iteration range.",
        },
        python="numpy.nditer.index",
        related=("NpyIter_GetIndexPtr", "NpyIter_GotoMultiIndex", "NpyIter_GotoIterIndex"),
    ),
    function(
        "NpyIter_RemoveAxis",
        "int",
        ("NpyIter *iter", "int axis"),
        api_index=264,
        errors=FAIL_ON_ERROR,
        doc="Removes an axis from the iteration, so that your own loop can traverse it, "
        "and resets the iterator.\n\n"
        "The data pointers then point to index 0 of that axis, even if the iterator had reversed "
        "it. Afterwards, get the `iternext` function and all pointers from the iterator again.",
        arguments={
            "iter": ITERATOR,
            "axis": Argument("The index of the axis, from 0 to `NpyIter_GetNDim` minus 1."),
        },
        result=SUCCEED,
        raises={
            "RuntimeError": "The iterator tracks no multi-index, tracks a flat index, or is "
            "buffered.",
            "ValueError": "`axis` is out of bounds.",
        },
        python="numpy.nditer.remove_axis",
        related=("NpyIter_GetAxisStrideArray", "NpyIter_RemoveMultiIndex"),
    ),
    function(
        "NpyIter_RemoveMultiIndex",
        "int",
        ("NpyIter *iter",),
        api_index=248,
        errors=FAIL_ON_ERROR,
        doc="Stops tracking the multi-index, coalesces axes where the strides allow it, "
        "and resets the iterator.\n\n"
        "Afterwards, get the `iternext` function and all pointers from the iterator again.",
        arguments={"iter": ITERATOR},
        result=SUCCEED,
        raises={"ValueError": "The number of elements overflows `npy_intp`."},
        python="numpy.nditer.remove_multi_index",
        related=("NpyIter_RemoveAxis", "NpyIter_EnableExternalLoop", "NpyIter_HasMultiIndex"),
    ),
    function(
        "NpyIter_EnableExternalLoop",
        "int",
        ("NpyIter *iter",),
        api_index=231,
        errors=FAIL_ON_ERROR,
        doc="Turns on `NPY_ITER_EXTERNAL_LOOP` for an existing iterator, and resets "
        "it.\n\n"
        "An iterator with `NPY_ITER_RANGED` must be buffered; unlike the constructors, this "
        "function does not check that. Afterwards, get the `iternext` function and all pointers "
        "from the iterator again.",
        arguments={"iter": ITERATOR},
        result=SUCCEED,
        raises={"ValueError": "The iterator tracks a flat index or a multi-index."},
        python="numpy.nditer.enable_external_loop",
        related=("NpyIter_RemoveMultiIndex", "NpyIter_HasExternalLoop"),
    ),
)
