/*
Convert datetime64 values of any fixed unit to seconds since 1970.

>>> import numpy as np
>>> import datetime_units
>>> datetime_units.unix_time(np.array(["1970-01-02", "NaT"], dtype="M8[D]")).tolist()
[86400.0, nan]
>>> datetime_units.unix_time(np.array([6]).astype(">M8[250ms]")).tolist()
[1.5]
>>> datetime_units.unix_time(np.array(["2000-01"], dtype="M8[M]"))
Traceback (most recent call last):
TypeError: expected datetime64 in a unit from weeks to nanoseconds
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <math.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_C_METADATA(descr) ((descr)->c_metadata)
#endif

/* Return the length of one tick in nanoseconds, or 0 if the dtype is unsupported. */
static double
get_tick_length(PyArray_Descr *descr)
{
    static const double nanoseconds[NPY_DATETIME_NUMUNITS] = {
        [NPY_FR_W] = 604800e9, [NPY_FR_D] = 86400e9, [NPY_FR_h] = 3600e9,
        [NPY_FR_m] = 60e9,     [NPY_FR_s] = 1e9,     [NPY_FR_ms] = 1e6,
        [NPY_FR_us] = 1e3,     [NPY_FR_ns] = 1.0,
    };
    if (descr->type_num != NPY_DATETIME) {
        return 0.0;
    }
    PyArray_DatetimeMetaData *unit =
        &((PyArray_DatetimeDTypeMetaData *)PyDataType_C_METADATA(descr))->meta;
    return nanoseconds[unit->base] * unit->num;
}

/* Convert to a contiguous array in native byte order, and keep the unit. */
static PyArrayObject *
to_native_array(PyObject *object)
{
    PyArrayObject *array = (PyArrayObject *)PyArray_FROM_O(object);
    if (array == NULL) {
        return NULL;
    }
    PyArray_Descr *native = PyArray_DescrNewByteorder(PyArray_DESCR(array), NPY_NATIVE);
    PyObject *result =
        native == NULL ? NULL : PyArray_FromArray(array, native, NPY_ARRAY_IN_ARRAY);
    Py_DECREF(array);
    return (PyArrayObject *)result;
}

static PyObject *
unix_time(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArrayObject *dates = to_native_array(arg);
    if (dates == NULL) {
        return NULL;
    }
    double tick = get_tick_length(PyArray_DESCR(dates));
    if (tick == 0.0) {
        Py_DECREF(dates);
        PyErr_SetString(PyExc_TypeError,
                        "expected datetime64 in a unit from weeks to nanoseconds");
        return NULL;
    }
    PyObject *result =
        PyArray_SimpleNew(PyArray_NDIM(dates), PyArray_DIMS(dates), NPY_DOUBLE);
    if (result != NULL) {
        const npy_datetime *ticks = PyArray_DATA(dates);
        double *seconds = PyArray_DATA((PyArrayObject *)result);
        npy_intp count = PyArray_SIZE(dates);
        for (npy_intp i = 0; i < count; i++) {
            seconds[i] =
                ticks[i] == NPY_DATETIME_NAT ? NAN : (double)ticks[i] * tick / 1e9;
        }
    }
    Py_DECREF(dates);
    return result;
}

static PyMethodDef methods[] = {
    {"unix_time", unix_time, METH_O, "Return seconds since 1970, with NaN for NaT."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "datetime_units",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_datetime_units(void)
{
    import_array();
    return PyModule_Create(&definition);
}
