/*
Keep one histogram of byte values that many threads add to.

>>> import numpy as np
>>> import free_threading
>>> from concurrent.futures import ThreadPoolExecutor
>>> chunk = np.array([0, 1, 1, 255], dtype=np.uint8)
>>> before = free_threading.counts()
>>> with ThreadPoolExecutor(4) as pool:
...     _ = list(pool.map(free_threading.add, [chunk] * 100))
>>> (free_threading.counts() - before)[[0, 1, 2, 255]].tolist()
[100, 200, 0, 100]
>>> import sys, sysconfig
>>> not sysconfig.get_config_var("Py_GIL_DISABLED") or not sys._is_gil_enabled()
True
>>> free_threading.add(np.array([0.5]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
>>> free_threading.add([0.5])
Traceback (most recent call last):
TypeError: expected an array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#define BINS 256

static npy_uint64 totals[BINS];

#ifdef Py_GIL_DISABLED
static PyMutex totals_mutex;
#define LOCK_TOTALS() PyMutex_Lock(&totals_mutex)
#define UNLOCK_TOTALS() PyMutex_Unlock(&totals_mutex)
#else
#define LOCK_TOTALS()
#define UNLOCK_TOTALS()
#endif

static PyObject *
add(PyObject *Py_UNUSED(module), PyObject *arg)
{
    /* The values in a list would be truncated to bytes, with no check of the cast. */
    if (!PyArray_Check(arg)) {
        PyErr_SetString(PyExc_TypeError, "expected an array");
        return NULL;
    }
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_UINT8, NPY_ARRAY_IN_ARRAY);
    if (array == NULL) {
        return NULL;
    }
    const npy_uint8 *bytes = PyArray_DATA(array);
    npy_intp size = PyArray_SIZE(array);
    npy_uint64 local[BINS] = {0};
    for (npy_intp i = 0; i < size; i++) {
        local[bytes[i]]++;
    }
    Py_DECREF(array);

    LOCK_TOTALS();
    for (int bin = 0; bin < BINS; bin++) {
        totals[bin] += local[bin];
    }
    UNLOCK_TOTALS();
    Py_RETURN_NONE;
}

static PyObject *
counts(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(ignored))
{
    npy_intp length = BINS;
    PyObject *result = PyArray_SimpleNew(1, &length, NPY_UINT64);
    if (result == NULL) {
        return NULL;
    }
    LOCK_TOTALS();
    memcpy(PyArray_DATA((PyArrayObject *)result), totals, sizeof totals);
    UNLOCK_TOTALS();
    return result;
}

static PyMethodDef methods[] = {
    {"add", add, METH_O, "Add an array of bytes to the histogram."},
    {"counts", counts, METH_NOARGS, "Return a snapshot of the histogram."},
    {NULL, NULL, 0, NULL},
};

static int
exec_module(PyObject *Py_UNUSED(module))
{
    import_array1(-1);
    return 0;
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, exec_module},
#ifdef Py_GIL_DISABLED
    {Py_mod_gil, Py_MOD_GIL_NOT_USED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "free_threading",
    .m_methods = methods,
    .m_slots = slots,
};

PyMODINIT_FUNC
PyInit_free_threading(void)
{
    return PyModuleDef_Init(&definition);
}
