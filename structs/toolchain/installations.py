"""Directories in the cache that are installed on first use, and reinstalled if damaged."""

import json
import os
from collections.abc import Callable, Iterable
from pathlib import Path
lazy import shutil

lazy from filelock import FileLock

from structs.toolchain.cache import compute_key

_MANIFEST = "npstructs-manifest.json"


def is_intact(directory: Path) -> bool:
    """Return whether the installation was completed, and each of its files is unchanged."""
    try:
        checksum, names = json.loads((directory / _MANIFEST).read_bytes())
        return bool(checksum == _compute_checksum(directory, names))
    except OSError, ValueError, TypeError:
        return False


def ensure_installed(directory: Path, install: Callable[[], Iterable[Path]]) -> None:
    """Call ``install`` unless ``directory`` is intact. It returns the outside files it needs."""
    if is_intact(directory):
        return
    directory.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{directory}.lock"):
        if is_intact(directory):  # another process held the lock and installed it
            return
        if directory.exists():
            shutil.rmtree(directory)
        outside_files = install()
        files = (path for path in directory.rglob("*") if path.is_file())
        names = [*(str(path.relative_to(directory)) for path in files), *map(str, outside_files)]
        manifest = [_compute_checksum(directory, names), names]
        (directory / _MANIFEST).write_text(json.dumps(manifest), encoding="ascii")


def _compute_checksum(directory: Path, names: Iterable[str]) -> str:
    # Hashing the contents, or using pathlib, would take longer than building a module.
    root = str(directory)
    paths = (os.path.join(root, name) for name in names)  # noqa: PTH118
    statuses = map(os.stat, paths)
    return compute_key(os.fsencode(root), [(x.st_size, x.st_mtime_ns) for x in statuses])
