"""Messages from compilers: gcc's first, then clang's."""

from structs.catalog.messages.fixes import UPGRADE_OR_OLDER_HEADERS, UPGRADE_OR_REPORT
from structs.catalog.messages.message import Message
from structs.model import N_

_DESCR_TYPE = "'PyArray_Descr' {aka 'struct _PyArray_Descr'}"
_ARRAY_TYPE = "'PyArrayObject' {aka 'struct tagPyArrayObject'}"
_ARRAY_POINTER = r"'(?:const)? PyArrayObject \*'"
# The source line that a compiler quotes under its message.
_SOURCE_LINE = r"(?:(?!error:|warning:).){0,300}?"

MESSAGES = (
    Message(
        "descriptor-member",
        "compile",
        N_("A descriptor member is gone"),
        samples=(
            f"error: {_DESCR_TYPE} has no member named 'elsize'",
            f"error: {_DESCR_TYPE} has no member named 'subarray'",
            f"error: {_DESCR_TYPE} has no member named 'f'",
            "note: expected 'PyArray_DescrProto *' but argument is of type 'PyArray_Descr *'",
            "error: no member named 'elsize' in 'struct _PyArray_Descr'",
        ),
        msvc=("error C2039: 'elsize': is not a member of '_PyArray_Descr'",),
        pattern=r"(?:expected|parameter of type|to) 'PyArray_DescrProto \*'",
        cause=N_(
            "NumPy 2.0 changed `PyArray_Descr`. Its headers show by default only the members that "
            "are in the same place as in 1.26."
        ),
        for_users=UPGRADE_OR_OLDER_HEADERS,
        for_maintainers=N_(
            "Use each member's accessor and build against NumPy 2; that runs on 1.x too. Make a "
            "static descriptor a `PyArray_DescrProto`. If Cython wrote the file, generate it again."
        ),
        entries=("PyArray_Descr", "PyDataType_ELSIZE"),
        pitfalls=("descr_members", "static_descr"),
    ),
    Message(
        "array-member",
        "compile",
        N_("An array member is hidden"),
        samples=(
            f"error: {_ARRAY_TYPE} has no member named 'data'",
            f"error: {_ARRAY_TYPE} has no member named 'dimensions'",
            "error: no member named 'data' in 'struct tagPyArrayObject'",
            "error: no member named 'data' in 'tagPyArrayObject'",
        ),
        msvc=("error C2039: 'data': is not a member of 'tagPyArrayObject'",),
        cause=N_(
            "The build defines `NPY_NO_DEPRECATED_API`, which hides the members of `PyArrayObject` "
            "in every NumPy release."
        ),
        for_users=N_(
            "Upgrade the package, or report this to its maintainers. If your own `CFLAGS` define "
            "`NPY_NO_DEPRECATED_API`, remove the definition."
        ),
        for_maintainers=N_(
            "Call the accessor: `PyArray_DATA` for `data`, `PyArray_NDIM` for `nd`, `PyArray_DIMS` "
            "for `dimensions`, `PyArray_STRIDES` for `strides`, `PyArray_BASE` for `base`, "
            "`PyArray_DESCR` for `descr`, `PyArray_FLAGS` for `flags`, and `PyArray_HANDLER` "
            "(since NumPy 1.22) for `mem_handler`. For another member, cast the pointer to "
            "`PyArrayObject_fields *`."
        ),
        entries=("PyArrayObject", "NPY_NO_DEPRECATED_API"),
    ),
    Message(
        "missing-name",
        "compile",
        N_("A name or a member is not declared"),
        samples=(
            "error: 'NPY_IN_ARRAY' undeclared (first use in this function)",
            "implicit declaration of function 'PyArray_FromDims'",
            "error: unknown type name 'PyArrayMapIterObject'",
            "error: 'NPY_IN_ARRAY' was not declared in this scope",
            "error: use of undeclared identifier 'NPY_IN_ARRAY'",
            "undefined symbol: PyArray_FromDims",
        ),
        msvc=("error C2065: 'NPY_IN_ARRAY': undeclared identifier",),
        cause=N_(
            "This build does not see the name: NumPy removed it or added it later, a setting hides "
            "it, or its header is not included."
        ),
        for_users=N_(
            "Upgrade the package. If the installed NumPy is too old or too new for the name, "
            "install a release that declares it and build with "
            "`pip install --no-build-isolation`."
        ),
        for_maintainers=N_(
            "`npstructs show NAME` gives a name's releases and its replacement. `npstructs check` "
            "finds every such use in your source."
        ),
        entries=("NPY_NO_DEPRECATED_API", "NPY_TARGET_VERSION"),
        pitfalls=("removed_flags",),
    ),
    Message(
        "pointer-type",
        "compile",
        N_("An accessor needs an array pointer"),
        samples=(
            "error: passing argument 1 of 'PyArray_NDIM' from incompatible pointer type",
            "error: cannot convert 'PyObject*' {aka '_object*'} to 'const PyArrayObject*'",
            "incompatible pointer types passing 'PyObject *' (aka 'struct _object *') "
            "to parameter of type 'const PyArrayObject *'",
            "error: no matching function for call to 'PyArray_NDIM'",
        ),
        msvc=("cannot convert argument 1 from 'PyObject *' to 'const PyArrayObject *'",),
        pattern=r"passing argument 1 of '(Py\w{1,60})' from incompatible pointer type"
        r"|no matching function for call to '(Py\w{1,60})'"
        rf"|PyObject \*'(?:[{{(]aka'[^']{{1,30}}'[}})])? to (?:parameter of type)? {_ARRAY_POINTER}"
        rf"|expected {_ARRAY_POINTER} (?:{{aka'[^']{{1,50}}'}})?"
        r"but argument is of type 'PyObject \*'",
        cause=N_(
            "The argument must be a `PyArrayObject` pointer. Up to NumPy 1.26 the accessors were "
            "by default macros that cast it; from 2.0 they are functions."
        ),
        for_users=UPGRADE_OR_OLDER_HEADERS,
        for_maintainers=N_(
            "Keep the array in a `PyArrayObject *`, with one cast where it is converted or checked."
        ),
        entries=("PyArray_NDIM", "PyArray_DATA"),
        pitfalls=("object_to_accessor",),
    ),
    Message(
        "not-assignable",
        "compile",
        N_("An accessor cannot be assigned to"),
        samples=(
            "error: lvalue required as left operand of assignment",
            "error: expression is not assignable",
        ),
        pattern=r"(?:lvalue required as|expression is not assignable|address of an rvalue)"
        rf"{_SOURCE_LINE}(Py(?:Array|DataType)_\w{{1,60}})\(",
        cause=N_("The line assigns to an accessor that was once a macro and is now a function."),
        for_users=UPGRADE_OR_OLDER_HEADERS,
        for_maintainers=N_(
            "Call a setter, such as `PyArray_SetBaseObject` or `PyArray_ENABLEFLAGS`, or create "
            "the array with the value that it needs."
        ),
        entries=("PyArray_BASE", "PyArray_FLAGS"),
    ),
    Message(
        "complex-member",
        "compile",
        N_("A complex number has no members"),
        samples=(
            "error: request for member 'real' in something not a structure or union",
            "error: member reference base type 'npy_cdouble' (aka '_Complex double') "
            "is not a structure or union",
        ),
        msvc=("error C2039: 'real': is not a member of '_C_double_complex'",),
        pattern=r"request for member '(?:real|imag)' in something not a structure or union",
        cause=N_(
            "If the value is one of NumPy's complex types: they are structs with `real` and `imag` "
            "up to 1.26, and C's own complex types from 2.0."
        ),
        for_users=UPGRADE_OR_OLDER_HEADERS,
        for_maintainers=N_(
            "Read the parts with `npy_creal` and `npy_cimag`. Set them with `npy_csetreal` and "
            "`npy_csetimag`, which were added in 2.0."
        ),
        entries=("npy_cdouble",),
        pitfalls=("complex_members",),
    ),
    Message(
        "complex-i",
        "compile",
        N_("A name collides with the imaginary unit"),
        samples=(
            "error: expected identifier or '(' before '__extension__'",
            "note: expanded from macro 'I'",
        ),
        pattern=r"expected identifier or '\(' before '__extension__'"
        r"|complex\.h:\d{1,5}:\d{1,3}: note: expanded from macro 'I'",
        cause=N_(
            "If the line declares something named `I`: from NumPy 2.0 the headers include "
            "`complex.h`, where `I` is a macro. Those of 1.26 do not."
        ),
        for_users=UPGRADE_OR_OLDER_HEADERS,
        for_maintainers=N_("Rename it, or put `#undef I` after NumPy's headers."),
        entries=("npy_cdouble",),
        pitfalls=("complex_i",),
    ),
    Message(
        "import-returns",
        "compile",
        N_("The import macro returns a null pointer"),
        samples=(
            "'return' with a value, in function returning void",
            "returning 'void *' from a function with return type 'int' "
            "makes integer from pointer without a cast",
        ),
        pattern=r"(?:with a value, in function returning|should not return a value"
        rf"|returning 'void \*' from a function){_SOURCE_LINE} import_(?:array|umath)[(']",
        cause=N_(
            "`import_array` holds a `return NULL`, so it fits only a function that returns a "
            "pointer."
        ),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "Use `import_array1(-1)` in a function that returns `int`, or call "
            "`PyArray_ImportNumPyAPI` (since NumPy 2.0) and test its result."
        ),
        entries=("import_array",),
    ),
    Message(
        "missing-header",
        "compile",
        N_("A header is not found"),
        samples=(
            "fatal error: numpy/arrayobject.h: No such file or directory",
            "fatal error: numpy/noprefix.h: No such file or directory",
            "fatal error: 'numpy/arrayobject.h' file not found",
        ),
        msvc=(
            "fatal error C1083: Cannot open include file: 'numpy/arrayobject.h': "
            "No such file or directory",
        ),
        pattern=r"numpy[/\\]([\w/]{1,60}\.h)'?(?:: No such file|file not found)",
        cause=N_("NumPy's headers are not on the include path, or this release lacks that header."),
        for_users=UPGRADE_OR_REPORT,
        for_maintainers=N_(
            "List NumPy in `build-system.requires` and take the include path from "
            "`numpy.get_include()`. Never write it out: it moved in 2.0."
        ),
    ),
    Message(
        "target-too-high",
        "compile",
        N_("The target is newer than the headers"),
        samples=('#error "NPY_TARGET_VERSION higher than NumPy headers!"',),
        pattern=r"NPY_TARGET_VERSION higher than NumPy headers",
        cause=N_("`NPY_TARGET_VERSION` asks for an API that these headers do not have yet."),
        for_users=N_("Upgrade NumPy."),
        for_maintainers=N_("Require that NumPy in `build-system.requires`, or lower the target."),
        entries=("NPY_TARGET_VERSION",),
    ),
    Message(
        "deprecated-api",
        "compile",
        N_("The deprecated API is on"),
        samples=(
            '#warning "Using deprecated NumPy API, disable it with " '
            '"#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION"',
        ),
        pattern=r"Using deprecated NumPy API",
        cause=N_(
            "Up to NumPy 2.2 the headers warn every file that does not define "
            "`NPY_NO_DEPRECATED_API`, whether or not it uses an old name."
        ),
        for_users=N_("Ignore it. It stops a build only under `-Werror`."),
        for_maintainers=N_(
            "Define `NPY_NO_DEPRECATED_API` as `NPY_1_7_API_VERSION` before NumPy's headers."
        ),
        entries=("NPY_NO_DEPRECATED_API",),
    ),
)
