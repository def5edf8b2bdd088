"""Finds translation units that use an API table which nothing initializes."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from structs.catalog import advice
from structs.diagnostics.check.compiler import Compilation
from structs.diagnostics.check.finding import CheckedVersion, Location, translate_advice
from structs.diagnostics.check.preprocessed import PreprocessedUnit, remove_directives


class ApiTable(NamedTuple):
    variable: str
    header: str
    #: The macro that users call, and the functions that initialize the table.
    import_macro: str
    import_functions: tuple[str, ...]
    #: The macros that share the table between files.
    unique_macro: str
    no_import_macro: str

    @property
    def import_names(self) -> tuple[str, ...]:
        return (self.import_macro, *self.import_functions)


TABLES = (
    ApiTable(
        "PyArray_API",
        "__multiarray_api.h",
        "import_array",
        ("_import_array", "PyArray_ImportNumPyAPI"),
        "PY_ARRAY_UNIQUE_SYMBOL",
        "NO_IMPORT_ARRAY",
    ),
    ApiTable(
        "PyUFunc_API",
        "__ufunc_api.h",
        "import_umath",
        ("_import_umath", "PyUFunc_ImportUFuncAPI"),
        "PY_UFUNC_UNIQUE_SYMBOL",
        "NO_IMPORT_UFUNC",
    ),
)
_INLINE_FUNCTION = re.compile(r"static\s+(?:__)?inline\b")
_FUNCTION_NAME = re.compile(r"(\w+)\s*\(")


class TableUsage(NamedTuple):
    """What one compilation does with one table."""

    compilation: Compilation
    table: ApiTable
    #: The name of the table's variable, which ``unique_macro`` changes.
    symbol: str
    is_shared: bool
    is_initialized: bool
    #: Where the unit first reads the table, if it does not initialize it.
    first_use: Location | None
    has_module_init: bool


def find_table_usages(
    compilation: Compilation, preprocessed: PreprocessedUnit
) -> Iterator[TableUsage]:
    numpy_text, code = preprocessed.numpy_text, preprocessed.code
    for table in TABLES:
        # If a macro renames the variable, its declaration follows that macro.
        start = numpy_text.find(f"#define {table.variable} {table.unique_macro}")
        name = r"\w+" if start >= 0 else table.variable
        pattern = re.compile(rf"void \*\*\s*({name})\s*[;=]")
        if not (declaration := pattern.search(numpy_text, max(start, 0))):
            continue
        symbol = declaration[1]
        is_shared = not numpy_text.endswith("static ", 0, declaration.start())
        # Separate patterns, because one that starts with a literal is faster to search for.
        patterns = [*(rf"{name}\s*\(" for name in table.import_functions), rf"{symbol}\s*=[^=]"]
        is_initialized = any(re.search(pattern, code) for pattern in patterns)
        first_use = None
        if not is_initialized:
            first_use = preprocessed.find_first_use(
                _list_dependent_names(numpy_text, table, symbol)
            )
        yield TableUsage(
            compilation, table, symbol, is_shared, is_initialized, first_use, "PyInit_" in code
        )


@lru_cache(maxsize=64)
def _list_dependent_names(numpy_text: str, table: ApiTable, symbol: str) -> set[str]:
    """Return the variables that the import sets, and NumPy's inline functions that read them."""
    names = {symbol}
    if table.variable == "PyArray_API":
        names.add(f"{symbol}PyArray_RUNTIME_VERSION".removeprefix(table.variable))
    for function in _INLINE_FUNCTION.split(remove_directives(numpy_text))[1:]:
        body = function.partition("\n}")[0]
        if (name := _FUNCTION_NAME.search(body)) and not names.isdisjoint(re.findall(r"\w+", body)):
            names.add(name[1])
    return names


def find_uninitialized_tables(
    usages: Sequence[TableUsage],
) -> Iterator[tuple[Location, tuple[CheckedVersion, ...], tuple[str, str, str]]]:
    """Yield the first use, the affected versions and the advice, for each unit and table."""
    initialized = {(x.compilation.version, x.symbol) for x in usages if x.is_initialized}
    complete_versions = {x.compilation.version for x in usages if x.has_module_init}
    faults: dict[object, list[tuple[Location, TableUsage, advice.AdviceTemplate]]] = {}
    for usage in usages:
        version = usage.compilation.version
        if usage.first_use is None:
            continue
        if not usage.is_shared and usage.has_module_init:
            template = advice.IMPORT_NOT_CALLED
        elif not usage.is_shared or usage.symbol == usage.table.variable:
            template = advice.TABLE_NOT_SHARED
        # Without the module's init function, the import may be in a file that was not checked.
        elif version in complete_versions and (version, usage.symbol) not in initialized:
            template = advice.SHARED_TABLE_NOT_INITIALIZED
        else:
            continue
        key = usage.compilation.unit, usage.table
        faults.setdefault(key, []).append((usage.first_use, usage, template))
    for group in faults.values():
        location, usage, template = group[0]
        versions = tuple(each.compilation.version for _, each, _ in group)
        values = usage.table._asdict() | {"symbol": usage.symbol}
        yield location, versions, translate_advice(usage.table.variable, template, **values)
