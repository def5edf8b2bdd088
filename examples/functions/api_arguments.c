/*
Parse arguments with NumPy's converters.

>>> import numpy as np
>>> from api_arguments import *

The following behavior depends on the release.

>>> import warnings
>>> version = np.lib.NumpyVersion(np.__version__)
>>> def is_raised(exception, function, *args, action="ignore"):
...     with warnings.catch_warnings():
...         warnings.simplefilter(action)
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> one = np.zeros(1)
>>> version < "1.24.0" or is_raised(ValueError, accumulate, [[1], [2, 3]], 0)
True
>>> for call in [
...     (reshape_array, one, None),
...     (take_elements, one, [0], "W"),
...     (find_insertion_points, one, [0], "R"),
... ]:
...     errors = (TypeError, ValueError)
...     assert is_raised(errors, *call) == (version >= "2.3.0")
...     assert is_raised((*errors, DeprecationWarning), *call, action="error") == (
...         version >= "1.20.0"
...     )
>>> is_raised(TypeError, partition_indices, one, np.array([0]), None) == (version < "2.6.0")
True
>>> get_clipmode_status(7) == (version < "2.6.0")
True

The following errors are the same in every release.

>>> is_raised(ValueError, accumulate, one, 2**40), is_raised(OverflowError, accumulate, one, 2**70)
(True, True)
>>> is_raised(ValueError, reshape_array, one, 2**70), is_raised(TypeError, reshape_array, one, 1.0)
(True, True)
>>> is_raised(BufferError, describe_buffer, memoryview(b"abcd")[::2])
True
>>> is_raised(ValueError, parse_struct, [("x", "i4"), ("x", "i4")])
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* Returns the status of the converter, whether or not it sets an exception. */
static PyObject *
get_clipmode_status(PyObject *Py_UNUSED(module), PyObject *object)
{
    NPY_CLIPMODE mode;
    int status = PyArray_ClipmodeConverter(object, &mode);
    PyErr_Clear();
    return PyLong_FromLong(status);
}

/*
Example of PyArray_Converter, PyArray_OutputConverter, PyArray_AxisConverter

>>> accumulate([[1, 2], [3, 4]], None).tolist() == np.cumsum([[1, 2], [3, 4]]).tolist()
True
>>> out = np.zeros((2, 2))
>>> accumulate([[1, 2], [3, 4]], -1, out) is out, out.tolist()
(True, [[1.0, 3.0], [3.0, 7.0]])
>>> accumulate([1, 2], 0, [0, 0])
Traceback (most recent call last):
TypeError: output must be an array
>>> accumulate([1, 2], True)
Traceback (most recent call last):
TypeError: an integer is required for the axis
*/
static PyObject *
accumulate(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *array = NULL, *result = NULL;
    PyArrayObject *out = NULL; /* A borrowed reference. */
    int axis;
    if (PyArg_ParseTuple(args, "O&O&|O&", PyArray_Converter, &array,
                         PyArray_AxisConverter, &axis, PyArray_OutputConverter, &out)) {
        result = PyArray_CumSum((PyArrayObject *)array, axis, NPY_DOUBLE, out);
    }
    Py_XDECREF(array); /* Also if a later argument failed to parse. */
    return result;
}

/*
Example of PyArray_IntpConverter, PyArray_OrderConverter

>>> a = np.arange(6)
>>> reshape_array(a, [2, -1], "f").tolist() == a.reshape(2, -1, order="F").tolist()
True
>>> reshape_array(a, 6, None).shape
(6,)
>>> reshape_array(a, 6, "Fortran")
Traceback (most recent call last):
ValueError: order must be one of 'C', 'F', 'A', or 'K' (got 'Fortran')
*/
static PyObject *
reshape_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArray_Dims shape = {NULL, 0};
    NPY_ORDER order = NPY_CORDER;
    PyObject *result = NULL;
    if (PyArg_ParseTuple(args, "O!O&|O&", &PyArray_Type, &array, PyArray_IntpConverter,
                         &shape, PyArray_OrderConverter, &order)) {
        result = PyArray_Newshape(array, &shape, order);
    }
    PyDimMem_FREE(shape.ptr);
    return result;
}

