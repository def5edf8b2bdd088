"""The experimental predecessor of the DType API."""

from dataclasses import replace

from structs.catalog.removed._group import Group
from structs.model import Entry

EXPERIMENTAL_HEADER = Group(
    "experimental_dtype_api.h",
    "2.0",
    "Part of the experimental DType API of NumPy 1.x. Its successor needs `NPY_TARGET_VERSION` "
    "2.0, and some signatures differ.",
    since="1.22",
)
PRIVATE_HEADER = replace(EXPERIMENTAL_HEADER, header="_dtype_api.h", since="1.25")
BOTH_HEADERS = replace(
    EXPERIMENTAL_HEADER, header={"1.22": "experimental_dtype_api.h", "1.25": "_dtype_api.h"}
)

ENTRIES: tuple[Entry, ...] = (
    *EXPERIMENTAL_HEADER.define_removals(
        "import_experimental_dtype_api", "Call `import_array` and `import_umath`."
    ),
    *EXPERIMENTAL_HEADER.with_range("1.22", "1.23").define_removals(
        "NPY_CAST_IS_VIEW",
        "Report a view through the view offset of `PyArrayMethod_ResolveDescriptors`.",
    ),
    *EXPERIMENTAL_HEADER.with_range("1.23").define_renames(
        PyArray_Int8Type="PyArray_Int8DType",
        PyArray_HalfType="PyArray_HalfDType",
        translate_given_descrs_func="PyArrayMethod_TranslateGivenDescriptors",
        translate_loop_descrs_func="PyArrayMethod_TranslateLoopDescriptors",
    ),
    *EXPERIMENTAL_HEADER.with_range("1.25").define_removals(
        "PyArrayMethodObject", "Write `struct PyArrayMethodObject_tag`."
    ),
    *replace(EXPERIMENTAL_HEADER, generic=True).define_renames(
        promoter_function="PyArrayMethod_PromoterFunction"
    ),
    *BOTH_HEADERS.define_renames(resolve_descriptors_function="PyArrayMethod_ResolveDescriptors"),
    *PRIVATE_HEADER.define_renames(
        get_reduction_initial_function="PyArrayMethod_GetReductionInitial",
        traverse_loop_function="PyArrayMethod_TraverseLoop",
        get_traverse_loop_function="PyArrayMethod_GetTraverseLoop",
        discover_descr_from_pyobject_function="PyArrayDTypeMeta_DiscoverDescrFromPyobject",
        is_known_scalar_type_function="PyArrayDTypeMeta_IsKnownScalarType",
        default_descr_function="PyArrayDTypeMeta_DefaultDescriptor",
        common_dtype_function="PyArrayDTypeMeta_CommonDType",
        common_instance_function="PyArrayDTypeMeta_CommonInstance",
        ensure_canonical_function="PyArrayDTypeMeta_EnsureCanonical",
    ),
    *replace(PRIVATE_HEADER, generic=True).define_renames(
        get_loop_function="PyArrayMethod_GetLoop",
        setitemfunction="PyArrayDTypeMeta_SetItem",
        getitemfunction="PyArrayDTypeMeta_GetItem",
    ),
    *PRIVATE_HEADER.define_removals(
        "NPY_DT_PyArray_ArrFuncs_copyswap NPY_DT_PyArray_ArrFuncs_copyswapn",
        "Delete the slot, and register a cast from the DType to itself.",
    ),
)
