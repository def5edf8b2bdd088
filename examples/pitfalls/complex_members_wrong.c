/*
Count the complex numbers that lie inside the unit circle.

Fails on NumPy >=2.0: compile error: not a structure or union

>>> import numpy as np
>>> import complex_members_wrong
>>> complex_members_wrong.count_stable([0.5j, 0.8 + 0.8j, -0.9])
2
>>> complex_members_wrong.count_stable(np.array(["pole"]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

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
        /* Wrong: from 2.0, npy_cdouble is not a struct. */
        double x = poles[i].real, y = poles[i].imag;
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
    .m_name = "complex_members_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_complex_members_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
