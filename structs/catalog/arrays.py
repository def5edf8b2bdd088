"""The array object."""

from structs.model import Callback, Constant, Entry, Macro, Member, Struct, Typedef, TypeObject

HEADER = "ndarraytypes.h"

ARRAY = Struct(
    "PyArrayObject",
    header=HEADER,
    spelling="PyArrayObject_fields",
    type_object="PyArray_Type",
    related=("PyArray_Check", "PyArray_FROM_OTF", "PyArray_NewFromDescr", "PyArray_Descr"),
    doc="The C struct of a `numpy.ndarray`, which holds the data pointer, shape, strides and "
    "descriptor. Cast a `PyObject *` to it after `PyArray_Check`, or get one from any array-like "
    "with `PyArray_FROM_OTF`.\n\n"
    "With `NPY_NO_DEPRECATED_API` defined, this type exposes only the object header, and the "
    "members are declared in `PyArrayObject_fields`. The accessors work either way.\n\n"
    "New members are appended, and an older `NPY_TARGET_VERSION` hides them, so `sizeof` may be "
    "less than the size at run time. That size is the `tp_basicsize` of `PyArray_Type`.",
    members=(
        Member("ob_base", "PyObject", doc="The object header."),
        Member(
            "data",
            "char *",
            accessor="PyArray_DATA",
            doc="A pointer to the element whose indices are all zero. With a negative stride it "
            "is not the lowest address of the buffer. Do not dereference it if the array has size "
            "0.\n\n"
            "The pointer is valid while you hold a reference to the array and the array is not "
            "resized. Before you index it as a C array, check the type, byte order, alignment and "
            "contiguity.",
        ),
        Member(
            "nd", "int", accessor="PyArray_NDIM", doc="The number of axes, from 0 to `NPY_MAXDIMS`."
        ),
        Member(
            "dimensions",
            "npy_intp *",
            accessor="PyArray_DIMS",
            doc="The length of each of the `nd` axes, or `NULL` for a 0-d array. The array owns "
            "this memory and may replace it when Python code changes the shape in place, so do "
            "not keep the pointer.",
        ),
        Member(
            "strides",
            "npy_intp *",
            accessor="PyArray_STRIDES",
            doc="For each axis, the distance in bytes from one element to the next, or `NULL` for "
            "a 0-d array. It shares one allocation with `dimensions`.\n\n"
            "A stride may be negative, zero (after broadcasting), or not a multiple of the item "
            "size (a field of a structured array). On an axis of length 1 it is arbitrary, even "
            "in a contiguous array, so do not derive the item size from it.",
        ),
        Member(
            "base",
            "PyObject *",
            accessor="PyArray_BASE",
            doc="The object that keeps the data alive, or `NULL`. The array holds a reference to "
            "it and releases it on deallocation. For a view of a view, it is usually the owner of "
            "the data, not the intermediate view.\n\n"
            "Set it once, with `PyArray_SetBaseObject`; for memory of your own, use a capsule "
            "whose destructor frees it. If `NPY_ARRAY_WRITEBACKIFCOPY` is set, it is the array to "
            "which the data will be written back.",
        ),
        Member(
            "descr",
            "PyArray_Descr *",
            accessor="PyArray_DESCR",
            doc="The descriptor of the elements. It is never `NULL`, and the array holds a "
            "reference to it. The accessor returns a borrowed reference: call `Py_INCREF` before "
            "passing it to a function that steals a descriptor, such as `PyArray_NewFromDescr`.",
        ),
        Member(
            "flags",
            "int",
            accessor="PyArray_FLAGS",
            doc="The [array flags](/reference/array_flags.md): contiguity, alignment, ownership "
            "and writeability. NumPy keeps private state in the high bits, so test with "
            "`PyArray_CHKFLAGS` and do not compare the whole value. The byte order is stored in "
            "`descr`.",
        ),
        Member(
            "weakreflist",
            "PyObject *",
            doc="The head of the list of weak references to the array, or `NULL`. Python manages "
            "it.",
        ),
        Member(
            "_buffer_info",
            "void *",
            since="1.20",
            target={"1.19": None, "1.25": "1.20"},
            doc="Private: the formats, shapes and strides exported through the buffer protocol. "
            "The pointer is tagged, so that NumPy can detect a C subclass that was compiled for a "
            "smaller struct and overwrote it.",
        ),
        Member(
            "mem_handler",
            "PyObject *",
            since="1.22",
            target={"1.19": None, "1.25": "1.22"},
            accessor="PyArray_HANDLER",
            doc="A capsule with the `PyDataMem_Handler` that allocated `data` and will resize and "
            "free it. The array holds a reference to it. It is `NULL` in a view, and in an array "
            "that wraps existing memory.",
        ),
    ),
)

