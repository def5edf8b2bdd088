"""The structs and macros of the random number library, npyrandom."""

from structs.model import Absent, Entry, Macro, Member, Struct

_HEADER = "random/distributions.h"
_CACHED_VALUE = "An intermediate value of the BTPE algorithm."


def _make_cached_values(names: str) -> list[Member]:
    return [Member(name, "double", doc=_CACHED_VALUE) for name in names.split()]


ENTRIES: tuple[Entry, ...] = (
    Struct(
        "bitgen_t",
        header="random/bitgen.h",
        doc="The C interface of a `numpy.random.BitGenerator`: its state and the functions that "
        "advance it.\n\n"
        'Pass the bit generator\'s `capsule` attribute and the name `"BitGenerator"` to '
        "`PyCapsule_GetPointer` to get the pointer. The capsule does not keep the bit generator "
        "alive, so hold a reference to the bit generator itself. The functions are not "
        "thread-safe: acquire its `lock` attribute first, even if you hold the GIL, because "
        "`numpy.random.Generator` releases the GIL while it fills an array.",
        related=("next_double", "random_standard_normal", "random_bounded_uint64"),
        members=(
            Member(
                "state",
                "void *",
                doc="The private state of the algorithm. Pass it to each of the four functions.",
            ),
            Member("next_uint64", "uint64_t (*)(void *st)", doc="Returns 64 random bits."),
            Member(
                "next_uint32",
                "uint32_t (*)(void *st)",
                doc="Returns 32 random bits. A 64-bit algorithm such as PCG64 saves the other "
                "half of its output for the next call.",
            ),
            Member(
                "next_double",
                "double (*)(void *st)",
                doc="Returns a sample from the uniform distribution on [0, 1).",
            ),
            Member(
                "next_raw",
                "uint64_t (*)(void *st)",
                doc="Returns the next output of the algorithm, as `BitGenerator.random_raw` does. "
                "With MT19937, only the low 32 bits are random.",
            ),
        ),
    ),
    Struct(
        "binomial_t",
        header=_HEADER,
        doc="A cache of the values that binomial sampling derives from its parameters `n` and "
        "`p`.\n\n"
        "Initialize it with `{0}` and pass the same one to successive calls, which recompute it "
        "when `n` or `p` changes. It holds no random state and needs no cleanup. Concurrent calls "
        "must not share one.",
        related=("random_binomial", "random_multinomial"),
        members=(
            Member(
                "has_binomial",
                "int",
                doc="Nonzero if the cache is filled. It must be 0 before the first call.",
            ),
            Member(
                "psave",
                "double",
                doc="The probability for which the cache was filled. `random_binomial` stores "
                "the smaller of `p` and `1 - p`.",
            ),
            Member("nsave", "int64_t", doc="The number of trials for which the cache was filled."),
            Member(
                "r",
                "double",
                doc="For BTPE, the smaller of `psave` and `1 - psave`. For inversion, the "
                "probability of no success.",
            ),
            Member("q", "double", doc="For BTPE, `1 - r`. For inversion, `1 - psave`."),
            *_make_cached_values("fm"),
            Member(
                "m",
                "int64_t",
                doc="For BTPE, the mode. For inversion, the upper bound of the search.",
            ),
            *_make_cached_values("p1 xm xl xr"),
            Member("c", "double", doc="For BTPE, an intermediate value. For inversion, the mean."),
            *_make_cached_values("laml lamr p2 p3 p4"),
        ),
    ),
    Macro(
        "RAND_INT_TYPE",
        header=_HEADER,
        doc="Expands to `int64_t`, the integer type of the discrete distributions.\n\n"
        "NumPy defines `NP_RANDOM_LEGACY`, which changes it to `long`, to compile "
        "`numpy.random.RandomState`. Do not define that macro: the static library is compiled "
        "without it.",
        related=("RAND_INT_MAX",),
    ),
    Macro(
        "RAND_INT_MAX",
        header=_HEADER,
        doc="Expands to `INT64_MAX`, the largest value of `RAND_INT_TYPE`.",
    ),
    Absent(
        "random_geometric_inversion",
        instead="Call `random_geometric`.",
        doc="NumPy's manual lists this function and the static library defines it, but no header "
        "declares it.",
    ),
)
