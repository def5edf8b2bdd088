"""Builds and runs examples, for both the command and the pytest plugin."""

import math
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from structs.errors import UsageError
from structs.runner.example import Example, Location
from structs.runner.interpreter import Interpreter
from structs.runner.outcomes import Finding, Result, Status, evaluate_findings
from structs.runner.worker.protocol import (
    HELPER_LIBRARY_VARIABLE,
    MAX_DETAIL_LENGTH,
    REPLAY_TIMEOUT_FACTOR,
    SKIPPED,
    Task,
)
from structs.toolchain.build import CompileError, ModuleBuilder
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.compilers import find_compiler
from structs.toolchain.environments import Environment
from structs.toolchain.processes import CancelledError
from structs.toolchain.sanitizers import get_sanitizer_variables
lazy from structs.toolchain.compiler_diagnostics import parse_diagnostics

DEFAULT_TIMEOUT = 30.0

_MEMORY_ERROR_OPTIONS = ":detect_stack_use_after_return=1"
# A large quarantine would slow the forks that repeat calls. Freed and new blocks are overwritten,
# so that a stale pointer in one does not hide a leak.
_LEAK_OPTIONS = ":quarantine_size_mb=1:max_free_fill_size=65536:max_malloc_fill_size=65536"


@dataclass(frozen=True)
class Options:
    timeout: float = DEFAULT_TIMEOUT
    strict: bool = False
    sanitize: bool = False
    use_cache: bool = True

    def __post_init__(self) -> None:
        if not 0 < self.timeout < math.inf:
            raise UsageError(f"the timeout must be a positive number, got {self.timeout:g}")


