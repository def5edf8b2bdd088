"""Compares the built pages with the catalog, the measurements and the examples."""

import re
import zipfile

import lxml.html
import pytest
from sphinx.util.inventory import InventoryFile

from structs import catalog, export
from structs.catalog.errata import GROUPS
from structs.catalog.includes import get_includes
from structs.formatting.example_regions import FUNCTION_EXAMPLES, load_regions
from structs.formatting.i18n import LANGUAGES
from structs.measurements import layouts
from structs.measurements.behaviour.tables import group_dtypes
from structs.measurements.source_locations import get_source_url
from structs.model import Function, Removed, Struct
from structs.releases import NEWEST, OLDEST, RELEASES
from structs.runner.example import load_shipped_examples
from structs.runner.project import generate_project_files
from structs.runner.results import load_recorded_results
from structs.toolchain.c_tokens import read_source


@pytest.fixture(scope="module")
def pages(site):
    """The root element of each English page, by docname."""
    return {
        path.relative_to(site / "en").with_suffix("").as_posix(): lxml.html.parse(path).getroot()
        for path in (site / "en").rglob("*.html")
    }


@pytest.fixture(scope="module")
def entries(pages):
    """The ``<dl>`` of each catalog name, or the table of a removed name."""
    return {
        anchor.get("id")[2:]: next(anchor.iterancestors("dl", "table"))
        for root in pages.values()
        for anchor in root.xpath("//*[starts-with(@id, 'c.')]")
    }


def get_texts(elements):
    return [element.text_content().strip() for element in elements]


@pytest.mark.parametrize("language", LANGUAGES)
def test_inventory_maps_every_name_to_its_anchor(site, entries, language):
    inventory = InventoryFile.loads((site / language / "objects.inv").read_bytes(), uri="").data
    anchors = {
        name: inventory_item.uri.partition("#c.")[2]
        for role, objects in inventory.items()
        if role.startswith("c:") and role != "c:functionParam"
        for name, inventory_item in objects.items()
    }
    assert anchors == {name: name for name in entries}
    assert anchors.keys() >= catalog.items().keys()
    assert "PyArray_Descr.elsize" in inventory["c:member"]
    assert {"NPY_BOOL", "NPY_TYPES.NPY_BOOL"} <= inventory["c:enumerator"].keys()


def test_every_entry_shows_its_include_lines(entries):
    for entry in (entry for entry in catalog.entries() if entry.releases):
        element = entries[catalog.full_name(entry)]
        query = "../preceding-sibling::*[1]" if isinstance(entry, Removed) else "dd/p"
        paragraphs = element.xpath(f"{query}[contains(@class, 'includes')]")
        expected = {
            tuple(f"#include <{header}>" for header in ("Python.h", *get_includes(entry, release)))
            for release in entry.releases
        }
        assert {tuple(get_texts(x.iter("code"))) for x in paragraphs} == expected, entry.name


def test_static_html_has_the_offsets_of_the_newest_release(entries):
    structs = [x for x in catalog.entries() if isinstance(x, Struct) and x.at(NEWEST)]
    assert structs
    for struct in structs:
        lines = entries[struct.name].find_class("struct-code")[0].xpath("*[@data-member]")
        members = layouts.get_layout(struct.name, NEWEST).members
        actual = [(line.get("data-member"), int(line[0].text)) for line in lines]
        assert actual == [(member.name, member.offset) for member in members]


def test_oldest_release_has_no_since_badge(pages):
    badges = {text for root in pages.values() for text in get_texts(root.find_class("badge"))}
    assert "since 2.0" in badges
    assert f"since {OLDEST}" not in badges


@pytest.mark.parametrize(
    ("struct", "member", "expected"),
    [
        ("PyArray_Descr", "kind", []),
        ("PyArray_Descr", "hash", ["moved in 2.0"]),
        ("PyArray_Descr", "elsize", ["changed in 2.0"]),
        ("PyArray_DTypeMeta", "singleton", []),  # Only CPython has moved it.
    ],
)
def test_badge_names_the_release_that_changed_a_member(entries, struct, member, expected):
    (line,) = entries[struct].xpath(".//div[@data-member=$member]", member=member)
    assert get_texts(line.find_class("changed")) == expected


def test_entries_have_backlinks(entries):
    def list_backlinks(name):
        return entries[name].xpath("dd/*[contains(@class, 'related')]//a/@href")

    assert "arrays.html#c.PyArrayObject.descr" in list_backlinks("PyArray_Descr")
    assert any("/examples/" in url for url in list_backlinks("PyArray_ArrFuncs.getitem"))
    assert any("/functions/" in url for url in list_backlinks("PyArray_Dims"))


def test_faulty_module_is_linked_only_as_a_pitfall(pages):
    query = "//*[contains(@class, 'related')][starts-with(p, $label)]//a/@href"
    for label, expected in (("Examples:", False), ("Pitfalls:", True)):
        urls = [url for root in pages.values() for url in root.xpath(query, label=label)]
        assert {"pitfalls/" in url for url in urls} == {expected}


