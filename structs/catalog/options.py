"""The enums that choose how an operation works: casting, order, sorting and the like."""

from functools import partial

from structs.model import Constant, Entry, Enum, Enumerator

enum = partial(Enum, header="ndarraytypes.h")
constant = partial(Constant, header="ndarraytypes.h")

NEEDS_2_4 = "Set `NPY_TARGET_VERSION` to `NPY_2_4_API_VERSION` or later."

CASTING = (
    enum(
        "NPY_CASTING",
        doc="The casting rules, which specify how much a cast may change the data.\n\nFrom "
        "`NPY_NO_CASTING` to `NPY_UNSAFE_CASTING`, each level allows every cast that the previous "
        "level allows.",
        related=("PyArray_CastingConverter", "PyArray_CanCastTypeTo"),
        enumerators=(
            Enumerator(
                "_NPY_ERROR_OCCURRED_IN_CAST",
                -1,
                since="1.20",
                doc="Internal: makes the enum signed, so that a function can return -1 for an "
                "error.",
            ),
            Enumerator("NPY_NO_CASTING", 0, doc="The types must be the same."),
            Enumerator(
                "NPY_EQUIV_CASTING",
                1,
                doc="Only the representation may differ, such as the byte order.",
            ),
            Enumerator(
                "NPY_SAFE_CASTING",
                2,
                doc="The target must hold every value of the source. By convention that includes "
                "`int64` to `float64`, which rounds large values.",
            ),
            Enumerator(
                "NPY_SAME_KIND_CASTING",
                3,
                doc="Also allows a cast that loses precision or range, to the same kind or a more "
                "general one: `float64` to `float32`, or `int64` to `float16`.",
            ),
            Enumerator("NPY_UNSAFE_CASTING", 4, doc="Any cast that exists."),
            Enumerator(
                "NPY_SAME_VALUE_CASTING",
                68,
                since="2.4",
                target="2.4",
                instead=NEEDS_2_4,
                doc="Makes `astype` check the values during the cast, and raise `ValueError` if "
                "one would change. `NpyIter_New` accepts it but does not check the values. It is "
                "not a level, so do not order it against the other enumerators.",
            ),
            Enumerator(
                "_NPY_CAST_IS_VIEW",
                1 << 16,
                since="1.20",
                until="1.23",
                instead="Report a view through the view offset of "
                "`PyArrayMethod_ResolveDescriptors`.",
                doc="Internal: a bit that marked a cast that needs no copy.",
            ),
        ),
    ),
    constant(
        "NPY_SAME_VALUE_CASTING_FLAG",
        64,
        since="2.4",
        target="2.4",
        instead=NEEDS_2_4,
        doc="The flag that a cast implementation adds to its casting level to declare support for "
        "same-value casting.\n\nCallers pass `NPY_SAME_VALUE_CASTING`.",
    ),
    enum(
        "NPY_SCALARKIND",
        doc="The scalar kinds of value-based casting in NumPy 1.x, which `PyArray_ScalarKind` "
        "returns.\n\nNew code needs only `NPY_NOSCALAR`, for `PyArray_RegisterCanCast`.",
        enumerators=(
            Enumerator("NPY_NOSCALAR", -1, doc="Not a scalar: the casting rule applies to arrays."),
            Enumerator("NPY_BOOL_SCALAR", 0, doc="A boolean."),
            Enumerator("NPY_INTPOS_SCALAR", 1, doc="An integer that is not negative."),
            Enumerator("NPY_INTNEG_SCALAR", 2, doc="A negative integer."),
            Enumerator("NPY_FLOAT_SCALAR", 3, doc="A real floating-point number."),
            Enumerator("NPY_COMPLEX_SCALAR", 4, doc="A complex number."),
            Enumerator("NPY_OBJECT_SCALAR", 5, doc="Any other value."),
        ),
    ),
    constant("NPY_NSCALARKINDS", 6, doc="The number of scalar kinds, not counting `NPY_NOSCALAR`."),
)

INDEXING = (
    enum(
        "NPY_ORDER",
        doc="The memory layout or iteration order of an array's elements.\n\nThese values are not "
        "array flags, and cannot be combined with them.",
        related=("PyArray_OrderConverter", "PyArray_NewCopy"),
        enumerators=(
            Enumerator(
                "NPY_ANYORDER",
                -1,
                doc="Fortran order if the inputs are Fortran-contiguous and not also C-contiguous, "
                "otherwise C order: `'A'`.",
            ),
            Enumerator("NPY_CORDER", 0, doc="The last index changes fastest: `'C'`."),
            Enumerator("NPY_FORTRANORDER", 1, doc="The first index changes fastest: `'F'`."),
            Enumerator(
                "NPY_KEEPORDER",
                2,
                doc="As close as possible to the memory order of the inputs: `'K'`.",
            ),
        ),
    ),
    enum(
        "NPY_CLIPMODE",
        doc="Specifies how `PyArray_TakeFrom`, `PyArray_PutTo` and `PyArray_Choose` handle an "
        "out-of-bounds index.\n\nA zero-initialized variable is `NPY_CLIP`, not `NPY_RAISE`.",
        related=("PyArray_ClipmodeConverter",),
        enumerators=(
            Enumerator(
                "NPY_CLIP",
                0,
                doc="Use the nearest valid index. A negative index becomes 0 and does not count "
                "from the end.",
            ),
            Enumerator("NPY_WRAP", 1, doc="Take the index modulo the length."),
            Enumerator("NPY_RAISE", 2, doc="Raise an exception."),
        ),
    ),
    enum(
        "NPY_CORRELATEMODE",
        since="1.21",
        doc="The output size of `PyArray_Correlate2`, for inputs of lengths M and N with M ≥ "
        "N.\n\nBefore NumPy 1.21, pass the same values as integers.",
        related=("PyArray_Correlate2",),
        enumerators=(
            Enumerator("NPY_VALID", 0, doc="Only the full overlaps: M − N + 1 values."),
            Enumerator("NPY_SAME", 1, doc="The middle M values."),
            Enumerator("NPY_FULL", 2, doc="Every overlap: M + N − 1 values."),
        ),
    ),
)

