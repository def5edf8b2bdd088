/*
Query the flags of an NpyIter's buffered casts.

Requires NumPy: >=2.3

>>> import numpy as np
>>> from api_nditer_queries_2_3 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_3_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NpyIter_GetTransferFlags

>>> check_cast_needs_gil(np.zeros(3, dtype=np.float32))
False
>>> check_cast_needs_gil(np.zeros(3, dtype=object))
True
*/
static PyObject *
check_cast_needs_gil(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_BUFFERED | NPY_ITER_REFS_OK,
                    NPY_KEEPORDER, NPY_UNSAFE_CASTING, dtype);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    NPY_ARRAYMETHOD_FLAGS flags = NpyIter_GetTransferFlags(iter);
    NpyIter_Deallocate(iter);
    return PyBool_FromLong(flags & NPY_METH_REQUIRES_PYAPI);
}

static PyMethodDef methods[] = {
    {"check_cast_needs_gil", check_cast_needs_gil, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_nditer_queries_2_3",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_nditer_queries_2_3(void)
{
    import_array();
    return PyModule_Create(&definition);
}
