"""Proves that a unit's API tables are initialized on every release, without preprocessing each.

`api_table` examines the other units release by release.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from structs.diagnostics.check.api_table import TABLES, ApiTable
from structs.diagnostics.check.compiler import Compilation, UnitCompiler
from structs.diagnostics.check.source_file import SourceFile


class UnitImports(NamedTuple):
    """The properties of a unit that are the same on every release."""

    #: The tables that it declares, and those that it imports unconditionally.
    declared: set[ApiTable]
    imported: set[ApiTable]
    #: The names of its shared tables.
    symbols: dict[ApiTable, str]
    may_have_module_init: bool


def analyze_imports(
    compilations: Sequence[Compilation], compiler: UnitCompiler, is_only_unit: bool
) -> UnitImports:
    """``compilations`` are those of one unit."""
    newest = compilations[-1]
    sources = {source for compilation in compilations for source in compilation.sources}
    options = "\n".join(re.sub(r"^-D", "#define ", flag) for flag in newest.command.flags)
    texts = [options, *(source.text for source in sources)]

    def is_in_any_text(literal: str, pattern: str = "") -> bool:
        return any(literal in text and re.search(pattern, text) for text in texts)

    declared = {x for x in TABLES if any(x.header in each.numpy_headers for each in compilations)}
    imported = {
        table
        for table in declared
        if _has_unconditional_import(compiler.get_source(newest.unit.path), table)
        and not any(is_in_any_text(x, rf"(define|undef)[\s\\]+{x}") for x in table.import_names)
    }
    symbols = {}
    # The text before NumPy's first header is the same on every release, unless it tests for one.
    if (
        not (is_only_unit and declared == imported)
        and is_in_any_text("_UNIQUE_SYMBOL")
        and not is_in_any_text("_UNIQUE_SYMBOL", r"undef[\s\\]+PY_\w+_UNIQUE_SYMBOL")
        and not is_in_any_text("__has_include", r"__has_include.*numpy")
    ):
        leading_text = compiler.preprocess(newest).leading_text
        for table in declared:
            if names := re.findall(rf"#define {table.unique_macro} (\w+)", leading_text):
                symbols[table] = names[-1]
    return UnitImports(declared, imported, symbols, is_in_any_text("PyInit_"))


def prove_initialized(units: Sequence[UnitImports]) -> list[bool]:
    """Return, for each unit, whether it cannot have an uninitialized table."""
    provided = {unit.symbols.get(table) for unit in units for table in unit.imported}
    # Without the module's init function, the import may be in a file that was not checked.
    is_partial = not any(unit.may_have_module_init for unit in units)
    return [
        all(
            table in unit.symbols and (is_partial or unit.symbols[table] in provided)
            for table in unit.declared - unit.imported
        )
        for unit in units
    ]


def _has_unconditional_import(source: SourceFile, table: ApiTable) -> bool:
    """Return whether a statement outside every ``#if`` and macro call imports ``table``."""
    code = re.sub(r"\n[ \t]*#.*", "\n", source.unconditional_code.replace("\\\n", ""))
    for name in table.import_names:
        for call in re.finditer(rf"{name}[12]?\s*\(", code):
            before = re.sub(r"if\s*\(\s*\Z", "", code[: call.start()]).rstrip()
            if before.endswith((";", "{", "}")) and before.count("(") == before.count(")"):
                return True
    return False
