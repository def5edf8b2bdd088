"""Messages from importing a module that is incompatible with the installed NumPy."""

from structs.catalog.messages.fixes import BUILD_WITH_2, LOWER_THE_TARGET, UPGRADE_OR_NUMPY_1
from structs.catalog.messages.message import Message
from structs.model import N_

_SIZE = "size changed, may indicate binary incompatibility. Expected"
_HEX = r"(?:0x)?([0-9a-f]{1,8})"

MESSAGES = (
    Message(
        "built-for-numpy-1",
        "import",
        N_("A module for NumPy 1.x on NumPy 2"),
        samples=(
            "A module that was compiled using NumPy 1.x cannot be run in",
            "AttributeError: _ARRAY_API not found",
        ),
        pattern=r"compiled using NumPy 1\.x cannot be run in|_ARRAY_API not found"
        r"|_UFUNC_API not found",
        cause=N_(
            "The module was built against NumPy 1.26 or earlier, and the installed NumPy is 2.0 or "
            "later. Structs changed in 2.0, so NumPy does not give the module its API table. The "
            "traceback names the package."
        ),
        for_users=UPGRADE_OR_NUMPY_1,
        for_maintainers=BUILD_WITH_2,
        entries=("import_array", "NPY_ABI_VERSION"),
    ),
    Message(
        "size-changed",
        "import",
        N_("A struct has another size than at build time"),
        samples=(
            f"ValueError: numpy.dtype {_SIZE} 96 from C header, got 88 from PyObject",
            f"ValueError: numpy.ndarray {_SIZE} 96 from C header, got 88 from PyObject",
            f"ValueError: numpy.ndarray {_SIZE} 88 from C header, got 80 from PyObject",
            f"RuntimeWarning: numpy.ufunc {_SIZE} 216 from C header, got 232 from PyObject",
            f"ValueError: numpy.dtype {_SIZE} 32 from C header, got 88 from PyObject",
        ),
        # Old Cython versions do not label the two sizes, so theirs are not captured.
        pattern=r"numpy\.(dtype|ndarray|ufunc|flatiter|broadcast)"
        r"(?:size changed|has the wrong size)"
        r"(?:[^0-9]{0,60} Expected (\d{1,9}) from C header,? got (\d{1,9}) from)?",
        cause=N_(
            "The module, usually made by Cython, compares a struct in the headers that it was "
            "built against with the type in the running NumPy, and their sizes differ."
        ),
        for_users=N_(
            "Upgrade both NumPy and the package that the traceback names, or build that package "
            "from source against the NumPy that you have."
        ),
        for_maintainers=N_(
            "Build against NumPy 2 with a current Cython. In C, drop any comparison of sizes: "
            "`import_array` checks the versions."
        ),
        entries=("PyArray_Descr", "PyArrayObject", "PyUFuncObject"),
        pitfalls=("size_check",),
    ),
    Message(
        "api-version",
        "import",
        N_("The running NumPy is too old"),
        samples=(
            "RuntimeError: module compiled against API version 0x10 "
            "but this version of numpy is 0xf",
            "RuntimeError: module was compiled against NumPy C-API version 0x12 (NumPy 2.0) "
            "but the running NumPy has C-API version 0x11.",
        ),
        pattern=rf"compiled against (?:NumPy C-)?API version {_HEX} (?:\([^)]{{0,20}}\))?"
        r"but (?:this version of numpy is|the running NumPy has C-API version)"
        r"(?P<trailing_version>)",
        cause=N_(
            "The module needs a newer C API than the running NumPy has. The first number is the "
            "module's `NPY_FEATURE_VERSION`."
        ),
        for_users=N_("Upgrade NumPy."),
        for_maintainers=LOWER_THE_TARGET,
        entries=("NPY_API_VERSION", "NPY_TARGET_VERSION"),
    ),
    Message(
        "abi-version",
        "import",
        N_("The ABI versions differ"),
        samples=(
            "RuntimeError: module compiled against ABI version 0x1000009 "
            "but this version of numpy is 0x2000000",
        ),
        pattern=rf"compiled against ABI version {_HEX} but this version of numpy is"
        r"(?P<trailing_version>)",
        cause=N_("The module was built for another binary layout than the running NumPy has."),
        for_users=N_("Upgrade both NumPy and the package that the traceback names."),
        for_maintainers=BUILD_WITH_2,
        entries=("NPY_ABI_VERSION",),
    ),
    Message(
        "failed-to-import",
        "import",
        N_("The C API could not be imported"),
        samples=(
            "ImportError: numpy.core.multiarray failed to import",
            "ImportError: numpy._core.multiarray failed to import",
        ),
        pattern=r"numpy\._?core\.(?:multiarray|umath) failed to import",
        cause=N_(
            "`import_array` or `import_umath` failed. This line hides the real error, which is "
            "printed before it: NumPy is missing, or does not fit the module."
        ),
        for_users=N_(
            "Look for the earlier error in the whole output. Check that `import numpy` works in "
            "the same environment, and upgrade both NumPy and the package."
        ),
        for_maintainers=LOWER_THE_TARGET,
        entries=("import_array",),
    ),
)
