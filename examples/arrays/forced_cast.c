/*
Pack real numbers as float32, as a graphics library wants them.

>>> import numpy as np
>>> import forced_cast
>>> packed = forced_cast.vertex_bytes(np.array([0.1, 2.0]))
>>> packed == np.array([0.1, 2.0], dtype=np.float32).tobytes()
True
>>> forced_cast.vertex_bytes([1 + 2j])
Traceback (most recent call last):
TypeError: expected real numbers, not complex128
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
vertex_bytes(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *input = (PyArrayObject *)PyArray_FROM_O(arg);
    if (input == NULL) {
        return NULL;
    }
    PyArray_Descr *single = PyArray_DescrFromType(NPY_FLOAT32);
    if (!PyArray_CanCastArrayTo(input, single, NPY_SAME_KIND_CASTING)) {
        PyErr_Format(PyExc_TypeError, "expected real numbers, not %S",
                     PyArray_DESCR(input));
        Py_DECREF(single);
        Py_DECREF(input);
        return NULL;
    }
    PyArrayObject *packed = (PyArrayObject *)PyArray_FromArray(
        input, single, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST);
    Py_DECREF(input);
    if (packed == NULL) {
        return NULL;
    }
    PyObject *bytes =
        PyBytes_FromStringAndSize(PyArray_BYTES(packed), PyArray_NBYTES(packed));
    Py_DECREF(packed);
    return bytes;
}

static PyMethodDef methods[] = {
    {"vertex_bytes", vertex_bytes, METH_O, "Return the values as packed float32."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "forced_cast",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_forced_cast(void)
{
    import_array();
    return PyModule_Create(&definition);
}
