/*
Read the state of a multi-iterator through its accessors.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_flat_iterators_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_MultiIter_NDIM, PyArray_MultiIter_DIMS

>>> multi = np.broadcast([[1], [2]], [10, 20, 30])
>>> allocate_result(multi).shape, multi.shape
((2, 3), (2, 3))
*/
static PyObject *
allocate_result(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayMultiIterObject *multi;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayMultiIter_Type, &multi)) {
        return NULL;
    }
    return PyArray_ZEROS(PyArray_MultiIter_NDIM(multi), PyArray_MultiIter_DIMS(multi),
                         NPY_DOUBLE, 0);
}

/*
Example of PyArray_MultiIter_SIZE, PyArray_MultiIter_INDEX

>>> multi = np.broadcast([[1], [2]], [10, 20, 30])
>>> _ = next(multi)
>>> count_remaining(multi), multi.size - multi.index
(5, 5)
*/
static PyObject *
count_remaining(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayMultiIterObject *multi;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayMultiIter_Type, &multi)) {
        return NULL;
    }
    return PyLong_FromSsize_t(PyArray_MultiIter_SIZE(multi) -
                              PyArray_MultiIter_INDEX(multi));
}

/*
Example of PyArray_MultiIter_NUMITER, PyArray_MultiIter_ITERS

>>> multi = np.broadcast(np.zeros((2, 1)), np.zeros(3))
>>> count_operand_bytes(multi), sum(each.base.nbytes for each in multi.iters)
(40, 40)
*/
static PyObject *
count_operand_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayMultiIterObject *multi;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayMultiIter_Type, &multi)) {
        return NULL;
    }
    npy_intp byte_count = 0;
    for (int i = 0; i < PyArray_MultiIter_NUMITER(multi); i++) {
        PyArrayIterObject *iter = PyArray_MultiIter_ITERS(multi)[i];
        byte_count += PyArray_NBYTES(iter->ao);
    }
    return PyLong_FromSsize_t(byte_count);
}

static PyMethodDef methods[] = {
    {"allocate_result", allocate_result, METH_VARARGS, NULL},
    {"count_remaining", count_remaining, METH_VARARGS, NULL},
    {"count_operand_bytes", count_operand_bytes, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_flat_iterators_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_flat_iterators_2_0(void)
{
    import_array();
    return PyModule_Create(&definition);
}
