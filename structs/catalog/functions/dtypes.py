"""The functions of the DType API."""

from structs.catalog.functions._arguments import DESCRIPTOR
from structs.catalog.functions._errors import MINUS_ONE_ON_ERROR, NULL_ON_ERROR, UNCHECKED
from structs.model import Argument, Entry, Function

_DTYPE = Argument("A DType class.")
_INITIALIZED_DTYPE = Argument(
    "An initialized DType class. The base class `numpy.dtype` is not valid and "
    "can crash the process."
)
_UFUNC = Argument("The ufunc, which may be one of NumPy's own.")
_ZERO = "0."
_COMMON_DTYPE = "The common DType class."
_PROMOTION_ERRORS = {"DTypePromotionError": "The classes have no common DType."}

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyArrayInitDTypeMeta_FromSpec",
        "int",
        ("PyArray_DTypeMeta *DType", "PyArrayDTypeMeta_Spec *spec"),
        header="__multiarray_api.h",
        api_index=362,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Initializes a DType class from a specification and registers its scalar type "
        "and its casts.\n\n"
        "The class must define `tp_repr` and `tp_str`. `spec` must provide a scalar "
        "type that no other DType uses, a cast between the class's own instances, and "
        "the slots `NPY_DT_getitem`, `NPY_DT_setitem` and `NPY_DT_ensure_canonical`. "
        "A parametric DType also needs `NPY_DT_common_instance` and "
        "`NPY_DT_discover_descr_from_pyobject`. Since NumPy 2.5, "
        "`NPY_DT_legacy_descriptor_proto` as the first slot removes some of these "
        "requirements.\n\n"
        "A failed call can leave the class partly registered, so do not retry it.",
        arguments={
            "DType": Argument(
                "A statically allocated subclass of `PyArrayDescr_Type` whose metaclass is "
                "`PyArrayDTypeMeta_Type`. Call `PyType_Ready` on it first."
            ),
            "spec": Argument(
                "The scalar type, flags, casts and slots. NumPy copies them, so the structs "
                "may be local variables. In the `dtypes` of a cast, `NULL` stands for "
                "`DType`."
            ),
        },
        result=_ZERO,
        raises={
            "RuntimeError": "`DType` has the wrong metaclass or is already initialized, the "
            "scalar type is in use, or a flag, slot or cast is invalid or "
            "missing.",
            "TypeError": "`tp_repr`, `tp_str` or the scalar type is missing, or the "
            "specification of a cast is inconsistent.",
        },
        related=("PyArrayDTypeMeta_Spec", "PyArray_DTypeMeta", "PyArray_RegisterDataType"),
    ),
    Function(
        "NPY_DTYPE",
        "PyArray_DTypeMeta *",
        ("PyArray_Descr *descr",),
        header="dtype_api.h",
        form="macro",
        since="2.0",
        limited_api={"2.0": False, "2.6": True},
        reference="borrowed",
        errors=UNCHECKED,
        doc="Returns the DType class of a descriptor.\n\n"
        "Compare the result with the address of a DType, such as "
        "`PyArray_StringDType`. This also identifies user DTypes, which have no fixed "
        "type number. Before NumPy 2.6, cast the argument to `PyObject *` under the "
        "limited API.",
        arguments={
            "descr": DESCRIPTOR,
        },
        result="The class, which Python code gets from `type(descr)`.",
        needs_gil=False,
        related=("PyArray_GetDefaultDescr", "NPY_DT_NewRef"),
    ),
    Function(
        "NPY_DT_NewRef",
        "PyArray_DTypeMeta *",
        ("PyArray_DTypeMeta *dtype",),
        header="dtype_api.h",
        form="inline",
        since="2.0",
        reference="new",
        errors=UNCHECKED,
        doc="Increments the reference count of a DType class and returns the class.\n\n"
        "Use it in promoters and `NPY_DT_common_dtype` slots, whose results must be "
        "new references.",
        arguments={
            "dtype": _DTYPE,
        },
        result="The same pointer as `dtype`.",
        related=("PyUFunc_AddPromoter", "NPY_DTYPE"),
    ),
    Function(
        "PyArray_GetDefaultDescr",
        "PyArray_Descr *",
        ("PyArray_DTypeMeta *DType",),
        header="__multiarray_api.h",
        api_index=361,
        since="2.0",
        target="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the default descriptor of a DType class.\n\n"
        "For a parametric class, the descriptor can be incomplete, such as a string "
        "of length 0 or a datetime without a unit.",
        arguments={
            "DType": _INITIALIZED_DTYPE,
        },
        result="`PyArray_DTypeMeta.singleton` if it is set, and otherwise the result of the "
        "`NPY_DT_default_descr` slot, which by default calls the class without "
        "arguments.",
        related=("NPY_DTYPE", "PyArray_DescrFromType"),
    ),
    Function(
        "PyArray_CommonDType",
        "PyArray_DTypeMeta *",
        ("PyArray_DTypeMeta *dtype1", "PyArray_DTypeMeta *dtype2"),
        header="__multiarray_api.h",
        api_index=363,
        since="2.0",
        target="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the DType class to which two DType classes promote.\n\n"
        "It calls the `NPY_DT_common_dtype` slot of `dtype1` and, if that returns "
        "`Py_NotImplemented`, the slot of `dtype2`. It ignores parameters such as the "
        "length of a string; use `PyArray_PromoteTypes` to promote descriptors.",
        arguments={
            "dtype1": _INITIALIZED_DTYPE,
            "dtype2": _INITIALIZED_DTYPE,
        },
        result=_COMMON_DTYPE,
        raises=_PROMOTION_ERRORS,
        related=("PyArray_PromoteDTypeSequence", "PyArray_PromoteTypes"),
    ),
    Function(
        "PyArray_PromoteDTypeSequence",
        "PyArray_DTypeMeta *",
        ("npy_intp length", "PyArray_DTypeMeta **dtypes_in"),
        header="__multiarray_api.h",
        api_index=364,
        since="2.0",
        target="2.0",
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the DType class to which several DType classes promote.\n\n"
        "Prefer it to repeated calls of `PyArray_CommonDType`, whose result can "
        "depend on the order. For `int8`, `uint8` and `float16`, it returns "
        "`float16`, whereas promotion from left to right gives `float32`.",
        arguments={
            "length": Argument("The number of classes, at least 1."),
            "dtypes_in": Argument(
                "A C array of `length` initialized DType classes, which is not modified."
            ),
        },
        result=_COMMON_DTYPE,
        raises=_PROMOTION_ERRORS,
        related=("PyArray_CommonDType", "PyArray_ResultType"),
    ),
    Function(
        "PyUFunc_AddLoopFromSpec",
        "int",
        ("PyObject *ufunc", "PyArrayMethod_Spec *spec"),
        header="__ufunc_api.h",
        api_index=43,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Creates an array method from a specification and adds it to a ufunc as a "
        "loop.\n\n"
        "The loop matches the DTypes in `spec`. Operands of other DTypes reach it "
        "only through promotion. It does not appear in the ufunc's `types` attribute.",
        arguments={
            "ufunc": _UFUNC,
            "spec": Argument(
                "The DTypes, flags and slots of the method, with the same number of inputs "
                "and outputs as the ufunc. NumPy copies them, so the structs may be local "
                "variables."
            ),
        },
        result=_ZERO,
        raises={
            "TypeError": "`ufunc` is not a ufunc, it already has a loop or promoter for these "
            "DTypes, or `spec` is inconsistent.",
            "RuntimeError": "A slot ID is invalid.",
        },
        related=(
            "PyArrayMethod_Spec",
            "PyUFunc_AddPromoter",
            "PyUFunc_AddLoopsFromSpecs",
            "PyUFunc_RegisterLoopForType",
        ),
    ),
    Function(
        "PyUFunc_AddLoopsFromSpecs",
        "int",
        ("PyUFunc_LoopSlot *slots",),
        header="__ufunc_api.h",
        api_index=47,
        since="2.4",
        target="2.4",
        errors=MINUS_ONE_ON_ERROR,
        doc="Adds loops to several ufuncs, which it looks up by name.\n\n"
        "It also registers the methods of a DType that belong to no ufunc, under the "
        "names `sort` and `argsort`. NumPy 2.5 adds `real` and `imag`, and NumPy 2.6 "
        "adds `partition` and `argpartition`. If a row fails, the loops of the "
        "preceding rows stay registered.",
        arguments={
            "slots": Argument(
                "A C array that ends with a row whose `name` is `NULL`. A name is an "
                "attribute of `numpy`, such as `add` or `strings.str_len`, or has the form "
                "`module:attribute`."
            ),
        },
        result=_ZERO,
        raises={
            "ImportError": "The module in a name cannot be imported.",
            "AttributeError": "The attribute in a name does not exist.",
            "TypeError": "The named object is not a ufunc, it already has a loop or promoter "
            "for these DTypes, or a specification is inconsistent.",
            "ValueError": "Since NumPy 2.6, a sorting or partitioning method has the wrong "
            "number of operands or the wrong DTypes.",
        },
        related=("PyUFunc_LoopSlot", "PyUFunc_AddLoopFromSpec"),
    ),
    Function(
        "PyUFunc_AddPromoter",
        "int",
        ("PyObject *ufunc", "PyObject *DType_tuple", "PyObject *promoter"),
        header="__ufunc_api.h",
        api_index=44,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Registers a promoter, which selects the DTypes of a ufunc call when no loop "
        "matches the operands exactly.\n\n"
        "The ufunc holds its own references to `DType_tuple` and `promoter`. Before "
        "NumPy 2.4.3, they leak when the ufunc is destroyed.",
        arguments={
            "ufunc": _UFUNC,
            "DType_tuple": Argument(
                "A tuple with one item for each input and output: a DType class, which may be "
                "abstract, or `None` to match any DType. The function does not check that it "
                "is a tuple."
            ),
            "promoter": Argument(
                "A capsule named `numpy._ufunc_promoter` that holds a pointer to a "
                "`PyArrayMethod_PromoterFunction`."
            ),
        },
        result=_ZERO,
        raises={
            "TypeError": "`ufunc` is not a ufunc, `promoter` is not a capsule, or `DType_tuple` "
            "has the wrong length, has an invalid item or is already registered.",
            "ValueError": "The capsule has a different name.",
        },
        related=("PyArrayMethod_PromoterFunction", "PyUFunc_AddLoopFromSpec", "NPY_DT_NewRef"),
    ),
    Function(
        "PyUFunc_AddWrappingLoop",
        "int",
        (
            "PyObject *ufunc_obj",
            "PyArray_DTypeMeta *new_dtypes[]",
            "PyArray_DTypeMeta *wrapped_dtypes[]",
            "PyArrayMethod_TranslateGivenDescriptors *translate_given_descrs",
            "PyArrayMethod_TranslateLoopDescriptors *translate_loop_descrs",
        ),
        header="__ufunc_api.h",
        api_index=45,
        since="2.0",
        target="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Adds a loop to a ufunc that reuses one of its existing loops for other "
        "DTypes.\n\n"
        "For example, a DType with physical units can reuse the `float64` loop. Only "
        "the descriptors are translated, not the data, so the elements must have the "
        "same memory layout.\n\n"
        "Before NumPy 2.6, a reduction without an initial value crashes if the "
        "existing loop has no `NPY_METH_get_reduction_initial` slot, as in a ufunc "
        "without an identity.",
        arguments={
            "ufunc_obj": _UFUNC,
            "new_dtypes": Argument("The DType class of each input and output of the new loop."),
            "wrapped_dtypes": Argument(
                "The DType class of each input and output of the existing loop."
            ),
            "translate_given_descrs": Argument(
                "The function that converts descriptors of `new_dtypes` to descriptors of "
                "`wrapped_dtypes`."
            ),
            "translate_loop_descrs": Argument(
                "The function that converts the descriptors that the existing loop has "
                "resolved to descriptors of `new_dtypes`."
            ),
        },
        result=_ZERO,
        raises={
            "TypeError": "`ufunc_obj` is not a ufunc, has no loop for `wrapped_dtypes`, or "
            "already has a loop or promoter for `new_dtypes`."
        },
        related=(
            "PyArrayMethod_TranslateGivenDescriptors",
            "PyArrayMethod_TranslateLoopDescriptors",
            "PyUFunc_AddLoopFromSpec",
        ),
    ),
)
