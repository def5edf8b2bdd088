import pytest

from structs import catalog
from structs.catalog.errata import GROUPS
from structs.catalog.errata.model import CompileFail, CompilePass, Doctest
from structs.toolchain import environments
from structs.toolchain.processes import ProcessRunner
from structs.verify.compiler import AssertionCompiler
from structs.verify.errata import find_failed_doctests, find_failed_statements

ERRATA = [erratum for group in GROUPS.values() for erratum in group]
ANCHORS = {check: erratum.anchor for erratum in ERRATA for check in erratum.checks}
VENDORED = [check for check in ANCHORS if getattr(check, "vendored_into", None)]


def run_checks(checks, probe_runner, tmp_path):
    compiler = AssertionCompiler(probe_runner.environment, ProcessRunner(tmp_path))
    return find_failed_statements(checks, compiler) | find_failed_doctests(checks, probe_runner)


def test_every_check_passes(probe_runner, tmp_path):
    failures = run_checks([x for x in ANCHORS if x not in VENDORED], probe_runner, tmp_path)
    assert not "".join(f"{ANCHORS[x]}: {x.code}\n{report}\n" for x, report in failures.items())


@pytest.mark.matrix
def test_every_check_across_two_releases_passes(tmp_path):
    for environment in environments.select_environments("all"):
        compiler = AssertionCompiler(environment, ProcessRunner(tmp_path))
        assert not find_failed_statements(VENDORED, compiler), environment.release


def test_every_erratum_has_a_unique_anchor_and_checks_that_apply_to_a_release():
    assert len({erratum.anchor for erratum in ERRATA}) == len(ERRATA)
    assert all(erratum.checks for erratum in ERRATA)
    assert all(check.releases for check in ANCHORS)


def test_every_subject_is_in_the_catalog():
    assert {erratum.subject for erratum in ERRATA} - catalog.items().keys() == {"npy_2_compat.h"}


def test_only_the_incorrect_checks_fail(probe_runner, tmp_path):
    correct = [
        CompilePass("HOLDS(NPY_BOOL == 0);"),
        CompileFail("NPY_NONSENSE;"),
        Doctest(">>> 1\n1"),
    ]
    incorrect = [
        CompilePass("HOLDS(NPY_BOOL == 1);"),
        CompilePass("SAME(npy_bool, int);"),
        CompileFail("NPY_BOOL;"),
        Doctest(">>> 1\n2"),
        Doctest("No example."),
        Doctest(">>> import os; os._exit(0)"),
        Doctest(">>> import os; os.abort()"),
        Doctest(">>> crashes(lambda: 1 / 0)\nTrue"),
    ]
    assert set(run_checks(correct + incorrect, probe_runner, tmp_path)) == set(incorrect)