SORTING = (
    enum(
        "NPY_SORTKIND",
        doc="The sort kind for `PyArray_Sort` and `PyArray_ArgSort`.\n\nAlthough the older "
        "enumerators are named after algorithms, NumPy selects the algorithm by dtype and CPU. The "
        "enumerators added in NumPy 2.4 are flags that can be combined.",
        related=("PyArray_SortkindConverter", "NPY_SELECTKIND"),
        enumerators=(
            Enumerator("_NPY_SORT_UNDEFINED", -1, since="2.0", doc="Internal: no kind was given."),
            Enumerator(
                "NPY_QUICKSORT", 0, doc="The default sort, which may reorder equal elements."
            ),
            Enumerator(
                "NPY_HEAPSORT",
                1,
                doc="Heapsort. Since NumPy 2.4, it selects the default sort instead.",
            ),
            Enumerator("NPY_MERGESORT", 2, doc="An older name for `NPY_STABLESORT`."),
            Enumerator("NPY_STABLESORT", 2, doc="A sort that keeps equal elements in order."),
            Enumerator(
                "_NPY_SORT_HEAPSORT",
                1,
                since="2.4",
                doc="Internal: the bit of `NPY_HEAPSORT`, which NumPy clears.",
            ),
            Enumerator(
                "NPY_SORT_DEFAULT",
                0,
                since="2.4",
                doc="Ascending, with equal elements in any order.",
            ),
            Enumerator("NPY_SORT_STABLE", 2, since="2.4", doc="Equal elements keep their order."),
            Enumerator(
                "NPY_SORT_DESCENDING",
                4,
                since="2.4",
                doc="Descending order. The dtype must implement sorting as an ArrayMethod, which "
                "the built-in numeric types do since NumPy 2.5. It is not an index into "
                "`PyArray_ArrFuncs.sort`.",
            ),
        ),
    ),
    constant(
        "NPY_NSORTS",
        3,
        doc="The length of `PyArray_ArrFuncs.sort` and `PyArray_ArrFuncs.argsort`. It does not "
        "grow with `NPY_SORTKIND`.",
    ),
    enum(
        "NPY_SELECTKIND",
        doc="The selection kind for `PyArray_Partition` and `PyArray_ArgPartition`.",
        related=("PyArray_SelectkindConverter", "NPY_SORTKIND"),
        enumerators=(
            Enumerator(
                "_NPY_SELECT_UNDEFINED", -1, since="2.6", doc="Internal: no kind was given."
            ),
            Enumerator(
                "NPY_INTROSELECT",
                0,
                doc="The default selection algorithm, and the only valid value before NumPy 2.6.",
            ),
            Enumerator(
                "NPY_SELECT_DEFAULT",
                0,
                since="2.6",
                doc="Ascending: smaller elements precede the element at index `kth`.",
            ),
            Enumerator(
                "NPY_SELECT_STABLE",
                2,
                since="2.6",
                doc="Requests a stable partition. The built-in numeric types do not implement it "
                "and raise `RuntimeError`.",
            ),
            Enumerator(
                "NPY_SELECT_DESCENDING",
                4,
                since="2.6",
                doc="Descending: larger elements precede the element at index `kth`.",
            ),
        ),
    ),
    constant(
        "NPY_NSELECTS", {"1.19": 1, "2.6": 5}, doc="One more than the largest `NPY_SELECTKIND`."
    ),
    enum(
        "NPY_SEARCHSIDE",
        doc="Specifies which insertion index `PyArray_SearchSorted` returns if the array contains "
        "the value.",
        related=("PyArray_SearchsideConverter",),
        enumerators=(
            Enumerator("NPY_SEARCHLEFT", 0, doc="The index of the first equal element."),
            Enumerator("NPY_SEARCHRIGHT", 1, doc="The index after the last equal element."),
        ),
    ),
    constant("NPY_NSEARCHSIDES", 2, doc="The number of values of `NPY_SEARCHSIDE`."),
)

ENTRIES: tuple[Entry, ...] = (*CASTING, *INDEXING, *SORTING)
