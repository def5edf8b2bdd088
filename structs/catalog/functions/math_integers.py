"""The integer functions of ``npy_math.h``, which exist once for each C integer type."""

from collections.abc import Mapping

from structs.catalog.functions._errors import CANNOT_FAIL
from structs.model import Argument, Entry, Function

#: The type for each suffix of a function's name.
_WIDE_TYPES = {
    "": "npy_int",
    "l": "npy_long",
    "ll": "npy_longlong",
    "u": "npy_uint",
    "ul": "npy_ulong",
    "ull": "npy_ulonglong",
}
_ALL_TYPES = _WIDE_TYPES | {
    "hh": "npy_byte",
    "h": "npy_short",
    "uhh": "npy_ubyte",
    "uh": "npy_ushort",
}

_OPERANDS = {"a": Argument("The first operand."), "b": Argument("The second operand.")}
_SHIFT_OPERANDS = {
    "a": Argument("The value to shift."),
    "b": Argument("The number of bits. Unlike with C's operator, every value is valid."),
}


def _define_types(
    name: str,
    types: Mapping[str, str],
    arguments: Mapping[str, Argument],
    *,
    doc: str,
    result: str,
    python: str,
    related: str,
    returns: str = "",
    errors: str = CANNOT_FAIL,
    since: str | None = None,
) -> list[Function]:
    return [
        Function(
            name + suffix,
            returns or c_type,
            tuple(f"{c_type} {parameter}" for parameter in arguments),
            header="npy_math.h",
            form="library",
            library="npymath",
            since=since,
            doc=doc,
            arguments=arguments,
            result=result,
            errors=errors,
            needs_gil=False,
            python=python,
            related=(related + suffix,),
        )
        for suffix, c_type in types.items()
    ]


ENTRIES: tuple[Entry, ...] = (
    *_define_types(
        "npy_gcd",
        _WIDE_TYPES,
        _OPERANDS,
        doc="Returns the greatest common divisor of the absolute values of `a` and `b`.",
        result="The divisor, which is 0 if both operands are 0.",
        errors="Does not detect a result that the type cannot represent.",
        python="numpy.gcd",
        related="npy_lcm",
    ),
    *_define_types(
        "npy_lcm",
        _WIDE_TYPES,
        _OPERANDS,
        doc="Returns the least common multiple of the absolute values of `a` and `b`.",
        result="The multiple, which is 0 if either operand is 0.",
        errors="Does not detect a result that the type cannot represent.",
        python="numpy.lcm",
        related="npy_gcd",
    ),
    *_define_types(
        "npy_lshift",
        _ALL_TYPES,
        _SHIFT_OPERANDS,
        doc="Shifts `a` left by `b` bits.",
        result="`a << b`, or 0 if `b` is negative or at least the width of the type.",
        python="numpy.left_shift",
        related="npy_rshift",
    ),
    *_define_types(
        "npy_rshift",
        _ALL_TYPES,
        _SHIFT_OPERANDS,
        doc="Shifts `a` right by `b` bits.",
        result="`a >> b`. If `b` is negative or at least the width of the type, it is -1 for a "
        "negative `a` and 0 otherwise.",
        python="numpy.right_shift",
        related="npy_lshift",
    ),
    *_define_types(
        "npy_popcount",
        _ALL_TYPES,
        {"a": Argument("Any value.")},
        returns="uint8_t",
        since="1.22",
        doc="Counts the bits that are set in the absolute value of `a`.",
        result="The number of bits. For a signed type, it is 1 for -1, not the width of the type.",
        python="numpy.bitwise_count",
        related="npy_rshift",
    ),
)
