/*
Read and write elements by index or by condition.

>>> import numpy as np
>>> from api_selecting import *

The following behavior depends on the release.

>>> version = np.lib.NumpyVersion(np.__version__)
>>> import warnings
>>> def is_raised(exception, function, *args):
...     with warnings.catch_warnings():
...         warnings.simplefilter("error" if issubclass(exception, Warning) else "ignore")
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> is_raised(ValueError, find_nonzero, np.array(1)) == (version >= "2.1.0")
True
>>> read_only = np.zeros(1)
>>> read_only.flags.writeable = False
>>> is_raised(ValueError, replace_masked, read_only, [True], 1) == (version >= "1.21.0")
True
>>> version < "2.0.0" or is_raised(IndexError, store_clipped, np.zeros(0), 0, 1)
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_TakeFrom, PyArray_Take

>>> a = np.array([[1, 2], [3, 4], [5, 6]])
>>> take_rows(a, [-1, 0]).tolist() == a.take([-1, 0], 0).tolist() == [[5, 6], [1, 2]]
True
>>> take_rows(a, [3])
Traceback (most recent call last):
IndexError: index 3 is out of bounds ...
>>> take_clipped_rows(a, [-1, 3]).tolist()
[[1, 2], [5, 6]]
*/
static PyObject *
take_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *indices;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &indices)) {
        return NULL;
    }
    return PyArray_Take(array, indices, 0);
}

static PyObject *
take_clipped_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *indices;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &indices)) {
        return NULL;
    }
    return PyArray_TakeFrom(array, indices, 0, NULL, NPY_CLIP);
}

/*
Example of PyArray_PutTo, PyArray_Put

>>> a = np.zeros(4, int)
>>> store_clipped(a, [-1, 1, 9], np.array([1.9, 2.9]))
>>> a.tolist()
[1, 2, 0, 1]
>>> store_checked(a, [0, 9], 7)
Traceback (most recent call last):
IndexError: index 9 is out of bounds ...
>>> a.tolist()  # The first value was stored before the error.
[7, 2, 0, 1]
*/
static PyObject *
store_clipped(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *indices;
    PyObject *values;
    if (!PyArg_ParseTuple(args, "O!OO", &PyArray_Type, &array, &indices, &values)) {
        return NULL;
    }
    return PyArray_PutTo(array, values, indices, NPY_CLIP);
}

static PyObject *
store_checked(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *indices;
    PyObject *values;
    if (!PyArg_ParseTuple(args, "O!OO", &PyArray_Type, &array, &indices, &values)) {
        return NULL;
    }
    return PyArray_Put(array, values, indices);
}

/*
Example of PyArray_PutMask

>>> a, b, mask = np.zeros(4, int), np.zeros(4, int), [False, True, True, False]
>>> replace_masked(a, mask, [10, 20])
>>> np.putmask(b, mask, [10, 20])
>>> a.tolist() == b.tolist() == [0, 20, 10, 0]
True
>>> replace_masked(a, mask, np.array([1.5]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
static PyObject *
replace_masked(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *mask;
    PyObject *values;
    if (!PyArg_ParseTuple(args, "O!OO", &PyArray_Type, &array, &mask, &values)) {
        return NULL;
    }
    return PyArray_PutMask(array, values, mask);
}

/*
Example of PyArray_Compress

>>> a = np.array([[1, 2], [3, 4], [5, 6]])
>>> filter_rows(a, [False, True]).tolist() == a.compress([False, True], 0).tolist() == [[3, 4]]
True
>>> filter_rows(a, [False, False, False, True])
Traceback (most recent call last):
IndexError: index 3 is out of bounds ...
*/
static PyObject *
filter_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *condition;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &condition)) {
        return NULL;
    }
    return PyArray_Compress(array, condition, 0, NULL);
}

/*
Example of PyArray_Repeat

>>> a = np.array([7, 8, 9])
>>> decode_runs(a, [2, 0, 1]).tolist() == a.repeat([2, 0, 1]).tolist() == [7, 7, 9]
True
>>> decode_runs(a, 2).tolist()
[7, 7, 8, 8, 9, 9]
*/
static PyObject *
decode_runs(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *values;
    PyObject *counts;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &values, &counts)) {
        return NULL;
    }
    return PyArray_Repeat(values, counts, 0);
}

/*
Example of PyArray_Choose

>>> selector, choices = np.array([0, 1, 0]), [[1, 2, 3], 0.5]
>>> merge_choices(selector, choices).tolist(), selector.choose(choices).tolist()
([1.0, 0.5, 3.0], [1.0, 0.5, 3.0])
>>> merge_choices(np.array([-1]), choices)
Traceback (most recent call last):
ValueError: invalid entry in choice array
*/
static PyObject *
merge_choices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *selector;
    PyObject *choices;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &selector, &choices)) {
        return NULL;
    }
    return PyArray_Choose(selector, choices, NULL, NPY_RAISE);
}

/*
Example of PyArray_Where

>>> a = np.array([1, -2, 3])
>>> select_values(a > 0, a, 0.5).tolist(), np.where(a > 0, a, 0.5).tolist()
([1.0, 0.5, 3.0], [1.0, 0.5, 3.0])
>>> type(select_values(a > 0, a.view(np.recarray), 0))
<class 'numpy.ndarray'>
*/
static PyObject *
select_values(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *condition;
    PyObject *if_true;
    PyObject *if_false;
    if (!PyArg_ParseTuple(args, "OOO", &condition, &if_true, &if_false)) {
        return NULL;
    }
    return PyArray_Where(condition, if_true, if_false);
}

/*
Example of PyArray_Nonzero, PyArray_CountNonzero

>>> a = np.array([[0, 2.0], [np.nan, 0]])
>>> rows, columns = find_nonzero(a)
>>> rows.tolist(), columns.tolist(), rows.flags.c_contiguous
([0, 1], [1, 0], False)
>>> count_zeros(a) == a.size - int(np.count_nonzero(a)) == 2
True
*/
static PyObject *
find_nonzero(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Nonzero(array);
}

static PyObject *
count_zeros(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    npy_intp nonzero_count = PyArray_CountNonzero(array);
    if (nonzero_count < 0) {
        return NULL;
    }
    return PyLong_FromSsize_t(PyArray_SIZE(array) - nonzero_count);
}

static PyMethodDef methods[] = {
    {"take_rows", take_rows, METH_VARARGS, NULL},
    {"take_clipped_rows", take_clipped_rows, METH_VARARGS, NULL},
    {"store_clipped", store_clipped, METH_VARARGS, NULL},
    {"store_checked", store_checked, METH_VARARGS, NULL},
    {"replace_masked", replace_masked, METH_VARARGS, NULL},
    {"filter_rows", filter_rows, METH_VARARGS, NULL},
    {"decode_runs", decode_runs, METH_VARARGS, NULL},
    {"merge_choices", merge_choices, METH_VARARGS, NULL},
    {"select_values", select_values, METH_VARARGS, NULL},
    {"find_nonzero", find_nonzero, METH_VARARGS, NULL},
    {"count_zeros", count_zeros, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_selecting",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_selecting(void)
{
    import_array();
    return PyModule_Create(&definition);
}
