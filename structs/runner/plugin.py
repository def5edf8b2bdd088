"""The pytest plugin: one item for each example and NumPy version.

``-p structs.runner.plugin`` loads it. It has no entry point, so that installing the package does
not affect other projects.
"""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from structs.errors import UsageError
from structs.runner.example import Example, load_containing_example
from structs.runner.outcomes import Status
from structs.runner.report import escape_for_terminal, label_versions
from structs.runner.session import DEFAULT_TIMEOUT, Options, Session
from structs.toolchain.environments import Environment, select_environments
from structs.toolchain.sources import get_language

_OPTIONS = pytest.StashKey[Options]()
_ENVIRONMENTS = pytest.StashKey[list[Environment]]()
_SESSIONS = pytest.StashKey[dict[Environment, Session]]()
_NOT_APPLICABLE = "not applicable: requires NumPy"


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("npstructs").addoption
    add("--npstructs-numpy", metavar="R", help="2.6, a list or all (default: the installed NumPy)")
    add("--npstructs-sanitize", action="store_true", help="as `npstructs run --sanitize`")
    add("--npstructs-strict", action="store_true", help="compile with -Wall -Wextra -Werror")
    add(
        "--npstructs-timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        metavar="S",
        help="the timeout of each doctest, in seconds",
    )
    parser.addini("npstructs_paths", "collect C modules only in these directories", type="paths")


def pytest_configure(config: pytest.Config) -> None:
    option = config.option
    try:
        config.stash[_OPTIONS] = Options(
            option.npstructs_timeout, option.npstructs_strict, option.npstructs_sanitize
        )
        config.stash[_ENVIRONMENTS] = select_environments(option.npstructs_numpy)
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None
    config.stash[_SESSIONS] = {}


def pytest_sessionfinish(session: pytest.Session) -> None:
    """Exit as if nothing was collected if no test passed because the modules do not apply."""
    # Under pytest-xdist, only the terminal reporter has the reports of all workers.
    reports = getattr(session.config.pluginmanager.get_plugin("terminalreporter"), "stats", {})
    if session.exitstatus == pytest.ExitCode.OK and not reports.get("passed"):  # noqa: SIM102
        if any(_NOT_APPLICABLE in report.longreprtext for report in reports.get("skipped", ())):
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED


def pytest_unconfigure(config: pytest.Config) -> None:
    for session in config.stash.get(_SESSIONS, {}).values():
        session.close()


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    if not get_language(file_path):
        return None
    directories = parent.config.getini("npstructs_paths")
    if directories and not any(map(file_path.is_relative_to, directories)):
        return None
    return ExampleFile.from_parent(parent, path=file_path)


class ExampleFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            example = load_containing_example(self.path)
        except UsageError as error:
            raise self.CollectError(str(error)) from None
        # The main file represents its module, unless it is outside the paths that pytest was given.
        is_main_file_collected = self.session.isinitpath(example.path) or any(
            map(self.session.isinitpath, example.path.parents)
        )
        if example.path != self.path and is_main_file_collected:
            return
        environments = self.config.stash[_ENVIRONMENTS]
        labels = label_versions(environment.numpy_version for environment in environments)
        for environment in environments:
            label = labels[environment.numpy_version]
            name = (
                f"{example.name}[{label}]" if self.config.option.npstructs_numpy else example.name
            )
            yield ExampleItem.from_parent(self, name=name, example=example, environment=environment)


class ExampleItem(pytest.Item):
    def __init__(self, *, example: Example, environment: Environment, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.example = example
        self.environment = environment
        if not example.load_error and not example.applies_to(environment.release):
            self.add_marker(pytest.mark.skip(reason=f"{_NOT_APPLICABLE} {example.requires}"))

    def runtest(self) -> None:
        try:
            result = self._get_session().run(self.example)
        except UsageError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.status == Status.FAILED:
            pytest.fail(escape_for_terminal(result.report), pytrace=False)
        for skip in result.skips:
            message, (path, line) = escape_for_terminal(f"skipped: {skip.detail}"), skip.location
            warnings.warn_explicit(message, UserWarning, str(path), line)

    def _get_session(self) -> Session:
        sessions = self.config.stash[_SESSIONS]
        if self.environment not in sessions:
            examples = [
                item.example
                for item in self.session.items
                if isinstance(item, ExampleItem) and item.environment == self.environment
            ]
            options = self.config.stash[_OPTIONS]
            sessions[self.environment] = Session(self.environment, examples, options)
        return sessions[self.environment]

    def reportinfo(self) -> tuple[Path, int, str]:
        path, line = self.example.locate_doctest_line(0)
        return path, line - 1, self.name
