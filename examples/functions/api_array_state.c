/*
Manage the base, the flags and the object references of an array.

>>> import numpy as np
>>> from api_array_state import *

Since NumPy 2.0, an array can have more dimensions than PyArray_INCREF supports.

>>> if np.lib.NumpyVersion(np.__version__) >= "2.0.0":
...     shape = (1,) * 33
...     try:
...         cycle_references(np.zeros(shape, "O,O"))
...     except RuntimeError:
...         pass
...     else:
...         print("expected RuntimeError")
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* Increments and then decrements the reference counts of the elements. */
static PyObject *
cycle_references(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_INCREF(array) < 0 || PyArray_XDECREF(array) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_SetBaseObject

>>> data = bytes([1, 2, 3])
>>> view = view_bytes(data)
>>> view.tolist() == np.frombuffer(data, np.uint8).tolist(), view.base is data
(True, True)
*/
static PyObject *
view_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *bytes;
    if (!PyArg_ParseTuple(args, "S", &bytes)) {
        return NULL;
    }
    npy_intp length = PyBytes_Size(bytes);
    PyObject *view = PyArray_New(&PyArray_Type, 1, &length, NPY_UINT8, NULL,
                                 PyBytes_AsString(bytes), 0, NPY_ARRAY_CARRAY_RO, NULL);
    if (view == NULL) {
        return NULL;
    }
    Py_INCREF(bytes); /* Stolen even on failure. */
    if (PyArray_SetBaseObject((PyArrayObject *)view, bytes) < 0) {
        Py_DECREF(view);
        return NULL;
    }
    return view;
}

/*
Example of PyArray_FailUnlessWriteable

>>> check_output(np.zeros(3))
>>> check_output(np.broadcast_to(1, 3))
Traceback (most recent call last):
ValueError: output array is read-only
>>> import warnings
>>> with warnings.catch_warnings(record=True) as caught:
...     warnings.simplefilter("always")
...     check_output(np.broadcast_arrays(np.zeros(1), np.zeros(3))[0])
>>> [warning.category.__name__ for warning in caught]
['DeprecationWarning']
*/
static PyObject *
check_output(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_FailUnlessWriteable(array, "output array") < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_UpdateFlags

>>> a = np.arange(6).reshape(2, 3)
>>> transposed = reverse_axes(a)
>>> transposed.tolist() == a.T.tolist()
True
>>> transposed.flags.c_contiguous, transposed.flags.f_contiguous
(False, True)
*/
static PyObject *
reverse_axes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArrayObject *view = (PyArrayObject *)PyArray_View(array, NULL, &PyArray_Type);
    if (view == NULL) {
        return NULL;
    }
    int ndim = PyArray_NDIM(array);
    for (int axis = 0; axis < ndim; axis++) {
        PyArray_DIMS(view)[axis] = PyArray_DIM(array, ndim - 1 - axis);
        PyArray_STRIDES(view)[axis] = PyArray_STRIDE(array, ndim - 1 - axis);
    }
    PyArray_UpdateFlags(view,
                        NPY_ARRAY_C_CONTIGUOUS); /* Updates both contiguity flags. */
    return (PyObject *)view;
}

/*
Example of PyArray_ResolveWritebackIfCopy, PyArray_DiscardWritebackIfCopy

>>> a = np.array([2.0, 0.0, 4.0])
>>> invert_in_place(a[::2]), a.tolist()  # A strided view needs a copy.
(1, [0.5, 0.0, 0.25])
>>> invert_in_place(a[::-1])
Traceback (most recent call last):
ZeroDivisionError: array contains 0
>>> a.tolist()  # The copy was discarded.
[0.5, 0.0, 0.25]
>>> invert_in_place(a[:1]), a.tolist()  # A contiguous view is modified directly.
(0, [2.0, 0.0, 0.25])
*/
static PyObject *
invert_in_place(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(object, NPY_DOUBLE, NPY_ARRAY_INOUT_ARRAY2);
    if (array == NULL) {
        return NULL;
    }
    double *values = PyArray_DATA(array);
    npy_intp size = PyArray_SIZE(array);
    for (npy_intp i = 0; i < size; i++) {
        if (values[i] == 0) {
            PyArray_DiscardWritebackIfCopy(array);
            Py_DECREF(array);
            PyErr_SetString(PyExc_ZeroDivisionError, "array contains 0");
            return NULL;
        }
        values[i] = 1 / values[i];
    }
    int status = PyArray_ResolveWritebackIfCopy(array);
    Py_DECREF(array);
    return status < 0 ? NULL : PyLong_FromLong(status);
}