def test_every_example_is_shown_verbatim_with_its_recorded_results(site, pages):
    for name, example in load_shipped_examples().items():
        if example.path.parent == FUNCTION_EXAMPLES:
            roots = [pages["examples/functions"].get_element_by_id(name)]
            urls = roots[0].xpath(".//a[contains(@href, '_downloads/')]/@href")
            listings = [read_source(site / "en" / "examples" / url) for url in urls]
        else:
            stem = re.sub("_(wrong|right)$", "", name) if "pitfalls" in example.path.parts else name
            roots = [root for docname, root in pages.items() if docname.endswith(f"/{stem}")]
            listings = [pre.text_content() for root in roots for pre in root.iter("pre")]
        assert all(read_source(path) in listings for path in example.sources), name
        charts = [chart for root in roots for chart in root.find_class("results")]
        results = load_recorded_results()[name]
        expected = [str(release) for release, status in results.items() if status == "passed"]
        assert expected in [get_texts(chart.find_class("passed")) for chart in charts]


def test_every_region_is_shown_below_each_of_its_entries(entries):
    for name, region in load_regions().items():
        (example,) = entries[name].xpath("dd/*[contains(@class, 'example no-search')]")
        assert get_texts(example.iter("pre")) == [region.code, region.doctest.strip()], name
        assert f"npstructs copy {region.path.stem} DIR" in example.text_content()
        assert example.xpath(".//a/@href")[0].endswith(f"functions.html#{region.path.stem}")


def test_every_function_lists_its_parameters_and_links_to_its_source(entries):
    for function in (entry for entry in catalog.entries() if isinstance(entry, Function)):
        element = entries[function.name]
        names = element.xpath("dd/dl/dt[.='Parameters']/following-sibling::dd[1]//li/p/code[1]")
        assert set(get_texts(names)) == set(function.arguments), function.name
        assert next(iter(element.xpath(".//a[.='Source']/@href")), None) == get_source_url(
            function.name
        )


def test_download_is_the_project_that_copy_writes(site):
    for name, example in load_shipped_examples().items():
        if not name.endswith("_wrong"):
            with zipfile.ZipFile(site / "en" / "_downloads" / f"{name}.zip") as archive:
                files = {x.split("/", 1)[1]: archive.read(x) for x in archive.namelist()}
            assert files == generate_project_files(example)


@pytest.mark.parametrize("directory", ["exports", "en/_downloads/exports"])
def test_every_export_can_be_downloaded(site, directory):
    for release in RELEASES:
        with zipfile.ZipFile(site / directory / f"numpy-{release}.zip") as archive:
            assert len(archive.namelist()) == len(export.FORMATS) * len(layouts.PLATFORMS)
            name = f"numpy-{release}/numpy_{release.major}_{release.minor}_win32.rs"
            assert archive.read(name).decode() == export.render("rust", release, "win32")


def test_changes_page_lists_only_numpys_changes_in_its_tables(pages):
    root = pages["releases/changes"]
    rows = [get_texts(row) for row in root.xpath("//*[@id='numpy-2-0']//tr")]
    assert ["PyArray_Descr.elsize", "offset", "32", "40"] in rows
    assert ["NPY_MAXDIMS", "value", "32", "64"] in rows
    assert "PyArrayObject.mem_handler" in root.get_element_by_id("numpy-1-22").text_content()
    section = root.get_element_by_id("numpy-2-1")
    assert "PyArray_DTypeMeta" in "".join(get_texts(section.iter("details")))
    assert "PyArray_DTypeMeta" not in "".join(get_texts(section.iter("table")))


def test_every_erratum_is_shown_with_its_checks(pages):
    for name, errata in GROUPS.items():
        root = pages["releases/errata_functions" if name == "functions" else "releases/errata"]
        for erratum in errata:
            section = root.get_element_by_id(erratum.anchor)
            checks = section.get_element_by_id(f"{erratum.anchor}-checks")
            for check in erratum.checks:
                assert check.code.strip() in checks.text_content()


@pytest.mark.parametrize(
    ("table_name", "docname"),
    [("null_slots", "reference/arrfuncs"), ("flags", "reference/descriptor_flags")],
)
def test_measured_table_has_a_row_for_each_difference(pages, table_name, docname):
    (table,) = pages[docname].xpath("//table[thead//p = 'NumPy releases']")
    expected = sum(len(group.history) for group in group_dtypes(table_name))
    assert len(table.xpath("tbody/tr")) == expected


def test_markdown_has_every_release_and_no_control(site):
    text = (site / "en/reference/descriptors.md").read_text("utf-8")
    for expected in ("    int elsize;", "    npy_intp elsize;", "`npy_intp elsize` (target ≥ 2.0)"):
        assert expected in text
    for unexpected in ("<div", "<span", "not in NumPy", "Compare two"):
        assert unexpected not in text
    # The Markdown writer formats a column of numbers, which would turn 1.20 into 1.2.
    assert "| `1.20` " in (site / "en/releases/removed.md").read_text("utf-8")
