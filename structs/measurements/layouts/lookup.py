"""Looks up the committed measurements, without a compiler."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from structs.measurements.layouts import store
from structs.measurements.layouts.platforms import DEFAULT_PLATFORM
from structs.releases import PINS, Release


class MemberLayout(NamedTuple):
    """A member's offset and size. A flexible array has size 0."""

    name: str
    offset: int
    size: int
    #: As the compiler spells it, with numbers for array lengths.
    type: str


class Padding(NamedTuple):
    """Bytes of padding."""

    offset: int
    size: int


class Layout(NamedTuple):
    """A struct as one compiler lays it out, in bytes."""

    size: int
    alignment: int
    members: tuple[MemberLayout, ...]

    @staticmethod
    def decode(value: Sequence[Any]) -> Layout:
        """Decode a value of the ``structs`` table."""
        return Layout(value[0], value[1], tuple(MemberLayout(*member) for member in value[2]))

    @property
    def padding(self) -> tuple[Padding, ...]:
        """The padding between members and after the last."""
        ends = [member.offset + member.size for member in self.members]
        starts = [*(member.offset for member in self.members), self.size][1:]
        return tuple(Padding(a, b - a) for a, b in zip(ends, starts, strict=True) if a < b)

    def get_member(self, name: str) -> MemberLayout | None:
        """Return the member called ``name``, if any."""
        return next((member for member in self.members if member.name == name), None)


class UnderlyingType(NamedTuple):
    """A typedef's underlying type. A function or an opaque struct has size and alignment 0."""

    #: A basic type such as ``long``, a struct's primary name, or a function's type.
    type: str
    size: int
    alignment: int

    def __str__(self) -> str:
        return self.type


def get_layout(name: str, release: Release, platform: str = DEFAULT_PLATFORM) -> Layout | None:
    """Return a struct's layout with the target set to ``release``; ``None`` if absent or opaque.

    ``name`` may be any alias. ``PyArrayObject`` gives the layout of ``PyArrayObject_fields``.
    """
    alias = get_typedef(name, release, platform)
    name = alias.type if alias else name
    value = store.find_value("structs", name, release, platform)
    value = value or store.find_value("older_target", name, release, platform)
    return Layout.decode(value) if value and value[0] else None


def get_constant(name: str, release: Release, platform: str = DEFAULT_PLATFORM) -> int | None:
    """Return the value of an integer macro or an enumerator."""
    value: int | None = store.find_value("constants", name, release, platform)
    return value


def get_typedef(
    name: str, release: Release, platform: str = DEFAULT_PLATFORM
) -> UnderlyingType | None:
    """Return the underlying type of a typedef, an enum or a struct's alias."""
    value = store.find_value("typedefs", name, release, platform)
    return UnderlyingType(*value) if value else None


def get_measured_python(release: Release) -> str:
    """Return the CPython version that ``release`` was measured with."""
    return PINS[release].pythons[0]
