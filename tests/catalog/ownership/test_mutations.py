"""Mutation tests: each annotation is changed on every applicable function, and must be detected."""

from dataclasses import replace

import pytest

from structs import catalog
from structs.catalog.ownership import get_parameter_types, is_object_pointer
from structs.model import pick
from structs.toolchain import environments

from . import call_table
from .checker import list_testable_functions


@pytest.fixture(scope="module")
def checker(get_checker):
    return get_checker(environments.get_installed_environment())


def mark_new_as_borrowed(function, release):
    return [("result", {"reference": "borrowed"})] if function.reference == "new" else []


def mark_borrowed_as_new(function, release):
    return [("result", {"reference": "new"})] if function.reference == "borrowed" else []


def remove_stolen_parameter(function, release):
    stolen = pick(function.steals, release)
    return [(name, {"steals": tuple(set(stolen) - {name})}) for name in stolen]


def add_stolen_parameter(function, release):
    stolen = pick(function.steals, release)
    return [
        (name, {"steals": (*stolen, name)})
        for name, c_type in get_parameter_types(function, release).items()
        if is_object_pointer(c_type) and c_type.count("*") == 1 and name not in stolen
    ]


@pytest.mark.parametrize(
    "mutate",
    [mark_new_as_borrowed, mark_borrowed_as_new, remove_stolen_parameter, add_stolen_parameter],
)
def test_wrong_annotation_changes_the_delta_of_its_object(checker, mutate):
    mutants = [
        (replace(function, **change), target)
        for function in list_testable_functions(checker.release)
        for target, change in mutate(function, checker.release)
    ]
    assert len(mutants) >= 4
    functions, targets = zip(*mutants, strict=True)
    undetected = [
        (function.name, target)
        for (function, target), result in zip(
            mutants, checker.check_functions(functions, targets), strict=True
        )
        if target not in result.immortal
        and not any(f"for {target}, expected" in problem for problem in result.problems)
    ]
    assert undetected == []


@pytest.mark.parametrize(
    ("name", "call", "problem"),
    [
        ("PyArray_Free", call_table.Call(True, "op=new_array()"), "delta 1 for op, expected 0"),
        (
            "PyArray_Converter",
            call_table.Call(False, "address=expect_borrowed()"),
            "delta 1 for address[0]:out",
        ),
        (
            "PyArray_OutputConverter",
            call_table.Call(False, "address=expect_new()"),
            "delta -1 for address[0]:out",
        ),
        (
            "PyArray_Copy",
            call_table.Call(deviations=(call_table.Deviation("obj", 1),)),
            "delta 0 for obj, expected 1",
        ),
        (
            "PyArray_Copy",
            call_table.Call(deviations=(call_table.Deviation("arr", 1),)),
            "has no arr",
        ),
        ("PyArray_Copy", call_table.Call(True), "raised nothing"),
        ("PyArray_Sum", call_table.Call(False, "axis=9"), "raised AxisError"),
        ("PyArray_Copy", call_table.Call(False, "arr=new_array()"), "unknown parameters: arr"),
        ("PyArray_NDIM", call_table.Call(False, "arr=None"), "crashed"),
    ],
)
def test_wrong_call_is_reported_and_does_not_affect_other_calls(
    checker, monkeypatch, name, call, problem
):
    monkeypatch.setitem(call_table.load_calls(), name, [call])
    invalid, valid = checker.check_functions(
        [catalog.items()[each].entry for each in (name, "PyArray_Ravel")]
    )
    assert any(problem in each for each in invalid.problems), invalid.problems
    assert (valid.problems, "result" in valid.counted) == ([], True)
