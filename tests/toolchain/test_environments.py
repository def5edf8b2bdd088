import shutil
import subprocess

import pytest

from structs.errors import UsageError
from structs.releases import NEWEST, PINS, parse_pins
from structs.toolchain.environments import get_installed_environment, select_environments
from structs.toolchain.installations import ensure_installed
from structs.toolchain.release_headers import select_headers


@pytest.fixture
def hide_other_pythons(tmp_path, monkeypatch):
    for variable in ("PATH", "PYENV_ROOT", "UV_PYTHON_INSTALL_DIR"):
        monkeypatch.setenv(variable, str(tmp_path / "empty"))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")


def test_an_exact_version_is_kept():
    versions = [pin.version for pin in parse_pins("2.2, 2.2.0,2.2.0rc1,2.2.6")]
    assert versions == ["2.2.0rc1", "2.2.0", "2.2.6"]
    with pytest.raises(UsageError, match="not a NumPy version"):
        parse_pins("2.2.0/../x")


def test_the_installed_version_is_the_one_that_imports():
    import numpy

    environment = get_installed_environment()
    assert environment.numpy_version == numpy.__version__
    assert str(environment.numpy_include) == numpy.get_include()


@pytest.mark.parametrize(
    "damage",
    [
        lambda directory: (directory / "file").unlink(),
        lambda directory: (directory / "file").write_text(""),
        lambda directory: next(directory.glob("*.json")).write_text("[]"),
        shutil.rmtree,
    ],
)
def test_a_damaged_installation_is_repeated(tmp_path, damage):
    directory, calls = tmp_path / "installation", []

    def install():
        calls.append(directory)
        directory.mkdir()
        (directory / "file").write_text("content")
        return []

    ensure_installed(directory, install)
    ensure_installed(directory, install)
    assert len(calls) == 1
    damage(directory)
    ensure_installed(directory, install)
    assert (directory / "file").read_text() == "content"
    assert len(calls) == 2


@pytest.mark.usefixtures("hide_other_pythons")
def test_a_missing_python_is_named():
    with pytest.raises(UsageError, match=r"CPython 3\.9 with its C headers is required"):
        select_environments("1.19")


@pytest.mark.tools
@pytest.mark.usefixtures("hide_other_pythons")
def test_headers_need_no_other_python():
    [headers] = select_headers("1.19")
    assert "NPY_1_19_API_VERSION" in (headers.numpy_include / "numpy/numpyconfig.h").read_text()


@pytest.mark.matrix
def test_uv_settings_do_not_change_the_version_and_damage_is_repaired(tmp_path, monkeypatch):
    override = f"numpy=={PINS[NEWEST].version}"
    (tmp_path / "pyproject.toml").write_text(
        f'[project]\nname = "p"\nversion = "1"\n[tool.uv]\noverride-dependencies = ["{override}"]\n'
    )
    (tmp_path / "overrides.txt").write_text(override)
    monkeypatch.setenv("UV_OVERRIDE", str(tmp_path / "overrides.txt"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    monkeypatch.chdir(tmp_path)
    [environment] = select_environments("2.2.0")
    (environment.python.parents[1] / "pyvenv.cfg").unlink()
    [environment] = select_environments("2.2.0")
    command = [environment.python, "-c", "import numpy; print(numpy.__version__)"]
    assert subprocess.check_output(command, text=True) == "2.2.0\n"
