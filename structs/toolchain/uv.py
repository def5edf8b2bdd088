"""Runs uv with the user's index settings, but without those of any surrounding project."""

import os
from pathlib import Path
lazy import subprocess
lazy import tempfile

lazy from uv import find_uv_bin

from structs.errors import UsageError

# These would change which version is installed, or where.
_IGNORED_VARIABLES = (
    "UV_CONSTRAINT",
    "UV_EXCLUDE",
    "UV_OVERRIDE",
    "UV_PROJECT",
    "UV_PYTHON",
    "UV_SYSTEM_PYTHON",
    "UV_WORKING_DIR",
)


def run_uv(*arguments: str | Path) -> str:
    """Run uv and return its standard output. Raise `UsageError` with its message if it fails."""
    variables = {key: value for key, value in os.environ.items() if key not in _IGNORED_VARIABLES}
    with tempfile.TemporaryDirectory(prefix="npstructs-") as directory:
        # uv searches the parents of its working directory for settings, up to a workspace root.
        Path(directory, "pyproject.toml").write_text("[tool.uv.workspace]\n", encoding="utf-8")
        command = [find_uv_bin(), *arguments]
        process = subprocess.run(command, capture_output=True, cwd=directory, env=variables)
    if process.returncode:
        raise UsageError(process.stderr.decode(errors="replace").strip())
    return os.fsdecode(process.stdout).strip()
