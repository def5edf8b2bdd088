"""Render the declarations as Rust that needs only ``core``, and checks its own layouts."""

from structs.export.c_types import Array, CType, Name, Pointer, Signature
from structs.export.declarations import Declarations
from structs.measurements.layouts import Layout

_BASIC_TYPES = {
    "void": "core::ffi::c_void",
    "char": "core::ffi::c_char",
    "float": "f32",
    "double": "f64",
    "long double": "c_longdouble",
}
_ESCAPED_KEYWORDS = {"as": "r#as", "type": "r#type", "super": "super_"}

#: The ``target_os`` and ``target_arch`` of each platform.
_TARGETS = {
    "linux_x86_64": ("linux", "x86_64"),
    "linux_aarch64": ("linux", "aarch64"),
    "linux_i686": ("linux", "x86"),
    "macos_arm64": ("macos", "aarch64"),
    "win_amd64": ("windows", "x86_64"),
    "win32": ("windows", "x86"),
    "wasm32": ("emscripten", "wasm32"),
}

# Items are in a module so that the file suits both `mod` and `include!`.
_TEMPLATE = """\
// {title}. Written by npstructs.

pub use self::numpy_declarations::*;

#[allow(dead_code, non_camel_case_types, non_snake_case, non_upper_case_globals)]
#[allow(unknown_lints, unexpected_cfgs)]
mod numpy_declarations {{
    #[cfg(not(all({target})))]
    compile_error!("these layouts are for {platform}");
    #[cfg(Py_GIL_DISABLED)]
    compile_error!("these layouts are for a CPython with the GIL");

{items}
}}
"""


def render_declarations(declarations: Declarations) -> str:
    _, size, alignment = declarations.typedefs["npy_longdouble"]
    lines = [
        "/// The bytes of a C `long double`, for which Rust has no type.",
        f"#[repr(C, align({alignment}))]",
        f"pub struct c_longdouble(pub [u8; {size}]);",
        "",
    ]
    for name, c_type in declarations.aliases.items():
        lines.append(f"pub type {name} = {_format_type(c_type, declarations)};")
    for name, layout in declarations.records.items():
        lines += ["", *_render_struct(name, layout, declarations)]
    lines.append("")
    for name, value in declarations.constants.items():
        lines.append(f"pub const {name}: {_select_integer_type(value)} = {value};")
    items = "\n".join(f"    {line}".rstrip() for line in lines)
    system, architecture = _TARGETS[declarations.platform]
    target = (
        f'target_os = "{system}", target_arch = "{architecture}", '
        f'target_pointer_width = "{8 * declarations.pointer_size}"'
    )
    if system == "windows":
        target += ', target_env = "msvc"'  # MinGW has another long double
    return _TEMPLATE.format(
        title=declarations.title, target=target, platform=declarations.platform, items=items
    )


def _render_struct(name: str, layout: Layout, declarations: Declarations) -> list[str]:
    if not layout.members:
        return ["#[repr(C)]", f"pub struct {name} {{", "    _opaque: [u8; 0],", "}"]
    members = []
    checks = [
        f"size_of::<{name}>() == {layout.size}",
        f"align_of::<{name}>() == {layout.alignment}",
    ]
    for member in layout.members:
        field = _ESCAPED_KEYWORDS.get(member.name, member.name)
        field_type = _format_type(declarations.resolve_type(member.type), declarations)
        members.append(f"    pub {field}: {field_type},")
        checks.append(f"offset_of!({name}, {field}) == {member.offset}")
    assertions = (f"    assert!(core::mem::{check});" for check in checks)
    is_overaligned = declarations.is_overaligned(layout)
    return [
        f"#[repr(C, align({layout.alignment}))]" if is_overaligned else "#[repr(C)]",
        f"pub struct {name} {{",
        *members,
        "}",
        "const _: () = {",
        *assertions,
        "};",
    ]


def _select_integer_type(value: int) -> str:
    if -(2**31) <= value < 2**32:
        return "i32" if value < 2**31 else "u32"
    return "i64" if value < 2**63 else "u64"


def _format_type(c_type: CType, declarations: Declarations) -> str:
    match c_type:
        case Pointer(pointee) if declarations.is_function(pointee):
            return f"Option<{_format_type(pointee, declarations)}>"
        case Pointer(pointee, const):
            return f"*{'const' if const else 'mut'} {_format_type(pointee, declarations)}"
        case Array(element, length):
            return f"[{_format_type(element, declarations)}; {length}]"
        case Signature(returns, parameters):
            result = "" if returns == Name("void") else f" -> {_format_type(returns, declarations)}"
            types = ", ".join(_format_type(each, declarations) for each in parameters)
            return f'unsafe extern "C" fn({types}){result}'
    if bits := declarations.get_integer_bits(c_type.name):
        return f"{'u' if c_type.name.startswith('unsigned') else 'i'}{bits}"
    return _BASIC_TYPES.get(c_type.name, c_type.name)
