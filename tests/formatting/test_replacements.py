"""Advice never recommends a name that the reader's release lacks without giving its releases."""

import re

import pytest

from structs import catalog, formatting, model
from structs.releases import NEWEST, RELEASES, Release

ELSIZE = catalog.items()["PyArray_Descr.elsize"]


def find_unqualified_names(text, release):
    """Return the catalog names in `text` that `release` lacks and that have no release range."""
    spans = re.findall(r"`([^`]+)`( \((?:since )?NumPy \d)?", text)
    names = [name for code, suffix in spans if not suffix for name in re.findall(r"[\w.]+", code)]
    items = [catalog.items()[name] for name in names if name in catalog.items()]
    return [
        item.name
        for item in items
        if release not in formatting.list_releases(item.listings, item.entry)
    ]


def test_raw_advice_has_unqualified_names():
    names = find_unqualified_names(ELSIZE.listings[0].instead, Release(1, 26))
    assert names == ["PyDataType_ELSIZE", "PyDataType_SET_ELSIZE"]


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_all_advice_is_valid_or_qualified(release):
    for item in catalog.items().values():
        for listing in item.listings:
            for releases in (RELEASES, (release,)):
                text = formatting.format_replacement(listing, item.subject, releases)
                if isinstance(listing, model.Member):
                    text += formatting.format_accessor(listing, releases)
                assert find_unqualified_names(text, release) == [], item.name


def test_only_unavailable_names_are_annotated():
    member = ELSIZE.listings[0]
    assert formatting.format_replacement(member, ELSIZE.subject).startswith(
        "Read it with `PyDataType_ELSIZE` (since NumPy 2.0) or `PyArray_ITEMSIZE`, and"
    )
    assert formatting.format_accessor(member, [NEWEST]) == "Accessor: `PyDataType_ELSIZE`"
    assert formatting.annotate_availability("`NPY_NTYPES`") == "`NPY_NTYPES` (NumPy 1.19–1.26 only)"


def test_a_setting_is_not_separated_from_its_value():
    text = "It needs `NPY_TARGET_VERSION` 2.0."
    assert formatting.annotate_availability(text) == text
