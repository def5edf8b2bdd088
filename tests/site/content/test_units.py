"""The functions of the content extension that need no Sphinx build."""

import io
import zipfile
from types import SimpleNamespace

import lxml.html
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs import catalog
from structs.errors import UsageError
from structs.measurements import layouts
from structs.releases import NEWEST, OLDEST
from structs.runner.example import load_example
from structs.site.content.c_lexer import tokenize
from structs.site.content.downloads import create_archive
from structs.site.content.excerpts import extract_excerpt
from structs.site.content.html.highlighting import highlight_c
from structs.site.content.html.memory_diagram import split_cells

C_SOURCES = st.lists(st.sampled_from([*"\"'/*\\\n#(){}[].;= aя0<&", "->", "PyArray_Descr"])).map(
    "".join
)


@settings(derandomize=True, deadline=None)
@given(C_SOURCES)
def test_highlighting_preserves_the_text(source):
    html = highlight_c(source, SimpleNamespace(get_url="#{}".format), marked_lines={1})
    assert lxml.html.fromstring(f"<div>[{html}]</div>").text_content() == f"[{source}]"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("PyArray_Descr *d; d->flags;", ["PyArray_Descr.flags"]),
        ("const PyArrayInterface *d; d->flags;", ["PyArrayInterface.flags"]),
        ("Mine *d; d->flags;", []),
        ("((PyArray_Descr *)o)->kind;", ["PyArray_Descr.kind"]),
        ("PyArrayObject_fields *a; a->descr->kind;", ["PyArrayObject.descr", "PyArray_Descr.kind"]),
        ("PyArray_Descr **ds; ds[0]->kind;", ["PyArray_Descr.kind"]),
        ("PyArray_Dims d = {.ptr = p, .len = 1};", ["PyArray_Dims.ptr", "PyArray_Dims.len"]),
        ("PyArray_Dims d; Mine m = {.len = 1};", []),
        ('PyArray_Descr *d; /* d->kind */ "d->kind";', []),
    ],
)
def test_member_resolves_by_the_type_of_its_expression(source, expected):
    assert [x.catalog_name for x in tokenize(source) if "." in x.catalog_name] == expected


SOURCE = """\
/*
>>> area
*/
#define TWICE(x) \\
    ((x) + (x))
static int area(Box *box);

typedef struct {
    int width;
} Box;

/* In squares. */
static int
area(Box *box)
{
    if (box) { return "}"[0]; }
    return 0;
}

static Box unit = {1};
"""


@pytest.mark.parametrize(
    ("options", "first", "last"),
    [
        ({"definition": "area"}, "/* In squares. */", "}"),
        ({"definition": "Box"}, "typedef struct {", "} Box;"),
        ({"definition": "unit"}, "static Box unit = {1};", "static Box unit = {1};"),
        ({"start-at": "area", "end-at": "width"}, "static int area(Box *box);", "    int width;"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_excerpts_are_whole_lines_of_the_file(tmp_path, options, first, last, newline):
    (tmp_path / "box.c").write_text(SOURCE, newline=newline)
    excerpt = extract_excerpt(load_example(tmp_path / "box.c"), options)
    assert excerpt in SOURCE
    assert (excerpt.splitlines()[0], excerpt.splitlines()[-1]) == (first, last)


@pytest.mark.parametrize(
    "options", [{}, {"definition": "width"}, {"start-at": "unit"}, {"start-at": "a", "end-at": "?"}]
)
def test_invalid_excerpt_raises_usage_error(tmp_path, options):
    (tmp_path / "box.c").write_text(SOURCE)
    with pytest.raises(UsageError):
        extract_excerpt(load_example(tmp_path / "box.c"), options)


@pytest.mark.parametrize("platform", layouts.PLATFORMS)
def test_cells_cover_every_byte_once_and_respect_row_boundaries(platform):
    all_layouts = [
        layouts.get_layout(entry.name, release, platform)
        for entry in catalog.entries()
        for release in (OLDEST, NEWEST)
    ]
    assert any(all_layouts)
    for layout in (x for x in all_layouts if x and x.members):
        end = 0
        for offset, size, name in split_cells(layout):
            assert offset == end
            assert offset % 8 + size <= 8 or offset % 8 == size % 8 == 0
            end += size
            if name:
                member = layout.get_member(name)
                assert member.offset <= offset < end <= member.offset + member.size
        assert end == layout.size


def test_archives_do_not_depend_on_order_or_time():
    data = create_archive("p", {"b": b"2", "a": b"1"})
    assert data == create_archive("p", {"a": b"1", "b": b"2"})
    assert {x.date_time[0] for x in zipfile.ZipFile(io.BytesIO(data)).infolist()} == {1980}
