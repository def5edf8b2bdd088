"""Each kind of failure affects only its own example, and is reported with its location."""

import os
import re
import subprocess
import sys

import pytest

from structs.runner.example import discover_examples
from structs.runner.outcomes import Status
from structs.runner.session import Options, Session

FAILURES = {
    "crashes": ("*(volatile int *)8 = 1; return NULL;", r"4: crash: .*SIGSEGV.*crashes\.f\(0\)"),
    "aborts": ("abort();", "4: crash: .*SIGABRT"),
    "exits": ("exit(0);", "4: crash: the process exited with status 0"),
    "wrong": ("return PyLong_FromLong(2);", r"4: wrong output: .*\nExpected:\n +1\nGot:\n +2"),
    "raises": ("return PyErr_NoMemory();", r"4: wrong output: .*\nRaised:\n +MemoryError"),
    "broken": ("return missing;", "14: compile error: (?s:.*)missing"),
    "verbose": ('for (;;) printf("%9999d", 1);', "4: runaway output"),
}


def test_failures_are_isolated(write_module, run_command):
    for name, (body, _) in FAILURES.items():
        write_module(name, body)
    write_module("unloadable", init='PyErr_SetString(PyExc_OSError, "no"); return NULL;')
    directory = write_module("valid").parent
    (directory / "bare.c").write_text("int x;\n")
    status, output = run_command(directory)
    assert status == 1
    for name, (_, report) in FAILURES.items():
        assert re.search(rf"{name}\.c:{report}", output), output
    assert "unloadable.c:3: import error: OSError: no" in output
    assert "bare.c:1: bad example: no doctest" in output
    assert re.search(r"^valid +ok$", output, re.MULTILINE)
    assert output.endswith("1 passed, 9 failed\n")


def test_a_hang_times_out(write_module, run_command):
    status, output = run_command(write_module("hangs", "for (;;) sleep(1);"), "--timeout", "0.3")
    assert status == 1
    assert "hangs.c:4: timeout: still running after 0.3 s" in output


def test_without_fork_and_set_blocking(write_module, run_command, monkeypatch, tmp_path):
    """Python 3.9 on Windows has neither function."""
    (tmp_path / "sitecustomize.py").write_text("import os; del os.fork, os.set_blocking")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    _, output = run_command(write_module("valid"), write_module("exits", "exit(0);"))
    assert "exits.c:4: crash" in output
    assert output.endswith("1 passed, 1 failed\n")


def test_c_output_is_compared(write_module, run_command):
    body = 'puts("from C"); return PyLong_FromLong(1);'
    write_module("right", body, ">>> M.f(0)\nfrom C\n1")
    _, output = run_command(write_module("wrong", body, ">>> M.f(0)\nfrom D\n1").parent)
    assert re.search(r"right +ok\nwrong +FAIL", output)


def test_expected_failures_and_requirements(write_module, run_command):
    write_module("as_stated", "abort();", header="Fails on NumPy >=1.19: crash: SIGABRT")
    write_module("other_text", "abort();", header="Fails on NumPy: crash: SIGSEGV")
    write_module("passes", header="Fails on NumPy: crash")
    directory = write_module("too_old", "not C", header="Requires NumPy: <1.19").parent
    status, output = run_command(directory)
    assert status == 1
    assert re.search(r"as_stated +xfail\nother_text +FAIL\npasses +FAIL\ntoo_old +n/a", output)
    assert "did not fail as stated: expected crash" in output


def test_strict_turns_warnings_into_errors(write_module, run_command):
    path = write_module("unused", "int unused; return PyLong_FromLong(1);")
    assert run_command(path)[0] == 0
    status, output = run_command(path, "--strict")
    assert status == 1
    assert "unused.c:14: compile error" in output


def test_a_module_of_several_files(write_module, run_command):
    main = write_module(
        "pair", "return PyLong_FromLong(one());", directory="pair", extra="long one(void);"
    )
    other = main.with_name("other.c")
    other.write_text("long one(void) { return 1; }\n")
    assert run_command(main.parent) == run_command(other)
    assert run_command(other)[1].endswith("\n1 passed\n")
    other.write_text("\nlong one(void) { return }\n")
    assert "other.c:2: compile error" in run_command(main)[1]


def test_crlf_a_bom_and_special_characters_in_the_path(write_module, run_command):
    for name in ("one", "two", "three"):
        path = write_module(name, directory="мои 模組 $x #1", extra='#include "local.h"')
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    path.with_name("local.h").write_text("")
    assert run_command(path.parent)[1].endswith("\n3 passed\n")
    path.with_name("local.h").write_text("#error edited\n")
    assert run_command(path)[0] == 1


def test_trailing_whitespace_is_ignored(write_module, run_command):
    assert (
        run_command(write_module("spaced", doctest=">>> M.f(0)\n1  \n>>> print('a ')\na"))[0] == 0
    )


