/*
Compute the moment of inertia of unit masses at some distances from an axis.

>>> import numpy as np
>>> import complex_i_right
>>> complex_i_right.inertia([1.0, 2.0, 3.0])
14.0
>>> complex_i_right.inertia(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* NumPy 2 includes <complex.h>, which defines I. */
#undef I

static PyObject *
inertia(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    const double *r = PyArray_DATA(array);
    npy_intp count = PyArray_SIZE(array);
    double I = 0.0;
    for (npy_intp k = 0; k < count; k++) {
        I += r[k] * r[k];
    }
    Py_DECREF(array);
    return PyFloat_FromDouble(I);
}

static PyMethodDef methods[] = {
    {"inertia", inertia, METH_O, "Return the sum of the squared distances."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "complex_i_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_complex_i_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
