"""Messages from the linker, and from the dynamic loader at import."""

from structs.catalog.messages.fixes import UPGRADE_OR_REPORT
from structs.catalog.messages.message import Message
from structs.model import N_

#: The names of API table pointers: NumPy's defaults, and the usual choices of extensions.
TABLE_SYMBOL = r"\w{0,80}?(?:(?i:Array_API|UFunc_API)|PyArray_RUNTIME_VERSION)"

_SHARE_API_TABLE = N_(
    "Define `PY_ARRAY_UNIQUE_SYMBOL` to one name in every file, and `NO_IMPORT_ARRAY` in all but "
    "the one that calls `import_array`. Both go before NumPy's headers. For the ufunc table, use "
    "`PY_UFUNC_UNIQUE_SYMBOL` and `NO_IMPORT_UFUNC`."
)

MESSAGES = (
    Message(
        "table-undefined",
        "link",
        N_("No file defines the API table"),
        samples=("undefined symbol: PyArray_API", "undefined reference to `PyArray_API'"),
        msvc=("error LNK2001: unresolved external symbol PyArray_API",),
        cause=N_(
            "A file with `NO_IMPORT_ARRAY` expects the table pointer from another, and none "
            "defines it under that name. With headers up to NumPy 2.0 the import fails. From 2.1 "
            "the symbol is hidden, so the link fails, and other libraries cannot share it."
        ),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=_SHARE_API_TABLE,
        entries=("PyArray_API", "NPY_API_SYMBOL_ATTRIBUTE"),
        pitfalls=("second_file",),
    ),
    Message(
        "table-defined-twice",
        "link",
        N_("Two files define the API table"),
        samples=("multiple definition of `example_ARRAY_API'",),
        msvc=("error LNK2005: example_ARRAY_API already defined",),
        pattern=rf"(?:multiple definition of|duplicate symbol:?|LNK2005:)'?{TABLE_SYMBOL}",
        cause=N_(
            "Each file with `PY_ARRAY_UNIQUE_SYMBOL` and without `NO_IMPORT_ARRAY` defines the "
            "table pointer."
        ),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=_SHARE_API_TABLE,
        entries=("PyArray_API",),
        pitfalls=("second_file",),
    ),
    Message(
        "npymath",
        "link",
        N_("The math library is not linked"),
        samples=("undefined symbol: npy_half_to_float",),
        cause=N_("The function is in NumPy's static library `npymath`, not in an API table."),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "Link with `-lnpymath`. It is in the directory `lib` beside `numpy.get_include()`."
        ),
        entries=("npy_half",),
    ),
    Message(
        "npyrandom",
        "link",
        N_("The random library is not linked"),
        samples=("undefined symbol: random_standard_normal",),
        cause=N_("The function is in NumPy's static library `npyrandom`, not in an API table."),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "Link with `-lnpyrandom -lnpymath`. `npyrandom` is in the directory `random/lib` of "
            "the `numpy` package, and `npymath` is in `lib` beside `numpy.get_include()`."
        ),
        entries=("bitgen_t",),
    ),
)
