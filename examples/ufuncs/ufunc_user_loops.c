/*
A ufunc that intersects intervals stored as records, and a list of its user loops.

>>> import numpy as np
>>> from ufunc_user_loops import intersect, user_loops
>>> interval = np.dtype("f8,f8")
>>> a = np.array([(0, 5), (2, 3)], dtype=interval)
>>> intersect(a, np.array((1, 4), dtype=interval)).tolist()
[(1.0, 4.0), (2.0, 3.0)]
>>> intersect.types, user_loops(intersect) == [(interval.num,) * 3]
([], True)
>>> user_loops(np.sin)
[]
>>> intersect(a, np.zeros(2, dtype="f8,f8,f8"))
Traceback (most recent call last):
    ...
TypeError: ufunc 'intersect' not supported for the input types...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

typedef struct {
    double low, high;
} Interval;

static void
intersect_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
               void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        Interval a, b;
        memcpy(&a, args[0] + i * steps[0], sizeof a);
        memcpy(&b, args[1] + i * steps[1], sizeof b);
        Interval intersection = {fmax(a.low, b.low), fmin(a.high, b.high)};
        memcpy(args[2] + i * steps[2], &intersection, sizeof intersection);
    }
}

static int
append_types(PyObject *list, const PyUFunc_Loop1d *loop, int nargs)
{
    PyObject *row = PyTuple_New(nargs);
    for (int i = 0; row != NULL && i < nargs; i++) {
        PyObject *number = PyLong_FromLong(loop->arg_types[i]);
        if (number == NULL || PyTuple_SetItem(row, i, number) < 0) {
            Py_CLEAR(row);
        }
    }
    int status = row == NULL ? -1 : PyList_Append(list, row);
    Py_XDECREF(row);
    return status;
}

static PyObject *
user_loops(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyUFuncObject *ufunc;
    if (!PyArg_ParseTuple(args, "O!", &PyUFunc_Type, &ufunc)) {
        return NULL;
    }
    PyObject *list = PyList_New(0), *capsule;
    Py_ssize_t position = 0;
    while (list != NULL && ufunc->userloops != NULL &&
           PyDict_Next(ufunc->userloops, &position, NULL, &capsule)) {
        PyUFunc_Loop1d *loop = PyCapsule_GetPointer(capsule, NULL);
        while (loop != NULL && append_types(list, loop, ufunc->nargs) == 0) {
            loop = loop->next;
        }
        if (PyErr_Occurred()) {
            Py_CLEAR(list);
        }
    }
    return list;
}

static int
add_loop(PyUFuncObject *ufunc)
{
    PyArray_Descr *interval = NULL;
    PyObject *format = PyUnicode_FromString("f8,f8");
    int converted = format != NULL && PyArray_DescrConverter(format, &interval);
    Py_XDECREF(format);
    if (!converted) {
        return -1;
    }
    PyArray_Descr *dtypes[] = {interval, interval, interval};
    int status =
        PyUFunc_RegisterLoopForDescr(ufunc, interval, intersect_loop, dtypes, NULL);
    Py_DECREF(interval);
    return status;
}

static PyMethodDef methods[] = {
    {"user_loops", user_loops, METH_VARARGS,
     "List the type numbers of each user loop."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_user_loops",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_ufunc_user_loops(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 2, 1, PyUFunc_None,
                                              "intersect", "Intersect intervals.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    if (add_loop((PyUFuncObject *)ufunc) < 0) {
        Py_DECREF(ufunc);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "intersect", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
