"""Injects one fault of each kind into a copy of the headers, and expects exactly those."""

import re
import shutil

import pytest

from structs import catalog
from structs.errors import UsageError
from structs.toolchain.build import STATIC_LIBRARY_DIRECTORIES, find_static_libraries
from structs.toolchain.headers import parse_headers
from structs.verify.checks import verify_entries
from structs.verify.includes import check_includes

END = r"(?=#endif[^\n]*\s*\Z)"

# The name that must be reported: the header, a pattern in it, and its replacement.
EDITS = {
    "PyArrayInterface.extra": ("ndarraytypes.h", r"char typekind;", r"\g<0> char extra;"),
    "PyArray_Dims.len": ("ndarraytypes.h", r"(npy_intp \*ptr;\s+)int len;", r"\1long len;"),
    "npy_datetimestruct.month": ("ndarraytypes.h", r"month, day", "day, month"),
    "npy_stride_sort_item.perm": ("ndarraytypes.h", r"npy_intp perm,", "long perm,"),
    "PyUFunc_Loop1d.appended": ("ufuncobject.h", r"\} PyUFunc_Loop1d;", r"int appended; \g<0>"),
    "NPY_ARRAY_OWNDATA": ("ndarraytypes.h", r"(NPY_ARRAY_OWNDATA\s+)0x0004", r"\g<1>0x0008"),
    "NPY_ITER_RANGED": ("ndarraytypes.h", r"#define NPY_ITER_RANGED.*", ""),
    "NPY_WRAP": ("ndarraytypes.h", r"NPY_WRAP=1", "NPY_WRAP=5"),
    "NPY_BOUNCE": ("ndarraytypes.h", r"NPY_RAISE=2", "NPY_RAISE=2, NPY_BOUNCE=3"),
    "PyArray_FillFunc": ("ndarraytypes.h", r"int (\(PyArray_FillFunc\))", r"void \1"),
    "NPY_ARRAY_NEW": ("ndarraytypes.h", END, "#define NPY_ARRAY_NEW (NPY_ARRAY_ALIGNED << 9)\n"),
    "PyNewThing": ("ndarraytypes.h", END, "typedef struct { int a; } PyNewThing;\n"),
    "PyArray_DimsAlias": ("ndarraytypes.h", END, "typedef PyArray_Dims PyArray_DimsAlias;\n"),
    "PyArray_NewFunc": ("ndarraytypes.h", END, "typedef int (PyArray_NewFunc)(void);\n"),
    "PyArray_Newer": (
        "ndarrayobject.h",
        END,
        "#define PyArray_Newer (*(int (*)(void))PyArray_API[9])\n",
    ),
    "npy_half_new": ("halffloat.h", END, "int npy_half_new(npy_half h);\n"),
    "npy_half_eq": ("halffloat.h", r"int npy_half_eq\(.*", ""),
    "random_new": ("random/distributions.h", END, "double random_new(bitgen_t *state);\n"),
    "PyArray_Transpose": ("__multiarray_api.h", r"PyArray_API\[123\]", "PyArray_API[124]"),
}


@pytest.fixture
def compiler(compiler, tmp_path):
    original = compiler.environment.numpy_include
    include = shutil.copytree(original, tmp_path / "заголовки copy" / "_core" / "include")
    for directory in STATIC_LIBRARY_DIRECTORIES.values():
        shutil.copytree(original / directory, (include / directory).resolve())
    return compiler._replace(environment=compiler.environment._replace(numpy_include=include))


def edit_header(compiler, header, pattern, replacement):
    path = compiler.environment.numpy_include / "numpy" / header
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1)
    assert count, pattern
    path.write_text(text, encoding="utf-8")


def test_exactly_the_injected_faults_are_reported(compiler):
    for edit in EDITS.values():
        edit_header(compiler, *edit)
    reported = {problem.name for problem in verify_entries(catalog.entries(), compiler).problems}
    assert reported >= set(EDITS)
    assert {name.partition(".")[0] for name in reported} == {n.partition(".")[0] for n in EDITS}


def test_a_symbol_that_the_library_lacks_is_reported(compiler):
    archive = find_static_libraries(compiler.environment)["npymath"]
    archive.write_bytes(archive.read_bytes().replace(b"npy_half_ge\0", b"npy_half_xx\0"))
    entries = [catalog.items()[name].entry for name in ("npy_half_ge", "npy_half_gt")]
    problems = verify_entries(entries, compiler, check_coverage=False).problems
    assert list(map(str, problems)) == ["npy_half_ge: is not defined in the library npymath"]
    archive.write_bytes(b"truncated")
    with pytest.raises(UsageError, match="is not a static library"):
        verify_entries(entries, compiler, check_coverage=False)


def test_a_non_fatal_libclang_error_is_raised(compiler):
    edit_header(compiler, "ndarraytypes.h", END, "undeclared_t value;\n")
    with pytest.raises(UsageError, match=r"cannot parse.*undeclared_t"):
        parse_headers(compiler.environment)


def test_an_error_that_only_the_compiler_finds_is_raised(compiler):
    edit_header(compiler, "ndarraytypes.h", END, "static int f(void) { return undeclared; }\n")
    with pytest.raises(UsageError, match=r"rejects the headers.*undeclared"):
        verify_entries([], compiler)


def test_a_name_that_moved_out_of_its_includes_is_reported(compiler):
    edit_header(compiler, "ndarraytypes.h", r"#define NPY_FAIL .*", "")
    edit_header(compiler, "ufuncobject.h", END, "#define NPY_FAIL 0\n")
    problems = check_includes(catalog.entries(), compiler)
    assert [problem.name for problem in problems] == ["NPY_FAIL"]
