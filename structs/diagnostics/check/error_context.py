"""A diagnostic together with the code that it refers to."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from structs.diagnostics.check.preprocessed import PreprocessedUnit, get_path
from structs.diagnostics.check.source_file import SourceFile
from structs.diagnostics.normalized_log import NormalizedLog
from structs.diagnostics.undeclared_names import find_undeclared_names
from structs.releases import Release
from structs.toolchain.compiler_diagnostics import Diagnostic


def list_undeclared_names(diagnostic: Diagnostic) -> set[str]:
    return {each.name for _, each in find_undeclared_names(NormalizedLog(diagnostic.message))}


class ErrorContext(NamedTuple):
    diagnostic: Diagnostic
    #: The location in the user's code.
    source: SourceFile
    line: int
    preprocessed: PreprocessedUnit
    flags: tuple[str, ...]
    #: The first checked release with the diagnostic, and whether an older one lacks it.
    release: Release
    is_regression: bool

    @property
    def line_text(self) -> str:
        return self.source.get_line(self.line)

    @property
    def statement(self) -> str:
        return self.source.get_statement(self.line)

    @property
    def message_with_notes(self) -> str:
        return "\n".join(each.message for each in (self.diagnostic, *self.diagnostic.notes))

    def is_in_user_code(self, text: str) -> bool:
        """Return whether one of the unit's files other than a system header contains ``text``."""
        system_headers = self.preprocessed.system_headers - {self.source.path}
        return any(
            text in x.text for x in self.preprocessed.sources if x.path not in system_headers
        )

    def find_callees(self) -> Iterator[str]:
        """Yield the functions and macros whose call may be the cause, the most likely first."""
        diagnostic = self.diagnostic
        if (get_path(diagnostic.file), diagnostic.line) == (self.source.path, self.line):
            yield from self.source.find_enclosing_calls(self.line, diagnostic.column)
        called_names = re.findall(r"\b(\w+)\s*\(", self.statement)[::-1]
        # The notes on macros come last, and name what the user wrote.
        quoted_names = re.findall(r"'(\w+)'", self.message_with_notes)[::-1]
        yield from (name for name in quoted_names if name in called_names)
        yield from quoted_names
        yield from called_names
