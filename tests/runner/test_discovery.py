"""Every source belongs to exactly one module, or is reported."""

from pathlib import Path

import pytest

from structs.runner.example import discover_examples


def list_file_names(*paths):
    return sorted([path.name for path in x.sources] for x in discover_examples(paths))


def test_hidden_directories_and_virtual_environments_are_excluded(write_module, tmp_path):
    for name, directory in [("a", "x/y"), ("b", ".git"), ("c", "venv")]:
        write_module(name, directory=directory)
    (tmp_path / "venv" / "pyvenv.cfg").touch()
    assert list_file_names(tmp_path, tmp_path / "x") == [["a.c"]]


@pytest.mark.parametrize("suffix", [".cpp", ".cc", ".cxx"])
def test_cxx_suffixes(write_module, tmp_path, suffix):
    write_module("m", suffix=suffix, directory="m").with_name(f"part{suffix}").touch()
    assert list_file_names(tmp_path) == [[f"m{suffix}", f"part{suffix}"]]


def test_symbolic_links_are_followed_once(write_module, tmp_path):
    directory = write_module("a").parent
    write_module("b", directory="b").with_name("part.c").touch()
    (directory / "link").symlink_to(tmp_path / "b")
    (directory / "loop").symlink_to(directory)
    assert list_file_names(directory) == [["a.c"], ["b.c", "part.c"]]


def test_a_module_directory_may_contain_other_modules(write_module, tmp_path):
    write_module("proj", directory="proj", extra="PyMODINIT_FUNC PyInit_submodule(void);")
    write_module("sibling", directory="proj")
    write_module("submodule", directory="proj")
    write_module("other", directory="proj/ext").with_name("helper.c").touch()
    expected = [["other.c"], ["proj.c", "helper.c", "submodule.c"], ["sibling.c"]]
    assert list_file_names(tmp_path / "proj") == expected


def test_a_file_that_its_module_directory_excludes_is_loaded(write_module, tmp_path):
    write_module("proj", directory="proj")
    (path := tmp_path / "proj" / ".hidden.c").touch()
    assert list_file_names(path) == [[".hidden.c"]]


def test_a_doctest_in_a_header_is_run_or_reported(write_module):
    path = write_module("m", extra='#include "included.h"')
    for name in ("included", "unused"):
        path.with_name(f"{name}.h").write_text(f"/* >>> {name} */")
    path.with_name("plain.h").touch()
    module, header = discover_examples([path.parent])
    assert module.doctest.endswith(">>> included\n")
    assert header.load_error == (
        (path.with_name("unused.h"), 1),
        "no module includes this header's doctest",
    )


def test_an_unreadable_directory_is_an_error(write_module, run_command, monkeypatch, tmp_path):
    write_module("a")
    unreadable = write_module("b", directory="private").parent
    iterdir = Path.iterdir

    def list_if_readable(path):  # chmod has no effect on root
        if path == unreadable:
            raise PermissionError(13, "Permission denied")
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", list_if_readable)
    status, output = run_command(tmp_path)
    assert status == 2
    assert f"{unreadable}: Permission denied" in output
