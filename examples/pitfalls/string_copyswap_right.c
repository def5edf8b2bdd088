/*
Copy the first element of a vector over all the others.

>>> import numpy as np
>>> import string_copyswap_right
>>> a = np.array(["yes", "no", "maybe"], dtype="U5" if np.__version__ < "2" else "T")
>>> string_copyswap_right.spread(a)
>>> a.tolist()
['yes', 'yes', 'yes']
>>> string_copyswap_right.spread(a[:0])
Traceback (most recent call last):
ValueError: expected a vector that is not empty
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
spread(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *vector;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &vector)) {
        return NULL;
    }
    if (PyArray_NDIM(vector) != 1 || PyArray_DIM(vector, 0) == 0) {
        PyErr_SetString(PyExc_ValueError, "expected a vector that is not empty");
        return NULL;
    }
    if (PyArray_FailUnlessWriteable(vector, "the vector") < 0) {
        return NULL;
    }
    PyObject *first = PyArray_GETITEM(vector, PyArray_DATA(vector));
    if (first == NULL) {
        return NULL;
    }
    for (npy_intp i = 1; i < PyArray_DIM(vector, 0); i++) {
        if (PyArray_SETITEM(vector, PyArray_GETPTR1(vector, i), first) < 0) {
            Py_DECREF(first);
            return NULL;
        }
    }
    Py_DECREF(first);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"spread", spread, METH_VARARGS, "Fill a vector with its first element."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "string_copyswap_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_string_copyswap_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
