"""Copying a built site to the output directory, and the arguments of `build` and `serve`."""

import itertools
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from structs.cli import main
from structs.errors import UsageError
from structs.formatting.i18n import LANGUAGES
from structs.site.destination import MANIFEST_NAME, check_destination, publish_site


def write_files(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text)
    return directory


def read_pages(directory):
    """Return the files of every language, except llms.txt."""
    paths = (x for x in directory.glob("*/**/*") if x.is_file() and x.name != "llms.txt")
    return {path.relative_to(directory).as_posix(): path.read_text() for path in paths}


@pytest.fixture
def publish_pages(tmp_path_factory):
    def publish_pages(directory, pages):
        listings = {f"{x.partition('/')[0]}/llms.txt": "- [Home](index.md)" for x in pages}
        publish_site(write_files(tmp_path_factory.mktemp("site"), pages | listings), directory)

    return publish_pages


@pytest.fixture
def output_directory(tmp_path, publish_pages):
    """A directory with an earlier build and a file of the user's."""
    directory = write_files(tmp_path / "мой сайт", {"en/notes.txt": "mine"})
    publish_pages(directory, {"en/index.html": "1", "en/old/page.html": "1", "ru/index.html": "1"})
    return directory


def test_rebuild_replaces_only_generated_files_of_the_built_language(
    output_directory, publish_pages
):
    publish_pages(output_directory, {"en/index.html": "2"})
    expected = {"en/index.html": "2", "en/notes.txt": "mine", "ru/index.html": "1"}
    assert read_pages(output_directory) == expected
    assert not (output_directory / "en" / "old").exists()


def test_shared_file_is_deleted_only_when_every_language_is_rebuilt(tmp_path, publish_pages):
    publish_pages(tmp_path, {"en/index.html": "1", "ru/index.html": "1", "shared/a.zip": "1"})
    publish_pages(tmp_path, {"en/index.html": "2"})
    assert (tmp_path / "shared" / "a.zip").exists()
    publish_pages(tmp_path, {"en/index.html": "3", "ru/index.html": "3"})
    assert not (tmp_path / "shared").exists()


def test_obsolete_file_that_the_user_edited_is_kept(output_directory, publish_pages):
    write_files(output_directory, {"en/old/page.html": "edited"})
    publish_pages(output_directory, {"en/index.html": "2"})
    assert read_pages(output_directory)["en/old/page.html"] == "edited"


@pytest.mark.parametrize("name", ["en/notes.txt", "en/notes.txt/below.html", "en/old/page.html"])
def test_conflict_with_a_user_file_prevents_all_writes(output_directory, publish_pages, name):
    expected = read_pages(write_files(output_directory, {"en/old/page.html": "edited"}))
    with pytest.raises(UsageError, match="already exists"):
        publish_pages(output_directory, {"en/index.html": "2", name: "2"})
    assert read_pages(output_directory) == expected


def test_manifest_cannot_name_a_file_outside_its_directory(output_directory, publish_pages):
    outside = write_files(output_directory.parent, {"outside.html": "1"}) / "outside.html"
    digest = json.loads((output_directory / MANIFEST_NAME).read_text())["en/index.html"]
    (output_directory / MANIFEST_NAME).write_text(json.dumps({"../outside.html": digest}))
    (output_directory / "index.html").unlink()
    publish_pages(output_directory, {"en/new.html": "2"})
    assert outside.exists()


@pytest.mark.parametrize("has_earlier_build", [False, True])
def test_build_succeeds_after_an_interrupt_at_any_write(
    tmp_path, monkeypatch, publish_pages, has_earlier_build
):
    write_bytes = Path.write_bytes

    def interrupt_write(path, content):
        if next(write_counter) == interrupted_index:
            write_bytes(path, content[: len(content) // 2])
            raise KeyboardInterrupt
        return write_bytes(path, content)

    for interrupted_index in itertools.count():
        directory, write_counter = tmp_path / str(interrupted_index), itertools.count()
        if has_earlier_build:
            publish_pages(directory, {"en/index.html": "first", "en/a.html": "first"})
        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", interrupt_write)
            try:
                publish_pages(directory, {"en/index.html": "second", "en/b.html": "second"})
                break
            except KeyboardInterrupt:
                pass
        check_destination(directory, ["en"])
        publish_pages(directory, {"en/index.html": "third"})
        assert read_pages(directory) == {"en/index.html": "third"}
    assert interrupted_index >= 4


def test_concurrent_builds_of_different_languages_are_merged(tmp_path, publish_pages):
    def publish_language(language, text):
        check_destination(tmp_path, [language])
        names = ["index", *range(30)]
        publish_pages(tmp_path, {f"{language}/{name}.html": text for name in names})

    for text in "12":
        with ThreadPoolExecutor() as executor:
            list(executor.map(publish_language, LANGUAGES, itertools.repeat(text)))
        assert list(read_pages(tmp_path).values()) == [text] * 31 * len(LANGUAGES)
        assert all(f'"{x}/index.html"' in (tmp_path / "index.html").read_text() for x in LANGUAGES)
        assert (tmp_path / "llms.txt").read_text() == "- [Home](en/index.md)"


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["build", "--lang", "fr"], "unknown language 'fr'"),
        (["build", "--out", "index.html"], "index.html is not a directory"),
        (["build", "--out", "."], "index.html already exists"),
        (["build", "--out", "truncated"], "is not a valid manifest"),
        (["build", "--out", "mistyped"], "is not a valid manifest"),
        (["serve", "--port", "70000"], "--port must be"),
        (["serve", "--port", "{used_port}"], "cannot listen on port"),
    ],
)
def test_invalid_argument_is_rejected_before_building(
    tmp_path, monkeypatch, capsys, arguments, expected_message
):
    manifests = {f"truncated/{MANIFEST_NAME}": "[", f"mistyped/{MANIFEST_NAME}": '{"a": 1}'}
    monkeypatch.chdir(write_files(tmp_path, {"index.html": "mine"} | manifests))
    monkeypatch.setenv("NPSTRUCTS_CACHE", str(tmp_path / "cache"))
    expected_paths = set(tmp_path.rglob("*"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert main([x.format(used_port=listener.getsockname()[1]) for x in arguments]) == 2
    stderr = capsys.readouterr().err
    assert expected_message in stderr
    assert "building" not in stderr
    assert set(tmp_path.rglob("*")) == expected_paths
