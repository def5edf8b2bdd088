"""The call table is consistent with the catalog's prose and its list of untested functions."""

import re

import pytest

from structs import catalog, formatting
from structs.catalog.functions._errors import CANNOT_FAIL, UNCHECKED
from structs.catalog.ownership import UNTESTED_FUNCTIONS, is_object_pointer
from structs.model import pick
from structs.releases import NEWEST, OLDEST, RELEASES, group_release_ranges

from .call_table import list_calls, load_calls
from .checker import list_object_functions

FUNCTIONS = {
    function.name: function for release in RELEASES for function in list_object_functions(release)
}


def test_the_table_names_only_functions_with_object_types():
    assert set(load_calls()) <= set(FUNCTIONS)


def test_untested_functions_have_object_types_and_no_call():
    assert set(UNTESTED_FUNCTIONS) <= set(FUNCTIONS) - set(load_calls())


def test_exactly_the_untested_functions_are_documented_as_untested():
    marked = {
        name
        for name, function in FUNCTIONS.items()
        if any("not tested" in sentence for sentence in formatting.format_ownership(function))
    }
    assert marked == set(UNTESTED_FUNCTIONS)


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_fallible_stealing_or_borrowing_functions_have_a_failing_call(release):
    without_failing_call = [
        function.name
        for function in list_object_functions(release)
        if (pick(function.steals, release) or function.reference == "borrowed")
        and function.errors not in (CANNOT_FAIL, UNCHECKED)
        and pick(function.returns, release) != "void"
        and not any(call.fails for call in list_calls(function, release))
    ]
    assert without_failing_call == []


def test_function_that_returns_an_object_has_a_reference_annotation():
    unannotated = [
        name
        for name, function in FUNCTIONS.items()
        for release in function.releases
        if is_object_pointer(returns := pick(function.returns, release))
        and "**" not in returns
        and not function.reference
        and not all(call.fails for call in list_calls(function, release))
    ]
    assert unannotated == []


def test_each_known_deviation_is_documented_with_its_releases():
    deviations = [
        (catalog.items()[name].entry, deviation)
        for name, calls in load_calls().items()
        for call in calls
        for deviation in call.deviations
    ]
    assert deviations
    for function, deviation in deviations:
        prose = f"{function.doc} {function.errors}"
        assert re.search("leak|releas|borrowed|stole", prose), function.name
        for first, last in group_release_ranges(deviation.releases):
            if first not in (OLDEST, function.releases[0]):
                assert str(first) in prose, function.name
            if last != NEWEST:
                next_release = RELEASES[RELEASES.index(last) + 1]
                assert str(last) in prose or str(next_release) in prose, function.name
