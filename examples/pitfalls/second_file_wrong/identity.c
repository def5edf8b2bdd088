#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
/* Older headers would warn that their import function is never called. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <Python.h>
#include <numpy/arrayobject.h>

PyObject *
new_identity(npy_intp order)
{
    npy_intp shape[] = {order, order};
    /* Wrong: this file has an API pointer of its own, which nothing has filled. */
    PyArrayObject *matrix = (PyArrayObject *)PyArray_ZEROS(2, shape, NPY_DOUBLE, 0);
    if (matrix == NULL) {
        return NULL;
    }
    for (npy_intp i = 0; i < order; i++) {
        *(double *)PyArray_GETPTR2(matrix, i, i) = 1.0;
    }
    return (PyObject *)matrix;
}
