"""Every array flag, descriptor flag and struct is used by the code of a passing example."""

import re
import subprocess

import pytest

from structs import catalog
from structs.formatting.example_regions import FUNCTION_EXAMPLES
from structs.model import Flag, Struct
from structs.runner.example import load_shipped_examples
from structs.toolchain.c_tokens import read_source, split_tokens
from structs.toolchain.compilers import find_compiler
from structs.toolchain.environments import get_installed_environment

PASSING_EXAMPLES = [
    example for example in load_shipped_examples().values() if example.is_expected_to_pass
]
FLAG_MEMBERS = {"PyArrayObject.flags", "PyArrayInterface.flags", "PyArray_Descr.flags"}

# Extensions must not use these structs, so no example does.
INTERNAL_STRUCTS = {
    "_PyArray_DescrNumPy2": "private to the accessors in NumPy's headers",
    "_PyArray_LegacyDescr": "private; the PyDataType_ accessors reach its members",
    "PyArrayFlagsObject": "implements ndarray.flags; C reads the bits with PyArray_FLAGS",
    "PyObjectScalarObject": "has no instances",
    "PyScalarObject": "has the wrong value offset for a strictly aligned type",
    "PyUnicodeScalarObject": "adds only NumPy's cache to a Python string",
    "npy_timedeltastruct": "no working function takes or returns one",
}

EXAMPLES_WITHOUT_INPUT = {"export_array_struct"}


def find_code_tokens(source):
    """Return the tokens that remain after preprocessing. A string literal is one token.

    Only the version macros are included, so the names of flags are not expanded.
    """
    source = re.sub(r"(?m)^#include .*", "", source)
    include_flags = get_installed_environment().include_flags
    command = [*find_compiler(), *include_flags, "-E", "-P", "-x", "c", "-"]
    text = "#include <numpy/numpyconfig.h>\n" + source
    return set(split_tokens(subprocess.check_output(command, input=text, encoding="utf-8")))


@pytest.fixture(scope="module")
def code_tokens():
    paths = [path for example in PASSING_EXAMPLES for path in example.sources]
    return {token for path in paths for token in find_code_tokens(read_source(path))}


@pytest.mark.parametrize(
    ("source", "is_used"),
    [
        ("int flags = NPY_ARRAY_OWNDATA;", True),
        ("#define FLAG NPY_ARRAY_OWNDATA\nint flags = FLAG;", True),
        ("#ifdef NPY_2_0_API_VERSION\nint flags = NPY_ARRAY_OWNDATA;\n#endif", True),
        ("#ifdef NPY_ARRAY_OWNDATA\n#endif", False),
        ("#if 1 && \\\n defined(NPY_ARRAY_OWNDATA)\n#endif", False),
        ("#if 0\nint flags = NPY_ARRAY_OWNDATA;\n#endif", False),
        ("#define UNUSED NPY_ARRAY_OWNDATA", False),
        ("/* NPY_ARRAY_OWNDATA */ // NPY_ARRAY_OWNDATA", False),
        ('char *name = "the NPY_ARRAY_OWNDATA flag";', False),
    ],
)
def test_only_compiled_code_counts_as_a_use(source, is_used):
    assert ("NPY_ARRAY_OWNDATA" in find_code_tokens(source + "\n")) == is_used


def test_every_flag_and_mask_is_used_in_code(code_tokens):
    flags = [e for e in catalog.entries() if isinstance(e, Flag) and e.word in FLAG_MEMBERS]
    assert {flag.word for flag in flags} == FLAG_MEMBERS
    assert {flag.name for flag in flags} - code_tokens == set()


def test_every_struct_is_used_in_code_unless_it_is_internal(code_tokens):
    structs = {entry.name for entry in catalog.entries() if isinstance(entry, Struct)}
    assert structs - code_tokens == set(INTERNAL_STRUCTS)


def test_every_doctest_shows_a_rejected_input():
    rejection = re.compile(r"^Traceback |^\.\.\. except ", re.MULTILINE)
    # Many of the functions that these modules demonstrate cannot fail.
    examples = [e for e in PASSING_EXAMPLES if e.path.parent != FUNCTION_EXAMPLES]
    assert {e.name for e in examples if not rejection.search(e.doctest)} == EXAMPLES_WITHOUT_INPUT
