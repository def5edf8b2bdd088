"""Functions that convert any Python object to an array that meets given requirements."""

from structs.catalog.functions._arguments import ANY_OBJECT, ARRAY, ARRAY_LIKE, INPUT_ARRAY
from structs.catalog.functions._errors import (
    MINUS_ONE_ON_ERROR,
    NULL_ON_ERROR,
    NULL_OR_NOT_IMPLEMENTED,
)
from structs.catalog.functions._multiarray import function, macro
from structs.model import Argument, Entry, Macro

_TYPE_NUMBER = Argument(
    "The type number of the result, such as `NPY_DOUBLE`, or `NPY_NOTYPE` to infer the dtype. The "
    "macro does not check that the number is valid. A numeric type selects native byte order, but "
    "since NumPy 1.20 a str, datetime or timedelta array keeps its own."
)
_DESCRIPTOR = Argument(
    "The descriptor of the result, or `NULL` to infer it from `op`.", nullable=True
)
_REQUIREMENTS = Argument(
    "The requirements, combined with `|`, or 0 for none. Examples are `NPY_ARRAY_IN_ARRAY`, "
    "`NPY_ARRAY_ENSURECOPY` and `NPY_ARRAY_FORCECAST`."
)
_MIN_DEPTH = Argument("The minimum number of dimensions, or 0 for no minimum.")
_MAX_DEPTH = Argument("The maximum number of dimensions, or 0 for no maximum.")
_CONTEXT = Argument("Must be `NULL`.", nullable=True)
_IGNORED = Argument("Ignored.")
_STOLEN_OBJECT = Argument(
    "An object that `numpy.asarray` accepts, or `NULL`, for which the function returns `NULL`. It "
    "is stolen even on failure.",
    nullable=True,
)
_DEPTH_ARGUMENTS = {
    "op": ARRAY_LIKE,
    "type_num": _TYPE_NUMBER,
    "min_depth": _MIN_DEPTH,
    "max_depth": _MAX_DEPTH,
}
_FROM_ANY_ARGUMENTS = {
    "op": ARRAY_LIKE,
    "descr": _DESCRIPTOR,
    "min_depth": _MIN_DEPTH,
    "max_depth": _MAX_DEPTH,
    "flags": _REQUIREMENTS,
    "context": _CONTEXT,
}

_SAME_OR_CONVERTED = (
    "`op` itself if it is an array that meets the requirements, and otherwise a new array, which "
    "may share memory with `op`."
)
_VIEW = "A base-class array that shares the exported memory."

_UNSAFE_CAST = "`op` is an array that cannot be cast safely to the requested dtype."
_UNFORCED_CAST = (
    "`op` is an array that cannot be cast safely and `flags` lacks `NPY_ARRAY_FORCECAST`, or "
    "`flags` has `NPY_ARRAY_WRITEBACKIFCOPY` and `op` is a list or a Python scalar."
)
_UNCONVERTIBLE = (
    "An element has an invalid value, or `op` is ragged and the requested dtype is not object. "
    "Before NumPy 1.24, `NPY_NOTYPE` accepts a ragged sequence."
)
_WRONG_DEPTH = "The number of dimensions is out of range, or an element has an invalid value."
_NESTED_OBJECTS = (
    "Since NumPy 2.4, with `NPY_OBJECT`, sequences nested deeper than `max_depth` become elements."
)
_CONTEXT_NOT_NULL = "`context` is not `NULL`."
_DEPTH_EXCEPTIONS = {"TypeError": _UNSAFE_CAST, "ValueError": _WRONG_DEPTH}
_FROM_ANY_EXCEPTIONS = {
    "TypeError": _UNFORCED_CAST,
    "ValueError": _WRONG_DEPTH,
    "RuntimeError": _CONTEXT_NOT_NULL,
}
_NOT_IMPLEMENTED = {"NotImplementedError": "Always."}


