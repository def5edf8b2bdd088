"""NumPy's three families of allocators, and the choice of a handler."""

from structs.catalog.functions._errors import NULL_ON_ERROR, SILENT_NULL, UNCHECKED
from structs.model import Argument, Entry, Function, Macro

ACQUIRES_GIL = "You need not hold the GIL, but the function may acquire it to update `tracemalloc`."
CALLBACK_NEEDS_GIL = "The GIL is needed only if the called function needs it."
DATA_BLOCK = "The block, which you free with `PyDataMem_FREE`."
RESIZED_BLOCK = "The resized block, which replaces `ptr` and may have a different address."
BLOCK_TO_RESIZE = Argument("The block, or `NULL` to allocate a new one.", nullable=True)
BLOCK_TO_FREE = Argument("The block. `NULL` is ignored.", nullable=True)
VALUE_COUNT = Argument(
    "The number of values. The macro does not parenthesize this argument, so `n + 1` allocates too "
    "little: write `(n + 1)`."
)

ENTRIES: tuple[Entry, ...] = (
    Function(
        "PyDataMem_SetHandler",
        "PyObject *",
        ("PyObject *handler",),
        header="__multiarray_api.h",
        api_index=304,
        since="1.22",
        target={"1.22": None, "1.25": "1.22"},
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Sets the memory handler that allocates the data of new arrays in the current thread "
        "or asynchronous context.\n\n"
        "Existing arrays keep the handler that allocated them. Before NumPy 2.1, `handler` is not "
        "validated here, so an invalid object causes an error only when an array is allocated.",
        arguments={
            "handler": Argument(
                "A capsule named `mem_handler` that points to a `PyDataMem_Handler`, or `NULL` for "
                "`PyDataMem_DefaultHandler`. The struct must outlive every array that it "
                "allocates.",
                nullable=True,
            )
        },
        result="The capsule of the previous handler. Pass it to this function to restore that "
        "handler.",
        raises={"ValueError": "Since NumPy 2.1, `handler` is not a capsule named `mem_handler`."},
        related=("PyDataMem_GetHandler", "PyDataMem_Handler", "PyArray_HANDLER"),
    ),
    Function(
        "PyDataMem_GetHandler",
        "PyObject *",
        (),
        header="__multiarray_api.h",
        api_index=305,
        since="1.22",
        target={"1.22": None, "1.25": "1.22"},
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the memory handler that allocates the data of new arrays in the current "
        "thread or asynchronous context.\n\n"
        "For the handler of an existing array, use `PyArray_HANDLER`.",
        result="A capsule named `mem_handler` that points to a `PyDataMem_Handler`.",
        related=("PyDataMem_SetHandler", "PyArray_HANDLER"),
    ),
    Macro(
        "PyDataMem_DefaultHandler",
        header="__multiarray_api.h",
        since="1.22",
        doc="The capsule of NumPy's default memory handler, which caches small blocks.\n\n"
        "It is a `PyObject *` variable, and the reference is borrowed.",
        related=("PyDataMem_SetHandler",),
    ),
    Function(
        "PyDataMem_NEW",
        "void *",
        ("size_t size",),
        header="__multiarray_api.h",
        api_index=288,
        errors=SILENT_NULL,
        doc="Allocates uninitialized memory that `tracemalloc` attributes to NumPy.\n\n"
        "It does not use the memory handlers that NumPy 1.22 introduced, so do not transfer the "
        "block to an array with `NPY_ARRAY_OWNDATA`. It calls `malloc` before NumPy 2.5, and "
        "`PyMem_RawMalloc` since then.",
        arguments={"size": Argument("The number of bytes, which must be greater than 0.")},
        result=DATA_BLOCK,
        needs_gil=ACQUIRES_GIL,
        related=("PyDataMem_NEW_ZEROED", "PyDataMem_RENEW", "PyDataMem_FREE"),
    ),
    Function(
        "PyDataMem_NEW_ZEROED",
        "void *",
        ("size_t nmemb", "size_t size"),
        header="__multiarray_api.h",
        api_index=299,
        errors=SILENT_NULL,
        doc="Allocates zero-filled memory that `tracemalloc` attributes to NumPy.\n\n"
        "Like `PyDataMem_NEW`, it does not use the memory handler.",
        arguments={
            "nmemb": Argument("The number of elements."),
            "size": Argument("The size of one element in bytes."),
        },
        result=DATA_BLOCK,
        needs_gil=ACQUIRES_GIL,
        related=("PyDataMem_NEW", "PyDataMem_FREE"),
    ),
    Function(
        "PyDataMem_RENEW",
        "void *",
        ("void *ptr", "size_t size"),
        header="__multiarray_api.h",
        api_index=290,
        errors=SILENT_NULL,
        doc="Resizes a block that `PyDataMem_NEW` or `PyDataMem_NEW_ZEROED` allocated.\n\n"
        "The contents are preserved up to the smaller size, and added bytes are uninitialized. If "
        "the reallocation fails, `ptr` remains valid. Since NumPy 2.1, the function also returns "
        "`NULL` if `tracemalloc` cannot record the block, and then it has freed the block.",
        arguments={
            "ptr": BLOCK_TO_RESIZE,
            "size": Argument("The new number of bytes, which must be greater than 0."),
        },
        result=RESIZED_BLOCK,
        needs_gil=ACQUIRES_GIL,
        related=("PyDataMem_NEW", "PyDataMem_FREE"),
    ),
    Function(
        "PyDataMem_FREE",
        "void",
        ("void *ptr",),
        header="__multiarray_api.h",
        api_index=289,
        errors=UNCHECKED,
        doc="Frees a block that `PyDataMem_NEW`, `PyDataMem_NEW_ZEROED` or `PyDataMem_RENEW` "
        "allocated.\n\n"
        "It also frees the results of `PyArray_Zero` and `PyArray_One`. Never pass the data of an "
        "array, which the array frees itself.",
        arguments={"ptr": BLOCK_TO_FREE},
        needs_gil=ACQUIRES_GIL,
        related=("PyDataMem_NEW",),
    ),
    Function(
        "PyDataMem_SetEventHook",
        "PyDataMem_EventHookFunc *",
        ("PyDataMem_EventHookFunc *newhook", "void *user_data", "void **old_data"),
        header="__multiarray_api.h",
        api_index=291,
        until="2.0",
        deprecated="1.23",
        instead="Use `tracemalloc`, or count in a handler set with `PyDataMem_SetHandler`.",
        errors="Has no error result. Since NumPy 1.23, it issues a `DeprecationWarning`.",
        doc="Installed a callback that NumPy called whenever it allocated, resized or freed array "
        "data.\n\nBefore NumPy 1.22, blocks that NumPy reused from its cache of small blocks were "
        "not reported.",
        arguments={
            "newhook": Argument(
                "The callback, or `NULL` to remove the current one.", nullable=True
            ),
            "user_data": Argument("A pointer that is passed to the callback.", nullable=True),
            "old_data": Argument("Receives the previous `user_data`.", nullable=True),
        },
        result="The previous callback, or `NULL` if there was none.",
        related=("PyDataMem_SetHandler",),
    ),
    Function(
        "PyDimMem_NEW",
        "npy_intp *",
        ("size_t size",),
        header="ndarraytypes.h",
        form="macro",
        limited_api=False,
        errors=SILENT_NULL,
        doc="Allocates an uninitialized C array of `npy_intp`, such as a shape or strides.",
        arguments={"size": VALUE_COUNT},
        result="The block, which you free with `PyDimMem_FREE`.",
        needs_gil=False,
        related=("PyDimMem_RENEW", "PyDimMem_FREE"),
    ),
    Function(
        "PyDimMem_RENEW",
        "npy_intp *",
        ("npy_intp *ptr", "size_t size"),
        header="ndarraytypes.h",
        form="macro",
        limited_api=False,
        errors=SILENT_NULL,
        doc="Resizes a block that `PyDimMem_NEW` allocated.\n\n"
        "The contents are preserved up to the smaller size. If the reallocation fails, `ptr` "
        "remains valid.",
        arguments={"ptr": BLOCK_TO_RESIZE, "size": VALUE_COUNT},
        result=RESIZED_BLOCK,
        needs_gil=False,
        related=("PyDimMem_NEW", "PyDimMem_FREE"),
    ),
    Function(
        "PyDimMem_FREE",
        "void",
        ("npy_intp *ptr",),
        header="ndarraytypes.h",
        form="macro",
        limited_api=False,
        errors=UNCHECKED,
        doc="Frees a block that `PyDimMem_NEW`, `PyDimMem_RENEW` or `PyArray_IntpConverter` "
        "allocated.",
        arguments={"ptr": BLOCK_TO_FREE},
        needs_gil=False,
        related=("PyDimMem_NEW", "PyArray_IntpConverter"),
    ),
    Macro(
        "PyArray_malloc",
        header="ndarraytypes.h",
        limited_api=False,
        doc="An alias of `PyMem_RawMalloc`, which allocates uninitialized memory and does not need "
        "the GIL.",
        related=("PyArray_realloc", "PyArray_free"),
    ),
    Macro(
        "PyArray_realloc",
        header="ndarraytypes.h",
        limited_api=False,
        doc="An alias of `PyMem_RawRealloc`, which resizes a block from `PyArray_malloc`.",
        related=("PyArray_malloc", "PyArray_free"),
    ),
    Macro(
        "PyArray_free",
        header="ndarraytypes.h",
        limited_api=False,
        doc="An alias of `PyMem_RawFree`, which frees a block from `PyArray_malloc`.\n\n"
        "It is unrelated to `PyArray_Free`.",
        related=("PyArray_malloc",),
    ),
    Function(
        "NPY_AUXDATA_FREE",
        "void",
        ("NpyAuxData *auxdata",),
        header="ndarraytypes.h",
        form="macro",
        errors=UNCHECKED,
        doc="Frees auxiliary data by calling its `NpyAuxData.free` function.\n\n"
        "The macro is a statement, and evaluates its argument more than once.",
        arguments={"auxdata": Argument("The auxiliary data. `NULL` is ignored.", nullable=True)},
        needs_gil=CALLBACK_NEEDS_GIL,
        related=("NPY_AUXDATA_CLONE", "NpyAuxData"),
    ),
    Function(
        "NPY_AUXDATA_CLONE",
        "NpyAuxData *",
        ("NpyAuxData *auxdata",),
        header="ndarraytypes.h",
        form="macro",
        errors="Returns `NULL` if the `NpyAuxData.clone` function fails, which need not set an "
        "exception.",
        doc="Copies auxiliary data by calling its `NpyAuxData.clone` function.\n\n"
        "The macro evaluates its argument twice.",
        arguments={
            "auxdata": Argument(
                "The auxiliary data. Unlike `NPY_AUXDATA_FREE`, this macro does not accept `NULL`."
            )
        },
        result="The copy, which you free with `NPY_AUXDATA_FREE`.",
        needs_gil=CALLBACK_NEEDS_GIL,
        related=("NPY_AUXDATA_FREE", "NpyAuxData"),
    ),
)
