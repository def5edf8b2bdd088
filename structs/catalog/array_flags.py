"""The bits of an array's flag word, and the requests that conversion functions take."""

from functools import partial

from structs.model import Entry, Flag

flag = partial(Flag, header="ndarraytypes.h", word="PyArrayObject.flags")

STATE = (
    flag(
        "NPY_ARRAY_C_CONTIGUOUS",
        0x1,
        doc="The data is contiguous in C (row-major) order, in which the last index varies "
        "fastest. The strides of axes of length 1 are ignored. A 0-d array, an empty array and a "
        "contiguous 1-d array are contiguous in both orders.",
        related=("PyArray_IS_C_CONTIGUOUS", "NPY_ARRAY_F_CONTIGUOUS"),
    ),
    flag(
        "NPY_ARRAY_F_CONTIGUOUS",
        0x2,
        doc="The data is contiguous in Fortran (column-major) order, in which the first index "
        "varies fastest. An array can have both this flag and `NPY_ARRAY_C_CONTIGUOUS`.",
        related=("PyArray_IS_F_CONTIGUOUS", "NPY_ARRAY_C_CONTIGUOUS"),
    ),
    flag(
        "NPY_ARRAY_OWNDATA",
        0x4,
        doc="The array frees its data when it is destroyed. Do not set it to transfer ownership "
        "of your own memory, because NumPy cannot know the matching deallocator. Give the array a "
        "capsule as its base with `PyArray_SetBaseObject`.",
        related=("PyArray_SetBaseObject", "PyDataMem_Handler"),
    ),
    flag(
        "NPY_ARRAY_ALIGNED",
        0x100,
        doc="The address of every element is a multiple of `PyArray_Descr.alignment`. Fields of "
        "packed structured arrays and arrays over byte buffers are often unaligned; read their "
        "elements with `memcpy`. The flag does not guarantee the stricter alignment of SIMD loads.",
        related=("PyArray_ISALIGNED",),
    ),
    flag(
        "NPY_ARRAY_WRITEABLE",
        0x400,
        doc="The data may be changed. Nothing enforces this in C: a write without it can corrupt "
        "an immutable object, or crash on a read-only mapping. Call `PyArray_FailUnlessWriteable` "
        "first.",
        related=("PyArray_ISWRITEABLE", "PyArray_FailUnlessWriteable"),
    ),
    flag(
        "NPY_ARRAY_WRITEBACKIFCOPY",
        0x2000,
        doc="The array is a temporary copy of its base, which stays read-only meanwhile. As a "
        "requirement, it makes any copy of the input such a writeback copy.\n\n"
        "Before you release the array, call `PyArray_ResolveWritebackIfCopy` to copy the contents "
        "back, or `PyArray_DiscardWritebackIfCopy` after an error. Otherwise, the destructor "
        "writes the data back and issues a `RuntimeWarning`.",
        related=(
            "PyArray_ResolveWritebackIfCopy",
            "PyArray_DiscardWritebackIfCopy",
            "NPY_ARRAY_INOUT_ARRAY2",
        ),
    ),
    flag(
        "NPY_ARRAY_UPDATEIFCOPY",
        0x1000,
        until="1.23",
        deprecated="1.14",
        instead="Use `NPY_ARRAY_WRITEBACKIFCOPY` and call `PyArray_ResolveWritebackIfCopy`.",
        doc="The array is a temporary copy that is written back to its base when it is destroyed. "
        "The time of the writeback therefore depends on reference counting.",
    ),
)

REQUESTS = (
    flag(
        "NPY_ARRAY_FORCECAST",
        0x10,
        doc="Allow a cast that loses information. Without it, an input array that cannot be cast "
        "safely, such as `float64` to `int32`, raises `TypeError`.",
    ),
    flag(
        "NPY_ARRAY_ENSURECOPY",
        0x20,
        doc="Copy the input even if it meets the other requirements. The copy keeps the input's "
        "memory order unless you request one; `PyArray_FROM_OTF` adds `NPY_ARRAY_DEFAULT` when "
        "this flag is set.",
    ),
    flag(
        "NPY_ARRAY_ENSURENOCOPY",
        0x4000,
        since="1.22",
        doc="Raise `ValueError` if the other requirements cannot be met without a copy.",
    ),
    flag(
        "NPY_ARRAY_ENSUREARRAY",
        0x40,
        doc="Return a plain `numpy.ndarray`, never a subclass. A masked array loses its mask.",
    ),
    flag(
        "NPY_ARRAY_ELEMENTSTRIDES",
        0x80,
        doc="Make every stride a multiple of the item size, for code that counts strides in "
        "elements. `PyArray_CheckFromAny` honors it; `PyArray_FromAny` and `PyArray_FROM_OTF` do "
        "not.",
    ),
    flag(
        "NPY_ARRAY_NOTSWAPPED",
        0x200,
        doc="Require native byte order. `PyArray_CheckFromAny` honors it; `PyArray_FromAny` takes "
        "the byte order from its descriptor argument.\n\n"
        "The bit has a meaning in `PyArrayInterface.flags`, but does not indicate an array's byte "
        "order. Test that with `PyArray_ISNOTSWAPPED`.",
    ),
)

