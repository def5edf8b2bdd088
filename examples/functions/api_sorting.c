/*
Sort, partition and search arrays.

>>> import numpy as np
>>> from api_sorting import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Sort

>>> a = np.array([[3.0, np.nan, 1.0], [2.0, np.inf, 0.0]])
>>> sort_rows(a)
>>> a.tolist()
[[1.0, 3.0, nan], [0.0, 2.0, inf]]
>>> a.flags.writeable = False
>>> sort_rows(a)
Traceback (most recent call last):
ValueError: sort array is read-only
*/
static PyObject *
sort_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_Sort(array, -1, NPY_QUICKSORT) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_ArgSort

>>> a = np.array([[2, 1], [1, 0]])
>>> find_stable_order(a, 1).tolist() == a.argsort(1, kind="stable").tolist()
True
>>> find_stable_order(a, None).tolist()  # None converts to NPY_RAVEL_AXIS.
[3, 1, 2, 0]
*/
static PyObject *
find_stable_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_ArgSort(array, axis, NPY_STABLESORT);
}

/*
Example of PyArray_LexSort

>>> years, months = [2021, 2020, 2020], [1, 12, 3]
>>> order_dates(years, months).tolist() == np.lexsort((months, years)).tolist() == [2, 1, 0]
True
*/
static PyObject *
order_dates(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *years;
    PyObject *months;
    if (!PyArg_ParseTuple(args, "OO", &years, &months)) {
        return NULL;
    }
    PyObject *keys = PyTuple_Pack(2, months, years); // The last key is the primary key.
    if (keys == NULL) {
        return NULL;
    }
    PyObject *indices = PyArray_LexSort(keys, -1);
    Py_DECREF(keys);
    return indices;
}

/*
Example of PyArray_Partition, PyArray_ArgPartition

>>> a = np.array([50, 10, 40, 20, 30])
>>> int(find_partition_order(a, np.array(2))[2]), int(a.argpartition(2)[2])
(4, 4)
>>> partition_rows(a, np.array([2]))
>>> sorted(a[:2].tolist()), int(a[2]), sorted(a[3:].tolist())
([10, 20], 30, [40, 50])
>>> partition_rows(a, np.array(5))
Traceback (most recent call last):
ValueError: kth(=5) out of bounds (5)
*/
static PyObject *
partition_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArrayObject *kth;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &array, &PyArray_Type, &kth)) {
        return NULL;
    }
    if (PyArray_Partition(array, kth, -1, NPY_INTROSELECT) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *
find_partition_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArrayObject *kth;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &array, &PyArray_Type, &kth)) {
        return NULL;
    }
    return PyArray_ArgPartition(array, kth, -1, NPY_INTROSELECT);
}

/*
Example of PyArray_SearchSorted

>>> edges, values = np.array([0, 10, 20]), [-1, 10, 15.5]
>>> find_bins(edges, values).tolist(), edges.searchsorted(values, "right").tolist()
([0, 2, 2], [0, 2, 2])
>>> type(find_bins(edges, 5))
<class 'numpy.ndarray'>
*/
static PyObject *
find_bins(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *edges;
    PyObject *values;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &edges, &values)) {
        return NULL;
    }
    return PyArray_SearchSorted(edges, values, NPY_SEARCHRIGHT, NULL);
}

/*
Example of PyArray_ArgMax, PyArray_ArgMin

>>> a = np.array([[1, 7, 7], [0, np.nan, 9]])
>>> locate_maximum(a, 1).tolist() == a.argmax(1).tolist() == [1, 1]
True
>>> locate_minimum(a, 1).tolist() == a.argmin(1).tolist() == [0, 1]
True
>>> index = locate_maximum(a, None)  # None converts to NPY_RAVEL_AXIS.
>>> type(index), int(index)
(<class 'numpy.ndarray'>, 4)
>>> returns_null = np.lib.NumpyVersion(np.__version__) >= "2.5.0"
>>> for locate in locate_maximum, locate_minimum:
...     try:  # Python raises SystemError for a result with an exception set.
...         locate(np.array([1, None]), 0)
...     except (TypeError, SystemError) as error:
...         print(isinstance(error, TypeError) == returns_null)
True
True
*/
static PyObject *
locate_maximum(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_ArgMax(array, axis, NULL);
}

static PyObject *
locate_minimum(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_ArgMin(array, axis, NULL);
}

static PyMethodDef methods[] = {
    {"sort_rows", sort_rows, METH_VARARGS, NULL},
    {"find_stable_order", find_stable_order, METH_VARARGS, NULL},
    {"order_dates", order_dates, METH_VARARGS, NULL},
    {"partition_rows", partition_rows, METH_VARARGS, NULL},
    {"find_partition_order", find_partition_order, METH_VARARGS, NULL},
    {"find_bins", find_bins, METH_VARARGS, NULL},
    {"locate_maximum", locate_maximum, METH_VARARGS, NULL},
    {"locate_minimum", locate_minimum, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_sorting",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_sorting(void)
{
    import_array();
    return PyModule_Create(&definition);
}
