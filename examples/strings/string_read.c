/*
Hash each string with 32-bit FNV-1a. A missing value hashes to 0.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from string_read import fnv1a
>>> a = np.array(["a", "foobar", None], dtype=np.dtypes.StringDType(na_object=None))
>>> [hex(h) for h in fnv1a(a[::-1])]
['0x0', '0xbf9cf968', '0xe40c292c']
>>> [hex(h) for h in fnv1a(np.empty(1, dtype="T"))]
['0x811c9dc5']
>>> fnv1a(np.array(["fixed width"]))
Traceback (most recent call last):
    ...
TypeError: expected a one-dimensional StringDType array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static npy_uint32
hash_string(npy_static_string text)
{
    npy_uint32 value = 2166136261u;
    for (size_t i = 0; i < text.size; i++) {
        value = (value ^ (npy_uint8)text.buf[i]) * 16777619u;
    }
    return value;
}

static PyObject *
fnv1a(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArrayObject *array = (PyArrayObject *)arg;
    if (!PyArray_Check(arg) || PyArray_TYPE(array) != NPY_VSTRING ||
        PyArray_NDIM(array) != 1) {
        return PyErr_Format(PyExc_TypeError,
                            "expected a one-dimensional StringDType array");
    }
    PyObject *result = PyArray_ZEROS(1, PyArray_DIMS(array), NPY_UINT32, 0);
    if (result == NULL) {
        return NULL;
    }
    npy_uint32 *out = PyArray_DATA((PyArrayObject *)result);
    PyArray_StringDTypeObject *descr =
        (PyArray_StringDTypeObject *)PyArray_DESCR(array);
    int status = 0;
    npy_string_allocator *allocator = NpyString_acquire_allocator(descr);
    for (npy_intp i = 0; status >= 0 && i < PyArray_DIM(array, 0); i++) {
        npy_static_string text;
        status = NpyString_load(allocator, PyArray_GETPTR1(array, i), &text);
        if (status == 0) {
            out[i] = hash_string(text);
        }
        else if (status == 1 && descr->na_object == NULL) {
            out[i] = hash_string(descr->default_string);
        }
    }
    NpyString_release_allocator(allocator);
    if (status < 0) {
        Py_DECREF(result);
        return PyErr_Format(PyExc_RuntimeError, "cannot load a string");
    }
    return result;
}

static PyMethodDef methods[] = {
    {"fnv1a", fnv1a, METH_O, "Hash each string."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "string_read",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_string_read(void)
{
    import_array();
    return PyModule_Create(&module);
}
