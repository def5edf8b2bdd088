import shlex
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs.errors import UsageError
from structs.toolchain.c_tokens import blank_comments, split_tokens
from structs.toolchain.includes import find_includes, parse_depfile
from structs.toolchain.options import expand_response_files, split_command_line
from structs.toolchain.preamble import split_source
from structs.toolchain.sources import find_sources

FRAGMENTS = [*"\n\n \"'\\x*", "/*", "*/", "//", "#define A\n", "#include <Python.h>\n"]
C_TEXT = st.lists(st.sampled_from(FRAGMENTS)).map("".join)
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


@seeded
@given(C_TEXT)
def test_blanking_comments_preserves_offsets(source):
    assert all(new in (old, " ") for old, new in zip(source, blank_comments(source), strict=True))


def test_tokens_exclude_comments_and_keep_literals_whole():
    source = 'a->b /* c */ ## "d // e" // f\n+'
    assert split_tokens(source) == ["a", "->", "b", "##", '"d // e"', "+"]


@seeded
@given(C_TEXT)
def test_splitting_preserves_line_numbers(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "split.c"
    path.write_text(source := f"#include <Python.h>\n{text}")
    body_lines = split_source(path).body.split("\n")[1:]
    assert all(new in (old, "") for old, new in zip(source.split("\n"), body_lines, strict=True))


def test_the_preamble_ends_before_the_users_header(tmp_path):
    path = tmp_path / "m.c"
    path.write_text('#define A 1\n#include <Python.h>\n#include "m.h"\n#include <numpy/a.h>\n')
    assert split_source(path).preamble == "#define A 1\n#include <Python.h>\n"


def test_every_form_of_include():
    source = '# include /**/ "a.h"\n// #include <b.h>\n#if __has_include(<c.h>)\n#include_next D\n'
    expected = [("a.h", "quoted"), ("c.h", "angled"), ("D", "macro")]
    assert [include[:2] for include in find_includes(source)] == expected


def test_depfile_escapes(tmp_path):
    (tmp_path / "d").write_text("o: a\\ b.c \\\n $$x\\#.h\n\n$$x\\#.h:\n")
    assert parse_depfile(tmp_path / "d") == ["a b.c", "$x#.h"]


@seeded
@given(st.lists(st.text("ab \\\"'#", min_size=1)))
def test_posix_command_lines_round_trip(arguments):
    assert split_command_line(shlex.join(arguments), "CC", windows=False) == arguments


@seeded
@given(st.lists(st.text("ab \\\"'#", min_size=1)))
def test_windows_command_lines_round_trip(arguments):
    assert split_command_line(subprocess.list2cmdline(arguments), "CC", windows=True) == arguments


def test_a_response_file_with_a_bom_and_crlf(tmp_path):
    (tmp_path / "a").write_bytes(b'\xef\xbb\xbf-DA\r\n"-DB=1 2"\r\n')
    assert list(expand_response_files(["@a", "-c"], tmp_path)) == ["-DA", "-DB=1 2", "-c"]


def test_a_recursive_response_file(tmp_path):
    (tmp_path / "a").write_text("@a")
    with pytest.raises(UsageError, match="includes itself"):
        list(expand_response_files(["@a"], tmp_path))


def test_discovery_follows_links_once_and_skips_foreign_directories(tmp_path):
    names = ["p/a.cc", "p/b.h", "p/.git/c.c", "p/venv/pyvenv.cfg", "p/venv/d.c", "outside/e.c"]
    for name in names:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "p" / "link").symlink_to(tmp_path / "outside")
    (tmp_path / "p" / "loop").symlink_to(tmp_path / "p")
    assert list(find_sources(tmp_path / "p")) == [tmp_path / "p/a.cc", tmp_path / "p/link/e.c"]
