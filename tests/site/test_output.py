"""Static checks of the built files, on every page of every language."""

import gzip
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest

from structs.formatting.i18n import LANGUAGES, TRANSLATED

VERBATIM = "ancestor::code or ancestor::pre or ancestor::script or ancestor::svg"
VERBATIM += " or ancestor::*[@data-member or contains(@class, 'sig ')]"


@pytest.fixture(scope="module")
def pages(site):
    return {path: lxml.html.fromstring(path.read_bytes()) for path in site.rglob("*.html")}


def filter_pages(pages, site, code):
    directory = site / code
    selected = {
        x.relative_to(directory).as_posix(): pages[x] for x in pages if x.is_relative_to(directory)
    }
    assert "index.html" in selected
    return selected


@cache
def resolve_url(directory, href):
    return Path(os.path.normpath(directory / unquote(urlsplit(href).path)))


def test_every_link_is_relative_and_its_target_exists(site, pages):
    anchors = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    files = set(site.rglob("*"))
    broken_links = set()
    for path, page in pages.items():
        assert len(anchors[path]) == len(page.xpath("//@id")), f"{path} repeats an id"
        for href in set(map(str, page.xpath("//@href | //@src"))):
            url = urlsplit(href)
            if not url.scheme:
                target_path = resolve_url(path.parent, url.path) if url.path else path
                has_anchor = unquote(url.fragment) in anchors.get(target_path, ())
                if target_path not in files or (url.fragment and not has_anchor):
                    broken_links.add(f"{path.relative_to(site)}: {href}")
    assert not broken_links


def test_first_visit_is_within_60_kb_and_loads_nothing_external(site, pages):
    get_gzip_size = cache(lambda path: len(gzip.compress(path.read_bytes(), 6)))
    for path, page in pages.items():
        assets = page.xpath("//@src | //link[@rel='stylesheet' or @rel='icon']/@href")
        assets = {str(href) for href in assets if not href.startswith("data:")}
        assert not any(urlsplit(href).netloc for href in assets)
        total_size = get_gzip_size(path) + sum(
            get_gzip_size(resolve_url(path.parent, href)) for href in assets
        )
        assert total_size <= 60_000, path


@pytest.mark.parametrize("code", LANGUAGES)
def test_pages_declare_their_language_and_show_the_disclaimers(site, pages, code):
    for name, page in filter_pages(pages, site, code).items():
        assert page.get("lang") == LANGUAGES[code].tag
        alternates = {
            link.get("hreflang"): resolve_url((site / code / name).parent, link.get("href"))
            for link in page.xpath("//link[@hreflang]")
        }
        assert alternates == {
            language.tag: site / other / name for other, language in LANGUAGES.items()
        }
        assert "NumPy" in page.find_class("site-unofficial")[0].text
        assert bool(page.find_class("site-translated")) == (code != "en")


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_markup_is_left_unparsed(site, pages, code):
    markup = re.compile(r"`|\*\*|\][(（]|\{[a-z_:]+\}|^:::|:[a-z]+:$")
    unparsed_texts = [
        (name, str(text))
        for name, page in filter_pages(pages, site, code).items()
        for text in page.xpath(f"//main//text()[not({VERBATIM})]")
        if markup.search(text)
    ]
    assert not unparsed_texts


@pytest.mark.parametrize("code", TRANSLATED)
def test_translation_has_the_same_anchors_and_links(site, pages, code):
    english, translated = filter_pages(pages, site, "en"), filter_pages(pages, site, code)
    assert english.keys() == translated.keys()
    for name in english:
        for query in ("//@id", "//article//@href"):
            assert set(translated[name].xpath(query)) == set(english[name].xpath(query)), name


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_sentence_is_left_in_english(site, pages, code):
    """This finds text that was never extracted, which no check of the catalogs can."""
    query = f"//body//text()[not({VERBATIM})] | //@title | //@aria-label | //@placeholder"
    sentence = re.compile(r"[ -~\s]*?[A-Za-z]+(,? [a-z]+){3}[ -~\s]*")
    english_texts = {
        str(text): name
        for name, page in filter_pages(pages, site, code).items()
        for text in page.xpath(query)
        if sentence.fullmatch(text) and not text.strip().startswith(("unsigned", "(unsigned"))
    }
    assert not english_texts, (
        f"{len(english_texts)} texts, such as {list(english_texts.items())[:20]}"
    )


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_page_has_a_markdown_version(site, pages, code):
    listed = re.findall(r"\]\((.*)\)$", (site / code / "llms.txt").read_text("utf-8"), re.MULTILINE)
    expected = [name.removesuffix("html") + "md" for name in filter_pages(pages, site, code)]
    assert sorted(listed) == sorted(expected)
    for path in (site / code / name for name in listed):
        text = path.read_text("utf-8")
        assert text.startswith("# ")
        assert "```{" not in text
        for href in re.findall(r"\]\(([^):#]+\.md)", text):
            assert resolve_url(path.parent, href).is_file(), path
    assert "npy_intp elsize;" in (site / code / "reference/descriptors.md").read_text("utf-8")
    assert "](en/index.md)" in (site / "llms.txt").read_text("utf-8")


def test_output_contains_no_intermediate_files(site):
    assert not {path.suffix for path in site.rglob("*")} & {".mo", ".po", ".doctree", ".pickle"}


def test_python_api_documents_exactly_the_public_names(site, pages):
    public_names = {
        "catalog": "Item subjects entries items full_name items_of",
        "model": "Varying pick declare parameter_name Named Entry Member Slot Field Struct Typedef "
        "Constant Flag Enumerator Enum Callback Argument Function Macro Setting TypeObject "
        "DTypeClass Removed Absent",
        "releases": "Release parse_selection",
    }
    expected = {f"structs.{x}.{name}" for x in public_names for name in public_names[x].split()}
    anchors = set(pages[site / "en/tools/python-api.html"].xpath("//dt/@id"))
    assert {anchor for anchor in anchors if anchor.count(".") == 2} == expected
    assert {"structs.model.Struct.at", "structs.releases.Release.parse"} <= anchors


def test_intersphinx_resolves_entries(site, tmp_path):
    mapping = {"npstructs": ("https://example.org/en/", str(site / "en" / "objects.inv"))}
    conf_py = f"extensions = ['sphinx.ext.intersphinx']\nintersphinx_mapping = {mapping!r}"
    (tmp_path / "conf.py").write_text(conf_py, encoding="utf-8")
    roles = {
        "PyArray_Descr.elsize": "member",
        "PyArray_Descr": "type",
        "NPY_ARRAY_OWNDATA": "macro",
    }
    (tmp_path / "index.rst").write_text(" ".join(f":c:{roles[x]}:`{x}`" for x in roles))
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "-n", tmp_path, tmp_path / "out"]
    subprocess.run(command, check=True)
    html = (tmp_path / "out" / "index.html").read_text("utf-8")
    links = re.findall(r'href="https://example.org/(en/.*?)#c\.(.*?)"', html)
    assert [name for _page, name in links] == list(roles)
    for page, name in links:
        assert f'id="c.{name}"' in (site / page).read_text("utf-8")
