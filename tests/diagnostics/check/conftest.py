import json
from textwrap import dedent

import pytest

from structs.cli import main
from structs.toolchain import compilation
from structs.toolchain.compilers import get_zig_compiler
from structs.toolchain.environments import get_installed_environment
from structs.toolchain.release_headers import ReleaseHeaders, select_headers

INCLUDES = "#include <Python.h>\n#include <numpy/arrayobject.h>\n"
MODULE_INIT = "\nPyMODINIT_FUNC PyInit_m(void) { import_array(); return NULL; }\n"


@pytest.fixture(scope="session")
def cache_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def isolate_directories(tmp_path, cache_directory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(compilation, "get_cache_directory", lambda: cache_directory)


@pytest.fixture(autouse=True)
def accept_installed_numpy(monkeypatch):
    """Let `--numpy installed` select the installed NumPy, which needs no download."""
    environment = get_installed_environment()
    installed = [ReleaseHeaders(environment.numpy_version, environment.numpy_include)]
    monkeypatch.setattr(
        "structs.diagnostics.check.finding.select_headers",
        lambda selection: installed if selection == "installed" else select_headers(selection),
    )


@pytest.fixture(params=["gcc", "clang"])
def compiler(request, monkeypatch):
    commands = {"gcc": ("gcc", "g++"), "clang": ("clang", "clang++")}.get(request.param)
    c_command, cxx_command = commands or (" ".join(get_zig_compiler(x)) for x in ("c", "c++"))
    monkeypatch.setenv("CC", c_command)
    monkeypatch.setenv("CXX", cxx_command)


@pytest.fixture
def write_source(tmp_path):
    """Write a module in which `code` starts on line 3, or with `is_complete` only `code`."""

    def write_source(code, name="m.c", is_complete=False):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        code = dedent(code).lstrip("\n")
        path.write_text(code if is_complete else INCLUDES + code + MODULE_INIT, encoding="utf-8")
        return path

    return write_source


@pytest.fixture
def run_check(capsys):
    """Return the findings of `check --json`, and assert that the exit status agrees."""

    def run_check(*arguments, numpy="installed"):
        status = main(["check", "--json", "--numpy", numpy, *map(str, arguments)])
        output = capsys.readouterr()
        assert status != 2, output.err
        findings = json.loads(output.out)["findings"]
        assert status == int(bool(findings))
        return findings

    return run_check
