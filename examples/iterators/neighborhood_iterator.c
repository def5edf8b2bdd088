/*
Average each pixel with its eight neighbours, mirroring the image at its edges.

>>> import numpy as np
>>> from neighborhood_iterator import blur
>>> blur([[9, 0, 0], [0, 0, 0]]).tolist()
[[4.0, 2.0, 0.0], [2.0, 1.0, 0.0]]
>>> blur(np.empty((0, 3))).shape
(0, 3)
>>> blur([1, 2, 3])
Traceback (most recent call last):
    ...
ValueError: object of too small depth for desired array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
average(PyArrayObject *image, double *out)
{
    PyArrayIterObject *centre = (PyArrayIterObject *)PyArray_IterNew((PyObject *)image);
    if (centre == NULL) {
        return -1;
    }
    npy_intp bounds[] = {-1, 1, -1, 1};
    PyArrayNeighborhoodIterObject *box =
        (PyArrayNeighborhoodIterObject *)PyArray_NeighborhoodIterNew(
            centre, bounds, NPY_NEIGHBORHOOD_ITER_MIRROR_PADDING, NULL);
    if (box == NULL) {
        Py_DECREF(centre);
        return -1;
    }
    while (PyArray_ITER_NOTDONE(centre)) {
        double sum = 0;
        PyArrayNeighborhoodIter_Reset(box);
        for (npy_intp i = 0; i < box->size; i++) {
            sum += *(double *)box->dataptr;
            PyArrayNeighborhoodIter_Next(box);
        }
        out[centre->index] = sum / (double)box->size;
        PyArray_ITER_NEXT(centre);
    }
    Py_DECREF(box);
    Py_DECREF(centre);
    return 0;
}

static PyObject *
blur(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArrayObject *image =
        (PyArrayObject *)PyArray_FROMANY(arg, NPY_DOUBLE, 2, 2, NPY_ARRAY_ALIGNED);
    if (image == NULL) {
        return NULL;
    }
    PyObject *result = PyArray_SimpleNew(2, PyArray_DIMS(image), NPY_DOUBLE);
    /* Mirror padding is undefined for an empty axis. */
    if (result != NULL && PyArray_SIZE(image) > 0 &&
        average(image, PyArray_DATA((PyArrayObject *)result)) < 0) {
        Py_CLEAR(result);
    }
    Py_DECREF(image);
    return result;
}

static PyMethodDef methods[] = {
    {"blur", blur, METH_O, "Apply a 3 by 3 box filter."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "neighborhood_iterator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_neighborhood_iterator(void)
{
    import_array();
    return PyModule_Create(&module);
}
