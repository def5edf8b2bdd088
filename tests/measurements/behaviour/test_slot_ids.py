"""Tests which releases accept the ArrFuncs slot IDs of a module built against another."""

import subprocess

import pytest

from structs.measurements.behaviour import PROBE
from structs.releases import Release
from structs.toolchain.build import build_module
from structs.toolchain.environments import get_release_environment

SCRIPT = "import probe; probe.define_dtype(type('Scalar', (), {}))"


@pytest.mark.matrix
@pytest.mark.parametrize(
    ("build_release", "compatible_releases"),
    [("2.3", ["2.3"]), ("2.4", ["2.4"]), ("2.5", ["2.3", "2.4"])],
)
def test_only_newer_headers_support_both_numberings(
    build_release, compatible_releases, tmp_path, monkeypatch
):
    monkeypatch.setenv("CPPFLAGS", "-DNPY_TARGET_VERSION=NPY_2_0_API_VERSION")
    build_module(PROBE, get_release_environment(Release.parse(build_release), "3.12"), tmp_path)
    for runtime_release in ("2.3", "2.4"):
        python = get_release_environment(Release.parse(runtime_release), "3.12").python
        process = subprocess.run(
            [python, "-c", SCRIPT], cwd=tmp_path, capture_output=True, text=True
        )
        if runtime_release in compatible_releases:
            assert process.returncode == 0, process.stderr
        else:
            assert "RuntimeError: Invalid slot" in process.stderr
