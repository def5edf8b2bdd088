import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

from structs.cli import main
from structs.releases import NEWEST
from structs.toolchain import environments
from structs.toolchain.compilers import find_compiler


def test_the_catalog_matches_the_installed_numpy(capsys):
    assert main(["verify"]) == 0
    assert re.search(r": \d{5} assertions in \d+ builds, .*no problems", capsys.readouterr().out)


def test_a_newer_numpy_is_compared_with_the_newest_release(capsys, monkeypatch):
    installed = environments.get_installed_environment()
    unreleased = installed._replace(numpy_version="9.0.0")
    monkeypatch.setattr(environments, "get_installed_environment", lambda: unreleased)
    status = main(["verify", "--only", "ufunc"])
    output = capsys.readouterr().out
    assert f"newer than the catalog, which ends at {NEWEST}" in output
    assert status == ("9.0.0: " in output) == (installed.release < NEWEST)


def test_a_problem_names_the_exact_version_unless_it_is_pinned(capsys, monkeypatch):
    installed = environments.get_installed_environment()
    mislabeled = [installed._replace(numpy_version=x) for x in ("2.2.0", "2.2.6")]
    monkeypatch.setattr(environments, "select_environments", lambda *_: mislabeled)
    assert main(["verify", "--only", "descriptor_flags"]) == 1
    output = capsys.readouterr().out
    assert "2.2, 2.2.0: NPY_NOT_TRIVIALLY_COPYABLE: is declared" in output
    assert re.findall(r"The catalog describes (.*)", output) == ["2.2.6, not 2.2.0."]


@pytest.mark.matrix
@pytest.mark.parametrize("option", ["--numpy", "--candidate"])
def test_an_exact_version_is_the_one_that_is_verified(capsys, option):
    assert main(["verify", option, "2.2.0", "--python", "3.12", "--only", "arrays"]) == 0
    assert capsys.readouterr().out.startswith("NumPy 2.2.0 on Python 3.12: ")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--numpy", "1.5"], "not a known release"),
        (["--only", "nothing"], "selects no catalog module"),
        (["--only", "arrays,"], "selects no catalog module"),
        (["--candidate", "2.7"], "must be an exact version"),
        (["--candidate", ""], "must be an exact version"),
        (["--candidate", "2.7.0", "--python", "latest"], "not a minor version"),
    ],
)
def test_an_invalid_argument_names_its_cause(capsys, arguments, expected):
    assert main(["verify", *arguments]) == 2
    assert expected in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variable", "command", "expected"),
    [
        ("CC", "no-such-compiler", "no-such-compiler"),
        ("CC", "false", "`false` did not report"),
        ("CC", "true", "`true` did not report"),
        ("CXX", "true", "`true` did not report"),
        ("CC", "sh -c 'kill -KILL $$'", "terminated by signal 9"),
        ("CC", "{cc} -Wfatal-errors", "did not report"),
        ("CC", "{cc} -Dnpy_intp=", "rejects the headers"),
    ],
)
def test_a_compiler_failure_is_status_2(capsys, monkeypatch, variable, command, expected):
    monkeypatch.setenv(variable, command.format(cc=shlex.join(find_compiler())))
    assert main(["verify", "--only", "limits"]) == 2
    output, error_output = capsys.readouterr()
    assert output == ""
    assert expected in error_output


@pytest.mark.tools
def test_a_muted_warning_is_status_2(capsys, monkeypatch):
    monkeypatch.setenv("CC", "gcc -std=gnu89 -w")
    assert main(["verify", "--only", "limits"]) == 2
    assert "did not report" in capsys.readouterr().err


@pytest.mark.tools
def test_the_compiler_in_the_ziglang_wheel_works(monkeypatch):
    monkeypatch.setenv("CC", shlex.join([sys.executable, "-m", "ziglang", "cc"]))
    assert main(["verify", "--only", "functions.array_accessors"]) == 0


def test_sigterm_stops_the_compiler_and_leaves_no_file(tmp_path):
    fifo, temporary_directory = tmp_path / "fifo", tmp_path / "temporary"
    os.mkfifo(fifo)
    temporary_directory.mkdir()
    script = f'[ "$0" = --version ] || (sleep 30; echo running) > {shlex.quote(str(fifo))}'
    variables = {"CC": shlex.join(["sh", "-c", script]), "TMPDIR": str(temporary_directory)}
    command = [sys.executable, "-m", "structs", "verify", "--only", "limits"]
    with subprocess.Popen(command, env=os.environ | variables, stderr=subprocess.PIPE) as process:
        # Opening the FIFO blocks until the compiler starts, and reading it until it exits.
        with fifo.open() as compiler_output:
            process.send_signal(signal.SIGTERM)
            assert compiler_output.read() == ""
        assert process.communicate()[1] == b""
    assert process.returncode == 130
    assert list(temporary_directory.iterdir()) == []


@pytest.mark.matrix
def test_another_numpy_on_pythonpath_is_not_read(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").write_text("raise ImportError('the wrong NumPy')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert main(["verify", "--numpy", "1.19", "--only", "arrays"]) == 0
