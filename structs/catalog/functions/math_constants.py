"""The floating-point constants of ``npy_math.h``."""

from structs.model import Entry, Macro

_NOT_CONSTANT = (
    "It expands to a call of an inline function, so in C it cannot initialize a static variable."
)
_SPECIAL_VALUES = {
    "NPY_NAN": "A quiet NaN whose sign bit is clear.",
    "NPY_INFINITY": "Positive infinity.",
    "NPY_PZERO": "Positive zero.",
    "NPY_NZERO": "Negative zero, which compares equal to positive zero.",
}
_LITERALS = {
    "NPY_E": "The base of the natural logarithm, e ≈ 2.71828.",
    "NPY_LOG2E": "The base-2 logarithm of e, approximately 1.44270.",
    "NPY_LOG10E": "The base-10 logarithm of e, approximately 0.43429.",
    "NPY_LOGE2": "The natural logarithm of 2, approximately 0.69315.",
    "NPY_LOGE10": "The natural logarithm of 10, approximately 2.30259.",
    "NPY_PI": "The constant π ≈ 3.14159.",
    "NPY_PI_2": "The constant π/2 ≈ 1.57080.",
    "NPY_PI_4": "The constant π/4 ≈ 0.78540.",
    "NPY_1_PI": "The constant 1/π ≈ 0.31831.",
    "NPY_2_PI": "The constant 2/π ≈ 0.63662, not 2π.",
    "NPY_EULER": "The Euler-Mascheroni constant, approximately 0.57722.",
    "NPY_SQRT2": "The square root of 2, approximately 1.41421.",
    "NPY_SQRT1_2": "The square root of 1/2, approximately 0.70711.",
}
_DOUBLE = "Its type is `double`."
_FLOAT = "Its type is `float`."


def _define_variants(name: str, paragraphs: list[str], types: dict[str, str]) -> list[Macro]:
    """Return a macro for each suffix in ``types``, whose values are the sentences on the type."""
    return [
        Macro(
            name + suffix,
            header="npy_math.h",
            doc="\n\n".join([*paragraphs, sentence]),
            related=tuple(name + other for other in types if other != suffix),
        )
        for suffix, sentence in types.items()
    ]


_SPECIAL_TYPES = {"": _DOUBLE, "F": _FLOAT, "L": "Its type is `npy_longdouble`."}
_LITERAL_TYPES = {"": _DOUBLE, "f": _FLOAT, "l": "Its type is `long double`."}

ENTRIES: tuple[Entry, ...] = (
    *(
        macro
        for name, summary in _SPECIAL_VALUES.items()
        for macro in _define_variants(name, [summary, _NOT_CONSTANT], _SPECIAL_TYPES)
    ),
    *(
        macro
        for name, summary in _LITERALS.items()
        for macro in _define_variants(name, [summary], _LITERAL_TYPES)
    ),
)
