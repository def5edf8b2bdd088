"""Measure the layouts and the behaviour tables, or the source locations, and update the data."""

import argparse
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from structs.errors import UsageError
from structs.measurements import source_locations
from structs.measurements.behaviour import tables
from structs.measurements.behaviour.measure import measure_behaviour
from structs.measurements.behaviour.probe_runner import ProbeRunner
from structs.measurements.layouts import PLATFORMS, store
from structs.measurements.layouts.measure import get_measured_environment, measure_release
from structs.measurements.source_index import measure_locations
from structs.releases import PINS, RELEASES, Release, parse_pins

type _Tables = Mapping[str, Mapping[str, object]]


def main(argv: list[str] | None = None) -> int:
    """Return 1 if ``--check`` finds stale data, 2 for a usage error, else 0."""
    parser = argparse.ArgumentParser(prog="python -m structs.measurements", description=__doc__)
    parser.add_argument("--check", action="store_true", help="report stale data and write nothing")
    parser.add_argument("--numpy", default="all", metavar="R", help="2.6, a list or all (default)")
    parser.add_argument(
        "--sdist",
        type=Path,
        metavar="FILE",
        help="measure only the source locations, in the newest release's source distribution",
    )
    arguments = parser.parse_args(argv)
    try:
        releases = _select_releases(arguments.numpy)
        if arguments.sdist:
            stale_count = _update_source_locations(arguments.sdist, arguments.check)
        else:
            # The behaviour measurements read the layouts, so the layouts are updated first.
            stale_count = _update_layouts(releases, arguments.check)
            stale_count += _update_behaviour(releases, arguments.check)
    except (UsageError, OSError) as error:
        print(f"npstructs: {error}", file=sys.stderr)
        return 2
    return 1 if arguments.check and stale_count else 0


def _select_releases(selection: str) -> list[Release]:
    releases = []
    for pin in parse_pins(selection):
        release = Release.parse(pin.version)
        if pin != PINS[release]:
            raise UsageError(f"{release} is measured on {PINS[release].version}, not {pin.version}")
        releases.append(release)
    return releases


def _update_layouts(releases: Sequence[Release], check_only: bool) -> int:
    """Return the number of stale names."""
    stale_count, layouts = 0, {}
    for release in releases:
        print(f"Measuring the layouts of NumPy {release}", file=sys.stderr)
        for platform in PLATFORMS:
            measured = layouts[release, platform] = measure_release(release, platform)
            recorded = store.get_tables(release, platform)
            stale_count += _report_stale_names(f"{release} on {platform}", measured, recorded)
    if not check_only:
        store.write_tables(layouts)
    return stale_count


def _update_behaviour(releases: Sequence[Release], check_only: bool) -> int:
    """Return the number of stale names."""
    stale_count = 0
    behaviour = {release: tables.get_recorded_tables(release) for release in RELEASES}
    for release in releases:
        print(f"Measuring the behaviour of NumPy {release}", file=sys.stderr)
        with tempfile.TemporaryDirectory(prefix="npstructs-") as directory:
            runner = ProbeRunner(get_measured_environment(release), Path(directory))
            measured = measure_behaviour(runner)
        stale_count += _report_stale_names(f"{release} at run time", measured, behaviour[release])
        behaviour[release] = measured
    if not check_only:
        tables.DATA_FILE.write_bytes(tables.encode_tables(behaviour).encode())
    return stale_count


def _update_source_locations(archive_path: Path, check_only: bool) -> int:
    """Return the number of stale names."""
    measured, recorded = measure_locations(archive_path), source_locations.load_locations()
    if not check_only:
        source_locations.DATA_FILE.write_bytes(source_locations.encode_locations(measured).encode())
    # A location that was recorded for another version is stale.
    return _report_stale_names(
        f"{measured.version} source",
        {"locations": measured.by_name},
        {"locations": recorded.by_name if recorded.version == measured.version else {}},
    )


def _report_stale_names(label: str, measured: _Tables, recorded: _Tables) -> int:
    names = {
        name
        for table, values in measured.items()
        for name in {*values, *recorded[table]}
        if values.get(name) != recorded[table].get(name)
    }
    if names:
        print(f"NumPy {label} is stale: {', '.join(sorted(names))}")
    return len(names)


if __name__ == "__main__":
    sys.exit(main())
