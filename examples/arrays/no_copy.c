/*
Invert or delta-encode bytes in the caller's own memory, or fail.

Requires NumPy: >=1.22

>>> import numpy as np
>>> import no_copy
>>> pixels = bytearray([0, 15, 255])
>>> no_copy.invert(pixels)
>>> list(pixels)
[255, 240, 0]
>>> no_copy.invert([0, 15, 255])
Traceback (most recent call last):
ValueError: Unable to avoid copy ...
>>> image = np.array([[1, 3], [6, 10]], dtype=np.uint8)
>>> no_copy.delta_encode(image, False)
>>> no_copy.delta_encode(image.T, True)
>>> image.tolist()
[[1, 1], [1, 1]]
>>> no_copy.delta_encode(image, True)
Traceback (most recent call last):
ValueError: Unable to avoid copy ...
>>> no_copy.delta_encode([1, 3], False)
Traceback (most recent call last):
ValueError: Unable to avoid copy ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
invert(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *vector = (PyArrayObject *)PyArray_FROMANY(
        arg, NPY_UINT8, 1, 1, NPY_ARRAY_BEHAVED | NPY_ARRAY_ENSURENOCOPY);
    if (vector == NULL) {
        return NULL;
    }
    for (npy_intp i = 0; i < PyArray_DIM(vector, 0); i++) {
        npy_uint8 *byte = PyArray_GETPTR1(vector, i);
        *byte ^= 0xFF;
    }
    Py_DECREF(vector);
    Py_RETURN_NONE;
}

static PyObject *
delta_encode(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *pixels;
    int by_column;
    if (!PyArg_ParseTuple(args, "Op", &pixels, &by_column)) {
        return NULL;
    }
    int flags = by_column ? NPY_ARRAY_INOUT_FARRAY : NPY_ARRAY_INOUT_ARRAY;
#ifdef NPY_ARRAY_UPDATEIFCOPY
    /* Before 1.23 both masks include this deprecated writeback flag. */
    flags &= ~NPY_ARRAY_UPDATEIFCOPY;
#endif
    PyArrayObject *image = (PyArrayObject *)PyArray_FROM_OTF(
        pixels, NPY_UINT8, flags | NPY_ARRAY_ENSURENOCOPY);
    if (image == NULL) {
        return NULL;
    }
    npy_uint8 *bytes = PyArray_DATA(image);
    for (npy_intp i = PyArray_SIZE(image) - 1; i > 0; i--) {
        bytes[i] -= bytes[i - 1];
    }
    Py_DECREF(image);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"invert", invert, METH_O, "Invert a vector of bytes in place."},
    {"delta_encode", delta_encode, METH_VARARGS,
     "delta_encode(pixels, by_column): subtract from each byte the one before."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "no_copy",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_no_copy(void)
{
    import_array();
    return PyModule_Create(&definition);
}
