/*
Count the positive values in a vector of doubles, through the array interface.

>>> import numpy as np
>>> import read_array_struct
>>> read_array_struct.count_positive(np.array([1.0, -2.0, 3.0, 4.0])[::-2])
1
>>> read_array_struct.count_positive(np.ones(3, dtype=np.dtype("f8").newbyteorder()))
Traceback (most recent call last):
TypeError: expected a vector of native doubles
>>> read_array_struct.count_positive([1.0])
Traceback (most recent call last):
AttributeError: 'list' object has no attribute '__array_struct__'
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/ndarraytypes.h>

static PyObject *
count_items(const PyArrayInterface *view)
{
    if (view->two != 2 || view->nd != 1 || view->typekind != 'f' ||
        view->itemsize != sizeof(double) || !(view->flags & NPY_ARRAY_NOTSWAPPED)) {
        PyErr_SetString(PyExc_TypeError, "expected a vector of native doubles");
        return NULL;
    }
    npy_intp stride = view->strides != NULL ? view->strides[0] : view->itemsize;
    Py_ssize_t count = 0;
    for (npy_intp i = 0; i < view->shape[0]; i++) {
        double value;
        memcpy(&value, (const char *)view->data + i * stride, sizeof value);
        count += value > 0.0;
    }
    return PyLong_FromSsize_t(count);
}

static PyObject *
count_positive(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyObject *capsule = PyObject_GetAttrString(arg, "__array_struct__");
    if (capsule == NULL) {
        return NULL;
    }
    /* This also rejects an object that is not an unnamed capsule. */
    const PyArrayInterface *view = PyCapsule_GetPointer(capsule, NULL);
    PyObject *result = view == NULL ? NULL : count_items(view);
    Py_DECREF(capsule);
    return result;
}

static PyMethodDef methods[] = {
    {"count_positive", count_positive, METH_O, "Count the values above zero."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "read_array_struct",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_read_array_struct(void)
{
    return PyModule_Create(&definition);
}
