"""Functions that find, copy and compare descriptors."""

from structs.catalog.functions._arguments import ARRAY_LIKE, DESCRIPTOR
from structs.catalog.functions._errors import FALSE_ON_ERROR, NULL_ON_ERROR, UNCHECKED
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry, Macro

TYPE_NUMBER_OR_CODE = Argument(
    "A type number, such as `NPY_DOUBLE`, or a character code, such as `'d'`."
)
INVALID_TYPE_NUMBER = "`type_num` is not a known type number or character code."
RAGGED_SEQUENCE = "Since NumPy 1.24, `op` is a ragged nested sequence."
NOT_LEGACY = "`PyDataType_ISLEGACY` is false for the descriptor, as it is for StringDType."
EQUIVALENCE = "1 if the types are equivalent, and 0 otherwise."

ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_DescrFromType",
        "PyArray_Descr *",
        ("int type_num",),
        api_index=45,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the descriptor for a type number.\n\n"
        "The descriptor is normally shared by the whole process, so never modify it. "
        "For `NPY_NOTYPE`, the function returns `NULL` with no exception set.",
        arguments={"type_num": TYPE_NUMBER_OR_CODE},
        result="The descriptor. Bytes, Unicode and void types are unsized, and datetime and "
        "timedelta types have the generic unit.",
        raises={"ValueError": INVALID_TYPE_NUMBER},
        related=("PyArray_DescrNewFromType", "PyArray_DescrConverter"),
    ),
    function(
        "PyArray_DescrNewFromType",
        "PyArray_Descr *",
        ("int type_num",),
        api_index=96,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a new copy of the descriptor for a type number.\n\n"
        "Use it with `PyDataType_SET_ELSIZE` to create a string type of a given length. "
        "For `NPY_NOTYPE`, it returns `NULL` with no exception set. Before NumPy 1.22, "
        "`NPY_NOTYPE` or an invalid `type_num` crashes the process.",
        arguments={"type_num": TYPE_NUMBER_OR_CODE},
        result="A descriptor that you may modify until other code uses it.",
        raises={"ValueError": INVALID_TYPE_NUMBER, "RuntimeError": "`type_num` is `NPY_VSTRING`."},
        related=("PyArray_DescrFromType", "PyArray_DescrNew", "PyDataType_SET_ELSIZE"),
    ),
    function(
        "PyArray_DescrNew",
        "PyArray_Descr *",
        ("PyArray_Descr *descr",),
        api_index=95,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a shallow copy of a descriptor.\n\n"
        "The copy shares the `fields`, `names` and `metadata` objects with the "
        "original, so replace them instead of modifying them. The C-level metadata is "
        "cloned.",
        arguments={"descr": DESCRIPTOR},
        result="A descriptor that you may modify until other code uses it.",
        raises={"RuntimeError": NOT_LEGACY},
        related=("PyArray_DescrNewFromType", "PyArray_DESCR_REPLACE", "PyArray_DescrNewByteorder"),
    ),
    Macro(
        "PyArray_DESCR_REPLACE",
        header="ndarrayobject.h",
        parameters=("descr",),
        doc="Replaces the descriptor in the variable `descr` with a copy from "
        "`PyArray_DescrNew`.\n\n"
        "The macro is a statement. It releases the original reference, which you must "
        "own. On failure, the variable is `NULL` and an exception is set.",
        related=("PyArray_DescrNew",),
    ),
    function(
        "PyArray_DescrNewByteorder",
        "PyArray_Descr *",
        ("PyArray_Descr *descr", "char byteorder"),
        api_index=106,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns a copy of a descriptor with a different byte order.\n\n"
        "The change applies recursively to fields and subarrays. A type without a byte "
        "order, such as int8, keeps `'|'`. The fields of the copy cannot be looked up "
        "by title.",
        arguments={
            "descr": DESCRIPTOR,
            "byteorder": Argument(
                "`NPY_LITTLE`, `NPY_BIG`, `NPY_NATIVE`, `NPY_SWAP` to reverse each byte order, "
                "or `NPY_IGNORE` to keep it. Any other character is stored without validation."
            ),
        },
        result="The new descriptor.",
        raises={"TypeError": NOT_LEGACY},
        python="numpy.dtype.newbyteorder",
        related=("PyArray_ByteorderConverter", "PyArray_Byteswap", "PyArray_DescrNew"),
    ),
    function(
        "PyArray_DescrFromObject",
        "PyArray_Descr *",
        ("PyObject *op", "PyArray_Descr *mintype"),
        api_index=55,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the descriptor that an object would have if it were converted to an "
        "array.\n\n"
        "It examines every element of a nested sequence.",
        arguments={
            "op": ARRAY_LIKE,
            "mintype": Argument(
                "A descriptor to promote the result with, or `NULL` for none. It is not stolen.",
                nullable=True,
            ),
        },
        result="The descriptor. For an empty list, it is `mintype`, or float64 if that is `NULL`.",
        raises={"ValueError": RAGGED_SEQUENCE},
        related=("PyArray_ObjectType", "PyArray_PromoteTypes", "PyArray_ResultType"),
    ),
    function(
        "PyArray_ObjectType",
        "int",
        ("PyObject *op", "int minimum_type"),
        api_index=54,
        errors="Returns `NPY_NOTYPE` with an exception set.",
        doc="Returns the type number that an object would have if it were converted to an "
        "array.\n\n"
        "A type number has no string length or datetime unit. Use "
        "`PyArray_DescrFromObject` if you need those.",
        arguments={
            "op": ARRAY_LIKE,
            "minimum_type": Argument(
                "A type number to promote the result with, or `NPY_NOTYPE` for none."
            ),
        },
        result="The type number. For an empty list, it is `minimum_type`, or `NPY_DOUBLE` if "
        "that is `NPY_NOTYPE`.",
        raises={
            "ValueError": RAGGED_SEQUENCE,
            "TypeError": "The resulting type is not a legacy type; for example, it is StringDType.",
        },
        related=("PyArray_DescrFromObject", "PyArray_ResultType"),
    ),
    function(
        "PyArray_DescrFromScalar",
        "PyArray_Descr *",
        ("PyObject *scalar",),
        api_index=57,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the descriptor of an array scalar.",
        arguments={
            "scalar": Argument(
                "An array scalar, not a Python `int` or `float`. The function does not check "
                "this, so call `PyArray_IsScalar` first."
            )
        },
        result="The descriptor, including the length of a string, the unit of a datetime, or "
        "the fields of a structured scalar.",
        python="numpy.generic.dtype",
        related=("PyArray_DescrFromTypeObject", "PyArray_DescrFromObject", "PyArray_IsScalar"),
    ),
    function(
        "PyArray_DescrFromTypeObject",
        "PyArray_Descr *",
        ("PyObject *type",),
        api_index=58,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the descriptor for an array scalar class.\n\n"
        "Before NumPy 2.3, an abstract class such as `numpy.floating` gives a concrete "
        "type and a `DeprecationWarning`. A Python scalar class such as `float` gives the "
        "corresponding type since NumPy 2.2, and the object type before.",
        arguments={
            "type": Argument(
                "An array scalar class or a subclass of one. The function does not check that "
                "it is a class."
            )
        },
        result="The descriptor. A class that NumPy does not know gives the object type.",
        raises={"TypeError": "Since NumPy 2.3, `type` is an abstract scalar class."},
        python="numpy.dtype",
        related=("PyArray_TypeObjectFromType", "PyArray_DescrFromScalar", "PyArray_DescrConverter"),
    ),
    function(
        "PyArray_TypeObjectFromType",
        "PyObject *",
        ("int type_num",),
        api_index=46,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the scalar class for a type number.\n\n"
        "For `NPY_NOTYPE`, it returns `NULL` with no exception set.",
        arguments={"type_num": TYPE_NUMBER_OR_CODE},
        result="The `PyArray_Descr.typeobj` of the type's descriptor, such as `numpy.float64` "
        "for `NPY_DOUBLE`.",
        raises={"ValueError": INVALID_TYPE_NUMBER},
        related=("PyArray_DescrFromTypeObject", "PyArray_DescrFromType"),
    ),
    function(
        "PyArray_EquivTypes",
        "unsigned char",
        ("PyArray_Descr *type1", "PyArray_Descr *type2"),
        api_index=182,
        errors=FALSE_ON_ERROR,
        doc="Tests whether two descriptors are equivalent, as `==` does for dtypes.\n\n"
        "Byte order, string length and datetime unit are compared, and `metadata` is "
        "not. Use this function instead of comparing pointers or type numbers.\n\n"
        "Since NumPy 1.22, `datetime64[1000ms]` is equivalent to `datetime64[s]`; before "
        "NumPy 2.6, only in that order.",
        arguments={
            "type1": Argument("The first descriptor."),
            "type2": Argument("The second descriptor."),
        },
        result=EQUIVALENCE,
        related=("PyArray_EquivArrTypes", "PyArray_EquivTypenums", "PyArray_CanCastTypeTo"),
    ),
    macro(
        "PyArray_EquivArrTypes",
        "unsigned char",
        ("PyArrayObject *a1", "PyArrayObject *a2"),
        errors=FALSE_ON_ERROR,
        doc="Tests whether two arrays have equivalent descriptors, as defined by "
        "`PyArray_EquivTypes`.\n\n"
        "Shapes and strides are not compared.",
        arguments={"a1": Argument("The first array."), "a2": Argument("The second array.")},
        result=EQUIVALENCE,
        related=("PyArray_EquivTypes", "PyArray_SAMESHAPE"),
    ),
    function(
        "PyArray_EquivTypenums",
        "unsigned char",
        ("int typenum1", "int typenum2"),
        api_index=191,
        errors=UNCHECKED,
        doc="Tests whether two type numbers denote equivalent types on this platform.\n\n"
        "For example, `NPY_LONG` and `NPY_LONGLONG` are different numbers, but are "
        "equivalent on 64-bit Linux. An invalid number can crash the process.",
        arguments={
            "typenum1": Argument("The first type number."),
            "typenum2": Argument("The second type number."),
        },
        result=EQUIVALENCE,
        related=("PyArray_EquivTypes",),
    ),
    function(
        "PyArray_ValidType",
        "int",
        ("int type_num",),
        api_index=91,
        errors=UNCHECKED,
        doc="Returns true for a valid type number, but crashes for an invalid one.\n\n"
        "It calls `Py_DECREF` on `NULL` when `PyArray_DescrFromType` fails, so it "
        "cannot validate input. Call `PyArray_DescrFromType` and check the result "
        "instead.",
        arguments={"type_num": TYPE_NUMBER_OR_CODE},
        result="Always 1.",
        related=("PyArray_DescrFromType",),
    ),
    function(
        "PyArray_FieldNames",
        "PyObject *",
        ("PyObject *fields",),
        api_index=122,
        until="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        instead="Read the names from the descriptor with `PyDataType_NAMES`.",
        doc="Returns the names in a dictionary of fields, ordered by offset.",
        arguments={"fields": Argument("A dictionary in the format of `PyArray_Descr.fields`.")},
        result="A tuple of the names.",
        raises={"TypeError": "`fields` is not a dictionary."},
        related=("PyDataType_NAMES",),
    ),
    function(
        "PyArray_TypestrConvert",
        "int",
        ("int itemsize", "int gentype"),
        api_index=173,
        until="2.0",
        errors="Returns `NPY_NOTYPE` if there is no such type.",
        instead='Pass a string such as `"i4"` to `PyArray_DescrConverter`.',
        doc="Returns the type number for a kind character and an item size.",
        arguments={
            "itemsize": Argument("The item size in bytes."),
            "gentype": Argument("A kind character, such as `'i'` or `'f'`."),
        },
        result="The type number.",
        related=("PyArray_DescrConverter",),
    ),
    function(
        "PyArray_TypeNumFromName",
        "int",
        ("const char *str",),
        api_index=197,
        until="2.0",
        errors="Returns `NPY_NOTYPE` if there is no such type.",
        instead="Keep the number that `PyArray_RegisterDataType` returns, or call "
        "`PyArray_DescrFromTypeObject`.",
        doc="Returns the type number of a registered user-defined type, given the name of "
        "its scalar class.",
        arguments={"str": Argument("The `tp_name` of the scalar class.")},
        result="The type number.",
        needs_gil=False,
        related=("PyArray_RegisterDataType", "PyArray_DescrFromTypeObject"),
    ),
)
