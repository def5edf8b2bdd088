"""Every usable PyArray_ArrFuncs slot is set in an example, and NumPy uses it in the doctest."""

import re
import subprocess

import pytest

from structs import catalog
from structs.model import Slot
from structs.paths import EXAMPLES
from structs.releases import NEWEST
from structs.runner.example import discover_examples, load_shipped_examples
from structs.toolchain.build import build_module
from structs.toolchain.c_tokens import read_source

LEGACY_EXAMPLES = discover_examples([EXAMPLES / "legacy_dtypes"])
ARRFUNCS = next(entry for entry in catalog.entries() if entry.name == "PyArray_ArrFuncs")
PUBLIC_MEMBERS = [field.member for field in ARRFUNCS.at(NEWEST) if not field.name.startswith("_")]
FUNCTION_SLOTS = {member.name for member in PUBLIC_MEMBERS if isinstance(member, Slot)}

# NumPy never calls this slot. The test fails if a doctest reaches a call in a later release.
UNCALLED_SLOTS = {"fillwithscalar"}

# The data slots are filled by these calls in legacy_casts.
REGISTRATIONS = {
    "castdict": "PyArray_RegisterCastFunc(descr, NPY_HALF, to_half)",
    "cancastto": "PyArray_RegisterCanCast(descr, NPY_INT8, NPY_NOSCALAR)",
    "cancastscalarkindto": "PyArray_RegisterCanCast(descr, NPY_BOOL, NPY_INTPOS_SCALAR)",
}


def find_slot_assignments(source):
    """Return the function that `source` assigns to each slot."""
    return dict(re.findall(r"\bfuncs\.(\w+)(?:\[\w+\])? = (\w+);", source))


def add_call_tracing(source):
    """Make each slot report its calls, unless the module also calls that function itself."""
    for slot, function in find_slot_assignments(source).items():
        if len(re.findall(rf"(?<![\w.]){function}\(", source)) == 1:
            report = rf'\g<0> fputs("called {slot}\\n", stderr);'
            source = re.sub(rf"(?m)^{function}\([^{{]*\{{", report, source)
    return source


def run_doctest(example, source, environment, output_directory):
    """Run the example's doctest against the modified `source`."""
    path = output_directory / example.path.name
    path.write_text(source, encoding="utf-8")
    build_module(path, environment, output_directory)
    (output_directory / "doctest.txt").write_text(example.doctest, encoding="utf-8")
    command = [environment.python, "-m", "doctest", "-o", "ELLIPSIS", "doctest.txt"]
    return subprocess.run(
        command, cwd=output_directory, capture_output=True, text=True, timeout=120
    )


def test_every_usable_slot_is_set_in_an_example():
    assigned = {
        slot
        for example in LEGACY_EXAMPLES
        for slot in find_slot_assignments(read_source(example.path))
    }
    assert assigned | set(REGISTRATIONS) == {member.name for member in PUBLIC_MEMBERS}


def test_numpy_calls_every_function_slot(environment, tmp_path):
    called = set()
    for example in LEGACY_EXAMPLES:
        source = read_source(example.path)
        if find_slot_assignments(source):
            process = run_doctest(example, add_call_tracing(source), environment, tmp_path)
            assert process.returncode == 0, process.stdout
            called |= set(re.findall(r"called (\w+)", process.stderr))
    assert called == FUNCTION_SLOTS - UNCALLED_SLOTS


@pytest.mark.parametrize("slot", REGISTRATIONS)
def test_the_doctest_depends_on_each_data_slot(slot, environment, tmp_path):
    example = load_shipped_examples()["legacy_casts"]
    source = read_source(example.path)
    assert REGISTRATIONS[slot] in source
    process = run_doctest(example, source.replace(REGISTRATIONS[slot], "0"), environment, tmp_path)
    assert "Failed example" in process.stdout
    assert "ImportError" not in process.stdout


def test_a_doctest_depends_on_the_flag_that_passes_scalars_to_setitem(environment, tmp_path):
    example = load_shipped_examples()["legacy_symbols"]
    source, count = re.subn(r"\|\s*NPY_USE_SETITEM", "", read_source(example.path))
    assert count == 1
    process = run_doctest(example, source, environment, tmp_path)
    assert 'Failed example:\n    Symbol("plum")' in process.stdout
    assert "ImportError" not in process.stdout
