/*
Copy a text vector into the narrowest dtype that holds all of its strings.

>>> import numpy as np
>>> import fixed_width_text
>>> narrow = fixed_width_text.shrink(np.array(["ab", "", "wxyz"], dtype=">U40"))
>>> narrow.tolist(), narrow.dtype == "U4"
(['ab', '', 'wxyz'], True)
>>> fixed_width_text.shrink([b"bytes"])
Traceback (most recent call last):
TypeError: expected a vector of fixed-width text
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static npy_intp
get_max_length(PyArrayObject *text)
{
    npy_intp width = PyArray_ITEMSIZE(text) / (npy_intp)sizeof(npy_ucs4);
    npy_intp max_length = 0;
    for (npy_intp i = 0; i < PyArray_DIM(text, 0); i++) {
        const npy_ucs4 *characters = PyArray_GETPTR1(text, i);
        npy_intp length = width;
        while (length > max_length && characters[length - 1] == 0) {
            length--;
        }
        max_length = length;
    }
    return max_length;
}

static PyObject *
shrink(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *text = (PyArrayObject *)PyArray_FROM_OF(arg, NPY_ARRAY_ALIGNED);
    if (text == NULL) {
        return NULL;
    }
    if (PyArray_TYPE(text) != NPY_UNICODE || PyArray_NDIM(text) != 1) {
        Py_DECREF(text);
        PyErr_SetString(PyExc_TypeError, "expected a vector of fixed-width text");
        return NULL;
    }
    /* A width of 0 would mean that the dtype has no size yet. */
    npy_intp width = get_max_length(text);
    npy_intp size = (width > 0 ? width : 1) * (npy_intp)sizeof(npy_ucs4);
    PyObject *result = NULL;
    if (size > INT_MAX) {
        PyErr_SetString(PyExc_ValueError, "a string is too long");
    }
    else {
        result = PyArray_New(&PyArray_Type, 1, PyArray_DIMS(text), NPY_UNICODE, NULL,
                             NULL, (int)size, 0, NULL);
    }
    if (result != NULL && PyArray_CopyInto((PyArrayObject *)result, text) < 0) {
        Py_CLEAR(result);
    }
    Py_DECREF(text);
    return result;
}

static PyMethodDef methods[] = {
    {"shrink", shrink, METH_O, "Return a copy with no more width than it needs."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "fixed_width_text",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_fixed_width_text(void)
{
    import_array();
    return PyModule_Create(&definition);
}
