"""How a DType class is laid out, and the spec and slots that define a new one."""

from functools import partial

from structs.model import Callback, Constant, Entry, Flag, Member, Struct, TypeObject

_HEADER = "dtype_api.h"
_constant = partial(Constant, header=_HEADER, since="2.0")
_query = partial(Constant, header=_HEADER, since="2.4")
_flag = partial(Flag, header=_HEADER, since="2.0", word="PyArray_DTypeMeta.flags")
_callback = partial(Callback, header=_HEADER, since="2.0")

_CLASS, _DESCR = "PyArray_DTypeMeta *cls", "PyArray_Descr *descr"
_TRAVERSE = ("void *traverse_context", "const PyArray_Descr *descr")
_ARRFUNCS_OFFSET = {"2.0": 1 << 10, "2.4": 1 << 11}
_FILLS_SLOT = "The ID of the slot that sets the `PyArray_ArrFuncs` member of the same name."
_FILLS_SORT = (
    "The ID of the slot that sets the `NPY_QUICKSORT` entry of the `PyArray_ArrFuncs` "
    "member of the same name. It takes one function, not an array of functions."
)


def _make_arrfuncs_slot_id(slot: str, index: int, doc: str = _FILLS_SLOT) -> Constant:
    values = {release: offset + index for release, offset in _ARRFUNCS_OFFSET.items()}
    return _constant(f"NPY_DT_PyArray_ArrFuncs_{slot}", values, doc=doc)


ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyArray_DTypeMeta",
        header=_HEADER,
        since="2.0",
        limited_api=False,
        type_object="PyArrayDTypeMeta_Type",
        related=(
            "NPY_DTYPE",
            "PyArrayDTypeMeta_Spec",
            "PyArrayInitDTypeMeta_FromSpec",
            "PyArray_Descr",
        ),
        doc="A DType class, such as `numpy.dtypes.Float64DType`: a Python type whose instances "
        "are descriptors. `NPY_DTYPE` returns the class of a descriptor.\n\n"
        "To define one, declare this struct statically and fill in the type as usual, with "
        "`tp_repr` and `tp_str`. Set its own type to `PyArrayDTypeMeta_Type` and its base to "
        "`PyArrayDescr_Type`, then call `PyType_Ready` and `PyArrayInitDTypeMeta_FromSpec`. Under "
        "the limited API the name is only an alias of the opaque `PyTypeObject`.",
        members=(
            Member(
                "super",
                "PyHeapTypeObject",
                doc="The Python type; its `PyTypeObject` is `super.ht_type`. The size changes with "
                "CPython's version, and all later offsets with it.",
            ),
            Member(
                "singleton",
                "PyArray_Descr *",
                accessor="PyArray_GetDefaultDescr",
                doc="The shared default descriptor, if the class keeps one. It can be `NULL`, and "
                "for a parametric class it may be only a template, such as a string of length 0.",
            ),
            Member(
                "type_num",
                "int",
                doc="The type number of the class's descriptors. A DType made from a spec has -1, "
                "unless it uses `NPY_DT_legacy_descriptor_proto`, so compare classes and not "
                "numbers.",
            ),
            Member(
                "scalar_type",
                "PyTypeObject *",
                doc="The Python type of one element, which the class keeps alive. An abstract "
                "class may have `NULL`.",
            ),
            Member(
                "flags",
                "npy_uint64",
                doc="`NPY_DT_ABSTRACT`, `NPY_DT_PARAMETRIC`, `NPY_DT_NUMERIC` and private bits. "
                "They describe the class and are unrelated to `PyArray_Descr.flags`.",
            ),
            Member(
                "dt_slots",
                "void *",
                doc="NumPy's private table of the class's functions. It must be `NULL` before "
                "registration; registering twice raises `RuntimeError`.",
            ),
            Member("reserved", "void *[3]", doc="Reserved for future use. Leave it zeroed."),
        ),
    ),
    TypeObject(
        "PyArrayDTypeMeta_Type",
        "numpy._DTypeMeta",
        header="_public_dtype_api_table.h",
        since="2.0",
        target="2.0",
        bases=("PyType_Type",),
        related=("PyArray_DTypeMeta", "PyArrayDescr_Type"),
        doc="The metaclass of `numpy.dtype` and of every DType class. Its address is known only "
        "after `import_array`, so assign it with `Py_SET_TYPE`, not in a static initializer.",
    ),
    Struct(
        "PyArrayDTypeMeta_Spec",
        header=_HEADER,
        since="2.0",
        related=("PyArrayInitDTypeMeta_FromSpec", "PyArray_DTypeMeta", "PyArrayMethod_Spec"),
        doc="The specification from which `PyArrayInitDTypeMeta_FromSpec` initializes a DType "
        "class. It is read during that call only, so it may be a local variable.",
        members=(
            Member(
                "typeobj",
                "PyTypeObject *",
                doc="The Python type of one element. NumPy keeps a reference, and from then on "
                "infers this DType for objects of that type. `NULL` raises `TypeError`, and a "
                "type that already belongs to a DType raises `RuntimeError`.",
            ),
            Member(
                "flags",
                "int",
                doc="0, or any of `NPY_DT_ABSTRACT`, `NPY_DT_PARAMETRIC` and `NPY_DT_NUMERIC`. Any "
                "other bit raises `RuntimeError`.",
            ),
            Member(
                "casts",
                "PyArrayMethod_Spec **",
                doc="The casts to and from this DType, terminated by `NULL`. One must cast the "
                "DType to itself and have `NPY_METH_SUPPORTS_UNALIGNED`: NumPy copies elements "
                "with it.",
            ),
            Member(
                "slots",
                "PyType_Slot *",
                doc="Pairs of a DType slot ID and a function, terminated by `{0, NULL}`. "
                "`NPY_DT_getitem`, `NPY_DT_setitem` and `NPY_DT_ensure_canonical` are required, "
                "though `NPY_DT_legacy_descriptor_proto` supplies a default for the last.",
            ),
            Member(
                "baseclass",
                "PyTypeObject *",
                doc="NumPy does not read it. Leave it `NULL` and set the type's `tp_base`.",
            ),
        ),
    ),
    _flag(
        "NPY_DT_ABSTRACT",
        2,
        doc="Marks a DType class as abstract, which means that it has no descriptors of its own."
        "\n\nAn abstract class is meant only for subclass checks and for registering a promoter, "
        "which then matches all of its subclasses.",
    ),
    _flag(
        "NPY_DT_PARAMETRIC",
        4,
        doc="Marks a DType class whose descriptors differ in more than byte order, for example in "
        "length or unit. `NPY_DT_common_instance` and `NPY_DT_discover_descr_from_pyobject` are "
        "then required.",
    ),
    _flag(
        "NPY_DT_NUMERIC",
        8,
        doc="Marks a DType class as numeric. It adds no arithmetic: register ufunc loops for that.",
    ),
    _constant(
        "NPY_DT_getitem",
        8,
        doc="The ID of the required slot that takes a `PyArrayDTypeMeta_GetItem`.",
    ),
    _constant(
        "NPY_DT_setitem",
        7,
        doc="The ID of the required slot that takes a `PyArrayDTypeMeta_SetItem`.",
    ),
    _constant(
        "NPY_DT_ensure_canonical",
        6,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_EnsureCanonical`. It is required "
        "unless the spec uses `NPY_DT_legacy_descriptor_proto`.",
    ),
    _constant(
        "NPY_DT_default_descr",
        3,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_DefaultDescriptor`. Without it "
        "NumPy calls the class with no arguments.",
    ),
    _constant(
        "NPY_DT_discover_descr_from_pyobject",
        1,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_DiscoverDescrFromPyobject`. A "
        "parametric DType requires it. Without it, every object gets the default descriptor.",
    ),
    _constant(
        "NPY_DT_common_dtype",
        4,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_CommonDType`. Without it the class "
        "promotes with another only if the other class implements the promotion.",
    ),
    _constant(
        "NPY_DT_common_instance",
        5,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_CommonInstance`. Only a parametric "
        "DType needs it.",
    ),
    _constant(
        "NPY_DT_get_clear_loop",
        9,
        doc="The ID of the slot that takes a `PyArrayMethod_GetTraverseLoop` whose loop releases "
        "what elements own, before their memory is freed or reused. NumPy uses it only for "
        "descriptors with `NPY_ITEM_REFCOUNT`. The loop must accept zeroed elements, and leave "
        "each one safe to clear again.",
    ),
    _constant(
        "NPY_DT_get_fill_zero_loop",
        10,
        doc="The ID of the slot that takes a `PyArrayMethod_GetTraverseLoop` whose loop writes "
        "the zeros of `numpy.zeros`. It is needed only if all-zero bytes do not represent zero.",
    ),
    _constant(
        "NPY_DT_finalize_descr",
        11,
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_FinalizeDescriptor`, for a DType "
        "that keeps state for each array.",
    ),
    _constant(
        "NPY_DT_get_constant",
        12,
        since="2.4",
        doc="The ID of the slot that takes a `PyArrayDTypeMeta_GetConstant`. It lets "
        "`numpy.finfo` describe the DType.",
    ),
    _constant(
        "NPY_DT_legacy_descriptor_proto",
        2047,
        since="2.5",
        doc="The ID of the slot that takes a `PyArray_DescrProto` instead of a function. It must "
        "be the first slot. The DType gets a type number, a single descriptor and legacy "
        "defaults, which lets a type written for `PyArray_RegisterDataType` adopt the other slots "
        "gradually. It cannot be parametric or hold references. With a target from 2.0 to 2.4, "
        "the headers emulate this slot on older releases, except under the limited API.",
    ),
    _constant(
        "_NPY_DT_is_known_scalar_type",
        2,
        doc="The ID of the private slot that takes a `PyArrayDTypeMeta_IsKnownScalarType`. Its "
        "signature may change.",
    ),
    _callback(
        "PyArrayDTypeMeta_GetItem",
        "PyObject *",
        (_DESCR, "char *item"),
        related=("NPY_DT_getitem", "PyArrayDTypeMeta_SetItem"),
        doc="Returns a new reference to a Python object for the element at `item`, or `NULL` with "
        "an exception set. It runs with the GIL. `item` may be unaligned, so read it with "
        "`memcpy`.",
    ),
    _callback(
        "PyArrayDTypeMeta_SetItem",
        "int",
        (_DESCR, "PyObject *value", "char *item"),
        related=("NPY_DT_setitem", "PyArray_Pack"),
        doc="Converts the borrowed `value` and stores it at `item`, releasing whatever the old "
        "element owned. It runs with the GIL, and `item` may be unaligned. Returns 0, or -1 with "
        "an exception set.",
    ),
    _callback(
        "PyArrayDTypeMeta_EnsureCanonical",
        "PyArray_Descr *",
        (_DESCR,),
        doc="Returns a new reference to the canonical form of `descr`, such as the one in native "
        "byte order, or `NULL` with an exception set. Usually that is `descr` itself, which then "
        "needs a `Py_INCREF`.",
    ),
    _callback(
        "PyArrayDTypeMeta_DefaultDescriptor",
        "PyArray_Descr *",
        (_CLASS,),
        doc="Returns a new reference to the descriptor to use when only the class is known, or "
        "`NULL` with an exception set.",
    ),
    _callback(
        "PyArrayDTypeMeta_DiscoverDescrFromPyobject",
        "PyArray_Descr *",
        (_CLASS, "PyObject *obj"),
        doc="Returns a new reference to a descriptor that can hold `obj`, or `NULL` with an "
        "exception set. `numpy.array` calls it for each element and combines the results with "
        "`NPY_DT_common_instance`.",
    ),
    _callback(
        "PyArrayDTypeMeta_CommonDType",
        "PyArray_DTypeMeta *",
        (_CLASS, "PyArray_DTypeMeta *other"),
        related=("NPY_DT_common_dtype", "PyArray_CommonDType"),
        doc="Returns a new reference to the class that can hold the values of both. For an "
        "unknown `other`, return a new reference to `Py_NotImplemented`, and NumPy then calls the "
        "slot of `other`. `NULL` means that an exception is set.",
    ),
    _callback(
        "PyArrayDTypeMeta_CommonInstance",
        "PyArray_Descr *",
        ("PyArray_Descr *first", "PyArray_Descr *second"),
        doc="Given two descriptors of one class, returns a new reference to one that can hold the "
        "values of both, such as the longer string. If there is none, it returns `NULL` with an "
        "exception set.",
    ),
    _callback(
        "PyArrayDTypeMeta_FinalizeDescriptor",
        "PyArray_Descr *",
        (_DESCR,),
        doc="Returns a new reference to the descriptor that a new array will keep, or `NULL` with "
        "an exception set. It runs before the array's memory is allocated, and not for views. It "
        "may return a copy, so after creating an array use `PyArray_DESCR`, not the descriptor "
        "that you passed.",
    ),
    _callback(
        "PyArrayDTypeMeta_IsKnownScalarType",
        "int",
        (_CLASS, "PyTypeObject *type"),
        doc="Returns 1 if objects of `type` are scalars that are passed directly to "
        "`NPY_DT_setitem`, otherwise 0.",
    ),
    _callback(
        "PyArrayDTypeMeta_GetConstant",
        "int",
        (_DESCR, "int constant_id", "void *data"),
        since="2.4",
        doc="Writes the constant that `constant_id` selects, such as `NPY_CONSTANT_zero`, to "
        "`data`, which may be unaligned. It runs with the GIL. Returns 1 if it was written, 0 if "
        "the DType has no such value, or -1 with an exception set. Return 0 for an unknown ID.",
    ),
    _callback(
        "PyArrayMethod_GetTraverseLoop",
        "int",
        (
            *_TRAVERSE,
            "int aligned",
            "npy_intp fixed_stride",
            "PyArrayMethod_TraverseLoop **out_loop",
            "NpyAuxData **out_auxdata",
            "NPY_ARRAYMETHOD_FLAGS *flags",
        ),
        related=(
            "PyArrayMethod_TraverseLoop",
            "NPY_DT_get_clear_loop",
            "NPY_DT_get_fill_zero_loop",
        ),
        doc="Stores the loop that clears or zero-fills elements of `descr`, its auxiliary data or "
        "`NULL`, and its `NPY_METH_RUNTIME_FLAGS`. NumPy frees the auxiliary data. Returns 0, or "
        "-1 with an exception set.",
    ),
    _callback(
        "PyArrayMethod_TraverseLoop",
        "int",
        (*_TRAVERSE, "char *data", "npy_intp size", "npy_intp stride", "NpyAuxData *auxdata"),
        doc="Clears or zero-fills `size` elements, `stride` bytes apart, starting at `data`. Do "
        "not dereference `traverse_context`, which may be `NULL`. Returns 0, or -1 with an "
        "exception set; a clearing loop should not fail, since it runs while an array is "
        "destroyed.",
    ),
    _constant(
        "_NPY_DT_ARRFUNCS_OFFSET",
        _ARRFUNCS_OFFSET,
        doc="The offset that is added to the IDs of the `PyArray_ArrFuncs` slots. It depends on "
        "the release of the headers, not on `NPY_TARGET_VERSION`.",
    ),
    _make_arrfuncs_slot_id("getitem", 1),
    _make_arrfuncs_slot_id("setitem", 2),
    _make_arrfuncs_slot_id("compare", 5),
    _make_arrfuncs_slot_id("argmax", 6),
    _make_arrfuncs_slot_id("dotfunc", 7),
    _make_arrfuncs_slot_id("scanfunc", 8),
    _make_arrfuncs_slot_id("fromstr", 9),
    _make_arrfuncs_slot_id("nonzero", 10),
    _make_arrfuncs_slot_id("fill", 11),
    _make_arrfuncs_slot_id("fillwithscalar", 12),
    _make_arrfuncs_slot_id("sort", 13, _FILLS_SORT),
    _make_arrfuncs_slot_id("argsort", 14, _FILLS_SORT),
    _make_arrfuncs_slot_id("argmin", 22),
    _query("NPY_CONSTANT_zero", 1, doc="The additive identity."),
    _query("NPY_CONSTANT_one", 2, doc="The multiplicative identity."),
    _query(
        "NPY_CONSTANT_all_bits_set",
        3,
        doc="The value with all bits set, which is the identity of bitwise AND.",
    ),
    _query("NPY_CONSTANT_maximum_finite", 4, doc="The largest finite value."),
    _query(
        "NPY_CONSTANT_minimum_finite",
        5,
        doc="The lowest finite value: `-DBL_MAX` for a `double`, not `DBL_MIN`.",
    ),
    _query("NPY_CONSTANT_inf", 6, doc="Positive infinity."),
    _query("NPY_CONSTANT_ninf", 7, doc="Negative infinity."),
    _query("NPY_CONSTANT_nan", 8, doc="A NaN."),
    _query(
        "NPY_CONSTANT_finfo_radix",
        9,
        doc="The radix of the floating-point format, written as an element of the dtype, not as "
        "an `npy_intp`.",
    ),
    _query(
        "NPY_CONSTANT_finfo_eps",
        10,
        doc="The machine epsilon: the difference between 1 and the next larger value.",
    ),
    _query(
        "NPY_CONSTANT_finfo_smallest_normal",
        11,
        doc="The smallest positive normal number.",
    ),
    _query(
        "NPY_CONSTANT_finfo_smallest_subnormal", 12, doc="The smallest positive subnormal number."
    ),
    _query(
        "NPY_CONSTANT_finfo_nmant",
        1 << 16,
        doc="The number of mantissa bits after the leading one, as an `npy_intp`: 52 for a "
        "`double`.",
    ),
    _query(
        "NPY_CONSTANT_finfo_min_exp",
        (1 << 16) + 1,
        doc="The exponent of the smallest normal number, as an `npy_intp`: -1022 for a `double`, "
        "one less than `DBL_MIN_EXP`.",
    ),
    _query(
        "NPY_CONSTANT_finfo_max_exp",
        (1 << 16) + 2,
        doc="The smallest exponent that overflows, as an `npy_intp`: 1024 for a `double`.",
    ),
    _query(
        "NPY_CONSTANT_finfo_decimal_digits",
        (1 << 16) + 3,
        doc="The number of decimal digits of precision, as an `npy_intp`: 15 for a `double`.",
    ),
)
