/*
Release and acquire the GIL around loops.

>>> import numpy as np
>>> from api_threads import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NPY_BEGIN_ALLOW_THREADS, NPY_END_ALLOW_THREADS

>>> sum_without_gil([1, 2, 3])
6.0
*/
static PyObject *
sum_without_gil(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(input, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    double *data = PyArray_DATA(array), sum = 0;
    npy_intp size = PyArray_SIZE(array);
    NPY_BEGIN_ALLOW_THREADS;
    for (npy_intp i = 0; i < size; i++) {
        sum += data[i];
    }
    NPY_END_ALLOW_THREADS;
    Py_DECREF(array);
    return PyFloat_FromDouble(sum);
}

/*
Example of NPY_BEGIN_THREADS_DEF, NPY_BEGIN_THREADS, NPY_END_THREADS

>>> check_gil_released(True), check_gil_released(False)
(True, False)
*/
static PyObject *
check_gil_released(PyObject *Py_UNUSED(module), PyObject *args)
{
    int should_release;
    if (!PyArg_ParseTuple(args, "p", &should_release)) {
        return NULL;
    }
    NPY_BEGIN_THREADS_DEF;
    if (should_release) {
        NPY_BEGIN_THREADS;
    }
    int is_released = !PyGILState_Check();
    NPY_END_THREADS;
    return PyBool_FromLong(is_released);
}

/*
Example of NPY_BEGIN_THREADS_THRESHOLDED

>>> check_gil_released_for_size(500), check_gil_released_for_size(501)
(False, True)
*/
static PyObject *
check_gil_released_for_size(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t loop_size;
    if (!PyArg_ParseTuple(args, "n", &loop_size)) {
        return NULL;
    }
    NPY_BEGIN_THREADS_DEF;
    NPY_BEGIN_THREADS_THRESHOLDED(loop_size);
    int is_released = !PyGILState_Check();
    NPY_END_THREADS;
    return PyBool_FromLong(is_released);
}

/*
Example of NPY_BEGIN_THREADS_DESCR, NPY_END_THREADS_DESCR

>>> check_gil_released_for_dtype(np.dtype(float))
True
>>> check_gil_released_for_dtype(np.dtype(object))
False
*/
static PyObject *
check_gil_released_for_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *dtype;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &dtype)) {
        return NULL;
    }
    NPY_BEGIN_THREADS_DEF;
    NPY_BEGIN_THREADS_DESCR(dtype);
    int is_released = !PyGILState_Check();
    NPY_END_THREADS_DESCR(dtype);
    return PyBool_FromLong(is_released);
}

/*
Example of NPY_ALLOW_C_API_DEF, NPY_ALLOW_C_API, NPY_DISABLE_C_API

>>> validate_nonnegative([1, 2])
>>> validate_nonnegative([1, -2])
Traceback (most recent call last):
ValueError: element 1 is negative
*/
/* Works whether or not the caller holds the GIL. */
static int
check_nonnegative(const double *data, npy_intp size)
{
    for (npy_intp i = 0; i < size; i++) {
        if (data[i] < 0) {
            NPY_ALLOW_C_API_DEF;
            NPY_ALLOW_C_API;
            PyErr_Format(PyExc_ValueError, "element %zd is negative", i);
            NPY_DISABLE_C_API;
            return -1;
        }
    }
    return 0;
}

static PyObject *
validate_nonnegative(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(input, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    npy_intp size = PyArray_SIZE(array);
    NPY_BEGIN_THREADS_DEF;
    NPY_BEGIN_THREADS;
    int status = check_nonnegative(PyArray_DATA(array), size);
    NPY_END_THREADS;
    Py_DECREF(array);
    if (status < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"sum_without_gil", sum_without_gil, METH_O, NULL},
    {"check_gil_released", check_gil_released, METH_VARARGS, NULL},
    {"check_gil_released_for_size", check_gil_released_for_size, METH_VARARGS, NULL},
    {"check_gil_released_for_dtype", check_gil_released_for_dtype, METH_VARARGS, NULL},
    {"validate_nonnegative", validate_nonnegative, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_threads",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_threads(void)
{
    import_array();
    return PyModule_Create(&definition);
}
