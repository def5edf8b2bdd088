/*
Serialise one record of a structured array, with its length in front.

>>> import numpy as np
>>> import record_scalar
>>> table = np.array([(1, b"ab"), (2, b"cd")], dtype=">u2,S2")
>>> record_scalar.frame(table[1])
b'\x04\x00\x02cd'
>>> record_scalar.frame(np.zeros(1, dtype="i4,O")[0])
Traceback (most recent call last):
ValueError: expected at most 255 bytes and no objects
>>> record_scalar.frame(table)
Traceback (most recent call last):
TypeError: expected a record scalar
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_ELSIZE(descr) ((descr)->elsize)
#endif

static PyObject *
frame(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_IsScalar(arg, Void)) {
        PyErr_SetString(PyExc_TypeError, "expected a record scalar");
        return NULL;
    }
    PyVoidScalarObject *record = (PyVoidScalarObject *)arg;
    npy_intp size = PyDataType_ELSIZE(record->descr);
    if (size > 255 || PyDataType_REFCHK(record->descr)) {
        PyErr_SetString(PyExc_ValueError, "expected at most 255 bytes and no objects");
        return NULL;
    }
    unsigned char message[256] = {(unsigned char)size};
    if (size > 0) {
        memcpy(message + 1, record->obval, (size_t)size);
    }
    return PyBytes_FromStringAndSize((const char *)message, size + 1);
}

static PyMethodDef methods[] = {
    {"frame", frame, METH_O, "Return a length byte and then the record's bytes."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "record_scalar",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_record_scalar(void)
{
    import_array();
    return PyModule_Create(&definition);
}
