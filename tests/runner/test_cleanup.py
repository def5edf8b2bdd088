"""No process and no temporary file outlives a run."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def write_daemon_module(write_module, pid_file, final_statement):
    """Write a module that starts a daemon in a new session, which writes its PID to a file."""
    body = f"""
    if (fork() == 0) {{
        setsid();
        FILE *file = fopen("{pid_file}.new", "w");
        fprintf(file, "%d %d", getpid(), getppid());
        fclose(file);
        rename("{pid_file}.new", "{pid_file}");
        sleep(60);
        _exit(0);
    }}
    while (access("{pid_file}", F_OK)) usleep(1000);
    {final_statement}"""
    return write_module("spawner", body)


def list_running_pids(pid_file):
    return [pid for pid in pid_file.read_text().split() if Path("/proc", pid).exists()]


def wait_until(condition):
    deadline = time.monotonic() + 50
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_descendants_are_killed(write_module, run_command, tmp_path):
    pid_file = tmp_path / "pids"
    assert (
        run_command(write_daemon_module(write_module, pid_file, "return PyLong_FromLong(1);"))[0]
        == 0
    )
    assert list_running_pids(pid_file) == []


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_kills_descendants(write_module, tmp_path, cache_directory, signal_number):
    pid_file, temporary = tmp_path / "pids", tmp_path / "temporary"
    temporary.mkdir()
    path = write_daemon_module(write_module, pid_file, "sleep(60); return NULL;")
    with subprocess.Popen(
        [sys.executable, "-m", "structs", "run", path, "--timeout", "99"],
        env={**os.environ, "TMPDIR": str(temporary), "NPSTRUCTS_CACHE": str(cache_directory)},
        stderr=subprocess.PIPE,
        # A shell's background job would otherwise inherit SIG_IGN for SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_until(pid_file.exists)
        process.send_signal(signal_number)
        _, stderr = process.communicate(timeout=20)
    if signal_number == signal.SIGKILL:
        wait_until(lambda: not list_running_pids(pid_file))
    else:
        assert process.returncode == 130
        assert b"Traceback" not in stderr
        assert list_running_pids(pid_file) == []
        assert list(temporary.iterdir()) == []


def test_sigterm_kills_the_compiler(write_module, tmp_path, cache_directory):
    pid_file, compiler = tmp_path / "pids", tmp_path / "cc"
    script = f'echo $$ > "{pid_file}.new"; mv "{pid_file}.new" "{pid_file}"; exec sleep 60'
    compiler.write_text(f'#!/bin/sh\n[ "$1" = --version ] && exit\n{script}\n')
    compiler.chmod(0o755)
    variables = {**os.environ, "CC": f'"{compiler}"', "NPSTRUCTS_CACHE": str(cache_directory)}
    command = [sys.executable, "-m", "structs", "run", write_module("m")]
    with subprocess.Popen(command, env=variables) as process:
        wait_until(pid_file.exists)
        process.terminate()
        assert process.wait(timeout=20) == 130
    assert list_running_pids(pid_file) == []


def find_processes(variable):
    pids = []
    for file in Path("/proc").glob("[0-9]*/environ"):
        with suppress(OSError):
            pids += [file.parent.name] if os.fsencode(variable) in file.read_bytes() else []
    return pids


@pytest.mark.parametrize("command", [["verify"], ["build", "--lang", "en"]])
def test_sigterm_cleans_up_other_commands(tmp_path, command):
    variable = f"TMPDIR={tmp_path}"
    with subprocess.Popen(
        [sys.executable, "-m", "structs", *command],
        env={**os.environ, "TMPDIR": str(tmp_path)},
        cwd=tmp_path,
        stderr=subprocess.PIPE,
    ) as process:
        wait_until(lambda: len(find_processes(variable)) > 1)
        time.sleep(0.5)
        process.terminate()
        assert process.wait(timeout=20) == 130
        assert b"Traceback" not in process.stderr.read()
    wait_until(lambda: not find_processes(variable))
    assert list(tmp_path.iterdir()) == []
