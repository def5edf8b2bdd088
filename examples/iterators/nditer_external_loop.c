/*
Make a histogram of a uint8 array of any layout, with the GIL released.

>>> import numpy as np
>>> from nditer_external_loop import histogram
>>> image = np.array([[0, 1, 1], [3, 1, 0]], dtype=np.uint8)
>>> histogram(image.T)[:4].tolist(), histogram(image[::-1, ::2])[:4].tolist()
([2, 3, 0, 1], [2, 1, 0, 1])
>>> int(histogram(image[:0]).sum())
0
>>> histogram(np.zeros(3))
Traceback (most recent call last):
    ...
TypeError: expected a uint8 array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
count(NpyIter *it, npy_intp *bins)
{
    if (NpyIter_GetIterSize(it) == 0) {
        return 0;
    }
    NpyIter_IterNextFunc *next = NpyIter_GetIterNext(it, NULL);
    if (next == NULL) {
        return -1;
    }
    char **data = NpyIter_GetDataPtrArray(it);
    npy_intp *stride = NpyIter_GetInnerStrideArray(it);
    npy_intp *size = NpyIter_GetInnerLoopSizePtr(it);
    Py_BEGIN_ALLOW_THREADS
    do {
        for (npy_intp i = 0; i < *size; i++) {
            bins[(npy_uint8)data[0][i * stride[0]]]++;
        }
    } while (next(it));
    Py_END_ALLOW_THREADS
    return 0;
}

static PyObject *
histogram(PyObject *Py_UNUSED(self), PyObject *arg)
{
    if (!PyArray_Check(arg) || PyArray_TYPE((PyArrayObject *)arg) != NPY_UINT8) {
        return PyErr_Format(PyExc_TypeError, "expected a uint8 array");
    }
    npy_uint32 flags =
        NPY_ITER_READONLY | NPY_ITER_EXTERNAL_LOOP | NPY_ITER_ZEROSIZE_OK;
    NpyIter *it =
        NpyIter_New((PyArrayObject *)arg, flags, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (it == NULL) {
        return NULL;
    }
    npy_intp length = 256;
    PyObject *bins = PyArray_ZEROS(1, &length, NPY_INTP, 0);
    if (bins != NULL && count(it, PyArray_DATA((PyArrayObject *)bins)) < 0) {
        Py_CLEAR(bins);
    }
    if (NpyIter_Deallocate(it) != NPY_SUCCEED) {
        Py_CLEAR(bins);
    }
    return bins;
}

static PyMethodDef methods[] = {
    {"histogram", histogram, METH_O, "Count each of the 256 byte values."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nditer_external_loop",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_nditer_external_loop(void)
{
    import_array();
    return PyModule_Create(&module);
}
