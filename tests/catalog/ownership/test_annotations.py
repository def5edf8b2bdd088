"""The catalog's ownership annotations agree with the reference counts of real calls."""

import pytest

from structs.catalog.ownership import get_parameter_types, is_object_pointer
from structs.model import pick
from structs.releases import PINS, RELEASES
from structs.toolchain import environments

from .call_table import list_calls
from .checker import list_object_functions, list_testable_functions


def find_problems(checker, functions, *, allow_immortal):
    """Return the wrong reference counts, and the annotations that no call checks."""
    release, problems = checker.release, []
    for function, result in zip(functions, checker.check_functions(functions), strict=True):
        parameter_types = get_parameter_types(function, release)
        required = {name for name, c_type in parameter_types.items() if is_object_pointer(c_type)}
        counted = result.counted | (result.immortal if allow_immortal(function) else set())
        if all(call.fails for call in list_calls(function, release)):
            # A stub that only raises stores nothing through its pointers.
            required = {name for name in required if "**" not in parameter_types[name]}
            counted |= result.counted_on_failure
        else:
            required |= {"result"} if function.reference else set()
            # `context` must be NULL, so only a failing call can have one.
            counted |= result.counted_on_failure & {"context"}
        if any(call.fails for call in list_calls(function, release)):
            stolen = set(pick(function.steals, release)) - result.counted_on_failure
            problems += [f"{function.name}: no failing call counts {name}" for name in stolen]
        problems += result.problems
        problems += [f"{function.name}: no call counts {name}" for name in required - counted]
    return problems


def test_annotations_match_reference_counts(environment, get_checker):
    functions = list_testable_functions(environment.release)
    assert len(functions) > 300
    assert find_problems(get_checker(environment), functions, allow_immortal=lambda _: True) == []


BOUNDARY_FUNCTIONS = {
    release: functions
    for release in RELEASES
    if (
        functions := [
            f
            for f in list_testable_functions(release)
            if release in (f.releases[0], f.releases[-1])
        ]
    )
}


@pytest.mark.matrix
@pytest.mark.parametrize("release", BOUNDARY_FUNCTIONS, ids=str)
def test_annotations_on_the_first_and_last_release_of_each_function(release, get_checker):
    """`None` is immortal on the newest Pythons, so the oldest release must count it."""
    # On Python 3.15, NumPy's scalar types are immortal too.
    python = "3.12" if PINS[release].pythons[0] == "3.15" else None
    checker = get_checker(environments.get_release_environment(release, python))
    assert (
        find_problems(
            checker, BOUNDARY_FUNCTIONS[release], allow_immortal=lambda f: release != f.releases[0]
        )
        == []
    )


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_all_stealing_or_borrowing_functions_and_90_percent_of_others_are_called(release):
    called = {
        function for function in list_testable_functions(release) if list_calls(function, release)
    }
    assert called == set(list_testable_functions(release))
    stealing_or_borrowing = {
        function
        for function in list_object_functions(release)
        if pick(function.steals, release) or function.reference == "borrowed"
    }
    others = set(list_object_functions(release)) - stealing_or_borrowing
    assert stealing_or_borrowing and stealing_or_borrowing <= called
    assert len(others & called) >= 0.9 * len(others)
