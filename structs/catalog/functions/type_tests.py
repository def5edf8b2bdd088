"""Tests of a type's kind, for a type number, a descriptor or an array."""

from collections.abc import Iterator
from functools import partial

from structs.catalog.functions._arguments import ARRAY, DESCRIPTOR, TYPE_NUMBER
from structs.catalog.functions._errors import UNCHECKED
from structs.catalog.functions._results import TRUTH_VALUE
from structs.model import Entry, Function, parameter_name

#: The parameter of each form of a predicate, by the prefix of its name.
FORMS = {
    "PyTypeNum": ("int type_num", TYPE_NUMBER),
    "PyDataType": ("PyArray_Descr *descr", DESCRIPTOR),
    "PyArray": ("PyArrayObject *arr", ARRAY),
}

predicate = partial(
    Function,
    header="ndarraytypes.h",
    form="macro",
    errors=UNCHECKED,
    result=TRUTH_VALUE,
    needs_gil=False,
)


def define_predicates(
    suffix: str, doc: str, until: str | None = None, instead: str = ""
) -> Iterator[Function]:
    """Yield the forms of the predicate ``suffix`` for a type number, a descriptor and an array."""
    for prefix, (declaration, argument) in FORMS.items():
        yield predicate(
            f"{prefix}_{suffix}",
            "int",
            (declaration,),
            doc=doc,
            until=until,
            instead=instead,
            arguments={parameter_name(declaration): argument},
            related=tuple(f"{other}_{suffix}" for other in FORMS if other != prefix),
        )


ENTRIES: tuple[Entry, ...] = (
    *define_predicates(
        "ISBOOL",
        "Tests whether the type is `NPY_BOOL`.",
    ),
    *define_predicates(
        "ISSIGNED",
        "Tests whether the type is a signed integer type.\n\n"
        "Floating-point types and `NPY_TIMEDELTA` do not count.",
    ),
    *define_predicates(
        "ISUNSIGNED",
        "Tests whether the type is an unsigned integer type.\n\n`NPY_BOOL` does not count.",
    ),
    *define_predicates(
        "ISINTEGER",
        "Tests whether the type is a signed or unsigned integer type.\n\n"
        "`NPY_BOOL` and `NPY_TIMEDELTA` do not count.",
    ),
    *define_predicates(
        "ISFLOAT",
        "Tests whether the type is a real floating-point type.\n\n"
        "The types are `NPY_HALF`, `NPY_FLOAT`, `NPY_DOUBLE` and `NPY_LONGDOUBLE`.",
    ),
    *define_predicates(
        "ISCOMPLEX",
        "Tests whether the type is a complex floating-point type.\n\n"
        "The types are `NPY_CFLOAT`, `NPY_CDOUBLE` and `NPY_CLONGDOUBLE`.",
    ),
    *define_predicates(
        "ISNUMBER",
        "Tests whether the type is a built-in Boolean, integer, floating-point or complex "
        "type.\n\n"
        "With headers before NumPy 2.4, it is also true for negative type numbers, and "
        "therefore for every DType whose type number is -1.",
    ),
    *define_predicates(
        "ISSTRING",
        "Tests whether the type is `NPY_STRING` or `NPY_UNICODE`.\n\nStringDType does not count.",
    ),
    *define_predicates(
        "ISFLEXIBLE",
        "Tests whether the type is `NPY_STRING`, `NPY_UNICODE` or `NPY_VOID`.\n\n"
        "The item size of these types depends on the descriptor. Structured void types count, "
        "and StringDType does not.",
    ),
    predicate(
        "PyArray_ISVARIABLE",
        "int",
        ("PyArrayObject *arr",),
        doc="Tests whether the type is `NPY_STRING`, `NPY_UNICODE` or `NPY_VOID`.\n\n"
        "It is the same as `PyArray_ISFLEXIBLE`. Despite its name, it is false for "
        "StringDType.",
        arguments={"arr": ARRAY},
        related=("PyArray_ISFLEXIBLE",),
    ),
    *define_predicates(
        "ISDATETIME",
        "Tests whether the type is `NPY_DATETIME` or `NPY_TIMEDELTA`.",
    ),
    *define_predicates(
        "ISOBJECT",
        "Tests whether the type is `NPY_OBJECT`.\n\n"
        "A structured type that contains objects does not count. Use `PyDataType_REFCHK` to "
        "detect those too.",
    ),
    *define_predicates(
        "ISUSERDEF",
        "Tests whether the type is a registered user-defined type.\n\n"
        "It is true for the type numbers that `PyArray_RegisterDataType` has assigned. It "
        "reads the API table, so `import_array` must have been called.",
    ),
    *define_predicates(
        "ISEXTENDED",
        "Tests whether the type is a flexible or a registered user-defined type.\n\n"
        "It combines `PyTypeNum_ISFLEXIBLE` and `PyTypeNum_ISUSERDEF`, and the latter "
        "requires that `import_array` has been called.",
    ),
    *define_predicates(
        "ISPYTHON",
        "Tests whether the type is `NPY_BOOL`, `NPY_LONG`, `NPY_DOUBLE`, `NPY_CDOUBLE` or "
        "`NPY_OBJECT`.",
        until="2.0",
        instead="Compare the type number with the ones that you accept.",
    ),
)
