import shlex
import subprocess
import sys

import pytest

from structs.toolchain.build import ModuleBuilder
from structs.toolchain.compilation import CompilationSession
from structs.toolchain.compilers import find_compiler
from structs.toolchain.environments import get_installed_environment

MODULE = """\
{preamble}
static PyModuleDef definition = {{PyModuleDef_HEAD_INIT, "{name}", 0, -1, 0, 0, 0, 0, 0}};
PyMODINIT_FUNC PyInit_{name}(void)
{{
    PyObject *module = PyModule_Create(&definition);
    PyModule_AddIntConstant(module, "value", {value});
    return module;
}}
"""


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("NPSTRUCTS_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def write_module(tmp_path):
    """Write a module whose attribute `value` is the C expression `value`."""

    def write_module(name="m", value="VALUE", preamble="#include <Python.h>", suffix=".c"):
        path = tmp_path / "my sources" / f"{name}{suffix}"
        path.parent.mkdir(exist_ok=True)
        path.write_text(MODULE.format(name=name, value=value, preamble=preamble), encoding="utf-8")
        return path

    return write_module


@pytest.fixture
def build_values(tmp_path):
    """Build some modules in one session, and return the `value` of each."""

    def build_values(*sources, use_cache=True, **options):
        with CompilationSession(use_cache) as session:
            builder = ModuleBuilder(get_installed_environment(), session, **options)
            builder.plan(sources)
            for source in sources:
                builder.build(source.stem, [source], tmp_path)
        code = "".join(f"print(__import__({source.stem!r}).value)\n" for source in sources)
        output = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=tmp_path)
        return list(map(int, output.split()))

    return build_values


@pytest.fixture
def wrap_compiler(tmp_path, monkeypatch):
    """Set `CC` to a shell script that runs `commands` and then the real compiler."""
    compiler = shlex.join(find_compiler())

    def wrap_compiler(commands):
        script = tmp_path / "cc"
        script.write_text(f'#!/bin/sh\n{commands}\nexec {compiler} "$@"\n')
        script.chmod(0o755)
        monkeypatch.setenv("CC", shlex.quote(str(script)))

    return wrap_compiler


@pytest.fixture
def pop_compilations(tmp_path, wrap_compiler):
    """Return the command lines with `-c` since the previous call."""
    log = tmp_path / "log"
    wrap_compiler(f'echo "$@" >> {shlex.quote(str(log))}')

    def pop_compilations():
        lines = log.read_text().splitlines()
        log.write_text("")
        return [line for line in lines if " -c " in line]

    return pop_compilations
