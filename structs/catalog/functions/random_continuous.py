"""Functions that sample continuous distributions."""

from structs.catalog.functions._errors import UNCHECKED
from structs.catalog.functions._random import HEADER, NONNEGATIVE_SAMPLE, SHAPE, define_sampler
from structs.model import Argument, Entry, Function

_LOCATION = "The location of the peak."
_SCALE = "The scale, which must be at least 0."
_POSITIVE_SHAPE = "The shape parameter, which must be greater than 0."
_DEGREES = "The degrees of freedom, which must be greater than 0."
_NUMERATOR_DEGREES = "The degrees of freedom of the numerator, which must be greater than 0."
_DENOMINATOR_DEGREES = "The degrees of freedom of the denominator, which must be greater than 0."
_NONCENTRALITY = "The noncentrality, which must be at least 0."
_UNIT_SAMPLE = "A value in [0, 1]."

ENTRIES: tuple[Entry, ...] = (
    define_sampler(
        "random_uniform",
        "double",
        {
            "double lower": "The lower bound.",
            "double range": "The width of the interval, not its upper bound. It must be finite "
            "and at least 0.",
        },
        "Returns a sample from the uniform distribution between `lower` and `lower + range`.\n\n"
        "Rounding can make the result equal to the upper bound.",
        method="uniform",
        related="random_standard_uniform random_triangular",
    ),
    define_sampler(
        "random_triangular",
        "double",
        {
            "double left": "The lower bound.",
            "double mode": "The location of the peak, from `left` to `right`.",
            "double right": "The upper bound, which must be greater than `left`.",
        },
        "Returns a sample from the triangular distribution.",
        method="triangular",
        related="random_uniform",
    ),
    define_sampler(
        "random_normal",
        "double",
        {
            "double loc": "The mean.",
            "double scale": "The standard deviation, which must be at least 0.",
        },
        "Returns a sample from the normal distribution.",
        method="normal",
        related="random_standard_normal random_lognormal",
    ),
    define_sampler(
        "random_lognormal",
        "double",
        {
            "double mean": "The mean of the logarithm of the result.",
            "double sigma": "The standard deviation of the logarithm of the result, which must "
            "be at least 0.",
        },
        "Returns a sample from the log-normal distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="lognormal",
        related="random_normal",
    ),
    define_sampler(
        "random_laplace",
        "double",
        {"double loc": _LOCATION, "double scale": _SCALE},
        "Returns a sample from the Laplace, or double exponential, distribution.",
        method="laplace",
        related="random_exponential random_logistic",
    ),
    define_sampler(
        "random_logistic",
        "double",
        {"double loc": _LOCATION, "double scale": _SCALE},
        "Returns a sample from the logistic distribution.",
        method="logistic",
        related="random_laplace random_gumbel",
    ),
    define_sampler(
        "random_gumbel",
        "double",
        {"double loc": _LOCATION, "double scale": _SCALE},
        "Returns a sample from the Gumbel distribution of maxima.",
        method="gumbel",
        related="random_weibull random_logistic",
    ),
    define_sampler(
        "random_exponential",
        "double",
        {"double scale": "The mean, which is the reciprocal of the rate. It must be at least 0."},
        "Returns a sample from the exponential distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="exponential",
        related="random_standard_exponential random_gamma",
    ),
    define_sampler(
        "random_gamma",
        "double",
        {"double shape": SHAPE, "double scale": _SCALE},
        "Returns a sample from the gamma distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="gamma",
        related="random_standard_gamma random_gamma_f",
    ),
    define_sampler(
        "random_gamma_f",
        "float",
        {"float shape": SHAPE, "float scale": _SCALE},
        "Returns a `float` sample from the gamma distribution.",
        result=NONNEGATIVE_SAMPLE,
        related="random_standard_gamma_f random_gamma",
    ),
    define_sampler(
        "random_weibull",
        "double",
        {"double a": SHAPE},
        "Returns a sample from the Weibull distribution with scale 1.",
        result=NONNEGATIVE_SAMPLE,
        method="weibull",
        related="random_exponential random_rayleigh",
    ),
    define_sampler(
        "random_rayleigh",
        "double",
        {"double mode": _SCALE},
        "Returns a sample from the Rayleigh distribution.\n\n"
        "NumPy 1.21 changed the algorithm, so earlier releases give other values for the same "
        "seed.",
        result=NONNEGATIVE_SAMPLE,
        method="rayleigh",
        related="random_weibull",
    ),
    define_sampler(
        "random_wald",
        "double",
        {"double mean": "The mean, which must be greater than 0.", "double scale": _POSITIVE_SHAPE},
        "Returns a sample from the Wald, or inverse Gaussian, distribution.",
        method="wald",
        related="random_normal",
    ),
    define_sampler(
        "random_pareto",
        "double",
        {"double a": _POSITIVE_SHAPE},
        "Returns a sample from the Lomax, or Pareto type II, distribution.\n\n"
        "For the classical Pareto distribution, add 1 to the result and multiply by the "
        "minimum.",
        result=NONNEGATIVE_SAMPLE,
        method="pareto",
        related="random_power random_zipf",
    ),
    define_sampler(
        "random_power",
        "double",
        {"double a": _POSITIVE_SHAPE},
        "Returns a sample from the power distribution, whose density is proportional to "
        "`pow(x, a - 1)`.",
        result=_UNIT_SAMPLE,
        method="power",
        related="random_beta random_pareto",
    ),
    define_sampler(
        "random_beta",
        "double",
        {
            "double a": "The first shape parameter, which must be greater than 0.",
            "double b": "The second shape parameter, which must be greater than 0.",
        },
        "Returns a sample from the beta distribution.\n\n"
        "Before NumPy 1.26, the call may never return if both parameters are tiny, such as "
        "1e-40.",
        result=_UNIT_SAMPLE,
        method="beta",
        related="random_gamma random_power",
    ),
    define_sampler(
        "random_chisquare",
        "double",
        {"double df": _DEGREES},
        "Returns a sample from the chi-square distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="chisquare",
        related="random_noncentral_chisquare random_gamma",
    ),
    define_sampler(
        "random_noncentral_chisquare",
        "double",
        {"double df": _DEGREES, "double nonc": _NONCENTRALITY},
        "Returns a sample from the noncentral chi-square distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="noncentral_chisquare",
        related="random_chisquare",
    ),
    define_sampler(
        "random_f",
        "double",
        {"double dfnum": _NUMERATOR_DEGREES, "double dfden": _DENOMINATOR_DEGREES},
        "Returns a sample from the F distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="f",
        related="random_noncentral_f random_chisquare",
    ),
    define_sampler(
        "random_noncentral_f",
        "double",
        {
            "double dfnum": _NUMERATOR_DEGREES,
            "double dfden": _DENOMINATOR_DEGREES,
            "double nonc": _NONCENTRALITY,
        },
        "Returns a sample from the noncentral F distribution.",
        result=NONNEGATIVE_SAMPLE,
        method="noncentral_f",
        related="random_f",
    ),
    define_sampler(
        "random_standard_t",
        "double",
        {"double df": _DEGREES},
        "Returns a sample from Student's t distribution.",
        method="standard_t",
        related="random_standard_cauchy random_standard_normal",
    ),
    define_sampler(
        "random_standard_cauchy",
        "double",
        {},
        "Returns a sample from the Cauchy distribution with location 0 and scale 1.",
        method="standard_cauchy",
        related="random_standard_t",
    ),
    define_sampler(
        "random_vonmises",
        "double",
        {
            "double mu": "The mean angle in radians. A value outside [-π, π] is not always "
            "reduced to that interval.",
            "double kappa": "The concentration, which must be at least 0. Below 1e-8, the "
            "distribution is uniform.",
        },
        "Returns a sample from the von Mises, or circular normal, distribution.\n\n"
        "Since NumPy 1.21, it uses a normal approximation if `kappa` is greater than 1e6. "
        "Before, the call may never return for a very large `kappa`, such as 1e20.",
        result="An angle in [-π, π], if `mu` is in that interval.",
        method="vonmises",
        related="random_normal",
    ),
    Function(
        "random_loggam",
        "double",
        ("double x",),
        header=HEADER,
        form="library",
        library="npyrandom",
        doc="Computes the natural logarithm of the gamma function.\n\n"
        "It is an internal helper of the library and uses no random numbers. Prefer `lgamma` from "
        "`math.h`.",
        arguments={"x": Argument("The argument, which must be greater than 0.")},
        result="The logarithm of Γ(`x`).",
        errors=UNCHECKED,
        needs_gil=False,
        python="math.lgamma",
        related=("random_poisson",),
    ),
)
