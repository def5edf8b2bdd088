/*
Call a Python function on every element and collect the results as objects.

>>> import numpy as np
>>> import object_items
>>> object_items.apply(str.upper, [["a", "b"], ["c", "d"]]).tolist()
[['A', 'B'], ['C', 'D']]
>>> object_items.apply(lambda n: 10**n, np.array([1, 20])).tolist()
[10, 100000000000000000000]
>>> object_items.apply(len, ["ab", 3])
Traceback (most recent call last):
TypeError: object of type 'int' has no len()
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
replace_item(PyArrayObject *array, char *item, PyObject *function)
{
    PyObject *old = PyArray_GETITEM(array, item);
    if (old == NULL) {
        return -1;
    }
    PyObject *value = PyObject_CallOneArg(function, old);
    Py_DECREF(old);
    if (value == NULL) {
        return -1;
    }
    int status = PyArray_SETITEM(array, item, value); /* Adds its own reference. */
    Py_DECREF(value);
    return status;
}

static PyObject *
apply(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *function, *values;
    if (!PyArg_ParseTuple(args, "OO", &function, &values)) {
        return NULL;
    }
    int flags = NPY_ARRAY_CARRAY | NPY_ARRAY_ENSURECOPY | NPY_ARRAY_ENSUREARRAY;
    PyArrayObject *result =
        (PyArrayObject *)PyArray_FROM_OTF(values, NPY_OBJECT, flags);
    if (result == NULL) {
        return NULL;
    }
    npy_intp count = PyArray_SIZE(result);
    for (npy_intp i = 0; i < count; i++) {
        char *item = PyArray_BYTES(result) + i * PyArray_ITEMSIZE(result);
        if (replace_item(result, item, function) < 0) {
            Py_DECREF(result);
            return NULL;
        }
    }
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"apply", apply, METH_VARARGS, "Map a function over an array."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "object_items",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_object_items(void)
{
    import_array();
    return PyModule_Create(&definition);
}
