import io
import tarfile

import pytest

from structs import catalog
from structs.measurements import source_locations
from structs.measurements.__main__ import main
from structs.measurements.source_index import find_definitions, measure_locations
from structs.measurements.source_locations import get_source_url, load_locations
from structs.releases import NEWEST, PINS

#: The reason why each of these current entries has no location.
EXEMPTIONS = {}

VERSION = PINS[NEWEST].version
TEMPLATE = """\
/**begin repeat
 * #suffix = f, , l#
 * #kind = (real)*2,
 *         long#
 */
/**begin repeat1
 * #name = sin, cos#
 */
double npy_@name@@suffix@(double x) { return x; }
/**end repeat1**/
int is_@kind@(void) {}
/**end repeat**/
"""


def write_archive(path, version, files):
    with tarfile.open(path, "w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"numpy-{version}/{name}")
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return path


def test_exactly_the_current_entries_have_a_location():
    current = {catalog.full_name(entry) for entry in catalog.entries() if entry.exists(NEWEST)}
    assert EXEMPTIONS.keys() <= current
    assert load_locations().by_name.keys() == current - EXEMPTIONS.keys(), (
        "run python -m structs.measurements --sdist FILE"
    )


def test_urls_name_the_tag_of_the_newest_pin():
    prefix = f"https://github.com/numpy/numpy/blob/v{VERSION}/numpy/_core/"
    assert get_source_url("PyArray_Newshape").startswith(f"{prefix}src/multiarray/shape.c#L")
    assert get_source_url("PyArray_NDIM").startswith(f"{prefix}include/numpy/ndarraytypes.h#L")
    assert get_source_url("PyArray_As1D") is None


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("int f(int);\n/* f() {\n */\nint\nf(int (*g)(void))\n{\n}", [("function", "f", 5)]),
        ("\ntypedef struct {\n union { int a; } b;\n} Box;", [("typedef", "Box", 2)]),
        ("typedef int (*Callback)(void *);", [("typedef", "Callback", 1)]),
        ("enum Kind;\nenum Kind { A };", [("tag", "Kind", 2)]),
        ("#if X\n#  define X 1", [("macro", "X", 2)]),
        ("extern PyTypeObject T;\nPyTypeObject T = {};", [("initialized variable", "T", 2)]),
    ],
)
def test_only_definitions_are_found(source, expected):
    assert list(find_definitions(source)) == expected


def test_nested_templates_are_expanded():
    expected = {f"npy_{name}{suffix}": 9 for name in ("sin", "cos") for suffix in ("f", "", "l")}
    expected |= {"is_real": 11, "is_long": 11}
    assert {name: line for _kind, name, line in find_definitions(TEMPLATE)} == expected


def test_a_table_function_is_located_in_its_c_file(tmp_path):
    header, source = "numpy/_core/include/numpy/ndarraytypes.h", "numpy/_core/src/multiarray/a.c"
    files = {header: "\nint PyArray_NDIM(void) {}", source: "void PyArray_Newshape(void) {}"}
    locations = measure_locations(write_archive(tmp_path / "a.tar.gz", VERSION, files))
    assert locations.by_name == {"PyArray_NDIM": (header, 2), "PyArray_Newshape": (source, 1)}


def test_an_invalid_archive_is_rejected_and_nothing_is_written(tmp_path, capsys, monkeypatch):
    load_locations()
    monkeypatch.setattr(source_locations, "DATA_FILE", tmp_path / "data.json")
    (tmp_path / "text").write_text("text")
    write_archive(tmp_path / "old", "1.26.4", {"numpy/core/src/multiarray/a.c": ""})
    for name in ("text", "old", "missing"):
        assert main(["--sdist", str(tmp_path / name)]) == 2
        assert str(tmp_path / name) in capsys.readouterr().err
    assert not source_locations.DATA_FILE.exists()
