import ctypes
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import structs
from structs.errors import UsageError
from structs.inspection import flags, reader
from structs.releases import NEWEST, Pin
from structs.toolchain.environments import get_pinned_environment


def test_an_array():
    owner = np.zeros((4, 6))
    view = owner[::-1, ::2]
    view.flags.writeable = False
    result = structs.inspect(view)
    assert (result.struct, result.size) == ("PyArrayObject_fields", np.ndarray.__basicsize__)
    assert (result["dimensions"].value, result["strides"].value) == ([4, 3], [-48, 16])
    assert (result["data"].value, result["base"].value) == (view.ctypes.data, id(owner))
    assert result["flags"].text == "0x100 = NPY_ARRAY_ALIGNED"
    assert "NPY_ARRAY_OWNDATA" in str(structs.inspect(owner))
    assert structs.inspect(np.array(1))["dimensions"].text == "NULL"


@pytest.mark.parametrize("code", ["?", ">i4", "U3", "O", "M8[s]", "(2,3)f4", "i1,f8"])
def test_a_dtype(code):
    dtype = np.dtype(code, align=True)
    result = structs.inspect(dtype)
    values = [result[name].value for name in ("elsize", "alignment", "kind", "type_num")]
    assert values == [dtype.itemsize, dtype.alignment, dtype.kind, dtype.num]
    assert ("NPY_ALIGNED_STRUCT" in result["flags"].text) == dtype.isalignedstruct
    assert ("NPY_ITEM_REFCOUNT" in result["flags"].text) == dtype.hasobject
    assert (result["names"].value is None) == (dtype.names is None)


def test_ufuncs_and_iterators():
    assert structs.inspect(np.matmul)["core_signature"].value == np.matmul.signature
    assert structs.inspect(np.frompyfunc(divmod, 2, 2))["nout"].value == 2
    flat = np.zeros((2, 3)).T.flat
    next(flat)
    assert structs.inspect(flat)["coordinates"].value == [0, 1]
    assert structs.inspect(np.array(1).flat)["coordinates"].value == []
    broadcast = structs.inspect(np.broadcast(*[np.zeros(2)] * 32))
    assert (len(broadcast["iters"].value), broadcast["dimensions"].value) == (32, [2])


def test_new_style_dtypes_have_no_legacy_members():
    dtype = np._core._multiarray_umath._get_sfloat_dtype()(2.0)
    result = structs.inspect(dtype)
    assert (result.struct, result["type_num"].value) == ("PyArray_Descr", -1)
    assert structs.inspect(np.dtypes.StringDType(coerce=False))["coerce"].value == 0


@pytest.mark.parametrize("obj", [np.ones(3), np.dtype("i2,i2"), np.sin, np.ones(3).flat], ids=type)
def test_object_is_unmodified_and_reads_stay_in_bounds(obj):
    def read_object_bytes():
        return ctypes.string_at(id(obj), type(obj).__basicsize__)

    before = read_object_bytes()
    result = structs.inspect(obj)
    assert read_object_bytes() == before
    assert max(member.offset + member.size for member in result.members) <= len(before)


def test_a_struct_larger_than_the_object_is_rejected(monkeypatch):
    monkeypatch.setitem(reader._STRUCT_NAMES, float, "PyUFuncObject")
    with pytest.raises(UsageError, match="too few for the PyUFuncObject"):
        structs.inspect(1.5)


class FakeArray:
    __class__ = np.ndarray


@pytest.mark.parametrize("obj", [None, [1], np.float64(1), np.ndarray, FakeArray()], ids=type)
def test_other_objects_are_rejected(obj):
    with pytest.raises(TypeError, match="cannot inspect"):
        structs.inspect(obj)


def test_nditer_is_rejected_as_private():
    with pytest.raises(UsageError, match="private"):
        structs.inspect(np.nditer(np.ones(2)))


def test_an_unknown_numpy_is_rejected(monkeypatch):
    monkeypatch.setattr(np, "__version__", "7.1.0")
    with pytest.raises(UsageError, match=r"NumPy 7\.1\.0 are not known"):
        structs.inspect(np.ones(1))


def test_html_is_escaped():
    html = structs.inspect(np.zeros(1, dtype=[("<script>", "i4")]))._repr_html_()
    assert html.count("<tr>") > 8
    assert "&lt;script&gt;" in html
    assert "<script>" not in html


def test_bits_without_a_name_stay_a_number():
    text = flags.format_flags("PyArrayObject.flags", 0x100004, NEWEST)
    assert text == "0x100004 = NPY_ARRAY_OWNDATA | 0x100000"


@pytest.mark.matrix
def test_this_file_passes_on_the_oldest_numpy_for_this_python():
    environment = get_pinned_environment(Pin("2.5.5", ("3.15",)), extras=["cffi", "pytest"])
    command = [environment.python, "-m", "pytest", "-q", "--noconftest", "-p", "no:cacheprovider"]
    variables = os.environ | {"PYTHONPATH": str(Path(structs.__file__).parent.parent)}
    process = subprocess.run([*command, __file__], capture_output=True, text=True, env=variables)
    assert process.returncode == 0, process.stdout