class Session:
    """Runs examples in one environment. `close` stops every process that it started."""

    def __init__(
        self, environment: Environment, examples: Sequence[Example], options: Options
    ) -> None:
        self._environment = environment
        self._examples = examples
        self._options = options
        self._sanitizer_variables = get_sanitizer_variables() if options.sanitize else {}
        self._compilations = CompilationSession(options.use_cache)
        self._builders = {
            sanitize: ModuleBuilder(
                environment, self._compilations, strict=options.strict, sanitize=sanitize
            )
            for sanitize in {False, options.sanitize}
        }
        runnable = [x for x in examples if x.applies_to(environment.release) and not x.load_error]
        for builder in self._builders.values():
            builder.plan(source for example in runnable for source in example.compiled_sources)
        self._interpreters: dict[tuple[int, bool, bool], Interpreter] = {}
        self._lock = threading.Lock()
        self._helper_library = self._compilations.temporary_directory / "asan_helper.so"
        self._helper_lock = threading.Lock()
        self._pool: ThreadPoolExecutor | None = None
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def run_all(self, jobs: int) -> Iterator[Result]:
        """Yield the results in order. Threads suffice, because subprocesses do the work."""
        self._pool = ThreadPoolExecutor(jobs)
        return self._pool.map(self.run, self._examples)

    def run(self, example: Example) -> Result:
        version = self._environment.numpy_version
        if example.load_error:
            finding = Finding(example.load_error[0], "bad example", example.load_error[1])
            return Result(example, version, Status.FAILED, (finding,))
        if not example.applies_to(self._environment.release):
            return Result(example, version, Status.NOT_APPLICABLE)
        try:
            return evaluate_findings(example, version, *self._run_tasks(example))
        except CompileError as error:
            return evaluate_findings(example, version, [_describe_compile_error(example, error)])

    def _run_tasks(self, example: Example) -> tuple[list[Finding], str]:
        """Return the findings and the compiler's warnings."""
        expected_kinds = {x.kind for x in example.get_expected_failures(self._environment.release)}
        sanitize = self._options.sanitize and not expected_kinds
        findings, warnings = self._run_task("doctest", example, sanitize)
        if sanitize and not _collect_failure_kinds(findings):
            findings += self._run_task("arrays", example, sanitize)[0]
        kinds = _collect_failure_kinds(findings)
        if (sanitize or "leak" in expected_kinds) and not kinds & {"timeout", "runaway output"}:
            # After an unexpected failure, the replay's crashes and exceptions are only symptoms.
            findings += [
                finding
                for finding in self._run_task("references", example, sanitize)[0]
                if kinds <= expected_kinds or finding.kind in ("leak", "over-release")
            ]
        if self._options.sanitize and expected_kinds:
            detail = "--sanitize, because a sanitizer would change the expected failure"
            findings.append(Finding(example.locate_doctest_line(0), SKIPPED, detail))
        return findings, warnings

    def _run_task(self, task: Task, example: Example, sanitize: bool) -> tuple[list[Finding], str]:
        counts_references = task == "references"
        interpreter = self._get_interpreter(counts_references, sanitize)
        if sanitize:
            self._build_helper_library()
        # Counting needs only ASan's allocator, and instrumented code would slow every repetition.
        builder = self._builders[sanitize and not counts_references]
        timeout = self._options.timeout * (1 if task == "doctest" else REPLAY_TIMEOUT_FACTOR)
        parent = self._compilations.temporary_directory
        with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as directory:
            path, warnings = builder.build(example.name, example.compiled_sources, Path(directory))
            return interpreter.run(task, example, path, timeout, self._options.sanitize), warnings

    def _build_helper_library(self) -> None:
        """Compile the worker's C files once, without the user's flags."""
        with self._helper_lock:
            if self._helper_library.exists():
                return
            sources = sorted(map(str, Path(__file__).with_name("worker").glob("*.c")))
            flags = ["-shared", "-fPIC", "-O2", *self._environment.include_flags]
            command = [*find_compiler(), *flags, *sources, "-o", str(self._helper_library)]
            succeeded, output = self._compilations.processes.run(command)
            if not succeeded:
                raise UsageError(f"{command[0]} cannot build the helper of --sanitize:\n{output}")

    def _get_interpreter(self, counts_references: bool, sanitize: bool) -> Interpreter:
        key = (threading.get_ident(), counts_references, sanitize)
        with self._lock:
            if self._is_closed:
                raise CancelledError
            if key not in self._interpreters:
                variables = self._create_variables(counts_references, sanitize)
                self._interpreters[key] = Interpreter(self._environment, variables)
            return self._interpreters[key]

    def _create_variables(self, counts_references: bool, sanitize: bool) -> dict[str, str]:
        variables = {}
        if sanitize:
            variables = self._sanitizer_variables.copy()
            variables[HELPER_LIBRARY_VARIABLE] = str(self._helper_library)
            variables["ASAN_OPTIONS"] += (
                _LEAK_OPTIONS if counts_references else _MEMORY_ERROR_OPTIONS
            )
        if counts_references:
            # The debug allocator overwrites freed objects, so that using one always crashes.
            variables["PYTHONMALLOC"] = "debug"
        if variables and self._environment.python_version.endswith("t"):
            variables["PYTHONMALLOC"] = "mimalloc_debug"  # a free-threaded build requires mimalloc
        return variables

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._compilations.processes.cancel()
        for interpreter in self._interpreters.values():
            interpreter.close()
        if self._pool:
            self._pool.shutdown()
        self._compilations.close()


def _collect_failure_kinds(findings: Sequence[Finding]) -> set[str]:
    return {finding.kind for finding in findings} - {SKIPPED}


def _describe_compile_error(example: Example, error: CompileError) -> Finding:
    """Locate the finding at the first error, or else the first note, in the example's files."""
    log = str(error)
    errors = [x for x in parse_diagnostics(log) if x.severity == "error"]
    notes = [note for diagnostic in errors for note in diagnostic.notes]
    locations = (Location(Path(x.file), x.line) for x in [*errors, *notes])
    location = next((x for x in locations if x.path in example.sources), Location(example.path, 1))
    if len(log) > MAX_DETAIL_LENGTH:  # warnings must not displace the errors from the report
        log = "\n".join([*(diagnostic.text for diagnostic in errors), log])
    return Finding(location, "compile error", f"the compiler reported\n{log}")
