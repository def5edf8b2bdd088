"""Injects one fault of each kind into the catalog, and expects exactly those to be reported."""

from dataclasses import replace

import pytest

from structs import catalog
from structs.measurements import layouts
from structs.model import Absent, Constant, Macro, Member, Setting
from structs.toolchain import environments
from structs.toolchain.processes import ProcessRunner
from structs.verify.checks import verify_entries
from structs.verify.compiler import AssertionCompiler


def edit_entry(**changes):
    return lambda entry: replace(entry, **changes)


def edit_member(member_name, /, **changes):
    def edit(struct):
        members = [replace(m, **changes) if m.name == member_name else m for m in struct.members]
        return replace(struct, members=tuple(members))

    return edit


def remove_member(name):
    return lambda s: replace(s, members=tuple(m for m in s.members if m.name != name))


def edit_enumerator(name, **changes):
    def edit(enum):
        enumerators = [replace(e, **changes) if e.name == name else e for e in enum.enumerators]
        return replace(enum, enumerators=tuple(enumerators))

    return edit


def reverse_members(struct):
    return replace(struct, members=struct.members[::-1])


def append_member(struct):
    return replace(struct, members=(*struct.members, Member("extra", "int", doc="")))


def remove_first_enumerator(enum):
    return replace(enum, enumerators=enum.enumerators[1:])


# The entry, the edit, the suffix of the reported name, and part of the expected message.
FAULTS = {
    "member type": ("PyArray_Chunk", edit_member("ptr", type="char *"), ".ptr", "char *"),
    "missing const": ("npy_static_string", edit_member("buf", type="char *"), ".buf", "type"),
    "type that differs only on Windows": (
        "npy_stride_sort_item",
        edit_member("perm", type="long"),
        ".perm",
        "is spelled npy_intp",
    ),
    "array length": (
        "PyArray_ArrFuncs",
        edit_member("cast", type="PyArray_VectorUnaryFunc *[24]"),
        ".cast",
        "[24]",
    ),
    "order": ("PyArray_Dims", reverse_members, ".len", "order"),
    "nonexistent member": ("PyArray_ArrayDescr", append_member, ".extra", "is missing"),
    "missing member in padding": (
        "PyArrayInterface",
        remove_member("typekind"),
        ".typekind",
        "not in the catalog",
    ),
    "member removed too early": (
        "PyDataMem_Handler",
        edit_member("version", until="1.26"),
        ".version",
        "not in the catalog",
    ),
    "missing target": (
        "PyArrayObject",
        edit_member("mem_handler", target=None),
        ".mem_handler",
        "is missing",
    ),
    "spurious target": (
        "PyUFunc_Loop1d",
        edit_member("arg_dtypes", target="1.22"),
        ".arg_dtypes",
        "not in the catalog",
    ),
    "flag value": ("NPY_ARRAY_OWNDATA", edit_entry(value=8), "", "is not 8"),
    "enumerator value": ("NPY_CLIPMODE", edit_enumerator("NPY_WRAP", value=7), None, "is not 7"),
    "missing enumerator": ("NPY_SEARCHSIDE", remove_first_enumerator, None, "not in the catalog"),
    "callback result": ("PyArray_FillFunc", edit_entry(returns="void"), "", "its type is not"),
    "callback argument": (
        "PyArray_ScalarKindFunc",
        edit_entry(parameters=("PyArrayObject *a",)),
        "",
        "its type is not",
    ),
    "typedef": ("npy_bool", edit_entry(type="char"), "", "its type is not char"),
    "since too late": ("NPY_ARRAY_ALIGNED", edit_entry(since="9.0"), "", "is declared"),
    "until too late": ("NPY_ARRAY_UPDATEIFCOPY", edit_entry(until=None), "", "is missing"),
    "header": (
        "NPY_NEEDS_INIT",
        edit_entry(header="ufuncobject.h"),
        "",
        "is declared in ndarraytypes.h",
    ),
    "limited API": ("PyArray_DTypeMeta", edit_entry(limited_api=True), ".super", "is missing"),
    "Python name": (
        "PyArrayIter_Type",
        edit_entry(python_name="numpy.nditer"),
        "",
        "numpy.flatiter",
    ),
    "base": (
        "PyFloatArrType_Type",
        edit_entry(bases=("PyIntegerArrType_Type",)),
        "",
        "has the bases PyFloatingArrType_Type",
    ),
    "instance size": (
        "PyHalfScalarObject",
        edit_entry(type_object="PyArray_Type"),
        "",
        "an instance of",
    ),
    "function signature": (
        "PyArray_SetBaseObject",
        edit_entry(returns="void"),
        "",
        "its type is not",
    ),
    "API index": ("PyArray_DescrFromType", edit_entry(api_index=46), "", "has index 45"),
    "form": ("PyArray_NDIM", edit_entry(form="macro"), "", "has the form 'inline'"),
    "library form": ("npy_half_eq", edit_entry(form="inline"), "", "has the form 'library'"),
    "wrong library": ("npy_half_ne", edit_entry(library="npyrandom"), "", "not defined in"),
    "missing library": ("npy_spacing", edit_entry(library=None), "", "needs the library npymath"),
    "library of an alias": ("npy_degrees", edit_entry(library=None), "", "needs the library"),
    "needless library": ("npy_isnan", edit_entry(library="npymath"), "", "not defined in"),
    "other architecture": ("NPY_CPU_M68K", edit_entry(until="2.0"), "", "is in npy_cpu.h"),
    "macro result": ("PyArray_GETPTR1", edit_entry(returns="int"), "", "cannot be called"),
}
EXPECTED_NAMES = {"enumerator value": "NPY_WRAP", "missing enumerator": "NPY_SEARCHLEFT"}
OMITTED_NAMES = [
    "npy_timedeltastruct",
    "NPY_ITER_BUFFERED",
    "PyArray_Transpose",
    "PyByteArrType_Type",
    "npy_half_lt",
    "NPY_PI",
    "NPY_SIZEOF_LONG",
    "NPY_CPU_S390",
    "random_beta",
]
SPURIOUS_ENTRIES = [
    Constant("NPY_ARRAY_IMAGINARY", 1, header="ndarraytypes.h", doc=""),
    Macro("NPY_CPU_IMAGINARY", header="npy_cpu.h", doc=""),
    Absent("PyArray_API", doc=""),
    Setting("NPY_NEVER_READ", header="ndarraytypes.h", doc=""),
]


