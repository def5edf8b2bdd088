/*
Integrate a ufunc by the midpoint rule, calling its float64 loop directly.

>>> import numpy as np
>>> from ufunc_borrow_loop import integrate
>>> round(integrate(np.sin, 0, np.pi, 1000), 4)
2.0
>>> integrate(np.square, 0, 4, 2)
20.0
>>> integrate(np.isnan, 0, 1, 10)
Traceback (most recent call last):
    ...
TypeError: isnan has no loop from float64 to float64
>>> integrate(np.add, 0, 1, 10)
Traceback (most recent call last):
    ...
TypeError: add has no loop from float64 to float64
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static int
find_loop(const PyUFuncObject *ufunc)
{
    if (ufunc->nin == 1 && ufunc->nout == 1 && !ufunc->core_enabled) {
        for (int i = 0; i < ufunc->ntypes; i++) {
            const char *row = ufunc->types + i * ufunc->nargs;
            if (row[0] == NPY_DOUBLE && row[1] == NPY_DOUBLE && ufunc->functions[i]) {
                return i;
            }
        }
    }
    PyErr_Format(PyExc_TypeError, "%s has no loop from float64 to float64",
                 ufunc->name ? ufunc->name : "the ufunc");
    return -1;
}

static PyObject *
integrate(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyUFuncObject *ufunc;
    double start, stop;
    int count;
    if (!PyArg_ParseTuple(args, "O!ddi", &PyUFunc_Type, &ufunc, &start, &stop,
                          &count)) {
        return NULL;
    }
    if (count < 1) {
        return PyErr_Format(PyExc_ValueError, "the count must be positive");
    }
    int loop = find_loop(ufunc);
    if (loop < 0) {
        return NULL;
    }
    void *data = ufunc->data ? ufunc->data[loop] : NULL;
    double width = (stop - start) / count, sum = 0;
    for (int i = 0; i < count; i++) {
        double x = start + (i + 0.5) * width, y;
        char *operands[] = {(char *)&x, (char *)&y};
        npy_intp length = 1, steps[] = {sizeof x, sizeof y};
        ufunc->functions[loop](operands, &length, steps, data);
        if (PyErr_Occurred()) {
            return NULL;
        }
        sum += y;
    }
    return PyFloat_FromDouble(sum * width);
}

static PyMethodDef methods[] = {
    {"integrate", integrate, METH_VARARGS, "integrate(ufunc, start, stop, count)"},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_borrow_loop",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_ufunc_borrow_loop(void)
{
    import_array();
    import_umath();
    return PyModule_Create(&module);
}
