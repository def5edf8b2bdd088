/*
Use flat iterators, multi-iterators and neighborhood iterators.

>>> import numpy as np
>>> from api_flat_iterators import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_IterNew, PyArray_ITER_NOTDONE, PyArray_ITER_DATA, PyArray_ITER_NEXT

>>> a = np.arange(6).reshape(2, 3).T
>>> list_elements(a), list_elements(a) == list(a.flat), list_elements(a[:0])
([0, 3, 1, 4, 2, 5], True, [])
*/
static PyObject *
list_elements(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *iter = PyArray_IterNew((PyObject *)array);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *list = PyList_New(0);
    while (list != NULL && PyArray_ITER_NOTDONE(iter)) {
        PyObject *item = PyArray_GETITEM(array, PyArray_ITER_DATA(iter));
        if (item == NULL || PyList_Append(list, item) < 0) {
            Py_CLEAR(list);
        }
        Py_XDECREF(item);
        PyArray_ITER_NEXT(iter);
    }
    Py_DECREF(iter);
    return list;
}

/*
Example of PyArray_IterAllButAxis

>>> a = np.zeros((2, 3, 4))
>>> count_lines(a, 1), count_lines(a, -1)
({'axis': 1, 'count': 8}, {'axis': 2, 'count': 6})
>>> count_lines(np.asfortranarray(a), -1)  # the smallest stride, not the last axis
{'axis': 0, 'count': 12}
*/
static PyObject *
count_lines(PyObject *Py_UNUSED(module), PyObject *args)
{
    int axis;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &array, &axis)) {
        return NULL;
    }
    if (axis >= PyArray_NDIM(array)) {
        return PyErr_Format(PyExc_ValueError, "axis %d is out of bounds", axis);
    }
    PyObject *iter = PyArray_IterAllButAxis((PyObject *)array, &axis);
    if (iter == NULL) {
        return NULL;
    }
    npy_intp line_count = 0;
    while (PyArray_ITER_NOTDONE(iter)) {
        line_count++;
        PyArray_ITER_NEXT(iter);
    }
    Py_DECREF(iter);
    return Py_BuildValue("{si sn}", "axis", axis, "count", line_count);
}

/*
Example of PyArray_BroadcastToShape

>>> a = np.array([1, 2, 3])
>>> iterator = iterate_as_2_by_3(a)
>>> type(iterator).__name__, list(iterator) == list(np.broadcast_to(a, (2, 3)).flat)
('flatiter', True)
>>> iterate_as_2_by_3(a[:2])
Traceback (most recent call last):
ValueError: array is not broadcastable to correct shape
*/
static PyObject *
iterate_as_2_by_3(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    npy_intp shape[] = {2, 3};
    return PyArray_BroadcastToShape((PyObject *)array, shape, 2);
}

/*
Example of PyArrayIter_Check, PyArray_ITER_RESET

>>> iterator = np.array([7, 8]).flat
>>> [int(x) for x in iterator]
[7, 8]
>>> rewind_iterator(iterator)
>>> int(next(iterator))
7
>>> rewind_iterator(np.nditer(np.zeros(2)))
Traceback (most recent call last):
TypeError: expected a flat iterator
*/
static PyObject *
rewind_iterator(PyObject *Py_UNUSED(module), PyObject *iter)
{
    if (!PyArrayIter_Check(iter)) {
        PyErr_SetString(PyExc_TypeError, "expected a flat iterator");
        return NULL;
    }
    PyArray_ITER_RESET(iter);
    Py_RETURN_NONE;
}

/*
Example of PyArray_ITER_GOTO

>>> a = np.arange(24).reshape(2, 3, 4)
>>> iterator = seek_last_element(a[0])
>>> iterator.index, int(next(iterator))
(11, 11)
>>> iterator = seek_last_element(a)  # with three axes, the index should be 23
>>> iterator.index, int(next(iterator))
(14, 23)
*/
static PyObject *
seek_last_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *iter = PyArray_IterNew((PyObject *)array);
    if (iter != NULL && PyArray_SIZE(array) > 0) {
        npy_intp destination[NPY_MAXDIMS];
        for (int axis = 0; axis < NPY_MAXDIMS; axis++) {
            destination[axis] = -1;
        }
        PyArray_ITER_GOTO(iter, destination);
    }
    return iter;
}

/*
Example of PyArray_ITER_GOTO1D

>>> a = np.arange(6).reshape(2, 3).T
>>> get_flat_element(a, 1), get_flat_element(a, -2), a.flat[[1, -2]].tolist()
(3, 2, [3, 2])
*/
static PyObject *
get_flat_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t index;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &index)) {
        return NULL;
    }
    if (index < -PyArray_SIZE(array) || index >= PyArray_SIZE(array)) {
        return PyErr_Format(PyExc_IndexError, "index %zd is out of bounds", index);
    }
    PyObject *iter = PyArray_IterNew((PyObject *)array);
    if (iter == NULL) {
        return NULL;
    }
    PyArray_ITER_GOTO1D(iter, index);
    PyObject *item = PyArray_GETITEM(array, PyArray_ITER_DATA(iter));
    Py_DECREF(iter);
    return item;
}

