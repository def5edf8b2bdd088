/*
Thin out an array along its first axis, without copying.

>>> import numpy as np
>>> import every_nth
>>> a = np.arange(10).reshape(5, 2)
>>> view = every_nth.thin(a, 2)
>>> view.tolist(), view.flags.c_contiguous
([[0, 1], [4, 5], [8, 9]], False)
>>> every_nth.thin(a, 99).tolist()
[[0, 1]]
>>> every_nth.thin(a, 0)
Traceback (most recent call last):
ValueError: expected at least one axis and a positive step
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
thin(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    Py_ssize_t step;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &step)) {
        return NULL;
    }
    if (PyArray_NDIM(array) == 0 || step < 1) {
        PyErr_SetString(PyExc_ValueError,
                        "expected at least one axis and a positive step");
        return NULL;
    }
    PyArrayObject *view = (PyArrayObject *)PyArray_View(array, NULL, &PyArray_Type);
    if (view == NULL) {
        return NULL;
    }
    npy_intp rows = PyArray_DIM(view, 0);
    PyArray_DIMS(view)[0] = rows == 0 ? 0 : (rows - 1) / step + 1;
    /* With a single row left the stride is unused, and the product might overflow. */
    if (step < rows) {
        PyArray_STRIDES(view)[0] *= step;
    }
    PyArray_UpdateFlags(view, NPY_ARRAY_UPDATE_ALL);
    return (PyObject *)view;
}

static PyMethodDef methods[] = {
    {"thin", thin, METH_VARARGS, "Return a view of every nth row."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "every_nth",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_every_nth(void)
{
    import_array();
    return PyModule_Create(&definition);
}
