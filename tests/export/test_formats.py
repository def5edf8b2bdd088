import ctypes
import json
import sys

import cffi
import jsonschema
import pytest

from structs import catalog
from structs.cli import main
from structs.errors import UsageError
from structs.export import FORMATS, SCHEMA, render
from structs.measurements import layouts
from structs.model import Function, declare
from structs.releases import NEWEST, OLDEST, RELEASES, Release
from structs.runner.example import load_shipped_examples

BOUNDARY_RELEASES = [OLDEST, Release(1, 26), Release(2, 0), NEWEST]


def export_json(release=NEWEST, platform="linux_x86_64"):
    return json.loads(render("json", release, platform))


@pytest.mark.parametrize(("release", "platform"), [(OLDEST, "win32"), (NEWEST, "wasm32")])
def test_json_follows_its_schema(release, platform):
    schema, document = json.loads(SCHEMA.read_bytes()), export_json(release, platform)
    jsonschema.validate(document, schema)
    del document["structs"]["PyArray_Descr"]["members"][0]["offset"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document, schema)


def test_schema_accepts_an_export_without_the_keys_that_were_added():
    document = export_json()
    for struct in document["structs"].values():
        del struct["include"]
    keys = ("signature", "form", "header", "api_index", "steals", "reference")
    for name, function in document["functions"].items():
        document["functions"][name] = {key: function[key] for key in keys}
    jsonschema.validate(document, json.loads(SCHEMA.read_bytes()))


def test_json_has_the_documented_keys(capsys):
    assert main(["export", "--format", "json", "--numpy", "2.6"]) == 0
    document = json.loads(capsys.readouterr().out)
    assert (document["format"], document["numpy"]) == (1, "2.6")
    descr = document["structs"]["PyArray_Descr"]
    assert descr["size"] == 88
    assert {"name": "elsize", "type": "npy_intp", "offset": 40, "size": 8} in descr["members"]
    assert "PyArrayObject_fields" in document["structs"]
    assert not {"PyArrayObject", "PyObject", "_PyArray_DescrNumPy2"} & document["structs"].keys()
    assert "NpyIter" in document["opaque"]
    assert (document["constants"]["NPY_ARRAY_OWNDATA"], document["constants"]["NPY_INT"]) == (4, 5)
    function = document["functions"]["PyArray_SetBaseObject"]
    assert (function["api_index"], function["steals"]) == (282, ["obj"])
    assert function["include"] == descr["include"] == ["numpy/arrayobject.h"]
    ufunc_headers = ["numpy/arrayobject.h", "numpy/ufuncobject.h"]
    assert document["functions"]["PyUFunc_FromFuncAndData"]["include"] == ufunc_headers
    assert document["structs"]["PyUFuncObject"]["include"] == ufunc_headers


def test_json_describes_a_function_as_its_entry_does():
    functions = export_json()["functions"]
    function, entry = functions["PyArray_FromAny"], catalog.items()["PyArray_FromAny"].entry
    assert function["parameters"][1] == {
        "name": "descr",
        "type": "PyArray_Descr *",
        "doc": entry.arguments["descr"].doc,
        "nullable": True,
        "stolen": True,
    }
    assert "\n\n".join([function["summary"], *function["details"]]) == entry.doc
    assert (function["result"], function["raises"]) == (entry.result, entry.raises)
    assert "/multiarray/ctors.c#L" in function["source"]
    assert function["example"] == "api_converting"
    assert {each["example"] for each in functions.values()} <= {None, *load_shipped_examples()}


@pytest.mark.parametrize("release", BOUNDARY_RELEASES, ids=str)
def test_json_parameters_spell_the_signature(release):
    for name, function in export_json(release)["functions"].items():
        declarations = (
            "..." if each["name"] == "..." else declare(each["type"], each["name"])
            for each in function["parameters"]
        )
        assert function["signature"].endswith(f"{name}({', '.join(declarations) or 'void'})")


@pytest.mark.parametrize("release", BOUNDARY_RELEASES, ids=str)
def test_json_has_the_functions_of_its_release(release):
    functions = [entry for entry in catalog.entries() if isinstance(entry, Function)]
    expected = {each.name for each in functions if each.exists(release, release)}
    assert export_json(release)["functions"].keys() == expected


@pytest.mark.parametrize("release", BOUNDARY_RELEASES, ids=str)
def test_ctypes_and_cffi_lay_out_every_struct_as_c_does(release, monkeypatch):
    monkeypatch.delitem(sys.modules, "numpy", raising=False)
    module, ffi = {}, cffi.FFI()
    exec(render("ctypes", release), module)
    ffi.cdef(render("cffi", release))
    for name, struct in export_json(release)["structs"].items():
        expected = {member["name"]: member["offset"] for member in struct["members"]}
        assert ffi.sizeof(name) == struct["size"], name
        assert {member: ffi.offsetof(name, member) for member in expected} == expected, name
        # In ctypes these follow the running CPython, and read_live.py checks them.
        if name not in ("PyArray_DTypeMeta", "PyUnicodeScalarObject"):
            assert ctypes.sizeof(module[name]) == struct["size"], name
            assert {each: getattr(module[name], each).offset for each in expected} == expected, name


def test_32_bit_exports_keep_the_alignment_of_object_structs():
    assert "\nPyArray_Descr._align_ = 8 if" in render("ctypes", NEWEST, "linux_i686")
    assert "reserved_null[2];\n    char _padding[4];" in render("cffi", NEWEST, "linux_i686")
    assert "._align_" not in render("ctypes", Release(2, 4), "linux_i686")


def test_windows_long_has_32_bits_on_any_host():
    assert "\nnpy_long = ctypes.c_int32\n" in render("ctypes", NEWEST, "win_amd64")


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_every_platform_can_be_written(release):
    for platform in layouts.PLATFORMS:
        assert export_json(release, platform)["platform"] == platform
        for format in FORMATS.keys() - {"json"}:
            assert f"NumPy {release} on {platform}" in render(format, release, platform)


@pytest.mark.parametrize("numpy", ["all", "1.26,2.0", "3.0", "two", ""])
def test_needs_one_known_release(numpy, capsys):
    assert main(["export", "--format", "rust", "--numpy", numpy]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert "release" in err


@pytest.mark.parametrize(
    "arguments", [("go", NEWEST), ("json", NEWEST, "vax"), ("json", Release(9, 9))]
)
def test_render_rejects_unknown_arguments(arguments):
    with pytest.raises(UsageError):
        render(*arguments)