/*
Example of PyArray_MultiIterNew, PyArray_MultiIter_NOTDONE, PyArray_MultiIter_DATA,
PyArray_MultiIter_NEXT

>>> a, b = np.array([[True], [False]]), np.array([True, False, True])
>>> count_common(a, b), int((a & b).sum())
(2, 2)
*/
static PyObject *
count_common(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    if (PyArray_TYPE(a) != NPY_BOOL || PyArray_TYPE(b) != NPY_BOOL) {
        PyErr_SetString(PyExc_TypeError, "expected boolean arrays");
        return NULL;
    }
    PyObject *multi = PyArray_MultiIterNew(2, a, b);
    if (multi == NULL) {
        return NULL;
    }
    npy_intp count = 0;
    while (PyArray_MultiIter_NOTDONE(multi)) {
        count += *(npy_bool *)PyArray_MultiIter_DATA(multi, 0) &&
                 *(npy_bool *)PyArray_MultiIter_DATA(multi, 1);
        PyArray_MultiIter_NEXT(multi);
    }
    Py_DECREF(multi);
    return PyLong_FromSsize_t(count);
}

/*
Example of PyArray_MultiIterFromObjects

>>> multi = broadcast_with_mask([1, 2, 3], 5, [[True], [False]])
>>> multi.shape, multi.numiter, isinstance(multi, np.broadcast)
((2, 3), 3, True)
>>> broadcast_with_mask(multi, 5, True).numiter  # multi contributes its 3 arrays
5
*/
static PyObject *
broadcast_with_mask(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *inputs[2], *mask;
    if (!PyArg_ParseTuple(args, "OOO", &inputs[0], &inputs[1], &mask)) {
        return NULL;
    }
    return PyArray_MultiIterFromObjects(inputs, 2, 1, mask);
}

/*
Example of PyArray_Broadcast

>>> a, b = np.zeros((2, 1)), np.zeros(3)
>>> compute_broadcast_shape(a, b), np.broadcast(a, b).shape
((2, 3), (2, 3))
*/
/* Begins with the same members as PyArrayMultiIterObject. */
typedef struct {
    PyObject_HEAD
    int numiter;
    npy_intp size, index;
    int nd;
    npy_intp dimensions[32];
    PyArrayIterObject *iters[2];
} IteratorPair;

static PyObject *
compute_broadcast_shape(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    IteratorPair pair = {.numiter = 2};
    PyObject *shape = NULL;
    if ((pair.iters[0] = (PyArrayIterObject *)PyArray_IterNew((PyObject *)a)) &&
        (pair.iters[1] = (PyArrayIterObject *)PyArray_IterNew((PyObject *)b)) &&
        PyArray_Broadcast((PyArrayMultiIterObject *)&pair) == 0) {
        shape = PyArray_IntTupleFromIntp(pair.nd, pair.dimensions);
    }
    Py_XDECREF(pair.iters[0]);
    Py_XDECREF(pair.iters[1]);
    return shape;
}

/*
Example of PyArray_RemoveSmallest

>>> a = np.zeros((2, 5))
>>> plan_inner_loop(a, 1.0)
{'axis': 1, 'loop_count': 2}
>>> plan_inner_loop(a[::-1], 1.0)  # a negative stride is the smallest
{'axis': 0, 'loop_count': 5}
>>> plan_inner_loop(1.0, 1.0)
{'axis': -1, 'loop_count': 1}
*/
static PyObject *
plan_inner_loop(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *a, *b;
    if (!PyArg_ParseTuple(args, "OO", &a, &b)) {
        return NULL;
    }
    PyArrayMultiIterObject *multi =
        (PyArrayMultiIterObject *)PyArray_MultiIterNew(2, a, b);
    if (multi == NULL) {
        return NULL;
    }
    int axis = PyArray_RemoveSmallest(multi);
    npy_intp loop_count = multi->size;
    Py_DECREF(multi);
    return Py_BuildValue("{si sn}", "axis", axis, "loop_count", loop_count);
}