def test_the_report_is_escaped_for_an_ascii_terminal(write_module, run_command):
    command = [sys.executable, "-m", "structs", "run", write_module("m", doctest=">>> M.f(0)\nнет")]
    variables = {**os.environ, "PYTHONIOENCODING": "ascii"}
    process = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert "Expected:\n    \\u043d" in process.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.c"], "no such file"),
        ([__file__], "the suffix must be one of .c"),
        (["-j", "0"], "--jobs must be >= 1, got 0"),
        (["--timeout", "nan"], "positive number"),
        (["--numpy", "1.5"], "not a known release"),
        (["--python", "3.12"], "requires --numpy"),
        (["--numpy", "2.6", "--python=--help"], "not a minor version"),
        (["--numpy", "2.6", "--python", "3.12.1"], "not a minor version"),
        ([""], "a path is empty"),
    ],
)
def test_usage_errors(run_command, arguments, cause):
    status, output = run_command(*arguments)
    assert status == 2
    assert cause in output


def test_an_empty_directory_fails(run_command, tmp_path):
    assert run_command(tmp_path)[0] == 1


def test_a_run_without_an_applicable_module_fails(write_module, run_command):
    status, output = run_command(write_module("m", header="Requires NumPy: <1.19"))
    assert status == 2
    assert "nothing was run" in output


@pytest.mark.parametrize("option", ["", "# doctest: +FAIL_FAST"])
def test_an_expected_failure_does_not_mask_a_crash(write_module, run_command, option):
    doctest = f">>> 1 {option}\n2\n>>> M.f(0)"
    path = write_module("m", "abort();", doctest, header="Fails on NumPy: wrong output")
    status, output = run_command(path)
    assert status == 1
    assert "m.c:6: crash" in output


def test_skipped_statements_are_reported(write_module, run_command):
    status, output = run_command(write_module("m", doctest=">>> M.f(0)  # doctest: +SKIP\n2"))
    assert status == 1
    assert "m.c:4: not run: `m.f(0)" in output
    skip = ">>> import all_skipped  # doctest: +SKIP"
    assert run_command(write_module("all_skipped", doctest="", first_statement=skip))[0] == 1


def test_every_doctest_comment_runs_in_one_namespace(write_module, run_command):
    extra = "// >>> x += 1\n\n// >>> x\n// 2\nint code; /* >>> x\n  9 */"
    path = write_module("m", doctest=">>> x = M.f(0)", extra=extra, directory="m")
    path.with_name("part.c").write_text("\n/**\n * >>> x\n * 8\n */ int part;\n")
    _, output = run_command(path)
    assert re.findall(r"(\w+\.c:\d+): (.*): in", output) == [
        ("m.c:13", "wrong output"),
        ("part.c:3", "wrong output"),
    ]


def test_warnings_do_not_displace_a_compile_error(write_module, run_command):
    warnings = "".join(f"#warning {index} {'x' * 99}\n" for index in range(100))
    _, output = run_command(write_module("m", "return missing;", extra=warnings))
    assert re.search(r"m\.c:114: compile error(?s:.*)error: .*missing(?s:.*)truncated", output)
    assert len(output) < 5000


def test_teardown_always_runs(write_module, environment, tmp_path):
    crash = "static void crash() { abort(); }"
    set_m_free = "Py_DECREF(module); definition.m_free = (freefunc)crash;"
    set_m_free += "module = PyModule_Create(&definition);"
    statements = {
        "m_free": set_m_free,
        "capsule": 'PyModule_AddObject(module, "c", PyCapsule_New(module, NULL, (void *)crash));',
        "c_atexit": "atexit(crash);",
        "py_atexit": "Py_AtExit(crash);",
    }
    for name, statement in statements.items():
        write_module(name, extra=crash, init=statement)
    write_module("retained", doctest=">>> import os; os.f = M.f", extra=crash, init=set_m_free)
    expected = {"header": "Fails on NumPy: wrong output", "doctest": ">>> 1\n2"}
    write_module("expected", extra=crash, init=set_m_free, **expected)
    write_module("destructor", extra="static struct S { ~S() { abort(); } } s;", suffix=".cc")
    with Session(environment, discover_examples([tmp_path]), Options(use_cache=False)) as session:
        results = list(session.run_all(2))
    assert [result.status for result in results] == [Status.FAILED] * 7
    for result in results:
        assert re.search("crash: .*SIGABRT.*teardown", result.report)


def test_teardown_of_each_kind_of_initialization(write_module, environment, tmp_path):
    write_module("single_phase")
    reinitialize = "Py_DECREF(module); definition.m_size = 0; module = "
    write_module("reinitializable", init=reinitialize + "PyModule_Create(&definition);")
    write_module("multi_phase", init=reinitialize + "PyModuleDef_Init(&definition);")
    with Session(environment, discover_examples([tmp_path]), Options(use_cache=False)) as session:
        assert [result.report for result in session.run_all(1)] == [""] * 3
