"""Format an entry as C, and name its kind."""

from structs import model
from structs.formatting.i18n import _
from structs.model import N_, declare, pick
from structs.releases import NEWEST, Release

#: A signature longer than this gets a line for each parameter.
LINE_WIDTH = 76

# Subclasses come before their bases.
_KIND_LABELS: tuple[tuple[type[model.Named], str], ...] = (
    (model.Struct, N_("struct")),
    (model.Slot, N_("slot")),
    (model.Member, N_("member")),
    (model.Typedef, N_("typedef")),
    (model.Flag, N_("flag")),
    (model.Constant, N_("constant")),
    (model.Enum, N_("enum")),
    (model.Enumerator, N_("enumerator")),
    (model.Callback, N_("function type")),
    (model.Setting, N_("build setting")),
    (model.Macro, N_("macro")),
    (model.DTypeClass, N_("DType class")),
    (model.TypeObject, N_("type object")),
    (model.Removed, N_("removed name")),
    (model.Absent, N_("not in any header")),
)
_FORM_LABELS = {
    "table": N_("function"),
    "library": N_("library function"),
    "inline": N_("inline function"),
    "macro": N_("macro"),
}


def format_kind(named: model.Named, release: Release = NEWEST) -> str:
    """Return the translated label for the kind of `named`, such as "struct"."""
    if isinstance(named, model.Function):
        return _(_FORM_LABELS[pick(named.form, release)])
    return _(next(label for cls, label in _KIND_LABELS if isinstance(named, cls)))


def format_number(named: model.Named, value: int, bits: bool = False) -> str:
    """Format `value` as a C literal, in hexadecimal if `named` is a flag or `bits` is true."""
    return (
        f"0x{value:04x}" if value >= 0 and (bits or isinstance(named, model.Flag)) else str(value)
    )


def format_signature(
    entry: model.Function | model.Callback, release: Release, width: int | None = None
) -> str:
    """Return the prototype or typedef, without a semicolon, wrapped if it exceeds `width`."""
    parameters = pick(entry.parameters, release) or ("void",)
    if isinstance(entry, model.Callback):
        name = f"(*{entry.name})" if entry.pointer else f"({entry.name})"
        prefix = "typedef " + declare(pick(entry.returns, release), name)
    else:
        prefix = declare(pick(entry.returns, release), entry.name)
    line = f"{prefix}({', '.join(parameters)})"
    if width is None or len(line) < width:
        return line
    return f"{prefix}(\n    " + ",\n    ".join(parameters) + ")"


def format_struct_delimiters(struct: model.Struct, release: Release) -> tuple[str, str]:
    """Return the lines before and after the members of `struct`."""
    name = struct.c_name(release)
    return (
        (f"{name} {{", "};") if name.startswith("struct ") else ("typedef struct {", f"}} {name};")
    )


def format_declaration(
    entry: model.Entry, release: Release, measured: int | str | None = None
) -> str:
    """Return `entry` as C, or an empty string if the catalog has only its name.

    `measured` is the value or type of a platform-dependent entry.
    """
    match entry:
        case model.Function() | model.Callback():
            return format_signature(entry, release, LINE_WIDTH) + ";"
        case model.Struct() if fields := entry.at(release, release) or entry.at(release):
            opening, closing = format_struct_delimiters(entry, release)
            members = (f"    {declare(field.type, field.name)};" for field in fields)
            return "\n".join([opening, *members, closing])
        case model.Struct():
            name = entry.c_name(release)
            return f"{name};" if name.startswith("struct ") else f"typedef struct ... {name};"
        case model.Enum():
            return _format_enum(entry, release)
        case model.Typedef():
            c_type = str(pick(entry.type, release) or measured or "...")
            return f"typedef {declare(c_type, entry.name)};"
        case model.Constant():
            value = pick(entry.value, release) if measured is None else int(measured)
            return f"#define {entry.name} {'...' if value is None else format_number(entry, value)}"
        case model.Macro(parameters=tuple(parameters)):
            return f"#define {entry.name}({', '.join(parameters)}) ..."
        case model.Setting():
            return f"#define {entry.name}"
        case model.DTypeClass():
            return f"PyArray_DTypeMeta {entry.name};"
        case model.TypeObject():
            return f"PyTypeObject {entry.name};"
    return ""


def _format_enum(enum: model.Enum, release: Release) -> str:
    spelling = pick(enum.spelling, release)
    name = "enum" if spelling is None else spelling or enum.name
    has_tag = name.split()[0] == "enum"
    lines = (
        f"    {each.name} = {format_number(each, pick(each.value, release), enum.flags)},"
        for each in enum.at(release)
    )
    opening, closing = (f"{name} {{", "};") if has_tag else ("typedef enum {", f"}} {name};")
    return "\n".join([opening, *lines, closing])
