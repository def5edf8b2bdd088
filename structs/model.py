"""The dataclasses that the catalog is made of.

Each fact is stated once. One that changed between releases is a mapping from the release that
introduced each value, such as ``{"1.19": "int", "2.0": "npy_intp"}``, and :func:`pick` reads it.
"""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from structs.releases import RELEASES, Release

#: A fact that holds in every release, or its values by the release that introduced each.
type Varying[T] = T | Mapping[str, T]


def pick[T](fact: Varying[T], release: Release) -> T:
    """Return the value of ``fact`` in ``release``; before its first release, its first value."""
    if not isinstance(fact, Mapping):
        return fact
    starts = sorted(fact, key=Release.parse)
    reached = [start for start in starts if Release.parse(start) <= release]
    value: T = fact[reached[-1] if reached else starts[0]]
    return value


def N_(text: str) -> str:
    """Mark ``text`` for message extraction. It is translated where it is displayed."""
    return text


def declare(c_type: str, name: str) -> str:
    """Declare ``name`` with ``c_type``: ``char *[2]`` and ``p`` give ``char *p[2]``."""
    position = re.search(r"(?<=\(\*)\)|\[|$", c_type)
    assert position
    before, after = c_type[: position.start()].rstrip(), c_type[position.start() :]
    return f"{before}{'' if before.endswith('*') else ' '}{name}{after}"


def parameter_name(declared: str) -> str:
    """Return the name in a parameter declaration: ``char *p[2]`` gives ``p``."""
    return str(re.findall(r"\w+|\.\.\.", declared.partition("[")[0])[-1])


@dataclass(frozen=True, eq=False)
class Named:
    """Anything with a C name, prose, and a range of releases."""

    name: str
    _: KW_ONLY
    #: MyST paragraphs, the first of which is a one-sentence summary. A catalog name in backticks
    #: becomes a link.
    doc: str
    #: The first release that has it. ``None`` means the oldest known release *or earlier*.
    since: str | None = None
    #: The first release that no longer has it.
    until: str | None = None
    #: The lowest ``NPY_TARGET_VERSION`` that shows it, if older targets hide it.
    target: Varying[str | None] = None
    #: The lowest ``NPY_TARGET_VERSION`` that hides it, for what only serves older targets.
    target_below: str | None = None
    #: The release from which NumPy deprecates it. It may be older than the oldest known one.
    deprecated: str | None = None
    #: One sentence on what to write instead, for what is removed, hidden or deprecated.
    instead: str = ""

    def exists(self, release: Release, target: Release | None = None) -> bool:
        """Return whether a build against ``release`` declares it. ``target`` defaults to that."""
        required_target = pick(self.target, release)
        return (
            (self.since is None or Release.parse(self.since) <= release)
            and (self.until is None or release < Release.parse(self.until))
            and (
                required_target is None
                or target is None
                or Release.parse(required_target) <= target
            )
            and (not self.target_below or not target or target < Release.parse(self.target_below))
        )

    @cached_property
    def releases(self) -> tuple[Release, ...]:
        """The known releases that have it."""
        return tuple(release for release in RELEASES if self.exists(release))


@dataclass(frozen=True, eq=False)
class Entry(Named):
    """A name at file scope, which has an entry of its own in the reference."""

    _: KW_ONLY
    #: The file that declares it, inside NumPy's ``include/numpy`` directory.
    header: Varying[str]
    #: Whether it is declared the same way under ``Py_LIMITED_API``.
    limited_api: Varying[bool] = True
    #: The static library that defines it, if a module must link one to use it.
    library: Varying[Literal["npymath", "npyrandom"] | None] = None
    #: The Python equivalent, such as ``numpy.ndarray.reshape``.
    python: str = ""
    #: The catalog names of the entries that a reader may need instead, or next.
    related: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Member(Named):
    """A member of a struct.

    A member that moved, or was removed and added again, is listed once for each position. One of
    those listings has the prose; the others have ``doc=""``.
    """

    #: The C type without the name, such as ``npy_intp[NPY_MAXDIMS]``.
    type: Varying[str]
    _: KW_ONLY
    #: The name of the function or macro that accesses it portably.
    accessor: str = ""


@dataclass(frozen=True, eq=False)
class Slot(Member):
    """A member that holds a function. Its signature is the :class:`Callback` that it points to."""

    _: KW_ONLY
    #: What each argument is, by the callback's parameter names.
    arguments: Mapping[str, str]
    #: The return value, and how an error is reported.
    result: str
    #: Whether the function may assume aligned data in native byte order.
    data: str
    #: Whether NumPy holds the GIL during the call.
    gil: str
    #: Its equivalent in the DType API.
    successor: str


class Field(NamedTuple):
    """A member as one release declares it."""

    #: The member's name.
    name: str
    #: Its C type in that release.
    type: str
    #: Its listing in the catalog.
    member: Member


@dataclass(frozen=True, eq=False)
class Struct(Entry):
    """A C struct, with every member that it has had, in order. An opaque struct has none."""

    _: KW_ONLY
    members: tuple[Member, ...] = ()
    #: The name that shows the members to C code, where it differs from the entry's name.
    #: A struct without a typedef has its tag here: ``struct PyArrayMethodObject_tag``.
    spelling: Varying[str] = ""
    #: The type object whose instances have this layout.
    type_object: str = ""

    def c_name(self, release: Release) -> str:
        """Return the type name for ``sizeof`` and ``offsetof``."""
        return pick(self.spelling, release) or self.name

    def at(self, release: Release, target: Release | None = None) -> tuple[Field, ...]:
        """Return the members that a build against ``release`` declares, in order."""
        return tuple(
            Field(member.name, pick(member.type, release), member)
            for member in self.members
            if self.exists(release, target) and member.exists(release, target)
        )


