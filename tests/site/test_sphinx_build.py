"""Plain `sphinx-build` with the project's conf.py, and the frame's incremental updates."""

import subprocess
import sys
import zipfile

import lxml.etree
import pytest

from structs.paths import DOCS, LOCALES, ROOT

ENTRY_PAGE = "reference/descriptors"
FRAME_CONF = f"""\
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_llm_friendly", "structs.site.frame"]
html_theme = "furo"
templates_path = [{str(DOCS / "_templates")!a}]
"""


def run_sphinx(*arguments):
    """Run `sphinx-build`, and return its warnings."""
    command = [sys.executable, "-m", "sphinx", *arguments, "--quiet", "--no-color"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return result.stderr


@pytest.mark.tools
def test_html_text_and_epub_build_in_the_make_layout(tmp_path):
    """The three builders share one doctree directory, so the sources are read once."""
    for builder in ("text", "html", "epub"):
        run_sphinx("-M", builder, DOCS, tmp_path, "-c", ROOT, "-W", "-D", "language=ru")
    with zipfile.ZipFile(tmp_path / "epub" / "npstructs.epub") as archive:
        xhtml = {x: archive.read(x) for x in archive.namelist() if x.endswith(".xhtml")}
    for content in xhtml.values():
        lxml.etree.fromstring(content)
    for text in (
        (tmp_path / "text" / f"{ENTRY_PAGE}.txt").read_text("utf-8"),
        (tmp_path / "html" / f"{ENTRY_PAGE}.html").read_text("utf-8"),
        (tmp_path / "html" / f"{ENTRY_PAGE}.md").read_text("utf-8"),
        xhtml[f"{ENTRY_PAGE}.xhtml"].decode(),
    ):
        assert "Дескрипторы" in text
        assert "PyDataType_ELSIZE" in text
    assert "../en/" not in (tmp_path / "html" / "index.html").read_text("utf-8")
    # A translated page must not carry a copy of the build environment.
    assert b"BuildEnvironment" not in (tmp_path / "doctrees" / "index.doctree").read_bytes()
    assert not list(LOCALES.rglob("*.mo"))


@pytest.fixture
def build_pages(tmp_path):
    """A function that writes pages of a small project (None deletes one) and builds it."""
    source_directory = tmp_path / "source"
    source_directory.mkdir()
    (source_directory / "conf.py").write_text(FRAME_CONF)

    def build_pages(builder="html", **pages):
        for docname, text in pages.items():
            path = source_directory / f"{docname}.md"
            path.unlink() if text is None else path.write_text(text)
        return run_sphinx("-M", builder, source_directory, tmp_path)

    index = "# Index\n\n```{toctree}\n:glob:\n\n*\n```"
    assert not build_pages(index=index, a="# A", b="# B", c="# C\n\nZebras.", translations="# T")
    return build_pages


def read_search_index(directory):
    return "".join(path.read_text("utf-8") for path in (directory / "_search").iterdir())


def test_new_title_updates_every_sidebar_even_after_another_builder(build_pages, tmp_path):
    build_pages("text", a=r"# Q & \<A>")
    build_pages()
    assert ">Q &amp; &lt;A&gt;</a>" in (tmp_path / "html" / "c.html").read_text("utf-8")


def test_changed_dependency_is_shown_even_after_another_builder(build_pages, tmp_path):
    included_path = tmp_path / "source" / "included.txt"
    included_path.write_text("Old text.")
    build_pages(a="# A\n\n```{include} included.txt\n```")
    included_path.write_text("New text.")
    build_pages("text")
    build_pages()
    assert "New text." in (tmp_path / "html" / "a.html").read_text("utf-8")


def test_edit_rewrites_only_its_page_and_keeps_the_search_index_complete(build_pages, tmp_path):
    expected_mtime = (tmp_path / "html" / "c.html").stat().st_mtime_ns
    build_pages(a="# A\n\nQuaggas.")
    assert (tmp_path / "html" / "c.html").stat().st_mtime_ns == expected_mtime
    assert '"quaggas"' in read_search_index(tmp_path / "html")
    assert '"zebras"' in read_search_index(tmp_path / "html")


def test_adding_and_removing_a_page_updates_links_to_it(build_pages, tmp_path):
    assert "late.md" in build_pages(a="# A\n\n[Link](late.md)")
    assert not build_pages(late="# Late\n\nOkapis.")
    assert 'internal" href="late.html"' in (tmp_path / "html" / "a.html").read_text("utf-8")
    assert "late.md" in build_pages(late=None)
    assert not list((tmp_path / "html").glob("late.*"))
    assert '"okapis"' not in read_search_index(tmp_path / "html")
