"""Functions that return uniformly distributed integers."""

from structs.catalog.functions._errors import CANNOT_FAIL, UNCHECKED
from structs.catalog.functions._random import COUNT, OUTPUT, define_sampler
from structs.model import Argument, Entry, Function

_OFFSET = "The smallest result. For a signed range, cast it to this type and cast the result back."
_RANGE = (
    "The largest result minus the smallest, so one less than the number of possible results. "
    "The sum with `off` wraps around."
)
_MASK = (
    "If `use_masked` is true, the smallest value of the form 2ⁿ - 1 that is at least `rng`. "
    "Otherwise it is ignored."
)
_USE_MASKED = (
    "`false` for Lemire's method, which `Generator.integers` uses, or `true` for masked rejection "
    "sampling, which `RandomState.randint` uses."
)
_BUFFER_COUNT = (
    "The number of unused values in `*buf`. Set it to 0 before the first call, and pass it again "
    "only to the same function."
)
_BUFFER = "Storage for the random bits that remain for the next call."
_IGNORED = "Ignored."
_BOOL_OFFSET = "The result if `rng` is 0. Otherwise it is ignored."
_BOOL_RANGE = "1 for a random result, or 0 for the constant `off`."
_BOUNDED_DOC = "Returns a uniformly distributed integer from `off` to `off + rng`, inclusive."
_BOUNDED_RESULT = "A value from `off` to `off + rng`."


def _describe_bounds(c_type: str) -> dict[str, str]:
    return {f"{c_type} off": _OFFSET, f"{c_type} rng": _RANGE}


def _define_buffered(bits: int, count: str | Argument, buffer: str | Argument) -> Function:
    c_type = f"uint{bits}_t"
    return define_sampler(
        f"random_buffered_bounded_uint{bits}",
        c_type,
        {
            **_describe_bounds(c_type),
            f"{c_type} mask": _MASK,
            "bool use_masked": _USE_MASKED,
            "int *bcnt": count,
            "uint32_t *buf": buffer,
        },
        _BOUNDED_DOC,
        result=_BOUNDED_RESULT,
        errors=UNCHECKED,
        method="integers",
        related=f"random_bounded_uint{bits}_fill random_bounded_uint64",
    )


def _define_fill(bits: int, related: str) -> Function:
    c_type = f"uint{bits}_t"
    return define_sampler(
        f"random_bounded_uint{bits}_fill",
        "void",
        {
            **_describe_bounds(c_type),
            "npy_intp cnt": COUNT,
            "bool use_masked": _USE_MASKED,
            f"{c_type} *out": OUTPUT,
        },
        "Fills a buffer with uniformly distributed integers from `off` to `off + rng`, inclusive.",
        errors=UNCHECKED,
        method="integers",
        related=related,
    )


ENTRIES: tuple[Entry, ...] = (
    define_sampler(
        "random_interval",
        "uint64_t",
        {"uint64_t max": "The largest result. Any value is valid."},
        "Returns a uniformly distributed integer from 0 to `max`, inclusive.\n\n"
        "It uses masked rejection sampling, as `Generator.shuffle` does, so its values differ "
        "from those of `Generator.integers`.",
        result="A value from 0 to `max`.",
        errors=CANNOT_FAIL,
        related="random_bounded_uint64",
    ),
    define_sampler(
        "random_bounded_uint64",
        "uint64_t",
        {**_describe_bounds("uint64_t"), "uint64_t mask": _MASK, "bool use_masked": _USE_MASKED},
        _BOUNDED_DOC,
        result=_BOUNDED_RESULT,
        errors=UNCHECKED,
        method="integers",
        related="random_bounded_uint64_fill random_interval",
    ),
    _define_buffered(32, Argument(_IGNORED, nullable=True), Argument(_IGNORED, nullable=True)),
    _define_buffered(16, _BUFFER_COUNT, _BUFFER),
    _define_buffered(8, _BUFFER_COUNT, _BUFFER),
    define_sampler(
        "random_buffered_bounded_bool",
        "npy_bool",
        {
            "npy_bool off": _BOOL_OFFSET,
            "npy_bool rng": _BOOL_RANGE,
            "npy_bool mask": _IGNORED,
            "bool use_masked": _IGNORED,
            "int *bcnt": _BUFFER_COUNT,
            "uint32_t *buf": _BUFFER,
        },
        "Returns a random Boolean value, using one bit of a 32-bit buffer.",
        result="0 or 1 with equal probability, or `off` if `rng` is 0.",
        errors=UNCHECKED,
        method="integers",
        related="random_bounded_bool_fill",
    ),
    _define_fill(64, "random_bounded_uint64"),
    *(_define_fill(bits, f"random_buffered_bounded_uint{bits}") for bits in (32, 16, 8)),
    define_sampler(
        "random_bounded_bool_fill",
        "void",
        {
            "npy_bool off": _BOOL_OFFSET,
            "npy_bool rng": _BOOL_RANGE,
            "npy_intp cnt": COUNT,
            "bool use_masked": _IGNORED,
            "npy_bool *out": OUTPUT,
        },
        "Fills a buffer with random Boolean values.",
        errors=UNCHECKED,
        method="integers",
        related="random_buffered_bounded_bool",
    ),
    define_sampler(
        "random_positive_int64",
        "int64_t",
        {},
        "Returns an integer with 63 random bits.",
        result="A value from 0 to `INT64_MAX`. Despite the name, it can be 0.",
        related="random_positive_int32 random_bounded_uint64",
    ),
    define_sampler(
        "random_positive_int32",
        "int32_t",
        {},
        "Returns an integer with 31 random bits.",
        result="A value from 0 to `INT32_MAX`. Despite the name, it can be 0.",
        related="random_positive_int64",
    ),
    define_sampler(
        "random_positive_int",
        "int64_t",
        {},
        "Returns a random nonnegative integer in the range of `long`.\n\n"
        "It has 31 random bits on Windows and on 32-bit platforms, and 63 elsewhere.",
        result="A value from 0 to `LONG_MAX`.",
        related="random_positive_int64 random_uint",
    ),
    define_sampler(
        "random_uint",
        "uint64_t",
        {},
        "Returns a random integer in the range of `unsigned long`.\n\n"
        "It has 32 random bits on Windows and on 32-bit platforms, and 64 elsewhere.",
        result="A value from 0 to `ULONG_MAX`.",
        related="random_positive_int bitgen_t",
    ),
)
