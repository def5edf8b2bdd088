/*
Convert Python objects to arrays.

>>> import numpy as np
>>> from api_converting import *

The following behavior depends on the release.

>>> import warnings
>>> version = np.lib.NumpyVersion(np.__version__)
>>> def is_raised(exception, function, *args):
...     with warnings.catch_warnings():
...         warnings.simplefilter("ignore")
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> is_raised(ValueError, convert_to_array, [[1], [2, 3]]) == (version >= "1.24.0")
True
>>> is_raised(ValueError, infer_vector, np.zeros((2, 2))) == (version < "2.5.0")
True
>>> is_raised(ValueError, normalize_vector, np.zeros((2, 2)), 0) == (version < "2.5.0")
True
>>> packet = bytearray(6)
>>> payload = view_payload(packet)
>>> is_raised(BufferError, packet.clear) == (version >= "1.22.0")
True
>>> operands = [np.zeros(1, np.int8), 300]
>>> is_raised(OverflowError, promote_all, operands) == (version >= "2.6.0")
True
>>> version >= "2.6.0" or promote_all(operands)[1].item() == (44 if version >= "2.0.0" else 300)
True
>>> class LegacySeries:
...     def __array__(self, dtype=None):
...         return np.arange(3)
>>> is_raised(ValueError, call_array_method, LegacySeries()) == (version >= "2.0.0")
True
>>> from types import SimpleNamespace
>>> invalid = SimpleNamespace(__array_priority__="")
>>> is_raised(TypeError, get_priority, invalid) == (version < "1.23.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_FROM_OTF

>>> sum_integers(np.arange(10, dtype=">i2")[::2])
20
>>> sum_integers([1.9, 2.9])  # A list is not checked for a safe cast.
3
>>> sum_integers(np.array([1.9, 2.9]))
Traceback (most recent call last):
TypeError: Cannot cast array data from dtype('float64') to dtype('int64') ...
*/
static PyObject *
sum_integers(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(object, NPY_INT64, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    const npy_int64 *values = PyArray_DATA(array);
    npy_int64 total = 0;
    for (npy_intp i = 0; i < PyArray_SIZE(array); i++) {
        total += values[i];
    }
    Py_DECREF(array);
    return PyLong_FromLongLong(total);
}

/*
Example of PyArray_FROM_O, PyArray_FROM_OT

>>> convert_to_array([1, 2.5]).dtype == np.asanyarray([1, 2.5]).dtype
True
>>> masked = np.ma.array([1, 2], mask=[True, False])
>>> convert_to_array(masked) is masked
True
>>> convert_to_float64([1, 2]).tolist()
[1.0, 2.0]
>>> strided = np.zeros(6)[::2]
>>> convert_to_float64(strided) is strided
True
>>> swapped = np.array(["ab"], dtype=np.dtype("U2").newbyteorder())
>>> convert_to_str(swapped).dtype.isnative == (np.lib.NumpyVersion(np.__version__) < "1.20.0")
True
*/
static PyObject *
convert_to_array(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROM_O(object);
}

static PyObject *
convert_to_float64(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROM_OT(object, NPY_DOUBLE);
}

static PyObject *
convert_to_str(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROM_OT(object, NPY_UNICODE);
}

/*
Example of PyArray_FROM_OF

>>> a = np.zeros((2, 3), dtype=np.int16)
>>> b = require_fortran_order(a)
>>> b.dtype.name, b.strides == np.require(a, requirements="F").strides
('int16', True)
>>> require_fortran_order(b) is b
True
*/
static PyObject *
require_fortran_order(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROM_OF(object, NPY_ARRAY_IN_FARRAY);
}

/*
Example of PyArray_FROMANY

>>> convert_to_matrix([[1, 2], [3, 4]]).tolist()
[[1.0, 2.0], [3.0, 4.0]]
>>> convert_to_matrix([1, 2])
Traceback (most recent call last):
ValueError: object of too small depth for desired array
>>> convert_to_matrix(np.zeros((2, 2, 2)))
Traceback (most recent call last):
ValueError: object too deep for desired array
>>> infer_vector([True, False]).dtype.name
'bool'
*/
static PyObject *
convert_to_matrix(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROMANY(object, NPY_DOUBLE, 2, 2, NPY_ARRAY_IN_ARRAY);
}

static PyObject *
infer_vector(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_FROMANY(object, NPY_NOTYPE, 0, 1, 0);
}

/*
Example of PyArray_FromAny

>>> convert_to_vector([1.9, 2.9], "int8").tolist()
[1, 2]
>>> def is_accepted(*args):
...     try:
...         return convert_to_vector(*args) is not None
...     except ValueError:
...         return False
>>> version = np.lib.NumpyVersion(np.__version__)
>>> is_accepted(np.zeros((2, 2)), "float64")
False
>>> is_accepted(np.zeros((2, 2)), None) == (version >= "2.5.0")  # max_depth is ignored.
True
>>> is_accepted([[1], [2]], object) == (version >= "2.4.0")  # The lists become elements.
True
*/
static PyObject *
convert_to_vector(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *object;
    PyArray_Descr *descr; /* NULL for None. */
    if (!PyArg_ParseTuple(args, "OO&", &object, PyArray_DescrConverter2, &descr)) {
        return NULL;
    }
    return PyArray_FromAny(object, descr, 0, 1, 0, NULL); /* Steals descr. */
}

/*
Example of PyArray_CheckFromAny

>>> field = np.zeros(3, dtype="i4,i2")["f0"]
>>> field.strides, normalize_vector(field).strides
((6,), (4,))
>>> swapped = np.zeros(3, dtype=np.dtype("i4").newbyteorder())
>>> has_leak = "1.25.0" <= np.lib.NumpyVersion(np.__version__) < "2.2.6"
>>> has_leak or normalize_vector(swapped).dtype.isnative
True
>>> normalize_vector(memoryview(swapped)).dtype.isnative  # The input is not an array.
False
*/
static PyObject *
normalize_vector(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *object;
    int flags = NPY_ARRAY_NOTSWAPPED | NPY_ARRAY_ELEMENTSTRIDES;
    if (!PyArg_ParseTuple(args, "O|i", &object, &flags)) {
        return NULL;
    }
    return PyArray_CheckFromAny(object, NULL, 0, 1, flags, NULL);
}

/*
Example of PyArray_FromArray

>>> a = np.arange(3, dtype=np.int16)
>>> cast_safely(a, "int16") is a
True
>>> cast_safely(a, "float32").tolist()
[0.0, 1.0, 2.0]
>>> cast_safely(a, "int8")
Traceback (most recent call last):
TypeError: Cannot cast array data from dtype('int16') to dtype('int8') ...
*/
static PyObject *
cast_safely(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_DescrConverter,
                          &descr)) {
        return NULL;
    }
    return PyArray_FromArray(array, descr, NPY_ARRAY_ALIGNED); /* Steals descr. */
}

