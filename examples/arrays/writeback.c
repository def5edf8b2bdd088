/*
Scale weights in place so that they add up to one, whatever their layout, and say
whether that took a copy.

>>> import numpy as np
>>> import writeback
>>> a = np.array([1, 9, 3, 9], dtype=np.float32)
>>> writeback.normalize(a[::2])
True
>>> a.tolist()
[0.25, 9.0, 0.75, 9.0]
>>> writeback.normalize(np.ones(4))
False
>>> zeros = np.zeros(4)[::2]
>>> writeback.normalize(zeros)
Traceback (most recent call last):
ValueError: the weights add up to zero
>>> zeros.flags.writeable
True
>>> writeback.normalize(np.array([1, 3]))
Traceback (most recent call last):
TypeError: expected an array of floats
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
normalize(PyObject *Py_UNUSED(module), PyObject *arg)
{
    if (!PyArray_Check(arg) || !PyArray_ISFLOAT((PyArrayObject *)arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array of floats");
        return NULL;
    }
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_INOUT_ARRAY2);
    if (array == NULL) {
        return NULL;
    }
    double *weights = PyArray_DATA(array);
    npy_intp count = PyArray_SIZE(array);
    double sum = 0.0;
    for (npy_intp i = 0; i < count; i++) {
        sum += weights[i];
    }
    if (sum == 0.0) {
        PyArray_DiscardWritebackIfCopy(array);
        Py_DECREF(array);
        PyErr_SetString(PyExc_ValueError, "the weights add up to zero");
        return NULL;
    }
    for (npy_intp i = 0; i < count; i++) {
        weights[i] /= sum;
    }
    int copied = PyArray_CHKFLAGS(array, NPY_ARRAY_WRITEBACKIFCOPY);
    int status = PyArray_ResolveWritebackIfCopy(array);
    Py_DECREF(array);
    return status < 0 ? NULL : PyBool_FromLong(copied);
}

static PyMethodDef methods[] = {
    {"normalize", normalize, METH_O, "Divide an array by its sum, in place."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "writeback",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_writeback(void)
{
    import_array();
    return PyModule_Create(&definition);
}