/*
Example of PyArray_BufferConverter

>>> describe_buffer(b"abc"), describe_buffer(np.zeros((2, 3), order="F"))
((3, False), (48, True))
>>> describe_buffer(None) is None
True
>>> describe_buffer(np.zeros(4)[::2])
Traceback (most recent call last):
ValueError: ndarray is not contiguous
*/
static PyObject *
describe_buffer(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Chunk chunk;
    if (!PyArg_ParseTuple(args, "O&", PyArray_BufferConverter, &chunk)) {
        return NULL;
    }
    if (chunk.base == NULL) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("nO", chunk.len,
                         chunk.flags & NPY_ARRAY_WRITEABLE ? Py_True : Py_False);
}

/*
Example of PyArray_DescrConverter, PyArray_CastingConverter

>>> can_cast("i4", None, "safe") == np.can_cast("i4", "f8", "safe")
True
>>> can_cast(float, np.float32, "safe"), can_cast(float, np.float32, "same_kind")
(False, True)
>>> can_cast(float, int, "same_value")
Traceback (most recent call last):
ValueError: casting must be one of ...
*/
static PyObject *
can_cast(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *source = NULL, *target = NULL;
    NPY_CASTING casting = NPY_SAFE_CASTING;
    PyObject *result = NULL;
    if (PyArg_ParseTuple(args, "O&O&|O&", PyArray_DescrConverter, &source,
                         PyArray_DescrConverter, &target, PyArray_CastingConverter,
                         &casting)) {
        result = PyBool_FromLong(PyArray_CanCastTypeTo(source, target, casting));
    }
    Py_XDECREF(source);
    Py_XDECREF(target);
    return result;
}

/*
Example of PyArray_DescrConverter2, PyArray_BoolConverter

>>> a = np.arange(3, dtype="i2")
>>> convert_array(a, [], None) is a, convert_array(a, "yes", None) is a
(True, False)
>>> convert_array(a, False, "f4").dtype
dtype('float32')
>>> convert_array(a, a, None)
Traceback (most recent call last):
ValueError: The truth value of an array with more than one element is ambiguous...
*/
static PyObject *
convert_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *object;
    npy_bool copy;
    PyArray_Descr *descr = NULL;
    if (!PyArg_ParseTuple(args, "OO&|O&", &object, PyArray_BoolConverter, &copy,
                          PyArray_DescrConverter2, &descr)) {
        return NULL;
    }
    /* PyArray_FromAny steals descr, and infers the dtype if it is NULL. */
    return PyArray_FromAny(object, descr, 0, 0, copy ? NPY_ARRAY_ENSURECOPY : 0, NULL);
}

/*
Example of PyArray_DescrAlignConverter, PyArray_DescrAlignConverter2

>>> parse_struct("i1,i4") == np.dtype("i1,i4", align=True)
True
>>> parse_struct("i1,i4").itemsize, parse_struct(np.dtype("i1,i4")).itemsize
(8, 5)
>>> parse_struct(None), parse_optional_struct(None)
(dtype('float64'), None)
>>> parse_optional_struct("i1,i4").itemsize
8
*/
static PyObject *
parse_struct(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArray_Descr *descr;
    return PyArray_DescrAlignConverter(object, &descr) ? (PyObject *)descr : NULL;
}

static PyObject *
parse_optional_struct(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrAlignConverter2(object, &descr)) {
        return NULL;
    }
    if (descr == NULL) {
        Py_RETURN_NONE;
    }
    return (PyObject *)descr;
}

/*
Example of PyArray_ByteorderConverter

>>> change_byte_order(np.dtype("<i4"), "swap") == np.dtype("<i4").newbyteorder("S")
True
>>> change_byte_order(np.dtype("<i4"), "Banana").str  # Only the first character is read.
'>i4'
*/
static PyObject *
change_byte_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    char byte_order;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArrayDescr_Type, &descr,
                          PyArray_ByteorderConverter, &byte_order)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrNewByteorder(descr, byte_order);
}

/*
Example of PyArray_ClipmodeConverter

>>> a = np.array([10, 20, 30])
>>> take_elements(a, [4], "wrap").tolist() == a.take([4], mode="wrap").tolist()
True
>>> take_elements(a, [4], None)
Traceback (most recent call last):
IndexError: index 4 is out of bounds ...
>>> take_elements(a, [4], 7)
Traceback (most recent call last):
ValueError: integer clipmode must be ...
*/
static PyObject *
take_elements(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *indices;
    NPY_CLIPMODE mode = NPY_RAISE;
    if (!PyArg_ParseTuple(args, "O!O|O&", &PyArray_Type, &array, &indices,
                          PyArray_ClipmodeConverter, &mode) ||
        PyErr_Occurred()) {
        return NULL;
    }
    return PyArray_TakeFrom(array, indices, 0, NULL, mode);
}

