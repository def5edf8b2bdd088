"""Every function entry has all of its parts, and an example that runs wherever it exists."""

import builtins
import pkgutil
import re

import numpy.exceptions
import pytest

from structs import catalog
from structs.formatting.example_regions import load_regions
from structs.model import Function, parameter_name, pick
from structs.releases import NEWEST
from structs.runner.example import load_shipped_examples
from structs.toolchain.c_tokens import split_tokens

#: The reason why each of these current functions has no example.
EXEMPTIONS = {"PyArray_SetUpdateIfCopyBase": "Since NumPy 1.23 it only raises RuntimeError."}

FUNCTIONS = {
    subject: functions
    for subject, entries in catalog.subjects().items()
    if (functions := [entry for entry in entries if isinstance(entry, Function)])
}
for_each_subject = pytest.mark.parametrize("functions", FUNCTIONS.values(), ids=list(FUNCTIONS))


def list_declarations(function):
    return {each for release in function.releases for each in pick(function.parameters, release)}


@for_each_subject
def test_every_parameter_is_described(functions):
    for function in functions:
        names = set(map(parameter_name, list_declarations(function)))
        assert set(function.arguments) == names, function.name


@for_each_subject
def test_the_result_and_the_errors_are_described(functions):
    for function in functions:
        returns_value = any(pick(function.returns, x) != "void" for x in function.releases)
        assert bool(function.result) == returns_value, function.name
        assert function.errors, function.name
        for name in function.raises:
            assert hasattr(builtins, name) or hasattr(numpy.exceptions, name), function.name


@for_each_subject
def test_the_first_paragraph_is_one_sentence(functions):
    for function in functions:
        summary = re.sub(r"`[^`]*`", "x", function.doc.partition("\n\n")[0])
        assert re.fullmatch(r"(?:(?!\. ).){1,200}\.", summary), function.name


@for_each_subject
def test_every_current_function_has_an_example(functions):
    for function in functions:
        if function.exists(NEWEST) and function.name not in EXEMPTIONS:
            assert function.name in load_regions(), function.name
            region = load_regions()[function.name]
            assert function.name in split_tokens(region.code), function.name
            assert ">>> " in region.doctest, function.name
            example = load_shipped_examples()[region.path.stem]
            assert all(map(example.applies_to, function.releases)), function.name


def test_at_most_two_percent_are_exempt():
    names = {each.name for group in FUNCTIONS.values() for each in group if each.exists(NEWEST)}
    assert set(EXEMPTIONS) <= names - set(load_regions())
    assert len(EXEMPTIONS) <= 0.02 * len(names)


@pytest.mark.parametrize("subject", catalog.subjects())
def test_related_names_and_python_equivalents_exist(subject):
    for entry in catalog.subjects()[subject]:
        assert set(entry.related) <= set(catalog.items()) - {entry.name}, entry.name
        if entry.python:
            pkgutil.resolve_name(entry.python)
