"""The C side of the array interface, ``__array_struct__``."""

from structs.model import Entry, Flag, Member, Struct

HEADER = "ndarraytypes.h"

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArrayInterface",
        header=HEADER,
        related=("PyArray_FromStructInterface", "PyArray_FromInterface"),
        doc="A description of strided memory that any object can export. The object's "
        "`__array_struct__` attribute is an unnamed capsule that points to this struct, from "
        "which `numpy.asarray` creates a view. The struct is plain C, so the exporter need not "
        "import NumPy.\n\n"
        "As a consumer, keep both the capsule and the exporter alive while you use the data. As "
        "an exporter, free the struct in the capsule's destructor, and keep a reference to the "
        "data's owner in the capsule's context.",
        members=(
            Member(
                "two",
                "int",
                doc="Always 2, as a check that the pointer leads to this struct. NumPy raises "
                "`ValueError` for any other value.",
            ),
            Member("nd", "int", doc="The number of axes."),
            Member(
                "typekind",
                "char",
                doc="The kind of the data type, as in `PyArray_Descr.kind`. It cannot express a "
                "datetime's unit. The protocol also defines `'t'` for a bit field, but NumPy has "
                "no such dtype and raises `TypeError` for it.",
            ),
            Member(
                "itemsize",
                "int",
                doc="The size of one element in bytes. For Unicode strings, NumPy exports a byte "
                "count but imports it as a character count: `U3` is imported as `U12`, which "
                "reads beyond the buffer.",
            ),
            Member(
                "flags",
                "int",
                doc="The contiguity flags, `NPY_ARRAY_ALIGNED`, `NPY_ARRAY_WRITEABLE`, "
                "`NPY_ARRAY_NOTSWAPPED` and `NPY_ARR_HAS_DESCR`. Without `NPY_ARRAY_NOTSWAPPED`, "
                "NumPy reads the data in non-native byte order.",
            ),
            Member(
                "shape",
                "npy_intp *",
                doc="The length of each of the `nd` axes. NumPy exports `NULL` for a 0-d array.",
            ),
            Member(
                "strides",
                "npy_intp *",
                doc="The stride of each axis in bytes, or `NULL` for contiguous data.",
            ),
            Member("data", "void *", doc="A pointer to the element whose indices are all zero."),
            Member(
                "descr",
                "PyObject *",
                doc="A list of the fields, in the form of `dtype.descr`, or `NULL`. It is not a "
                "`PyArray_Descr`, and is read only if `NPY_ARR_HAS_DESCR` is set.\n\n"
                "For a structured array NumPy sets this member, but exports `flags` as 0. Such an "
                "array is imported as read-only and without its fields.",
            ),
        ),
    ),
    Flag(
        "NPY_ARR_HAS_DESCR",
        0x800,
        header=HEADER,
        word="PyArrayInterface.flags",
        doc="Indicates that `PyArrayInterface.descr` is valid and overrides the kind and the item "
        "size.",
    ),
)
