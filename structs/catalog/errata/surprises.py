"""Bugs and unexpected behaviour in NumPy itself."""

from structs.catalog.errata.model import (
    CompileFail,
    CompilePass,
    Doctest,
    Erratum,
)
from structs.model import N_

_TARGET_2_0 = "#define NPY_TARGET_VERSION NPY_2_0_API_VERSION\n"

ERRATA = (
    Erratum(
        "slot-ids",
        "_NPY_DT_ARRFUNCS_OFFSET",
        truth=N_(
            "The ids of all 13 `PyArray_ArrFuncs` slots rose by 1024 in 2.4. The headers decide "
            "the value, even with a target of 2.0. [Defining a DType](/reference/dtype_api.md) "
            "says how one binary can serve both."
        ),
        checks=(
            CompilePass(
                "HOLDS((NPY_DT_PyArray_ArrFuncs_getitem) == 1025);",
                first="2.0",
                last="2.3",
                settings=_TARGET_2_0,
            ),
            CompilePass(
                "HOLDS((NPY_DT_PyArray_ArrFuncs_getitem) == 2049);",
                first="2.4",
                settings=_TARGET_2_0,
            ),
        ),
    ),
    Erratum(
        "structured-interface",
        "PyArrayInterface.descr",
        truth=N_(
            "A structured array exports this member, but with `flags` set to 0. Through "
            "`__array_struct__` it comes back as read-only void, without its fields."
        ),
        checks=(
            Doctest("""
                >>> records = np.zeros(2, "i4,f8")
                >>> class Exporter: __array_struct__ = records.__array_struct__
                >>> probe.interface_flags(Exporter.__array_struct__)
                (0, True)
                >>> back = np.asarray(Exporter())
                >>> back.dtype.str, back.dtype.names, back.flags.writeable
                ('|V12', None, False)
                """),
        ),
    ),
    Erratum(
        "text-interface",
        "PyArrayInterface.itemsize",
        truth=N_(
            "NumPy writes it in bytes and reads it in characters, so `U3` comes back as `U12`. "
            "That array claims four times the real memory: do not read its elements."
        ),
        checks=(
            Doctest("""
                >>> text = np.zeros(2, "U3")
                >>> class Exporter: __array_struct__ = text.__array_struct__
                >>> np.asarray(Exporter()).dtype == "U12"
                True
                """),
        ),
    ),
    Erratum(
        "vendored-compat",
        "npy_2_compat.h",
        truth=N_(
            "This header is meant to be copied into projects that also build against 1.x. The "
            "copies from 2.5 and later do not compile there; take one from 2.0 to 2.4."
        ),
        checks=(
            CompilePass("PyDataType_ELSIZE(NULL);", first="2.0", last="2.4", vendored_into="1.26"),
            CompileFail("PyDataType_ELSIZE(NULL);", first="2.5", vendored_into="1.26"),
        ),
    ),
    Erratum(
        "bare-macros",
        "NPY_DT_ABSTRACT",
        truth=N_(
            "This macro and its kin have no parentheses, so `~NPY_DT_ABSTRACT` is -4, not -3. Add "
            "your own before you compute with them."
        ),
        checks=(
            CompilePass("HOLDS(~NPY_DT_ABSTRACT == -4 && ~(NPY_DT_ABSTRACT) == -3);", first="2.0"),
        ),
    ),
    Erratum(
        "flat-limit",
        "NPY_MAXDIMS",
        truth=N_(
            "From 2.0 an array may have 64 axes, but a flat iterator still only 32. With more, "
            "`ndarray.flat` raises `RuntimeError`."
        ),
        checks=(
            Doctest(
                """
                >>> np.zeros([1] * 64).ndim, len(np.zeros([1] * 32).flat)
                (64, 1)
                >>> raised(lambda: np.zeros([1] * 33).flat)
                'RuntimeError'
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "goto-index",
        "PyArray_ITER_GOTO",
        truth=N_(
            "With three or more axes it sets `PyArrayIterObject.index` wrongly: to 3, not 12, for "
            "the element `(1, 0, 0)` of a 2×3×4 array."
        ),
        checks=(
            Doctest("""
                >>> probe.index_after_goto(np.zeros((2, 3, 4)))
                3
                """),
        ),
    ),
    Erratum(
        "missing-nonzero",
        "NPY_DT_PyArray_ArrFuncs_nonzero",
        truth=N_(
            "A DType registers without this slot, but `numpy.nonzero` then crashes on its arrays."
        ),
        checks=(
            Doctest(
                """
                >>> class Scalar: pass
                >>> lacking = probe.define_dtype(Scalar, "nonzero")
                >>> array = np.array([1.0], lacking())
                >>> crashes(lambda: np.nonzero(array))
                True
                >>> class Other: pass
                >>> complete = probe.define_dtype(Other)
                >>> np.nonzero(np.array([0.0, 1.0], complete()))[0].tolist()
                [1]
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "time-integer",
        "PyTimeIntegerArrType_Type",
        truth=N_("NumPy exports this type object but never readies it."),
        checks=(
            Doctest("""
                >>> probe.time_integer_is_ready()
                False
                """),
        ),
    ),
    Erratum(
        "string-target",
        "PyArray_StringDTypeObject",
        truth=N_("With a target below 2.0 its members still compile, but at the wrong offsets."),
        checks=(
            CompilePass(
                "HOLDS(offsetof(PyArray_StringDTypeObject, na_object) == 88);", first="2.0"
            ),
            CompilePass(
                "HOLDS(offsetof(PyArray_StringDTypeObject, na_object) == 32);",
                first="2.0",
                settings="",
            ),
        ),
    ),
    Erratum(
        "descr-double-release",
        "PyArray_CheckFromAny",
        truth=N_(
            "From NumPy 1.25 to 2.2.0, `NPY_ARRAY_NOTSWAPPED` makes it release a byte-swapped "
            "descriptor twice."
        ),
        checks=(
            Doctest(
                """
                >>> import sys
                >>> swapped = np.dtype("f8").newbyteorder()
                >>> references = [swapped] * 10
                >>> refcount = sys.getrefcount(swapped)
                >>> array = probe.convert_to_array([1.0], 0x200, swapped, True)
                >>> sys.getrefcount(swapped) - refcount
                -1
                """,
                first="1.25",
                last="2.1",
            ),
            CompilePass("HOLDS(NPY_ARRAY_NOTSWAPPED == 0x200);"),
        ),
    ),
    Erratum(
        "read-only-copy",
        "PyArray_CopyObject",
        truth=N_("It writes a sequence of the same shape into a read-only array."),
        checks=(
            Doctest("""
                >>> a = np.zeros(2)
                >>> a.flags.writeable = False
                >>> probe.copy_object(a, [1, 2])
                >>> a.tolist()
                [1.0, 2.0]
                """),
        ),
    ),
    Erratum(
        "common-type-overflow",
        "PyArray_ConvertToCommonType",
        truth=N_(
            "From NumPy 2.0 to 2.5 a Python integer wraps around without an error: 300 becomes 44 "
            "next to an `int8` array."
        ),
        checks=(
            Doctest(
                """
                >>> int(probe.convert_to_common_type([np.zeros(1, "i1"), 300]))
                44
                """,
                first="2.0",
                last="2.5",
            ),
        ),
    ),
    Erratum(
        "non-ascii-text",
        "PyArray_ToFile",
        truth=N_("Before NumPy 2.5 it crashes in text mode if an element is not ASCII."),
        checks=(
            Doctest(
                """
                >>> import os
                >>> crashes(lambda: np.array([chr(233)]).tofile(os.devnull, sep=","))
                True
                """,
                last="2.4",
            ),
            Doctest(
                """
                >>> import os
                >>> raised(lambda: np.array([chr(233)]).tofile(os.devnull, sep=","))
                'UnicodeEncodeError'
                """,
                first="2.5",
            ),
        ),
    ),
    Erratum(
        "array-attr-copy",
        "PyArray_FromArrayAttr",
        truth=N_(
            "Since NumPy 2.0 it passes `copy=False` to `__array__`, so an object that must copy "
            "its data raises an exception."
        ),
        checks=(
            Doctest(
                """
                >>> class Exporter:
                ...     def __array__(self, dtype=None, copy=None):
                ...         return np.array(repr(copy))
                >>> probe.call_array_method(Exporter()).item()
                'False'
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "buffered-index",
        "NPY_ITER_C_INDEX",
        truth=N_("With `NPY_ITER_BUFFERED` the flat index is wrong, and no error is raised."),
        checks=(
            Doctest("""
                >>> iterator = np.nditer(np.zeros((2, 3)), ["buffered", "c_index"])
                >>> [iterator.index for _ in iterator] == list(range(6))
                False
                """),
        ),
    ),
    Erratum(
        "ranged-external-loop",
        "NpyIter_EnableExternalLoop",
        truth=N_(
            "It accepts a ranged iterator without buffering, a combination that the constructors "
            "reject."
        ),
        checks=(
            Doctest("""
                >>> raised(lambda: np.nditer(np.arange(6), ["ranged", "external_loop"]))
                'ValueError'
                >>> raised(np.nditer(np.arange(6), ["ranged"]).enable_external_loop)
                'nothing'
                """),
        ),
    ),
    Erratum(
        "byteorder-titles",
        "PyArray_DescrNewByteorder",
        truth=N_("It drops the titles from the keys of `fields`."),
        checks=(
            Doctest("""
                >>> dtype = np.dtype([(("title", "name"), "f8")])
                >>> "title" in dtype.fields, "title" in dtype.newbyteorder().fields
                (True, False)
                """),
        ),
    ),
    Erratum(
        "likely-hint",
        "NPY_LIKELY",
        truth=N_(
            "In an extension it gives the compiler no hint and expands to its argument, because no "
            "installed header defines `HAVE___BUILTIN_EXPECT`."
        ),
        checks=(CompilePass("HOLDS(NPY_LIKELY(7) == 7);"),),
    ),
)
