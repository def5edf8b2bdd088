"""Generates C that compiles only if a catalog entry is correct."""

from collections.abc import Iterator

from structs.model import (
    Callback,
    Constant,
    Entry,
    Enum,
    Function,
    Macro,
    Struct,
    Typedef,
    TypeObject,
    declare,
    parameter_name,
    pick,
)
from structs.releases import Release
from structs.verify.builds import Build
from structs.verify.compiler import Assertion


def generate_assertions(entry: Entry, release: Release, build: Build) -> Iterator[Assertion]:
    """Assert every fact about ``entry`` in ``build``, including its absence."""
    name = entry.name
    if not entry.exists(release, build.target or release):
        yield _assert_undeclared(name)
    elif isinstance(entry, Struct):
        yield from _generate_struct_assertions(entry, release, build)
    elif isinstance(entry, Typedef):
        c_type = pick(entry.type, release)
        yield _assert_same_type(name, name, c_type) if c_type else _assert_is_type(name, name)
    elif isinstance(entry, Constant):
        yield _assert_value(name, pick(entry.value, release), build)
    elif isinstance(entry, Callback):
        yield _assert_same_type(name, name, format_function_type(entry, release, entry.pointer))
    elif isinstance(entry, Function) and pick(entry.form, release) != "macro":
        yield _assert_same_type(name, name, format_function_type(entry, release))
    elif isinstance(entry, Function):
        # A macro has no type, so it is called. A comparison is an int in C and a bool in C++.
        code = format_call(entry, release, check_result=build.language == "c")
        yield Assertion(name, f"cannot be called as {format_function_type(entry, release)}", code)
    elif isinstance(entry, TypeObject | Macro):
        yield Assertion(name, "is not defined", format_declaration_test(name))
    if isinstance(entry, Enum):
        yield from _generate_enum_assertions(entry, release, build)


def format_function_type(
    entry: Callback | Function, release: Release, pointer: bool = False
) -> str:
    parameters = ", ".join(pick(entry.parameters, release)) or "void"
    return f"{pick(entry.returns, release)} {'(*)' if pointer else ''}({parameters})"


def format_call(function: Function, release: Release, check_result: bool = False) -> str:
    """Return C that calls ``function`` with arguments of the catalog's parameter types."""
    parameters = [each for each in pick(function.parameters, release) if each != "..."]
    returns = pick(function.returns, release)
    call = f"{function.name}({', '.join(map(parameter_name, parameters))})"
    # The comma operator drops a const.
    body = f"SAME(((void)0, {call}), {returns})" if check_result and returns != "void" else call
    return f"void npstructs_{function.name}({', '.join(parameters) or 'void'}) {{ {body}; }}"


def format_declaration_test(name: str) -> str:
    """Return C that compiles if ``name`` is a macro, a type, a function, a variable or a value."""
    return f"#ifndef {name}\nHOLDS(sizeof(__typeof__({name}) *))\n#endif"


def _assert_undeclared(name: str) -> Assertion:
    # A variable conflicts with a typedef, an enumerator or a function of the same name.
    code = f"#ifdef {name}\nHOLDS(0)\n#else\nextern struct npstructs_absent *{name};\n#endif"
    return Assertion(name, "is declared, and the catalog says that it is not", code)


def _assert_same_type(name: str, operand: str, c_type: str) -> Assertion:
    return Assertion(name, f"is missing, or its type is not {c_type}", f"SAME({operand}, {c_type})")


def _assert_is_type(name: str, c_type: str) -> Assertion:
    return Assertion(name, "is not a type", f"HOLDS(sizeof({c_type} *))")


def _assert_value(name: str, value: int | None, build: Build) -> Assertion:
    condition = f"({name}) * 0 == 0" if value is None else f"(long long)({name}) == {value}LL"
    if build.target:
        # A build that must run on both 1.x and 2.x selects some values at run time.
        condition = f"__builtin_constant_p({name}) ? {condition} : 1"
    message = "is not an integer constant" if value is None else f"is missing, or is not {value}"
    return Assertion(name, message, f"HOLDS({condition})")


def _generate_enum_assertions(enum: Enum, release: Release, build: Build) -> Iterator[Assertion]:
    visible = enum.at(release, build.target or release)
    if visible and (spelling := pick(enum.spelling, release)) is not None:
        yield _assert_is_type(enum.name, spelling or enum.name)
    for enumerator in enum.enumerators:
        if enumerator in visible:
            yield _assert_value(enumerator.name, pick(enumerator.value, release), build)
        else:
            yield _assert_undeclared(enumerator.name)


def _generate_struct_assertions(
    struct: Struct, release: Release, build: Build
) -> Iterator[Assertion]:
    """Redeclare ``struct`` from the catalog, and compare that declaration with NumPy's."""
    actual, expected = struct.c_name(release), f"struct npstructs_{struct.name}"
    fields = struct.at(release, build.target or release)
    yield _assert_is_type(struct.name, actual)
    if not fields:
        return
    if build.limited_api:
        # Where the limited API lacks vectorcallfunc, NumPy declares a plain pointer.
        fields = tuple(
            field._replace(type=f"__typeof__((({actual} *)0)->{field.name})")
            if field.type == "vectorcallfunc"
            else field
            for field in fields
        )
    body = " ".join(f"{declare(field.type, field.name)};" for field in fields)
    yield Assertion(struct.name, "has a member that is not valid C", f"{expected} {{ {body} }};")
    # C++ has no flexible array members, so NumPy gives them a length there.
    has_cxx_length = build.language == "c++" and fields[-1].type.endswith("[]")
    for field in fields:
        name, member = f"{struct.name}.{field.name}", f"(({actual} *)0)->{field.name}"
        if has_cxx_length and field is fields[-1]:
            yield _assert_same_type(name, f"{member}[0]", field.type.removesuffix("[]"))
        else:
            yield _assert_same_type(name, member, field.type)
        code = f"HOLDS(offsetof({actual}, {field.name}) == offsetof({expected}, {field.name}))"
        yield Assertion(name, "is not at the offset that the catalog's order gives", code)
    if not has_cxx_length:
        code = f"HOLDS(sizeof({actual}) == sizeof({expected}))"
        yield Assertion(struct.name, "does not have the size of its members in the catalog", code)
