"""Render the declarations as a Python module that needs only the standard library."""

from structs.export.c_types import Array, CType, Name, Pointer, Signature
from structs.export.declarations import STRING_MEMBERS, Declarations

_BASIC_TYPES = {
    "void": "None",
    "char": "ctypes.c_char",
    "float": "ctypes.c_float",
    "double": "ctypes.c_double",
    "long double": "ctypes.c_longdouble",
}

#: Patterns for "EXTENSION_SUFFIX MACHINE". The suffix names the interpreter's ABI even in a 32-bit
#: process on a 64-bit system, but on macOS it lacks the architecture.
_HOST_PATTERNS = {
    "linux_x86_64": r"-x86_64-linux-(gnu|musl)\.so ",
    "linux_aarch64": r"-aarch64-linux-(gnu|musl)\.so ",
    "linux_i686": r"-i386-linux-(gnu|musl)\.so ",
    "macos_arm64": r"-darwin\.so arm64",
    "win_amd64": r"-win_amd64\.pyd ",
    "win32": r"-win32\.pyd ",
    "wasm32": r"-wasm32-emscripten\.so ",
}

#: Expressions for the sizes of the CPython structs that change between Python versions.
_CPYTHON_SIZES = {
    "PyHeapTypeObject": "type.__basicsize__",
    "PyTypeObject": "type.__sizeof__(object)",
    "PyUnicodeObject": "str.__basicsize__",
}

_PREAMBLE = '''\
"""{title}. Written by npstructs.

The offsets in the comments are for that CPython. The structs adapt to the running version.
"""

import ctypes
import importlib.machinery
import platform
import re
import sys

_host = f"{{importlib.machinery.EXTENSION_SUFFIXES[0]}} {{platform.machine()}}"
if not re.search(r"{host_pattern}", _host):
    raise ImportError(f"these layouts are for {platform}, but this Python is for {{_host!r}}")
if sys.implementation.name != "cpython" or object.__basicsize__ != {header_size}:
    raise ImportError(
        "these layouts are for a CPython with the GIL, whose object header has {header_size} bytes"
    )


def _check_numpy_version():
    """Reject an imported NumPy that has another ABI or is older than these layouts."""
    version = getattr(sys.modules.get("numpy"), "__version__", "{release}")
    major, minor = map(int, version.split(".")[:2])
    if major != {release.major} or minor < {release.minor}:
        raise ImportError(
            f"these layouts are for NumPy >={release},<{next_major}, but {{version}} is imported"
        )


_check_numpy_version()


class _Structure(ctypes.Structure):
    @classmethod
    def from_address(cls, address):
        _check_numpy_version()  # NumPy may have been imported after this module
        return type(cls).from_address(cls, address)

'''


def render_declarations(declarations: Declarations) -> str:
    preamble = _PREAMBLE.format(
        title=declarations.title,
        platform=declarations.platform,
        host_pattern=_HOST_PATTERNS[declarations.platform],
        header_size=declarations.structs["PyObject"].size,
        release=declarations.release,
        next_major=declarations.release.major + 1,
    )
    # Structs point to each other, so every class is defined before any gets its fields.
    lines = [preamble, *(f"class {name}(_Structure): ..." for name in declarations.records), ""]
    for name, c_type in declarations.aliases.items():
        lines.append(f"{name} = {_format_type(c_type, declarations)}")
    for name, layout in declarations.records.items():
        if not layout.members:
            continue
        lines.append("")
        if declarations.is_overaligned(layout):
            lines.append(
                f"{name}._align_ = {layout.alignment} if sys.version_info >= (3, 15) else 0"
            )
        lines.append(f"{name}._fields_ = [  # {layout.size} bytes")
        for member in layout.members:
            c_type = declarations.resolve_type(member.type)
            if name in _CPYTHON_SIZES:
                length = f"{_CPYTHON_SIZES[name]} // {declarations.pointer_size}"
                field_type = f"ctypes.c_void_p * ({length})"
            elif member.name in STRING_MEMBERS and isinstance(c_type, Pointer):
                field_type = "ctypes.c_char_p"
            else:
                field_type = _format_type(c_type, declarations)
            lines.append(f'    ("{member.name}", {field_type}),  # at {member.offset}')
        lines.append("]")
    lines += ["", *(f"{name} = {value}" for name, value in declarations.constants.items())]
    return "\n".join(lines) + "\n"


def _format_type(c_type: CType, declarations: Declarations) -> str:
    match c_type:
        case Pointer(Name("void" | "char")):
            return "ctypes.c_void_p"
        case Pointer(pointee):
            text = _format_type(pointee, declarations)
            return text if declarations.is_function(pointee) else f"ctypes.POINTER({text})"
        case Array(element, length):
            return f"{_format_type(element, declarations)} * {length}"
        case Signature(returns, parameters):
            # Unlike CFUNCTYPE, this keeps the GIL, which most of NumPy's slots need.
            types = ", ".join(_format_type(each, declarations) for each in (returns, *parameters))
            return f"ctypes.PYFUNCTYPE({types})"
    if bits := declarations.get_integer_bits(c_type.name):
        return f"ctypes.c_{'uint' if c_type.name.startswith('unsigned') else 'int'}{bits}"
    return _BASIC_TYPES.get(c_type.name, c_type.name)
