/* This file uses the API pointer that several_files.c defines and fills. */
#define NO_IMPORT_ARRAY
#include "window.h"

PyObject *
triangular_window(npy_intp length)
{
    if (length < 2) {
        PyErr_SetString(PyExc_ValueError, "a window needs at least two points");
        return NULL;
    }
    PyObject *window = PyArray_SimpleNew(1, &length, NPY_DOUBLE);
    if (window == NULL) {
        return NULL;
    }
    double *weights = PyArray_DATA((PyArrayObject *)window);
    for (npy_intp i = 0; i < length; i++) {
        double rising = 2.0 * (double)i / (double)(length - 1);
        weights[i] = rising <= 1.0 ? rising : 2.0 - rising;
    }
    return window;
}
