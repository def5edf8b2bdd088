"""Every example is formatted according to examples/.clang-format."""

import subprocess
import sysconfig
from pathlib import Path

import pytest

from structs.paths import EXAMPLES

pytestmark = pytest.mark.tools

# The pinned wheel, not the system's: the output depends on the version of clang-format.
CLANG_FORMAT = Path(sysconfig.get_path("scripts")) / "clang-format"


def check_format(paths):
    style = f"--style=file:{EXAMPLES / '.clang-format'}"
    command = [CLANG_FORMAT, style, "--dry-run", "--Werror", *paths]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_example_is_formatted():
    sources = [path for path in EXAMPLES.rglob("*") if path.suffix in {".c", ".cpp", ".h"}]
    assert sources
    process = check_format(sources)
    assert process.returncode == 0, process.stderr


def test_a_badly_formatted_file_is_detected(tmp_path):
    source = tmp_path / "unformatted.c"
    source.write_text("int f(void){return 1;}\n")
    assert "clang-format-violations" in check_format([source]).stderr
