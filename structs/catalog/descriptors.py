"""Descriptors, the C side of ``numpy.dtype``, in their 1.x and 2.x layouts."""

from structs.model import Absent, Entry, Member, Struct, Typedef, TypeObject
from structs.releases import Release

HEADER = "ndarraytypes.h"

#: For a member that moved in 2.0: a build that may run on 1.x cannot know its offset.
MOVED_MEMBER_TARGET = {"1.19": None, "2.0": "2.0"}

DESCR = Struct(
    "PyArray_Descr",
    header=HEADER,
    type_object="PyArrayDescr_Type",
    related=("PyArray_DescrFromType", "PyArray_DescrNew", "PyArray_DESCR", "PyArray_DTypeMeta"),
    doc="The C struct of a `numpy.dtype`, which describes how to interpret the bytes of one "
    "element. Get one from `PyArray_DescrFromType` or `PyArray_DESCR`. Descriptors are reference "
    "counted, and many functions steal the one that you pass.\n\n"
    "Descriptors are shared, the built-in ones by the whole process. Do not modify an existing "
    "one: copy it with `PyArray_DescrNew`, and modify the copy before it is used.\n\n"
    "NumPy 2.0 rearranged the members after `type_num`. With the default target, a build against "
    "2.x must also run on 1.x, so those members are hidden. The accessors select the layout at "
    "run time. To compile them against 1.x headers too, copy `npy_2_compat.h` from NumPy 2.0 to "
    "2.4 into your project.",
    members=(
        Member(
            "ob_base",
            "PyObject",
            doc="The object header. Since NumPy 1.20, its type is the DType class, such as that "
            "of `float64`, so test with `PyArray_DescrCheck` and not for an exact type.",
        ),
        Member(
            "typeobj",
            "PyTypeObject *",
            doc="The scalar type of the elements, `dtype.type` in Python. The descriptor holds a "
            "reference to it. Two type numbers should not share one scalar type.",
        ),
        Member(
            "kind",
            "char",
            doc="The kind of the type: `'b'` boolean, `'i'` signed, `'u'` unsigned, `'f'` "
            "floating, `'c'` complex, `'m'` timedelta, `'M'` datetime, `'O'` object, `'S'` bytes, "
            "`'U'` fixed-width Unicode, `'V'` void or structured, and, since NumPy 2.0, `'T'` for "
            "`StringDType`. Kind and item size together identify a 64-bit integer, whether its "
            "type number is `NPY_LONG` or `NPY_LONGLONG`.",
        ),
        Member(
            "type",
            "char",
            doc="The type's character from `NPY_TYPECHAR`, `dtype.char` in Python. The letters "
            "are not those of `kind`: here `'b'` is a signed byte.",
        ),
        Member(
            "byteorder",
            "char",
            doc="`=` for native, `<` for little-endian, `>` for big-endian, or `|` where order "
            "does not apply: one-byte types, bytes, objects and void. Native order may also be "
            "stored as `<` or `>`, so test with `PyDataType_ISNOTSWAPPED`. The fields of a "
            "structured type have their own orders.",
        ),
        Member("flags", "char", until="2.0", accessor="PyDataType_FLAGS", doc=""),
        Member(
            "_former_flags",
            "char",
            since="2.0",
            doc="Unused. It fills the byte where 1.x keeps `flags`, so that the layouts agree up "
            "to `type_num`.",
        ),
        Member(
            "type_num",
            "int",
            doc="A value of `NPY_TYPES`, or the number that `PyArray_RegisterDataType` returned. "
            "It is -1 for an extension's type made with the DType API, unless that uses "
            "`NPY_DT_legacy_descriptor_proto`. It does not encode byte order, string length or "
            "time unit, so it does not guarantee that data can be read as a C type.",
        ),
        Member(
            "flags",
            "npy_uint64",
            since="2.0",
            target="2.0",
            accessor="PyDataType_FLAGS",
            instead="Call `PyDataType_FLAGS` or `PyDataType_FLAGCHK`.",
            doc="The [descriptor flags](/reference/descriptor_flags.md): whether elements hold "
            "references, need zeroed memory or need the GIL. In 1.x it is a `char`, which "
            "`NPY_ALIGNED_STRUCT` can make negative.",
        ),
        Member(
            "elsize",
            {"1.19": "int", "2.0": "npy_intp"},
            target=MOVED_MEMBER_TARGET,
            accessor="PyDataType_ELSIZE",
            instead="Read it with `PyDataType_ELSIZE` or `PyArray_ITEMSIZE`, and set it with "
            "`PyDataType_SET_ELSIZE`.",
            doc="The size of one element in bytes, `dtype.itemsize` in Python. Unicode strings "
            "take four bytes per character, so `U3` has 12. A bytes, Unicode or void descriptor "
            "has 0 until it is given a length.",
        ),
        Member(
            "alignment",
            {"1.19": "int", "2.0": "npy_intp"},
            target=MOVED_MEMBER_TARGET,
            accessor="PyDataType_ALIGNMENT",
            instead="Call `PyDataType_ALIGNMENT`.",
            doc="The alignment in bytes that the C type needs as a struct member. It is 1 for a "
            "structured type made without `align=True`, whose fields may therefore be misaligned "
            "in an array that has `NPY_ARRAY_ALIGNED`.",
        ),
        Member(
            "subarray",
            "PyArray_ArrayDescr *",
            until="2.0",
            accessor="PyDataType_SUBARRAY",
            instead="Call `PyDataType_SUBARRAY`.",
            doc="The element type and shape if each element is itself a small array, otherwise "
            "`NULL`. The descriptor owns it. Subarray types occur in fields; creating an array "
            "with such a type appends the shape to the array's shape.",
        ),
        Member(
            "fields",
            "PyObject *",
            until="2.0",
            accessor="PyDataType_FIELDS",
            instead="Call `PyDataType_FIELDS`.",
            doc="For a structured type, a dict from each field's name to a tuple of its "
            "descriptor, its byte offset and, if it has one, its title. Titles are keys too, so "
            "iterate over `names` and look each one up. Test `PyDataType_HASFIELDS` first. The "
            "descriptor owns the dict.",
        ),
        Member(
            "names",
            "PyObject *",
            until="2.0",
            accessor="PyDataType_NAMES",
            instead="Call `PyDataType_NAMES`.",
            doc="A tuple of the field names in order, or `NULL` if the type is not structured. "
            "The descriptor owns it. The order need not be that of the offsets, and the tuple may "
            "be empty.",
        ),
        Member(
            "f",
            "PyArray_ArrFuncs *",
            until="2.0",
            accessor="PyDataType_GetArrFuncs",
            instead="Call `PyDataType_GetArrFuncs`; to register a type, fill in a "
            "`PyArray_DescrProto`.",
            doc="The table of functions that operate on elements of this type. It is never "
            "`NULL`, and all descriptors of the type share the table.",
        ),
        Member(
            "metadata",
            "PyObject *",
            target=MOVED_MEMBER_TARGET,
            accessor="PyDataType_METADATA",
            instead="Call `PyDataType_METADATA`.",
            doc="The dict that `dtype.metadata` exposes, or `NULL`. The descriptor owns it. "
            "Comparisons ignore it, and operations may drop it. The accessor returns `NULL` "
            "unless `PyDataType_ISLEGACY` is true.",
        ),
        Member(
            "c_metadata",
            "NpyAuxData *",
            until="2.0",
            accessor="PyDataType_C_METADATA",
            instead="Call `PyDataType_C_METADATA`.",
            doc="The type's parameters in C, or `NULL`. For a datetime or timedelta it is a "
            "`PyArray_DatetimeDTypeMetaData`, with the unit. It is cloned and freed with the "
            "descriptor.",
        ),
        Member(
            "hash",
            "npy_hash_t",
            target=MOVED_MEMBER_TARGET,
            instead="Call `PyObject_Hash` on the descriptor.",
            doc="The cached hash, or -1 until the descriptor is first hashed. Initialize it to -1 "
            "in a descriptor of your own; any other value is used as the hash.",
        ),
        Member(
            "reserved_null",
            "void *[2]",
            since="2.0",
            target="2.0",
            instead="Do not access it.",
            doc="Reserved for future use. Both pointers must be `NULL`.",
        ),
    ),
)

