/*
Sum the rows of a matrix in any layout, while other threads run.

>>> import numpy as np
>>> import strided_loop
>>> a = np.arange(6.0).reshape(2, 3)
>>> strided_loop.row_sums(a).tolist()
[3.0, 12.0]
>>> strided_loop.row_sums(a.T[::-1]).tolist()
[7.0, 5.0, 3.0]
>>> strided_loop.row_sums(np.broadcast_to(0.5, (2, 1000))).tolist()
[500.0, 500.0]
>>> strided_loop.row_sums(np.zeros(3))
Traceback (most recent call last):
ValueError: object of too small depth for desired array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
row_sums(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *matrix =
        (PyArrayObject *)PyArray_FROMANY(arg, NPY_DOUBLE, 2, 2, NPY_ARRAY_ALIGNED);
    if (matrix == NULL) {
        return NULL;
    }
    npy_intp rows = PyArray_DIM(matrix, 0), columns = PyArray_DIM(matrix, 1);
    npy_intp row_stride = PyArray_STRIDES(matrix)[0];
    npy_intp column_stride = PyArray_STRIDES(matrix)[1];
    const char *data = PyArray_BYTES(matrix);

    PyObject *result = PyArray_SimpleNew(1, &rows, NPY_DOUBLE);
    if (result == NULL) {
        Py_DECREF(matrix);
        return NULL;
    }
    double *sums = PyArray_DATA((PyArrayObject *)result);

    NPY_BEGIN_THREADS_DEF
    NPY_BEGIN_THREADS_THRESHOLDED(rows * columns);
    for (npy_intp i = 0; i < rows; i++) {
        double sum = 0.0;
        for (npy_intp j = 0; j < columns; j++) {
            sum += *(const double *)(data + i * row_stride + j * column_stride);
        }
        sums[i] = sum;
    }
    NPY_END_THREADS;

    Py_DECREF(matrix);
    return result;
}

static PyMethodDef methods[] = {
    {"row_sums", row_sums, METH_O, "Return the sum of each row."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "strided_loop",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_strided_loop(void)
{
    import_array();
    return PyModule_Create(&definition);
}
