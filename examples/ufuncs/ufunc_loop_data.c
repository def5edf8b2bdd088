/*
Make a ufunc of each function in a table, all with one loop.

>>> import numpy as np
>>> from ufunc_loop_data import erf, erfc, gamma
>>> gamma([1, 4, 6]).round(6).tolist()
[1.0, 6.0, 120.0]
>>> erf([0, np.inf]).tolist(), erfc([0, np.inf]).tolist()
([0.0, 1.0], [1.0, 0.0])
>>> erf(1j)
Traceback (most recent call last):
    ...
TypeError: ufunc 'erf' not supported for the input types...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

typedef struct {
    const char *name;
    double (*function)(double);
    void *loop_data[1];
} Row;

static Row table[] = {
    {"erf", erf, {&table[0]}},
    {"erfc", erfc, {&table[1]}},
    {"gamma", tgamma, {&table[2]}},
    {NULL, NULL, {NULL}},
};

static void
call_loop(char **args, const npy_intp *dimensions, const npy_intp *steps, void *data)
{
    const Row *row = data;
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(args[0] + i * steps[0]);
        *(double *)(args[1] + i * steps[1]) = row->function(x);
    }
}

static PyUFuncGenericFunction loops[] = {call_loop};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_loop_data",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_loop_data(void)
{
    import_array();
    import_umath();
    PyObject *m = PyModule_Create(&module);
    for (Row *row = table; m != NULL && row->name != NULL; row++) {
        PyObject *ufunc =
            PyUFunc_FromFuncAndData(loops, row->loop_data, types, 1, 1, 1, PyUFunc_None,
                                    row->name, "From the C library.", 0);
        if (ufunc == NULL || PyObject_SetAttrString(m, row->name, ufunc) < 0) {
            Py_CLEAR(m);
        }
        Py_XDECREF(ufunc);
    }
    return m;
}