@pytest.fixture(
    scope="module", params=[None, pytest.param("clang", marks=pytest.mark.tools, id="clang")]
)
def problems(request, tmp_path_factory):
    edits = {name: edit for name, edit, _, _ in FAULTS.values()}
    assert len(edits) == len(FAULTS)
    entries = [
        edits[entry.name](entry) if entry.name in edits else entry
        for entry in catalog.entries()
        if entry.name not in OMITTED_NAMES
    ]
    with pytest.MonkeyPatch.context() as patch:
        if request.param:
            patch.setenv("CC", "clang")
            patch.setenv("CXX", "clang++")
        processes = ProcessRunner(tmp_path_factory.mktemp("compiler"))
        compiler = AssertionCompiler(environments.get_installed_environment(), processes)
        return verify_entries([*entries, *SPURIOUS_ENTRIES], compiler).problems


def test_exactly_the_injected_faults_are_reported(problems):
    expected = {
        kind: (EXPECTED_NAMES.get(kind) or entry + suffix, message)
        for kind, (entry, _, suffix, message) in FAULTS.items()
    }
    expected |= {name: (name, "is not in the catalog") for name in OMITTED_NAMES}
    expected |= {entry.name: (entry.name, "") for entry in SPURIOUS_ENTRIES}
    undetected = [
        kind
        for kind, (name, message) in expected.items()
        if not any(problem.name == name and message in problem.message for problem in problems)
    ]
    assert undetected == []
    faulty_entries = {name.partition(".")[0] for name, _ in expected.values()}
    assert {problem.name.partition(".")[0] for problem in problems} == faulty_entries


def test_a_wrong_committed_offset_or_size_is_reported(compiler, monkeypatch):
    get_layout = layouts.get_layout

    def get_wrong_layout(*arguments):
        layout = get_layout(*arguments)
        *others, last = layout.members
        return layout._replace(size=1, members=(*others, last._replace(offset=3)))

    monkeypatch.setattr(layouts, "get_layout", get_wrong_layout)
    entries = [catalog.items()["PyArray_Chunk"].entry]
    problems = verify_entries(entries, compiler, check_coverage=False).problems
    assert {problem.name for problem in problems} == {"PyArray_Chunk", "PyArray_Chunk.flags"}
