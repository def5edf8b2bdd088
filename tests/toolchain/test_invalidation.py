"""A cached build is used only while every input is unchanged."""

import os
import shlex
import subprocess
import sys

import pytest

from structs.toolchain.compilers import find_compiler

SHARED_PREAMBLE = "#include <value.h>\n#include <Python.h>"


def write_header(path, value):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#ifndef VALUE\n#define VALUE {value}\n#endif\n")


def test_an_unchanged_module_is_not_compiled_again(write_module, build_values, pop_compilations):
    source = write_module(value="1")
    for use_cache, expected_count in [(True, 1), (True, 0), (False, 1)]:
        assert build_values(source, use_cache=use_cache) == [1]
        assert len(pop_compilations()) == expected_count


def test_a_header_or_a_flag_changes(write_module, build_values, tmp_path, monkeypatch):
    source = write_module(preamble='#include <Python.h>\n#include "value.h"')
    write_header(header := tmp_path / "value.h", 1)
    monkeypatch.setenv("CFLAGS", shlex.quote(f"-I{tmp_path}"))
    assert build_values(source) == [1]
    write_header(source.with_name("value.h"), 4)
    assert build_values(source) == [4]
    source.with_name("value.h").unlink()
    assert build_values(source) == [1]
    status = header.stat()
    write_header(header, 2)
    os.utime(header, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert build_values(source) == [2]
    monkeypatch.setenv("CFLAGS", os.environ["CFLAGS"] + " -DVALUE=3")
    assert build_values(source) == [3]


@pytest.mark.parametrize("module_count", [1, 3], ids=["plain", "precompiled"])
@pytest.mark.parametrize("name", ["assert.h", "sys/types.h"])
def test_a_new_header_shadows_a_system_header(
    write_module, build_values, tmp_path, monkeypatch, name, module_count
):
    preamble = "#include <Python.h>\n#ifndef VALUE\n#define VALUE 1\n#endif"
    sources = [write_module(f"m{index}", preamble=preamble) for index in range(module_count)]
    monkeypatch.setenv("CFLAGS", shlex.quote(f"-I{tmp_path / 'include'}"))
    assert build_values(*sources) == [1] * module_count
    write_header(header := tmp_path / "include" / name, 2)
    header.write_text(f"#include_next <{name}>\n{header.read_text()}")
    assert build_values(*sources) == [2] * module_count


@pytest.mark.parametrize("operand", ['"value.h"', "NAME"])
def test_a_tested_header_appears(write_module, build_values, operand):
    source = write_module(
        preamble=f'#include <Python.h>\n#define NAME "value.h"\n#if __has_include({operand})\n'
        "#define VALUE 2\n#else\n#define VALUE 1\n#endif"
    )
    assert build_values(source) == [1]
    source.with_name("value.h").touch()
    assert build_values(source) == [2]


def test_a_header_inside_a_precompiled_one_changes(
    write_module, build_values, tmp_path, monkeypatch
):
    sources = [write_module(name, preamble=SHARED_PREAMBLE) for name in "abc"]
    monkeypatch.setenv("CPATH", str(tmp_path / "include"))
    for value in (1, 2, 1):
        write_header(tmp_path / "include" / "value.h", value)
        assert build_values(*sources) == [value] * 3
        assert build_values(sources[0]) == [value]


def test_a_response_file_changes(write_module, build_values, tmp_path, monkeypatch):
    source = write_module()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CFLAGS", "@outer.rsp")
    (tmp_path / "outer.rsp").write_text("@inner.rsp")
    for value in (1, 2):
        (tmp_path / "inner.rsp").write_text(f"-DVALUE={value}")
        assert build_values(source) == [value]


@pytest.mark.tools
@pytest.mark.parametrize("flags", ["-lmy", "-Wl,-l:libmy.a"])
def test_a_library_changes(write_module, build_values, tmp_path, monkeypatch, flags):
    source = write_module(value="get_value()", preamble="#include <Python.h>\nint get_value(void);")
    monkeypatch.setenv("LIBRARY_PATH", str(tmp_path))
    monkeypatch.setenv("LDFLAGS", flags)
    for value in (1, 2):
        (tmp_path / "my.c").write_text(f"int get_value(void) {{ return {value}; }}")
        subprocess.run([*find_compiler(), "-fPIC", "-c", "my.c"], cwd=tmp_path, check=True)
        subprocess.run(["ar", "rcs", "libmy.a", "my.o"], cwd=tmp_path, check=True)
        assert build_values(source) == [value]


def test_concurrent_runs_and_then_truncated_entries(write_module, build_values, cache_directory):
    preamble = "/*\n>>> __import__('{}').value\n1\n*/\n#include <Python.h>"
    sources = [write_module(name, "1", preamble.format(name)) for name in "abc"]
    command = [sys.executable, "-m", "structs", "run", sources[0].parent]
    processes = [subprocess.Popen(command) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    outputs = [path for path in (cache_directory / "builds").iterdir() if path.suffix != ".json"]
    assert {path.suffix for path in outputs} == {".out", ".h", ".gch"}
    for path in outputs:
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert build_values(*sources) == [1, 1, 1]
