"""A Python with one NumPy: the one that runs this package, or a cached virtual environment."""

import importlib.util
import json
import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
lazy import importlib.metadata

from structs.errors import UsageError
from structs.paths import get_cache_directory
from structs.releases import PINS, Pin, Release, parse_pins
from structs.toolchain.installations import ensure_installed, is_intact
lazy from structs.toolchain.interpreters import download_python, find_python
lazy from structs.toolchain.uv import run_uv

_DESCRIPTION_FILE = "environment.json"
_DESCRIBE_SCRIPT = """\
import json, sys, sysconfig, numpy
threads = 't' if sysconfig.get_config_var('Py_GIL_DISABLED') else ''
json.dump({
    'python_version': '%d.%d%s' % (*sys.version_info[:2], threads),
    'python_include': sysconfig.get_path('include'),
    'numpy_version': numpy.__version__,
    'numpy_include': numpy.get_include(),
    'extension_suffix': sysconfig.get_config_var('EXT_SUFFIX'),
}, sys.stdout)
"""


class Environment(NamedTuple):
    """An interpreter with NumPy installed, and what a compiler needs to build for it."""

    python: Path
    #: ``3.12``, or ``3.14t`` for a free-threaded build.
    python_version: str
    python_include: Path
    numpy_version: str
    numpy_include: Path
    extension_suffix: str

    @property
    def release(self) -> Release:
        return Release.parse(self.numpy_version)

    @property
    def include_flags(self) -> list[str]:
        return [f"-I{self.python_include}", f"-I{self.numpy_include}"]


def select_environments(selection: str | None, python: str | None = None) -> list[Environment]:
    """Return the environments for a ``--numpy`` argument, or the installed one for ``None``."""
    if selection is None:
        if python:
            raise UsageError("--python requires --numpy, which selects the release to install")
        return [get_installed_environment()]
    return [get_pinned_environment(pin, python) for pin in parse_pins(selection)]


def get_python_include() -> Path:
    """Return the header directory of the running Python."""
    directory = Path(sysconfig.get_path("include"))
    if not (directory / "Python.h").is_file():
        raise UsageError(f"Python.h is not in {directory}; install Python's C headers")
    return directory


def get_numpy_include(package: Path, version: str) -> Path:
    """Return the header directory of the NumPy ``version`` that is installed at ``package``."""
    return package / ("_core" if Release.parse(version).major >= 2 else "core") / "include"


def get_installed_environment() -> Environment:
    """Describe the NumPy that is installed with this package, without importing it."""
    spec = importlib.util.find_spec("numpy")
    if spec is None or spec.origin is None:
        raise UsageError("NumPy is not installed; install it, or select a release with --numpy")
    version = importlib.metadata.version("numpy")
    threads = "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    return Environment(
        python=Path(sys.executable),
        python_version="{}.{}".format(*sys.version_info) + threads,
        python_include=get_python_include(),
        numpy_version=version,
        numpy_include=get_numpy_include(Path(spec.origin).parent, version),
        extension_suffix=sysconfig.get_config_var("EXT_SUFFIX"),
    )


def get_release_environment(release: Release, python: str | None = None) -> Environment:
    """Return the environment of the version that represents ``release``."""
    return get_pinned_environment(PINS[release], python)


def get_pinned_environment(
    pin: Pin, python: str | None = None, extras: Sequence[str] = ()
) -> Environment:
    """Return the cached environment of an exact NumPy version, creating it on first use.

    It uses ``python``, such as ``3.14t``, or else the first of the pin's Pythons that is installed
    and has a wheel. uv downloads a Python only if there is none. ``extras`` are additional
    packages to install.
    """
    if python and not re.fullmatch(r"3\.[0-9]+t?", python):
        raise UsageError(f"{python!r} is not a minor version of Python, such as 3.12 or 3.14t")
    missing_versions, errors = [], []
    for version in [python] if python else pin.pythons:
        directory = _get_directory(pin.version, version, extras)
        if is_intact(directory):
            return _read_description(directory)
        if not (base := find_python(version)):
            missing_versions.append(version)
            continue
        try:
            return _create_environment(base, version, pin.version, extras)
        except UsageError as error:
            errors.append(str(error))
    for version in missing_versions[:1]:
        try:
            return _create_environment(download_python(version), version, pin.version, extras)
        except UsageError as error:
            errors.append(str(error))
    raise UsageError(f"NumPy {pin.version} could not be installed:\n{errors[0]}")


def _get_directory(numpy: str, python: str, extras: Sequence[str]) -> Path:
    name = "-".join([f"numpy{numpy}", f"python{python}", *extras])
    return get_cache_directory() / "environments" / name


def _create_environment(base: Path, python: str, numpy: str, extras: Sequence[str]) -> Environment:
    directory = _get_directory(numpy, python, extras)
    ensure_installed(directory, partial(_install, directory, base, python, numpy, extras))
    return _read_description(directory)


def _get_executable(directory: Path) -> Path:
    return directory / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def _read_description(directory: Path) -> Environment:
    fields = json.loads((directory / _DESCRIPTION_FILE).read_bytes())
    for key in ("python_include", "numpy_include"):
        # The file was written in UTF-8 mode, so it names the same bytes in every locale.
        fields[key] = Path(os.fsdecode(fields[key].encode(errors="surrogateescape")))
    return Environment(python=_get_executable(directory), **fields)


def _install(
    directory: Path, base: Path, python: str, numpy: str, extras: Sequence[str]
) -> list[Path]:
    print(f"Installing NumPy {numpy} for Python {python}", file=sys.stderr, flush=True)
    executable = _get_executable(directory)
    run_uv("venv", "--no-project", "--python", base, directory)
    # With hard links, damage to one file would reach uv's cache and survive a reinstallation.
    options = ["--only-binary=:all:", "--compile-bytecode", "--link-mode=copy"]
    run_uv("pip", "install", "--python", executable, *options, f"numpy=={numpy}", *extras)
    command = [str(executable), "-I", "-X", "utf8", "-c", _DESCRIBE_SCRIPT]
    process = subprocess.run(command, capture_output=True)
    if process.returncode:
        raise UsageError(process.stderr.decode(errors="replace").strip())
    (directory / _DESCRIPTION_FILE).write_bytes(process.stdout)
    environment = _read_description(directory)
    if environment.numpy_version != numpy:
        raise UsageError(f"uv's settings replaced it with NumPy {environment.numpy_version}")
    return [environment.python_include / "Python.h"]
