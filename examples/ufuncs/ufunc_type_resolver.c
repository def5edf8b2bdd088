/*
The moment halfway between two datetimes, rounded down, in the finer of their units.

>>> import numpy as np
>>> from ufunc_type_resolver import midpoint
>>> days = np.array(["2024-01-01", "NaT"], dtype="M8[D]")
>>> midpoint(days, np.datetime64("2024-01-02T06", "h")).astype(str).tolist()
['2024-01-01T15', 'NaT']
>>> print(midpoint(np.datetime64("1969-12-29"), np.datetime64("1969-12-31")))
1969-12-30
>>> try:
...     midpoint(days, 1.5)
... except TypeError:
...     print("rejected")
rejected
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static void
midpoint_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
              void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        npy_datetime a = *(npy_datetime *)(args[0] + i * steps[0]);
        npy_datetime b = *(npy_datetime *)(args[1] + i * steps[1]);
        npy_datetime low = a < b ? a : b, high = a < b ? b : a;
        /* The difference may exceed the signed range, but half of it cannot. */
        npy_int64 half = (npy_int64)(((npy_uint64)high - (npy_uint64)low) / 2);
        *(npy_datetime *)(args[2] + i * steps[2]) =
            low == NPY_DATETIME_NAT ? low : low + half;
    }
}

static int
resolve_types(PyUFuncObject *ufunc, NPY_CASTING casting, PyArrayObject **operands,
              PyObject *Py_UNUSED(signature), PyArray_Descr **dtypes)
{
    if (PyArray_TYPE(operands[0]) != NPY_DATETIME ||
        PyArray_TYPE(operands[1]) != NPY_DATETIME) {
        PyErr_SetString(PyExc_TypeError, "midpoint needs two datetimes");
        return -1;
    }
    PyArray_Descr *common =
        PyArray_PromoteTypes(PyArray_DESCR(operands[0]), PyArray_DESCR(operands[1]));
    if (common == NULL) {
        return -1;
    }
    for (int i = 0; i < 3; i++) {
        Py_INCREF(common);
        dtypes[i] = common;
    }
    Py_DECREF(common);
    if (PyUFunc_ValidateCasting(ufunc, casting, operands, dtypes) < 0) {
        for (int i = 0; i < 3; i++) {
            Py_CLEAR(dtypes[i]);
        }
        return -1;
    }
    return 0;
}

static PyUFuncGenericFunction loops[] = {midpoint_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DATETIME, NPY_DATETIME, NPY_DATETIME};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_type_resolver",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_type_resolver(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(loops, loop_data, types, 1, 2, 1, PyUFunc_None,
                                "midpoint", "Return the moment halfway between.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    ((PyUFuncObject *)ufunc)->type_resolver = resolve_types;
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "midpoint", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
