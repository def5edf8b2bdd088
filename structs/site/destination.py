"""Copy a built site to the output directory, without touching files that we did not write."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping
from contextlib import nullcontext, suppress
from pathlib import Path, PurePosixPath

from filelock import FileLock

from structs.errors import UsageError
from structs.formatting.i18n import LANGUAGES
from structs.site.root import render_root_files

#: Maps each file that a build wrote to its digest. While a file is being replaced, it has both
#: the old and the new digest, separated by a space.
MANIFEST_NAME = ".npstructs-files.json"
_LOCK_NAME = ".npstructs-lock"
_TEMPORARY_NAME = ".npstructs-partial"


def check_destination(directory: Path, languages: Collection[str]) -> None:
    """Raise UsageError for the conflicts that are known before the build. Write nothing."""
    existing = next(x for x in (directory, *directory.absolute().parents) if x.exists())
    if not existing.is_dir():
        raise UsageError(f"{existing} is not a directory")
    # Without a lock file, no build has begun to write here.
    lock_path = directory / _LOCK_NAME
    with FileLock(lock_path) if lock_path.exists() else nullcontext():
        names = ["index.html", *(f"{language}/index.html" for language in languages)]
        _Destination(directory).check_conflicts(names)


def publish_site(site_directory: Path, directory: Path) -> None:
    """Replace the languages that ``site_directory`` has, and update the root files."""
    paths = (path for path in sorted(site_directory.rglob("*")) if path.is_file())
    files = {path.relative_to(site_directory).as_posix(): path.read_bytes() for path in paths}
    # The exports are the same in every language, so they also have URLs without one.
    exports = site_directory.glob("*/_downloads/exports/*")
    files |= {f"exports/{path.name}": path.read_bytes() for path in exports}
    with FileLock(directory / _LOCK_NAME):
        destination = _Destination(directory)
        other_languages = {
            language
            for language in LANGUAGES
            if f"{language}/llms.txt" not in files and destination.owns_file(f"{language}/llms.txt")
        }
        languages = [x for x in LANGUAGES if x in other_languages or f"{x}/llms.txt" in files]
        default_parent = directory if languages[0] in other_languages else site_directory
        llms_txt = (default_parent / languages[0] / "llms.txt").read_text("utf-8")
        files |= render_root_files(languages, llms_txt)
        destination.replace_files(files, is_partial=bool(other_languages))


def _compute_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class _Destination:
    """A directory that may contain an earlier build and the user's own files."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory.resolve()
        self._manifest = self._read_manifest()

    def owns_file(self, name: str) -> bool:
        """Return whether a build wrote ``name``, and nobody has modified it since."""
        return self._read_digest(name) in self._manifest.get(name, "").split()

    def check_conflicts(self, names: Iterable[str]) -> None:
        """Raise UsageError if writing one of ``names`` would replace a file of the user's."""
        for name in names:
            path = self._directory / name
            parents = (self._directory / parent for parent in PurePosixPath(name).parents[:-1])
            conflicts = [parent for parent in parents if parent.is_symlink() or parent.is_file()]
            if path.exists(follow_symlinks=False) and not self.owns_file(name):
                conflicts.append(path)
            if conflicts:
                raise UsageError(
                    f"{conflicts[0]} already exists, and npstructs did not write its content; "
                    "move it or choose another --out"
                )

    def replace_files(self, files: Mapping[str, bytes], *, is_partial: bool) -> None:
        """Write ``files`` and delete our others; if ``is_partial``, only in the same languages."""
        digests = {name: _compute_digest(content) for name, content in files.items()}
        changed = [name for name in files if self._read_digest(name) != digests[name]]
        self.check_conflicts(changed)
        # The manifest is written first, so that it covers every file if we are interrupted.
        self._write_manifest(
            self._manifest | {x: f"{self._manifest.get(x, '')} {digests[x]}" for x in changed}
        )
        for name in changed:
            self._write_file(name, files[name])
        replaced_roots = {name.partition("/")[0] for name in files}
        retained_digests = {
            name: digest
            for name, digest in self._manifest.items()
            if is_partial and name.partition("/")[0] not in replaced_roots
        }
        for name in self._manifest.keys() - retained_digests.keys() - files.keys():
            self._delete_file(name)
        self._write_manifest(retained_digests | digests)

    def _delete_file(self, name: str) -> None:
        if self.owns_file(name):
            (self._directory / name).unlink()
            with suppress(OSError):  # Stop at the first directory that is not empty.
                for parent in PurePosixPath(name).parents[:-1]:
                    (self._directory / parent).rmdir()

    def _write_file(self, name: str, content: bytes) -> None:
        """Write atomically, so that the file always has one of the digests in the manifest."""
        (self._directory / name).parent.mkdir(parents=True, exist_ok=True)
        (self._directory / _TEMPORARY_NAME).write_bytes(content)
        (self._directory / _TEMPORARY_NAME).replace(self._directory / name)

    def _read_digest(self, name: str) -> str | None:
        """Return None unless ``name`` is a regular file inside the directory."""
        path = self._directory / name
        is_inside = path.resolve() == path and path.is_relative_to(self._directory)
        return _compute_digest(path.read_bytes()) if is_inside and path.is_file() else None

    def _write_manifest(self, manifest: Mapping[str, str]) -> None:
        self._write_file(MANIFEST_NAME, json.dumps(manifest, indent=0, sort_keys=True).encode())

    def _read_manifest(self) -> dict[str, str]:
        path = self._directory / MANIFEST_NAME
        if not path.exists():
            return {}
        with suppress(ValueError):
            manifest = json.loads(path.read_bytes())
            if isinstance(manifest, dict) and all(isinstance(x, str) for x in manifest.values()):
                return manifest
        raise UsageError(f"{path} is not a valid manifest; choose another --out, or empty this one")