ENTRIES: tuple[Entry, ...] = (
    macro(
        "PyArray_FROM_OTF",
        "PyObject *",
        ("PyObject *op", "int type_num", "int flags"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an array that has the given type and meets the requirements in "
        "`flags`.\n\n"
        "The data is copied only if necessary. A list or a scalar is not checked for a safe cast, "
        "so Python floats are truncated to an integer type without an error. "
        "`NPY_ARRAY_ENSURECOPY` implies `NPY_ARRAY_DEFAULT`. The macro evaluates `flags` twice.",
        arguments={"op": ARRAY_LIKE, "type_num": _TYPE_NUMBER, "flags": _REQUIREMENTS},
        result=_SAME_OR_CONVERTED,
        raises={"TypeError": _UNFORCED_CAST, "ValueError": _UNCONVERTIBLE},
        python="numpy.require",
        related=("PyArray_FROMANY", "PyArray_FromAny", "PyArray_ResolveWritebackIfCopy"),
    ),
    macro(
        "PyArray_FROM_O",
        "PyObject *",
        ("PyObject *op",),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an array with an inferred dtype and no requirements.\n\n"
        "The result may have any dtype, strides, alignment and byte order, and may be read-only.",
        arguments={"op": ARRAY_LIKE},
        result="`op` itself if it is an instance of `numpy.ndarray` or a subclass, and otherwise "
        "a new array.",
        raises={"ValueError": "Since NumPy 1.24, `op` is a ragged sequence."},
        python="numpy.asanyarray",
        related=("PyArray_FROM_OTF", "PyArray_EnsureAnyArray"),
    ),
    macro(
        "PyArray_FROM_OF",
        "PyObject *",
        ("PyObject *op", "int flags"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an array that meets the requirements in `flags`, keeping or "
        "inferring the dtype.\n\n"
        "Unlike the other conversion macros, it calls `PyArray_CheckFromAny`, so it supports "
        "`NPY_ARRAY_ELEMENTSTRIDES` and, if `op` is already an array, `NPY_ARRAY_NOTSWAPPED`.",
        arguments={"op": ARRAY_LIKE, "flags": _REQUIREMENTS},
        result=_SAME_OR_CONVERTED,
        raises={
            "TypeError": "`flags` has `NPY_ARRAY_WRITEBACKIFCOPY` and `op` is a list or a Python "
            "scalar.",
            "ValueError": "Since NumPy 1.24, `op` is a ragged sequence.",
        },
        python="numpy.require",
        related=("PyArray_CheckFromAny", "PyArray_FROM_OTF"),
    ),
    macro(
        "PyArray_FROM_OT",
        "PyObject *",
        ("PyObject *op", "int type_num"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an array of the given type.\n\n"
        "An array that already has that dtype is not copied, so the result may be non-contiguous, "
        "misaligned or read-only.",
        arguments={"op": ARRAY_LIKE, "type_num": _TYPE_NUMBER},
        result=_SAME_OR_CONVERTED,
        raises={"TypeError": _UNSAFE_CAST, "ValueError": _UNCONVERTIBLE},
        related=("PyArray_FROM_OTF", "PyArray_Cast"),
    ),
    macro(
        "PyArray_FROMANY",
        "PyObject *",
        ("PyObject *op", "int type_num", "int min_depth", "int max_depth", "int flags"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an array of the given type that meets the requirements in "
        "`flags` and has a number of dimensions in the given range.\n\n"
        "The input is never reshaped to fit the range. `NPY_ARRAY_ENSURECOPY` implies "
        "`NPY_ARRAY_DEFAULT`. The macro evaluates `flags` twice.\n\n"
        "Since NumPy 2.4, with `NPY_OBJECT`, sequences nested deeper than `max_depth` become "
        "elements. Since NumPy 2.5, `max_depth` is ignored if `op` is an array, `type_num` is "
        "`NPY_NOTYPE`, and `min_depth` and `flags` are 0.",
        arguments={**_DEPTH_ARGUMENTS, "flags": _REQUIREMENTS},
        result=_SAME_OR_CONVERTED,
        raises={"TypeError": _UNFORCED_CAST, "ValueError": _WRONG_DEPTH},
        related=("PyArray_FROM_OTF", "PyArray_FromAny"),
    ),
    function(
        "PyArray_FromAny",
        "PyObject *",
        (
            "PyObject *op",
            "PyArray_Descr *descr",
            "int min_depth",
            "int max_depth",
            "int flags",
            "PyObject *context",
        ),
        api_index=69,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Converts an array, a buffer, an array-interface object, a nested sequence or a "
        "scalar to an array with the given dtype and requirements.\n\n"
        "The data of an array is copied only if `descr` or `flags` requires it. A list or a "
        "scalar is not checked for a safe cast, so Python floats are truncated to an integer type "
        "without an error. `NPY_ARRAY_NOTSWAPPED` and `NPY_ARRAY_ELEMENTSTRIDES` are ignored; "
        "they need `PyArray_CheckFromAny`.\n\n"
        "Since NumPy 2.5, `max_depth` is **ignored** if `op` is an array, `descr` is `NULL`, and "
        "`min_depth` and `flags` are 0. Since NumPy 2.4, with the object dtype, sequences nested "
        "deeper than `max_depth` become elements. Before NumPy 1.25, the error for a non-null "
        "`context` leaks `descr`.",
        arguments=_FROM_ANY_ARGUMENTS,
        result=_SAME_OR_CONVERTED,
        raises=_FROM_ANY_EXCEPTIONS,
        python="numpy.require",
        related=("PyArray_FROM_OTF", "PyArray_CheckFromAny", "PyArray_FromArray"),
    ),
    function(
        "PyArray_CheckFromAny",
        "PyObject *",
        (
            "PyObject *op",
            "PyArray_Descr *descr",
            "int min_depth",
            "int max_depth",
            "int flags",
            "PyObject *context",
        ),
        api_index=108,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Converts an object to an array as `PyArray_FromAny` does, and also supports "
        "`NPY_ARRAY_NOTSWAPPED` and `NPY_ARRAY_ELEMENTSTRIDES`.\n\n"
        "`NPY_ARRAY_NOTSWAPPED` selects native byte order and overrides the byte order of "
        "`descr`. If `descr` is `NULL`, it applies only when `op` is already an array, so the "
        "result for a buffer can be byte-swapped. From NumPy 1.20 to 1.24, it has no effect if "
        "`descr` is an unsized str or a datetime without a unit. `NPY_ARRAY_ELEMENTSTRIDES` "
        "copies the array if a stride is not a multiple of the item size.\n\n"
        "Since NumPy 2.5, `max_depth` is **ignored** if `op` is an array, `descr` is `NULL`, and "
        "`min_depth` and `flags` are 0. Since NumPy 2.4, with the object dtype, sequences nested "
        "deeper than `max_depth` become elements. Before NumPy 1.25, the error for a non-null "
        "`context` leaks `descr`.\n\n"
        "From NumPy 1.25 to 2.2.0, `NPY_ARRAY_NOTSWAPPED` leaks a descriptor when it changes the "
        "byte order, and **releases a byte-swapped `descr` twice**. NumPy 2.2.6 has neither bug, "
        "and also converts the fields of a structured dtype.",
        arguments=_FROM_ANY_ARGUMENTS,
        result=_SAME_OR_CONVERTED,
        raises=_FROM_ANY_EXCEPTIONS,
        related=("PyArray_FromAny", "PyArray_FROM_OF", "PyArray_ElementStrides"),
    ),
    function(
        "PyArray_FromArray",
        "PyObject *",
        ("PyArrayObject *arr", "PyArray_Descr *descr", "int flags"),
        api_index=109,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Converts an existing array to one with the given dtype and requirements, copying it "
        "only if necessary.\n\n"
        "An unsized `descr` receives the item size of `arr` in bytes, which may not fit the "
        "values; `PyArray_FromAny` computes a size that fits.",
        arguments={
            "arr": ARRAY,
            "descr": Argument(
                "The descriptor of the result, or `NULL` to keep that of `arr`.", nullable=True
            ),
            "flags": _REQUIREMENTS,
        },
        result="`arr` itself if its dtype is equivalent and it meets the requirements, a view if "
        "`NPY_ARRAY_ENSUREARRAY` is the only unmet requirement, and otherwise a copy.",
        raises={
            "TypeError": "The cast is not safe and `flags` lacks `NPY_ARRAY_FORCECAST`.",
            "ValueError": "A copy is needed, and either `flags` has `NPY_ARRAY_ENSURENOCOPY`, or "
            "it has `NPY_ARRAY_WRITEBACKIFCOPY` and `arr` is read-only.",
        },
        related=("PyArray_FromAny", "PyArray_CastToType"),
    ),
    macro(
        "PyArray_ContiguousFromAny",
        "PyObject *",
        ("PyObject *op", "int type_num", "int min_depth", "int max_depth"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to a C-contiguous, aligned and writeable array of the given "
        "type.\n\n"
        "It is `PyArray_FROMANY` with `NPY_ARRAY_DEFAULT`, so a read-only input is copied even if "
        "you only read it. A subclass is preserved.\n\n" + _NESTED_OBJECTS,
        arguments=_DEPTH_ARGUMENTS,
        result=_SAME_OR_CONVERTED,
        raises=_DEPTH_EXCEPTIONS,
        related=("PyArray_FROMANY", "PyArray_ContiguousFromObject"),
    ),
    macro(
        "PyArray_ContiguousFromObject",
        "PyObject *",
        ("PyObject *op", "int type_num", "int min_depth", "int max_depth"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to a C-contiguous, aligned and writeable base-class array of the "
        "given type.\n\n"
        "A subclass is not preserved, so a masked array loses its mask. A read-only input is "
        "copied.\n\n" + _NESTED_OBJECTS,
        arguments=_DEPTH_ARGUMENTS,
        result=_SAME_OR_CONVERTED,
        raises=_DEPTH_EXCEPTIONS,
        related=("PyArray_ContiguousFromAny", "PyArray_CopyFromObject"),
    ),
    macro(
        "PyArray_FromObject",
        "PyObject *",
        ("PyObject *op", "int type_num", "int min_depth", "int max_depth"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an object to an aligned and writeable base-class array of the given "
        "type.\n\n"
        "The result may be non-contiguous, so use its strides to access the elements.\n\n"
        + _NESTED_OBJECTS,
        arguments=_DEPTH_ARGUMENTS,
        result=_SAME_OR_CONVERTED,
        raises=_DEPTH_EXCEPTIONS,
        related=("PyArray_ContiguousFromObject", "PyArray_FROMANY"),
    ),
    macro(
        "PyArray_CopyFromObject",
        "PyObject *",
        ("PyObject *op", "int type_num", "int min_depth", "int max_depth"),
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies an object into a new C-contiguous, aligned and writeable base-class array of "
        "the given type.\n\n" + _NESTED_OBJECTS,
        arguments=_DEPTH_ARGUMENTS,
        result="A new array, which you can modify without changing `op`.",
        raises=_DEPTH_EXCEPTIONS,
        related=("PyArray_ContiguousFromObject", "PyArray_NewCopy"),
    ),
    macro(
        "PyArray_GETCONTIGUOUS",
        "PyArrayObject *",
        ("PyArrayObject *arr",),
        reference="new",
        errors=NULL_ON_ERROR,
        limited_api={"1.19": False, "2.6": True},
        doc="Returns a C-contiguous array with the elements of `arr`, copying them only if "
        "necessary.\n\n"
        "It does not check alignment or byte order. The macro evaluates its argument more than "
        "once. Before NumPy 2.6, it lacks a cast that the limited API of Python 3.11 and later "
        "needs.",
        arguments={"arr": INPUT_ARRAY},
        result="`arr` itself if it is C-contiguous, and otherwise a copy in C order.",
        related=("PyArray_Copy", "PyArray_FROM_OF"),
    ),
    function(
        "PyArray_EnsureArray",
        "PyObject *",
        ("PyObject *op",),
        api_index=70,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("op",),
        doc="Converts an object to a base-class array and steals the reference to the object.\n\n"
        "Because it accepts `NULL`, it can directly wrap a call that returns a new reference.",
        arguments={"op": _STOLEN_OBJECT},
        result="`op` itself if its class is exactly `numpy.ndarray`, a view if it is an instance "
        "of a subclass, and otherwise a new array.",
        raises={"ValueError": "Since NumPy 1.24, `op` is a ragged sequence."},
        python="numpy.asarray",
        related=("PyArray_EnsureAnyArray", "PyArray_FROM_OF"),
    ),
    function(
        "PyArray_EnsureAnyArray",
        "PyObject *",
        ("PyObject *op",),
        api_index=71,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("op",),
        doc="Converts an object to an array, preserving a subclass, and steals the reference to "
        "the object.\n\n"
        "Because it accepts `NULL`, it can directly wrap a call that returns a new reference.",
        arguments={"op": _STOLEN_OBJECT},
        result="`op` itself if it is an instance of `numpy.ndarray` or a subclass, and otherwise "
        "a new array.",
        raises={"ValueError": "Since NumPy 1.24, `op` is a ragged sequence."},
        related=("PyArray_EnsureArray", "PyArray_FROM_O"),
    ),
    function(
        "PyArray_FromBuffer",
        "PyObject *",
        ("PyObject *buf", "PyArray_Descr *descr", "npy_intp count", "npy_intp offset"),
        api_index=74,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("descr",),
        doc="Creates a one-dimensional array that shares the memory of a buffer object.\n\n"
        "Before NumPy 1.22, the array does not prevent `buf` from being resized, which leaves its "
        "data pointer dangling. Since NumPy 1.22, the function can leak `descr` if `buf` fails to "
        "export a buffer, as a released `memoryview` does.",
        arguments={
            "buf": Argument(
                "An object that exports a contiguous buffer. The array keeps it alive."
            ),
            "descr": Argument(
                "The descriptor of the elements. It must have a size and contain no references."
            ),
            "count": Argument(
                "The number of elements, or a negative number to use the rest of the buffer."
            ),
            "offset": Argument(
                "The offset of the first element in bytes, from 0 to the size of the buffer."
            ),
        },
        result="An array that is read-only if the buffer is, and may be misaligned.",
        raises={
            "TypeError": "`buf` does not support the buffer protocol.",
            "BufferError": "`buf` is a non-contiguous `memoryview`.",
            "ValueError": "`descr` or `offset` is invalid, the buffer is too small, or `count` is "
            "negative and the remaining size is not a multiple of the item size.",
        },
        python="numpy.frombuffer",
        related=("PyArray_FromString", "PyArray_SimpleNewFromData"),
    ),
    function(
        "PyArray_FromIter",
        "PyObject *",
        ("PyObject *obj", "PyArray_Descr *dtype", "npy_intp count"),
        api_index=75,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("dtype",),
        doc="Creates an array from the items of an iterable.\n\n"
        "Object and subarray dtypes are supported since NumPy 1.23.",
        arguments={
            "obj": Argument("An iterable."),
            "dtype": Argument(
                "The descriptor of the elements. A bytes, str or void dtype must have a size."
            ),
            "count": Argument(
                "The number of items to read, or -1 to read all of them. Other negative values "
                "read nothing, and before NumPy 1.23 can return uninitialized elements."
            ),
        },
        result="A new array with one entry along its first axis for each item.",
        raises={
            "TypeError": "`obj` is not iterable.",
            "ValueError": "There are fewer than `count` items, `dtype` is not supported, or an "
            "item cannot be converted.",
        },
        python="numpy.fromiter",
        related=("PyArray_FromAny",),
    ),
    function(
        "PyArray_FromInterface",
        "PyObject *",
        ("PyObject *origin",),
        api_index=110,
        reference="new",
        errors=NULL_OR_NOT_IMPLEMENTED,
        doc="Creates an array from the `__array_interface__` dictionary of an object.\n\n"
        "The address, shape and strides in the dictionary are not checked against the memory. "
        "`PyArray_FromAny` tries this protocol automatically.",
        arguments={"origin": ANY_OBJECT},
        result="A base-class array that shares the exported memory or, if the dictionary has no "
        "`data` key, holds `origin` converted to one element.",
        raises={
            "ValueError": "The attribute is not a dictionary, or a required key is missing.",
            "TypeError": "A value in the dictionary has the wrong type.",
        },
        related=(
            "PyArray_FromStructInterface",
            "PyArray_FromArrayAttr",
            "PyArray_HasArrayInterface",
        ),
    ),
    function(
        "PyArray_FromStructInterface",
        "PyObject *",
        ("PyObject *input",),
        api_index=111,
        reference="new",
        errors=NULL_OR_NOT_IMPLEMENTED,
        doc="Creates an array from the `PyArrayInterface` in the `__array_struct__` capsule of an "
        "object.\n\n"
        "The array keeps `input` alive and, since NumPy 1.23, the capsule too. `PyArray_FromAny` "
        "tries this protocol automatically.",
        arguments={"input": ANY_OBJECT},
        result=_VIEW,
        raises={
            "ValueError": "The attribute is not a capsule, or `PyArrayInterface.two` is not 2.",
            "TypeError": "The struct does not describe a valid dtype.",
        },
        related=("PyArray_FromInterface", "PyArray_FromArrayAttr", "PyArray_HasArrayInterface"),
    ),
    function(
        "PyArray_FromArrayAttr",
        "PyObject *",
        ("PyObject *op", "PyArray_Descr *descr", "PyObject *context"),
        api_index=112,
        reference="new",
        errors=NULL_OR_NOT_IMPLEMENTED,
        doc="Calls the `__array__` method of an object and returns the resulting array.\n\n"
        "Since NumPy 2.0, it passes `copy=False`, so it **fails** if the method has to copy or "
        "does not accept that keyword. `PyArray_FromAny` has no such restriction. Before NumPy "
        "2.3, the `__array__` method of `numpy.ndarray` can leak a reference to `descr`.",
        arguments={
            "op": ANY_OBJECT,
            "descr": Argument(
                "The descriptor to pass to the method, or `NULL` to pass none.", nullable=True
            ),
            "context": _CONTEXT,
        },
        result="The array that the method returned. Its dtype is not checked against `descr`.",
        raises={
            "ValueError": "The method does not return an array or, since NumPy 2.0, does not "
            "support `copy=False`.",
            "RuntimeError": _CONTEXT_NOT_NULL,
        },
        related=("PyArray_FromAny", "PyArray_FromInterface", "PyArray_HasArrayInterfaceType"),
    ),
    Macro(
        "PyArray_HasArrayInterfaceType",
        header="ndarrayobject.h",
        parameters=("op", "descr", "context", "out"),
        doc="Converts `op` to an array through `__array_struct__`, `__array_interface__` or "
        "`__array__`, and evaluates to true if it has one of these attributes.\n\n"
        "It calls `PyArray_FromStructInterface`, `PyArray_FromInterface` and "
        "`PyArray_FromArrayAttr` in that order. Only the last receives `descr`, which may be "
        "`NULL`, and `context`, which must be `NULL`. If the macro is true, the `PyObject *` "
        "variable `out` holds a new reference, or `NULL` with an exception set. If it is false, "
        "`out` holds a borrowed `Py_NotImplemented`.",
        related=("PyArray_HasArrayInterface", "PyArray_FromAny"),
    ),
    Macro(
        "PyArray_HasArrayInterface",
        header="ndarrayobject.h",
        parameters=("op", "out"),
        doc="Converts `op` to an array as `PyArray_HasArrayInterfaceType` does, without a "
        "requested dtype.\n\n"
        "If the macro is true, the `PyObject *` variable `out` holds a new reference, or `NULL` "
        "with an exception set. If it is false, `out` holds a borrowed `Py_NotImplemented`.",
        related=("PyArray_HasArrayInterfaceType", "PyArray_FromAny"),
    ),
    function(
        "PyArray_ConvertToCommonType",
        "PyArrayObject **",
        ("PyObject *op", "int *count"),
        api_index=56,
        errors=NULL_ON_ERROR,
        doc="Converts the items of a sequence to C-contiguous, aligned and writeable arrays of "
        "their common dtype.\n\n"
        "`PyArray_ResultType` determines that dtype. Since NumPy 2.0, a Python integer does not "
        "widen the integer dtype of an array: if it is out of range, it wraps around before NumPy "
        "2.6 and is an error since then.",
        arguments={
            "op": Argument("A non-empty sequence of objects that `numpy.asarray` accepts."),
            "count": Argument("Receives the number of arrays, or 0 on failure."),
        },
        result="A C array of `*count` new references. Release each of them, then free the C array "
        "with `PyDataMem_FREE`.",
        raises={
            "ValueError": "`op` is empty.",
            "TypeError": "`op` is not a sequence, or its items have no common dtype.",
            "OverflowError": "Since NumPy 2.6, a Python integer is out of range for the common "
            "dtype.",
        },
        related=("PyArray_ResultType", "PyDataMem_FREE"),
    ),
    function(
        "PyArray_AsCArray",
        "int",
        ("PyObject **op", "void *ptr", "npy_intp *dims", "int nd", "PyArray_Descr *descr"),
        api_index=162,
        errors=MINUS_ONE_ON_ERROR,
        steals=("descr",),
        doc="Converts an object to a C-contiguous array and provides a pointer that C code can "
        "index as `a[i]`, `a[i][j]` or `a[i][j][k]`.\n\n"
        "The input is copied unless it is a C-contiguous, aligned and writeable array of the "
        "requested dtype, so a write through the pointer does not always reach it. Call "
        "`PyArray_Free` when you have finished.",
        arguments={
            "op": Argument(
                "The address of the object to convert. On success, `*op` is overwritten with a "
                "new reference to the array, and the previous reference is not released."
            ),
            "ptr": Argument(
                "The address of a `T *`, `T **` or `T ***` variable, according to `nd`, where `T` "
                "is the C type of an element."
            ),
            "dims": Argument("An array of `nd` elements that receives the shape."),
            "nd": Argument("The exact number of dimensions: 1, 2 or 3."),
            "descr": _DESCRIPTOR,
        },
        result="0.",
        raises={"TypeError": _UNSAFE_CAST, "ValueError": _WRONG_DEPTH},
        related=("PyArray_Free", "PyArray_GETPTR2"),
    ),
    function(
        "PyArray_Free",
        "int",
        ("PyObject *op", "void *ptr"),
        api_index=165,
        steals=("op",),
        errors="Returns -1, without an exception and without releasing anything, unless the "
        "array has 1 to 3 dimensions.",
        doc="Frees the table of pointers that `PyArray_AsCArray` allocated and releases the array.",
        arguments={
            "op": Argument("The array that `PyArray_AsCArray` stored in `*op`."),
            "ptr": Argument(
                "The pointer that `PyArray_AsCArray` stored, not the address of your variable."
            ),
        },
        result="0.",
        related=("PyArray_AsCArray",),
    ),
    function(
        "PyArray_As1D",
        "int",
        ("PyObject **op", "char **ptr", "int *d1", "int type_num"),
        api_index=163,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_AsCArray`.",
        doc="Raises `NotImplementedError` in every release covered here.\n\n"
        "In earlier releases, it provided a C pointer to a one-dimensional array.",
        arguments=dict.fromkeys(("op", "ptr", "d1", "type_num"), _IGNORED),
        result="There is no result, because the call always fails.",
        raises=_NOT_IMPLEMENTED,
        related=("PyArray_AsCArray",),
    ),
    function(
        "PyArray_As2D",
        "int",
        ("PyObject **op", "char ***ptr", "int *d1", "int *d2", "int type_num"),
        api_index=164,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        instead="Use `PyArray_AsCArray`.",
        doc="Raises `NotImplementedError` in every release covered here.\n\n"
        "In earlier releases, it provided pointers to the rows of a two-dimensional array.",
        arguments=dict.fromkeys(("op", "ptr", "d1", "d2", "type_num"), _IGNORED),
        result="There is no result, because the call always fails.",
        raises=_NOT_IMPLEMENTED,
        related=("PyArray_AsCArray",),
    ),
    function(
        "PyArray_GetArrayParamsFromObject",
        "int",
        (
            "PyObject *op",
            "PyArray_Descr *requested_dtype",
            "npy_bool writeable",
            "PyArray_Descr **out_dtype",
            "int *out_ndim",
            "npy_intp *out_dims",
            "PyArrayObject **out_arr",
            "PyObject *context",
        ),
        api_index=278,
        until="2.0",
        errors=MINUS_ONE_ON_ERROR,
        deprecated="1.19",
        instead="Convert with `PyArray_FromAny` and inspect the result.",
        doc="Determines the dtype and shape that an object would have as an array.\n\n"
        "Since NumPy 1.20, it only raises `RuntimeError`.",
        arguments={
            "op": ARRAY_LIKE,
            "requested_dtype": Argument(
                "The intended descriptor, which affects how strings and tuples are interpreted.",
                nullable=True,
            ),
            "writeable": Argument("Whether `op` must provide writeable memory."),
            "out_dtype": Argument(
                "Receives a new reference to the descriptor if `*out_arr` is `NULL`."
            ),
            "out_ndim": Argument("Receives the number of dimensions if `*out_arr` is `NULL`."),
            "out_dims": Argument(
                "An array of `NPY_MAXDIMS` elements that receives the shape if `*out_arr` is "
                "`NULL`."
            ),
            "out_arr": Argument(
                "Receives a new reference to an array if `op` is one or exports one, and "
                "otherwise `NULL`."
            ),
            "context": _CONTEXT,
        },
        result="0.",
        raises={"RuntimeError": "Always since NumPy 1.20."},
        related=("PyArray_FromAny",),
    ),
    function(
        "PyArray_GetPriority",
        "double",
        ("PyObject *obj", "double fallback"),
        api_index=97,
        errors="Returns `fallback` if the attribute is missing or is not a number. Before NumPy "
        "1.23, returns -1 with an exception set if it is not a number.",
        doc="Returns the `__array_priority__` attribute of an object, which NumPy uses to choose "
        "the class of a result.",
        arguments={
            "obj": ANY_OBJECT,
            "fallback": Argument("The value to return if `obj` has no priority."),
        },
        result="The priority. Without an attribute lookup, it is `NPY_PRIORITY` for a base-class "
        "array and `NPY_SCALAR_PRIORITY` for an instance of a built-in NumPy scalar class.",
        related=("NPY_PRIORITY", "NPY_SCALAR_PRIORITY"),
    ),
)
