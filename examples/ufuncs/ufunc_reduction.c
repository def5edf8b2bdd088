/*
Combine resistors in parallel. The identity is an open circuit: infinity.

>>> import numpy as np
>>> from ufunc_reduction import parallel
>>> float(parallel(4, 4)), float(parallel.reduce([8.0, 8.0, 4.0]))
(2.0, 2.0)
>>> parallel.identity, float(parallel.reduce([]))
(inf, inf)
>>> float(parallel.reduce(np.full((2, 2), 8.0), axis=None).round(9))
2.0
>>> parallel.accumulate([4.0, 4.0, 0.0]).tolist()
[4.0, 2.0, 0.0]
>>> parallel(1j, 1)
Traceback (most recent call last):
    ...
TypeError: ufunc 'parallel' not supported for the input types...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static double
combine(double a, double b)
{
    if (a == 0 || b == 0) {
        return 0;
    }
    if (isinf(a) || isinf(b)) {
        return isinf(a) ? b : a;
    }
    return 1 / (1 / a + 1 / b);
}

static void
parallel_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
              void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double a = *(double *)(args[0] + i * steps[0]);
        double b = *(double *)(args[1] + i * steps[1]);
        *(double *)(args[2] + i * steps[2]) = combine(a, b);
    }
}

static PyUFuncGenericFunction loops[] = {parallel_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_reduction",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_reduction(void)
{
    import_array();
    import_umath();
    PyObject *identity = PyFloat_FromDouble(INFINITY);
    if (identity == NULL) {
        return NULL;
    }
    PyObject *ufunc = PyUFunc_FromFuncAndDataAndSignatureAndIdentity(
        loops, loop_data, types, 1, 2, 1, PyUFunc_IdentityValue, "parallel",
        "Return 1 / (1/a + 1/b).", 0, NULL, identity);
    Py_DECREF(identity);
    if (ufunc == NULL) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "parallel", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
