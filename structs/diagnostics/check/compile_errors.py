"""Compares the diagnostics of a unit between releases, and reports each error once."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from structs.diagnostics.check.compiler import Compilation, UnitCompiler
from structs.diagnostics.check.error_context import ErrorContext, list_undeclared_names
from structs.diagnostics.check.error_rules import find_advice
from structs.diagnostics.check.finding import CheckedVersion, Finding, Location
from structs.diagnostics.check.preprocessed import PreprocessedUnit, get_path
from structs.diagnostics.check.source_file import SourceFile
from structs.diagnostics.check.warning_policy import is_serious_warning
from structs.releases import OLDEST
from structs.toolchain.compiler_diagnostics import MISSING_HEADER, Diagnostic

_MACRO_NOTE = re.compile(r"in expansion of macro|expanded from macro|instantiation of")
_UNDECLARED = re.compile(r"undeclared|not declared|implicit declaration|unknown type name")
# Suggestions and the types behind typedef names vary between releases.
_VARIABLE_DETAILS = re.compile(r"; did you mean.*| [{(]aka '[^']*'[})]| \(first use.*")
# One declaration with such a cause produces all the later errors in its function.
_ONCE_PER_FUNCTION = ("I", "PyArray_DescrProto")


def explain_diagnostics(
    compilations: Sequence[Compilation], compiler: UnitCompiler
) -> list[Finding]:
    """Return the findings of one unit. ``compilations`` has every version, oldest first."""
    by_version = {each.version: each for each in compilations}
    preprocess = cache(lambda version: compiler.preprocess(by_version[version]))
    # A missing header stops the compiler, so that version has no result for the later lines.
    completed = [x.version for x in compilations if not any(map(_is_fatal, x.diagnostics[-1:]))]
    first_failure = next(x.version for x in compilations if x.diagnostics)
    findings: dict[tuple[Path, int, str], Finding] = {}
    for location, diagnostic, versions in _group_diagnostics(
        compilations, preprocess(first_failure)
    ):
        checked = completed if completed and not _is_fatal(diagnostic) else list(by_version)
        source, first = compiler.get_source(location.file), versions[0]
        context = ErrorContext(
            diagnostic,
            source,
            location.line,
            preprocess(first),
            compilations[0].command.flags,
            first.release,
            is_regression=checked[0] < first,
        )
        finding = _create_finding(context, versions, checked)
        is_once = finding.name in _ONCE_PER_FUNCTION
        position = -source.get_block_index(location.line) if is_once else location.line
        key = location.file, position, finding.name or _normalize_message(diagnostic)
        previous = findings.get(key, finding)
        findings[key] = previous._replace(releases=tuple(sorted({*previous.releases, *versions})))
    explained = [finding for finding in findings.values() if finding.name]
    undeclared = {x.name: x for x in explained if x.since and _UNDECLARED.search(x.message)}
    for finding in undeclared.values():
        explained += _find_other_uses(finding, preprocess(finding.releases[0]))
    return explained + [
        x
        for x in findings.values()
        if not (x.name or _is_consequence(x, explained, compiler.get_source(x.file)))
    ]


def _is_fatal(diagnostic: Diagnostic) -> bool:
    return MISSING_HEADER.search(diagnostic.message) is not None


def _normalize_message(diagnostic: Diagnostic) -> str:
    return _VARIABLE_DETAILS.sub("", diagnostic.message)


def _group_diagnostics(
    compilations: Sequence[Compilation], preprocessed: PreprocessedUnit
) -> list[tuple[Location, Diagnostic, list[CheckedVersion]]]:
    """Return each distinct diagnostic, with the versions on which it occurs."""
    groups: dict[object, tuple[Location, Diagnostic, list[CheckedVersion]]] = {}
    for compilation in compilations:
        for diagnostic, location in _locate_diagnostics(compilation, preprocessed):
            # A column inside NumPy's headers would differ between releases.
            column = diagnostic.column if get_path(diagnostic.file) == location.file else 0
            key = location, column, _normalize_message(diagnostic)
            versions = groups.setdefault(key, (location, diagnostic, []))[2]
            if compilation.version not in versions:
                versions.append(compilation.version)
    return list(groups.values())


def _locate_diagnostics(
    compilation: Compilation, preprocessed: PreprocessedUnit
) -> Iterator[tuple[Diagnostic, Location]]:
    """Yield each diagnostic with the line of the user's code that has to change."""
    has_library_error = False
    for diagnostic in compilation.diagnostics:
        notes = [note for note in diagnostic.notes if _MACRO_NOTE.search(note.message)]
        locations = [
            Location(get_path(each.file), each.line)
            for each in (diagnostic, *notes)
            if not each.file.startswith((*preprocessed.library_prefixes, "<"))
        ]
        if non_system := [x for x in locations if x.file not in preprocessed.system_headers]:
            yield diagnostic, _select_location(diagnostic, non_system, preprocessed)
        elif locations:
            # Any other warning appears there, as an error, only because of -Wsystem-headers.
            is_warning = compilation.unit.language == "c" and "[-W" in diagnostic.message
            if is_serious_warning(diagnostic) or not is_warning:
                yield diagnostic, _select_location(diagnostic, locations, preprocessed)
        elif diagnostic.severity == "error" and not has_library_error:
            # The later errors inside Python's or NumPy's headers follow from the first.
            has_library_error = True
            source = preprocessed.get_source(compilation.unit.path)
            header = Path(diagnostic.file).name
            include = re.search(re.escape(header), source.code) or re.search("numpy/", source.code)
            location = Location(
                source.path, source.get_line_number(include.start() if include else 0)
            )
            yield diagnostic._replace(message=f"in {header}: {diagnostic.message}"), location


