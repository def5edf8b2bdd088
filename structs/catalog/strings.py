"""The structs of StringDType, whose elements are strings of any length."""

from functools import partial

from structs.model import Entry, Member, Struct

_struct = partial(Struct, header="ndarraytypes.h", since="2.0")

ENTRIES: tuple[Entry, ...] = (
    _struct(
        "npy_packed_static_string",
        related=("NpyString_load", "NpyString_pack", "npy_static_string"),
        doc="One element of a StringDType array. It is opaque: a short string is stored in the "
        "element itself, a longer one in memory that the descriptor's allocator manages. Cast the "
        "element's address to this type, read it with `NpyString_load` and write it with "
        "`NpyString_pack`. Zeroed bytes are the empty string. Never copy an element with "
        "`memcpy`: the copy could alias that memory or refer to the wrong allocator's memory.",
    ),
    _struct(
        "npy_static_string",
        related=("NpyString_load", "npy_packed_static_string"),
        doc="A read-only view of one string, which `NpyString_load` fills in. It owns nothing. It "
        "is valid only while you hold the allocator, and packing any string with that allocator "
        "may invalidate it.",
        members=(
            Member("size", "size_t", doc="The length in bytes, not in characters."),
            Member(
                "buf",
                "const char *",
                doc="The UTF-8 bytes. They are not null-terminated and may contain null bytes, so "
                "never pass them to `strlen`. It is `NULL` for a missing value, for which "
                "`NpyString_load` returns 1.",
            ),
        ),
    ),
    _struct(
        "npy_string_allocator",
        related=(
            "NpyString_acquire_allocator",
            "NpyString_acquire_allocators",
            "NpyString_release_allocator",
        ),
        doc="The opaque allocator that owns an array's string memory and the mutex that protects "
        "it. Acquire it with `NpyString_acquire_allocator` and release it with "
        "`NpyString_release_allocator` on every path.\n\n"
        "The mutex is not recursive. Two operands can share an allocator, so acquire several at "
        "once with `NpyString_acquire_allocators`. Run no Python code while you hold one: it may "
        "need the same mutex.",
    ),
    _struct(
        "PyArray_StringDTypeObject",
        type_object="PyArray_StringDType",
        related=("PyArray_StringDType", "npy_string_allocator"),
        doc="The descriptor of a StringDType array. Cast a `PyArray_Descr` to it when its type "
        "number is `NPY_VSTRING`. Each array that owns its data has a descriptor of its own, so "
        "use the descriptor of the array whose elements you access.\n\n"
        "Set `NPY_TARGET_VERSION` to 2.0 or later. With an older target, `base` is smaller and "
        "all other members have incorrect offsets.",
        members=(
            Member(
                "base",
                {"2.0": "PyArray_Descr", "2.5": "PyArray_Descr_fields"},
                doc="The members common to all descriptors.",
            ),
            Member(
                "na_object",
                "PyObject *",
                doc="An owned reference to the object that represents a missing value, or `NULL` "
                "if the dtype has none.",
            ),
            Member(
                "coerce",
                "char",
                doc="Nonzero if storing an object that is not a string converts it with `str`; "
                "if it is 0, that raises `ValueError`. Since NumPy 2.2.3, the conversion decodes "
                'a `bytes` object as UTF-8 instead, so `b"a"` becomes `"a"`, not `"b\'a\'"`.',
            ),
            Member(
                "has_nan_na",
                "char",
                doc="Nonzero if `na_object` behaves like NaN. Missing values then propagate "
                "through operations.",
            ),
            Member(
                "has_string_na",
                "char",
                doc="Nonzero if `na_object` is a string. Operations then use `default_string` for "
                "a missing value.",
            ),
            Member(
                "array_owned",
                "char",
                doc="Nonzero once an array owns this descriptor. The next new array gets a copy "
                "with its own allocator.",
            ),
            Member(
                "default_string",
                "npy_static_string",
                doc="The text of `na_object` if that is a string, otherwise empty. The descriptor "
                "owns the bytes.",
            ),
            Member(
                "na_name",
                "npy_static_string",
                doc="`str(na_object)` in UTF-8, or empty if there is none. The descriptor owns the "
                "bytes.",
            ),
            Member(
                "allocator",
                "npy_string_allocator *",
                accessor="NpyString_acquire_allocator",
                doc="The allocator of the array's strings. Reading this member does not lock the "
                "mutex, so use the accessor.",
            ),
        ),
    ),
)
