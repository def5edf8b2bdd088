"""The accessors of a descriptor's members."""

from structs.catalog.functions._arguments import ARRAY, DESCRIPTOR
from structs.catalog.functions._errors import UNCHECKED
from structs.catalog.functions._results import TRUTH_VALUE
from structs.model import Argument, Entry, Function, Macro

FIELDS_ITEM = {
    "key": Argument("A key of the dictionary that `PyDataType_FIELDS` returns."),
    "value": Argument("The tuple that the dictionary stores under `key`."),
}
FUNCTION_TABLE = "A pointer to the table, which the caller must not free."

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyDataType_ELSIZE",
        "npy_intp",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the size of one element in bytes.\n\n"
        "A Unicode type takes four bytes for each character. If you have an array, use "
        "`PyArray_ITEMSIZE`, which also compiles with NumPy 1.x headers.",
        arguments={"descr": DESCRIPTOR},
        result="The item size, which is 0 for an unsized string or void type.",
        needs_gil=False,
        python="numpy.dtype.itemsize",
        related=("PyDataType_SET_ELSIZE", "PyArray_ITEMSIZE"),
    ),
    Function(
        "PyDataType_SET_ELSIZE",
        "void",
        ("PyArray_Descr *descr", "npy_intp size"),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Sets the size of one element in bytes.\n\n"
        "Use it to give a bytes, Unicode or void type its length.",
        arguments={
            "descr": Argument(
                "A new descriptor from `PyArray_DescrNew` or `PyArray_DescrNewFromType`, which "
                "nothing else uses yet."
            ),
            "size": Argument(
                "The item size in bytes, four for each character of a Unicode type. When the "
                "module runs on NumPy 1.x, it is truncated to an `int`."
            ),
        },
        needs_gil=False,
        related=("PyDataType_ELSIZE", "PyArray_DescrNewFromType"),
    ),
    Function(
        "PyDataType_ALIGNMENT",
        "npy_intp",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the alignment that an element requires.\n\n"
        "It is 1 for a packed structured type, regardless of the alignment of its "
        "fields.",
        arguments={"descr": DESCRIPTOR},
        result="The number of bytes that the address of an aligned element is a multiple of.",
        needs_gil=False,
        python="numpy.dtype.alignment",
        related=("PyArray_ISALIGNED", "PyDataType_ELSIZE"),
    ),
    Function(
        "PyDataType_FLAGS",
        "npy_uint64",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the flags of a descriptor.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.flags`. When the module runs on NumPy 1.x, only "
        "the low eight bits can be set.",
        needs_gil=False,
        python="numpy.dtype.flags",
        related=("PyDataType_FLAGCHK", "PyDataType_REFCHK"),
    ),
    Function(
        "PyDataType_METADATA",
        "PyObject *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the metadata dictionary of a descriptor.\n\n"
        "Copies of the descriptor share the dictionary, so do not modify it.",
        arguments={"descr": DESCRIPTOR},
        result="The dictionary, or `NULL` with no exception set if there is none or "
        "`PyDataType_ISLEGACY` is false.",
        needs_gil=False,
        python="numpy.dtype.metadata",
        related=("PyDataType_C_METADATA",),
    ),
    Function(
        "PyDataType_NAMES",
        "PyObject *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the field names of a structured type.",
        arguments={"descr": DESCRIPTOR},
        result="The tuple of names in field order, or `NULL` with no exception set if the type "
        "is not structured.",
        needs_gil=False,
        python="numpy.dtype.names",
        related=("PyDataType_FIELDS", "PyDataType_HASFIELDS"),
    ),
    Function(
        "PyDataType_FIELDS",
        "PyObject *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the dictionary of the fields of a structured type.\n\n"
        "A title that is a string is also a key, so iterate over `PyDataType_NAMES` to "
        "visit each field once. Do not modify the dictionary.",
        arguments={"descr": DESCRIPTOR},
        result="A dictionary that maps each name to `(descriptor, offset)` or `(descriptor, "
        "offset, title)`. If `PyDataType_HASFIELDS` is false, it is `NULL` or `None`, "
        "with no exception set.",
        needs_gil=False,
        python="numpy.dtype.fields",
        related=("PyDataType_NAMES", "PyDataType_HASFIELDS", "NPY_TITLE_KEY"),
    ),
    Function(
        "PyDataType_SUBARRAY",
        "PyArray_ArrayDescr *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the base type and the shape of a subarray type.\n\n"
        "Subarray types occur in the fields of structured types. An array that is "
        "created with one gets the base type and additional axes instead.",
        arguments={"descr": DESCRIPTOR},
        result="A pointer to a struct that the descriptor owns, or `NULL` if the type is not a "
        "subarray type.",
        needs_gil=False,
        python="numpy.dtype.subdtype",
        related=("PyDataType_HASSUBARRAY", "PyArray_ArrayDescr"),
    ),
    Function(
        "PyDataType_C_METADATA",
        "NpyAuxData *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the C-level metadata of a descriptor.\n\n"
        "For a datetime or timedelta type, cast the result to a pointer to "
        "`PyArray_DatetimeDTypeMetaData` to read the unit.",
        arguments={"descr": DESCRIPTOR},
        result="A pointer to data that the descriptor owns, or `NULL` if there is none.",
        needs_gil=False,
        related=("PyArray_DatetimeDTypeMetaData", "PyDataType_METADATA"),
    ),
    Function(
        "PyDataType_GetArrFuncs",
        "PyArray_ArrFuncs *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=UNCHECKED,
        doc="Returns the table of functions that operate on the elements of a type.\n\n"
        "It replaces the member `PyArray_Descr.f` of NumPy 1.x. All descriptors of a "
        "DType share one table. Check that a slot is not `NULL` before you call it.",
        arguments={"descr": DESCRIPTOR},
        result=FUNCTION_TABLE,
        needs_gil=False,
        related=("PyArray_ArrFuncs",),
    ),
    Function(
        "_PyDataType_GetArrFuncs",
        "PyArray_ArrFuncs *",
        ("const PyArray_Descr *descr",),
        header="__multiarray_api.h",
        api_index=365,
        since="2.0",
        errors=UNCHECKED,
        doc="Implements `PyDataType_GetArrFuncs` on NumPy 2.0 and later.\n\n"
        "It is private. Call `PyDataType_GetArrFuncs`, which also works when the module "
        "runs on NumPy 1.x.",
        arguments={"descr": DESCRIPTOR},
        result=FUNCTION_TABLE,
        needs_gil=False,
        related=("PyDataType_GetArrFuncs",),
    ),
    Function(
        "PyDataType_TYPENUM",
        "int",
        ("PyArray_Descr *descr",),
        header="ndarraytypes.h",
        form="macro",
        since="2.5",
        errors=UNCHECKED,
        doc="Returns the type number of a descriptor.\n\n"
        "Unlike direct member access, it also compiles for the free-threaded stable "
        "ABI.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.type_num`, such as `NPY_DOUBLE`.",
        needs_gil=False,
        python="numpy.dtype.num",
        related=("PyArray_TYPE", "PyDataType_TYPE"),
    ),
    Function(
        "PyDataType_KIND",
        "char",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.5",
        errors=UNCHECKED,
        doc="Returns the character that identifies the kind of a type.\n\n"
        "Unlike direct member access, it also compiles for the free-threaded stable "
        "ABI.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.kind`, such as `'f'` for every built-in real "
        "floating-point type.",
        needs_gil=False,
        python="numpy.dtype.kind",
        related=("PyDataType_TYPE",),
    ),
    Function(
        "PyDataType_TYPE",
        "char",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.5",
        errors=UNCHECKED,
        doc="Returns the character code of a type.\n\n"
        "It is not the counterpart of `PyArray_TYPE`: for the type number, use "
        "`PyDataType_TYPENUM`.\n\n"
        "Unlike direct member access, it also compiles for the free-threaded stable "
        "ABI.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.type`, such as `'d'` for float64.",
        needs_gil=False,
        python="numpy.dtype.char",
        related=("PyDataType_TYPENUM", "PyDataType_KIND"),
    ),
    Function(
        "PyDataType_BYTEORDER",
        "char",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.5",
        errors=UNCHECKED,
        doc="Returns the character that identifies the byte order of a type.\n\n"
        "Unlike direct member access, it also compiles for the free-threaded stable "
        "ABI.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.byteorder`: `'='` for native, `'<'` for "
        "little-endian, `'>'` for big-endian, or `'|'` if byte order does not apply.",
        needs_gil=False,
        python="numpy.dtype.byteorder",
        related=("PyDataType_ISNOTSWAPPED", "PyArray_DescrNewByteorder"),
    ),
    Function(
        "PyDataType_TYPEOBJ",
        "PyTypeObject *",
        ("const PyArray_Descr *descr",),
        header="npy_2_compat.h",
        form="inline",
        since="2.5",
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the scalar class of a descriptor.\n\n"
        "Unlike direct member access, it also compiles for the free-threaded stable "
        "ABI.",
        arguments={"descr": DESCRIPTOR},
        result="The value of `PyArray_Descr.typeobj`, such as `numpy.float64`.",
        needs_gil=False,
        python="numpy.dtype.type",
        related=("PyArray_TypeObjectFromType",),
    ),
    Macro(
        "PyDataType_MAKEUNSIZED",
        header="ndarraytypes.h",
        parameters=("dtype",),
        doc="Sets the item size of a descriptor to 0.\n\n"
        "Use it only on a new descriptor that nothing else uses yet.\n\n"
        "With the headers of NumPy 2.0 to 2.4, it compiles only if `NPY_TARGET_VERSION` "
        "is 2.0 or later.",
        related=("PyDataType_SET_ELSIZE", "PyDataType_ISUNSIZED"),
    ),
    Function(
        "PyDataType_FLAGCHK",
        "int",
        ("PyArray_Descr *descr", "int flags"),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether all of the given flags are set in a descriptor.",
        arguments={
            "descr": DESCRIPTOR,
            "flags": Argument("A bitwise OR of descriptor flags, such as `NPY_NEEDS_INIT`."),
        },
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("PyDataType_FLAGS", "PyDataType_REFCHK"),
    ),
    Function(
        "PyDataType_REFCHK",
        "int",
        ("PyArray_Descr *descr",),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether the elements hold references, which the flag `NPY_ITEM_REFCOUNT` "
        "indicates.\n\n"
        "Such elements must not be copied with `memcpy` alone. The flag is set for the "
        "object type, for structured types that contain objects, and for StringDType, "
        "although its elements are not Python objects.",
        arguments={"descr": DESCRIPTOR},
        result=TRUTH_VALUE,
        needs_gil=False,
        python="numpy.dtype.hasobject",
        related=("PyDataType_FLAGCHK", "PyDataType_ISTRIVIALLYCOPYABLE", "PyDataType_ISOBJECT"),
    ),
    Function(
        "PyDataType_ISTRIVIALLYCOPYABLE",
        "int",
        ("PyArray_Descr *descr",),
        header="ndarrayobject.h",
        form="macro",
        since="2.5",
        errors=UNCHECKED,
        doc="Tests whether elements can be copied with `memcpy`.\n\n"
        "It is true if neither `NPY_ITEM_REFCOUNT` nor `NPY_NOT_TRIVIALLY_COPYABLE` is "
        "set. It is false for a view of some fields of a structured array, where the "
        "bytes between the fields belong to other fields.",
        arguments={"descr": DESCRIPTOR},
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("PyDataType_REFCHK",),
    ),
    Function(
        "PyDataType_ISLEGACY",
        "int",
        ("PyArray_Descr *descr",),
        header="ndarraytypes.h",
        form="macro",
        since="2.0",
        errors=UNCHECKED,
        doc="Tests whether a descriptor has the members of `_PyArray_LegacyDescr`.\n\n"
        "It checks only the type number. It is false for StringDType and for DTypes "
        "whose type number is -1.",
        arguments={"descr": DESCRIPTOR},
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("_PyArray_LegacyDescr", "PyArray_DescrNew"),
    ),
    Function(
        "PyDataType_HASFIELDS",
        "int",
        ("PyArray_Descr *descr",),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether a descriptor is a structured type.\n\n"
        "A structured type with an empty list of fields counts, and a plain void type "
        "does not.",
        arguments={"descr": DESCRIPTOR},
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("PyArray_HASFIELDS", "PyDataType_NAMES", "PyDataType_FIELDS"),
    ),
    Function(
        "PyArray_HASFIELDS",
        "int",
        ("PyArrayObject *arr",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether an array has a structured type.\n\n"
        "A structured type with an empty list of fields counts, and a plain void type "
        "does not.",
        arguments={"arr": ARRAY},
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("PyDataType_HASFIELDS",),
    ),
    Function(
        "PyDataType_HASSUBARRAY",
        "int",
        ("PyArray_Descr *descr",),
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether a descriptor is a subarray type.\n\n"
        "It does not examine the fields of a structured type.",
        arguments={"descr": DESCRIPTOR},
        result=TRUTH_VALUE,
        needs_gil=False,
        related=("PyDataType_SUBARRAY",),
    ),
    Macro(
        "PyDataType_ISUNSIZED",
        header={"1.19": "ndarraytypes.h", "2.0": "ndarrayobject.h"},
        parameters=("dtype",),
        doc="Tests whether a descriptor has an item size of 0 and is not structured, like a "
        "string type without a length.\n\n"
        "With the headers of NumPy 2.0 to 2.4, it compiles only if `NPY_TARGET_VERSION` "
        "is 2.0 or later.",
        related=("PyDataType_ELSIZE", "PyDataType_MAKEUNSIZED"),
    ),
    Function(
        "NPY_TITLE_KEY",
        "int",
        ("PyObject *key", "PyObject *value"),
        header="ndarrayobject.h",
        form="macro",
        errors=UNCHECKED,
        doc="Tests whether a key of the dictionary of fields is a title rather than a name.\n\n"
        "Skip such keys to visit each field once. On CPython it compares by identity, "
        "so pass the key object that `PyDict_Next` returns, not an equal string.",
        arguments=FIELDS_ITEM,
        result=TRUTH_VALUE,
        related=("PyDataType_FIELDS", "PyDataType_NAMES"),
    ),
    Function(
        "NPY_TITLE_KEY_check",
        "int",
        ("PyObject *key", "PyObject *value"),
        header="ndarrayobject.h",
        form="inline",
        errors=UNCHECKED,
        doc="Implements `NPY_TITLE_KEY`, which tests whether a key of the dictionary of "
        "fields is a title.",
        arguments=FIELDS_ITEM,
        result=TRUTH_VALUE,
        related=("NPY_TITLE_KEY",),
    ),
)
