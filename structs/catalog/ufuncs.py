"""The ufunc object, its loops and its identities."""

from functools import partial

from structs.model import (
    Absent,
    Callback,
    Constant,
    Entry,
    Flag,
    Member,
    Struct,
    Typedef,
    TypeObject,
)

_HEADER = "ufuncobject.h"
_callback = partial(Callback, header=_HEADER)
_constant = partial(Constant, header=_HEADER)
_core_flag = partial(Flag, header=_HEADER, word="PyUFuncObject.core_dim_flags")

_UFUNC = "struct _tagPyUFuncObject *ufunc"
_FROM_1_16 = {"1.19": None, "1.25": "1.16"}
_FROM_1_22 = {"1.22": None, "1.25": "1.22"}
_UNUSED = "Unused. It preserves the offsets of the following members."
_DO_NOT_ACCESS = "Do not read or write it."
_CHOOSE_LOOPS = (
    "Register an ArrayMethod with `PyUFunc_AddLoopFromSpec`, and choose its loop in "
    "`NPY_METH_get_loop`."
)
_NO_MASKS = "Remove the masked loop: NumPy applies `where=` around the ordinary one."

_MEMBERS = (
    Member("ob_base", "PyObject", doc="The object header."),
    Member("nin", "int", doc="The number of inputs."),
    Member("nout", "int", doc="The number of outputs."),
    Member("nargs", "int", doc="`nin` plus `nout`. It may equal `NPY_MAXARGS`, but not exceed it."),
    Member(
        "identity",
        "int",
        doc="A code for the identity of reductions: `PyUFunc_Zero`, `PyUFunc_One`, "
        "`PyUFunc_MinusOne`, `PyUFunc_IdentityValue`, `PyUFunc_None` or "
        "`PyUFunc_ReorderableNone`. A numeric reduction starts from the identity even when the "
        "array is not empty, so a wrong identity changes the result: an addition declared with "
        "`PyUFunc_One` reduces `[10, 20]` to 31.",
    ),
    Member(
        "functions",
        "PyUFuncGenericFunction *",
        doc="The inner loops, `ntypes` of them. The ufunc borrows this array from its creator. "
        "Change an entry with `PyUFunc_ReplaceLoopBySignature`.",
    ),
    Member(
        "data",
        {"1.19": "void **", "2.0": "void *const *"},
        doc="One pointer for each loop, which that loop receives as its last argument. The array "
        "is borrowed, and its entries may be `NULL`. Since NumPy 1.23, the member itself may be "
        "`NULL`; older releases dereference it without a check.",
    ),
    Member(
        "ntypes",
        "int",
        doc="The number of loops in `functions`. Loops in `userloops` and ArrayMethods added later "
        "are not counted, so a working ufunc can have 0.",
    ),
    Member("reserved1", "int", until="2.5", doc=_UNUSED, instead=_DO_NOT_ACCESS),
    Member(
        "_ufunc_flags",
        "int",
        since="2.5",
        doc="Private bits. One lets NumPy skip the floating-point error check for its own ufuncs.",
    ),
    Member(
        "name", "const char *", doc="The ufunc's `__name__`. The string is borrowed, not copied."
    ),
    Member(
        "types",
        {"1.19": "char *", "2.0": "const char *"},
        doc="A borrowed table of type numbers: `ntypes` rows of `nargs`, inputs first. Without an "
        "exact match NumPy takes the first row that the inputs cast to safely, so list small types "
        "before large ones. A user type's number does not fit in a `char`; register its loop with "
        "`PyUFunc_RegisterLoopForType`.",
    ),
    Member(
        "doc",
        "const char *",
        doc="The borrowed docstring, or `NULL`. NumPy puts a call signature before it in "
        "`__doc__`.",
    ),
    Member(
        "ptr",
        "void *",
        doc="`NULL`, or a memory block that NumPy frees with the ufunc. `numpy.frompyfunc` keeps "
        "its tables here. The block must come from `PyArray_malloc`.",
    ),
    Member(
        "obj",
        "PyObject *",
        doc="`NULL`, or a reference that NumPy releases with the ufunc. `numpy.frompyfunc` keeps "
        "the Python callable here.",
    ),
    Member(
        "userloops",
        "PyObject *",
        doc="`NULL` until a loop is registered for a user type. Then an owned dictionary from type "
        "numbers to capsules, each holding a list of `PyUFunc_Loop1d`.",
    ),
    Member(
        "core_enabled",
        "int",
        doc="1 for a generalized ufunc, whose loop works on whole subarrays; 0 for an elementwise "
        "one. Test it before reading the other `core_` members, whose pointers may otherwise be "
        "`NULL`.",
    ),
    Member(
        "core_num_dim_ix",
        "int",
        doc="The number of distinct core dimensions: 3 for `(m,n),(n,p)->(m,p)`.",
    ),
    Member(
        "core_num_dims",
        "int *",
        doc="How many core dimensions each of the `nargs` operands has: 2, 2, 2 for "
        "`(m,n),(n,p)->(m,p)`.",
    ),
    Member(
        "core_dim_ixs",
        "int *",
        doc="The concatenated core dimensions of all operands, each numbered by its first "
        "appearance: 0, 1, 1, 2, 0, 2 for `(m,n),(n,p)->(m,p)`.",
    ),
    Member(
        "core_offsets",
        "int *",
        doc="The index of each operand's first core dimension in `core_dim_ixs`: 0, 2, 4 for "
        "`(m,n),(n,p)->(m,p)`.",
    ),
    Member(
        "core_signature",
        "char *",
        doc="The ufunc's own copy of the signature, or `NULL`. NumPy parses it once, at creation, "
        "so modifying it does not affect the core dimensions.",
    ),
    Member(
        "type_resolver",
        "PyUFunc_TypeResolutionFunc *",
        doc="The function that resolves the operands' descriptors for a call, initially "
        "`PyUFunc_DefaultTypeResolver`. Since NumPy 1.22, loops are cached by DType and a call "
        "may bypass this function, so in new code add a promoter with `PyUFunc_AddPromoter`.",
    ),
    Member(
        "legacy_inner_loop_selector",
        "PyUFunc_LegacyInnerLoopSelectionFunc *",
        until="2.0",
        doc="Finds the loop for the resolved descriptors. The default searches `userloops`, then "
        "`types`.",
        instead=_CHOOSE_LOOPS,
    ),
    Member(
        "reserved2",
        "void *",
        since="2.0",
        until="2.2",
        doc="Unused. Two members have had this name: the one that became `vectorcall`, and later "
        "the one that became `dict`.",
        instead=_DO_NOT_ACCESS,
    ),
    Member(
        "dict",
        "PyObject *",
        since="2.2",
        doc="The ufunc's owned `__dict__`. Access it with `PyObject_SetAttr` and "
        "`PyObject_GetAttr`, because older releases have another member at this offset.",
    ),
    Member("reserved2", "void *", until="1.21", doc="", instead=_DO_NOT_ACCESS),
    Member(
        "vectorcall",
        "vectorcallfunc",
        since="1.21",
        doc="The vectorcall function through which CPython calls the ufunc. The limited API may "
        "declare it as `void *`; the layout is the same.",
    ),
    Member(
        "masked_inner_loop_selector",
        "PyUFunc_MaskedInnerLoopSelectionFunc *",
        until="1.22",
        doc="Finds the loop for a call with `where=`. The default wraps the ordinary loop.",
        instead=_NO_MASKS,
    ),
    Member(
        "_always_null_previously_masked_innerloop_selector",
        "void *",
        since="1.22",
        until="2.0",
        doc=_UNUSED,
        instead=_DO_NOT_ACCESS,
    ),
    Member("reserved3", "void *", since="2.0", doc=_UNUSED),
    Member(
        "op_flags",
        "npy_uint32 *",
        doc="Iterator flags for each of the `nargs` operands, initially 0, in an array that the "
        "ufunc owns. An input's flags are added to NumPy's defaults: `NPY_ITER_READWRITE` lets "
        "the loop modify it. An output's flags, if not 0, replace the defaults.",
    ),
    Member(
        "iter_flags",
        "npy_uint32",
        doc="Global iterator flags that are added to NumPy's own, such as `NPY_ITER_REDUCE_OK`.",
    ),
    Member(
        "core_dim_sizes",
        "npy_intp *",
        target=_FROM_1_16,
        doc="For each distinct core dimension, the size that the signature fixes, as in "
        "`(3),(3)->(3)`, or -1. The sizes of a particular call are not stored here.",
    ),
    Member(
        "core_dim_flags",
        "npy_uint32 *",
        target=_FROM_1_16,
        doc="For each distinct core dimension, `UFUNC_CORE_DIM_SIZE_INFERRED` and "
        "`UFUNC_CORE_DIM_CAN_IGNORE` as the signature implies.",
    ),
    Member(
        "identity_value",
        "PyObject *",
        target=_FROM_1_16,
        doc="An owned reference to the identity if `identity` is `PyUFunc_IdentityValue`, "
        "otherwise `NULL`.",
    ),
    Member(
        "_dispatch_cache",
        "void *",
        since="1.22",
        target=_FROM_1_22,
        doc="A private table from operand DTypes to the loop already chosen for them.",
    ),
    Member(
        "_loops",
        "PyObject *",
        since="1.22",
        target=_FROM_1_22,
        doc="The private collection of registered ArrayMethods and promoters. Its Python type "
        "differs between releases.",
    ),
    Member(
        "process_core_dims_func",
        "PyUFunc_ProcessCoreDimsFunc *",
        since="2.1",
        target="2.1",
        doc="`NULL`, or a function that checks the core dimensions of each call and computes those "
        "that only outputs have. Assign it after creating the ufunc.",
    ),
)

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyUFuncObject",
        header=_HEADER,
        type_object="PyUFunc_Type",
        members=_MEMBERS,
        doc="A universal function such as `numpy.add`: a set of one-dimensional loops, around "
        "which NumPy does the broadcasting, casting and buffering.\n\n"
        "Create one with `PyUFunc_FromFuncAndData`; never allocate it yourself, since new "
        "releases append members. The ufunc keeps the pointers that it is given for `functions`, "
        "`data`, `types`, `name` and `doc`. Make them `static`: arrays on the stack of the "
        "module's init function crash a later call.",
        related=("PyUFunc_FromFuncAndData", "PyUFuncGenericFunction", "PyArrayMethod_Spec"),
    ),
    Typedef(
        "PyUFuncObject_fields",
        "PyUFuncObject",
        header=_HEADER,
        since="2.5",
        doc="The same struct as `PyUFuncObject` in an ordinary build. Under the free-threaded "
        "stable ABI that name is opaque, and this one has the members without the object header.",
    ),
    TypeObject(
        "PyUFunc_Type",
        "numpy.ufunc",
        header="__ufunc_api.h",
        doc="The type of every `PyUFuncObject`. It cannot be subclassed. It is in the ufunc API "
        "table, so using it before `import_umath` crashes, even after `import_array`.",
    ),
    _callback(
        "PyUFuncGenericFunction",
        "void",
        ("char **args", "const npy_intp *dimensions", "const npy_intp *steps", "void *data"),
        pointer=True,
        doc="The inner loop of a ufunc, which processes `dimensions[0]` elements. Operand `i`, "
        "inputs first, starts at `args[i]` and advances by `steps[i]` bytes. A step may be 0 or "
        "negative, and an output may be the same memory as an input. The data is aligned and in "
        "native byte order. A loop declared without the two `const` qualifiers has an "
        "incompatible pointer type.\n\n"
        "For a generalized ufunc, `dimensions` continues with the size of each distinct core "
        "dimension, and `steps` with the core strides of each operand in turn.\n\n"
        "NumPy may release the GIL unless an operand's dtype needs Python. To report an error, "
        "acquire the GIL and set an exception; the loop may still be called for the remaining "
        "elements.",
        related=("PyUFunc_FromFuncAndData", "PyArrayMethod_StridedLoop"),
    ),
    Struct(
        "PyUFunc_Loop1d",
        header=_HEADER,
        doc="A node in the list of loops that a ufunc has for one user type. "
        "`PyUFunc_RegisterLoopForType` and `PyUFunc_RegisterLoopForDescr` allocate it, and the "
        "ufunc owns it through `PyUFuncObject.userloops`.",
        members=(
            Member("func", "PyUFuncGenericFunction", doc="The inner loop."),
            Member(
                "data", "void *", doc="The loop's last argument. It is borrowed and may be `NULL`."
            ),
            Member("arg_types", "int *", doc="The node's own copy of the operands' type numbers."),
            Member("next", "struct _loop1d_info *", doc="The next node, or `NULL`."),
            Member(
                "nargs",
                "int",
                doc="The length of `arg_dtypes`. It is 0 when that is `NULL`, so it is not the "
                "length of `arg_types`.",
            ),
            Member(
                "arg_dtypes",
                "PyArray_Descr **",
                doc="The operands' descriptors for a loop registered with "
                "`PyUFunc_RegisterLoopForDescr`, otherwise `NULL`. They identify the structured "
                "dtype, which its type number does not.",
            ),
        ),
        related=("PyUFunc_RegisterLoopForType", "PyUFunc_RegisterLoopForDescr"),
    ),
    Struct(
        "PyUFunc_PyFuncData",
        header=_HEADER,
        doc="The data that the generic loop `PyUFunc_On_Om` needs to call a Python function for "
        "each element, as `numpy.frompyfunc` does.",
        members=(
            Member("nin", "int", doc="The number of arguments to pass."),
            Member(
                "nout",
                "int",
                doc="The number of results. If it is greater than 1, the function must return a "
                "tuple of that length.",
            ),
            Member(
                "callable",
                "PyObject *",
                doc="The function, borrowed. Keep it alive through `PyUFuncObject.obj`.",
            ),
        ),
        related=("PyUFunc_On_Om",),
    ),
    _constant(
        "PyUFunc_Zero", 0, doc="The identity is 0, as in addition, and reductions may be reordered."
    ),
    _constant(
        "PyUFunc_One",
        1,
        doc="The identity is 1, as in multiplication, and reductions may be reordered.",
    ),
    _constant(
        "PyUFunc_MinusOne",
        2,
        doc="The identity is -1, which has every bit set, as in bitwise AND, and reductions may "
        "be reordered. Passing a literal -1 means `PyUFunc_None` instead.",
    ),
    _constant(
        "PyUFunc_None",
        -1,
        doc="There is no identity, and order matters, as for `numpy.subtract`. A reduction starts "
        "from the first element. Reducing several axes at once, or an empty axis without "
        "`initial=`, raises `ValueError`.",
        related=("PyUFunc_ReorderableNone",),
    ),
    _constant(
        "PyUFunc_ReorderableNone",
        -2,
        doc="There is no identity, but any order gives the same result, as for `numpy.maximum`. "
        "Several axes can be reduced at once.",
    ),
    _constant(
        "PyUFunc_IdentityValue",
        -3,
        doc="The identity is `PyUFuncObject.identity_value`, and reductions may be reordered. Use "
        "it only with `PyUFunc_FromFuncAndDataAndSignatureAndIdentity`, whose `identity_value` "
        "must then not be `NULL`. The value `None` means no identity. Built-in ufuncs such as "
        "`numpy.add` and `numpy.maximum` use this code.",
        related=("PyUFunc_FromFuncAndDataAndSignatureAndIdentity",),
    ),
    _core_flag(
        "UFUNC_CORE_DIM_SIZE_INFERRED",
        0x2,
        doc="The signature gives this dimension a name, not a number, so its size is inferred "
        "from the operands.",
    ),
    _core_flag(
        "UFUNC_CORE_DIM_CAN_IGNORE",
        0x4,
        doc="The signature marks this dimension with `?`, so operands may lack it. This is how "
        "`numpy.matmul` accepts vectors.",
    ),
    _core_flag(
        "UFUNC_CORE_DIM_MISSING",
        0x40000,
        doc="An optional dimension is absent in this call, and the loop sees it with size 1. NumPy "
        "sets the bit in a temporary copy of the flags, never in the ufunc.",
    ),
    _callback(
        "PyUFunc_ProcessCoreDimsFunc",
        "int",
        (_UFUNC, "npy_intp *core_dim_sizes"),
        since="2.1",
        doc="Validates and computes the core dimensions of a generalized ufunc before the outputs "
        "are allocated. `core_dim_sizes` has one entry for each distinct core dimension, which is "
        "-1 if neither the signature nor an operand determines the size. Set those entries and do "
        "not modify the others, or the loop may access memory out of bounds. Return 0, or -1 with "
        "an exception set.",
        related=("PyUFunc_FromFuncAndDataAndSignature",),
    ),
    _callback(
        "PyUFunc_TypeResolutionFunc",
        "int",
        (
            _UFUNC,
            "NPY_CASTING casting",
            "PyArrayObject **operands",
            "PyObject *type_tup",
            "PyArray_Descr **out_dtypes",
        ),
        doc="Resolves the descriptors of a ufunc call. For every operand, store a new reference "
        "to a descriptor in native byte order in `out_dtypes`, and check that `casting` allows "
        "the conversions. Outputs in `operands` may be `NULL`, and `type_tup` is `NULL` unless the "
        "caller fixed some types. Return 0, or -1 with an exception set.",
        related=("PyUFunc_DefaultTypeResolver", "PyUFunc_AddPromoter"),
    ),
    _callback(
        "PyUFunc_LegacyInnerLoopSelectionFunc",
        "int",
        (
            _UFUNC,
            "PyArray_Descr **dtypes",
            "PyUFuncGenericFunction *out_loop",
            "void **out_data",
            "int *out_needs_api",
        ),
        until="2.0",
        instead=_CHOOSE_LOOPS,
        doc="Stores the loop for `dtypes` and its data, and sets `*out_needs_api` if the loop "
        "needs the GIL. Returns 0, or -1 with an exception set.",
    ),
    _callback(
        "PyUFunc_MaskedInnerLoopSelectionFunc",
        "int",
        (
            _UFUNC,
            "PyArray_Descr **dtypes",
            "PyArray_Descr *mask_dtype",
            "npy_intp *fixed_strides",
            "npy_intp fixed_mask_stride",
            "PyUFunc_MaskedStridedInnerLoopFunc **out_loop",
            "NpyAuxData **out_data",
            "int *out_needs_api",
        ),
        until="1.22",
        instead=_NO_MASKS,
        doc="Stores the masked loop for `dtypes`, and data that the caller frees. Returns 0, or -1 "
        "with an exception set.",
    ),
    _callback(
        "PyUFunc_MaskedStridedInnerLoopFunc",
        "void",
        (
            "char **dataptrs",
            "npy_intp *strides",
            "char *maskptr",
            "npy_intp mask_stride",
            "npy_intp count",
            "NpyAuxData *data",
        ),
        doc="An inner loop that computes only the elements whose mask byte is not 0. Since NumPy "
        "1.22, no API accepts such a loop.",
    ),
    Absent(
        "PyUFunc_AllOnes",
        doc="Old editions of NumPy's manual list this identity. No header defines it.",
        instead="Use `PyUFunc_MinusOne`.",
    ),
    Absent(
        "PyUFuncLoopObject",
        doc="Old editions of NumPy's manual describe this struct as the state of a ufunc call. No "
        "header declares it.",
        instead="A loop gets its state from its `data` argument, or from `PyArrayMethod_Context`.",
    ),
    Absent(
        "PyUFuncReduceObject",
        doc="Old editions of NumPy's manual describe this struct as the state of a reduction. No "
        "header declares it.",
        instead="Call the ufunc's `reduce` method with `PyObject_CallMethod`.",
    ),
)
