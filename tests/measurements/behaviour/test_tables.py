import json

from structs.measurements.behaviour import tables
from structs.measurements.behaviour.measure import measure_behaviour
from structs.releases import RELEASES, Release


def test_the_committed_tables_are_current(probe_runner):
    release = probe_runner.environment.release
    assert measure_behaviour(probe_runner) == tables.get_recorded_tables(release), (
        "run `python -m structs.measurements`"
    )


def test_the_data_file_is_as_the_command_writes_it():
    assert (
        tables.encode_tables({r: tables.get_recorded_tables(r) for r in RELEASES})
        == tables.DATA_FILE.read_text()
    )


def test_only_changes_are_stored():
    rows = [{}, {"a": ()}, {"a": ()}, {"a": ("x", "y")}, {}]
    text = tables.encode_tables({Release(2, n): {"flags": row} for n, row in enumerate(rows)})
    assert json.loads(text) == {
        "flags": {"a": {"2.0": None, "2.1": "", "2.3": "x, y", "2.4": None}}
    }


def test_groups_contain_each_measurement_once():
    for table in ("flags", "null_slots"):
        actual = [
            (release, dtype, row)
            for group in tables.group_dtypes(table)
            for dtype in group.dtypes
            for row, releases in group.history.items()
            for release in releases
        ]
        expected = [
            (r, *each) for r in RELEASES for each in tables.get_recorded_tables(r)[table].items()
        ]
        assert sorted(actual) == sorted(expected)
