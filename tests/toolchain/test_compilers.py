import pytest

from structs.errors import UsageError
from structs.toolchain.build import CompileError, find_static_libraries, get_link_flags
from structs.toolchain.environments import get_installed_environment
from structs.toolchain.sanitizers import get_sanitizer_variables

THROWING = "[] { try { throw 4; } catch (int code) { return code; } }()"


def test_ziglang_is_used_when_there_is_no_compiler(
    write_module, build_values, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    monkeypatch.delenv("CC", raising=False)
    sources = [write_module(name, "1") for name in "abc"]
    assert build_values(*sources, strict=True) == [1, 1, 1]
    with pytest.raises(CompileError, match=r"d\.c:6:.*undeclared"):
        build_values(write_module("d", "missing"))
    with pytest.raises(UsageError, match="--sanitize needs gcc or clang"):
        get_sanitizer_variables()


@pytest.mark.tools
@pytest.mark.parametrize(("cc", "cxx"), [("gcc", "g++"), ("clang", "clang++")])
def test_both_languages(write_module, build_values, monkeypatch, cc, cxx):
    monkeypatch.setenv("CC", cc)
    monkeypatch.setenv("CXX", cxx)
    sources = [write_module(name, "1") for name in "abc"]
    sources.append(write_module("d", THROWING, suffix=".cc"))
    assert build_values(*sources, strict=True) == [1, 1, 1, 4]


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("CC", "no-such-cc", "CC names 'no-such-cc'"),
        ("CC", "'cc", "CC cannot be split"),
        ("CC", "false", "cannot preprocess an empty file"),
        ("CC", "true", "does not accept the options"),
        ("CFLAGS", "--no-such-option", "no-such-option"),
        ("CFLAGS", "-DPyObject=", "cannot compile Python.h"),
        ("CFLAGS", "@missing.rsp", "missing.rsp does not exist"),
        ("LDFLAGS", "-lno_such_library", "cannot link an empty module"),
    ],
)
def test_an_invalid_setting_is_a_usage_error(
    write_module, build_values, monkeypatch, variable, value, message
):
    monkeypatch.setenv(variable, value)
    with pytest.raises(UsageError, match=message):
        build_values(write_module(value="1"))


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        ("kill -9 $$", "terminated by signal 9"),
        ("echo out of memory; exit 1", "out of memory"),
        ("echo 'm.c:1:1: internal compiler error: Segmentation fault'; exit 4", "internal"),
        ("exit 0", "wrote no dependency file"),
    ],
)
def test_a_failing_compiler_is_a_usage_error(
    write_module, build_values, wrap_compiler, commands, message
):
    wrap_compiler(f'case "$*" in *" -c "*) {commands};; esac')
    with pytest.raises(UsageError, match=message):
        build_values(write_module(value="1"))


def test_an_error_in_the_users_header_is_a_compile_error(write_module, build_values):
    source = write_module(value="1", preamble='#include <Python.h>\n#include "bad.h"')
    source.with_name("bad.h").write_text("#error bad\n")
    with pytest.raises(CompileError, match=r"bad\.h:1:"):
        build_values(source)


def test_a_module_can_call_npymath(write_module, build_values):
    preamble = "#include <Python.h>\n#include <numpy/halffloat.h>"
    source = write_module(value="(long)npy_half_to_double(NPY_HALF_ONE)", preamble=preamble)
    assert build_values(source) == [1]


def test_the_libraries_on_windows(tmp_path):
    environment = get_installed_environment()._replace(
        python_version="3.9",
        python_include=tmp_path / "include",
        numpy_include=tmp_path / "include",
    )
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "npymath.lib").touch()
    assert find_static_libraries(environment) == {"npymath": tmp_path / "lib" / "npymath.lib"}
    assert get_link_flags(environment, "win32")[1:] == [f"-L{tmp_path / 'libs'}", "-lpython39"]
