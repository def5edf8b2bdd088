"""Functions that query the position, shape and settings of an NpyIter."""

from structs.catalog.functions._errors import (
    FAIL_ON_ERROR,
    NULL_ON_ERROR,
    NULL_OR_MESSAGE,
    SILENT_NULL,
    UNCHECKED,
)
from structs.catalog.functions._multiarray import function
from structs.catalog.functions._nditer import ERROR_MESSAGE, GIL_FOR_EXCEPTION, ITERATOR, SUCCEED
from structs.model import Argument, Entry

TRUE_OR_FALSE = "1 if so, and otherwise 0."

ENTRIES: tuple[Entry, ...] = (
    function(
        "NpyIter_GetIterIndex",
        "npy_intp",
        ("NpyIter *iter",),
        api_index=242,
        errors=UNCHECKED,
        doc="Returns the iteration index of the current element.\n\n"
        "It counts elements in the order of iteration, which need not be C order.",
        arguments={"iter": ITERATOR},
        result="The index, counted from the start of the whole iteration, not of the range.",
        needs_gil=False,
        python="numpy.nditer.iterindex",
        related=("NpyIter_GotoIterIndex", "NpyIter_GetIndexPtr"),
    ),
    function(
        "NpyIter_GetIterIndexRange",
        "void",
        ("NpyIter *iter", "npy_intp *istart", "npy_intp *iend"),
        api_index=241,
        errors=UNCHECKED,
        doc="Stores the range of iteration indices that the iterator visits.\n\n"
        "The range extends from 0 to `NpyIter_GetIterSize` unless `NpyIter_ResetToIterIndexRange` "
        "changed it.",
        arguments={
            "iter": ITERATOR,
            "istart": Argument("Receives the first iteration index."),
            "iend": Argument("Receives the iteration index after the last one."),
        },
        needs_gil=False,
        python="numpy.nditer.iterrange",
        related=("NpyIter_ResetToIterIndexRange", "NpyIter_GetIterSize"),
    ),
    function(
        "NpyIter_GetIndexPtr",
        "npy_intp *",
        ("NpyIter *iter",),
        api_index=253,
        errors=SILENT_NULL,
        doc="Returns a pointer to the flat index of the current element.\n\n"
        "The function fails unless the iterator has `NPY_ITER_C_INDEX` or `NPY_ITER_F_INDEX`. Do "
        "not combine these flags with `NPY_ITER_BUFFERED`: the index is then wrong, and no error "
        "is reported.",
        arguments={"iter": ITERATOR},
        result="A pointer into the iterator, whose value `iternext` updates.",
        needs_gil=False,
        python="numpy.nditer.index",
        related=("NpyIter_HasIndex", "NpyIter_GotoIndex", "NpyIter_GetIterIndex"),
    ),
    function(
        "NpyIter_GetGetMultiIndex",
        "NpyIter_GetMultiIndexFunc *",
        ("NpyIter *iter", "char **errmsg"),
        api_index=246,
        errors=NULL_OR_MESSAGE,
        doc="Returns a function that stores the multi-index of the current element.\n\n"
        "Call that function with the iterator and an array of `NpyIter_GetNDim` integers.",
        arguments={"iter": ITERATOR, "errmsg": ERROR_MESSAGE},
        result="A function that is specialized for the iterator's current flags.",
        raises={
            "ValueError": "The iterator tracks no multi-index, or "
            "`NpyIter_HasDelayedBufAlloc` is true."
        },
        needs_gil=GIL_FOR_EXCEPTION,
        python="numpy.nditer.multi_index",
        related=("NpyIter_GotoMultiIndex", "NpyIter_HasMultiIndex", "NpyIter_GetMultiIndexFunc"),
    ),
    function(
        "NpyIter_GetInitialDataPtrArray",
        "char **",
        ("NpyIter *iter",),
        api_index=267,
        errors=UNCHECKED,
        doc="Returns the list of the operands' addresses at iteration index 0.\n\n"
        "The pointers point into the arrays, never into buffers. If the iterator reversed an "
        "axis, they differ from `PyArray_DATA`.",
        arguments={"iter": ITERATOR},
        result="One pointer for each operand, in memory that the iterator owns.",
        needs_gil=False,
        related=("NpyIter_GetDataPtrArray", "NpyIter_ResetBasePointers"),
    ),
    function(
        "NpyIter_GetIterSize",
        "npy_intp",
        ("NpyIter *iter",),
        api_index=240,
        errors=UNCHECKED,
        doc="Returns the number of elements in the whole iteration, regardless of the "
        "current range.",
        arguments={"iter": ITERATOR},
        result="The number of elements. It is -1 if the iterator tracks a multi-index and "
        "the number overflows `npy_intp`; `NpyIter_RemoveAxis` can make such an iterator usable.",
        needs_gil=False,
        python="numpy.nditer.itersize",
        related=("NpyIter_GetIterIndexRange", "NpyIter_GetShape"),
    ),
    function(
        "NpyIter_GetNDim",
        "int",
        ("NpyIter *iter",),
        api_index=237,
        errors=UNCHECKED,
        doc="Returns the number of the iterator's axes.\n\n"
        "An iterator that tracks no multi-index coalesces axes, so it can have fewer than its "
        "operands.",
        arguments={"iter": ITERATOR},
        result="The number of axes.",
        needs_gil=False,
        python="numpy.nditer.ndim",
        related=("NpyIter_GetShape", "NpyIter_HasMultiIndex"),
    ),
    function(
        "NpyIter_GetNOp",
        "int",
        ("NpyIter *iter",),
        api_index=238,
        errors=UNCHECKED,
        doc="Returns the number of operands, including allocated outputs.",
        arguments={"iter": ITERATOR},
        result="The number of operands.",
        needs_gil=False,
        python="numpy.nditer.nop",
        related=("NpyIter_GetOperandArray",),
    ),
    function(
        "NpyIter_GetShape",
        "int",
        ("NpyIter *iter", "npy_intp *outshape"),
        api_index=245,
        errors=UNCHECKED,
        doc="Stores the lengths of the iterator's axes.\n\n"
        "If the iterator tracks a multi-index, this is the broadcast shape. Otherwise it is the "
        "lengths of the coalesced axes, **innermost first**.",
        arguments={"iter": ITERATOR, "outshape": Argument("Receives `NpyIter_GetNDim` lengths.")},
        result=SUCCEED,
        needs_gil=False,
        python="numpy.nditer.shape",
        related=("NpyIter_GetNDim", "NpyIter_GetIterSize"),
    ),
    function(
        "NpyIter_GetAxisStrideArray",
        "npy_intp *",
        ("NpyIter *iter", "int axis"),
        api_index=265,
        errors=NULL_ON_ERROR,
        doc="Returns the list of the operands' strides along one of the iterator's "
        "axes.\n\n"
        "Copy the values before you call `NpyIter_RemoveAxis`, which overwrites them. If the "
        "iterator reversed the axis, the strides are negated and do not match the data pointers "
        "after the removal; `NPY_ITER_DONT_NEGATE_STRIDES` prevents this.",
        arguments={
            "iter": ITERATOR,
            "axis": Argument(
                "The index of the axis, from 0 to `NpyIter_GetNDim` minus 1. "
                "Without a multi-index, it counts the coalesced axes, innermost first."
            ),
        },
        result="One stride in bytes for each operand, in memory that the iterator owns.",
        raises={"ValueError": "`axis` is out of bounds."},
        needs_gil="The caller must hold the GIL unless `axis` is known to be valid.",
        related=("NpyIter_RemoveAxis", "NpyIter_GetInnerStrideArray"),
    ),
    function(
        "NpyIter_CreateCompatibleStrides",
        "int",
        ("NpyIter *iter", "npy_intp itemsize", "npy_intp *outstrides"),
        api_index=268,
        errors=FAIL_ON_ERROR,
        doc="Computes the strides of a new array without gaps whose memory order is the "
        "order of iteration.\n\n"
        "Pass them to `PyArray_NewFromDescr` together with the shape from `NpyIter_GetShape`.",
        arguments={
            "iter": ITERATOR,
            "itemsize": Argument("The size in bytes of an element of the new array."),
            "outstrides": Argument("Receives `NpyIter_GetNDim` strides."),
        },
        result=SUCCEED,
        raises={
            "RuntimeError": "The iterator tracks no multi-index, or it reversed an axis, which "
            "`NPY_ITER_DONT_NEGATE_STRIDES` prevents."
        },
        related=("NpyIter_GetShape", "PyArray_NewFromDescr", "PyArray_NewLikeArray"),
    ),
    function(
        "NpyIter_GetIterView",
        "PyArrayObject *",
        ("NpyIter *iter", "npy_intp i"),
        api_index=258,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a view of an operand whose C order is the order of iteration.\n\n"
        "The view has the iterator's axes, after reordering and coalescing, and stays valid after "
        "`NpyIter_Deallocate`.",
        arguments={
            "iter": ITERATOR,
            "i": Argument(
                "The index of the operand, from 0 to `NpyIter_GetNOp` minus 1. The "
                "upper bound is not checked."
            ),
        },
        result="A base-class array, which is writeable only if the iterator writes the operand.",
        raises={"ValueError": "The iterator is buffered.", "IndexError": "`i` is negative."},
        python="numpy.nditer.itviews",
        related=("NpyIter_GetOperandArray",),
    ),
    function(
        "NpyIter_IterationNeedsAPI",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=262,
        errors=UNCHECKED,
        doc="Tests whether the iteration needs the Python API, because of an operand's "
        "dtype or a buffered cast.\n\n"
        "If it does not, you can release the GIL around the loop. Before NumPy 2.3, the dtypes "
        "are considered only if the iterator has `NPY_ITER_REFS_OK`.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        python="numpy.nditer.iterationneedsapi",
        related=("NpyIter_GetTransferFlags", "NPY_BEGIN_THREADS"),
    ),
    function(
        "NpyIter_GetTransferFlags",
        "NPY_ARRAYMETHOD_FLAGS",
        ("NpyIter *iter",),
        api_index=223,
        since="2.3",
        target="2.3",
        errors=UNCHECKED,
        doc="Returns the combined flags of the casts and copies that fill and flush the "
        "buffers.\n\n"
        "If they include `NPY_METH_REQUIRES_PYAPI`, `iternext` requires the GIL. Unlike "
        "`NpyIter_IterationNeedsAPI`, the result does not cover what your own loop does with the "
        "elements.",
        arguments={"iter": ITERATOR},
        result="The flags, or 0 if the iterator is not buffered.",
        needs_gil=False,
        related=("NpyIter_IterationNeedsAPI", "NPY_ARRAYMETHOD_FLAGS"),
    ),
    function(
        "NpyIter_HasExternalLoop",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=230,
        errors=UNCHECKED,
        doc="Tests whether each step of the iterator provides a whole inner loop "
        "instead of one element.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        related=("NpyIter_EnableExternalLoop", "NpyIter_GetInnerLoopSizePtr"),
    ),
    function(
        "NpyIter_HasMultiIndex",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=244,
        errors=UNCHECKED,
        doc="Tests whether the iterator tracks a multi-index.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        python="numpy.nditer.has_multi_index",
        related=("NpyIter_GetGetMultiIndex", "NpyIter_RemoveMultiIndex"),
    ),
    function(
        "NpyIter_HasIndex",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=249,
        errors=UNCHECKED,
        doc="Tests whether the iterator tracks a flat index, in either C or Fortran order.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        python="numpy.nditer.has_index",
        related=("NpyIter_GetIndexPtr", "NpyIter_GotoIndex"),
    ),
    function(
        "NpyIter_IsBuffered",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=250,
        errors=UNCHECKED,
        doc="Tests whether the iterator has `NPY_ITER_BUFFERED`, even if no operand "
        "needs a buffer.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        related=("NpyIter_RequiresBuffering", "NpyIter_GetBufferSize"),
    ),
    function(
        "NpyIter_RequiresBuffering",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=266,
        errors=UNCHECKED,
        doc="Tests whether the iterator is buffered and an operand cannot be accessed "
        "without its buffer, as when it is cast.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        related=("NpyIter_IsBuffered",),
    ),
    function(
        "NpyIter_HasDelayedBufAlloc",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=229,
        errors=UNCHECKED,
        doc="Tests whether the allocation of the buffers is still delayed by "
        "`NPY_ITER_DELAY_BUFALLOC`.\n\n"
        "If so, reset the iterator before you iterate.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        python="numpy.nditer.has_delayed_bufalloc",
        related=("NpyIter_Reset",),
    ),
    function(
        "NpyIter_IsGrowInner",
        "npy_bool",
        ("NpyIter *iter",),
        api_index=251,
        errors=UNCHECKED,
        doc="Tests whether the iterator has both `NPY_ITER_BUFFERED` and "
        "`NPY_ITER_GROWINNER`.\n\n"
        "An inner loop can then exceed the requested buffer size when no operand has to be copied.",
        arguments={"iter": ITERATOR},
        result=TRUE_OR_FALSE,
        needs_gil=False,
        related=("NpyIter_GetBufferSize", "NpyIter_IsBuffered"),
    ),
    function(
        "NpyIter_GetBufferSize",
        "npy_intp",
        ("NpyIter *iter",),
        api_index=252,
        errors=UNCHECKED,
        doc="Returns the size of the iterator's buffers in elements.\n\n"
        "Before NumPy 2.3, it is the smaller of the requested size and `NpyIter_GetIterSize`. "
        "Since NumPy 2.3, the iterator adapts it to the shape, and with `NPY_ITER_GROWINNER` it "
        "can exceed the requested size.",
        arguments={"iter": ITERATOR},
        result="The number of elements, or 0 if the iterator is not buffered.",
        needs_gil=False,
        related=("NpyIter_AdvancedNew", "NpyIter_IsBuffered"),
    ),
    function(
        "NpyIter_GetReadFlags",
        "void",
        ("NpyIter *iter", "char *outreadflags"),
        api_index=259,
        errors=UNCHECKED,
        doc="Stores which operands the iterator reads.",
        arguments={
            "iter": ITERATOR,
            "outreadflags": Argument(
                "Receives one byte for each operand: 1 for `NPY_ITER_READONLY` or "
                "`NPY_ITER_READWRITE`, and otherwise 0."
            ),
        },
        needs_gil=False,
        related=("NpyIter_GetWriteFlags", "NpyIter_GetNOp"),
    ),
    function(
        "NpyIter_GetWriteFlags",
        "void",
        ("NpyIter *iter", "char *outwriteflags"),
        api_index=260,
        errors=UNCHECKED,
        doc="Stores which operands the iterator writes.",
        arguments={
            "iter": ITERATOR,
            "outwriteflags": Argument(
                "Receives one byte for each operand: 1 for `NPY_ITER_WRITEONLY` or "
                "`NPY_ITER_READWRITE`, and otherwise 0."
            ),
        },
        needs_gil=False,
        related=("NpyIter_GetReadFlags", "NpyIter_GetNOp"),
    ),
    function(
        "NpyIter_DebugPrint",
        "void",
        ("NpyIter *iter",),
        api_index=261,
        errors=UNCHECKED,
        doc="Prints the iterator's flags, axes, pointers and buffers for debugging.\n\n"
        "The output goes to the C stream `stdout`, not to `sys.stdout`.",
        arguments={"iter": ITERATOR},
        needs_gil="The function acquires the GIL itself.",
        python="numpy.nditer.debug_print",
        related=("NpyIter_GetShape", "NpyIter_GetDescrArray"),
    ),
)
