/*
Add an amount to the elements that an index selects, once for each time that it does.

Requires NumPy: <2.0

>>> import numpy as np
>>> from map_iterator import add_at
>>> a = np.zeros((2, 3))
>>> add_at(a, ([0, 0, 1], [2, 2, 0]), 0.5)
>>> add_at(a, np.s_[:, [1]], 7)
>>> add_at(a, [], 100)
>>> a.tolist()
[[0.0, 7.0, 1.0], [0.5, 7.0, 0.0]]
>>> own_index = np.zeros(3)
>>> add_at(own_index, own_index.view(np.int64), 1)
>>> own_index.tolist()
[3.0, 0.0, 0.0]
>>> add_at(a, [2], 1)
Traceback (most recent call last):
IndexError: index 2 is out of bounds for axis 0 with size 2
>>> add_at(np.broadcast_to(0.0, 3), [0], 1)
Traceback (most recent call last):
TypeError: expected a writeable, aligned array of native doubles
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
add_at(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *index;
    double amount;
    if (!PyArg_ParseTuple(args, "O!Od", &PyArray_Type, &array, &index, &amount)) {
        return NULL;
    }
    if (PyArray_TYPE(array) != NPY_DOUBLE || !PyArray_ISBEHAVED(array)) {
        PyErr_SetString(PyExc_TypeError,
                        "expected a writeable, aligned array of native doubles");
        return NULL;
    }
    PyArrayMapIterObject *it =
        (PyArrayMapIterObject *)PyArray_MapIterArrayCopyIfOverlap(array, index, 1,
                                                                  NULL);
    if (it == NULL) {
        return NULL;
    }
    for (npy_intp i = 0; i < it->size; i++) {
        *(double *)it->dataptr += amount;
        PyArray_MapIterNext(it);
    }
    int status = it->array == array ? 0 : PyArray_ResolveWritebackIfCopy(it->array);
    Py_DECREF(it);
    if (status < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"add_at", add_at, METH_VARARGS, "add_at(array, index, amount)"},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "map_iterator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_map_iterator(void)
{
    import_array();
    return PyModule_Create(&definition);
}