COMBINATIONS = (
    flag("NPY_ARRAY_BEHAVED", 0x500, doc="Aligned and writeable."),
    flag(
        "NPY_ARRAY_BEHAVED_NS",
        0x700,
        doc="Aligned, writeable and in native byte order. Use it only as a requirement, since it "
        "includes `NPY_ARRAY_NOTSWAPPED`.",
    ),
    flag("NPY_ARRAY_CARRAY", 0x501, doc="C-contiguous, aligned and writeable."),
    flag("NPY_ARRAY_CARRAY_RO", 0x101, doc="C-contiguous and aligned; it may be read-only."),
    flag("NPY_ARRAY_FARRAY", 0x502, doc="Fortran-contiguous, aligned and writeable."),
    flag("NPY_ARRAY_FARRAY_RO", 0x102, doc="Fortran-contiguous and aligned; it may be read-only."),
    flag(
        "NPY_ARRAY_DEFAULT",
        0x501,
        doc="The same as `NPY_ARRAY_CARRAY`. As a requirement, it causes a copy of a read-only "
        "input.",
    ),
    flag(
        "NPY_ARRAY_IN_ARRAY",
        0x101,
        doc="The usual requirements for an argument that you only read: C-contiguous and aligned.",
        related=("PyArray_FROM_OTF", "NPY_ARRAY_INOUT_ARRAY2"),
    ),
    flag("NPY_ARRAY_IN_FARRAY", 0x102, doc="`NPY_ARRAY_IN_ARRAY` in Fortran order."),
    flag(
        "NPY_ARRAY_OUT_ARRAY",
        0x501,
        doc="The same as `NPY_ARRAY_CARRAY`. If the input had to be copied, your writes never "
        "reach it: return the result, or use `NPY_ARRAY_INOUT_ARRAY2`.",
    ),
    flag("NPY_ARRAY_OUT_FARRAY", 0x502, doc="`NPY_ARRAY_OUT_ARRAY` in Fortran order."),
    flag(
        "NPY_ARRAY_INOUT_ARRAY2",
        0x2501,
        doc="The requirements for an argument that you modify in place: `NPY_ARRAY_CARRAY` with "
        "`NPY_ARRAY_WRITEBACKIFCOPY`. Finish with `PyArray_ResolveWritebackIfCopy`.",
        related=(
            "PyArray_FROM_OTF",
            "PyArray_ResolveWritebackIfCopy",
            "PyArray_DiscardWritebackIfCopy",
        ),
    ),
    flag("NPY_ARRAY_INOUT_FARRAY2", 0x2502, doc="`NPY_ARRAY_INOUT_ARRAY2` in Fortran order."),
    flag(
        "NPY_ARRAY_INOUT_ARRAY",
        {"1.19": 0x1501, "1.23": 0x501},
        doc="The legacy requirements for an argument that you modify in place. Since NumPy 1.23, "
        "which removed `NPY_ARRAY_UPDATEIFCOPY`, it has no writeback flag: code still compiles, "
        "but its writes are lost whenever a copy is made. Use `NPY_ARRAY_INOUT_ARRAY2`.",
    ),
    flag(
        "NPY_ARRAY_INOUT_FARRAY",
        {"1.19": 0x1502, "1.23": 0x502},
        doc="`NPY_ARRAY_INOUT_ARRAY` in Fortran order, which also has no writeback flag since "
        "NumPy 1.23. Use `NPY_ARRAY_INOUT_FARRAY2`.",
    ),
    flag(
        "NPY_ARRAY_UPDATE_ALL",
        0x103,
        doc="The flags that are computed from the data pointer, shape and strides. Pass it to "
        "`PyArray_UpdateFlags` after changing any of those.",
    ),
)

ENTRIES: tuple[Entry, ...] = (*STATE, *REQUESTS, *COMBINATIONS)
