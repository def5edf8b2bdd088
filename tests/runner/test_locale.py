"""A cache under a non-ASCII path works in an ASCII locale."""

import os
import subprocess
import sys

import pytest


@pytest.mark.tools
def test_an_environment_is_installed_once_for_all_locales(write_module, tmp_path):
    command = [sys.executable, "-m", "structs", "run", write_module("plain"), "--numpy", "1.26"]
    variables = {"NPSTRUCTS_CACHE": str(tmp_path / "кэш"), "LC_ALL": "C"}
    was_installed = []
    for utf8 in "010":
        environment = {**os.environ, **variables, "PYTHONUTF8": utf8}
        process = subprocess.run(command, env=environment, capture_output=True)
        assert process.returncode == 0, process.stdout + process.stderr
        was_installed.append(b"Installing" in process.stderr)
    assert was_installed == [True, False, False]
