"""Combine the catalog's declarations with the measurements of one release on one platform."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from graphlib import TopologicalSorter

from structs import catalog
from structs.export.c_types import CType, Name, Signature, list_type_names, parse_type
from structs.measurements import layouts
from structs.measurements.layouts import Layout, MemberLayout, UnderlyingType, store
from structs.model import Struct
from structs.releases import Release

#: The ``char *`` members that point to C strings. The others point at bytes without a terminator.
STRING_MEMBERS = ("name", "doc", "core_signature")


@dataclass(frozen=True)
class Declarations:
    """The declarations with the target set to `release`, and the CPython types that they use."""

    release: Release
    platform: str
    #: By canonical name. An opaque struct has size 0.
    structs: dict[str, Layout]
    typedefs: dict[str, UnderlyingType]
    constants: dict[str, int]

    @property
    def title(self) -> str:
        python = layouts.get_measured_python(self.release)
        return f"NumPy {self.release} on {self.platform}, measured with CPython {python}"

    @property
    def pointer_size(self) -> int:
        return self.typedefs["npy_intp"].size

    @cached_property
    def struct_entries(self) -> dict[str, Struct]:
        """The catalog's structs in `release`, by canonical name."""
        entries = {}
        for entry in catalog.entries():
            if isinstance(entry, Struct) and entry.exists(self.release, self.release):
                name = entry.c_name(self.release)
                entries[self.typedefs[name].type if name in self.typedefs else name] = entry
        return entries

    def resolve_type(self, c_type: str) -> CType:
        """Parse `c_type`, with structs under their canonical names and enums as integer types."""

        def resolve_tag(tag: re.Match[str]) -> str:
            return self.typedefs[tag[0]].type if tag[0] in self.typedefs else tag[1]

        return parse_type(re.sub(r"\b(?:struct|enum) (\w+)", resolve_tag, c_type))

    @cached_property
    def aliases(self) -> dict[str, CType]:
        """The typedefs of a binding, each after those that it depends on."""
        trees = {
            name: self.resolve_type(underlying.type)
            for name, underlying in self.typedefs.items()
            if " " not in name and "_Complex" not in underlying.type
        }
        order = _sort_topologically(
            {name: list_type_names(tree, True) for name, tree in trees.items()}
        )
        return {name: trees[name] for name in order}

    @cached_property
    def records(self) -> dict[str, Layout]:
        """The structs of a binding, each after those that it embeds.

        A complex type becomes a struct of two parts, and a CPython struct an opaque array.
        """
        records = {}
        for name, layout in self.structs.items():
            if layout.size and not layout.members:
                array_type = f"void *[{layout.size // self.pointer_size}]"
                layout = layout._replace(
                    members=(MemberLayout("opaque", 0, layout.size, array_type),)
                )
            records[name.removeprefix("struct ")] = layout
        for name, (c_type, size, alignment) in self.typedefs.items():
            if "_Complex" in c_type:
                part, half = c_type.removeprefix("_Complex "), size // 2
                parts = (
                    MemberLayout("real", 0, half, part),
                    MemberLayout("imag", half, half, part),
                )
                records[name] = Layout(size, alignment, parts)
        order = _sort_topologically(
            {name: self._list_embedded_structs(layout) for name, layout in records.items()}
        )
        return {name: records[name] for name in order}

    def _list_embedded_structs(self, layout: Layout) -> list[str]:
        names = [
            name
            for each in layout.members
            for name in list_type_names(self.resolve_type(each.type), False)
        ]
        return [self.typedefs[name].type if name in self.typedefs else name for name in names]

    def is_overaligned(self, layout: Layout) -> bool:
        """Return whether `layout` may be aligned more strictly than its members require.

        Since 2.5, a 32-bit NumPy for Python 3.15 or later aligns its object structs to 8 bytes.
        """
        return layout.alignment > self.pointer_size

    def is_function(self, c_type: CType) -> bool:
        """Return whether `c_type` is a function type, which ctypes and Rust treat as a pointer."""
        if isinstance(c_type, Name) and c_type.name in self.aliases:
            return self.is_function(self.aliases[c_type.name])
        return isinstance(c_type, Signature)

    def get_integer_bits(self, name: str) -> int | None:
        """Return the width of the basic integer type `name`. Plain ``char`` is a character type."""
        bits = {"char": 8, "short": 16, "int": 32, "long long": 64}
        bits["long"] = self.constants["NPY_BITSOF_LONG"]
        base_name = name.removeprefix("unsigned ").removeprefix("signed ")
        return None if name == "char" else bits.get(base_name)


def _sort_topologically(dependencies: dict[str, list[str]]) -> Iterable[str]:
    return (name for name in TopologicalSorter(dependencies).static_order() if name in dependencies)


@lru_cache(maxsize=8)
def collect_declarations(release: Release, platform: str) -> Declarations:
    """Take NumPy's members from the catalog, and everything else from the measurements."""
    structs, typedefs, constants = (
        store.get_values(table, release, platform) for table in ("structs", "typedefs", "constants")
    )
    declarations = Declarations(
        release,
        platform,
        {name: Layout.decode(value) for name, value in structs.items()},
        {name: UnderlyingType(*value) for name, value in typedefs.items()},
        constants,
    )
    for name, struct in declarations.struct_entries.items():
        if fields := struct.at(release, release):
            layout = declarations.structs[name]
            measured = {member.name: member for member in layout.members}
            members = tuple(_replace_member_type(measured[each.name], each.type) for each in fields)
            declarations.structs[name] = layout._replace(members=members)
    return declarations


def _replace_member_type(member: MemberLayout, c_type: str) -> MemberLayout:
    """Give `member` the catalog's type `c_type`, with measured array lengths in place of macros."""
    _, bracket, lengths = member.type.partition("[")
    return member._replace(type=c_type.partition("[")[0] + bracket + lengths)
