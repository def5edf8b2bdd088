/*
View a vector of any dtype as overlapping windows, without copying.

>>> import numpy as np
>>> import sliding_window
>>> a = np.arange(4)
>>> view = sliding_window.windows(a, 3)
>>> view.tolist()
[[0, 1, 2], [1, 2, 3]]
>>> view.base is a, view.flags.writeable
(True, False)
>>> sliding_window.windows(a, 5)
Traceback (most recent call last):
ValueError: expected a vector and a width from 1 to its length
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
windows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *vector;
    Py_ssize_t width;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &vector, &width)) {
        return NULL;
    }
    if (PyArray_NDIM(vector) != 1 || width < 1 || width > PyArray_DIM(vector, 0)) {
        PyErr_SetString(PyExc_ValueError,
                        "expected a vector and a width from 1 to its length");
        return NULL;
    }
    npy_intp shape[] = {PyArray_DIM(vector, 0) - width + 1, width};
    npy_intp strides[] = {PyArray_STRIDE(vector, 0), PyArray_STRIDE(vector, 0)};
    PyArray_Descr *descr = PyArray_DESCR(vector);
    Py_INCREF(descr);
    PyObject *view = PyArray_NewFromDescr(&PyArray_Type, descr, 2, shape, strides,
                                          PyArray_DATA(vector), 0, NULL);
    if (view == NULL) {
        return NULL;
    }
    Py_INCREF(vector);
    if (PyArray_SetBaseObject((PyArrayObject *)view, (PyObject *)vector) < 0) {
        Py_CLEAR(view);
    }
    return view;
}

static PyMethodDef methods[] = {
    {"windows", windows, METH_VARARGS, "Return a read-only view of all windows."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "sliding_window",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_sliding_window(void)
{
    import_array();
    return PyModule_Create(&definition);
}
