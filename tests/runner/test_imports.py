"""A doctest imports the module that was just built, and the selected NumPy."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import structs
from structs.runner.example import load_example
from structs.runner.outcomes import Status
from structs.runner.session import Options, Session
from structs.toolchain.build import build_module

RETURN_2 = "return PyLong_FromLong(2);"


@pytest.fixture
def python_path(tmp_path, monkeypatch):
    (directory := tmp_path / "installed").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(directory))
    return directory


@pytest.fixture
def run_module(environment):
    def run_module(path):
        with Session(environment, [], Options(use_cache=False)) as session:
            return session.run(load_example(path))

    return run_module


@pytest.mark.parametrize("preloaded", ["sys", "fast, mypkg"])
def test_an_installed_copy_is_replaced(
    write_module, run_module, environment, python_path, preloaded
):
    old_module = build_module(write_module("fast"), environment, python_path / "mypkg")
    shutil.copy(old_module, python_path)
    (python_path / "mypkg" / "__init__.py").write_text("from .fast import f")
    (python_path / "sitecustomize.py").write_text(f"import {preloaded}")
    doctest = """
        >>> import mypkg.fast
        >>> from mypkg import fast as submodule
        >>> M.f(0), submodule.f(0), mypkg.f(0)
        (2, 2, 2)
    """
    result = run_module(write_module("fast", RETURN_2, doctest))
    assert result.status == Status.PASSED, result.report


@pytest.mark.parametrize("name", ["time", "math", "json", "worker"])
def test_the_name_of_a_loaded_module(write_module, run_module, name):
    result = run_module(write_module(name))
    assert result.status == Status.PASSED, result.report


def test_a_doctest_must_import_the_module(write_module, run_module, python_path):
    (python_path / "mypkg").mkdir()
    (python_path / "mypkg" / "fast.py").write_text("def f(x): return 1")
    result = run_module(
        write_module("fast", RETURN_2, first_statement=">>> from mypkg import fast")
    )
    assert result.status == Status.FAILED
    assert "never imports the module that was built" in result.report


def test_pythonpath_does_not_replace_numpy(write_module, run_module, environment, python_path):
    (python_path / "numpy.py").write_text("__version__ = '0.1'")
    doctest = f">>> import numpy; numpy.__version__\n{environment.numpy_version!r}"
    assert run_module(write_module("m", doctest=doctest)).status == Status.PASSED


def test_a_preloaded_numpy_is_an_error(write_module, run_command, python_path):
    (python_path / "numpy").mkdir()
    (python_path / "numpy" / "__init__.py").write_text("__version__ = '0.1'")
    (python_path / "sitecustomize.py").write_text("import numpy")
    status, output = run_command(write_module("m"))
    assert status == 2
    assert f"imported NumPy 0.1 from {python_path}" in output


@pytest.mark.matrix
def test_another_python_writes_no_bytecode_into_the_package(tmp_path, write_module):
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(Path(structs.__file__).parent, tmp_path / "structs", ignore=ignore)
    command = [sys.executable, "-B", "-m", "structs", "run", write_module("m"), "--numpy", "1.19"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert list(tmp_path.rglob("*.pyc")) == []
