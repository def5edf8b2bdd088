/*
Count the complex numbers that lie inside the unit circle.

>>> import numpy as np
>>> import complex_members_right
>>> complex_members_right.count_stable([0.5j, 0.8 + 0.8j, -0.9])
2
>>> complex_members_right.count_stable(np.array(["pole"]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

static PyObject *
count_stable(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_CDOUBLE, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    const npy_cdouble *poles = PyArray_DATA(array);
    npy_intp count = PyArray_SIZE(array), inside = 0;
    for (npy_intp i = 0; i < count; i++) {
        double x = npy_creal(poles[i]), y = npy_cimag(poles[i]);
        inside += x * x + y * y < 1.0;
    }
    Py_DECREF(array);
    return PyLong_FromSsize_t(inside);
}

static PyMethodDef methods[] = {
    {"count_stable", count_stable, METH_O, "Count the poles inside the unit circle."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "complex_members_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_complex_members_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