AS_IN_DESCR = "As in `PyArray_Descr`."


def _copy_descr_members(release: str, **docs: str) -> tuple[Member, ...]:
    """Copy the members of ``PyArray_Descr`` in `release`, for a struct with the same layout."""
    return tuple(
        Member(field.name, field.type, doc=docs.get(field.name, AS_IN_DESCR))
        for field in DESCR.at(Release.parse(release))
    )


#: What 2.0 moved out of ``PyArray_Descr``, other than the function table.
LEGACY_TAIL = tuple(
    Member(each.name, each.type, doc=each.doc, accessor=each.accessor)
    for each in DESCR.members
    if each.name in ("subarray", "fields", "names", "c_metadata")
)

ENTRIES: tuple[Entry, ...] = (
    DESCR,
    TypeObject(
        "PyArrayDescr_Type",
        "numpy.dtype",
        header="__multiarray_api.h",
        related=("PyArray_DescrCheck", "PyArrayDTypeMeta_Type"),
        doc="The base type of all descriptors. Since NumPy 1.20, each descriptor is an instance "
        "of a subclass, its DType class. A class made with the DType API must derive from this "
        "type.",
    ),
    Struct(
        "PyArray_ArrayDescr",
        header=HEADER,
        related=("PyDataType_SUBARRAY", "PyDataType_HASSUBARRAY"),
        doc="The element type and shape of a subarray type, such as the field `('xyz', 'f8', "
        "(3,))`. Get it with `PyDataType_SUBARRAY`. It is not a Python object, and it lives as "
        "long as its descriptor.",
        members=(
            Member(
                "base",
                "PyArray_Descr *",
                doc="A reference to the descriptor of one inner element. The inner elements are "
                "C-contiguous.",
            ),
            Member(
                "shape",
                "PyObject *",
                doc="A reference to a tuple of Python integers, even for one axis.",
            ),
        ),
    ),
    Struct(
        "_PyArray_LegacyDescr",
        header=HEADER,
        since="2.0",
        doc="The full layout of a built-in or registered descriptor in NumPy 2: `PyArray_Descr`, "
        "then the members that 2.0 moved out of it. A cast to it is valid only if "
        "`PyDataType_ISLEGACY` is true and the running NumPy is 2.x. The accessors check both.",
        members=(*_copy_descr_members("2.0"), *LEGACY_TAIL),
    ),
    Struct(
        "PyArray_DescrProto",
        header=HEADER,
        since="2.0",
        related=("PyArray_RegisterDataType", "PyArray_ArrFuncs", "NPY_DT_legacy_descriptor_proto"),
        doc="The descriptor prototype that you pass to `PyArray_RegisterDataType`. It has the 1.x "
        "layout of `PyArray_Descr`, so one binary can register a type on both 1.x and 2.x. "
        "Against 1.x headers, define this name as `PyArray_Descr`.\n\n"
        "NumPy 2 builds a descriptor from it, while 1.x uses the struct itself, so give it static "
        "storage. Never cast it to a descriptor: fetch the real one with `PyArray_DescrFromType`.",
        members=_copy_descr_members(
            "1.26",
            ob_base="The object header. Set its type to `PyArrayDescr_Type` after `import_array`, "
            "before you register.",
            typeobj="Your scalar type, initialized with `PyType_Ready`. Registration rejects "
            "`NULL`.",
            flags="The descriptor flags. Since NumPy 1.20, registration rejects "
            "`NPY_ITEM_REFCOUNT` and `NPY_ITEM_IS_POINTER` unless the type is structured, with "
            "`names` and `fields` filled in.",
            type_num="Initialize it to 0. Registration stores the new type number here.",
            elsize="The size of one element in bytes. Registration rejects 0.",
            f="Your function table. Registration rejects one without `PyArray_ArrFuncs.getitem`, "
            "`PyArray_ArrFuncs.setitem` or `PyArray_ArrFuncs.copyswap`.",
        ),
    ),
    Struct(
        "_PyArray_DescrNumPy2",
        header=HEADER,
        since="2.0",
        target_below="2.0",
        instead="With a target of 2.0 or later, `PyArray_Descr` itself has this layout.",
        doc="Internal: the full 2.x layout of `PyArray_Descr`, for the accessors of a build that "
        "also runs on 1.x.",
        members=_copy_descr_members("2.0"),
    ),
    Typedef(
        "PyArray_Descr_fields",
        "PyArray_Descr",
        header=HEADER,
        since="2.5",
        doc="The name under which the accessors read a descriptor's members. It differs from "
        "`PyArray_Descr` only under the free-threaded stable ABI, where that type is opaque and "
        "this one has no object header.",
    ),
    Typedef(
        "_PyArray_LegacyDescr_fields",
        "_PyArray_LegacyDescr",
        header=HEADER,
        since="2.5",
        doc="Internal: the name under which the accessors read the members of "
        "`_PyArray_LegacyDescr`, analogous to `PyArray_Descr_fields`.",
    ),
    Absent(
        "Npy_hash_t",
        instead="Write `npy_hash_t`.",
        doc="A misprint in an old edition of NumPy's manual, for the type of `PyArray_Descr.hash`.",
    ),
)
