"""The structs through which an extension supplies the memory of arrays."""

from structs.model import Callback, Constant, Entry, Member, Struct

HEADER = "ndarraytypes.h"

ENTRIES: tuple[Entry, ...] = (
    Struct(
        "PyDataMem_Handler",
        header=HEADER,
        since="1.22",
        doc="A named allocator for array data. Wrap it in a capsule named `mem_handler` and pass "
        "that to `PyDataMem_SetHandler`. NumPy then uses it for new arrays in the current thread "
        "or async context.\n\n"
        "Each array that it allocates keeps the capsule in `PyArrayObject.mem_handler`, and frees "
        "its data through it even after another handler is set. So the struct must outlive the "
        "capsule: make it static, or free it in the capsule's destructor.",
        members=(
            Member(
                "name",
                "char[127]",
                doc="A null-terminated name for diagnostics. Python code reads it with "
                "`get_handler_name`.",
            ),
            Member("version", "uint8_t", doc="The version of this layout. Set it to 1."),
            Member("allocator", "PyDataMemAllocator", doc="The functions, and their context."),
        ),
        related=("PyDataMem_SetHandler", "PyDataMem_GetHandler", "PyDataMemAllocator"),
    ),
    Struct(
        "PyDataMemAllocator",
        header=HEADER,
        since="1.22",
        doc="The allocation functions of a `PyDataMem_Handler`. None may be `NULL`. They may run "
        "in any thread, and not always with the GIL, so synchronize access to shared state. On "
        "failure, return `NULL` without setting an exception. Blocks must be aligned at least as "
        "strictly as those of the C library's allocator.",
        members=(
            Member(
                "ctx",
                "void *",
                doc="A user-defined pointer, passed as the first argument of each function. It "
                "may be `NULL`.",
            ),
            Member(
                "malloc",
                "void *(*)(void *ctx, size_t size)",
                doc="Allocates `size` bytes of uninitialized memory. An empty array requests at "
                "least one byte.",
            ),
            Member(
                "calloc",
                "void *(*)(void *ctx, size_t count, size_t size)",
                doc="Allocates zeroed memory, for `numpy.zeros` and for types with "
                "`NPY_NEEDS_INIT`. Only the product of `count` and `size` is meaningful.",
            ),
            Member(
                "realloc",
                "void *(*)(void *ctx, void *block, size_t new_size)",
                doc="Resizes a block and keeps its contents. It does not receive the old size. "
                "`numpy.fromfile` calls it without the GIL while it reads text.",
            ),
            Member(
                "free",
                "void (*)(void *ctx, void *block, size_t size)",
                doc="Frees a block. NumPy recomputes `size` from the array's shape, so it may "
                "differ from the allocated size. Record the allocated size if the allocator "
                "depends on it.",
            ),
        ),
    ),
    Callback(
        "PyDataMem_EventHookFunc",
        "void",
        ("void *old_block", "void *new_block", "size_t size", "void *user_data"),
        header=HEADER,
        until="2.0",
        deprecated="1.23",
        instead="Trace with `tracemalloc`, or install a `PyDataMem_Handler`.",
        doc="A hook, installed with `PyDataMem_SetEventHook`, that NumPy calls with the GIL held "
        "when it allocates, resizes or frees array data. `old_block` is `NULL` for an allocation, "
        "and `new_block` is `NULL` for a deallocation. Small blocks that NumPy caches for reuse "
        "may not be reported.",
    ),
    Constant(
        "NPY_USE_PYMEM",
        1,
        header=HEADER,
        doc="Indicates that `PyArray_malloc` is Python's raw allocator. It is not configurable "
        "and does not affect array data.",
    ),
)
