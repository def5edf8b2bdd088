"""Checks translation units against NumPy versions, in parallel."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache, partial
from itertools import batched, chain, compress

from structs.diagnostics.check import api_table, runtime_faults
from structs.diagnostics.check.api_imports import analyze_imports, prove_initialized
from structs.diagnostics.check.compiler import Compilation, UnitCompiler
from structs.diagnostics.check.finding import NUMPY_2, CheckedVersion, Finding, merge_findings
from structs.diagnostics.check.translation_units import TranslationUnit
from structs.formatting.i18n import get_language, set_language
from structs.releases import Release
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.compiler_diagnostics import MISSING_HEADER
lazy from structs.diagnostics.check.compile_errors import explain_diagnostics


def check_units(
    units: Sequence[TranslationUnit],
    versions: Sequence[CheckedVersion],
    job_count: int,
    use_cache: bool = True,
) -> list[Finding]:
    with CompilationSession(use_cache) as session:
        compiler = UnitCompiler(session, versions)
        session.plan((compiler.get_command(x, v), x.path) for x in units for v in versions)
        pool = ThreadPoolExecutor(job_count, initializer=set_language, initargs=(get_language(),))
        try:
            return merge_findings(_Checker(compiler, versions, pool).check(units))
        finally:
            session.processes.cancel()
            pool.shutdown(cancel_futures=True)


class _Checker:
    def __init__(
        self, compiler: UnitCompiler, versions: Sequence[CheckedVersion], pool: Executor
    ) -> None:
        self._compiler, self._versions, self._pool = compiler, versions, pool
        self._may_have_faults = cache(runtime_faults.may_have_faults)

    def check(self, units: Sequence[TranslationUnit]) -> Iterator[Finding]:
        compiler, pool = self._compiler, self._pool
        c_compilers = {unit.compiler for unit in units if unit.language == "c"}
        probes = pool.map(compiler.require_warnings, c_compilers)
        futures = [pool.submit(compiler.compile, x, v) for x in units for v in self._versions]
        compilations = [future.result() for future in futures]
        list(probes)
        by_unit = list(batched(compilations, len(self._versions), strict=True))
        errors = pool.map(partial(self._explain_errors, all_compilations=compilations), by_unit)
        faults = pool.map(self._find_runtime_faults, compilations)
        yield from self._find_uninitialized_tables(by_unit)
        yield from chain.from_iterable(chain(errors, faults))

    def _explain_errors(
        self, compilations: Sequence[Compilation], all_compilations: Sequence[Compilation]
    ) -> list[Finding]:
        if not any(compilation.diagnostics for compilation in compilations):
            return []
        findings = explain_diagnostics(compilations, self._compiler)
        return self._remove_fragment_errors(findings, compilations, all_compilations)

    def _remove_fragment_errors(
        self,
        findings: list[Finding],
        compilations: Sequence[Compilation],
        all_compilations: Sequence[Compilation],
    ) -> list[Finding]:
        """Remove the errors that a file has only because it needs the file that includes it."""
        unit = compilations[0].unit
        source = self._compiler.get_source(unit.path)
        includers = [
            x for x in all_compilations if source in x.sources and x.unit.path != unit.path
        ]
        is_incomplete = any(MISSING_HEADER.search(finding.message) for finding in findings)
        if unit.is_in_database or is_incomplete or not includers:
            return findings
        lines: dict[CheckedVersion, set[int]] = {version: set() for version in self._versions}
        for includer in includers:
            preprocessed = self._compiler.preprocess(includer)
            lines[includer.version] |= preprocessed.list_compiled_lines(unit.path)
        # Every header of NumPy's API includes this one.
        reads_numpy = any("_numpyconfig.h" in x.numpy_headers for x in compilations)
        if all(lines.values()) and not reads_numpy:
            return []
        # The compilations of the includers report the real errors in these lines.
        checked_lines = set.intersection(*lines.values())
        return [
            x
            for x in findings
            if x.name or x.kind != "always" or x.file != unit.path or x.line not in checked_lines
        ]

    def _find_runtime_faults(self, compilation: Compilation) -> list[Finding]:
        version = compilation.version
        if version.release < NUMPY_2:
            return []
        if not (sources := list(filter(self._may_have_faults, compilation.sources))):
            return []
        is_main_file_only = all(source.path == compilation.unit.path for source in sources)
        preprocessed = self._compiler.preprocess(compilation, skip_preamble=is_main_file_only)
        since = self._get_first_release(version) or NUMPY_2
        return [
            Finding(source.path, line, "silent", (version,), since, *advice)
            for source in sources
            for line, advice in runtime_faults.find_faults(source, preprocessed)
        ]

    def _find_uninitialized_tables(
        self, by_unit: Sequence[Sequence[Compilation]]
    ) -> Iterator[Finding]:
        def find_usages(compilation: Compilation) -> list[api_table.TableUsage]:
            preprocessed = self._compiler.preprocess(compilation, skip_preamble=True)
            return list(api_table.find_table_usages(compilation, preprocessed))

        analyze = partial(analyze_imports, compiler=self._compiler, is_only_unit=len(by_unit) == 1)
        is_proven = prove_initialized(list(self._pool.map(analyze, by_unit)))
        unproven = chain.from_iterable(compress(by_unit, (not each for each in is_proven)))
        usages = list(chain.from_iterable(self._pool.map(find_usages, unproven)))
        # Any other unit may initialize a shared table.
        if any(usage.is_shared and usage.first_use for usage in usages):
            proven = chain.from_iterable(compress(by_unit, is_proven))
            usages += chain.from_iterable(self._pool.map(find_usages, proven))
        for location, versions, advice in api_table.find_uninitialized_tables(usages):
            since = self._get_first_release(versions[0])
            yield Finding(*location, "silent", versions, since, *advice)

    def _get_first_release(self, first_affected: CheckedVersion) -> Release | None:
        """Return the release that introduced a run-time fault, if an older one lacks the fault."""
        if first_affected.position == 0:
            return None
        previous = self._versions[first_affected.position - 1]
        return (
            NUMPY_2
            if previous.release < NUMPY_2 <= first_affected.release
            else first_affected.release
        )
