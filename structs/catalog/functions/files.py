"""Functions that read and write arrays as bytes, text, lists and pickles."""

from structs.catalog.functions._arguments import INPUT_ARRAY
from structs.catalog.functions._errors import CANNOT_FAIL, MINUS_ONE_ON_ERROR, NULL_ON_ERROR
from structs.catalog.functions._multiarray import function
from structs.model import Argument, Entry

_ELEMENT_COUNT = Argument(
    "The number of elements to read, or a negative number to read all of them."
)
_INPUT_SEPARATOR = Argument(
    "The separator between numbers in text, or `NULL` or an empty string for binary data. A space "
    "in it matches any amount of whitespace.",
    nullable=True,
)
_PICKLED_OBJECT = Argument("The object to pickle, which need not be an array.")
_PROTOCOL = Argument(
    "The pickle protocol. A negative value selects protocol 2, not the highest one as in `pickle`."
)

_INVALID_PROTOCOL = "`protocol` is higher than `pickle.HIGHEST_PROTOCOL`."


ENTRIES: tuple[Entry, ...] = (
    function(
        "PyArray_FromFile",
        "PyObject *",
        ("FILE *fp", "PyArray_Descr *dtype", "npy_intp num", "char *sep"),
        api_index=72,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("dtype",),
        doc="Reads a one-dimensional array from a C stream of binary data or text.\n\n"
        "Before NumPy 2.3, text that cannot be parsed ends the array and emits "
        "`DeprecationWarning`.",
        arguments={
            "fp": Argument(
                "A stream that is open for reading. Reading starts at its current position, and "
                "it stays open."
            ),
            "dtype": Argument("The descriptor of the elements, which must contain no references."),
            "num": _ELEMENT_COUNT,
            "sep": _INPUT_SEPARATOR,
        },
        result="A new array. If the stream ends early, the array has fewer than `num` elements "
        "and there is no error.",
        raises={
            "ValueError": "`dtype` contains references or cannot be read from text or, since "
            "NumPy 2.3, the text cannot be parsed.",
            "OSError": "The data is binary, `num` is negative and the stream is not seekable.",
        },
        python="numpy.fromfile",
        related=("PyArray_ToFile", "PyArray_FromString"),
    ),
    function(
        "PyArray_FromString",
        "PyObject *",
        ("char *data", "npy_intp slen", "PyArray_Descr *dtype", "npy_intp num", "char *sep"),
        api_index=73,
        reference="new",
        errors=NULL_ON_ERROR,
        steals=("dtype",),
        doc="Creates a one-dimensional array by copying binary data or parsing text in memory.\n\n"
        "If the text has fewer than `num` numbers, there is no error and the remaining elements "
        "are **uninitialized**. Before NumPy 2.3, text that cannot be parsed stops the parsing "
        "and emits `DeprecationWarning`.",
        arguments={
            "data": Argument(
                "The binary data or the text. Text must be null-terminated, because the parser "
                "can read beyond `slen`."
            ),
            "slen": Argument(
                "The length of `data` in bytes. For text, a negative value means up to the null "
                "byte."
            ),
            "dtype": Argument(
                "The descriptor of the elements, which must have a size and contain no "
                "references, or `NULL` for float64.",
                nullable=True,
            ),
            "num": _ELEMENT_COUNT,
            "sep": _INPUT_SEPARATOR,
        },
        result="A new array that owns its data.",
        raises={
            "ValueError": "`dtype` is not supported, binary data is too short, `num` is negative "
            "and binary data ends in a partial element or, since NumPy 2.3, the text cannot be "
            "parsed."
        },
        python="numpy.fromstring",
        related=("PyArray_FromBuffer", "PyArray_ToString", "PyArray_FromFile"),
    ),
    function(
        "PyArray_ToFile",
        "int",
        ("PyArrayObject *self", "FILE *fp", "char *sep", "char *format"),
        api_index=88,
        errors=MINUS_ONE_ON_ERROR,
        doc="Writes the elements of an array to a C stream in C order, as binary data or text.\n\n"
        "Text must be ASCII: before NumPy 2.5, an element with any other character causes a crash.",
        arguments={
            "self": INPUT_ARRAY,
            "fp": Argument(
                "A stream that is open for writing. The function does not close it, and output "
                "may remain in its buffer."
            ),
            "sep": Argument(
                "The separator between elements in text, or `NULL` or an empty string for binary "
                "data.",
                nullable=True,
            ),
            "format": Argument(
                "The format of an element in text, for Python's `%` operator. With `NULL` or an "
                "empty string, the function uses `str`, or `repr` before NumPy 2.0.",
                nullable=True,
            ),
        },
        result="0.",
        raises={
            "OSError": "A write fails, or binary output is requested for an object array.",
            "TypeError": "`format` does not match an element.",
            "UnicodeEncodeError": "Since NumPy 2.5, the text of an element is not ASCII.",
        },
        python="numpy.ndarray.tofile",
        related=("PyArray_FromFile", "PyArray_ToString", "PyArray_Dump"),
    ),
    function(
        "PyArray_ToString",
        "PyObject *",
        ("PyArrayObject *self", "NPY_ORDER order"),
        api_index=87,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Copies the binary data of an array into a `bytes` object.\n\n"
        "Despite the name, the result is not text. For an object array, it contains addresses "
        "that own no references.",
        arguments={
            "self": INPUT_ARRAY,
            "order": Argument(
                "The order of the elements: `NPY_CORDER`, `NPY_FORTRANORDER`, or `NPY_ANYORDER` "
                "for Fortran order if `PyArray_ISFORTRAN` is true and C order otherwise."
            ),
        },
        result="A `bytes` object of `PyArray_NBYTES` bytes.",
        python="numpy.ndarray.tobytes",
        related=("PyArray_FromString", "PyArray_FromBuffer", "PyArray_Dumps"),
    ),
    function(
        "PyArray_ToList",
        "PyObject *",
        ("PyArrayObject *self",),
        api_index=86,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Converts an array to nested lists of Python objects.\n\n"
        "Each element is converted as by `PyArray_GETITEM`.",
        arguments={"self": INPUT_ARRAY},
        result="Lists with one level of nesting for each dimension. For a zero-dimensional array, "
        "the element itself.",
        python="numpy.ndarray.tolist",
        related=("PyArray_GETITEM", "PyArray_FROM_O"),
    ),
    function(
        "PyArray_Dump",
        "int",
        ("PyObject *self", "PyObject *file", "int protocol"),
        api_index=89,
        errors=MINUS_ONE_ON_ERROR,
        doc="Writes the pickle of an object to a file.",
        arguments={
            "self": _PICKLED_OBJECT,
            "file": Argument(
                "A path, which is created or overwritten, or a Python object with a `write` "
                "method that accepts bytes."
            ),
            "protocol": _PROTOCOL,
        },
        result="0.",
        raises={
            "OSError": "The file cannot be opened or written.",
            "TypeError": "`file` is neither a path nor a binary file object.",
            "ValueError": _INVALID_PROTOCOL,
        },
        python="numpy.ndarray.dump",
        related=("PyArray_Dumps", "PyArray_ToFile"),
    ),
    function(
        "PyArray_Dumps",
        "PyObject *",
        ("PyObject *self", "int protocol"),
        api_index=90,
        reference="new",
        errors=NULL_ON_ERROR,
        doc="Returns the pickle of an object.",
        arguments={"self": _PICKLED_OBJECT, "protocol": _PROTOCOL},
        result="A `bytes` object.",
        raises={"ValueError": _INVALID_PROTOCOL},
        python="numpy.ndarray.dumps",
        related=("PyArray_Dump", "PyArray_ToString"),
    ),
    function(
        "PyArray_DebugPrint",
        "void",
        ("PyArrayObject *obj",),
        api_index=285,
        errors=CANNOT_FAIL,
        doc="Prints the shape, dtype, data address, strides, base and flags of an array to C's "
        "`stdout`, for debugging.\n\n"
        "It does not print the elements. If the base is an array, it prints that too.",
        arguments={
            "obj": Argument(
                "The array. For `NULL`, the function prints a message that says so.", nullable=True
            )
        },
        related=("PyArray_FLAGS", "PyArray_BASE"),
    ),
    function(
        "PyArray_SetStringFunction",
        "void",
        ("PyObject *op", "int repr"),
        api_index=44,
        instead="Use `numpy.set_printoptions`, or override `__repr__` in a subclass.",
        errors="Since NumPy 2.1, it always returns with an exception set.",
        doc="Sets the function that computes `repr` or `str` for all arrays, before NumPy 2.1.\n\n"
        "Since NumPy 2.1, it only raises `ValueError`.",
        arguments={
            "op": Argument(
                "A callable that takes an array and returns a string, or `NULL` to restore the "
                "default.",
                nullable=True,
            ),
            "repr": Argument("Nonzero to replace `repr`, or 0 to replace `str`."),
        },
        raises={"ValueError": "Always since NumPy 2.1."},
        related=("PyArray_Type",),
    ),
    function(
        "_PyArray_SigintHandler",
        "void",
        ("int signum",),
        api_index=201,
        until="2.0",
        errors=CANNOT_FAIL,
        instead="Call `PyErr_CheckSignals` from time to time, with the GIL held.",
        doc="Handles `SIGINT` for NumPy's interrupt macros by jumping to the buffer that "
        "`_PyArray_GetSigintBuf` returns.",
        arguments={
            "signum": Argument("The signal number. The handler sets this signal to be ignored.")
        },
        needs_gil=False,
        related=("_PyArray_GetSigintBuf",),
    ),
    function(
        "_PyArray_GetSigintBuf",
        "void *",
        (),
        api_index=202,
        until="2.0",
        errors=CANNOT_FAIL,
        instead="Call `PyErr_CheckSignals` from time to time, with the GIL held.",
        doc="Returns the jump buffer that `_PyArray_SigintHandler` uses, and marks it as "
        "initialized.",
        result="A pointer to the buffer, which NumPy owns.",
        needs_gil=False,
        related=("_PyArray_SigintHandler",),
    ),
)
