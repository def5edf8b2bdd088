"""An erratum, and the kinds of check that demonstrate it."""

from dataclasses import KW_ONLY, dataclass
from inspect import cleandoc
from typing import Literal

from structs.releases import NEWEST, OLDEST, RELEASES, Release

#: The editions of NumPy's manual. ``main`` is the development branch.
type Edition = Literal["1.19", "2.2", "2.6", "main"]
#: The compared editions of "Python Types and C-Structures".
ALL: tuple[Edition, ...] = ("1.19", "2.2", "main")
LATER: tuple[Edition, ...] = ("2.2", "main")
#: The compared editions of the other pages.
RELEASED: tuple[Edition, ...] = ("1.19", "2.2", "2.6")
RELEASED_2_X: tuple[Edition, ...] = ("2.2", "2.6")

#: The default definitions before the includes, which expose the release's whole API.
OWN_TARGET = (
    "#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION\n"
    "#define NPY_TARGET_VERSION NPY_API_VERSION\n"
)


@dataclass(frozen=True)
class Check:
    source: str
    _: KW_ONLY
    #: The releases that it applies to, both included.
    first: str = str(OLDEST)
    last: str = str(NEWEST)

    @property
    def code(self) -> str:
        return cleandoc(self.source)

    @property
    def releases(self) -> tuple[Release, ...]:
        first, last = Release.parse(self.first), Release.parse(self.last)
        return tuple(release for release in RELEASES if first <= release <= last)


@dataclass(frozen=True)
class Doctest(Check):
    """A doctest, run in a `structs.measurements.behaviour.probe_runner.ProbeRunner`."""


@dataclass(frozen=True)
class Statements(Check):
    """C for the body of a function."""

    _: KW_ONLY
    settings: str = OWN_TARGET
    #: Compile against this other release, after the checked one's ``npy_2_compat.h``.
    vendored_into: str | None = None


@dataclass(frozen=True)
class CompilePass(Statements):
    """Statements that must compile."""


@dataclass(frozen=True)
class CompileFail(Statements):
    """Statements that must not compile. They contain one error, so that none masks another."""


@dataclass(frozen=True)
class Erratum:
    #: Other sites link to it, so it never changes.
    anchor: str
    #: The C name that it is about.
    subject: str
    _: KW_ONLY
    #: What the manual says, and the editions that say it. A surprise has neither.
    manual: str = ""
    editions: tuple[Edition, ...] = ALL
    truth: str
    checks: tuple[Check, ...]
