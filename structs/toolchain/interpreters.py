"""Finds a CPython interpreter on this machine, or has uv download one."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from structs.errors import UsageError
from structs.toolchain.uv import run_uv

_IDENTIFY_SCRIPT = """\
import os, sys, sysconfig
threads = 't' if sysconfig.get_config_var('Py_GIL_DISABLED') else ''
print('%s %d.%d%s' % (sys.implementation.name, *sys.version_info[:2], threads))
print(os.path.isfile(os.path.join(sysconfig.get_path('include'), 'Python.h')), flush=True)
sys.stdout.buffer.write(os.fsencode(sys.executable))
"""


def find_python(version: str) -> Path | None:
    """Return an installed CPython ``version``, such as ``3.14t``, that has its C headers."""
    for candidate in _list_candidates(version):
        # A version manager's shim exists even for an inactive version, so each one must be run.
        process = subprocess.run([candidate, "-I", "-c", _IDENTIFY_SCRIPT], capture_output=True)
        lines = os.fsdecode(process.stdout).splitlines()
        if lines[:2] == [f"cpython {version}", "True"]:
            return Path(lines[2])
    return None


def download_python(version: str) -> Path:
    """Have uv download CPython ``version``, unless the user has disabled automatic downloads."""
    print(f"Downloading Python {version}", file=sys.stderr, flush=True)
    try:
        # Unlike `uv python install`, this obeys `python-downloads` and adds nothing to PATH.
        run_uv("venv", "--managed-python", "--python", f"cpython@{version}", "temporary")
    except UsageError as error:
        raise UsageError(
            f"CPython {version} with its C headers is required. Install it, because uv could not "
            f"download it:\n{error}"
        ) from None
    return _find_managed_python(version)


def _find_managed_python(version: str) -> Path:
    return Path(run_uv("python", "find", "--managed-python", "--system", f"cpython@{version}"))


def _list_candidates(version: str) -> Iterator[str | Path]:
    if version.rstrip("t") == "{}.{}".format(*sys.version_info):
        yield sys.executable
    pyenv_root = Path(os.getenv("PYENV_ROOT") or Path.home() / ".pyenv")
    directories = [*os.get_exec_path(), *map(str, sorted(pyenv_root.glob("versions/*/bin")))]
    yield from filter(None, (shutil.which(f"python{version}", path=x) for x in directories))
    with contextlib.suppress(UsageError):
        yield _find_managed_python(version)
