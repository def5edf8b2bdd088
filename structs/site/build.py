"""Run ``sphinx-build`` for one language, in a workspace outside the source tree."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Self

from structs.paths import DOCS, IN_CHECKOUT, ROOT


class BuildResult(NamedTuple):
    """The exit status and the output of ``sphinx-build``."""

    status: int
    log: str
    #: Whether Sphinx wrote the pages, with or without warnings.
    is_complete: bool


def get_site_directory(workspace: Path) -> Path:
    """Return the directory of ``workspace`` that has a subdirectory of pages for each language."""
    return workspace / "site"


def get_doctree_directory(workspace: Path, language: str) -> Path:
    """Return the directory of ``workspace`` that has Sphinx's cache for ``language``."""
    return workspace / "doctrees" / language


class SphinxBuild:
    """A running build. Leaving the ``with`` block kills it."""

    def __init__(self, workspace: Path, language: str) -> None:
        print(f"building {language}", file=sys.stderr)
        self._language = language
        self._output_directory = get_site_directory(workspace) / language
        # -P: a module in the current directory must not shadow one of this package.
        command: list[str | Path] = [sys.executable, "-P", "-X", "utf8", "-m", "sphinx"]
        command += ["--quiet", "--no-color", "--fail-on-warning", f"--define=language={language}"]
        command += ["--conf-dir", ROOT, "--doctree-dir", get_doctree_directory(workspace, language)]
        environment = dict(os.environ)
        if IN_CHECKOUT:  # Another checkout may be the installed one.
            search_path = filter(None, [str(ROOT), environment.get("PYTHONPATH")])
            environment["PYTHONPATH"] = os.pathsep.join(search_path)
        # A pipe would block a build that fills it while we wait for another.
        self._log_file = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, DOCS, self._output_directory],
            env=environment,
            stdout=self._log_file,
            stderr=subprocess.STDOUT,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception_info: object) -> None:
        self.process.kill()
        self.process.wait()
        self._log_file.close()

    def wait_for_result(self) -> BuildResult:
        """Wait for Sphinx to exit, and copy its warnings to standard error."""
        status = self.process.wait()
        self._log_file.seek(0)
        log = self._log_file.read().decode(errors="replace")
        for line in log.splitlines():
            print(f"{self._language}: {line}", file=sys.stderr)
        # Status 1 means warnings, or that Python could not start Sphinx.
        is_complete = status in (0, 1) and (self._output_directory / "index.html").is_file()
        return BuildResult(status, log, is_complete)
