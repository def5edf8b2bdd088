import pytest

from structs import catalog
from structs.catalog.includes import get_includes
from structs.model import Removed
from structs.releases import NEWEST, OLDEST, RELEASES, Release
from structs.toolchain.environments import get_release_environment
from structs.verify import includes
from structs.verify.includes import check_includes

ARRAY_HEADER = "numpy/arrayobject.h"


def get_entry(name):
    return catalog.items()[name].entry


@pytest.mark.parametrize(
    ("name", "release", "expected"),
    [
        ("PyArray_SetBaseObject", NEWEST, (ARRAY_HEADER,)),
        ("PyUFunc_FromFuncAndData", NEWEST, (ARRAY_HEADER, "numpy/ufuncobject.h")),
        ("PyArray_MAX", OLDEST, (ARRAY_HEADER,)),
        ("PyArray_MAX", NEWEST, (ARRAY_HEADER, "numpy/npy_math.h")),
        ("NPY_OWNDATA", OLDEST, (ARRAY_HEADER,)),
        ("NPY_OWNDATA", NEWEST, ()),
        ("PyDataType_ELSIZE", OLDEST, ()),
        ("Npy_hash_t", NEWEST, ()),
    ],
)
def test_get_includes(name, release, expected):
    assert get_includes(get_entry(name), release) == expected


def test_no_private_header_is_listed():
    headers = {x for e in catalog.entries() for r in RELEASES for x in get_includes(e, r)}
    assert ARRAY_HEADER in headers
    assert [header for header in headers if header.startswith("numpy/_")] == []


def test_a_missing_include_is_reported_for_every_kind_of_entry(compiler, monkeypatch):
    expected = [
        *("PyUFunc_FromFuncAndData", "npy_creal", "PyArray_MAX", "import_umath", "PyUFunc_Type"),
        *("PyUFuncObject", "PyDoubleScalarObject", "PyUFuncObject_fields", "PyUFunc_None"),
        *("PyUFuncGenericFunction", "NO_IMPORT_UFUNC", "PyUFunc_AddLoopFromSpec"),
    ]
    entries = map(get_entry, [*expected, "PyArray_SetBaseObject", "NO_IMPORT_ARRAY"])
    monkeypatch.setattr(includes, "get_includes", lambda *_: (ARRAY_HEADER,))
    assert sorted(problem.name for problem in check_includes(entries, compiler)) == sorted(expected)


def test_a_missing_include_is_reported_for_an_enum(compiler, monkeypatch):
    monkeypatch.setattr(includes, "get_includes", lambda *_: ("numpy/npy_common.h",))
    entries = map(get_entry, ["npy_intp", "NPY_ORDER"])
    assert [problem.name for problem in check_includes(entries, compiler)] == ["NPY_ORDER"]


def test_a_removed_name_must_be_declared_and_not_only_mentioned(compiler):
    entry = Removed("NPY_INTERNAL_BUILD", header="npy_common.h", doc="")
    assert [problem.name for problem in check_includes([entry], compiler)] == [entry.name]


@pytest.mark.matrix
def test_a_missing_include_is_reported_on_numpy_1(compiler, monkeypatch):
    compiler = compiler._replace(environment=get_release_environment(Release(1, 26)))
    monkeypatch.setattr(includes, "get_includes", lambda *_: ("numpy/ndarraytypes.h",))
    # ndarraytypes.h defines PyArray_DescrCheck, but not the type object in its expansion.
    expected = ["PyArray_DescrCheck", "NPY_SIGSETJMP", "noprefix.longlong"]
    entries = map(get_entry, [*expected, "NPY_OWNDATA", "PyArray_FLOAT80", "PyArray_NDIM"])
    actual = [problem.name for problem in check_includes(entries, compiler)]
    assert sorted(actual) == sorted(get_entry(name).name for name in expected)
