"""A precompiled header never changes the result of a compilation."""

import shlex

import pytest

from structs.toolchain.build import CompileError

NUMPY_PREAMBLE = "#include <Python.h>\n#include <numpy/arrayobject.h>"


def test_a_shared_preamble_is_compiled_once(write_module, build_values, pop_compilations):
    sources = [write_module(name, "__LINE__", NUMPY_PREAMBLE) for name in "abc"]
    assert build_values(*sources) == [7, 7, 7]
    lines = pop_compilations()
    assert ["c-header" in line for line in lines] == [True, False, False, False]
    assert [" -include" in line for line in lines] == [False, True, True, True]


def test_a_missing_include_is_an_error(write_module, build_values):
    sources = [write_module(name, "NPY_INT", NUMPY_PREAMBLE) for name in "abc"]
    with pytest.raises(CompileError, match=r"d\.c:6:.*NPY_INT"):
        build_values(*sources, write_module("d", "NPY_INT"))


def test_a_nested_include_does_not_search_the_source_directory(
    write_module, build_values, tmp_path, monkeypatch
):
    preamble = '#include <Python.h>\n#include "local.h"\n#include <library.h>'
    sources = [write_module(name, "LOCAL + VALUE", preamble) for name in "abc"]
    sources[0].with_name("local.h").write_text("#define LOCAL 10\n")
    sources[0].with_name("config.h").write_text("#define VALUE 1\n")
    for name, text in [
        ("a/library.h", '#include "config.h"\n'),
        ("b/config.h", "#define VALUE 2\n"),
    ]:
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    monkeypatch.setenv("CFLAGS", shlex.join([f"-I{tmp_path}/a", f"-I{tmp_path}/b"]))
    assert build_values(*sources) == [12, 12, 12]


def test_a_forced_include_precedes_the_preamble(write_module, build_values, tmp_path, monkeypatch):
    preamble = "#ifndef VALUE\n#define VALUE 1\n#endif\n#include <Python.h>"
    (tmp_path / "forced.h").write_text("#define VALUE 2\n")
    monkeypatch.setenv("CFLAGS", shlex.join(["-include", str(tmp_path / "forced.h")]))
    assert build_values(*(write_module(name, preamble=preamble) for name in "abc")) == [2, 2, 2]
