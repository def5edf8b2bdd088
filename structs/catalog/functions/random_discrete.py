"""Functions that sample discrete distributions."""

from structs.catalog.functions._random import NONNEGATIVE_SAMPLE, define_sampler
from structs.model import Entry

_TRIALS = "The number of trials, which must be at least 0."
_CACHE = "A cache that the function updates. Initialize it with `{0}` before its first use."
_POSITIVE_PROBABILITY = "The probability of success, in (0, 1]."
_SUCCESSES = "The number of successes, from 0 to `n`."
_POSITIVE_SAMPLE = "A value that is at least 1."
_URN_PARAMETERS = {
    "int64_t total": "The sum of `colors`.",
    "size_t num_colors": "The length of `colors`.",
    "int64_t *colors": "The number of items of each kind, each at least 0. It is not modified.",
    "int64_t nsample": "The number of items to draw for each sample, from 0 to `total`.",
    "size_t num_variates": "The number of samples.",
    "int64_t *variates": "A buffer for `num_variates` rows of `num_colors` counts. The caller "
    "must fill it with zeros first.",
}

ENTRIES: tuple[Entry, ...] = (
    define_sampler(
        "random_binomial",
        "int64_t",
        {
            "double p": "The probability of success, in [0, 1].",
            "int64_t n": _TRIALS,
            "binomial_t *binomial": _CACHE,
        },
        "Returns a sample from the binomial distribution.\n\n"
        "`p` precedes `n`, unlike in Python. C converts swapped arguments implicitly, so the "
        "mistake compiles.",
        result=_SUCCESSES,
        method="binomial",
        related="binomial_t random_multinomial random_negative_binomial",
    ),
    define_sampler(
        "random_binomial_btpe",
        "int64_t",
        {
            "int64_t n": "The number of trials. `random_binomial` uses this algorithm if `n * "
            "p` and `n * (1 - p)` both exceed 30.",
            "double p": "The probability of success, in (0, 1).",
            "binomial_t *binomial": _CACHE,
        },
        "Returns a sample from the binomial distribution, using the BTPE rejection algorithm.\n\n"
        "It is an internal helper of `random_binomial`, which you should call instead. The "
        "two algorithms store different values in `binomial`, so do not pass one cache to "
        "both.",
        result=_SUCCESSES,
        related="random_binomial random_binomial_inversion",
    ),
    define_sampler(
        "random_binomial_inversion",
        "int64_t",
        {
            "int64_t n": "The number of trials. `random_binomial` uses this algorithm if `n * "
            "p` is at most 30.",
            "double p": "The probability of success, in (0, 0.5].",
            "binomial_t *binomial": _CACHE,
        },
        "Returns a sample from the binomial distribution, using inverse transform sampling.\n\n"
        "It is an internal helper of `random_binomial`, which you should call instead. The "
        "two algorithms store different values in `binomial`, so do not pass one cache to "
        "both.",
        result=_SUCCESSES,
        related="random_binomial random_binomial_btpe",
    ),
    define_sampler(
        "random_poisson",
        "int64_t",
        {"double lam": "The mean, from 0 to about 9.2e18."},
        "Returns a sample from the Poisson distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="poisson",
        related="random_binomial random_exponential",
    ),
    define_sampler(
        "random_negative_binomial",
        "int64_t",
        {
            "double n": "The number of successes, which must be greater than 0 and need not be "
            "an integer.",
            "double p": "The probability of success, in (0, 1]. The mean, `n * (1 - p) / p`, "
            "must be well below `INT64_MAX`.",
        },
        "Returns a sample from the negative binomial distribution.",
        result="The number of failures before `n` successes.",
        method="negative_binomial",
        related="random_geometric random_poisson",
    ),
    define_sampler(
        "random_geometric",
        "int64_t",
        {"double p": _POSITIVE_PROBABILITY},
        "Returns a sample from the geometric distribution.\n\n"
        "NumPy 1.21 changed the algorithm for `p` below 1/3, so earlier releases give other "
        "values for the same seed. Since NumPy 1.25, a result that would overflow is "
        "`INT64_MAX`.",
        result="The number of trials up to and including the first success.",
        method="geometric",
        related="random_negative_binomial random_geometric_search",
    ),
    define_sampler(
        "random_geometric_search",
        "int64_t",
        {"double p": _POSITIVE_PROBABILITY},
        "Returns a sample from the geometric distribution, using a sequential search.\n\n"
        "Its running time is proportional to the result. `random_geometric` calls it if `p` "
        "is at least 1/3.",
        since="1.21",
        result="The number of trials up to and including the first success.",
        related="random_geometric",
    ),
    define_sampler(
        "random_logseries",
        "int64_t",
        {"double p": "The shape parameter, in [0, 1)."},
        "Returns a sample from the logarithmic series distribution.",
        result=_POSITIVE_SAMPLE,
        method="logseries",
        related="random_geometric random_zipf",
    ),
    define_sampler(
        "random_zipf",
        "int64_t",
        {"double a": "The exponent, which must be greater than 1."},
        "Returns a sample from the Zipf, or zeta, distribution, truncated at `INT64_MAX`.\n\n"
        "Before NumPy 2.1, the call never returns if `a` is 1025 or more.",
        result=_POSITIVE_SAMPLE,
        method="zipf",
        related="random_pareto random_logseries",
    ),
    define_sampler(
        "random_hypergeometric",
        "int64_t",
        {
            "int64_t good": "The number of items that count as a success, at least 0. "
            "`Generator` requires less than 1e9, to limit the loss of "
            "precision.",
            "int64_t bad": "The number of other items, with the same limits as `good`.",
            "int64_t sample": "The number of items to draw without replacement, from 0 to `good "
            "+ bad`.",
        },
        "Returns a sample from the hypergeometric distribution.",
        result="The number of successes among the items drawn.",
        method="hypergeometric",
        related="random_binomial random_multivariate_hypergeometric_marginals",
    ),
    define_sampler(
        "random_multinomial",
        "void",
        {
            "int64_t n": _TRIALS,
            "int64_t *mnix": "A buffer for `d` counts. The caller must fill it with zeros first.",
            "double *pix": "The probability of each outcome, in [0, 1]. The last is not read: "
            "it is 1 minus the sum of the others, which must not exceed 1.",
            "npy_intp d": "The number of outcomes, which must be at least 1.",
            "binomial_t *binomial": _CACHE,
        },
        "Writes one sample from the multinomial distribution to `mnix`.\n\n"
        "The function returns as soon as all trials are assigned, and leaves the remaining "
        "counts unchanged.",
        method="multinomial",
        related="random_binomial binomial_t",
    ),
    define_sampler(
        "random_multivariate_hypergeometric_count",
        "int",
        _URN_PARAMETERS,
        "Writes samples from the multivariate hypergeometric distribution, by partially "
        "shuffling an array of all items.\n\n"
        'It corresponds to `method="count"` in Python. It allocates `total * sizeof(size_t)` '
        "bytes temporarily, and that product must not overflow.",
        result="0.",
        errors="Returns -1 without setting an exception if the allocation fails. Does not "
        "check its arguments.",
        method="multivariate_hypergeometric",
        related="random_multivariate_hypergeometric_marginals",
    ),
    define_sampler(
        "random_multivariate_hypergeometric_marginals",
        "void",
        _URN_PARAMETERS,
        "Writes samples from the multivariate hypergeometric distribution, by sampling the "
        "count of each kind in turn.\n\n"
        'It corresponds to the default `method="marginals"` in Python, which requires `total` '
        "to be less than 1e9, to limit the loss of precision. It allocates no memory.",
        method="multivariate_hypergeometric",
        related="random_multivariate_hypergeometric_count random_hypergeometric",
    ),
)
