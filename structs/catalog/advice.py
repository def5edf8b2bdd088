"""The causes and fixes that ``check`` reports. They are translated where they are displayed."""

from typing import NamedTuple

from structs.model import N_


class AdviceTemplate(NamedTuple):
    """Sentences with placeholders. ``{name}`` is the name that causes the finding."""

    cause: str
    fix: str


# Compile errors.
MISSING_HEADER = AdviceTemplate(
    N_("The header `{name}` was not found."), N_("Pass its directory with `-I`.")
)
MISSING_NUMPY_HEADER = MISSING_HEADER._replace(
    fix=N_("Include it only with the NumPy releases that have it.")
)
LIMITED_API = AdviceTemplate(
    N_("In these releases, `numpy/{header}` itself does not compile with `Py_LIMITED_API`."),
    N_("Build against a later NumPy."),
)
DESCRIPTOR_PROTOTYPE = AdviceTemplate(
    N_("From NumPy 2.0, a user type is registered from a prototype, not a `PyArray_Descr`."),
    N_(
        "Fill in a `PyArray_DescrProto`, register that, and get the descriptor from "
        "`PyArray_DescrFromType`."
    ),
)
CHANGED_SIGNATURE = AdviceTemplate(
    N_("`{name}` has a new signature."), N_("Call it as `{signature}`.")
)
NOT_CONSTANT = AdviceTemplate(
    N_("`{name}` is chosen at run time, so it is no longer a constant expression."),
    N_("Use a constant of your own, or define `NPY_TARGET_VERSION` as `NPY_2_0_API_VERSION`."),
)
IMAGINARY_UNIT = AdviceTemplate(
    N_("NumPy's headers now include `complex.h`, which defines `I` as a macro."),
    N_("Rename your `I`, or write `#undef I` after the NumPy includes."),
)
WRONG_INDEX_TYPE = AdviceTemplate(
    N_("This line mixes a pointer to `npy_intp` with a pointer to another type."),
    N_("Declare shapes, strides and indices as `npy_intp`. A cast does not convert the elements."),
)
UNDECLARED_NAME_CAUSE = N_("`{name}` is not declared.")
COMPLEX_MEMBER_CAUSE = N_(
    "NumPy's complex types are no longer structs with the members `real` and `imag`."
)
ACCESSOR_FIX = N_("Call `{accessor}`.")

# Faults that compile.
MAXDIMS_AS_AXIS = AdviceTemplate(
    N_("`NPY_MAXDIMS` is used as an axis, where it no longer stands for None."),
    N_("Use `NPY_RAVEL_AXIS`, and define that as `NPY_MAXDIMS` for the 1.x headers."),
)
DESCRIPTOR_SIZE_CHECK = AdviceTemplate(
    N_("`sizeof(PyArray_Descr)` is no longer the size of a descriptor object."),
    N_("Delete the comparison: `import_array` checks the ABI and API versions."),
)
COPIED_DESCRIPTOR_LAYOUT = AdviceTemplate(
    N_("This struct has the 1.x layout of `PyArray_Descr`, whose members have moved."),
    N_("Include NumPy's headers and call accessors such as `PyDataType_ELSIZE`."),
)
IMPORT_NOT_CALLED = AdviceTemplate(
    N_("This line needs `{import_macro}`, and the file never calls it."),
    N_("Call `{import_macro}` in the module's init function."),
)
TABLE_NOT_SHARED = AdviceTemplate(
    N_("This line needs `{import_macro}`, and no call of it initializes this file's `{name}`."),
    N_(
        "Define the same `{unique_macro}` in every file, and `{no_import_macro}` in all but the "
        "one that calls `{import_macro}`."
    ),
)
SHARED_TABLE_NOT_INITIALIZED = AdviceTemplate(
    N_("This line needs the shared table `{symbol}`, and no checked file initializes it."),
    N_("Call `{import_macro}` in a file that defines `{unique_macro}` as `{symbol}`."),
)