/*
Example of PyArray_ContiguousFromAny, PyArray_ContiguousFromObject

>>> masked = np.ma.array([1.0, 2.0], mask=[True, False])
>>> require_contiguous(masked).tolist()
[None, 2.0]
>>> require_contiguous_ndarray(masked).tolist()
[1.0, 2.0]
>>> read_only = np.frombuffer(bytes(16))
>>> np.shares_memory(require_contiguous(read_only), read_only)
False
*/
static PyObject *
require_contiguous(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_ContiguousFromAny(object, NPY_DOUBLE, 0, 0);
}

static PyObject *
require_contiguous_ndarray(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_ContiguousFromObject(object, NPY_DOUBLE, 0, 0);
}

/*
Example of PyArray_FromObject

>>> get_stride([1, 2, 3])
8
>>> get_stride(np.zeros(6)[::-2])  # No copy is made.
-16
*/
static PyObject *
get_stride(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArrayObject *vector =
        (PyArrayObject *)PyArray_FromObject(object, NPY_DOUBLE, 1, 1);
    if (vector == NULL) {
        return NULL;
    }
    npy_intp stride = PyArray_STRIDE(vector, 0);
    Py_DECREF(vector);
    return PyLong_FromSsize_t(stride);
}

/*
Example of PyArray_CopyFromObject

>>> a = np.array([1.0, 2.0, 3.0])
>>> accumulate_values(a).tolist()
[1.0, 3.0, 6.0]
>>> a.tolist()
[1.0, 2.0, 3.0]
*/
static PyObject *
accumulate_values(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArrayObject *copy =
        (PyArrayObject *)PyArray_CopyFromObject(object, NPY_DOUBLE, 1, 1);
    if (copy == NULL) {
        return NULL;
    }
    double *values = PyArray_DATA(copy);
    for (npy_intp i = 1; i < PyArray_SIZE(copy); i++) {
        values[i] += values[i - 1];
    }
    return (PyObject *)copy;
}

