"""Each compiler option is applied, is irrelevant, or is named as unsupported."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from uv import find_uv_bin

from structs.cli import main
from structs.diagnostics.check.options import CompilerOptions, parse_options, split_compiler
from structs.diagnostics.check.translation_units import collect_units
from structs.toolchain.compilers import find_compiler

CONDITIONAL_ERROR = "#if {}\nint a = undeclared_name;\n#endif"


@pytest.fixture
def remove_default_flags(monkeypatch):
    """Select a compiler without options of its own. These tests never run it."""
    monkeypatch.setenv("CC", "true")
    monkeypatch.setenv("CXX", "true")


@pytest.fixture
def write_database(write_source):
    def write_database(*commands, file="m.c"):
        entries = [{"directory": ".", "file": file, "command": command} for command in commands]
        return write_source(json.dumps(entries), "compile_commands.json", is_complete=True)

    return write_database


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cc @flags.rsp", ["-DX=2", "-UY"]),
        ("cc -Wp,-DX,-MD,m.d,-U,Y", ["-DX", "-UY"]),
        ("cc -Xpreprocessor -D -Xpreprocessor X -Xclang -DY", ["-DX", "-DY"]),
        ("cc --define-macro=X --undefine-macro Y --std c11", ["-DX", "-UY", "--std=c11"]),
        ("ccache gcc-12 -O2 -fPIC -m64 -ffast-math", ["-O2", "-fPIC", "-m64", "-ffast-math"]),
        ("cc /DX /D Y=1", ["-DX", "-DY=1"]),
        (r'"C:\Program Files\cl.exe" /nologo -MD /DX#2 /J /Fom.obj', ["-DX=2", "-funsigned-char"]),
        ("cl -std:c11 /W3 /EHsc /O2 /Ob2 /Zi /wd4244 /FS -MDd", ["-std=c11", "-D_DEBUG"]),
        ("cc -w -Werror -Wno-all -Wno-error=int-conversion -Wno-register", ["-Wno-register"]),
        ("cc -MD -MT m.o -MF m.d -o m.o -g3 -pipe -flto=auto -fvisibility=hidden -lm -L x", []),
        ("cc -B /conda/compiler_compat -specs=/usr/lib/rpm/redhat/redhat-hardened-cc1", []),
        ("c++ -fmodules-ts -fmodule-mapper=m.modmap -fdeps-format=p1689r5 -Winvalid-pch", []),
        ("cc -save-temps -fdump-tree-all --coverage -Wl,-z,now -fdiagnostics-color=always", []),
    ],
)
@pytest.mark.usefixtures("remove_default_flags")
def test_database_options_are_translated(write_source, write_database, command, expected):
    write_source("")
    write_source("-D X=2\r\n-UY", "flags.rsp", is_complete=True)
    [unit], unchecked = collect_units([str(write_database(f"{command} -c ./m.c"))])
    assert (list(unit.options.flags), unchecked) == (expected, [])


@pytest.mark.parametrize(
    ("command", "condition"),
    [
        ("cc -O2", "defined(__OPTIMIZE__)"),
        ("cc -x c++", "defined(__cplusplus)"),
        ("g++", "defined(__cplusplus)"),
        ("cl /TP", "defined(__cplusplus)"),
        ("cc -include config.h", "CONFIGURED"),
        ("cl /FIconfig.h", "CONFIGURED"),
    ],
)
def test_options_reach_the_compiler(run_check, write_source, write_database, command, condition):
    write_source(CONDITIONAL_ERROR.format(condition))
    write_source("#define CONFIGURED 1\n", "config.h", is_complete=True)
    assert [each["line"] for each in run_check(write_database(f"{command} -c m.c"))] == [4]


def test_options_in_cc_are_classified(run_check, write_source, monkeypatch):
    monkeypatch.setenv("CC", f"env {shlex.join(find_compiler())} -w -DX -save-temps=cwd")
    path = write_source("#ifdef X\nint f(void) { return undeclared(); }\n#endif")
    assert [each["line"] for each in run_check(path)] == [4]
    assert list(Path().iterdir()) == [Path("m.c")]


@pytest.mark.parametrize(
    ("command", "program"),
    [
        ("python -m ziglang cc -w", "python -m ziglang cc"),
        ("ccache x86_64-linux-gnu-g++-12 -I /opt/gcc", "ccache x86_64-linux-gnu-g++-12"),
        ("sh wrapper.sh -w", "sh wrapper.sh"),
    ],
)
def test_compiler_is_split_from_its_options(command, program):
    assert split_compiler(command.split())[0] == tuple(program.split())


@pytest.mark.usefixtures("remove_default_flags")
def test_windows_command_keeps_its_backslashes(write_source, write_database, tmp_path):
    write_source("", "src/m.c")
    write_source(r"/Ithird\party", "build/flags.rsp", is_complete=True)
    command = r'C:\bin\cl.exe /I"my\own dir" @build\flags.rsp /DN=\"a\" /Tcsrc\m.c'
    [unit], unchecked = collect_units([str(write_database(command, file=r"src\m.c"))])
    expected = ("-I", f"{tmp_path}/my/own dir", "-I", f"{tmp_path}/third/party", '-DN="a"')
    assert (unit.path, unit.options.flags, unchecked) == (tmp_path / "src/m.c", expected, [])


@pytest.mark.parametrize("option", ["-fplugin=x.so", "-specs=x", "-Xclang -load", "/ZW", "-Bbin"])
def test_unsupported_option_is_named(write_source, write_database, capsys, option):
    write_source("int a = undeclared_name;")
    database = write_database(f"cc {option} -c m.c")
    assert main(["check", str(database), "--numpy", "installed"]) == 2
    output = capsys.readouterr()
    assert repr(option.split()[-1]) in output.err
    assert output.out.startswith("m.c:3: ")


def test_database_entry_in_another_language_is_named(write_source, capsys):
    write_source("")
    entries = [
        {"directory": ".", "file": "m.c", "arguments": ["cc", "m.c"]},
        {"directory": ".", "file": "solver.f90", "arguments": ["gfortran", "solver.f90"]},
    ]
    write_source(json.dumps(entries), "db.json", is_complete=True)
    assert main(["check", "db.json", "--numpy", "installed"]) == 2
    assert "solver.f90 was not checked" in capsys.readouterr().err


def test_database_command_is_not_run(run_check, write_source, write_database):
    write_source("")
    assert run_check(write_database("touch -o out.o -MD -MF out.d -c m.c")) == []
    assert {path.name for path in Path().iterdir()} == {"m.c", "compile_commands.json"}


def test_include_directories_of_numpy_are_replaced(environment):
    flags = [f"-isystem{environment.numpy_include}", f"-I{environment.numpy_include}/numpy"]
    assert parse_options(flags, Path()) == CompilerOptions(has_numpy_subdirectory=True)


@pytest.mark.tools
def test_options_of_meson_are_supported(write_source):
    write_source("")
    write_source(
        "project('m', 'c', default_options: ['buildtype=release', 'warning_level=3', 'b_lto=true'])"
        "\nshared_module('m', 'm.c', gnu_symbol_visibility: 'hidden')",
        "meson.build",
        is_complete=True,
    )
    meson = [find_uv_bin(), "tool", "run", "--python", sys.executable, "--with=ninja", "meson"]
    subprocess.run([*meson, "setup", "build"], check=True, capture_output=True)
    [unit], unchecked = collect_units(["build/compile_commands.json"])
    assert unchecked == []
    assert "-O3" in unit.options.flags


ARGUMENTS = ["-D", "X", "-I", "-x", "-o", "-Wp,", "-Xclang", "/D", "-fplugin=x", "-", "", "-MF"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(ARGUMENTS), max_size=6))
def test_no_argument_order_passes_on_a_plugin_or_an_output_option(arguments):
    flags = parse_options(arguments, Path()).flags
    assert all(flag.startswith(("-D", "-I", "/")) for flag in flags)
