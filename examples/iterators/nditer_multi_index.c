/*
Find the centre of mass of an array of weights, in any number of dimensions.

>>> import numpy as np
>>> from nditer_multi_index import centre_of_mass
>>> a = np.array([[0.0, 0, 3], [0, 0, 1]])
>>> centre_of_mass(a).tolist(), centre_of_mass(a.T[::-1]).tolist()
([0.25, 2.0], [0.0, 0.25])
>>> centre_of_mass(5).tolist()
[]
>>> centre_of_mass([])
Traceback (most recent call last):
    ...
ValueError: the weights sum to zero
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
compute_centroid(NpyIter *it, int ndim, double *centre)
{
    double total = 0;
    if (NpyIter_GetIterSize(it) > 0) {
        NpyIter_IterNextFunc *next = NpyIter_GetIterNext(it, NULL);
        NpyIter_GetMultiIndexFunc *get_index =
            next ? NpyIter_GetGetMultiIndex(it, NULL) : NULL;
        if (get_index == NULL) {
            return -1;
        }
        char **data = NpyIter_GetDataPtrArray(it);
        npy_intp index[NPY_MAXDIMS];
        do {
            double weight = *(double *)data[0];
            get_index(it, index);
            for (int axis = 0; axis < ndim; axis++) {
                centre[axis] += weight * (double)index[axis];
            }
            total += weight;
        } while (next(it));
    }
    if (total == 0) {
        PyErr_SetString(PyExc_ValueError, "the weights sum to zero");
        return -1;
    }
    for (int axis = 0; axis < ndim; axis++) {
        centre[axis] /= total;
    }
    return 0;
}

static PyObject *
centre_of_mass(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    npy_intp ndim = PyArray_NDIM(array);
    npy_uint32 flags = NPY_ITER_READONLY | NPY_ITER_MULTI_INDEX | NPY_ITER_ZEROSIZE_OK;
    NpyIter *it = NpyIter_New(array, flags, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    Py_DECREF(array);
    if (it == NULL) {
        return NULL;
    }
    PyObject *centre = PyArray_ZEROS(1, &ndim, NPY_DOUBLE, 0);
    if (centre != NULL &&
        compute_centroid(it, (int)ndim, PyArray_DATA((PyArrayObject *)centre)) < 0) {
        Py_CLEAR(centre);
    }
    if (NpyIter_Deallocate(it) != NPY_SUCCEED) {
        Py_CLEAR(centre);
    }
    return centre;
}

static PyMethodDef methods[] = {
    {"centre_of_mass", centre_of_mass, METH_O,
     "Return the weighted mean of the coordinates."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nditer_multi_index",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_nditer_multi_index(void)
{
    import_array();
    return PyModule_Create(&module);
}
