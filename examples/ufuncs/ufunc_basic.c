/*
The logistic function as a ufunc for float32 and float64.

>>> import numpy as np
>>> from ufunc_basic import logistic
>>> logistic([-1000, 0, 1000]).tolist()
[0.0, 0.5, 1.0]
>>> logistic.types, logistic(np.zeros(2, dtype=">f4")).dtype.name
(['f->f', 'd->d'], 'float32')
>>> logistic([0, 0], out=np.ones(2), where=[True, False]).tolist()
[0.5, 1.0]
>>> logistic(1j)
Traceback (most recent call last):
    ...
TypeError: ufunc 'logistic' not supported for the input types...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static double
logistic(double x)
{
    double e = exp(-fabs(x)); /* At most 1, so nothing overflows. */
    return (signbit(x) ? e : 1) / (1 + e);
}

static void
float_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
           void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        float x = *(float *)(args[0] + i * steps[0]);
        *(float *)(args[1] + i * steps[1]) = (float)logistic(x);
    }
}

static void
double_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
            void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(args[0] + i * steps[0]);
        *(double *)(args[1] + i * steps[1]) = logistic(x);
    }
}

static PyUFuncGenericFunction loops[] = {float_loop, double_loop};
static void *loop_data[] = {NULL, NULL};
static char types[] = {NPY_FLOAT, NPY_FLOAT, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_basic",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_basic(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(loops, loop_data, types, 2, 1, 1, PyUFunc_None,
                                "logistic", "Return 1 / (1 + exp(-x)).", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "logistic", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
