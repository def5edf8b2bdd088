import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from uv import find_uv_bin

from structs.export import FORMATS, render
from structs.paths import get_cache_directory
from structs.releases import RELEASES
from structs.toolchain.environments import get_release_environment

SCRIPT = Path(__file__).with_name("read_live.py")


@cache
def install_cffi(python_version):
    """Install cffi once for each Python, which is faster than a second set of environments."""
    directory = get_cache_directory() / "packages" / f"cffi-python{python_version}"
    options = [
        "--target",
        directory,
        "--python-version",
        python_version,
        "--python",
        sys.executable,
    ]
    subprocess.run([find_uv_bin(), "pip", "install", "--quiet", *options, "cffi"], check=True)
    return str(directory)


def run_read_live(environment, format, text, directory):
    path = directory / f"declarations{FORMATS[format]}"
    path.write_text(text)
    variables = dict(os.environ)
    if format == "cffi" and environment.python != Path(sys.executable):
        variables["PYTHONPATH"] = install_cffi(environment.python_version)
    command = [environment.python, SCRIPT, path]
    return subprocess.run(command, capture_output=True, text=True, env=variables)


@pytest.mark.parametrize("format", ["ctypes", "cffi"])
def test_reads_the_installed_numpy(environment, format, tmp_path):
    process = run_read_live(environment, format, render(format, environment.release), tmp_path)
    assert process.stdout == f"read NumPy {environment.numpy_version}\n", process.stderr


@pytest.mark.matrix
@pytest.mark.parametrize("format", ["ctypes", "cffi"])
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_reads_every_release(release, format, tmp_path):
    test_reads_the_installed_numpy(get_release_environment(release), format, tmp_path)