/*
Example of PyArray_ConvertClipmodeSequence

>>> find_periodic_axes("wrap"), find_periodic_axes(["clip", "wrap"])
((1, 1), (0, 1))
>>> find_periodic_axes(["wrap"])
Traceback (most recent call last):
ValueError: list of clipmodes has wrong length (1 instead of 2)
*/
static PyObject *
find_periodic_axes(PyObject *Py_UNUSED(module), PyObject *object)
{
    NPY_CLIPMODE modes[2];
    if (!PyArray_ConvertClipmodeSequence(object, modes, 2) || PyErr_Occurred()) {
        return NULL;
    }
    return Py_BuildValue("ii", modes[0] == NPY_WRAP, modes[1] == NPY_WRAP);
}

/*
Example of PyArray_SortkindConverter

>>> a = np.array([2, 1, 2, 1])
>>> sort_indices(a, "stable").tolist() == a.argsort(kind="stable").tolist()
True
>>> sort_indices(a, "Slow").tolist()  # Only the first letter is read.
[1, 3, 0, 2]
>>> sort_indices(a, "timsort")
Traceback (most recent call last):
ValueError: sort kind must be one of ...
*/
static PyObject *
sort_indices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    NPY_SORTKIND kind = NPY_QUICKSORT;
    if (!PyArg_ParseTuple(args, "O!|O&", &PyArray_Type, &array,
                          PyArray_SortkindConverter, &kind)) {
        return NULL;
    }
    return PyArray_ArgSort(array, -1, kind);
}

/*
Example of PyArray_SelectkindConverter

>>> a = np.array([30, 10, 20])
>>> partition_indices(a, np.array([1]), "introselect").tolist() == a.argpartition(1).tolist()
True
>>> partition_indices(a, np.array([1]), "intro")
Traceback (most recent call last):
ValueError: select kind must be 'introselect' (got 'intro')
*/
static PyObject *
partition_indices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array, *kth;
    NPY_SELECTKIND kind = NPY_INTROSELECT;
    if (!PyArg_ParseTuple(args, "O!O!|O&", &PyArray_Type, &array, &PyArray_Type, &kth,
                          PyArray_SelectkindConverter, &kind)) {
        return NULL;
    }
    return PyArray_ArgPartition(array, kth, -1, kind);
}

/*
Example of PyArray_SearchsideConverter

>>> a = np.array([1, 2, 2, 3])
>>> find_insertion_points(a, [2], "left").tolist()
[1]
>>> find_insertion_points(a, [2], "right").tolist() == a.searchsorted([2], "right").tolist()
True
*/
static PyObject *
find_insertion_points(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *values;
    NPY_SEARCHSIDE side = NPY_SEARCHLEFT;
    if (!PyArg_ParseTuple(args, "O!O|O&", &PyArray_Type, &array, &values,
                          PyArray_SearchsideConverter, &side)) {
        return NULL;
    }
    return PyArray_SearchSorted(array, values, side, NULL);
}

static PyMethodDef methods[] = {
    {"get_clipmode_status", get_clipmode_status, METH_O, NULL},
    {"accumulate", accumulate, METH_VARARGS, NULL},
    {"reshape_array", reshape_array, METH_VARARGS, NULL},
    {"describe_buffer", describe_buffer, METH_VARARGS, NULL},
    {"can_cast", can_cast, METH_VARARGS, NULL},
    {"convert_array", convert_array, METH_VARARGS, NULL},
    {"parse_struct", parse_struct, METH_O, NULL},
    {"parse_optional_struct", parse_optional_struct, METH_O, NULL},
    {"change_byte_order", change_byte_order, METH_VARARGS, NULL},
    {"take_elements", take_elements, METH_VARARGS, NULL},
    {"find_periodic_axes", find_periodic_axes, METH_O, NULL},
    {"sort_indices", sort_indices, METH_VARARGS, NULL},
    {"partition_indices", partition_indices, METH_VARARGS, NULL},
    {"find_insertion_points", find_insertion_points, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_arguments",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_arguments(void)
{
    import_array();
    return PyModule_Create(&definition);
}