def _select_location(
    diagnostic: Diagnostic, locations: Sequence[Location], preprocessed: PreprocessedUnit
) -> Location:
    """Among the lines of nested macros, select the innermost that has the reported name."""
    if len(locations) == 1:
        return locations[0]
    names = list_undeclared_names(diagnostic)
    names.update(re.findall(r"(?:member|argument \d+ of) '(\w+)'", diagnostic.message))
    # gcc starts at the innermost macro, and clang at the outermost.
    is_outermost_first = any("expanded from" in note.message for note in diagnostic.notes)
    for location in reversed(locations) if is_outermost_first else locations:
        line_text = preprocessed.get_source(location.file).get_line(location.line)
        if names.intersection(re.findall(r"\w+", line_text)):
            return location
    return locations[0]


def _create_finding(
    context: ErrorContext, versions: Sequence[CheckedVersion], checked: Sequence[CheckedVersion]
) -> Finding:
    advice, message = find_advice(context), context.diagnostic.message
    since = context.release if context.is_regression else None
    last_passing = max((x.release for x in checked if x < versions[0]), default=OLDEST)
    # The catalog has the exact release, even if that was not checked.
    removal = advice.removal_release if advice else None
    if removal and last_passing < removal <= context.release:
        since = removal
    return Finding(
        context.source.path,
        context.line,
        "always" if since is None and set(checked) <= set(versions) else "compile",
        tuple(versions),
        since,
        *(advice[:3] if advice else ("", message, "")),
        message=message,
    )


def _is_consequence(finding: Finding, explained: Sequence[Finding], source: SourceFile) -> bool:
    """Return whether an unexplained error only follows from one in ``explained``."""
    words = set(re.findall(r"\w+", source.get_line(finding.line)))
    for cause in explained:
        if cause.file != finding.file or not set(finding.releases) <= set(cause.releases):
            continue
        if cause.line == finding.line:
            return True
        is_same_block = source.get_block_index(cause.line) == source.get_block_index(finding.line)
        if cause.line < finding.line and is_same_block:
            # An undeclared type makes each element of its initializer an error.
            is_same_statement = source.get_line(cause.line) in source.get_statement(finding.line)
            if is_same_statement and "initializ" in finding.message:
                return True
            pattern = rf"\b{re.escape(cause.name)}\b[\s*]+(\w.*)"
            declaration = re.search(pattern, source.get_line(cause.line))
            variables = re.findall(r"(?:^|,)[\s*]*(\w+)", declaration[1]) if declaration else []
            if words.intersection([cause.name, *variables]):
                return True
    return False


def _find_other_uses(finding: Finding, preprocessed: PreprocessedUnit) -> Iterator[Finding]:
    """Find all uses of an undeclared name. A compiler reports one for each function or file."""
    name = re.escape(finding.name)
    for source in preprocessed.sources:
        if finding.name not in source.text:
            continue
        if source.path in preprocessed.system_headers and source.path != finding.file:
            continue  # a name such as `uint` may mean something else there
        # The lookbehind comes second, because a leading literal is faster to search for.
        for use in re.finditer(rf"{name}(?<![\w.>]{name})\b", preprocessed.get_active_code(source)):
            line = source.get_line_number(use.start())
            if not source.get_line(line).lstrip().startswith("#"):
                yield finding._replace(file=source.path, line=line)
