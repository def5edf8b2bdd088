"""Loading the API tables, the build settings, and version queries."""

from structs.catalog.functions._errors import CANNOT_FAIL, MINUS_ONE_ON_ERROR
from structs.model import Entry, Function, Macro, Setting

ENTRIES: tuple[Entry, ...] = (
    Macro(
        "import_array",
        header="__multiarray_api.h",
        parameters=(),
        doc="Loads `PyArray_API` and checks that the running NumPy suits the build. On failure it "
        "prints the cause, sets `ImportError` and **returns `NULL` from the calling function**, "
        "so it belongs in a module's initialization function. Without it, the first call into "
        "NumPy crashes.",
    ),
    Macro(
        "import_array1",
        header="__multiarray_api.h",
        parameters=("ret",),
        doc="Like `import_array`, but makes the caller return `ret`. Pass -1 in a `Py_mod_exec` "
        "slot.",
    ),
    Macro(
        "import_array2",
        header="__multiarray_api.h",
        parameters=("msg", "ret"),
        doc="Like `import_array1`, with `msg` as the text of the `ImportError`. The message comes "
        "first here and last in `import_umath2`.",
    ),
    Function(
        "_import_array",
        "int",
        (),
        header="__multiarray_api.h",
        form="inline",
        errors=MINUS_ONE_ON_ERROR,
        doc="The function behind `import_array`. It prints nothing and leaves the original "
        "exception, such as the `RuntimeError` that names the mismatched versions.",
    ),
    Function(
        "PyArray_ImportNumPyAPI",
        "int",
        (),
        header="npy_2_compat.h",
        form="inline",
        since="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Loads `PyArray_API` unless it is already loaded. That test is cheap, so each source "
        "file can call it where needed and do without `PY_ARRAY_UNIQUE_SYMBOL`. It needs the GIL.",
    ),
    Macro(
        "import_umath",
        header="__ufunc_api.h",
        parameters=(),
        doc="Loads `PyUFunc_API`, and makes the caller return `NULL` on failure. It checks no "
        "version and does not load the array table, so use `import_array` too.",
    ),
    Macro(
        "import_umath1",
        header="__ufunc_api.h",
        parameters=("ret",),
        doc="Like `import_umath`, but makes the caller return `ret`.",
    ),
    Macro(
        "import_umath2",
        header="__ufunc_api.h",
        parameters=("ret", "msg"),
        doc="Like `import_umath1`, with `msg` as the text of the `ImportError`.",
    ),
    Macro(
        "import_ufunc",
        header="__ufunc_api.h",
        parameters=(),
        doc="Like `import_umath`, but does not return on failure. The caller goes on with an "
        "exception set and no table, unless it tests `PyErr_Occurred`.",
    ),
    Function(
        "_import_umath",
        "int",
        (),
        header="__ufunc_api.h",
        form="inline",
        errors=MINUS_ONE_ON_ERROR,
        doc="The function behind `import_umath`. It prints nothing.",
    ),
    Function(
        "PyUFunc_ImportUFuncAPI",
        "int",
        (),
        header="__ufunc_api.h",
        form="inline",
        since="2.0",
        errors=MINUS_ONE_ON_ERROR,
        doc="Loads `PyUFunc_API` unless it is already loaded.",
    ),
    Macro(
        "PyArray_API",
        header="__multiarray_api.h",
        doc="The `void **` variable that points to the table of array functions and types. It is "
        "`static` by default, so each source file has its own, `NULL` until that file loads it.",
    ),
    Macro(
        "PyUFunc_API",
        header="__ufunc_api.h",
        doc="The `void **` variable that points to the table of ufunc functions. Like "
        "`PyArray_API`, it is `static` by default.",
    ),
    Setting(
        "NPY_NO_DEPRECATED_API",
        header="ndarraytypes.h",
        doc="Define it as `NPY_1_7_API_VERSION` to hide what that release deprecated. "
        "`PyArrayObject` then shows no members, and the accessors of 1.x become functions that "
        "check their argument's type, as those of 2.x always are. Up to 2.2, a build without it "
        "gets a warning and the old macro names.",
    ),
    Setting(
        "NPY_TARGET_VERSION",
        header="numpyconfig.h",
        since="1.25",
        doc="The oldest NumPy that the module must run on, as a constant such as "
        "`NPY_2_0_API_VERSION`. The headers hide newer functions and members, and the import "
        "fails on an older NumPy. The default is several releases behind the headers, so new API "
        "looks missing until you set it.",
    ),
    Setting(
        "PY_ARRAY_UNIQUE_SYMBOL",
        header="__multiarray_api.h",
        doc="Makes `PyArray_API` one global variable of the given name, so that several source "
        "files share one import. Define it alike in all of them, and `NO_IMPORT_ARRAY` in all but "
        "the one that imports.",
    ),
    Setting(
        "NO_IMPORT_ARRAY",
        header="__multiarray_api.h",
        doc="Makes this file declare `PyArray_API` as `extern`, and leaves out `import_array`. It "
        "needs `PY_ARRAY_UNIQUE_SYMBOL`: without that, no file defines the symbol.",
    ),
    Setting(
        "PY_UFUNC_UNIQUE_SYMBOL",
        header="__ufunc_api.h",
        doc="Does for `PyUFunc_API` what `PY_ARRAY_UNIQUE_SYMBOL` does for the array table. Give "
        "it a different name.",
    ),
    Setting(
        "NO_IMPORT_UFUNC",
        header="__ufunc_api.h",
        doc="Makes this file declare `PyUFunc_API` as `extern`. It needs `PY_UFUNC_UNIQUE_SYMBOL`.",
    ),
    Setting(
        "NO_IMPORT",
        header="__multiarray_api.h",
        doc="Acts as both `NO_IMPORT_ARRAY` and `NO_IMPORT_UFUNC`.",
    ),
    Setting(
        "NPY_API_SYMBOL_ATTRIBUTE",
        header="__multiarray_api.h",
        since="2.1",
        doc="The attribute of the shared table variables. By default it hides them from other "
        "shared libraries. Define it as empty if another library must link to them, as it could "
        "before 2.1.",
    ),
    Macro(
        "PyArray_RUNTIME_VERSION",
        header="__multiarray_api.h",
        since="2.0",
        doc="An `int` variable with the API version of the running NumPy, to compare with "
        "constants such as `NPY_2_0_API_VERSION`. It is 0 until the import, and accessors such as "
        "`PyDataType_ELSIZE` then read the 1.x layout in a build whose target is below 2.0.",
    ),
    Function(
        "PyArray_GetNDArrayCVersion",
        "unsigned int",
        (),
        header="__multiarray_api.h",
        api_index=0,
        errors=CANNOT_FAIL,
        doc="The `NPY_ABI_VERSION` of the running NumPy. The import already checks it: 1.x "
        "headers demand their own value, and 2.x headers also accept a lower one.",
    ),
    Function(
        "PyArray_GetNDArrayCFeatureVersion",
        "unsigned int",
        (),
        header="__multiarray_api.h",
        api_index=211,
        errors=CANNOT_FAIL,
        doc="The `NPY_API_VERSION` of the running NumPy. Releases that add nothing to the API "
        "share a value, so it does not identify a release.",
    ),
    Function(
        "PyArray_GetEndianness",
        "int",
        (),
        header="__multiarray_api.h",
        api_index=210,
        errors=CANNOT_FAIL,
        doc="Tests the processor's byte order at run time, and returns `NPY_CPU_LITTLE`, "
        "`NPY_CPU_BIG` or `NPY_CPU_UNKNOWN_ENDIAN`.",
    ),
    Macro(
        "NPY_NUMUSERTYPES",
        header="__multiarray_api.h",
        doc="An `int` inside NumPy that counts the registered user types. Their type numbers run "
        "from `NPY_USERDEF`. It is not a constant: reading it needs the table.",
    ),
    Macro(
        "NPY_DEFAULT_ASSIGN_CASTING",
        header="__multiarray_api.h",
        doc="An `NPY_CASTING` inside NumPy that holds the default rule of ufunc calls, "
        "`NPY_SAME_KIND_CASTING`. It is not a constant: reading it needs the table.",
    ),
)
