"""The headers of a NumPy version, which need no interpreter that can run that version."""

import sys
from functools import partial
from pathlib import Path
from typing import NamedTuple
lazy import shutil
lazy import tempfile

from structs.errors import UsageError
from structs.paths import get_cache_directory
from structs.releases import Pin, Release, parse_pins
from structs.toolchain.environments import get_numpy_include
from structs.toolchain.installations import ensure_installed
lazy from structs.toolchain.uv import run_uv


class ReleaseHeaders(NamedTuple):
    numpy_version: str
    numpy_include: Path

    @property
    def release(self) -> Release:
        return Release.parse(self.numpy_version)


def select_headers(selection: str) -> list[ReleaseHeaders]:
    """Return the headers for a ``--numpy`` argument, downloading them on first use."""
    return [get_pinned_headers(pin) for pin in parse_pins(selection)]


def get_pinned_headers(pin: Pin) -> ReleaseHeaders:
    directory = get_cache_directory() / "headers" / f"numpy{pin.version}"
    ensure_installed(directory, partial(_install, directory, pin))
    return ReleaseHeaders(pin.version, directory)


def _install(directory: Path, pin: Pin) -> list[Path]:
    print(f"Installing the headers of NumPy {pin.version}", file=sys.stderr, flush=True)
    errors = []
    # An early patch release may lack a wheel for the later Pythons. 1.19.0 ends at Python 3.8.
    for python in (*pin.pythons, "3.8"):
        with tempfile.TemporaryDirectory(dir=directory.parent) as target:
            options = ["--python", sys.executable, "--python-version", python, "--target", target]
            try:
                run_uv("pip", "install", *options, "--only-binary=:all:", f"numpy=={pin.version}")
            except UsageError as error:
                errors.append(str(error))
                continue
            if Path(target, f"numpy-{pin.version}.dist-info").is_dir():
                shutil.copytree(get_numpy_include(Path(target, "numpy"), pin.version), directory)
                return []
            errors.append("uv's settings replaced it with another version")
    raise UsageError(f"NumPy {pin.version} could not be installed:\n{errors[0]}")
