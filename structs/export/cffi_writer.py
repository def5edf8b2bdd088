"""Render the declarations as C for ``cffi.FFI.cdef``."""

from structs.export.c_types import format_type
from structs.export.declarations import Declarations

# cffi declares these itself.
_BUILT_IN_TYPES = ("FILE", "size_t", "ssize_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t")

# cdef has no conditionals or assertions, so each guard is a declaration that is invalid elsewhere.
_WINDOWS_GUARD = """\
/* cffi defines DWORD only on Windows, so cdef fails on other systems. */
typedef DWORD these_declarations_are_for_{platform};
"""
_WIDTH_GUARD = """\
/* Where these types are narrower, cffi rejects this struct, and therefore every object struct. */
struct {name} {{
    intptr_t pointer_width : {pointer_bits};
    wchar_t wchar_width : {wchar_bits};
}};
"""


def render_declarations(declarations: Declarations) -> str:
    platform = declarations.platform
    is_windows, guard_name = platform.startswith("win"), f"these_declarations_require_{platform}"
    sections = (
        f"/* {declarations.title}. Written by npstructs. */\n",
        _WINDOWS_GUARD.format(platform=platform) if is_windows else "",
        _WIDTH_GUARD.format(
            name=guard_name,
            pointer_bits=8 * declarations.pointer_size,
            wchar_bits=16 if is_windows else 32,
        ),
        render_types(declarations, f"struct {guard_name} _platform_guard[0]"),
        "".join(f"#define {name} {value}\n" for name, value in declarations.constants.items()),
    )
    return "\n".join(filter(None, sections))


def render_types(declarations: Declarations, guard_member: str = "") -> str:
    """Render the structs and typedefs, with `guard_member` appended to ``PyObject``."""
    lines = [
        f"typedef struct {name} {name};"
        for name in declarations.records
        if name not in _BUILT_IN_TYPES
    ]
    lines.append("")
    lines += [
        f"typedef {format_type(c_type, name)};"
        for name, c_type in declarations.aliases.items()
        if name not in _BUILT_IN_TYPES
    ]
    for name, layout in declarations.records.items():
        members = [
            format_type(declarations.resolve_type(member.type), member.name)
            for member in layout.members
        ]
        if members and declarations.is_overaligned(layout):
            # cdef has no alignment attribute.
            last_member = layout.members[-1]
            padding = layout.size - last_member.offset - last_member.size
            members += [f"char _padding[{padding}]"] if padding and last_member.size else []
        if name == "PyObject" and guard_member:
            members.append(guard_member)
        if members:
            lines += ["", f"struct {name} {{", *(f"    {member};" for member in members), "};"]
    return "\n".join(lines) + "\n"
