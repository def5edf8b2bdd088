"""NpyIter, the general iterator, and its flags."""

from functools import partial

from structs.model import Callback, Constant, Entry, Flag, Struct, TypeObject

_HEADER = "ndarraytypes.h"
# The two kinds of flag use different bits, so one decoder serves both.
_flag = partial(Flag, header=_HEADER, word="NpyIter")

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "NpyIter",
        header=_HEADER,
        doc="An opaque iterator over one or more arrays. It broadcasts them, reorders and "
        "coalesces axes to match their memory layout, and can allocate outputs and cast through "
        "buffers.\n\n"
        "Create it with `NpyIter_New` or `NpyIter_MultiNew`. It is not a Python object: release "
        "it with `NpyIter_Deallocate`, never `Py_DECREF`, and check the result, because that call "
        "writes temporary copies back. An iterator is not thread-safe; give each thread its own "
        "copy from `NpyIter_Copy`.",
        related=("NpyIter_New", "NpyIter_MultiNew", "NpyIter_GetIterNext", "NpyIter_Deallocate"),
    ),
    TypeObject(
        "NpyIter_Type",
        "numpy.nditer",
        header="__multiarray_api.h",
        doc="The Python wrapper around an iterator. Its instances have a private layout and cannot "
        "be cast to `NpyIter`.",
    ),
    Callback(
        "NpyIter_IterNextFunc",
        "int",
        ("NpyIter *iter",),
        header=_HEADER,
        doc="Advances the iterator, and returns 0 when the iteration is finished. Get it once "
        "with `NpyIter_GetIterNext`. A new iterator is already at its first element, so call this "
        "at the end of a `do` loop.\n\n"
        "A failed buffered cast can also end the loop, so check `PyErr_Occurred` afterwards. It "
        "may run without the GIL unless `NpyIter_IterationNeedsAPI` is true.",
        related=("NpyIter_GetIterNext", "NpyIter_IterationNeedsAPI"),
    ),
    Callback(
        "NpyIter_GetMultiIndexFunc",
        "void",
        ("NpyIter *iter", "npy_intp *out_coordinates"),
        header=_HEADER,
        doc="Writes the current multi-index to an array of `NpyIter_GetNDim` entries. Get it with "
        "`NpyIter_GetGetMultiIndex`, from an iterator that has `NPY_ITER_MULTI_INDEX`.",
        related=("NpyIter_GetGetMultiIndex", "NPY_ITER_MULTI_INDEX"),
    ),
    _flag(
        "NPY_ITER_C_INDEX",
        0x1,
        doc="Track the flat index in C order, regardless of the iteration order. Read it through "
        "`NpyIter_GetIndexPtr`.",
    ),
    _flag(
        "NPY_ITER_F_INDEX",
        0x2,
        doc="Track the flat index in Fortran order. It cannot be combined with `NPY_ITER_C_INDEX`.",
    ),
    _flag(
        "NPY_ITER_MULTI_INDEX",
        0x4,
        doc="Track the multi-index of the current element. The iterator then cannot coalesce "
        "axes, which can make it slower.",
        related=("NpyIter_GetGetMultiIndex", "NpyIter_RemoveMultiIndex"),
    ),
    _flag(
        "NPY_ITER_EXTERNAL_LOOP",
        0x8,
        doc="Leave the innermost loop to the caller, which reduces the overhead per element. "
        "`NpyIter_GetInnerLoopSizePtr` and `NpyIter_GetInnerStrideArray` give the length and "
        "strides of that loop. Combining it with `NPY_ITER_C_INDEX`, `NPY_ITER_F_INDEX` or "
        "`NPY_ITER_MULTI_INDEX` raises `ValueError`.",
    ),
    _flag(
        "NPY_ITER_COMMON_DTYPE",
        0x10,
        doc="Cast all operands to their common dtype. Those that need a cast also need buffering "
        "or a copy.",
    ),
    _flag(
        "NPY_ITER_REFS_OK",
        0x20,
        doc="Accept dtypes that hold references, such as `object`, which otherwise raise "
        "`TypeError`. Your loop must maintain the reference counts.",
    ),
    _flag(
        "NPY_ITER_ZEROSIZE_OK",
        0x40,
        doc="Accept empty operands, which otherwise raise `ValueError`. Skip the loop when "
        "`NpyIter_GetIterSize` is 0: there is no first element.",
    ),
    _flag(
        "NPY_ITER_REDUCE_OK",
        0x80,
        doc="Allow a writable operand to be broadcast, so that several iterations update the same "
        "element. That operand must be `NPY_ITER_READWRITE`, and you must initialize it.",
        related=("NpyIter_IsFirstVisit", "NPY_ITER_DELAY_BUFALLOC"),
    ),
    _flag(
        "NPY_ITER_RANGED",
        0x100,
        doc="Allow `NpyIter_ResetToIterIndexRange`, for example to split the work among threads. "
        "With `NPY_ITER_EXTERNAL_LOOP` it also needs `NPY_ITER_BUFFERED`.",
    ),
    _flag(
        "NPY_ITER_BUFFERED",
        0x200,
        doc="Use buffers to satisfy the dtype, byte order, alignment and contiguity requirements "
        "without copying whole operands. A data pointer may then point into a buffer, and is "
        "valid only until the iterator advances.",
        related=("NPY_ITER_GROWINNER", "NPY_ITER_DELAY_BUFALLOC", "NpyIter_GetBufferSize"),
    ),
    _flag(
        "NPY_ITER_GROWINNER",
        0x400,
        doc="With `NPY_ITER_BUFFERED`, let the inner loop be longer than the buffer when no "
        "operand needs buffering.",
    ),
    _flag(
        "NPY_ITER_DELAY_BUFALLOC",
        0x800,
        doc="With `NPY_ITER_BUFFERED`, delay allocating and filling the buffers until "
        "`NpyIter_Reset`, which you must call before iterating. This lets you initialize an "
        "allocated reduction output first.",
    ),
    _flag(
        "NPY_ITER_DONT_NEGATE_STRIDES",
        0x1000,
        doc="Keep the direction of every axis. Otherwise `NPY_KEEPORDER` may traverse a reversed "
        "view in memory order, from its last element to its first.",
    ),
    _flag(
        "NPY_ITER_COPY_IF_OVERLAP",
        0x2000,
        doc="Use a temporary copy if a writable operand may share memory with an operand that is "
        "read. The overlap check is conservative and can cause unnecessary copies. "
        "`NpyIter_Deallocate` writes the results back.",
        related=("NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE",),
    ),
    _flag(
        "NPY_ITER_READWRITE",
        0x10000,
        doc="The loop reads and writes this operand. A read-only array raises `ValueError`.",
    ),
    _flag("NPY_ITER_READONLY", 0x20000, doc="The loop only reads this operand."),
    _flag(
        "NPY_ITER_WRITEONLY",
        0x40000,
        doc="The loop writes every element of this operand and reads none. A buffer or copy "
        "starts uninitialized, so a skipped element receives an arbitrary value.",
    ),
    _flag(
        "NPY_ITER_NBO",
        0x80000,
        doc="Provide the operand's data in native byte order. A byte-swapped operand then needs "
        "buffering or a copy.",
    ),
    _flag(
        "NPY_ITER_ALIGNED",
        0x100000,
        doc="Provide aligned data for the operand. An unaligned operand then needs buffering or a "
        "copy.",
    ),
    _flag(
        "NPY_ITER_CONTIG",
        0x200000,
        doc="Make the operand's inner stride equal its item size. If the array has another inner "
        "stride, this requires `NPY_ITER_BUFFERED`.",
    ),
    _flag(
        "NPY_ITER_COPY",
        0x400000,
        doc="Allow a temporary copy of a whole read-only operand, where a cast or alignment needs "
        "one.",
    ),
    _flag(
        "NPY_ITER_UPDATEIFCOPY",
        0x800000,
        doc="Allow a temporary copy of a writable operand. The original receives the results only "
        "at `NpyIter_Deallocate`.",
    ),
    _flag(
        "NPY_ITER_ALLOCATE",
        0x1000000,
        doc="If this writable operand is `NULL`, allocate it, uninitialized, with the broadcast "
        "shape. Get it from `NpyIter_GetOperandArray` and increment its reference count before "
        "you deallocate the iterator.",
        related=("NpyIter_GetOperandArray", "NPY_ITER_NO_SUBTYPE"),
    ),
    _flag(
        "NPY_ITER_NO_SUBTYPE",
        0x2000000,
        doc="Allocate a plain `ndarray`, even if the inputs are of a subclass.",
    ),
    _flag(
        "NPY_ITER_VIRTUAL",
        0x4000000,
        doc="Intended for an operand that exists only as a buffer. NumPy does not implement it "
        "fully; do not use it.",
    ),
    _flag(
        "NPY_ITER_NO_BROADCAST",
        0x8000000,
        doc="Raise `ValueError` unless this operand already has the whole broadcast shape.",
    ),
    _flag(
        "NPY_ITER_WRITEMASKED",
        0x10000000,
        doc="Copy this operand's buffer back only where the `NPY_ITER_ARRAYMASK` operand is true. "
        "Without a buffer nothing is masked, so the loop must also check the mask.",
    ),
    _flag(
        "NPY_ITER_ARRAYMASK",
        0x20000000,
        doc="This operand, of dtype `bool` or `uint8`, is the mask for those with "
        "`NPY_ITER_WRITEMASKED`. There can be only one.",
    ),
    _flag(
        "NPY_ITER_OVERLAP_ASSUME_ELEMENTWISE",
        0x40000000,
        doc="The loop accesses only the current element. If an input and an output both have this "
        "flag and are the same view, `NPY_ITER_COPY_IF_OVERLAP` makes no copy.",
    ),
    Constant(
        "NPY_ITER_GLOBAL_FLAGS",
        0x0000FFFF,
        header=_HEADER,
        doc="The mask of the flags that apply to the whole iterator.",
    ),
    Constant(
        "NPY_ITER_PER_OP_FLAGS",
        0xFFFF0000,
        header=_HEADER,
        doc="The mask of the flags that apply to one operand.",
    ),
)