/*
Example of PyArray_MultiIter_RESET, PyArray_MultiIter_NEXTi

>>> multi = np.broadcast([1, 2, 3], [10, 20, 30])
>>> [int(x) for x in next(multi)]
[1, 10]
>>> restart_with_offset(multi)
>>> multi.index, [int(x) for x in next(multi)]
(0, [2, 10])
*/
static PyObject *
restart_with_offset(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayMultiIterObject *multi;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayMultiIter_Type, &multi)) {
        return NULL;
    }
    PyArray_MultiIter_RESET(multi);
    if (multi->numiter > 0 && multi->size > 1) {
        /* Operand 0 now ends one step early, which the caller must allow for. */
        PyArray_MultiIter_NEXTi(multi, 0);
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_MultiIter_GOTO, PyArray_MultiIter_GOTO1D

>>> a, b = np.array([[1.0], [2.0]]), np.array([10.0, 20.0, 30.0])
>>> get_corner_pairs(a, b)
((1.0, 30.0), (2.0, 30.0))
*/
static PyObject *
get_corner_pairs(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    if (PyArray_NDIM(a) != 2 || PyArray_NDIM(b) != 1 || PyArray_SIZE(a) == 0 ||
        PyArray_SIZE(b) == 0 || PyArray_TYPE(a) != NPY_DOUBLE ||
        PyArray_TYPE(b) != NPY_DOUBLE || !PyArray_ISBEHAVED_RO(a) ||
        !PyArray_ISBEHAVED_RO(b)) {
        PyErr_SetString(PyExc_ValueError, "expected a float64 matrix and vector");
        return NULL;
    }
    PyObject *multi = PyArray_MultiIterNew(2, a, b);
    if (multi == NULL) {
        return NULL;
    }
    npy_intp top_right[] = {0, -1};
    PyArray_MultiIter_GOTO(multi, top_right);
    double *a_top = PyArray_MultiIter_DATA(multi, 0);
    double *b_top = PyArray_MultiIter_DATA(multi, 1);
    PyArray_MultiIter_GOTO1D(multi, -1);
    double *a_last = PyArray_MultiIter_DATA(multi, 0);
    double *b_last = PyArray_MultiIter_DATA(multi, 1);
    Py_DECREF(multi);
    return Py_BuildValue("(dd)(dd)", *a_top, *b_top, *a_last, *b_last);
}

/*
Example of PyArray_NeighborhoodIterNew, PyArrayNeighborhoodIter_Reset,
PyArrayNeighborhoodIter_Next

>>> sum_neighbors([1, 2, 4, 8]).tolist()
[3.0, 7.0, 14.0, 12.0]
>>> np.convolve([1, 2, 4, 8], [1, 1, 1], "same").tolist()
[3, 7, 14, 12]
*/
static PyObject *
sum_neighbors(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 1, 1, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    PyArrayIterObject *center = (PyArrayIterObject *)PyArray_IterNew((PyObject *)array);
    Py_DECREF(array);
    if (center == NULL) {
        return NULL;
    }
    npy_intp bounds[] = {-1, 1};
    PyArrayNeighborhoodIterObject *window =
        (PyArrayNeighborhoodIterObject *)PyArray_NeighborhoodIterNew(
            center, bounds, NPY_NEIGHBORHOOD_ITER_ZERO_PADDING, NULL);
    PyObject *result = window ? PyArray_ZEROS(1, &center->size, NPY_DOUBLE, 0) : NULL;
    while (result != NULL && PyArray_ITER_NOTDONE(center)) {
        double *sum = PyArray_GETPTR1((PyArrayObject *)result, center->index);
        PyArrayNeighborhoodIter_Reset(window);
        for (npy_intp i = 0; i < window->size; i++) {
            *sum += *(double *)window->dataptr;
            PyArrayNeighborhoodIter_Next(window);
        }
        PyArray_ITER_NEXT(center);
    }
    Py_XDECREF(window);
    Py_DECREF(center);
    return result;
}

static PyMethodDef methods[] = {
    {"list_elements", list_elements, METH_VARARGS, NULL},
    {"count_lines", count_lines, METH_VARARGS, NULL},
    {"iterate_as_2_by_3", iterate_as_2_by_3, METH_VARARGS, NULL},
    {"rewind_iterator", rewind_iterator, METH_O, NULL},
    {"seek_last_element", seek_last_element, METH_VARARGS, NULL},
    {"get_flat_element", get_flat_element, METH_VARARGS, NULL},
    {"count_common", count_common, METH_VARARGS, NULL},
    {"broadcast_with_mask", broadcast_with_mask, METH_VARARGS, NULL},
    {"compute_broadcast_shape", compute_broadcast_shape, METH_VARARGS, NULL},
    {"plan_inner_loop", plan_inner_loop, METH_VARARGS, NULL},
    {"restart_with_offset", restart_with_offset, METH_VARARGS, NULL},
    {"get_corner_pairs", get_corner_pairs, METH_VARARGS, NULL},
    {"sum_neighbors", sum_neighbors, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_flat_iterators",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_flat_iterators(void)
{
    import_array();
    return PyModule_Create(&definition);
}
