/*
Set small values to zero in place, in an array of float16, float32 or float64.

>>> import numpy as np
>>> from nditer_buffered import denoise
>>> a = np.array([0.25, -3, -0.125, 8], dtype=">f2")
>>> denoise(a, 0.5)
>>> a.tolist()
[0.0, -3.0, 0.0, 8.0]
>>> big = np.full(50_000, 0.25, dtype=np.float32)
>>> denoise(big[::2], 0.5)
>>> np.flatnonzero(big).size
25000
>>> denoise(np.arange(3), 0.5)
Traceback (most recent call last):
    ...
TypeError: Iterator requested dtype could not be cast ...
>>> denoise(np.ones(3, dtype=np.longdouble), 0.5)
Traceback (most recent call last):
...
TypeError: longdouble would lose precision
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
denoise(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyArrayObject *array;
    double threshold;
    if (!PyArg_ParseTuple(args, "O!d", &PyArray_Type, &array, &threshold)) {
        return NULL;
    }
    /* Every value is cast to double and back, even an unchanged one. */
    if (PyArray_TYPE(array) == NPY_LONGDOUBLE) {
        return PyErr_Format(PyExc_TypeError, "longdouble would lose precision");
    }
    npy_uint32 flags = NPY_ITER_READWRITE | NPY_ITER_BUFFERED | NPY_ITER_EXTERNAL_LOOP |
                       NPY_ITER_ALIGNED | NPY_ITER_CONTIG | NPY_ITER_ZEROSIZE_OK;
    PyArray_Descr *float64 = PyArray_DescrFromType(NPY_DOUBLE);
    NpyIter *it =
        NpyIter_New(array, flags, NPY_KEEPORDER, NPY_SAME_KIND_CASTING, float64);
    Py_DECREF(float64); /* Unlike most constructors, this one does not steal it. */
    if (it == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *next = NpyIter_GetIterNext(it, NULL);
    if (next != NULL && NpyIter_GetIterSize(it) > 0) {
        char **data = NpyIter_GetDataPtrArray(it);
        npy_intp *size = NpyIter_GetInnerLoopSizePtr(it);
        do {
            double *block = (double *)data[0];
            for (npy_intp i = 0; i < *size; i++) {
                if (fabs(block[i]) < threshold) {
                    block[i] = 0;
                }
            }
        } while (next(it));
    }
    if (NpyIter_Deallocate(it) != NPY_SUCCEED || PyErr_Occurred()) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"denoise", denoise, METH_VARARGS, "Zero the values below a magnitude, in place."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nditer_buffered",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_nditer_buffered(void)
{
    import_array();
    return PyModule_Create(&module);
}