/*
Example of PyArray_GETCONTIGUOUS

>>> a = np.zeros((2, 3), dtype=np.dtype("i4").newbyteorder())
>>> make_contiguous(a) is a  # The byte order is not checked.
True
>>> a.T.strides, make_contiguous(a.T).strides
((4, 12), (8, 4))
*/
static PyObject *
make_contiguous(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return (PyObject *)PyArray_GETCONTIGUOUS(array);
}

/*
Example of PyArray_EnsureArray, PyArray_EnsureAnyArray

>>> call_for_ndarray(lambda: [1, 2]).tolist()
[1, 2]
>>> masked = np.ma.array([1, 2])
>>> type(call_for_ndarray(lambda: masked)) is type(np.asarray(masked))
True
>>> call_for_any_array(lambda: masked) is masked
True
>>> call_for_ndarray(lambda: [][0])  # The function passes NULL through.
Traceback (most recent call last):
IndexError: list index out of range
*/
static PyObject *
call_for_ndarray(PyObject *Py_UNUSED(module), PyObject *callback)
{
    return PyArray_EnsureArray(PyObject_CallNoArgs(callback));
}

static PyObject *
call_for_any_array(PyObject *Py_UNUSED(module), PyObject *callback)
{
    return PyArray_EnsureAnyArray(PyObject_CallNoArgs(callback));
}

/*
Example of PyArray_FromBuffer

>>> packet = bytearray(b"HEAD\x01\x01\x02\x02")
>>> payload = view_payload(packet)
>>> payload.tolist() == np.frombuffer(packet, np.int16, offset=4).tolist()
True
>>> payload[0] = 0
>>> bytes(packet)
b'HEAD\x00\x00\x02\x02'
>>> view_payload(bytes(packet)).flags.writeable
False
>>> view_payload(b"HEAD\x01")
Traceback (most recent call last):
ValueError: buffer size must be a multiple of element size
*/
static PyObject *
view_payload(PyObject *Py_UNUSED(module), PyObject *packet)
{
    const npy_intp header_size = 4;
    return PyArray_FromBuffer(packet, PyArray_DescrFromType(NPY_INT16), -1,
                              header_size);
}

/*
Example of PyArray_FromIter

>>> import itertools
>>> read_items(itertools.count(), 3).tolist()
[0.0, 1.0, 2.0]
>>> read_items(range(4), -1).tolist() == np.fromiter(range(4), float).tolist()
True
>>> read_items(range(2), 3)
Traceback (most recent call last):
ValueError: iterator too short...
*/
static PyObject *
read_items(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *iterable;
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "On", &iterable, &count)) {
        return NULL;
    }
    return PyArray_FromIter(iterable, PyArray_DescrFromType(NPY_DOUBLE), count);
}

/*
Example of PyArray_FromStructInterface, PyArray_FromInterface

>>> from types import SimpleNamespace
>>> a = np.arange(3.0)
>>> np.shares_memory(view_exported(SimpleNamespace(__array_struct__=a.__array_struct__)), a)
True
>>> interface = {"version": 3, "shape": (2,), "typestr": "|u1", "data": b"ab"}
>>> view_exported(SimpleNamespace(__array_interface__=interface)).tolist()
[97, 98]
>>> view_exported([1, 2])
Traceback (most recent call last):
TypeError: expected an object with an array interface
*/
static PyObject *
view_exported(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyObject *array = PyArray_FromStructInterface(object);
    if (array == Py_NotImplemented) { /* A borrowed reference. */
        array = PyArray_FromInterface(object);
    }
    if (array == Py_NotImplemented) {
        PyErr_SetString(PyExc_TypeError, "expected an object with an array interface");
        return NULL;
    }
    return array;
}

/*
Example of PyArray_FromArrayAttr

>>> class Series:
...     def __array__(self, dtype=None, copy=None):
...         self.copy = copy
...         return np.arange(3)
>>> series = Series()
>>> call_array_method(series).tolist()
[0, 1, 2]
>>> (series.copy is False) == (np.lib.NumpyVersion(np.__version__) >= "2.0.0")
True
>>> call_array_method([1, 2]) is None
True
*/
static PyObject *
call_array_method(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyObject *array = PyArray_FromArrayAttr(object, NULL, NULL);
    if (array == Py_NotImplemented) { /* A borrowed reference. */
        Py_RETURN_NONE;
    }
    return array;
}

