import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs.errors import UsageError
from structs.model import Member, Struct, declare, pick
from structs.releases import (
    RELEASES,
    Release,
    format_releases,
    group_release_ranges,
    parse_selection,
)

seeded = settings(derandomize=True, database=None)
release_sets = st.sets(st.sampled_from(RELEASES), min_size=1)


@seeded
@given(release_sets)
def test_ranges_cover_exactly_the_given_releases(releases):
    covered = [
        r for first, last in group_release_ranges(releases) for r in RELEASES if first <= r <= last
    ]
    assert covered == sorted(releases)


@seeded
@given(release_sets)
def test_selection_round_trips(releases):
    assert parse_selection(", ".join(map(str, releases))) == tuple(sorted(releases))


@seeded
@given(st.text())
def test_any_text_is_a_selection_or_a_clear_error(text):
    try:
        assert set(parse_selection(text)) <= set(RELEASES)
    except UsageError as error:
        assert "release" in str(error)


@seeded
@given(release_sets, st.sampled_from(RELEASES))
def test_a_varying_fact_has_the_value_of_the_latest_start(starts, release):
    fact = {str(start): start for start in starts}
    assert pick(fact, release) == max((s for s in starts if s <= release), default=min(starts))


def test_a_range_runs_from_1_26_into_2_0():
    assert format_releases(map(Release.parse, ["1.19", "1.26", "2.0"])) == "1.19, 1.26–2.0"


@pytest.mark.parametrize(
    ("c_type", "expected"),
    [
        ("int", "int x"),
        ("char *", "char *x"),
        ("char *[2]", "char *x[2]"),
        ("npy_intp[32][2]", "npy_intp x[32][2]"),
        ("void *(*)(void *, size_t)", "void *(*x)(void *, size_t)"),
    ],
)
def test_declare_inserts_the_name_into_the_type(c_type, expected):
    assert declare(c_type, "x") == expected


def test_a_struct_shows_the_members_of_a_release_and_target():
    members = (
        Member("old", "int", doc="", until="2.0"),
        Member("late", {"1.22": "int", "2.0": "long"}, doc="", since="1.22", target="1.22"),
    )
    struct = Struct("S", doc="", header="s.h", members=members)

    def list_fields(*releases):
        return [field[:2] for field in struct.at(*map(Release.parse, releases))]

    assert list_fields("1.21") == [("old", "int")]
    assert list_fields("1.26") == [("old", "int"), ("late", "int")]
    assert list_fields("1.26", "1.21") == [("old", "int")]
    assert list_fields("2.0") == [("late", "long")]
