import shutil

import pytest

from structs.measurements.__main__ import main
from structs.measurements.behaviour import tables
from structs.measurements.layouts import store


@pytest.mark.matrix
def test_the_committed_measurements_are_current(capsys):
    assert main(["--check"]) == 0, capsys.readouterr().out


@pytest.mark.matrix
def test_stale_values_are_reported_and_updated(tmp_path, monkeypatch, capsys, request):
    shutil.copytree(store.DATA_DIRECTORY, tmp_path, dirs_exist_ok=True)
    shutil.copy(tables.DATA_FILE, tmp_path)
    monkeypatch.setattr(store, "DATA_DIRECTORY", tmp_path)
    monkeypatch.setattr(tables, "DATA_FILE", tmp_path / tables.DATA_FILE.name)
    store.load_table.cache_clear()
    request.addfinalizer(store.load_table.cache_clear)

    def read_files():
        return {path.name: path.read_text() for path in tmp_path.iterdir()}

    expected = read_files()
    for path, old, new in [
        (
            tmp_path / "constants.json",
            '"NPY_MAXDIMS":[',
            '"NPY_MAXDIMS":[["1.19","1.19","win32",7],',
        ),
        (tables.DATA_FILE, '"1.19": ""', '"1.19": "NPY_NEEDS_INIT", "1.20": ""'),
    ]:
        path.write_text(path.read_text().replace(old, new, 1))
    stale = read_files()
    assert main(["--check", "--numpy", "1.19"]) == 1
    assert capsys.readouterr().out.splitlines() == [
        "NumPy 1.19 on win32 is stale: NPY_MAXDIMS",
        "NumPy 1.19 at run time is stale: NPY_BOOL",
    ]
    assert read_files() == stale
    assert main(["--numpy", "1.19"]) == 0
    assert read_files() == expected


@pytest.mark.parametrize(
    ("selection", "expected"),
    [("1.5", "not a known release"), ("2.2.0", "2.2 is measured on 2.2.6, not 2.2.0")],
)
def test_an_invalid_selection_names_its_cause(capsys, selection, expected):
    assert main(["--check", "--numpy", selection]) == 2
    assert expected in capsys.readouterr().err
