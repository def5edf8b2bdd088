"""Measures every struct, typedef and integer constant of one release on one platform."""

import re
from collections.abc import Iterator
from typing import Any

from clang.cindex import Cursor, CursorKind, TranslationUnit, Type, TypeKind

from structs.errors import UsageError
from structs.measurements.layouts.cross import (
    SOURCE_NAME,
    list_macro_candidates,
    parse_for_platform,
)
from structs.measurements.layouts.lookup import get_measured_python
from structs.measurements.layouts.store import FOREIGN, Tables, Values
from structs.releases import RELEASES, Release
from structs.toolchain.c_tokens import split_tokens
from structs.toolchain.environments import Environment, get_release_environment
from structs.toolchain.headers import PUBLIC_HEADERS, format_preamble
from structs.toolchain.inventory import has_tag

_PROBE_PREFIX = "probe_"
_SIGN_PREFIX = "is_negative_"
_SENTINEL = "end_of_probes"

# The members of CPython's other structs are private, so only their sizes are recorded.
_PUBLIC_CPYTHON_STRUCTS = ("PyObject", "PyVarObject", "PyType_Slot", "Py_buffer")

# The limits of integer types that no platform has are not valid C.
_OVERSIZED_LIMIT = re.compile(r"NPY_M(AX|IN)_U?INT(128|256)")


def get_measured_environment(release: Release) -> Environment:
    return get_release_environment(release, get_measured_python(release))


def measure_release(release: Release, platform: str) -> Tables:
    """Return every table of `store.TABLE_NAMES`."""
    environment = get_measured_environment(release)
    tables = measure_layouts(environment, platform)
    structs = next_structs = tables["structs"]
    next_release = next((each for each in RELEASES if each > release), release)
    if get_measured_python(next_release) != get_measured_python(release):
        next_include = get_measured_environment(next_release).python_include
        next_environment = environment._replace(python_include=next_include)
        next_structs = measure_layouts(next_environment, platform)["structs"]
    changed = {name: value for name, value in next_structs.items() if value != structs.get(name)}
    return tables | {"next_python": changed}


def measure_layouts(environment: Environment, platform: str) -> Tables:
    """Return the tables ``structs``, ``typedefs``, ``constants`` and ``older_target``."""
    source = format_preamble(includes=PUBLIC_HEADERS) + _generate_probes(environment)
    unit = parse_for_platform(environment, platform, source)
    cursors, foreign_typedefs = _partition_declarations(unit, environment)
    structs, typedefs = _measure_types(cursors, foreign_typedefs)
    constants = _read_constants(cursors)
    if constants.pop(_SENTINEL, None) is None:
        raise UsageError(f"a macro of NumPy {environment.numpy_version} made libclang skip probes")
    older = {}
    if environment.release.major >= 2:
        unit = parse_for_platform(environment, platform, format_preamble(target=""))
        visible, _ = _measure_types(*_partition_declarations(unit, environment))
        older = {name: visible[name] for name in visible.keys() - structs.keys() - typedefs.keys()}
    return {"structs": structs, "typedefs": typedefs, "constants": constants, "older_target": older}


def _generate_probes(environment: Environment) -> str:
    lines = []
    for name in list_macro_candidates(environment):
        if name.endswith("ScalarObject"):
            lines.append(f"#ifdef {name}\ntypedef {name} {_PROBE_PREFIX}{name};\n#endif\n")
        elif not _OVERSIZED_LIMIT.fullmatch(name):
            # A plain enum is truncated to 32 bits on Windows. `|` compiles only for an integer.
            body = f"{_PROBE_PREFIX}{name} = ({name}) | 0ULL, {_SIGN_PREFIX}{name} = ({name}) < 0"
            lines.append(f"#ifdef {name}\nenum : unsigned long long {{ {body} }};\n#endif\n")
    return "".join(lines) + f"enum {{ {_SENTINEL} }};\n"


