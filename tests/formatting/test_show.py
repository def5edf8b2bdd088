import re
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs import catalog
from structs.cli import main
from structs.formatting import i18n
from structs.formatting.terminal.entry import EntryFormatter
from structs.formatting.terminal.lookup import find_items, suggest_names
from structs.releases import NEWEST, OLDEST


@pytest.fixture
def run_show(capsys):
    def run_command(*arguments, status=0):
        assert main(["show", *arguments]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return out or err

    return run_command


def test_a_struct_has_its_layout_and_history(run_show):
    text = run_show("PyArray_Descr")
    assert "/*   40    8 */  npy_intp elsize;" in text
    assert "NumPy 1.19–1.26: size 96" in text
    assert "1.19 or earlier" in text
    assert "Added in NumPy 1.19" not in text
    assert "/*   28    4 */  /* padding */" in run_show("PyArrayObject")


def test_release_and_platform_choose_the_layout(run_show):
    assert "int elsize;  /* offset 32, size 4 */" in run_show("elsize", "--numpy", "1.26")
    assert "npy_intp elsize;  /* offset 32, size 4 */" in run_show("elsize", "--platform", "win32")
    assert "typedef long long npy_int64;" in run_show("npy_int64", "--platform", "win_amd64")
    both = run_show("NPY_MAXDIMS", "--numpy", "all")
    assert "NumPy 1.19–1.26, linux_x86_64\n    #define NPY_MAXDIMS 32" in both
    assert f"NumPy 2.0–{NEWEST}, linux_x86_64\n    #define NPY_MAXDIMS 64" in both


def test_advice_follows_the_release(run_show):
    assert "Accessor: `PyDataType_ELSIZE`\n" in run_show("elsize")
    text = run_show("elsize", "--numpy", "1.26")
    assert text.count("`PyDataType_ELSIZE`") == text.count("_ELSIZE` (since NumPy 2.0)") - 1 > 0
    slot = run_show("PyArray_ArrFuncs.getitem", "--numpy", "1.26")
    assert "`NPY_DT_getitem` (since NumPy 2.0)" in slot


def test_attribute_that_differs_between_releases_names_them(run_show):
    text = run_show("NPY_FEATURE_VERSION", "--numpy", "1.19,2.6")
    assert "Declared in `numpy/ndarraytypes.h` (NumPy 1.19)" in text
    assert "Declared in `numpy/numpyconfig.h` (NumPy 2.6)" in text


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("PyArray_NewFromDescr", ["arrayobject"]),
        ("PyArray_Descr.elsize", ["arrayobject"]),
        ("PyUFunc_FromFuncAndData", ["arrayobject", "ufuncobject"]),
        ("PyDoubleScalarObject", ["arrayobject", "arrayscalars"]),
    ],
)
def test_include_lines_precede_the_declaring_header(run_show, name, expected):
    text = run_show(name, "--numpy", "all").partition("Declared in")[0]
    headers = re.findall(r"#include <(.*)\.h>", text)
    assert headers == ["Python", *(f"numpy/{header}" for header in expected)]


def test_a_function_has_its_fields_and_its_example(run_show):
    text = run_show("PyArray_FromAny")
    labels = ["Parameters", "Returns", "Errors", "Raises", "GIL", "In Python", "See also", "Source"]
    assert [line for line in text.splitlines() if line in labels] == labels
    assert "\n    descr  (may be NULL; stolen)\n" in text
    _entry, example = text.split("Example  (npstructs copy api_converting DIR)\n")
    assert example.index("PyArray_FromAny(") < example.index("    >>> ")


def test_type_missing_on_the_platform_is_reported(run_show):
    assert "Not declared on win32." in run_show("npy_float128", "--platform", "win32")
    assert "Not declared" not in run_show("npy_float128")


def test_unqualified_member_shows_the_best_match_and_lists_the_others(run_show):
    text = run_show("elsize")
    assert text.startswith("PyArray_Descr.elsize ")
    assert "\n    PyArray_DescrProto.elsize" in text


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("PyArrayObject_fields.nd", "PyArrayObject.nd"),
        ("PyArray_Descr->elsize", "PyArray_Descr.elsize"),
        ("struct _PyArray_Descr", "PyArray_Descr"),
        (" PyArray_NDIM() ", "PyArray_NDIM"),
    ],
)
def test_other_spellings(query, expected):
    assert [item.name for item in find_items(query, NEWEST)] == [expected]


def test_removed_name_is_shown_from_its_last_release(run_show):
    text = run_show("PyArray_Descr.f")
    assert f"Not in NumPy {NEWEST}." in text
    assert "NumPy 1.26, linux_x86_64" in text
    assert "Removed in NumPy 2.0." in text
    assert "Instead: " in text


def test_layout_change_is_attributed_to_cpython(run_show):
    assert "comes from measuring with CPython 3.12" in run_show("PyArray_DTypeMeta")
    assert "comes from measuring" not in run_show("PyUFuncObject")


@pytest.mark.parametrize(
    ("typo", "expected"),
    [
        ("PyArray_Desrc", "PyArray_Descr"),
        ("pyarray_descr", "PyArray_Descr"),
        ("elsise", "PyArray_Descr.elsize"),
        ("ARRAY_OWNDATA", "NPY_ARRAY_OWNDATA"),
    ],
)
def test_typo_gets_suggestions(run_show, typo, expected):
    assert expected in run_show(typo, status=1).split()


def test_a_type_is_found_by_its_python_name(run_show):
    assert run_show("numpy.ndarray") == run_show("PyArray_Type")


@pytest.mark.parametrize("arguments", [("",), ("nd", "--lang", "xx"), ("nd", "--numpy", "1.2")])
def test_invalid_arguments_exit_with_status_2(run_show, arguments):
    assert run_show(*arguments, status=2).startswith("npstructs: ")


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.text())
def test_any_text_finds_only_real_names(text):
    assert {item.name for item in find_items(text, NEWEST)} | set(
        suggest_names(text)
    ) <= catalog.items().keys()


def test_prose_and_labels_are_translated(run_show, monkeypatch):
    item = catalog.items()["PyArrayObject.nd"]
    translations = {
        "interface": {"History": "История"},
        f"catalog/{item.subject}": {item.listings[0].doc: "Число [осей](/guide/x.md)."},
    }
    monkeypatch.setattr(i18n, "load_translations", lambda language, domain: translations[domain])
    text = run_show("PyArrayObject.nd", "--lang", "ru")
    assert "\nИстория\n" in text
    assert "\nЧисло осей.\n" in text


def test_every_name_can_be_shown():
    for name, item in catalog.items().items():
        text = EntryFormatter(item, (OLDEST, NEWEST), "win32").format_entry()
        assert text.startswith(name)
        assert "](/" not in text, name
        assert ("#include <Python.h>" in text) == bool(item.entry.releases), name


def test_prose_wraps_to_the_width():
    item = catalog.items()["PyArrayObject.data"]
    text = EntryFormatter(item, (NEWEST,), "win32", width=60).format_entry()
    assert max(map(len, text.splitlines())) <= 60


def test_slow_modules_are_not_imported():
    command = [sys.executable, "-X", "importtime", "-m", "structs", "show", "PyArray_Descr"]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split()[-1] for line in report.splitlines()}
    assert "structs.model" in imported
    assert not imported & {"numpy", "sphinx", "babel", "clang", "cffi", "pycparser", "difflib"}
