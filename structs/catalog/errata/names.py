"""Names that an extension cannot use as the manual says, or can although it says not."""

from structs.catalog.errata.model import (
    LATER,
    RELEASED,
    RELEASED_2_X,
    CompileFail,
    CompilePass,
    Doctest,
    Erratum,
)
from structs.model import N_

ERRATA = (
    Erratum(
        "npy-ao",
        "NPY_AO",
        editions=("main",),
        manual=N_("It is a deprecated alias that still works."),
        truth=N_("It was removed in 2.3."),
        checks=(
            CompilePass("sizeof(NPY_AO);", last="2.2", settings=""),
            CompileFail("sizeof(NPY_AO);", first="2.3", settings=""),
        ),
    ),
    Erratum(
        "public-scalars",
        "PyDoubleScalarObject",
        manual=N_("The structs of scalars, and `PyUFunc_Loop1d`, are hidden from C code."),
        truth=N_("They are public and complete, in `arrayscalars.h` and `ufuncobject.h`."),
        checks=(
            CompilePass(
                "HOLDS(sizeof(PyDoubleScalarObject) == 24 && sizeof(PyUFunc_Loop1d) == 48);"
            ),
            Doctest("""
                >>> probe.double_obval(np.float64(2.5))
                2.5
                """),
        ),
    ),
    Erratum(
        "map-iterator",
        "PyArrayMapIterObject",
        editions=("2.2",),
        manual=N_("Including `arrayobject.h` declares it."),
        truth=N_("It is public only in 1.x."),
        checks=(
            CompilePass("sizeof(PyArrayMapIterObject);", last="1.26"),
            CompileFail("sizeof(PyArrayMapIterObject);", first="2.0"),
        ),
    ),
    Erratum(
        "undeclared-names",
        "PyUFuncLoopObject",
        manual=N_(
            "Some functions begin with `PyArrayDescr_`. The 1.19 edition also describes "
            "`PyUFuncLoopObject`, `PyUFuncReduceObject` and the identity `PyUFunc_AllOnes`."
        ),
        truth=N_(
            "No header declares any of them. The one public name with that prefix is "
            "`PyArrayDescr_Type`, and the identity is `PyUFunc_MinusOne`."
        ),
        checks=(
            CompilePass("&PyArrayDescr_Type;\nPyUFunc_MinusOne;"),
            CompileFail("sizeof(PyUFuncLoopObject);"),
            CompileFail("sizeof(PyUFuncReduceObject);"),
            CompileFail("PyUFunc_AllOnes;"),
            Doctest(r"""
                >>> import pathlib, re
                >>> headers = pathlib.Path(np.get_include()).rglob("*.h")
                >>> text = b"".join(path.read_bytes() for path in headers)
                >>> set(re.findall(rb"\bPyArrayDescr_\w+", text)) - {b"PyArrayDescr_TypeFull"}
                {b'PyArrayDescr_Type'}
                """),
        ),
    ),
    Erratum(
        "neighborhood-type",
        "PyArrayNeighborhoodIter_Type",
        manual=N_("It is one of the public type objects."),
        truth=N_("The headers declare it only for NumPy's own build."),
        checks=(CompilePass("&PyArrayIter_Type;"), CompileFail("&PyArrayNeighborhoodIter_Type;")),
    ),
    Erratum(
        "dtype-class-names",
        "PyArray_DTypeMeta",
        editions=LATER,
        manual=N_("A DType class has the same name in C as in `numpy.dtypes`, with a prefix."),
        truth=N_(
            "Not always. `StrDType`, `Float64DType` and `DateTime64DType` are "
            "`PyArray_UnicodeDType`, `PyArray_DoubleDType` and `PyArray_DatetimeDType`."
        ),
        checks=(
            CompilePass(
                "&PyArray_UnicodeDType;\n&PyArray_DoubleDType;\n&PyArray_DatetimeDType;",
                first="2.0",
            ),
            CompileFail("&PyArray_StrDType;", first="2.0"),
            CompileFail("&PyArray_Float64DType;", first="2.0"),
            CompileFail("&PyArray_DateTime64DType;", first="2.0"),
        ),
    ),
    Erratum(
        "misprints",
        "PyUFuncObject.core_num_dims",
        manual=N_(
            "It is spelled `core_numdims`, and the neighborhood iterator's listing lacks a "
            "semicolon. The 1.19 edition also has `Npy_hash_t`, `ARR_HAS_DESCR`, `Bool`, a flag "
            "`NPY_REFCOUNT`, and `dimensions` without its asterisk."
        ),
        truth=N_(
            "Write `core_num_dims`, `npy_hash_t`, `NPY_ARR_HAS_DESCR`, `npy_bool` and "
            "`NPY_ITEM_REFCOUNT`. `PyArrayObject.dimensions` is a pointer."
        ),
        checks=(
            CompilePass("""
                offsetof(PyUFuncObject, core_num_dims);
                sizeof(npy_hash_t) + sizeof(npy_bool);
                NPY_ARR_HAS_DESCR | NPY_ITEM_REFCOUNT;
                SAME(((PyArrayObject_fields *)0)->dimensions, npy_intp *);
                """),
            CompileFail("offsetof(PyUFuncObject, core_numdims);"),
            CompileFail("sizeof(Npy_hash_t);"),
            CompileFail("ARR_HAS_DESCR;"),
            CompileFail("sizeof(Bool);"),
            CompileFail("HOLDS(NPY_REFCOUNT == NPY_ITEM_REFCOUNT);"),
        ),
    ),
    Erratum(
        "cast-to",
        "PyArray_CastTo",
        editions=RELEASED_2_X,
        manual=N_("It is part of the API."),
        truth=N_("It was removed in NumPy 2.0. Use `PyArray_CopyInto`."),
        checks=(
            CompilePass("PyArray_CastTo(NULL, NULL);", last="1.26"),
            CompileFail("PyArray_CastTo(NULL, NULL);", first="2.0"),
        ),
    ),
    Erratum(
        "long-double-size",
        "NPY_SIZEOF_LONGDOUBLE",
        editions=RELEASED,
        manual=N_("It is spelled `NPY_SIZEOF_LONG_DOUBLE`."),
        truth=N_("No header defines that name."),
        checks=(
            CompilePass("HOLDS(NPY_SIZEOF_LONGDOUBLE == sizeof(long double));"),
            CompileFail("NPY_SIZEOF_LONG_DOUBLE;"),
        ),
    ),
    Erratum(
        "cpu-names",
        "NPY_CPU_SPARC",
        editions=RELEASED,
        manual=N_("`NPY_CPU_SPARC64` and `NPY_CPU_PARISC` identify CPU architectures."),
        truth=N_("The header has only `NPY_CPU_SPARC` and `NPY_CPU_HPPA` for them."),
        checks=(
            Doctest("""
                >>> import pathlib
                >>> header = pathlib.Path(np.get_include(), "numpy/npy_cpu.h").read_text().split()
                >>> [f"NPY_CPU_{cpu}" in header for cpu in ("SPARC64", "PARISC", "SPARC", "HPPA")]
                [False, False, True, True]
                """),
        ),
    ),
    Erratum(
        "undefined-macros",
        "NPY_MASK",
        editions=RELEASED,
        manual=N_(
            "`NPY_MASK` and `NPY_UINTP_FMT` are defined. The 2.6 edition also lists "
            "`NPY_CONSTANT_finfo_epsneg`."
        ),
        truth=N_("No header defines any of them."),
        checks=(
            CompileFail("NPY_MASK;"),
            CompileFail("NPY_UINTP_FMT;"),
            CompileFail("NPY_CONSTANT_finfo_epsneg;"),
        ),
    ),
    Erratum(
        "loop-threads",
        "NPY_LOOP_BEGIN_THREADS",
        editions=RELEASED,
        manual=N_("Ufunc code can release the GIL with it."),
        truth=N_("It reads `loop->obj`, a member of a struct that no header declares."),
        checks=(
            CompileFail("NPY_LOOP_BEGIN_THREADS"),
            CompilePass("""
                struct { int obj; } *loop;
                NPY_BEGIN_THREADS_DEF
                NPY_LOOP_BEGIN_THREADS
                """),
        ),
    ),
    Erratum(
        "complex-sample",
        "npy_clog",
        editions=RELEASED,
        manual=N_("The sample for complex numbers passes an `npy_complex` to `npy_log`."),
        truth=N_(
            "That type does not exist, and `npy_log` is the real logarithm. Use `npy_cdouble` and "
            "`npy_clog`."
        ),
        checks=(
            CompileFail("sizeof(npy_complex);"),
            CompilePass("""
                SAME(npy_log(1), double);
                SAME(npy_clog, npy_cdouble(npy_cdouble));
                """),
        ),
    ),
    Erratum(
        "geometric-inversion",
        "random_geometric_inversion",
        editions=RELEASED,
        manual=N_("It is part of the C API for random numbers."),
        truth=N_("No header declares it."),
        checks=(
            Doctest("""
                >>> import pathlib
                >>> headers = pathlib.Path(np.get_include()).rglob("*.h")
                >>> text = b"".join(path.read_bytes() for path in headers)
                >>> b"random_geometric(" in text, b"random_geometric_inversion" in text
                (True, False)
                """),
        ),
    ),
)
