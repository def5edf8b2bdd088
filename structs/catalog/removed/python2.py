"""The Python 2 compatibility names in ``npy_3kcompat.h``."""

from dataclasses import replace

from structs.catalog.removed._group import Group
from structs.model import Entry

NUMPY_NAMES = Group(
    "npy_3kcompat.h",
    "2.1",
    "A Python 2 compatibility name, defined only in a file that includes `npy_3kcompat.h`.",
)
#: Python 2 had these names itself, and other projects define them too.
PYTHON_2_NAMES = replace(NUMPY_NAMES, generic=True)

ENTRIES: tuple[Entry, ...] = (
    *PYTHON_2_NAMES.define_prefix_renames("PyInt_", "PyLong_", "Check FromLong AsLong AsSsize_t"),
    *PYTHON_2_NAMES.define_prefix_renames(
        "PyString",
        "PyBytes",
        """
        _Type _Check Object _FromString _FromStringAndSize _AS_STRING _AsStringAndSize _FromFormat
        _Concat _ConcatAndDel _AsString _GET_SIZE _Size
        """,
    ),
    *PYTHON_2_NAMES.define_renames(
        PyInt_AS_LONG="PyLong_AsLong",
        PyNumber_Int="PyNumber_Long",
        PyBaseString_Check="PyUnicode_Check",
        PyUnicode_Concat2="PyUnicode_Append",
        PyUnicode_ConcatAndDel="PyUnicode_AppendAndDel",
    ),
    *PYTHON_2_NAMES.define_removals(
        "PyObject_Cmp",
        "Call `PyObject_RichCompareBool` with `Py_LT`, `Py_EQ` or `Py_GT`. It returns a Boolean "
        "instead of storing a three-way result.",
    ),
    *NUMPY_NAMES.define_prefix_renames(
        "PyUString",
        "PyUnicode",
        """
        Object _Type _Check _FromString _FromStringAndSize _FromFormat _InternFromString _Format
        """,
    ),
    *NUMPY_NAMES.define_renames(
        PyUString_Concat="PyUnicode_Append",
        PyUString_ConcatAndDel="PyUnicode_AppendAndDel",
        PyUString_GET_SIZE="PyUnicode_GET_LENGTH",
        PyUString_Size="PyUnicode_GetLength",
        NpySlice_GetIndicesEx="PySlice_GetIndicesEx",
        Npy_EnterRecursiveCall="Py_EnterRecursiveCall",
    ),
    *NUMPY_NAMES.define_removals(
        "NPY_PY3K", "Remove the conditional, and keep the branch for Python 3."
    ),
    *NUMPY_NAMES.define_removals(
        "npy_PyFile_Check", "Test whether `PyObject_AsFileDescriptor` succeeds."
    ),
)
