#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL second_file_ARRAY_API
#define NO_IMPORT_ARRAY
#include <Python.h>
#include <numpy/arrayobject.h>

PyObject *
new_identity(npy_intp order)
{
    npy_intp shape[] = {order, order};
    PyArrayObject *matrix = (PyArrayObject *)PyArray_ZEROS(2, shape, NPY_DOUBLE, 0);
    if (matrix == NULL) {
        return NULL;
    }
    for (npy_intp i = 0; i < order; i++) {
        *(double *)PyArray_GETPTR2(matrix, i, i) = 1.0;
    }
    return (PyObject *)matrix;
}
