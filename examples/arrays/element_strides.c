/*
Sum a complex vector with a routine that takes its step in elements.

>>> import numpy as np
>>> import element_strides
>>> element_strides.total(np.array([1j, 2, 3j, 4])[::-2])
(6+0j)
>>> records = np.array([(1j, 9), (2, 9)], dtype=[("z", "c16"), ("weight", "f8")])
>>> records["z"].strides
(24,)
>>> element_strides.total(records["z"])
(2+1j)
>>> element_strides.total(np.zeros((2, 2)))
Traceback (most recent call last):
ValueError: object too deep for desired array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* A typical library routine. It reads pairs of doubles, `step` pairs apart. */
static Py_complex
sum_strided(npy_intp count, const double *pairs, npy_intp step)
{
    Py_complex sum = {0.0, 0.0};
    for (npy_intp i = 0; i < count; i++) {
        sum.real += pairs[2 * (i * step)];
        sum.imag += pairs[2 * (i * step) + 1];
    }
    return sum;
}

static PyObject *
total(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *vector = (PyArrayObject *)PyArray_CheckFromAny(
        arg, PyArray_DescrFromType(NPY_CDOUBLE), 1, 1,
        NPY_ARRAY_ALIGNED | NPY_ARRAY_ELEMENTSTRIDES, NULL);
    if (vector == NULL) {
        return NULL;
    }
    npy_intp step = PyArray_STRIDE(vector, 0) / (npy_intp)sizeof(npy_cdouble);
    Py_complex sum = sum_strided(PyArray_DIM(vector, 0), PyArray_DATA(vector), step);
    Py_DECREF(vector);
    return PyComplex_FromCComplex(sum);
}

static PyMethodDef methods[] = {
    {"total", total, METH_O, "Return the sum of a complex vector."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "element_strides",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_element_strides(void)
{
    import_array();
    return PyModule_Create(&definition);
}
