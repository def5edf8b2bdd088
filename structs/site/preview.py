"""A site in the cache, in which each language is rebuilt when its sources have changed."""

import hashlib
import shutil
import threading
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from filelock import FileLock

import structs
from structs.formatting.i18n import LANGUAGES
from structs.paths import DOCS, EXAMPLES, LOCALES, ROOT, get_cache_directory
from structs.site.build import SphinxBuild, get_doctree_directory, get_site_directory

_PACKAGE_DIRECTORY = Path(structs.__file__).resolve().parent


class BuildError(Exception):
    """Sphinx did not write the pages. The message is its output."""


def _compute_fingerprint(paths: Iterable[Path], *versions: str) -> str:
    """Return a digest that changes when one of ``paths`` is edited, added or removed."""
    fields = [*versions]
    for path in sorted(paths):
        if path.suffix != ".pyc" and not path.name.startswith(".") and path.is_file():
            with suppress(FileNotFoundError):  # An editor's temporary file may have been deleted.
                status = path.stat()
                fields.append(f"{path} {status.st_mtime_ns} {status.st_size}")
    return hashlib.sha256(ascii(fields).encode()).hexdigest()[:16]


def _compute_code_fingerprint() -> str:
    """Cover the inputs that Sphinx does not track, so that a change needs a full rebuild."""
    tracked = (_PACKAGE_DIRECTORY / "catalog", _PACKAGE_DIRECTORY / "_bundled")
    code = [x for x in _PACKAGE_DIRECTORY.rglob("*") if not any(map(x.is_relative_to, tracked))]
    theme = [*(DOCS / "_templates").rglob("*"), *(DOCS / "_static").rglob("*")]
    versions = map(metadata.version, ("sphinx", "myst-parser", "furo", "sphinx-llm-friendly"))
    return _compute_fingerprint([ROOT / "conf.py", *code, *theme], *versions)


def _compute_content_fingerprint(language: str) -> str:
    pages = [path for path in DOCS.rglob("*") if not path.is_relative_to(LOCALES)]
    directories = (_PACKAGE_DIRECTORY / "catalog", EXAMPLES, LOCALES / language)
    return _compute_fingerprint([*pages, *(path for x in directories for path in x.rglob("*"))])


class Preview:
    """The cached site of this installation. All state is in the cache, which may be deleted."""

    def __init__(self) -> None:
        installation_id = hashlib.sha256(bytes(ROOT)).hexdigest()[:16]
        self._workspace = get_cache_directory() / "sites" / installation_id
        self.site_directory = get_site_directory(self._workspace)
        self._running_builds: dict[str, SphinxBuild] = {}
        # Deleting the cache deletes its lock files, which then exclude no other thread.
        self._thread_locks = {language: threading.Lock() for language in LANGUAGES}

    def update_language(self, language: str) -> None:
        """Build ``language`` until it is up to date, or raise BuildError."""
        doctree_directory = get_doctree_directory(self._workspace, language)
        # It has the code fingerprint if the doctrees are usable, and then the content fingerprint
        # if the pages are complete. It is empty while Sphinx runs, so that a kill invalidates both.
        state_path = doctree_directory / "fingerprints"
        while True:
            with self._thread_locks[language], FileLock(self._workspace / f"{language}.lock"):
                expected = [_compute_code_fingerprint(), _compute_content_fingerprint(language)]
                has_pages = (self.site_directory / language / "index.html").is_file()
                actual = state_path.read_text().split() if state_path.is_file() else []
                if has_pages and actual == expected:
                    return
                if not has_pages or actual[:1] != expected[:1]:
                    shutil.rmtree(doctree_directory, ignore_errors=True)
                    shutil.rmtree(self.site_directory / language, ignore_errors=True)
                doctree_directory.mkdir(parents=True, exist_ok=True)
                state_path.write_text("")
                with SphinxBuild(self._workspace, language) as build:
                    self._running_builds[language] = build
                    result = build.wait_for_result()
                if not state_path.is_file():
                    continue  # The cache was deleted during the build.
                if result.is_complete:
                    state_path.write_text(" ".join(expected))
                    return
                if result.status > 0:
                    state_path.write_text(expected[0])
                raise BuildError(result.log)

    def kill_builds(self) -> None:
        """Kill the builds that other threads are waiting for."""
        for build in list(self._running_builds.values()):
            build.process.kill()
