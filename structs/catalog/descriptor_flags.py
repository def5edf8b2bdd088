"""The bits of a descriptor's flag word."""

from functools import partial

from structs.model import Entry, Flag

flag = partial(Flag, header="ndarraytypes.h", word="PyArray_Descr.flags")

ENTRIES: tuple[Entry, ...] = (
    flag(
        "NPY_ITEM_REFCOUNT",
        0x1,
        doc="Elements own resources that must be released: Python references or, for "
        "`StringDType`, heap memory. Never copy them with `memcpy` or overwrite them with "
        "`memset`. `PyDataType_REFCHK` tests this bit; it does not imply that an element is a "
        "`PyObject *`.",
        related=("PyDataType_REFCHK", "NPY_NEEDS_PYAPI"),
    ),
    flag(
        "NPY_ITEM_HASOBJECT",
        0x1,
        doc="An alias of `NPY_ITEM_REFCOUNT`. In Python it is `dtype.hasobject`.",
    ),
    flag(
        "NPY_LIST_PICKLE",
        0x2,
        doc="An array is pickled as a list of Python objects, because its raw bytes would be "
        "invalid in another process.",
    ),
    flag(
        "NPY_ITEM_IS_POINTER",
        0x4,
        doc="Each element is a pointer to its value. `PyArray_FromString` rejects such a dtype.",
    ),
    flag(
        "NPY_NEEDS_INIT",
        0x8,
        doc="New memory is zeroed before use, even by `numpy.empty`, because arbitrary bytes are "
        "not a valid element.",
    ),
    flag(
        "NPY_NEEDS_PYAPI",
        0x10,
        doc="Operations on elements may call the Python C API, so the GIL must be held. "
        "`NPY_BEGIN_THREADS_DESCR` tests this bit. Structured types have it even if all their "
        "fields are numbers.",
        related=("NPY_BEGIN_THREADS_DESCR", "PyDataType_FLAGCHK"),
    ),
    flag(
        "NPY_USE_GETITEM",
        0x20,
        doc="Indexing returns what `PyArray_ArrFuncs.getitem` returns. Without this bit, NumPy "
        "allocates an instance of `PyArray_Descr.typeobj` and copies the element's bytes into it.",
    ),
    flag(
        "NPY_USE_SETITEM",
        0x40,
        doc="A scalar becomes a 0-d array through `PyArray_ArrFuncs.setitem`. Without this bit, "
        "NumPy copies the bytes out of the scalar object.",
    ),
    flag(
        "NPY_ALIGNED_STRUCT",
        0x80,
        doc="The structured type was made with `align=True`, so its fields are padded like a C "
        "struct's. In Python it is `dtype.isalignedstruct`.",
    ),
    flag(
        "NPY_NOT_TRIVIALLY_COPYABLE",
        0x100,
        since="2.5",
        doc="Elements of the structured type must be copied field by field, for example because "
        "explicit offsets leave gaps between the fields. A gap may hold another view's data. "
        "`PyDataType_ISTRIVIALLYCOPYABLE` tests for this bit and for references.",
        related=("PyDataType_ISTRIVIALLYCOPYABLE",),
    ),
    flag(
        "NPY_FROM_FIELDS",
        {"1.19": 0x1B, "2.5": 0x11B},
        doc="The flags that a structured type inherits from any of its fields.",
    ),
    flag(
        "NPY_OBJECT_DTYPE_FLAGS",
        0x3F,
        doc="The flags of the object type. `PyDataType_FLAGCHK` requires all bits of its mask, so "
        "with this mask it returns false for a structured type that has an object field.",
    ),
)