/*
Example of PyArray_SetWritebackIfCopyBase

>>> a = np.zeros(3)
>>> update_atomically(a, lambda copy: copy.fill(7) or a.flags.writeable)
False
>>> a.tolist(), a.flags.writeable
([7.0, 7.0, 7.0], True)
>>> update_atomically(np.broadcast_to(1, 3), print)
Traceback (most recent call last):
ValueError: WRITEBACKIFCOPY base is read-only
*/
static PyObject *
update_atomically(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *callback;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &callback)) {
        return NULL;
    }
    PyArrayObject *copy = (PyArrayObject *)PyArray_NewCopy(array, NPY_CORDER);
    if (copy == NULL) {
        return NULL;
    }
    Py_INCREF(array); /* Stolen even on failure. */
    if (PyArray_SetWritebackIfCopyBase(copy, array) < 0) {
        Py_DECREF(copy);
        return NULL;
    }
    PyObject *result = PyObject_CallFunctionObjArgs(callback, copy, NULL);
    if (result == NULL) {
        PyArray_DiscardWritebackIfCopy(copy);
    }
    else if (PyArray_ResolveWritebackIfCopy(copy) < 0) {
        Py_CLEAR(result);
    }
    Py_DECREF(copy);
    return result;
}

/*
Example of PyArray_INCREF, PyArray_XDECREF

>>> import sys
>>> item = object()
>>> source = np.array([item, item])
>>> initial_count = sys.getrefcount(item)
>>> copy = copy_as_bytes(source)
>>> copy.tolist() == source.tolist(), sys.getrefcount(item) - initial_count
(True, 2)
*/
static PyObject *
copy_as_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (!PyArray_IS_C_CONTIGUOUS(array) || !PyArray_ISOBJECT(array)) {
        PyErr_SetString(PyExc_TypeError,
                        "array must be C-contiguous with dtype object");
        return NULL;
    }
    PyArrayObject *copy = (PyArrayObject *)PyArray_ZEROS(
        PyArray_NDIM(array), PyArray_DIMS(array), NPY_OBJECT, 0);
    if (copy == NULL) {
        return NULL;
    }
    /* Neither call fails for a contiguous object array. */
    PyArray_XDECREF(copy); /* Releases the zeros, which memcpy overwrites. */
    memcpy(PyArray_DATA(copy), PyArray_DATA(array), PyArray_NBYTES(array));
    PyArray_INCREF(copy);
    return (PyObject *)copy;
}

/*
Example of PyArray_Item_INCREF, PyArray_Item_XDECREF

>>> import sys
>>> old, new = object(), object()
>>> records = np.array([(1, old), (2, new)], "i1,O")
>>> old_count, new_count = sys.getrefcount(old), sys.getrefcount(new)
>>> copy_second_to_first(records)
>>> sys.getrefcount(old) - old_count, sys.getrefcount(new) - new_count
(-1, 1)
*/
static PyObject *
copy_second_to_first(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_TYPE(array) != NPY_VOID || !PyArray_ISCARRAY(array) ||
        PyArray_SIZE(array) < 2) {
        PyErr_SetString(PyExc_ValueError,
                        "expected 2 or more writeable, contiguous records");
        return NULL;
    }
    size_t item_size = PyArray_ITEMSIZE(array);
    char *first = PyArray_BYTES(array), *previous = PyMem_Malloc(item_size);
    if (previous == NULL) {
        return PyErr_NoMemory();
    }
    memcpy(previous, first, item_size);
    memcpy(first, first + item_size, item_size);
    PyArray_Item_INCREF(first, PyArray_DESCR(array));
    /* Release the old objects last, because their finalizers may read the array. */
    PyArray_Item_XDECREF(previous, PyArray_DESCR(array));
    PyMem_Free(previous);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"cycle_references", cycle_references, METH_VARARGS, NULL},
    {"view_bytes", view_bytes, METH_VARARGS, NULL},
    {"check_output", check_output, METH_VARARGS, NULL},
    {"reverse_axes", reverse_axes, METH_VARARGS, NULL},
    {"invert_in_place", invert_in_place, METH_O, NULL},
    {"update_atomically", update_atomically, METH_VARARGS, NULL},
    {"copy_as_bytes", copy_as_bytes, METH_VARARGS, NULL},
    {"copy_second_to_first", copy_second_to_first, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_array_state",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_array_state(void)
{
    import_array();
    return PyModule_Create(&definition);
}
