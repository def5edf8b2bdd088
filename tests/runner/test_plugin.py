import subprocess
import sys

import pytest

PLUGIN = ("-p", "structs.runner.plugin")


@pytest.fixture
def run_pytest(tmp_path, cache_directory, monkeypatch):
    monkeypatch.setenv("NPSTRUCTS_CACHE", str(cache_directory))
    (tmp_path / "pytest.ini").write_text("[pytest]\nnpstructs_paths = src pair\n")

    def run_pytest(*arguments):
        command = [sys.executable, "-m", "pytest", "-q", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run_pytest


def test_one_item_for_each_module_under_xdist(write_module, run_pytest):
    write_module("skips", doctest=">>> M.f(0)  # doctest: +SKIP")
    write_module("crashes", "abort();")
    write_module("old", header="Requires NumPy: <1.19")
    write_module("pair", directory="pair").with_name("part.c").write_text("int part;\n")
    write_module("elsewhere", directory="vendor")
    output = run_pytest(*PLUGIN, "-n", "2").stdout
    assert "2 failed, 1 passed, 1 skipped" in output
    assert "src/crashes.c:4: crash" in output
    assert "skips.c:4: not run: `skips.f(0)" in output


def test_every_source_is_collected_only_if_the_plugin_is_loaded(write_module, run_pytest):
    source_directory = write_module("cxx", suffix=".cc").parent
    (source_directory / "link").symlink_to(write_module("linked", directory="other").parent)
    write_module("pair", directory="pair").with_name("part.c").touch()
    write_module("nested", directory="pair/ext")

    def collect_names(*arguments):
        lines = run_pytest("--collect-only", *arguments).stdout.splitlines()
        return {line.rpartition("::")[2] for line in lines if "::" in line}

    assert collect_names(*PLUGIN) == {"cxx", "linked", "pair", "nested"}
    assert collect_names(*PLUGIN, "pair/part.c") == {"pair"}
    assert collect_names() == set()


def test_a_run_without_an_applicable_module_fails(write_module, run_pytest):
    write_module("old", header="Requires NumPy: <1.19")
    assert run_pytest(*PLUGIN).returncode == pytest.ExitCode.NO_TESTS_COLLECTED


@pytest.mark.tools
def test_exact_versions_have_distinct_ids(write_module, run_pytest):
    write_module("m", doctest=">>> import numpy; numpy.__version__\n'2.2.6'")
    output = run_pytest(*PLUGIN, "-rA", "--npstructs-numpy", "2.2.0,2.2.6").stdout
    assert "FAILED src/m.c::m[2.2.0]" in output
    assert "PASSED src/m.c::m[2.2.6]" in output
