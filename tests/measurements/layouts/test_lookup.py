import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs import catalog
from structs.errors import UsageError
from structs.measurements import layouts
from structs.measurements.layouts import (
    PLATFORMS,
    Change,
    Padding,
    get_constant,
    get_layout,
    get_typedef,
    list_changes,
    store,
)
from structs.model import Constant, Enum, Struct, pick
from structs.releases import NEWEST, OLDEST, RELEASES, Release


def test_any_name_of_a_struct_finds_it():
    assert get_layout("PyArrayObject", NEWEST).get_member("nd").offset == 24
    assert get_layout("struct _PyArray_Descr", NEWEST) == get_layout("PyArray_Descr_fields", NEWEST)
    assert get_layout("PyArray_Descr_fields", NEWEST).size == 88


@pytest.mark.parametrize("name", ["NpyIter", "PyArray_DescrProto", "npy_intp", "nothing"])
def test_opaque_or_absent_has_no_layout(name):
    assert get_layout(name, OLDEST) is None


def test_padding_is_between_members_and_at_the_end():
    assert get_layout("PyArrayObject", OLDEST).padding == (Padding(28, 4), Padding(68, 4))
    assert get_layout("PyArray_Dims", OLDEST).padding == (Padding(12, 4),)
    assert get_layout("PyArray_Dims", OLDEST, "win32").padding == ()


def test_platforms_differ_where_their_abis_do():
    sizes_and_alignments = [
        get_typedef("npy_longdouble", NEWEST, platform)[1:] for platform in PLATFORMS
    ]
    assert sizes_and_alignments == [(16, 16), (16, 16), (12, 4), (8, 8), (8, 8), (8, 8), (16, 8)]
    assert get_typedef("npy_intp", NEWEST, "win_amd64").type == "long long"
    for platform in PLATFORMS:
        assert get_constant("NPY_MAX_UINT64", NEWEST, platform) == 2**64 - 1
        assert get_constant("NPY_MIN_INT64", NEWEST, platform) == -(2**63)


def test_each_change_is_attributed_to_cpython_or_numpy():
    changes = list_changes(Release(2, 1))
    assert Change("PyUFuncObject", "process_core_dims_func", "added", None, 232) in changes
    assert Change("PyArray_DTypeMeta", None, "size", 944, 984, "cpython") in changes
    assert layouts.list_cpython_changes("PyArray_DTypeMeta") == [Release(2, 1), Release(2, 5)]
    assert Change("PyArray_Descr", "elsize", "offset", 32, 40) in list_changes(Release(2, 0))
    assert Change("NPY_MAXDIMS", None, "value", 32, 64) in list_changes(Release(2, 0))
    assert list_changes(OLDEST) == []


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("release", [Release(2, 1), Release(2, 5)], ids=str)
def test_only_cpython_changes_the_dtype_class(release, platform):
    changes = list_changes(release, platform)
    assert {each.cause for each in changes if each.name == "PyArray_DTypeMeta"} == {"cpython"}
    assert {each.cause for each in changes if each.name == "PyUFuncObject"} == {"numpy"}


def test_the_object_header_has_ob_refcnt_with_every_python():
    assert get_layout("PyObject", Release(2, 4)).get_member("ob_refcnt").size == 8
    assert get_layout("PyObject", NEWEST).get_member("ob_refcnt").size == 4
    assert get_layout("PyObject", NEWEST).padding == ()


@pytest.mark.parametrize(("release", "platform"), [(NEWEST, "vax"), (Release(9, 9), "win32")])
def test_an_unknown_release_or_platform_is_rejected(release, platform):
    with pytest.raises(UsageError, match="not a known"):
        get_layout("PyArray_Descr", release, platform)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_catalog_and_the_measurements_agree(release):
    for entry in catalog.entries():
        if not entry.exists(release, release):
            continue
        if isinstance(entry, Struct) and (fields := entry.at(release, release)):
            for platform in PLATFORMS:
                measured = get_layout(entry.c_name(release), release, platform).members
                assert [each.name for each in fields] == [each.name for each in measured]
        elif isinstance(entry, Enum):
            for each in entry.at(release, release):
                assert get_constant(each.name, release) == pick(each.value, release), each.name
        elif isinstance(entry, Constant) and (value := pick(entry.value, release)) is not None:
            assert {get_constant(entry.name, release, p) for p in PLATFORMS} == {value}, entry.name


keys = st.tuples(st.sampled_from(RELEASES[:4]), st.sampled_from(list(PLATFORMS)))
tables = st.dictionaries(st.sampled_from("ab"), st.integers(0, 1))


@settings(derandomize=True, deadline=None)
@given(st.dictionaries(keys, tables, max_size=28))
def test_a_table_round_trips(measured):
    rows = json.loads(store.encode_table(measured))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(store, "load_table", lambda table: rows)
        for release in RELEASES[:5]:
            for platform in PLATFORMS:
                assert store.get_values("", release, platform) == measured.get(
                    (release, platform), {}
                )