/*
Example of PyArray_ConvertToCommonType

>>> arrays = promote_all([np.zeros(2, np.int8), np.zeros(3, np.uint8)])
>>> [a.dtype.name for a in arrays], np.result_type(np.int8, np.uint8).name
(['int16', 'int16'], 'int16')
>>> promote_all([])
Traceback (most recent call last):
ValueError: 0-length sequence.
*/
static PyObject *
promote_all(PyObject *Py_UNUSED(module), PyObject *sequence)
{
    int count;
    PyArrayObject **arrays = PyArray_ConvertToCommonType(sequence, &count);
    if (arrays == NULL) {
        return NULL;
    }
    PyObject *result = PyTuple_New(count);
    for (int i = 0; i < count; i++) {
        if (result == NULL) {
            Py_DECREF(arrays[i]);
        }
        else {
            PyTuple_SET_ITEM(result, i,
                             (PyObject *)arrays[i]); /* Steals the reference. */
        }
    }
    PyDataMem_FREE(arrays);
    return result;
}

/*
Example of PyArray_AsCArray, PyArray_Free

>>> compute_trace([[1, 2], [3, 4]])
5.0
>>> compute_trace([1, 2])
Traceback (most recent call last):
ValueError: object of too small depth for desired array
*/
static PyObject *
compute_trace(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyObject *matrix = object; /* Replaced with a new reference. */
    double **rows;
    npy_intp shape[2];
    if (PyArray_AsCArray(&matrix, &rows, shape, 2, PyArray_DescrFromType(NPY_DOUBLE)) <
        0) {
        return NULL;
    }
    double trace = 0;
    for (npy_intp i = 0; i < shape[0] && i < shape[1]; i++) {
        trace += rows[i][i];
    }
    PyArray_Free(matrix, rows);
    return PyFloat_FromDouble(trace);
}

/*
Example of PyArray_GetPriority

>>> masked = np.ma.array([1])
>>> get_priority(masked) == masked.__array_priority__
True
>>> get_priority(np.zeros(1)), get_priority(np.float64(1)), get_priority([1])
(0.0, -1000000.0, -5.0)
*/
static PyObject *
get_priority(PyObject *Py_UNUSED(module), PyObject *object)
{
    double priority = PyArray_GetPriority(object, -5.0);
    if (PyErr_Occurred()) { /* Possible before NumPy 1.23. */
        return NULL;
    }
    return PyFloat_FromDouble(priority);
}

static PyMethodDef methods[] = {
    {"sum_integers", sum_integers, METH_O, NULL},
    {"convert_to_array", convert_to_array, METH_O, NULL},
    {"convert_to_float64", convert_to_float64, METH_O, NULL},
    {"convert_to_str", convert_to_str, METH_O, NULL},
    {"require_fortran_order", require_fortran_order, METH_O, NULL},
    {"convert_to_matrix", convert_to_matrix, METH_O, NULL},
    {"infer_vector", infer_vector, METH_O, NULL},
    {"convert_to_vector", convert_to_vector, METH_VARARGS, NULL},
    {"normalize_vector", normalize_vector, METH_VARARGS, NULL},
    {"cast_safely", cast_safely, METH_VARARGS, NULL},
    {"require_contiguous", require_contiguous, METH_O, NULL},
    {"require_contiguous_ndarray", require_contiguous_ndarray, METH_O, NULL},
    {"get_stride", get_stride, METH_O, NULL},
    {"accumulate_values", accumulate_values, METH_O, NULL},
    {"make_contiguous", make_contiguous, METH_VARARGS, NULL},
    {"call_for_ndarray", call_for_ndarray, METH_O, NULL},
    {"call_for_any_array", call_for_any_array, METH_O, NULL},
    {"view_payload", view_payload, METH_O, NULL},
    {"read_items", read_items, METH_VARARGS, NULL},
    {"view_exported", view_exported, METH_O, NULL},
    {"call_array_method", call_array_method, METH_O, NULL},
    {"promote_all", promote_all, METH_O, NULL},
    {"compute_trace", compute_trace, METH_O, NULL},
    {"get_priority", get_priority, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_converting",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_converting(void)
{
    import_array();
    return PyModule_Create(&definition);
}