ENTRIES: tuple[Entry, ...] = (
    ARRAY,
    TypeObject(
        "PyArray_Type",
        "numpy.ndarray",
        header="__multiarray_api.h",
        related=("PyArrayObject", "PyArray_Check", "PyArray_CheckExact"),
        doc="The type of arrays, and the base for a subclass written in C. Pass its address to "
        "`PyArray_NewFromDescr` for a plain array. The name is a macro that reads the API table: "
        "using it before `import_array` is invalid, and it cannot appear in a static "
        "initializer.\n\n"
        "It implements the number, sequence, mapping and buffer protocols, rich comparison and "
        "iteration, so `PyNumber_Add`, `PyObject_GetItem` and `PyObject_GetBuffer` accept arrays. "
        "Its arithmetic and bitwise operators, and its comparisons of numbers, call ufuncs: `a + "
        "b` calls `numpy.add`, so it uses the loops that you register and honors "
        "`__array_ufunc__`.",
    ),
    Typedef(
        "PyArrayObject_fields",
        "struct tagPyArrayObject_fields",
        header=HEADER,
        doc="The array struct with its members visible, regardless of `NPY_NO_DEPRECATED_API`. "
        "The accessors cast to it. Its members are listed under `PyArrayObject`.",
    ),
    Callback(
        "PyArray_FinalizeFunc",
        "int",
        ("PyArrayObject *array", "PyObject *parent"),
        header=HEADER,
        related=("PyArray_NewFromDescr",),
        doc="The signature of an `__array_finalize__` method implemented in C. Store it, in a "
        "capsule without a name, as that attribute of the class. NumPy calls it for each new "
        "instance, with the object that the instance was made from or `NULL`. Return 0, or -1 "
        "with an exception set.",
    ),
    Macro(
        "NPY_PRIORITY",
        header=HEADER,
        related=("PyArray_GetPriority", "NPY_SUBTYPE_PRIORITY", "NPY_SCALAR_PRIORITY"),
        doc="The `__array_priority__` of a base-class array, 0.0. Functions such as "
        "`numpy.concatenate` return the subclass with the highest priority among their inputs, if "
        "that priority exceeds this value.",
    ),
    Macro(
        "NPY_SUBTYPE_PRIORITY",
        header=HEADER,
        doc="A suggested `__array_priority__` for subclasses, 1.0. NumPy does not use it: a "
        "subclass inherits 0.0.",
    ),
    Macro(
        "NPY_SCALAR_PRIORITY",
        header=HEADER,
        doc="The `__array_priority__` of array scalars, -1000000.0.",
    ),
    Struct(
        "PyArrayFlagsObject",
        header=HEADER,
        until="2.0",
        type_object="PyArrayFlags_Type",
        instead="Read the array's own flags with `PyArray_FLAGS`.",
        doc="The object that `ndarray.flags` returns, a new one on each access. It exposes the "
        "flags as named attributes.",
        members=(
            Member("ob_base", "PyObject", doc="The object header."),
            Member(
                "arr",
                "PyObject *",
                doc="A reference to the array that assignments modify. It is `NULL` for the flags "
                "of an array scalar, which cannot be set.",
            ),
            Member(
                "flags",
                "int",
                doc="A copy of `PyArrayObject.flags`, taken when this object was made. It does "
                "not reflect later changes to the array.",
            ),
        ),
    ),
    TypeObject(
        "PyArrayFlags_Type",
        {"1.19": "numpy.flagsobj", "1.22": "numpy.core.multiarray.flagsobj"},
        header="__multiarray_api.h",
        until="2.0",
        instead="Read the array's own flags with `PyArray_FLAGS`.",
        doc="The type of `ndarray.flags`. NumPy 2 still has the type, but does not export it to C.",
    ),
    Macro(
        "NPY_AO",
        header="npy_1_7_deprecated_api.h",
        until="2.3",
        deprecated="1.7",
        instead="Write `PyArrayObject`.",
        doc="A short name for `PyArrayObject`, defined only without `NPY_NO_DEPRECATED_API`.",
    ),
    Constant(
        "NPY_SIZEOF_PYARRAYOBJECT",
        None,
        header=HEADER,
        until="1.20",
        instead="Read the `tp_basicsize` of `PyArray_Type` at run time.",
        doc="The size of the array struct at compile time. The struct is larger in later releases.",
    ),
)
