"""Functions that sample the standard uniform, normal, exponential and gamma distributions."""

from structs.catalog.functions._errors import UNCHECKED
from structs.catalog.functions._random import (
    COUNT,
    NONNEGATIVE_SAMPLE,
    OUTPUT,
    SHAPE,
    define_sampler,
)
from structs.model import Entry

_FILL_DOUBLES = {"npy_intp cnt": COUNT, "double *out": OUTPUT}
_FILL_FLOATS = {"npy_intp cnt": COUNT, "float *out": OUTPUT}
_UNIT_SAMPLE = "A value in [0, 1)."

ENTRIES: tuple[Entry, ...] = (
    define_sampler(
        "random_standard_uniform",
        "double",
        {},
        "Returns a sample from the uniform distribution on [0, 1).",
        result=_UNIT_SAMPLE,
        method="random",
        related="random_standard_uniform_fill random_standard_uniform_f random_uniform",
    ),
    define_sampler(
        "next_double",
        "double",
        {},
        "Calls `bitgen_t.next_double` with the bit generator's state.\n\n"
        "It gives the same result as `random_standard_uniform` and needs no library.",
        form="inline",
        library=None,
        result=_UNIT_SAMPLE,
        method="random",
        related="random_standard_uniform bitgen_t",
    ),
    define_sampler(
        "random_standard_uniform_f",
        "float",
        {},
        "Returns a `float` sample from the uniform distribution on [0, 1).\n\n"
        "Since NumPy 1.22, a sample has 24 random bits; before, it had 23.",
        result=_UNIT_SAMPLE,
        method="random",
        related="random_standard_uniform_fill_f random_standard_uniform",
    ),
    define_sampler(
        "random_standard_uniform_fill",
        "void",
        _FILL_DOUBLES,
        "Fills a buffer with samples from the uniform distribution on [0, 1).",
        errors=UNCHECKED,
        method="random",
        related="random_standard_uniform random_standard_uniform_fill_f",
    ),
    define_sampler(
        "random_standard_uniform_fill_f",
        "void",
        _FILL_FLOATS,
        "Fills a `float` buffer with samples from the uniform distribution on [0, 1).\n\n"
        "Since NumPy 1.22, a sample has 24 random bits; before, it had 23.",
        errors=UNCHECKED,
        method="random",
        related="random_standard_uniform_f random_standard_uniform_fill",
    ),
    define_sampler(
        "random_standard_normal",
        "double",
        {},
        "Returns a sample from the normal distribution with mean 0 and standard deviation 1.",
        method="standard_normal",
        related="random_standard_normal_fill random_standard_normal_f random_normal",
    ),
    define_sampler(
        "random_standard_normal_f",
        "float",
        {},
        "Returns a `float` sample from the normal distribution with mean 0 and standard "
        "deviation 1.",
        method="standard_normal",
        related="random_standard_normal_fill_f random_standard_normal",
    ),
    define_sampler(
        "random_standard_normal_fill",
        "void",
        _FILL_DOUBLES,
        "Fills a buffer with samples from the normal distribution with mean 0 and standard "
        "deviation 1.",
        errors=UNCHECKED,
        method="standard_normal",
        related="random_standard_normal random_standard_normal_fill_f",
    ),
    define_sampler(
        "random_standard_normal_fill_f",
        "void",
        _FILL_FLOATS,
        "Fills a `float` buffer with samples from the normal distribution with mean 0 and "
        "standard deviation 1.",
        errors=UNCHECKED,
        method="standard_normal",
        related="random_standard_normal_f random_standard_normal_fill",
    ),
    define_sampler(
        "random_standard_exponential",
        "double",
        {},
        "Returns a sample from the exponential distribution with mean 1.",
        result=NONNEGATIVE_SAMPLE,
        method="standard_exponential",
        related="random_standard_exponential_fill random_standard_exponential_f random_exponential",
    ),
    define_sampler(
        "random_standard_exponential_f",
        "float",
        {},
        "Returns a `float` sample from the exponential distribution with mean 1.",
        result=NONNEGATIVE_SAMPLE,
        method="standard_exponential",
        related="random_standard_exponential_fill_f random_standard_exponential",
    ),
    define_sampler(
        "random_standard_exponential_fill",
        "void",
        _FILL_DOUBLES,
        "Fills a buffer with samples from the exponential distribution with mean 1.",
        errors=UNCHECKED,
        method="standard_exponential",
        related="random_standard_exponential random_standard_exponential_fill_f",
    ),
    define_sampler(
        "random_standard_exponential_fill_f",
        "void",
        _FILL_FLOATS,
        "Fills a `float` buffer with samples from the exponential distribution with mean 1.",
        errors=UNCHECKED,
        method="standard_exponential",
        related="random_standard_exponential_f random_standard_exponential_fill",
    ),
    define_sampler(
        "random_standard_exponential_inv_fill",
        "void",
        _FILL_DOUBLES,
        "Fills a buffer with samples from the exponential distribution with mean 1, by "
        "inverse transform sampling.\n\n"
        "It consumes exactly one uniform sample for each value, and corresponds to "
        '`method="inv"` in Python. The default there is the ziggurat method, which gives '
        "other values.",
        errors=UNCHECKED,
        method="standard_exponential",
        related="random_standard_exponential_fill",
    ),
    define_sampler(
        "random_standard_exponential_inv_fill_f",
        "void",
        _FILL_FLOATS,
        "Fills a `float` buffer with samples from the exponential distribution with mean 1, "
        "by inverse transform sampling.\n\n"
        "It consumes exactly one uniform sample for each value, and corresponds to "
        '`method="inv"` in Python. The default there is the ziggurat method, which gives '
        "other values.",
        errors=UNCHECKED,
        method="standard_exponential",
        related="random_standard_exponential_fill_f",
    ),
    define_sampler(
        "random_standard_gamma",
        "double",
        {"double shape": SHAPE},
        "Returns a sample from the gamma distribution with scale 1.",
        result=NONNEGATIVE_SAMPLE,
        method="standard_gamma",
        related="random_gamma random_standard_gamma_f",
    ),
    define_sampler(
        "random_standard_gamma_f",
        "float",
        {"float shape": SHAPE},
        "Returns a `float` sample from the gamma distribution with scale 1.",
        result=NONNEGATIVE_SAMPLE,
        method="standard_gamma",
        related="random_gamma_f random_standard_gamma",
    ),
)
