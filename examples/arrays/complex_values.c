/*
Rotate complex samples by a quarter turn, with one source for NumPy 1 and 2.

>>> import numpy as np
>>> import complex_values
>>> complex_values.quarter_turn([1 + 2j, 3 - 4j]).tolist()
[(-2+1j), (4+3j)]
>>> complex_values.quarter_turn(np.array(["north"]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/* NumPy 2 includes <complex.h>, whose macro I would replace the variable below. */
#undef I

static PyObject *
quarter_turn(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *result = (PyArrayObject *)PyArray_FROM_OTF(
        arg, NPY_CDOUBLE, NPY_ARRAY_CARRAY | NPY_ARRAY_ENSURECOPY);
    if (result == NULL) {
        return NULL;
    }
    npy_cdouble *samples = PyArray_DATA(result);
    npy_intp count = PyArray_SIZE(result);
    for (npy_intp k = 0; k < count; k++) {
        double I = npy_creal(samples[k]); /* in phase */
        double Q = npy_cimag(samples[k]); /* quadrature */
        samples[k] = npy_cpack(-Q, I);
    }
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"quarter_turn", quarter_turn, METH_O,
     "Multiply every sample by the imaginary unit."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "complex_values",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_complex_values(void)
{
    import_array();
    return PyModule_Create(&definition);
}
