"""Statements that a running NumPy contradicts."""

from structs.catalog.errata.model import LATER, RELEASED, CompilePass, Doctest, Erratum
from structs.model import N_

ERRATA = (
    Erratum(
        "size-check",
        "PyArrayObject",
        editions=LATER,
        manual=N_(
            "A module should refuse to load if `sizeof(PyArrayObject)` is less than the "
            "`tp_basicsize` of `PyArray_Type`."
        ),
        truth=N_(
            "That test rejects the very NumPy that the module was built against: always with "
            "`NPY_NO_DEPRECATED_API`, and with default settings from 1.25 to 2.2. See [the "
            "pitfall](/pitfalls/size_check.md)."
        ),
        checks=(
            CompilePass("HOLDS(sizeof(PyArrayObject) == 16);"),
            CompilePass(
                "HOLDS(sizeof(PyArrayObject) == 80);", first="1.25", last="2.0", settings=""
            ),
            CompilePass(
                "HOLDS(sizeof(PyArrayObject) == 88);", first="2.1", last="2.2", settings=""
            ),
            Doctest(
                """
                >>> np.ndarray.__basicsize__ >= 80
                True
                """,
                last="1.21",
            ),
            Doctest(
                """
                >>> np.ndarray.__basicsize__
                96
                """,
                first="1.22",
            ),
        ),
    ),
    Erratum(
        "required-slots",
        "PyArray_ArrFuncs.copyswap",
        manual=N_(
            "Six slots are never `NULL`, among them `cast`, `copyswap` and `copyswapn`. The later "
            "editions advise a check, yet still count on both copy slots."
        ),
        truth=N_(
            "That holds for the built-in types of 1.x. StringDType has none of these three. From "
            "2.0 the numeric types fill 3 of the 21 casts, and the object type none."
        ),
        checks=(
            Doctest(
                """
                >>> {probe.required_slots(probe.builtin(n)) for n in range(24)}
                {(1, 1, 21)}
                """,
                last="1.26",
            ),
            Doctest(
                """
                >>> [probe.required_slots(np.dtype(code)) for code in "TdO"]
                [(0, 0, 0), (1, 1, 3), (1, 1, 0)]
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "empty-slots",
        "PyArray_RegisterDataType",
        manual=N_("A type that leaves the required slots empty crashes the program."),
        truth=N_("Registration refuses it with `ValueError`."),
        checks=(
            Doctest("""
                >>> class Scalar(np.generic): pass
                >>> raised(lambda: probe.register_type(Scalar, ""))
                'ValueError'
                """),
        ),
    ),
    Erratum(
        "builtin-count",
        "NPY_TYPES",
        manual=N_("There are 21 built-in descriptors."),
        truth=N_("There are 24, numbered 0 to 23. From 2.0 StringDType comes on top."),
        checks=(
            Doctest("""
                >>> [probe.builtin(n).num for n in range(24)] == list(range(24))
                True
                """),
            Doctest(
                """
                >>> np.dtype("T").num
                2056
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "compare-result",
        "PyArray_ArrFuncs.compare",
        manual=N_("It returns -1, 0 or 1."),
        truth=N_("Only the sign counts. StringDType can return other values."),
        checks=(
            Doctest(
                """
                >>> probe.compare(np.array(["a", "z"], "T")) < -1
                True
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "byteorder",
        "PyArray_Descr.byteorder",
        manual=N_("Every built-in type has `=`."),
        truth=N_("The one-byte types, objects, bytes and void have `|`."),
        checks=(
            Doctest("""
                >>> "".join(np.dtype(code).byteorder for code in "?bBOSVd")
                '||||||='
                """),
        ),
    ),
    Erratum(
        "kinds",
        "PyArray_Descr.kind",
        manual=N_("There are eight kinds."),
        truth=N_("There are also `O`, `M` and `m`, and from 2.0 `T`."),
        checks=(
            Doctest("""
                >>> "".join(sorted({probe.builtin(n).kind for n in range(24)}))
                'MOSUVbcfimu'
                """),
            Doctest(
                """
                >>> np.dtype("T").kind
                'T'
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "flexible-elsize",
        "PyArray_Descr.elsize",
        manual=N_("It is 0 for a flexible type."),
        truth=N_("It is 0 only until the type has a length: `U3` has 12."),
        checks=(
            Doctest("""
                >>> probe.elsize(np.dtype("U")), probe.elsize(np.dtype("U3"))
                (0, 12)
                """),
        ),
    ),
    Erratum(
        "hash",
        "PyArray_Descr.hash",
        manual=N_("The text makes it a pointer, and the 1.19 edition calls it unused."),
        truth=N_("It is a plain `npy_hash_t` that caches the hash, in 1.19 too. It starts at -1."),
        checks=(
            CompilePass("SAME(((PyArray_Descr *)0)->hash, npy_hash_t);"),
            Doctest("""
                >>> text = np.dtype("U3")
                >>> probe.cached_hash(text)
                -1
                >>> hash(text) == probe.cached_hash(text)
                True
                """),
        ),
    ),
    Erratum(
        "zero-dimensions",
        "PyArrayObject.nd",
        manual=N_("An array without dimensions cannot be accessed."),
        truth=N_("It has one element, and `PyArray_DATA` points to it."),
        checks=(
            Doctest("""
                >>> probe.first_double(np.array(2.5))
                2.5
                """),
        ),
    ),
    Erratum(
        "nargs",
        "PyUFuncObject.nargs",
        manual=N_("It must be less than `NPY_MAXARGS`."),
        truth=N_("It may equal that limit, which is 32 in 1.x and 64 in 2.x."),
        checks=(
            CompilePass("HOLDS(NPY_MAXARGS == 32);", last="1.26"),
            Doctest(
                """
                >>> np.frompyfunc(max, 31, 1)(*range(31))
                30
                """,
                last="1.26",
            ),
            CompilePass("HOLDS(NPY_MAXARGS == 64);", first="2.0"),
            Doctest(
                """
                >>> np.frompyfunc(max, 63, 1)(*range(63))
                62
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "identity",
        "PyUFuncObject.identity",
        manual=N_("It matters only when an empty array is reduced."),
        truth=N_(
            "Other reductions start from it too. An addition declared with `PyUFunc_One` reduces "
            "`[10, 20]` to 31."
        ),
        checks=(
            CompilePass("HOLDS(PyUFunc_One == 1);"),
            Doctest("""
                >>> float(probe.adder(1).reduce([10.0, 20.0]))
                31.0
                """),
        ),
    ),
    Erratum(
        "first-user-type",
        "NPY_USERDEF",
        manual=N_("The number of a registered type is always greater."),
        truth=N_("The first one equals it."),
        checks=(
            CompilePass("HOLDS(NPY_USERDEF == 256);"),
            Doctest("""
                >>> class Scalar(np.generic): pass
                >>> probe.register_type(Scalar, "getitem setitem copyswap").num
                256
                """),
        ),
    ),
    Erratum(
        "capsules",
        "PyUFuncObject.userloops",
        manual=N_(
            "It holds CObjects, and `__array_struct__` is a method. In the 1.19 edition that "
            "gives a CObject too."
        ),
        truth=N_("Both use capsules, and an array's `__array_struct__` is an attribute."),
        checks=(
            Doctest("""
                >>> type(np.zeros(1).__array_struct__).__name__
                'PyCapsule'
                >>> class Scalar(np.generic): pass
                >>> user = probe.register_type(Scalar, "getitem setitem copyswap")
                >>> loops = probe.add_user_loop(probe.adder(0), user.num)
                >>> type(loops[user.num]).__name__
                'PyCapsule'
                """),
        ),
    ),
    Erratum(
        "bit-field-kind",
        "PyArrayInterface.typekind",
        editions=RELEASED,
        manual=N_("The kind `t` is a bit field."),
        truth=N_("NumPy has no such dtype."),
        checks=(
            Doctest("""
                >>> raised(lambda: np.dtype("t1"))
                'TypeError'
                """),
        ),
    ),
)