@dataclass(frozen=True, eq=False)
class Typedef(Entry):
    """Another name for a type."""

    #: ``None`` where each platform chooses its own type; the layouts record which.
    type: Varying[str | None]


@dataclass(frozen=True, eq=False)
class Constant(Entry):
    """A macro that stands for an integer."""

    #: ``None`` where each platform has its own value; the layouts record which.
    value: Varying[int | None]


@dataclass(frozen=True, eq=False)
class Flag(Constant):
    """A constant that is a bit, or several, of a flag word."""

    _: KW_ONLY
    #: Its flag word, such as ``PyArrayObject.flags``. Each word has one decoder.
    word: str


@dataclass(frozen=True, eq=False)
class Enumerator(Named):
    """A constant of an enum."""

    value: Varying[int]


@dataclass(frozen=True, eq=False)
class Enum(Entry):
    """A C enum. One without a tag or typedef gets a name here and ``spelling=None``."""

    _: KW_ONLY
    enumerators: tuple[Enumerator, ...]
    #: How C code names the type, where that differs from the entry's name: ``enum NPY_TYPES``.
    spelling: Varying[str | None] = ""
    #: Whether the enumerators are bits to combine.
    flags: bool = False

    def at(self, release: Release, target: Release | None = None) -> tuple[Enumerator, ...]:
        """Return the enumerators that a build against ``release`` declares."""
        if not self.exists(release, target):
            return ()
        return tuple(each for each in self.enumerators if each.exists(release, target))


@dataclass(frozen=True, eq=False)
class Callback(Entry):
    """A typedef of a function, or of a pointer to one."""

    returns: Varying[str]
    #: Each parameter as C declares it, with a name: ``("void *item", "npy_intp n")``.
    parameters: Varying[tuple[str, ...]]
    _: KW_ONLY
    #: Whether the typedef is the pointer (``(*name)(...)``) and not the function itself.
    pointer: bool = False


class Argument(NamedTuple):
    """What a caller passes for one parameter of a function."""

    #: Its meaning and its valid values, including the meaning of ``NULL`` if that is allowed.
    doc: str
    #: Whether a pointer may be ``NULL``.
    nullable: Varying[bool] = False


@dataclass(frozen=True, eq=False)
class Function(Entry):
    """A function of an API table or a static library, an inline function, or a macro like one."""

    returns: Varying[str]
    #: Each parameter as C declares it, with a name.
    parameters: Varying[tuple[str, ...]]
    _: KW_ONLY
    #: A macro's signature gives the types that it is meant for. ``library`` is an extern prototype.
    form: Varying[Literal["table", "library", "inline", "macro"]] = "table"
    #: Its index in the API table of its header.
    api_index: Varying[int | None] = None
    #: The kind of reference that it returns, if it returns an object.
    reference: Literal["new", "borrowed"] | None = None
    #: The parameters whose references it steals.
    steals: Varying[tuple[str, ...]] = ()
    #: How it reports an error.
    errors: str = ""
    #: Each parameter of any release, by name. The key of a variable argument list is ``...``.
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    #: The return value on success.
    result: str = ""
    #: When it raises each exception, by the exception's name. ``MemoryError`` is implied.
    raises: Mapping[str, str] = field(default_factory=dict)
    #: Whether the caller must hold the GIL, or a sentence that says when.
    needs_gil: bool | str = True


@dataclass(frozen=True, eq=False)
class Macro(Entry):
    """A macro that is neither an integer nor a call with types: a statement or a setting."""

    _: KW_ONLY
    #: The parameters' names, if it takes any in parentheses.
    parameters: tuple[str, ...] | None = None


class Setting(Macro):
    """A macro that an extension defines before it includes NumPy. Its ``header`` reads it."""


@dataclass(frozen=True, eq=False)
class TypeObject(Entry):
    """A Python type that NumPy exports to C."""

    #: Where Python code finds it: ``numpy.ndarray``.
    python_name: Varying[str]
    _: KW_ONLY
    #: The C names of its direct bases, in order, other than ``object``.
    bases: Varying[tuple[str, ...]] = ()


class DTypeClass(TypeObject):
    """A DType class that NumPy exports to C, such as ``PyArray_DoubleDType``."""


@dataclass(frozen=True, eq=False)
class Removed(Entry):
    """An old name that gets a row of a table. The rows of one table share their ``doc``."""

    _: KW_ONLY
    #: The new name, where ``instead`` says no more than that. One translation serves them all.
    replacement: str = ""
    #: Whether other code is likely to define this name, as with ``MAX``. The catalog then keys
    #: it by its header, as ``noprefix.MAX``, so that no link or advice matches it by accident.
    generic: bool = False


@dataclass(frozen=True, eq=False)
class Absent(Entry):
    """A name that NumPy's manual mentions and that no known release gives to extensions."""

    _: KW_ONLY
    header: Varying[str] = field(default="")

    def exists(self, release: Release, target: Release | None = None) -> bool:
        """Return ``False``: no release declares it."""
        return False
