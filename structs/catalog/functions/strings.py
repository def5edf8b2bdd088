"""Access to the elements of StringDType arrays."""

from structs.catalog.functions._errors import SILENT_MINUS_ONE, UNCHECKED
from structs.catalog.functions._results import ALWAYS_ZERO
from structs.model import Argument, Entry, Function

LOCKED_ALLOCATOR = Argument(
    "The allocator of the array's own descriptor, which the caller has locked."
)
OUTPUT_ELEMENT = Argument(
    "The element to overwrite. It must be initialized or zero-filled, because its previous "
    "string is freed."
)

ENTRIES: tuple[Entry, ...] = (
    Function(
        "NpyString_acquire_allocator",
        "npy_string_allocator *",
        ("const PyArray_StringDTypeObject *descr",),
        header="__multiarray_api.h",
        api_index=316,
        since="2.0",
        target="2.0",
        errors=UNCHECKED,
        doc="Locks the allocator of a StringDType descriptor and returns it.\n\n"
        "The call blocks while another thread holds the lock. The lock is not "
        "recursive, so do not run Python code while you hold it. Two arrays can share "
        "an allocator; use `NpyString_acquire_allocators` to lock more than one.",
        arguments={
            "descr": Argument(
                "The descriptor of the array whose elements you access. It must be a StringDType."
            )
        },
        result="The allocator, which you must unlock with `NpyString_release_allocator`.",
        needs_gil=False,
        related=(
            "NpyString_release_allocator",
            "NpyString_acquire_allocators",
            "NpyString_load",
            "NpyString_pack",
        ),
    ),
    Function(
        "NpyString_acquire_allocators",
        "void",
        (
            "size_t n_descriptors",
            "PyArray_Descr *const descrs[]",
            "npy_string_allocator *allocators[]",
        ),
        header="__multiarray_api.h",
        api_index=317,
        since="2.0",
        target="2.0",
        errors=UNCHECKED,
        doc="Locks the allocators of several descriptors, each distinct allocator once.\n\n"
        "NumPy 2.4 and earlier lock them in the order of `descrs`, so two threads that "
        "pass the same descriptors in different orders can deadlock.",
        arguments={
            "n_descriptors": Argument("The length of `descrs` and of `allocators`."),
            "descrs": Argument(
                "The descriptors, which may be of any type and may repeat. No item may be `NULL`."
            ),
            "allocators": Argument(
                "Receives the allocator of each descriptor, or `NULL` for one that is not a "
                "StringDType."
            ),
        },
        needs_gil=False,
        related=("NpyString_release_allocators", "NpyString_acquire_allocator"),
    ),
    Function(
        "NpyString_release_allocator",
        "void",
        ("npy_string_allocator *allocator",),
        header="__multiarray_api.h",
        api_index=318,
        since="2.0",
        target="2.0",
        errors=UNCHECKED,
        doc="Unlocks an allocator.\n\n"
        "Call it exactly once for each `NpyString_acquire_allocator`, including on "
        "error paths. Otherwise, the next access to the array's strings deadlocks.",
        arguments={"allocator": LOCKED_ALLOCATOR},
        needs_gil=False,
        related=("NpyString_acquire_allocator", "NpyString_release_allocators"),
    ),
    Function(
        "NpyString_release_allocators",
        "void",
        ("size_t length", "npy_string_allocator *allocators[]"),
        header="__multiarray_api.h",
        api_index=319,
        since="2.0",
        target="2.0",
        errors=UNCHECKED,
        doc="Unlocks several allocators, each distinct allocator once.",
        arguments={
            "length": Argument("The length of `allocators`."),
            "allocators": Argument(
                "The allocators that `NpyString_acquire_allocators` stored. Items that are "
                "`NULL` are skipped."
            ),
        },
        needs_gil=False,
        related=("NpyString_acquire_allocators", "NpyString_release_allocator"),
    ),
    Function(
        "NpyString_load",
        "int",
        (
            "npy_string_allocator *allocator",
            "const npy_packed_static_string *packed_string",
            "npy_static_string *unpacked_string",
        ),
        header="__multiarray_api.h",
        api_index=313,
        since="2.0",
        target="2.0",
        errors=SILENT_MINUS_ONE,
        doc="Gets a read-only view of the UTF-8 bytes of a StringDType element.\n\n"
        "The bytes are not copied and are not null-terminated. They are valid until you "
        "unlock the allocator or pack any element with it, because packing can "
        "reallocate its memory.",
        arguments={
            "allocator": LOCKED_ALLOCATOR,
            "packed_string": Argument("The element to read."),
            "unpacked_string": Argument(
                "Receives the address of the bytes and their number. For a missing value, it "
                "receives `NULL` and 0."
            ),
        },
        result="0 for a string, or 1 for a missing value.",
        needs_gil=False,
        related=("NpyString_acquire_allocator", "NpyString_pack", "npy_static_string"),
    ),
    Function(
        "NpyString_pack",
        "int",
        (
            "npy_string_allocator *allocator",
            "npy_packed_static_string *packed_string",
            "const char *buf",
            "size_t size",
        ),
        header="__multiarray_api.h",
        api_index=314,
        since="2.0",
        target="2.0",
        errors=SILENT_MINUS_ONE,
        doc="Stores a copy of a string in a StringDType element.",
        arguments={
            "allocator": LOCKED_ALLOCATOR,
            "packed_string": OUTPUT_ELEMENT,
            "buf": Argument(
                "The UTF-8 bytes, which are not validated and need no terminating null byte. "
                "They must not be a view from `NpyString_load` with the same allocator; copy "
                "those first."
            ),
            "size": Argument("The number of bytes in `buf`."),
        },
        result=ALWAYS_ZERO,
        needs_gil=False,
        related=("NpyString_acquire_allocator", "NpyString_pack_null", "NpyString_load"),
    ),
    Function(
        "NpyString_pack_null",
        "int",
        ("npy_string_allocator *allocator", "npy_packed_static_string *packed_string"),
        header="__multiarray_api.h",
        api_index=315,
        since="2.0",
        target="2.0",
        errors=SILENT_MINUS_ONE,
        doc="Stores a missing value in a StringDType element.\n\n"
        "Python code reads the element as the descriptor's `na_object`, or as an empty "
        "string if the descriptor has none.",
        arguments={"allocator": LOCKED_ALLOCATOR, "packed_string": OUTPUT_ELEMENT},
        result=ALWAYS_ZERO,
        needs_gil=False,
        related=("NpyString_pack", "NpyString_load"),
    ),
)
