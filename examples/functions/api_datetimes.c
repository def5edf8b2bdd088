/*
Convert between datetime64 values, calendar fields, Python objects and text.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_datetimes import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NpyDatetime_ConvertDatetime64ToDatetimeStruct

>>> split_day_count(19782), str(np.datetime64(19782, "D"))
((2024, 2, 29), '2024-02-29')
>>> split_day_count(-1)
(1969, 12, 31)
>>> split_day_count(-2**63) is None  # NaT
True
>>> import contextlib
>>> fields = None
>>> with contextlib.suppress(OverflowError):
...     fields = split_day_count(2**62, 4)
>>> (fields is None) == (np.lib.NumpyVersion(np.__version__) >= "2.5.0")
True
*/
static PyObject *
split_day_count(PyObject *Py_UNUSED(module), PyObject *args)
{
    long long day_count;
    PyArray_DatetimeMetaData unit = {.base = NPY_FR_D, .num = 1};
    if (!PyArg_ParseTuple(args, "L|i", &day_count, &unit.num)) {
        return NULL;
    }
    npy_datetimestruct fields;
    if (NpyDatetime_ConvertDatetime64ToDatetimeStruct(&unit, day_count, &fields) < 0) {
        return NULL;
    }
    if (fields.year == NPY_DATETIME_NAT) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("Lii", (long long)fields.year, fields.month, fields.day);
}

/*
Example of NpyDatetime_ConvertPyDateTimeToDatetimeStruct,
NpyDatetime_ConvertDatetimeStructToDatetime64

>>> from datetime import date, datetime
>>> count_days(date(2024, 2, 29)), int(np.datetime64("2024-02-29").astype("int64"))
(19782, 19782)
>>> count_days(datetime(1969, 12, 31, 23, 59))  # The value is rounded down.
-1
>>> count_days("2024-02-29")
Traceback (most recent call last):
TypeError: expected a date, got '2024-02-29'
>>> import contextlib, types
>>> day_count = None
>>> with contextlib.suppress(TypeError, ValueError):
...     day_count = count_days(types.SimpleNamespace(year=np.nan, month=1, day=1))
>>> (day_count == -2**63) == (np.lib.NumpyVersion(np.__version__) >= "2.6.0")  # NaT
True
*/
static PyObject *
count_days(PyObject *Py_UNUSED(module), PyObject *object)
{
    npy_datetimestruct fields;
    int status =
        NpyDatetime_ConvertPyDateTimeToDatetimeStruct(object, &fields, NULL, 0);
    if (status < 0) {
        return NULL;
    }
    if (status == 1) {
        return PyErr_Format(PyExc_TypeError, "expected a date, got %R", object);
    }
    PyArray_DatetimeMetaData unit = {.base = NPY_FR_D, .num = 1};
    npy_datetime day_count;
    if (NpyDatetime_ConvertDatetimeStructToDatetime64(&unit, &fields, &day_count) < 0) {
        return NULL;
    }
    return PyLong_FromLongLong(day_count);
}

/*
Example of NpyDatetime_ParseISO8601Datetime

>>> parse_date("2024-02-29"), parse_date("2024")
((2024, 2, 29), (2024, 1, 1))
>>> parse_date("nat"), parse_date("")
(None, None)
>>> parse_date("2024-02-29T12")
Traceback (most recent call last):
TypeError: Cannot parse "2024-02-29T12" as unit 'D' using casting rule 'safe'
>>> parse_date("2023-02-29")
Traceback (most recent call last):
ValueError: Day out of range in datetime string "2023-02-29"
*/
static PyObject *
parse_date(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(args, "s#", &text, &length)) {
        return NULL;
    }
    npy_datetimestruct fields;
    if (NpyDatetime_ParseISO8601Datetime(text, length, NPY_FR_D, NPY_SAFE_CASTING,
                                         &fields, NULL, NULL) < 0) {
        return NULL;
    }
    if (fields.year == NPY_DATETIME_NAT) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("Lii", (long long)fields.year, fields.month, fields.day);
}

/*
Example of NpyDatetime_GetDatetimeISO8601StrLen, NpyDatetime_MakeISO8601Datetime

>>> format_timestamp(90, 0)
'1970-01-01T00:01Z'
>>> str(np.datetime_as_string(np.datetime64(90, "s"), unit="m", timezone="UTC"))
'1970-01-01T00:01Z'
>>> format_timestamp(90, -300)
'1969-12-31T19:01-0500'
*/
static PyObject *
format_timestamp(PyObject *Py_UNUSED(module), PyObject *args)
{
    long long seconds;
    short offset_minutes;
    if (!PyArg_ParseTuple(args, "Lh", &seconds, &offset_minutes)) {
        return NULL;
    }
    PyArray_DatetimeMetaData unit = {.base = NPY_FR_s, .num = 1};
    npy_datetimestruct fields;
    if (NpyDatetime_ConvertDatetime64ToDatetimeStruct(&unit, seconds, &fields) < 0) {
        return NULL;
    }
    int local = offset_minutes != 0;
    int size = NpyDatetime_GetDatetimeISO8601StrLen(local, NPY_FR_m);
    char *buffer = PyMem_Malloc(size);
    if (buffer == NULL) {
        return PyErr_NoMemory();
    }
    int status =
        NpyDatetime_MakeISO8601Datetime(&fields, buffer, size, local, 1, NPY_FR_m,
                                        offset_minutes, NPY_SAME_KIND_CASTING);
    PyObject *text = status < 0 ? NULL : PyUnicode_FromString(buffer);
    PyMem_Free(buffer);
    return text;
}

static PyMethodDef methods[] = {
    {"split_day_count", split_day_count, METH_VARARGS, NULL},
    {"count_days", count_days, METH_O, NULL},
    {"parse_date", parse_date, METH_VARARGS, NULL},
    {"format_timestamp", format_timestamp, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_datetimes",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_datetimes(void)
{
    import_array();
    return PyModule_Create(&definition);
}
