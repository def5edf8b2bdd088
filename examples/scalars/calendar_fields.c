/*
Split a datetime64 of any unit into calendar fields, even outside Python's years.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from calendar_fields import split
>>> split(np.datetime64("2024-02-29T13:05:09.25", "ns"))
(2024, 2, 29, 13, 5, 9, 250000)
>>> split(np.datetime64("-0044-03")), split(np.datetime64(3, "12h"))
((-44, 3, 1, 0, 0, 0, 0), (1970, 1, 2, 12, 0, 0, 0))
>>> split(np.datetime64("NaT", "s"))
Traceback (most recent call last):
ValueError: NaT has no calendar fields
>>> split(np.datetime64(2**62, "W"))
Traceback (most recent call last):
OverflowError: the date is too far from 1970
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

static PyObject *
split(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyDatetimeScalarObject *moment;
    if (!PyArg_ParseTuple(args, "O!", &PyDatetimeArrType_Type, &moment)) {
        return NULL;
    }
    if (moment->obval == NPY_DATETIME_NAT) {
        PyErr_SetString(PyExc_ValueError, "NaT has no calendar fields");
        return NULL;
    }
    /* NumPy multiplies by the unit's count, and weeks by 7, and then shifts the epoch. */
    PyArray_DatetimeMetaData *unit = &moment->obmeta;
    npy_int64 limit =
        NPY_MAX_INT64 / Py_MAX(unit->num, 1) / (unit->base <= NPY_FR_D ? 8 : 1);
    if (moment->obval < -limit || moment->obval > limit) {
        PyErr_SetString(PyExc_OverflowError, "the date is too far from 1970");
        return NULL;
    }
    npy_datetimestruct fields;
    if (NpyDatetime_ConvertDatetime64ToDatetimeStruct(unit, moment->obval, &fields) <
        0) {
        return NULL;
    }
    return Py_BuildValue("Liiiiii", (long long)fields.year, fields.month, fields.day,
                         fields.hour, fields.min, fields.sec, fields.us);
}

static PyMethodDef methods[] = {
    {"split", split, METH_VARARGS, "Return the fields from year to microsecond."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "calendar_fields",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_calendar_fields(void)
{
    import_array();
    return PyModule_Create(&definition);
}
