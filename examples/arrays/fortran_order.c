/*
Call routines that expect Fortran order: one makes the Gram matrix of the columns,
and one replaces each column by its running sum.

>>> import numpy as np
>>> import fortran_order
>>> result = fortran_order.gram([[1, 2], [3, 4], [5, 6]])
>>> result.tolist(), result.flags.f_contiguous
([[35.0, 44.0], [44.0, 56.0]], True)
>>> fortran_order.gram(np.zeros((2, 2, 2)))
Traceback (most recent call last):
ValueError: object too deep for desired array
>>> a = np.array([[1.0, 2.0], [3.0, 4.0]])
>>> fortran_order.accumulate(a)
>>> a.tolist()
[[1.0, 2.0], [4.0, 6.0]]
>>> fortran_order.accumulate([[1.0]])
Traceback (most recent call last):
TypeError: expected a matrix of floats
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* A typical Fortran routine: c = transpose(a) * a. */
static void
column_major_gram(int rows, int columns, const double *a, double *c)
{
    for (npy_intp j = 0; j < columns; j++) {
        for (npy_intp i = 0; i < columns; i++) {
            double sum = 0.0;
            for (npy_intp k = 0; k < rows; k++) {
                sum += a[k + i * rows] * a[k + j * rows];
            }
            c[i + j * columns] = sum;
        }
    }
}

static PyObject *
gram(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *matrix =
        (PyArrayObject *)PyArray_FROMANY(arg, NPY_DOUBLE, 2, 2, NPY_ARRAY_IN_FARRAY);
    if (matrix == NULL) {
        return NULL;
    }
    npy_intp rows = PyArray_DIM(matrix, 0), columns = PyArray_DIM(matrix, 1);
    if (rows > INT_MAX || columns > INT_MAX) {
        Py_DECREF(matrix);
        PyErr_SetString(PyExc_ValueError, "the matrix is too large");
        return NULL;
    }
    npy_intp shape[] = {columns, columns};
    PyObject *result = PyArray_New(&PyArray_Type, 2, shape, NPY_DOUBLE, NULL, NULL, 0,
                                   NPY_ARRAY_OUT_FARRAY, NULL);
    if (result != NULL) {
        column_major_gram((int)rows, (int)columns, PyArray_DATA(matrix),
                          PyArray_DATA((PyArrayObject *)result));
    }
    Py_DECREF(matrix);
    return result;
}

static void
column_major_sums(npy_intp rows, npy_intp size, double *a)
{
    for (npy_intp start = 0; start < size; start += rows) {
        for (npy_intp i = start + 1; i < start + rows; i++) {
            a[i] += a[i - 1];
        }
    }
}

static PyObject *
accumulate(PyObject *Py_UNUSED(module), PyObject *arg)
{
    /* The writeback cast is unchecked, so an integer array could overflow. */
    if (!PyArray_Check(arg) || !PyArray_ISFLOAT((PyArrayObject *)arg) ||
        PyArray_NDIM((PyArrayObject *)arg) != 2) {
        PyErr_SetString(PyExc_TypeError, "expected a matrix of floats");
        return NULL;
    }
    PyArrayObject *matrix =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_INOUT_FARRAY2);
    if (matrix == NULL) {
        return NULL;
    }
    column_major_sums(PyArray_DIM(matrix, 0), PyArray_SIZE(matrix),
                      PyArray_DATA(matrix));
    int status = PyArray_ResolveWritebackIfCopy(matrix);
    Py_DECREF(matrix);
    if (status < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"gram", gram, METH_O, "Return the dot products of all pairs of columns."},
    {"accumulate", accumulate, METH_O, "Sum down the columns, in place."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "fortran_order",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_fortran_order(void)
{
    import_array();
    return PyModule_Create(&definition);
}
