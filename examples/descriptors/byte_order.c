/*
Find the peak of 32-bit samples in either byte order, at any address, with no copy.

>>> import numpy as np
>>> import byte_order
>>> packet = b"\x07" + np.array([5, -300, 20], dtype=">i4").tobytes()
>>> samples = np.frombuffer(packet, dtype=">i4", offset=1)
>>> samples.flags.aligned, byte_order.peak(samples)
(False, 300)
>>> byte_order.peak(np.array([1, -2**31], dtype="<i4"))
2147483648
>>> byte_order.peak(np.zeros(3, dtype="f4"))
Traceback (most recent call last):
TypeError: expected a vector of int32
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static npy_int32
load(const unsigned char *item, int swapped)
{
    unsigned char bytes[4];
    for (int i = 0; i < 4; i++) {
        bytes[i] = item[swapped ? 3 - i : i];
    }
    npy_int32 value;
    memcpy(&value, bytes, sizeof value);
    return value;
}

static PyObject *
peak(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *vector = (PyArrayObject *)arg;
    if (!PyArray_Check(arg) || PyArray_NDIM(vector) != 1 || !PyArray_ISSIGNED(vector) ||
        PyArray_ITEMSIZE(vector) != 4) {
        PyErr_SetString(PyExc_TypeError, "expected a vector of int32");
        return NULL;
    }
    int swapped = PyArray_ISBYTESWAPPED(vector);
    long long largest = 0;
    for (npy_intp i = 0; i < PyArray_DIM(vector, 0); i++) {
        long long magnitude = llabs(load(PyArray_GETPTR1(vector, i), swapped));
        if (magnitude > largest) {
            largest = magnitude;
        }
    }
    return PyLong_FromLongLong(largest);
}

static PyMethodDef methods[] = {
    {"peak", peak, METH_O, "Return the largest magnitude, or 0 if empty."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "byte_order",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_byte_order(void)
{
    import_array();
    return PyModule_Create(&definition);
}
