#ifndef WINDOW_H
#define WINDOW_H

#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL several_files_ARRAY_API
#include <Python.h>
#include <numpy/arrayobject.h>

/* Return a new array, or NULL with an exception set. */
PyObject *triangular_window(npy_intp length);

#endif
