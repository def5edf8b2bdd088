"""Every NumPy name in an example has an entry, so that the site can link it."""

import re

from structs import catalog
from structs.runner.example import load_shipped_examples
from structs.toolchain.c_tokens import read_source, split_tokens

NUMPY_NAME = re.compile(
    r"\b_?(?:NPY_|npy_|Npy|PyArray|PyUFunc|UFUNC_|PyData|PyDimMem|PyTypeNum|PY_ARRAY|PY_UFUNC"
    r"|NO_IMPORT|import_(?:array|umath|ufunc)|Py\w+(?:ArrType_Type|ScalarObject))\w*"
)
INCLUDE_DIRECTIVE = re.compile(r"^\s*#\s*include.*", re.MULTILINE)


def find_numpy_names(source):
    return set(filter(NUMPY_NAME.fullmatch, split_tokens(INCLUDE_DIRECTIVE.sub("", source))))


def test_names_are_read_from_code_alone():
    source = """
        #include <numpy/npy_math.h>
        /* PyArray_InComment */
        int n = '"' + PyArray_Unknown(a, "NPY_IN_TEXT", NPY_INTP) + my_npy_count;
    """
    assert find_numpy_names(source) == {"PyArray_Unknown", "NPY_INTP"}


def test_every_numpy_name_in_an_example_is_in_the_catalog():
    examples_by_name = {
        name: example.name
        for example in load_shipped_examples().values()
        for path in example.sources
        for name in find_numpy_names(read_source(path))
    }
    assert "PyArray_DATA" in examples_by_name
    assert {
        name: example for name, example in examples_by_name.items() if name not in catalog.items()
    } == {}
