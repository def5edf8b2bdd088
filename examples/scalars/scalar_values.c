/*
Halve a floating scalar and keep its precision.

>>> import numpy as np
>>> import scalar_values
>>> half = scalar_values.halve(np.float32(3))
>>> float(half), type(half) is np.float32
(1.5, True)
>>> third = np.longdouble(1) / 3
>>> bool(scalar_values.halve(third) == third / 2)
True
>>> scalar_values.halve(3.0)
Traceback (most recent call last):
TypeError: expected a float32, float64 or longdouble scalar
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

static PyObject *
halve(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyObject *result = NULL;
    if (PyArray_IsScalar(arg, Float)) {
        /* Direct struct access. The macros below do the same. */
        result = PyArrayScalar_New(Float);
        if (result != NULL) {
            ((PyFloatScalarObject *)result)->obval =
                ((PyFloatScalarObject *)arg)->obval / 2;
        }
    }
    else if (PyArray_IsScalar(arg, Double)) {
        result = PyArrayScalar_New(Double);
        if (result != NULL) {
            PyArrayScalar_ASSIGN(result, Double, PyArrayScalar_VAL(arg, Double) / 2);
        }
    }
    else if (PyArray_IsScalar(arg, LongDouble)) {
        result = PyArrayScalar_New(LongDouble);
        if (result != NULL) {
            PyArrayScalar_ASSIGN(result, LongDouble,
                                 PyArrayScalar_VAL(arg, LongDouble) / 2);
        }
    }
    else {
        PyErr_SetString(PyExc_TypeError,
                        "expected a float32, float64 or longdouble scalar");
    }
    return result;
}

static PyMethodDef methods[] = {
    {"halve", halve, METH_O, "Return half of a scalar, in the same type."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "scalar_values",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_scalar_values(void)
{
    import_array();
    return PyModule_Create(&definition);
}
