/*
Create arrays from a shape or from a range.

>>> import numpy as np
>>> from api_creating import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_SimpleNew

>>> compute_squares(4).tolist()
[0.0, 1.0, 4.0, 9.0]
>>> compute_squares(-1)
Traceback (most recent call last):
ValueError: negative dimensions are not allowed
*/
static PyObject *
compute_squares(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp length;
    if (!PyArg_ParseTuple(args, "n", &length)) {
        return NULL;
    }
    PyObject *result = PyArray_SimpleNew(1, &length, NPY_DOUBLE);
    if (result == NULL) {
        return NULL;
    }
    double *values = PyArray_DATA((PyArrayObject *)result);
    for (npy_intp i = 0; i < length; i++) {
        values[i] = (double)i * (double)i;
    }
    return result;
}

/*
Example of PyArray_SimpleNewFromData

>>> a = view_counters()
>>> a.flags.owndata, a.base is None
(False, True)
>>> a[1] = 5
>>> view_counters().tolist()
[0, 5, 0]
*/
static PyObject *
view_counters(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    /* Static memory is never freed, so the array needs no base. */
    static npy_int32 counters[3];
    npy_intp length = 3;
    return PyArray_SimpleNewFromData(1, &length, NPY_INT32, counters);
}

/*
Example of PyArray_SimpleNewFromDescr

>>> dates = np.array(["2024-01-01"], dtype="datetime64[D]")
>>> buffer = allocate_buffer(dates, 3)
>>> buffer.shape, buffer.dtype.name
((3,), 'datetime64[D]')
*/
static PyObject *
allocate_buffer(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    npy_intp length;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &length)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    Py_INCREF(descr); /* The macro steals this reference. */
    return PyArray_SimpleNewFromDescr(1, &length, descr);
}

/*
Example of PyArray_New

>>> labels = allocate_labels(2, 3)
>>> labels.dtype == np.dtype("U5"), labels.itemsize
(True, 20)
>>> labels.flags.f_contiguous, labels.flags.c_contiguous
(True, False)
*/
static PyObject *
allocate_labels(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp shape[2];
    if (!PyArg_ParseTuple(args, "nn", &shape[0], &shape[1])) {
        return NULL;
    }
    int item_size = 5 * sizeof(npy_ucs4);
    return PyArray_New(&PyArray_Type, 2, shape, NPY_UNICODE, NULL, NULL, item_size,
                       NPY_ARRAY_F_CONTIGUOUS, NULL);
}

/*
Example of PyArray_NewFromDescr

>>> data = b"abcde"
>>> a = view_alternate_bytes(data)
>>> a.tobytes(), a.strides
(b'ace', (2,))
>>> a.base is data, a.flags.owndata, a.flags.writeable
(True, False, False)
*/
static PyObject *
view_alternate_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *bytes;
    if (!PyArg_ParseTuple(args, "S", &bytes)) {
        return NULL;
    }
    npy_intp length = (PyBytes_GET_SIZE(bytes) + 1) / 2, stride = 2;
    /* Without NPY_ARRAY_WRITEABLE in the flags, the array is read-only. */
    PyObject *view =
        PyArray_NewFromDescr(&PyArray_Type, PyArray_DescrFromType(NPY_UINT8), 1,
                             &length, &stride, PyBytes_AS_STRING(bytes), 0, NULL);
    if (view == NULL) {
        return NULL;
    }
    Py_INCREF(bytes);
    if (PyArray_SetBaseObject((PyArrayObject *)view, bytes) < 0) {
        Py_DECREF(view);
        return NULL;
    }
    return view;
}

/*
Example of PyArray_NewLikeArray

>>> a = np.zeros((2, 6), order="F")[:, ::-2]
>>> a.strides
(8, -32)
>>> allocate_mask(a).strides == np.empty_like(a, dtype=bool).strides == (1, 2)
True
*/
static PyObject *
allocate_mask(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_NewLikeArray(array, NPY_KEEPORDER, PyArray_DescrFromType(NPY_BOOL),
                                0);
}

/*
Example of PyArray_Zeros

>>> create_zeros(2, float).tolist()
[0.0, 0.0]
>>> create_zeros(2, object).tolist()
[0, 0]
>>> create_zeros(1, "i4,U3").tolist() == np.zeros(1, "i4,U3").tolist() == [(0, "")]
True
*/
static PyObject *
create_zeros(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp length;
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "nO&", &length, PyArray_DescrConverter, &descr)) {
        return NULL;
    }
    return PyArray_Zeros(1, &length, descr, 0); /* Steals descr. */
}

