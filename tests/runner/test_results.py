from structs.releases import PINS, RELEASES
from structs.runner.example import load_example, load_shipped_examples
from structs.runner.outcomes import Result, Status
from structs.runner.report import format_report
from structs.runner.results import (
    find_unrecorded_results,
    load_recorded_results,
    read_results,
    record_results,
)


def test_every_shipped_example_has_a_current_result_for_every_release():
    assert load_shipped_examples()
    stale_names = [name for name, row in load_recorded_results().items() if tuple(row) != RELEASES]
    assert not stale_names, "run `npstructs run --numpy all --record`"


def test_an_edit_invalidates_recorded_results(write_module, tmp_path):
    path, example = tmp_path / "results.json", load_example(write_module("m"))
    path.write_text("{}")
    examples = {"m": example}
    old, new = (Result(example, PINS[release].version, Status.PASSED) for release in RELEASES[:2])
    record_results(path, examples, [old])
    assert find_unrecorded_results(read_results(path, examples), [old, new]) == [new]
    record_results(path, examples, [new])
    assert find_unrecorded_results(read_results(path, examples), [old, new]) == []
    record_results(path, examples, [Result(example, old.numpy_version, Status.FAILED)])
    assert read_results(path, examples) == {"m": {new.release: "passed"}}
    write_module("m", header="Edited.")
    assert read_results(path, examples) == {"m": {}}


def test_a_users_results_are_not_recorded(write_module, run_command):
    assert run_command(write_module("m"), "--record")[0] == 2


def test_only_pinned_versions_are_compared_with_the_record(write_module):
    result = Result(load_example(write_module("m")), "2.2.0", Status.PASSED)
    assert find_unrecorded_results({"m": {}}, [result]) == []


def test_only_pinned_versions_are_recorded(run_command, monkeypatch, environment):
    environments = [environment._replace(numpy_version="2.2.0")]
    monkeypatch.setattr("structs.cli.run.select_environments", lambda *_: environments)
    status, output = run_command("--record")
    assert status == 2
    assert "pinned versions only, got 2.2.0" in output


def test_each_exact_version_has_its_own_column(write_module):
    example = load_example(write_module("m"))
    statuses = {
        "2.0.1": Status.PASSED,
        "2.1.3": Status.PASSED,
        "2.2.0": Status.FAILED,
        "2.2.6": Status.PASSED,
    }
    report = format_report([Result(example, *pair) for pair in statuses.items()])
    assert [line.split() for line in report.splitlines()[:2]] == [
        ["example", "2.0.1", "2.1", "2.2.0", "2.2.6"],
        ["m", "ok", "ok", "FAIL", "ok"],
    ]
