"""The inputs that `check` accepts and rejects, and its cache."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs.cli import main
from structs.diagnostics.check import translation_units
from structs.diagnostics.check.source_file import SourceFile

UNDECLARED_NAME = "int a = missing_name;"


def list_locations(findings):
    return [(each["file"], each["line"]) for each in findings]


def test_valid_file_has_no_findings_and_no_output_files(run_check, write_source, tmp_path):
    write_source("struct mine { int elsize; };\nint f(struct mine *m) { return m->elsize; }")
    assert run_check("m.c") == []
    assert [path.name for path in tmp_path.iterdir()] == ["m.c"]


def test_reports_a_missing_header_until_it_exists(run_check, write_source):
    path = write_source('#include "absent.h"')
    [finding] = run_check(path)
    assert (finding["kind"], finding["line"], finding["name"]) == ("always", 3, "absent.h")
    write_source("", "include/absent.h", is_complete=True)
    assert run_check(path, "-I", "include") == []


def test_header_edit_invalidates_the_cache(run_check, write_source):
    path = write_source('#include "own.h"')
    write_source("", "own.h", is_complete=True)
    assert run_check(path) == run_check(path) == []
    write_source(UNDECLARED_NAME, "own.h", is_complete=True)
    assert list_locations(run_check(path)) == list_locations(run_check(path)) == [("own.h", 1)]


def test_reports_a_shared_header_once(run_check, write_source):
    write_source(UNDECLARED_NAME, "own.h", is_complete=True)
    for name in ("a.c", "deep/b.c", ".hidden/c.c"):
        write_source('#include "own.h"' if name != ".hidden/c.c" else UNDECLARED_NAME, name)
    assert list_locations(run_check(".", "-I.")) == [("own.h", 1)]


@pytest.mark.parametrize("name", ["with space/m.c", "код/模組.c", "-m.c", "a:1: b.c"])
def test_accepts_unusual_paths_bom_and_crlf(run_check, write_source, name):
    path = write_source(UNDECLARED_NAME, name)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"/* \xe9 */")
    assert list_locations(run_check(path)) == [(name, 3)]


@pytest.mark.parametrize(
    ("name", "content", "options", "expected_message"),
    [
        ("m.c", None, [], "does not exist"),
        ("m.py", b"", [], "not C or C++"),
        ("m.c", "int a;".encode("utf-16"), [], "UTF-16"),
        ("m.c", b" " * 2000, [], "larger than the limit"),
        ("m.c", b"", ["-I", "nowhere"], "not a directory"),
        ("m.c", b"", ["-D", "1=2"], "NAME=VALUE"),
        ("m.c", b"", ["--numpy", "0.9"], "not a known release"),
        ("m.c", b"", ["-j0"], ">= 1"),
        ("db.json", b"[", [], "not valid JSON"),
        ("db.json", b"{}", [], "list of commands"),
        ("db.json", b'[{"file": 1}]', [], "entry 1 needs"),
        ("db.json", b'[{"file": "x.c", "directory": ".", "arguments": []}]', [], "x.c is missing"),
    ],
)
def test_usage_error_names_its_cause(name, content, options, expected_message, capsys, monkeypatch):
    monkeypatch.setattr(translation_units, "MAX_FILE_BYTES", 1000)
    if content is not None:
        Path(name).write_bytes(content)
    assert main(["check", name, *options]) == 2
    assert expected_message in capsys.readouterr().err


def test_empty_directory_and_named_pipe_fail(capsys):
    assert main(["check", "."]) == 1
    os.mkfifo("m.c")
    assert main(["check", "."]) == 2
    assert "not a regular file" in capsys.readouterr().err


FRAGMENTS = ["/*", "*/", "//", '"', "'", "\\", "\n", "#if x", "#endif", "}", "a", " "]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS)).map("".join), st.sets(st.integers(1, 9)))
def test_blanking_preserves_offsets(text, compiled):
    source = SourceFile(Path("m.c"))
    vars(source)["text"] = text
    code = source.blank_inactive_code(compiled)
    assert all(new in (" ", old) for new, old in zip(code, text, strict=True))