/*
Example of PyArray_ZEROS

>>> create_identity(2).tolist()
[[1.0, 0.0], [0.0, 1.0]]
*/
static PyObject *
create_identity(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp size;
    if (!PyArg_ParseTuple(args, "n", &size)) {
        return NULL;
    }
    npy_intp shape[] = {size, size};
    PyArrayObject *matrix = (PyArrayObject *)PyArray_ZEROS(2, shape, NPY_DOUBLE, 0);
    if (matrix == NULL) {
        return NULL;
    }
    for (npy_intp i = 0; i < size; i++) {
        *(double *)PyArray_GETPTR2(matrix, i, i) = 1.0;
    }
    return (PyObject *)matrix;
}

/*
Example of PyArray_Empty

>>> allocate_vector(3, "U5").shape
(3,)
>>> allocate_vector(3, ("int8", 2)).shape == np.empty(3, ("int8", 2)).shape == (3, 2)
True
>>> allocate_vector(2, object).tolist()
[None, None]
*/
static PyObject *
allocate_vector(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp length;
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "nO&", &length, PyArray_DescrConverter, &descr)) {
        return NULL;
    }
    return PyArray_Empty(1, &length, descr, 0); /* Steals descr. */
}

/*
Example of PyArray_EMPTY

>>> allocate_fortran_matrix(2, 3).strides
(8, 16)
>>> np.empty((2, 3), order="F").strides
(8, 16)
*/
static PyObject *
allocate_fortran_matrix(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp shape[2];
    if (!PyArg_ParseTuple(args, "nn", &shape[0], &shape[1])) {
        return NULL;
    }
    return PyArray_EMPTY(2, shape, NPY_DOUBLE, 1);
}

/*
Example of PyArray_Arange

>>> create_integer_range(10, 0, -3).tolist() == np.arange(10, 0, -3).tolist()
True
>>> create_integer_range(5, 0, 1).tolist()
[]
>>> create_integer_range(0, 2, 0.5).tolist()  # The first two values are both 0.
[0, 0, 0, 0]
*/
static PyObject *
create_integer_range(PyObject *Py_UNUSED(module), PyObject *args)
{
    double start, stop, step;
    if (!PyArg_ParseTuple(args, "ddd", &start, &stop, &step)) {
        return NULL;
    }
    return PyArray_Arange(start, stop, step, NPY_INT64);
}

/*
Example of PyArray_ArangeObj

>>> create_range(3).tolist()
[0, 1, 2]
>>> create_range(0, 1, 0.25).tolist() == np.arange(0, 1, 0.25).tolist()
True
>>> create_range(np.datetime64("2024-11"), np.datetime64("2025-02")).astype(str).tolist()
['2024-11', '2024-12', '2025-01']
*/
static PyObject *
create_range(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *start, *stop = NULL, *step = NULL;
    if (!PyArg_ParseTuple(args, "O|OO", &start, &stop, &step)) {
        return NULL;
    }
    return PyArray_ArangeObj(start, stop, step, NULL);
}

static PyMethodDef methods[] = {
    {"compute_squares", compute_squares, METH_VARARGS, NULL},
    {"view_counters", view_counters, METH_NOARGS, NULL},
    {"allocate_buffer", allocate_buffer, METH_VARARGS, NULL},
    {"allocate_labels", allocate_labels, METH_VARARGS, NULL},
    {"view_alternate_bytes", view_alternate_bytes, METH_VARARGS, NULL},
    {"allocate_mask", allocate_mask, METH_VARARGS, NULL},
    {"create_zeros", create_zeros, METH_VARARGS, NULL},
    {"create_identity", create_identity, METH_VARARGS, NULL},
    {"allocate_vector", allocate_vector, METH_VARARGS, NULL},
    {"allocate_fortran_matrix", allocate_fortran_matrix, METH_VARARGS, NULL},
    {"create_integer_range", create_integer_range, METH_VARARGS, NULL},
    {"create_range", create_range, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_creating",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_creating(void)
{
    import_array();
    return PyModule_Create(&definition);
}
