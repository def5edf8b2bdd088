"""Released packages from before and after their port to NumPy 2, fetched from the index."""

import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from uv import find_uv_bin

from structs.releases import RELEASES, Release
from structs.toolchain import compiler_diagnostics
from structs.toolchain.environments import get_python_include
from structs.toolchain.release_headers import select_headers

pytestmark = [pytest.mark.matrix, pytest.mark.tools]

NUMPY_2 = Release(2, 0)


@pytest.fixture(autouse=True)
def use_gcc(monkeypatch):
    monkeypatch.setenv("CC", "gcc")


def download_sdist(name, version):
    """Unpack a source distribution in the working directory, and return its root."""
    # pip runs setup.py. In isolation it would build NumPy 1.26, which has no wheel for this Python.
    requirements = "--with=setuptools,setuptools-scm,jinja2,packaging,numpy"
    pip = [find_uv_bin(), "tool", "run", "--quiet", "--python", sys.executable, requirements, "pip"]
    options = ["--no-deps", "--no-build-isolation", "--no-binary", name, "--dest", "download"]
    subprocess.run([*pip, "download", *options, f"{name}=={version}"], check=True)
    [archive] = Path("download").iterdir()
    with tarfile.open(archive) as sdist:
        sdist.extractall("unpacked", filter="data")
    [root] = Path("unpacked").iterdir()
    return root


def list_error_lines(source, options):
    """Return the lines in `source` of each error that gcc reports on NumPy 2.0."""
    [headers] = select_headers(str(NUMPY_2))
    flags = [f"-I{get_python_include()}", f"-I{headers.numpy_include}"]
    command = ["gcc", "-fsyntax-only", "-w", "-fpermissive", *flags, *options, source]
    log = subprocess.run(command, capture_output=True, text=True, env={**os.environ, "LC_ALL": "C"})
    return [
        {each.line for each in (error, *error.notes) if each.file == str(source)}
        for error in compiler_diagnostics.parse_diagnostics(log.stderr)
        if error.severity == "error"
    ]


def assert_errors_explained(errors, findings):
    reported_lines = {each["line"] for each in findings}
    assert all(lines & reported_lines for lines in errors)
    assert len(reported_lines) == len(findings)
    for each in findings:
        assert each["name"].startswith("PyArray_Descr")
        assert each["fix"]
        assert each["since"] == "2.0"
        assert each["releases"] == [str(release) for release in RELEASES if release >= NUMPY_2]


def test_every_error_of_numpy_quaternion_is_explained(run_check):
    source = download_sdist("numpy-quaternion", "2023.0.3") / "src/numpy_quaternion.c"
    errors, findings = list_error_lines(source, []), run_check(source, numpy="all")
    assert len(errors) == 23
    assert_errors_explained(errors, findings)
    members = [
        "elsize",
        "f",
        "flags",
        "alignment",
        "subarray",
        "fields",
        "names",
        "metadata",
        "c_metadata",
    ]
    causes = {"PyArray_DescrProto", *(f"PyArray_Descr.{member}" for member in members)}
    assert {each["name"] for each in findings} == causes


def test_every_error_of_pyerfa_is_explained(run_check):
    root = download_sdist("pyerfa", "2.0.1.1")
    source, options = root / "erfa/ufunc.c", [f"-I{root}/liberfa/erfa/src"]
    errors, [limited, *findings] = (
        list_error_lines(source, options),
        run_check(source, *options, numpy="all"),
    )
    assert len(errors) == 5
    assert_errors_explained(errors, findings)
    assert {each["name"] for each in findings} == {"PyArray_Descr.elsize"}
    # That release's ufuncobject.h does not compile with this setting, whatever includes it.
    assert (limited["name"], limited["releases"]) == ("Py_LIMITED_API", ["1.21"])


def test_ported_numpy_quaternion_has_no_findings(run_check):
    source = download_sdist("numpy-quaternion", "2024.0.3") / "src/numpy_quaternion.c"
    assert list_error_lines(source, []) == []
    assert run_check(source, numpy="all") == []
