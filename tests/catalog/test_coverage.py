"""The catalog covers the names in NumPy's manual, and is internally consistent."""

from collections import Counter
from pathlib import Path

from structs import catalog
from structs.model import Callback, Function, Member, Slot, Struct, parameter_name, pick
from structs.releases import RELEASES, Release

#: Every C name that NumPy's manual documents, and those on its page "Python Types and C-Structures"
#: in the 1.19 and 2.2 editions.
MANUAL_NAMES = Path(__file__).with_name("manual_names.txt").read_text(encoding="utf-8").split()

LISTINGS = [(item, each) for item in catalog.items().values() for each in item.listings]


def collect_parameter_names(entry):
    declared = {each for release in RELEASES for each in pick(entry.parameters, release)}
    return set(map(parameter_name, declared))


def test_every_name_in_numpys_manual_is_in_the_catalog():
    assert [name for name in MANUAL_NAMES if name not in catalog.items()] == []


def test_no_name_is_listed_twice():
    names = Counter(item.name for entry in catalog.entries() for item in catalog.items_of(entry))
    assert [name for name, count in names.items() if count > 1] == []


def test_everything_has_prose():
    assert [item.name for item in catalog.items().values() if not item.listings[0].doc] == []


def test_ranges_name_known_releases_and_never_start_at_the_oldest():
    invalid_names = [
        item.name
        for item, each in LISTINGS
        for boundary in (each.since, each.until)
        if boundary and Release.parse(boundary) not in RELEASES[1:]
    ]
    assert invalid_names == []


def test_every_removed_name_has_advice():
    names_without_advice = [
        item.name
        for item in catalog.items().values()
        if all(each.until for each in item.listings)
        and not any(each.instead for each in (*item.listings, item.entry))
    ]
    assert names_without_advice == []


def test_accessors_and_type_objects_are_entries():
    referenced_names = {each.accessor for _, each in LISTINGS if isinstance(each, Member)}
    referenced_names |= {each.type_object for _, each in LISTINGS if isinstance(each, Struct)}
    assert referenced_names - {""} - set(catalog.items()) == set()


def test_a_slot_explains_each_parameter_of_its_callback():
    slots = [each for _, each in LISTINGS if isinstance(each, Slot)]
    assert len(slots) >= 20
    for slot in slots:
        callback = catalog.items()[pick(slot.type, RELEASES[0]).split()[0]].entry
        assert isinstance(callback, Callback)
        assert set(slot.arguments) == collect_parameter_names(callback), slot.name


def test_a_function_steals_only_its_own_parameters():
    functions = [each for _, each in LISTINGS if isinstance(each, Function) and each.steals]
    assert functions
    for function in functions:
        for release in function.releases:
            assert set(pick(function.steals, release)) <= collect_parameter_names(function), (
                function.name
            )
