/*
Turn the two parts of a C timespec into a datetime64 scalar.

>>> import datetime_scalar
>>> moment = datetime_scalar.from_timespec(86400, 5)
>>> print(moment, moment.dtype)
1970-01-02T00:00:00.000000005 datetime64[ns]
>>> print(datetime_scalar.from_timespec(-1, 0))
1969-12-31T23:59:59.000000000
>>> datetime_scalar.from_timespec(10**10, 0)
Traceback (most recent call last):
OverflowError: the time does not fit in datetime64[ns]
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

#define BILLION 1000000000LL

static PyObject *
from_timespec(PyObject *Py_UNUSED(module), PyObject *args)
{
    long long seconds, nanoseconds;
    if (!PyArg_ParseTuple(args, "LL", &seconds, &nanoseconds)) {
        return NULL;
    }
    if (nanoseconds < 0 || nanoseconds >= BILLION) {
        PyErr_SetString(PyExc_ValueError, "nanoseconds must be from 0 to 999999999");
        return NULL;
    }
    if (seconds < NPY_MIN_INT64 / BILLION ||
        seconds > (NPY_MAX_INT64 - nanoseconds) / BILLION) {
        PyErr_SetString(PyExc_OverflowError, "the time does not fit in datetime64[ns]");
        return NULL;
    }
    PyDatetimeScalarObject *moment =
        (PyDatetimeScalarObject *)PyArrayScalar_New(Datetime);
    if (moment == NULL) {
        return NULL;
    }
    moment->obval = seconds * BILLION + nanoseconds;
    moment->obmeta = (PyArray_DatetimeMetaData){.base = NPY_FR_ns, .num = 1};
    return (PyObject *)moment;
}

static PyMethodDef methods[] = {
    {"from_timespec", from_timespec, METH_VARARGS,
     "Make a datetime64 from seconds and nanoseconds."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "datetime_scalar",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_datetime_scalar(void)
{
    import_array();
    return PyModule_Create(&definition);
}
