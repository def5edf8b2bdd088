"""Descriptions of functions and macros that a running NumPy contradicts."""

from structs.catalog.errata.model import (
    RELEASED,
    RELEASED_2_X,
    CompilePass,
    Doctest,
    Erratum,
)
from structs.model import N_

ERRATA = (
    Erratum(
        "valid-type",
        "PyArray_ValidType",
        editions=RELEASED,
        manual=N_("It returns `NPY_FALSE` for an invalid type number."),
        truth=N_("It calls `Py_DECREF` on `NULL` and crashes."),
        checks=(
            Doctest("""
                >>> probe.is_valid_type(0), crashes(lambda: probe.is_valid_type(1000))
                (True, True)
                """),
        ),
    ),
    Erratum(
        "copy-overlap",
        "PyArray_CopyInto",
        editions=RELEASED_2_X,
        manual=N_("NumPy checks whether the two arrays overlap."),
        truth=N_(
            "One-dimensional arrays with different strides can overlap undetected, so elements are "
            "overwritten before they are read."
        ),
        checks=(
            Doctest("""
                >>> a = np.arange(10)
                >>> probe.copy_array(a[::2], a[:5])
                >>> a[::2].tolist()
                [0, 1, 1, 3, 1]
                """),
        ),
    ),
    Erratum(
        "unsafe-conversion",
        "PyArray_FromAny",
        editions=RELEASED,
        manual=N_("Without `NPY_ARRAY_FORCECAST`, an unsafe conversion is an error."),
        truth=N_(
            "That holds for an array. A list of floats is truncated to integers without an error."
        ),
        checks=(
            Doctest("""
                >>> raised(lambda: probe.convert_to_array(np.array([1.9, 2.9]), 0, "i1"))
                'TypeError'
                >>> probe.convert_to_array([1.9, 2.9], 0, "i1").tolist()
                [1, 2]
                """),
        ),
    ),
    Erratum(
        "max-depth",
        "PyArray_FromAny",
        editions=("2.6",),
        manual=N_("`max_depth` is the maximum number of dimensions."),
        truth=N_(
            "Since NumPy 2.5 it is ignored for an array if the dtype is `NULL` and both "
            "`min_depth` and the flags are 0."
        ),
        checks=(
            Doctest(
                """
                >>> raised(lambda: probe.convert_with_max_depth_1(np.eye(2)))
                'ValueError'
                """,
                last="2.4",
            ),
            Doctest(
                """
                >>> probe.convert_with_max_depth_1(np.eye(2)).ndim
                2
                """,
                first="2.5",
            ),
        ),
    ),
    Erratum(
        "get-contiguous",
        "PyArray_GETCONTIGUOUS",
        editions=RELEASED,
        manual=N_("The result is contiguous and well-behaved."),
        truth=N_(
            "Only contiguity is tested. A contiguous array that is byte-swapped is returned "
            "unchanged."
        ),
        checks=(
            Doctest("""
                >>> swapped = np.zeros(2, np.dtype("f8").newbyteorder())
                >>> probe.get_contiguous(swapped) is swapped
                True
                """),
        ),
    ),
    Erratum(
        "c-array-reference",
        "PyArray_AsCArray",
        editions=RELEASED,
        manual=N_("It steals a reference to the input object."),
        truth=N_("It overwrites `*op` with a new reference and does not release the input."),
        checks=(
            Doctest("""
                >>> import sys
                >>> values = [1.0, 2.0]
                >>> refcount = sys.getrefcount(values)
                >>> probe.convert_to_c_array(values).tolist()
                [1.0, 2.0]
                >>> sys.getrefcount(values) - refcount
                0
                """),
        ),
    ),
    Erratum(
        "sequence-length",
        "PyArray_IntpFromSequence",
        editions=RELEASED,
        manual=N_("It returns the number of integers that it converted."),
        truth=N_("It returns the length of the sequence, which can exceed `maxvals`."),
        checks=(
            Doctest("""
                >>> probe.parse_three_integers([1, 2, 3, 4])
                4
                """),
        ),
    ),
    Erratum(
        "nonzero-tuple",
        "PyArray_Nonzero",
        editions=RELEASED,
        manual=N_("A one-dimensional input gives a single index array."),
        truth=N_("The result is always a tuple."),
        checks=(
            Doctest("""
                >>> probe.find_nonzero(np.ones(2))
                (array([0, 1]),)
                """),
        ),
    ),
    Erratum(
        "scalar-view",
        "PyArray_Scalar",
        editions=RELEASED,
        manual=N_("It copies the data into the scalar."),
        truth=N_(
            "A structured scalar is a view of `base`, so assigning to a field modifies the array."
        ),
        checks=(
            Doctest("""
                >>> records = np.zeros(1, [("x", "i4")])
                >>> probe.get_first_scalar(records)["x"] = 7
                >>> records.tolist()
                [(7,)]
                """),
        ),
    ),
    Erratum(
        "value-based-cast",
        "PyArray_CanCastArrayTo",
        editions=RELEASED_2_X,
        manual=N_("The value of a scalar is taken into account."),
        truth=N_("Since NumPy 2.0 only its dtype is."),
        checks=(
            Doctest(
                """
                >>> probe.can_cast_to_int8(np.array(100))
                True
                """,
                last="1.26",
            ),
            Doctest(
                """
                >>> probe.can_cast_to_int8(np.array(100))
                False
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "mean-overflow",
        "PyArray_Mean",
        editions=RELEASED,
        manual=N_("It is equivalent to `ndarray.mean`."),
        truth=N_(
            "With `NPY_NOTYPE` it sums integers as integers, which can overflow. The method sums "
            "them as `float64`."
        ),
        checks=(
            Doctest("""
                >>> a = np.full(2, 2**62, "i8")
                >>> float(probe.compute_mean(a)) == -(2**62), float(a.mean()) == 2**62
                (True, True)
                """),
        ),
    ),
    Erratum(
        "view-itemsize",
        "PyArray_View",
        editions=RELEASED_2_X,
        manual=N_(
            "A different item size requires a single-segment array, and changes the first axis of "
            "a Fortran-contiguous one."
        ),
        truth=N_(
            "Since NumPy 1.23 only the last axis must be contiguous, and it is always the one that "
            "changes."
        ),
        checks=(
            Doctest(
                """
                >>> np.zeros((4, 2))[::2].view("u1").shape
                (2, 16)
                >>> raised(lambda: np.zeros((2, 2), order="F").view("u1"))
                'ValueError'
                """,
                first="1.23",
            ),
        ),
    ),
    Erratum(
        "squeeze-self",
        "PyArray_Squeeze",
        editions=RELEASED,
        manual=N_("It returns a new view."),
        truth=N_("It returns the array itself if no axis has length 1."),
        checks=(
            Doctest("""
                >>> a = np.zeros(2)
                >>> probe.squeeze_array(a) is a
                True
                """),
        ),
    ),
    Erratum(
        "einsum-view",
        "PyArray_EinsteinSum",
        editions=RELEASED,
        manual=N_("It returns a new array, whose type and layout `dtype` and `order` determine."),
        truth=N_(
            "One operand without a summation gives a view, and `order` is ignored. Before NumPy "
            "2.6 `dtype` is ignored too."
        ),
        checks=(
            Doctest("""
                >>> a = np.zeros((2, 3))
                >>> result = np.einsum("ij->ji", a, order="C")
                >>> result.base is a, result.flags.c_contiguous
                (True, False)
                """),
            Doctest(
                """
                >>> np.einsum("ij->ji", np.zeros((2, 3), "f4"), dtype="f8").dtype.name
                'float32'
                """,
                last="2.5",
            ),
            Doctest(
                """
                >>> np.einsum("ij->ji", np.zeros((2, 3), "f4"), dtype="f8").dtype.name
                'float64'
                """,
                first="2.6",
            ),
        ),
    ),
    Erratum(
        "correlate-size",
        "PyArray_Correlate",
        editions=RELEASED,
        manual=N_("In mode 1 the result has the size of `op1`."),
        truth=N_("It has the size of the longer input."),
        checks=(
            Doctest("""
                >>> probe.correlate_in_mode_1([1], [1, 2, 3]).size
                3
                """),
        ),
    ),
    Erratum(
        "field-offset",
        "PyArray_GetField",
        editions=RELEASED,
        manual=N_(
            "The offset plus the size of the field must be less than the item size, here and in "
            "`PyArray_SetField`."
        ),
        truth=N_("The sum may equal the item size."),
        checks=(
            Doctest("""
                >>> a = np.zeros(1, "c16")
                >>> a.setfield(2, "f8", 8)
                >>> a.getfield("f8", 8).tolist()
                [2.0]
                """),
        ),
    ),
    Erratum(
        "field-broadcast",
        "PyArray_SetField",
        editions=RELEASED,
        manual=N_("The value is repeated if its size divides that of the array."),
        truth=N_("The value is broadcast, so two elements cannot fill four."),
        checks=(
            Doctest("""
                >>> raised(lambda: np.zeros(4).setfield([1, 2], "f8"))
                'ValueError'
                """),
        ),
    ),
    Erratum(
        "pickle-protocol",
        "PyArray_Dumps",
        editions=RELEASED,
        manual=N_("A negative protocol selects the highest one."),
        truth=N_("It selects protocol 2."),
        checks=(
            Doctest("""
                >>> import pickle
                >>> probe.pickle_object("text") == pickle.dumps("text", protocol=2)
                True
                """),
        ),
    ),
    Erratum(
        "array-attr-context",
        "PyArray_FromArrayAttr",
        editions=RELEASED,
        manual=N_("`context` is unused."),
        truth=N_("Any value other than `NULL` raises `RuntimeError`."),
        checks=(
            Doctest("""
                >>> raised(lambda: probe.call_array_method(np.zeros(1), None))
                'RuntimeError'
                """),
        ),
    ),
    Erratum(
        "from-object-subclass",
        "PyArray_FromObject",
        editions=RELEASED,
        manual=N_("It is equivalent to `PyArray_FromAny` with `NPY_ARRAY_BEHAVED`."),
        truth=N_("It also passes `NPY_ARRAY_ENSUREARRAY`, so it converts a subclass to `ndarray`."),
        checks=(
            Doctest("""
                >>> class Subclass(np.ndarray): pass
                >>> type(probe.convert_from_object(np.zeros(1).view(Subclass))).__name__
                'ndarray'
                """),
        ),
    ),
    Erratum(
        "stable-sort-letter",
        "PyArray_SortkindConverter",
        editions=RELEASED,
        manual=N_("A string that starts with `t` or `T` gives `NPY_STABLESORT`."),
        truth=N_("The letter is `s` or `S`. A string that starts with `t` raises `ValueError`."),
        checks=(
            Doctest("""
                >>> [raised(lambda: np.sort([2, 1], kind=kind)) for kind in ("stable", "timsort")]
                ['nothing', 'ValueError']
                """),
        ),
    ),
    Erratum(
        "number-bool",
        "PyTypeNum_ISNUMBER",
        editions=RELEASED,
        manual=N_("It is true for integer, floating-point and complex types."),
        truth=N_("It is also true for `NPY_BOOL`."),
        checks=(
            CompilePass("HOLDS(PyTypeNum_ISNUMBER(NPY_BOOL) && !PyTypeNum_ISINTEGER(NPY_BOOL));"),
        ),
    ),
    Erratum(
        "unsized-array",
        "PyDataType_ISUNSIZED",
        editions=RELEASED,
        manual=N_("The dtype of an array is always sized."),
        truth=N_("An array can have the dtype `V0`, which has size 0 and no fields."),
        checks=(
            Doctest("""
                >>> dtype = np.zeros(2, "V0").dtype
                >>> probe.elsize(dtype), dtype.fields
                (0, None)
                """),
        ),
    ),
    Erratum(
        "fields-proxy",
        "PyDataType_FIELDS",
        editions=RELEASED_2_X,
        manual=N_("It returns the same dict as `numpy.dtype.fields`."),
        truth=N_("That attribute is a read-only proxy of the dict."),
        checks=(
            Doctest("""
                >>> type(np.dtype("i4,i4").fields).__name__
                'mappingproxy'
                """),
        ),
    ),
    Erratum(
        "buffered-goto",
        "NpyIter_GotoIterIndex",
        editions=RELEASED,
        manual=N_("It fails if buffering is enabled."),
        truth=N_("It accepts a buffered iterator."),
        checks=(
            Doctest("""
                >>> iterator = np.nditer(np.arange(6), ["buffered"])
                >>> iterator.iterindex = 3
                >>> int(iterator[0])
                3
                """),
        ),
    ),
    Erratum(
        "iterator-shape",
        "NpyIter_GetShape",
        editions=RELEASED,
        manual=N_("It requires an iterator that tracks a multi-index."),
        truth=N_("Without one it succeeds too, and stores the coalesced axes, innermost first."),
        checks=(
            Doctest("""
                >>> np.nditer(np.zeros((2, 3, 5))[:, :, :4]).shape
                (4, 6)
                """),
        ),
    ),
    Erratum(
        "neighborhood-base",
        "PyArray_NeighborhoodIterNew",
        editions=RELEASED,
        manual=N_("A neighborhood iterator is a subclass of the flat iterator."),
        truth=N_("Its only base class is `object`, so `PyArrayIter_Check` is false for it."),
        checks=(
            Doctest("""
                >>> a = np.zeros(3)
                >>> type(probe.create_neighborhood(a.flat, -1, 1, 0, a)).__bases__
                (<class 'object'>,)
                """),
        ),
    ),
    Erratum(
        "floating-point-errors",
        "PyUFunc_GiveFloatingpointErrors",
        editions=RELEASED_2_X,
        manual=N_("It checks for the floating-point error that one flag selects."),
        truth=N_(
            "It does not read the floating-point status. It reports every error in the bit mask."
        ),
        checks=(
            Doctest(
                """
                >>> errors = []
                >>> with np.errstate(all="call", call=lambda name, flags: errors.append(name)):
                ...     probe.report_overflow_and_invalid()
                >>> errors
                ['overflow', 'invalid value']
                """,
                first="2.0",
            ),
        ),
    ),
    Erratum(
        "builtin-loop",
        "PyUFunc_RegisterLoopForType",
        editions=RELEASED,
        manual=N_("It is needed for ufuncs to work with built-in types."),
        truth=N_(
            "It is for user-defined types. Every built-in type except `NPY_VOID` raises "
            "`TypeError`."
        ),
        checks=(
            Doctest("""
                >>> [
                ...     probe.builtin(n).char for n in range(24)
                ...     if raised(lambda: probe.add_user_loop(probe.adder(0), n)) != "TypeError"
                ... ]
                ['V']
                """),
        ),
    ),
    Erratum(
        "loop-selection",
        "PyUFunc_FromFuncAndData",
        editions=RELEASED_2_X,
        manual=N_("The first loop to which the operands can be cast is selected."),
        truth=N_("Since NumPy 1.22 an exact match takes precedence over an earlier loop."),
        checks=(
            Doctest(
                """
                >>> a = np.zeros(0, "f4")
                >>> probe.create_two_loop_ufunc()(a, a).dtype.name
                'float64'
                """,
                last="1.21",
            ),
            Doctest(
                """
                >>> a = np.zeros(0, "f4")
                >>> probe.create_two_loop_ufunc()(a, a).dtype.name
                'float32'
                """,
                first="1.22",
            ),
        ),
    ),
    Erratum(
        "loop-cache",
        "PyUFunc_FromFuncAndData",
        editions=("2.6",),
        manual=N_("The array of loops is fixed once the ufunc has been used."),
        truth=N_(
            "Since NumPy 2.6 the loops are cached when the ufunc is created, so a change before "
            "the first call has no effect either."
        ),
        checks=(
            Doctest(
                """
                >>> float(probe.create_modified_ufunc()(1.0, 2.0))
                0.0
                """,
                last="2.5",
            ),
            Doctest(
                """
                >>> float(probe.create_modified_ufunc()(1.0, 2.0))
                3.0
                """,
                first="2.6",
            ),
        ),
    ),
    Erratum(
        "spacing-sign",
        "npy_spacing",
        editions=RELEASED,
        manual=N_("It returns the distance to the next representable value."),
        truth=N_("The result is negative for a negative argument."),
        checks=(
            Doctest("""
                >>> float(np.spacing(-1.0)) == -(2**-52)
                True
                """),
        ),
    ),
)
