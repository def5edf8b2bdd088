"""ArrayMethods: the ufunc loops and casts of the DType API."""

from functools import partial

from structs.model import Callback, Constant, Entry, Enum, Enumerator, Member, Struct

_HEADER = "dtype_api.h"
_struct = partial(Struct, header=_HEADER, since="2.0")
_slot_id = partial(Constant, header=_HEADER, since="2.0")
_callback = partial(Callback, header=_HEADER, since="2.0")

_CONTEXT = "PyArrayMethod_Context *context"
_GIVEN = "PyArray_Descr *const *given_descrs"
_RESOLVE_FROM = (
    "struct PyArrayMethodObject_tag *method",
    "PyArray_DTypeMeta *const *dtypes",
    _GIVEN,
)
_RESOLVE_TO = ("PyArray_Descr **loop_descrs", "npy_intp *view_offset")

ENTRIES: tuple[Entry, ...] = (
    _struct(
        "PyArrayMethod_Spec",
        doc="Describes one ufunc loop or one cast, for one combination of DTypes. Pass it to "
        "`PyUFunc_AddLoopFromSpec`, or list it in `PyArrayDTypeMeta_Spec.casts`. NumPy copies "
        "what it needs, so the spec and its arrays may be local variables.",
        members=(
            Member("name", "const char *", doc="A name for error messages."),
            Member("nin", "int", doc="The number of inputs: the ufunc's own, or 1 for a cast."),
            Member("nout", "int", doc="The number of outputs: the ufunc's own, or 1 for a cast."),
            Member(
                "casting",
                "NPY_CASTING",
                doc="For a cast, its least safe casting level over all descriptors. "
                "`numpy.can_cast` may use this value alone, so a level that is too safe permits "
                "lossy casts. With -1, NumPy always calls `NPY_METH_resolve_descriptors`, which "
                "is then required. A ufunc loop normally has `NPY_NO_CASTING`.",
            ),
            Member(
                "flags",
                "NPY_ARRAYMETHOD_FLAGS",
                doc="The requirements and capabilities of the loops. With 0, they may run without "
                "the GIL, they receive only aligned data, and NumPy checks for floating-point "
                "errors.",
            ),
            Member(
                "dtypes",
                "PyArray_DTypeMeta **",
                doc="The DType class of each operand, inputs first. An entry may be `NULL` only in "
                "`PyArrayDTypeMeta_Spec.casts`, where it means the DType being defined. NumPy "
                "then writes to the array, so it must not be in read-only memory.",
            ),
            Member(
                "slots",
                "PyType_Slot *",
                doc="Pairs of a slot id, such as `NPY_METH_strided_loop`, and a function, "
                "terminated by `{0, NULL}`. Supply at least a strided loop or "
                "`NPY_METH_get_loop`. The functions are stored as `void *`, so the compiler does "
                "not check their signatures.",
            ),
        ),
        related=(
            "PyUFunc_AddLoopFromSpec",
            "PyUFunc_AddLoopsFromSpecs",
            "PyArrayDTypeMeta_Spec",
            "PyArrayMethod_StridedLoop",
        ),
    ),
    _struct(
        "PyArrayMethod_Context",
        doc="Describes the current call to the loop of an ArrayMethod. NumPy owns the struct, and "
        "it and its pointers are valid only during that call. New releases append members, so do "
        "not copy or allocate it.",
        members=(
            Member(
                "caller",
                "PyObject *",
                doc="The ufunc being called, borrowed. It can be `NULL`, as it is in a cast.",
            ),
            Member(
                "method",
                "struct PyArrayMethodObject_tag *",
                doc="The ArrayMethod that the loop belongs to, borrowed.",
            ),
            Member(
                "descriptors",
                "PyArray_Descr *const *",
                doc="The resolved descriptor of each operand, inputs first, borrowed. A loop reads "
                "item sizes and a parametric DType's parameters here.",
            ),
            Member("_reserved", "void *", since="2.4", target="2.4", doc="Private to NumPy."),
            Member(
                "flags",
                "uint64_t",
                since="2.4",
                target="2.4",
                doc="Bits of `NPY_ARRAYMETHOD_CONTEXT_FLAGS` for this call. They are unrelated to "
                "`PyArrayMethod_Spec.flags`.",
            ),
            Member(
                "parameters",
                "void *",
                since="2.4",
                target="2.4",
                doc="Options of this call: a `PyArrayMethod_SortParameters` when sorting, a "
                "`PyArrayMethod_PartitionParameters` when partitioning. Other loops must not "
                "dereference it.",
            ),
        ),
        related=("PyArrayMethod_StridedLoop", "PyArrayMethod_GetLoop"),
    ),
    _struct(
        "PyArrayMethodObject_tag",
        spelling="struct PyArrayMethodObject_tag",
        doc="The opaque object that NumPy builds from a `PyArrayMethod_Spec`. It has no typedef, "
        "so write `struct` before the name. Extensions only receive pointers to it.",
    ),
    _struct(
        "PyUFunc_LoopSlot",
        since="2.4",
        doc="One row of the table that `PyUFunc_AddLoopsFromSpecs` registers. A row whose `name` "
        "is `NULL` ends the table.",
        members=(
            Member(
                "name",
                "const char *",
                doc="The ufunc to extend: a name in `numpy` such as `add`, or `module:attribute`. "
                "Some names register a method of the DType instead: `sort` and `argsort`, since "
                "NumPy 2.5 `real` and `imag`, and since NumPy 2.6 `partition` and `argpartition`.",
            ),
            Member("spec", "PyArrayMethod_Spec *", doc="The method to add."),
        ),
        related=("PyUFunc_AddLoopsFromSpecs", "PyArrayMethod_Spec"),
    ),
    _struct(
        "PyArrayMethod_SortParameters",
        since="2.4",
        doc="The options of a `sort` or `argsort` method, to which "
        "`PyArrayMethod_Context.parameters` points. Read it in `NPY_METH_get_loop` to choose an "
        "algorithm.",
        members=(
            Member(
                "flags",
                "NPY_SORTKIND",
                doc="A bit mask of the caller's requirements, such as `NPY_SORT_STABLE`. Raise an "
                "exception for a bit that the method does not support.",
            ),
        ),
        related=("PyUFunc_LoopSlot", "PyArray_Sort"),
    ),
    _struct(
        "PyArrayMethod_PartitionParameters",
        since="2.6",
        doc="The options of a `partition` or `argpartition` method, to which "
        "`PyArrayMethod_Context.parameters` points.",
        members=(
            Member(
                "flags", "NPY_SELECTKIND", doc="The kind of selection that the caller asked for."
            ),
        ),
        related=("PyUFunc_LoopSlot", "PyArray_Partition"),
    ),
    Enum(
        "NPY_ARRAYMETHOD_FLAGS",
        header=_HEADER,
        since="2.0",
        flags=True,
        doc="The bits of `PyArrayMethod_Spec.flags`. In C++, cast a combination of them, or 0, "
        "back to this type.",
        enumerators=(
            Enumerator(
                "NPY_METH_REQUIRES_PYAPI",
                1,
                doc="NumPy holds the GIL while the loop runs. Without this flag, a loop must "
                "acquire the GIL before it accesses a Python object or sets an exception.",
            ),
            Enumerator(
                "NPY_METH_NO_FLOATINGPOINT_ERRORS",
                2,
                doc="The loop never sets a floating-point status flag, so NumPy may skip checking "
                "the status.",
            ),
            Enumerator(
                "NPY_METH_SUPPORTS_UNALIGNED",
                4,
                doc="The method can work on unaligned data. Unless it has `NPY_METH_get_loop`, "
                "this bit and `NPY_METH_unaligned_strided_loop` must be given together, or "
                "registration raises `TypeError`. A DType's cast to itself must have it.",
            ),
            Enumerator(
                "NPY_METH_IS_REORDERABLE",
                8,
                doc="The order of the elements does not matter to a reduction. Without this bit, "
                "reducing several axes at once raises `ValueError`.",
            ),
            Enumerator(
                "_NPY_METH_IS_CAST",
                16,
                since="2.5",
                doc="Private. NumPy sets it on the methods that are casts.",
            ),
            Enumerator(
                "_NPY_METH_FORCE_CAST_INPUTS",
                1 << 17,
                doc="Private. It lets the logical ufuncs cast any input to `bool`.",
            ),
            Enumerator(
                "NPY_METH_RUNTIME_FLAGS",
                3,
                doc="The flags that a `PyArrayMethod_GetLoop` sets for each call: "
                "`NPY_METH_REQUIRES_PYAPI` and `NPY_METH_NO_FLOATINGPOINT_ERRORS`.",
            ),
        ),
    ),
    Enum(
        "NPY_ARRAYMETHOD_CONTEXT_FLAGS",
        header=_HEADER,
        since="2.4",
        flags=True,
        doc="The bits of `PyArrayMethod_Context.flags`.",
        enumerators=(
            Enumerator(
                "NPY_SAME_VALUE_CONTEXT_FLAG",
                1,
                doc="The caller asked for `same_value` casting: the loop must fail if it would "
                "change a value.",
            ),
        ),
    ),
    _slot_id(
        "NPY_METH_resolve_descriptors",
        2,
        doc="A `PyArrayMethod_ResolveDescriptors`. It is required if an output DType is "
        "parametric. The default makes each given descriptor canonical, and takes the DType's "
        "default for a missing output.",
    ),
    _slot_id(
        "NPY_METH_strided_loop",
        5,
        doc="A `PyArrayMethod_StridedLoop` for aligned data with any strides. Most methods need no "
        "other loop.",
    ),
    _slot_id(
        "NPY_METH_contiguous_loop",
        6,
        doc="An optional `PyArrayMethod_StridedLoop` for aligned data in which every stride equals "
        "the item size.",
    ),
    _slot_id(
        "NPY_METH_unaligned_strided_loop",
        7,
        doc="A `PyArrayMethod_StridedLoop` for data that may be unaligned, which it must access "
        "with `memcpy`. It requires `NPY_METH_SUPPORTS_UNALIGNED`.",
    ),
    _slot_id(
        "NPY_METH_unaligned_contiguous_loop",
        8,
        doc="An optional `PyArrayMethod_StridedLoop` for contiguous data that may be unaligned.",
    ),
    _slot_id(
        "NPY_METH_contiguous_indexed_loop",
        9,
        doc="An optional `PyArrayMethod_StridedLoop` that speeds up `ufunc.at` on one-dimensional "
        "arrays. Its operands are the array, the `npy_intp` indices and the values. It must add "
        "`strides[3]`, the array's length, to a negative index.",
    ),
    _slot_id(
        "NPY_METH_get_loop",
        3,
        doc="A `PyArrayMethod_GetLoop`, for a method that chooses its loop or prepares data for "
        "each call. NumPy then ignores the strided and contiguous loop slots.",
    ),
    _slot_id(
        "NPY_METH_get_reduction_initial",
        4,
        doc="A `PyArrayMethod_GetReductionInitial`. Without it the method has no identity, "
        "regardless of `PyUFuncObject.identity`.",
    ),
    _slot_id(
        "NPY_METH_get_reduction_loop",
        11,
        since="2.6",
        doc="A `PyArrayMethod_GetLoop` that supplies a separate loop for reductions, with `nout + "
        "1` inputs and `nout` outputs. A ufunc with several outputs needs it to reduce.",
    ),
    _slot_id(
        "NPY_METH_get_multi_reduction_initials",
        12,
        since="2.6",
        doc="A `PyArrayMethod_GetMultiReductionInitials`. A method cannot have both this and "
        "`NPY_METH_get_reduction_initial`.",
    ),
    _slot_id(
        "_NPY_METH_resolve_descriptors_with_scalars",
        1,
        doc="Private. Using it in an extension raises `RuntimeError`.",
    ),
    _slot_id(
        "_NPY_METH_static_data",
        10,
        doc="Private. It stores a pointer in the method, where only NumPy's own loops can read it.",
    ),
    _callback(
        "PyArrayMethod_StridedLoop",
        "int",
        (
            _CONTEXT,
            "char *const *data",
            "const npy_intp *dimensions",
            "const npy_intp *strides",
            "NpyAuxData *auxdata",
        ),
        doc="The inner loop of an ArrayMethod, which processes `dimensions[0]` elements. Operand "
        "`i` starts at `data[i]` and advances by `strides[i]` bytes, which may be 0 or negative. "
        "`auxdata` is the data that `NPY_METH_get_loop` supplied, otherwise `NULL`. Return 0, or "
        "-1 with an exception set. The GIL may be released unless the method has "
        "`NPY_METH_REQUIRES_PYAPI`.",
        related=("NPY_METH_strided_loop", "PyArrayMethod_Context", "PyUFuncGenericFunction"),
    ),
    _callback(
        "PyArrayMethod_ResolveDescriptors",
        "NPY_CASTING",
        (*_RESOLVE_FROM, *_RESOLVE_TO),
        doc="Resolves the descriptors that the loop operates on, including parameters such as the "
        "length of a concatenated string. `given_descrs` are borrowed, and an output's may be "
        "`NULL`. Store a new reference for every operand in `loop_descrs`; NumPy casts the "
        "operands to them.\n\n"
        "Return the casting level of the operation. On failure set an exception, hold no "
        "references in `loop_descrs`, and return -1. A cast that leaves the bytes unchanged may "
        "set `*view_offset` to 0, which lets NumPy skip the loop; otherwise leave it unchanged.",
        related=("NPY_METH_resolve_descriptors",),
    ),
    _callback(
        "PyArrayMethod_ResolveDescriptorsWithScalar",
        "NPY_CASTING",
        (*_RESOLVE_FROM, "PyObject *const *input_scalars", *_RESOLVE_TO),
        doc="A variant of `PyArrayMethod_ResolveDescriptors` that also receives the values of "
        "Python scalars. Its slot is private to NumPy.",
    ),
    _callback(
        "PyArrayMethod_GetLoop",
        "int",
        (
            _CONTEXT,
            "int aligned",
            "int move_references",
            "const npy_intp *strides",
            "PyArrayMethod_StridedLoop **out_loop",
            "NpyAuxData **out_auxdata",
            "NPY_ARRAYMETHOD_FLAGS *flags",
        ),
        doc="Selects the inner loop for one call, after the descriptors are resolved. It runs "
        "with the GIL held.\n\n"
        "Always set all three outputs: the loop in `*out_loop`, its data or `NULL` in "
        "`*out_auxdata`, and its `NPY_METH_RUNTIME_FLAGS` in `*flags`. NumPy releases the data "
        "with `NPY_AUXDATA_FREE`. If `move_references` is nonzero, the loop of a cast must also "
        "release the references that the source elements hold. Return 0, or -1 with an exception "
        "set.",
        related=("NPY_METH_get_loop", "PyArrayMethod_StridedLoop", "NpyAuxData"),
    ),
    _callback(
        "PyArrayMethod_GetReductionInitial",
        "int",
        (_CONTEXT, "npy_bool reduction_is_empty", "void *initial"),
        doc="Writes the initial value of a reduction to `initial`. The value may depend on "
        "`reduction_is_empty`: an empty floating-point sum is 0.0, while the additive identity is "
        "-0.0. Return 1 if a value was written, 0 if there is none, or -1 with an exception set. "
        "NumPy ignores `initial` if the result is 0.",
        related=("NPY_METH_get_reduction_initial", "PyArrayMethod_GetMultiReductionInitials"),
    ),
    _callback(
        "PyArrayMethod_GetMultiReductionInitials",
        "int",
        (_CONTEXT, "npy_bool reduction_is_empty", "void **initials"),
        since="2.6",
        doc="Like `PyArrayMethod_GetReductionInitial`, with one buffer for each output. Return 1 "
        "only after filling them all.",
    ),
    _callback(
        "PyArrayMethod_PromoterFunction",
        "int",
        (
            "PyObject *ufunc",
            "PyArray_DTypeMeta *const *op_dtypes",
            "PyArray_DTypeMeta *const *signature",
            "PyArray_DTypeMeta **new_op_dtypes",
        ),
        doc="Promotes the operand DTypes of a ufunc call for which no loop is registered. Store "
        "new references in `new_op_dtypes`, and NumPy dispatches again with those. Keep any entry "
        "of `signature` that is not `NULL`: the caller fixed it. Outputs in `op_dtypes` are "
        "usually `NULL`. Return 0, or -1 with an exception set.\n\n"
        "`PyUFunc_AddPromoter` takes it in a capsule named `numpy._ufunc_promoter`. The result is "
        "cached, so it must depend on the DTypes alone.",
        related=("PyUFunc_AddPromoter",),
    ),
    _callback(
        "PyArrayMethod_TranslateGivenDescriptors",
        "int",
        (
            "int nin",
            "int nout",
            "PyArray_DTypeMeta *const *wrapped_dtypes",
            _GIVEN,
            "PyArray_Descr **new_descrs",
        ),
        doc="Converts `given_descrs` to descriptors of the loop that `PyUFunc_AddWrappingLoop` "
        "wraps. Store new references in `new_descrs`, and `NULL` for an output that is `NULL`. "
        "Nothing is cast, so both must describe the same bytes. Return 0, or -1 with an exception "
        "set and the references released.",
        related=("PyUFunc_AddWrappingLoop", "PyArrayMethod_TranslateLoopDescriptors"),
    ),
    _callback(
        "PyArrayMethod_TranslateLoopDescriptors",
        "int",
        (
            "int nin",
            "int nout",
            "PyArray_DTypeMeta *const *new_dtypes",
            _GIVEN,
            "PyArray_Descr **original_descrs",
            "PyArray_Descr **loop_descrs",
        ),
        doc="Converts `original_descrs`, which the wrapped loop resolved, to descriptors of the "
        "DTypes in `new_dtypes`. Store new references in `loop_descrs`. Take parameters such as a "
        "unit from `given_descrs`. Return 0, or -1 with an exception set and the references "
        "released.",
        related=("PyUFunc_AddWrappingLoop", "PyArrayMethod_TranslateGivenDescriptors"),
    ),
)