def _partition_declarations(
    unit: TranslationUnit, environment: Environment
) -> tuple[list[Cursor], dict[str, Type]]:
    """Return NumPy's declarations with the valid probes, and the typedefs of CPython and C."""
    error_lines = {error.location.line for error in unit.diagnostics}
    include_directory = str(environment.numpy_include)
    cursors, foreign_typedefs = [], {}
    for cursor in unit.cursor.get_children():
        if cursor.kind in (CursorKind.TYPEDEF_DECL, CursorKind.ENUM_DECL, CursorKind.STRUCT_DECL):
            file = cursor.location.file.name
            is_valid_probe = file == SOURCE_NAME and cursor.location.line not in error_lines
            if is_valid_probe or file.startswith(include_directory):
                cursors.append(cursor)
            elif cursor.kind == CursorKind.TYPEDEF_DECL:
                foreign_typedefs[cursor.spelling] = cursor.underlying_typedef_type
    return cursors, foreign_typedefs


def _read_constants(cursors: list[Cursor]) -> Values:
    constants: Values = {}
    for enum in (cursor for cursor in cursors if cursor.kind == CursorKind.ENUM_DECL):
        for cursor in enum.get_children():
            if cursor.spelling.startswith(_SIGN_PREFIX):
                constants[cursor.spelling.removeprefix(_SIGN_PREFIX)] -= cursor.enum_value << 64
            elif cursor.kind == CursorKind.ENUM_CONSTANT_DECL:
                constants[cursor.spelling.removeprefix(_PROBE_PREFIX)] = cursor.enum_value
    return constants


def _measure_types(
    cursors: list[Cursor], foreign_typedefs: dict[str, Type]
) -> tuple[Values, Values]:
    """Return each struct under its primary name, and every other type name as a typedef."""
    types = {name: foreign_typedefs[name] for name in FOREIGN}
    for cursor in cursors:
        if cursor.kind == CursorKind.TYPEDEF_DECL:
            types[cursor.spelling.removeprefix(_PROBE_PREFIX)] = cursor.underlying_typedef_type
        elif has_tag(cursor.type):
            types[cursor.type.spelling] = cursor.type
    # Without its deprecated members, PyArrayObject is only an object header.
    types["PyArrayObject"] = types["struct tagPyArrayObject"] = types["PyArrayObject_fields"]

    structs: Values = {}
    typedefs: Values = {}
    primary_names: dict[str, str] = {}
    queue = sorted(types, key=lambda x: (" " in x, x == "PyArrayObject", x.endswith("_fields")))
    for name in queue:
        canonical = types[name].get_canonical()
        spelling = _format_type(types[name])
        if canonical.kind == TypeKind.RECORD:
            spelling = primary_names.setdefault(canonical.get_declaration().get_usr(), name)
        if spelling == name:
            is_public = name not in FOREIGN or name in _PUBLIC_CPYTHON_STRUCTS
            members = list(_iter_members(canonical)) if is_public else []
            structs[name] = [*_get_size_and_alignment(canonical), members]
            spelling = " ".join(member_type for *_, member_type in members)
        else:
            typedefs[name] = [spelling, *_get_size_and_alignment(canonical)]
        for token in split_tokens(spelling):
            if token in foreign_typedefs and token not in types:
                types[token] = foreign_typedefs[token]
                queue.append(token)
    return structs, typedefs


def _format_type(c_type: Type) -> str:
    """Format an arithmetic type as its basic type, and any other as the header spells it."""
    canonical = c_type.get_canonical()
    if canonical.kind == TypeKind.ENUM:
        return str(canonical.get_declaration().enum_type.get_canonical().spelling)
    if canonical.kind in (TypeKind.POINTER, TypeKind.FUNCTIONPROTO, TypeKind.CONSTANTARRAY):
        return str(c_type.spelling)
    return str(canonical.spelling)


def _get_size_and_alignment(c_type: Type) -> tuple[int, int]:
    if c_type.kind == TypeKind.FUNCTIONPROTO or c_type.get_size() < 0:
        return 0, 0
    return c_type.get_size(), c_type.get_align()


def _iter_members(record: Type, base_offset: int = 0) -> Iterator[list[Any]]:
    for field in record.get_fields():
        offset = base_offset + field.get_field_offsetof() // 8
        # PyObject.ob_refcnt is in an anonymous union: in its anonymous struct, or else first.
        if field.type.get_declaration().kind == CursorKind.UNION_DECL:
            field, *alternatives = field.type.get_fields()
            if struct := next((x for x in alternatives if x.type.kind == TypeKind.RECORD), None):
                yield from _iter_members(struct.type, offset)
                continue
        yield [field.spelling, offset, _get_size_and_alignment(field.type)[0], field.type.spelling]
