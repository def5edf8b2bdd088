/*
View an array with its axes in the order in which they lie in memory.

>>> import numpy as np
>>> import memory_order
>>> a = np.zeros((2, 3, 4)).transpose(2, 0, 1)
>>> view = memory_order.untangle(a)
>>> a.flags.c_contiguous, view.flags.c_contiguous, view.shape
(False, True, (2, 3, 4))
>>> memory_order.untangle(a[::-1]).shape, memory_order.untangle(np.array(1)).shape
((2, 3, 4), ())
>>> memory_order.untangle([[1, 2]])
Traceback (most recent call last):
TypeError: ... must be numpy.ndarray, not list
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
untangle(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int ndim = PyArray_NDIM(array);
    npy_stride_sort_item sorted[NPY_MAXDIMS];
    PyArray_CreateSortedStridePerm(ndim, PyArray_STRIDES(array), sorted);

    npy_intp axes[NPY_MAXDIMS];
    for (int i = 0; i < ndim; i++) {
        axes[i] = sorted[i].perm;
    }
    PyArray_Dims permutation = {axes, ndim};
    return PyArray_Transpose(array, &permutation);
}

static PyMethodDef methods[] = {
    {"untangle", untangle, METH_VARARGS,
     "Return a view with the longest stride first."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "memory_order",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_memory_order(void)
{
    import_array();
    return PyModule_Create(&definition);
}
