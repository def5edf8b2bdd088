/*
Read the members and the elements of an array.

>>> import numpy as np
>>> from api_array_accessors import *

The following behavior depends on the release.

>>> import warnings
>>> version = np.lib.NumpyVersion(np.__version__)
>>> def is_raised(exception, function, *args):
...     with warnings.catch_warnings():
...         warnings.simplefilter("ignore")
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> is_raised(OverflowError, set_first_element, np.zeros(1, "u1"), 300) == (version >= "2.0.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_NDIM, PyArray_DIMS, PyArray_STRIDES

>>> a = np.zeros((2, 3))[::-1]
>>> get_layout(a) == (a.shape, a.strides)
True
>>> get_layout(a), get_layout(np.broadcast_to(1.0, 4)), get_layout(np.array(1.0))
(((2, 3), (-24, 8)), ((4,), (0,)), ((), ()))
*/
static PyObject *
get_layout(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int ndim = PyArray_NDIM(array);
    PyObject *shape = PyArray_IntTupleFromIntp(ndim, PyArray_DIMS(array));
    if (shape == NULL) {
        return NULL;
    }
    return Py_BuildValue("NN", shape,
                         PyArray_IntTupleFromIntp(ndim, PyArray_STRIDES(array)));
}

/*
Example of PyArray_SHAPE, PyArray_DESCR

>>> zeros = create_zeros_like(np.ones((2, 3), ">i2"))
>>> zeros.tolist(), zeros.dtype.str
([[0, 0, 0], [0, 0, 0]], '>i2')
*/
static PyObject *
create_zeros_like(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    Py_INCREF(descr); /* PyArray_Zeros steals a reference. */
    return PyArray_Zeros(PyArray_NDIM(array), PyArray_SHAPE(array), descr, 0);
}

/*
Example of PyArray_BYTES, PyArray_DIM, PyArray_STRIDE, PyArray_TYPE

>>> a = np.arange(6.0)
>>> sum_vector(a[::-2]) == float(a[::-2].sum()) == 9.0
True
>>> sum_vector(a.astype(a.dtype.newbyteorder()))  # The type number is still NPY_DOUBLE.
Traceback (most recent call last):
TypeError: array must be aligned and in native byte order
*/
static PyObject *
sum_vector(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_NDIM(array) != 1 || PyArray_TYPE(array) != NPY_DOUBLE) {
        PyErr_SetString(PyExc_TypeError, "array must be 1-d with dtype float64");
        return NULL;
    }
    if (!PyArray_ISBEHAVED_RO(array)) {
        PyErr_SetString(PyExc_TypeError,
                        "array must be aligned and in native byte order");
        return NULL;
    }
    double total = 0;
    for (npy_intp i = 0; i < PyArray_DIM(array, 0); i++) {
        total += *(double *)(PyArray_BYTES(array) + i * PyArray_STRIDE(array, 0));
    }
    return PyFloat_FromDouble(total);
}

/*
Example of PyArray_SIZE, PyArray_ITEMSIZE, PyArray_NBYTES

>>> a = np.zeros((2, 3), "U5")
>>> get_sizes(a) == (a.size, a.itemsize, a.nbytes) == (6, 20, 120)
True
>>> get_sizes(np.array(1.0))
(1, 8, 8)
>>> get_sizes(np.broadcast_to(1.0, 1000))  # The elements occupy only 8 bytes.
(1000, 8, 8000)
*/
static PyObject *
get_sizes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    npy_intp item_size = PyArray_ITEMSIZE(array);
    return Py_BuildValue("nnn", PyArray_SIZE(array), item_size, PyArray_NBYTES(array));
}

/*
Example of PyArray_SAMESHAPE, PyArray_DTYPE

>>> have_same_shape_and_dtype(np.zeros(3), np.ones(6)[::2])
True
>>> have_same_shape_and_dtype(np.zeros(3), np.zeros((1, 3)))
False
>>> have_same_shape_and_dtype(np.zeros(3), np.zeros(3, "f4"))
False
*/
static PyObject *
have_same_shape_and_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_SAMESHAPE(a, b) &&
                           PyArray_EquivTypes(PyArray_DTYPE(a), PyArray_DTYPE(b)));
}

/*
Example of PyArray_DATA

>>> create_squares(4).tolist() == (np.arange(4.0) ** 2).tolist()
True
*/
static PyObject *
create_squares(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp length;
    if (!PyArg_ParseTuple(args, "n", &length)) {
        return NULL;
    }
    PyObject *result = PyArray_SimpleNew(1, &length, NPY_DOUBLE);
    if (result == NULL) {
        return NULL;
    }
    /* This new array is contiguous, aligned and in native byte order. */
    double *values = PyArray_DATA((PyArrayObject *)result);
    for (npy_intp i = 0; i < length; i++) {
        values[i] = (double)i * i;
    }
    return result;
}

/*
Example of PyArray_GETPTR1, PyArray_GETPTR2, PyArray_GETPTR3, PyArray_GETPTR4, PyArray_GETITEM

>>> a = np.arange(16, dtype=">f4").reshape(2, 2, 2, 2)[::-1]
>>> get_diagonal_element(a, 1) == a.item(1, 1, 1, 1)
True
>>> [get_diagonal_element(view, 1) for view in (a[0], a[0, 0], a[0, 0, 0])]
[15.0, 11.0, 9.0]
>>> get_diagonal_element(a, -1)
Traceback (most recent call last):
IndexError: index is out of bounds
*/
static PyObject *
get_diagonal_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    npy_intp i;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &i)) {
        return NULL;
    }
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        if (i < 0 || i >= PyArray_DIM(array, axis)) {
            PyErr_SetString(PyExc_IndexError, "index is out of bounds");
            return NULL;
        }
    }
    switch (PyArray_NDIM(array)) {
    case 1:
        return PyArray_GETITEM(array, PyArray_GETPTR1(array, i));
    case 2:
        return PyArray_GETITEM(array, PyArray_GETPTR2(array, i, i));
    case 3:
        return PyArray_GETITEM(array, PyArray_GETPTR3(array, i, i, i));
    case 4:
        return PyArray_GETITEM(array, PyArray_GETPTR4(array, i, i, i, i));
    }
    PyErr_SetString(PyExc_ValueError, "array must have 1 to 4 dimensions");
    return NULL;
}

/*
Example of PyArray_SETITEM

>>> a = np.zeros(3, ">i2")
>>> set_first_element(a, 7.9)
>>> a.tolist()
[7, 0, 0]
>>> set_first_element(a, "seven")
Traceback (most recent call last):
ValueError: invalid literal for int() with base 10: 'seven'
*/
static PyObject *
set_first_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *value;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &value)) {
        return NULL;
    }
    if (PyArray_SIZE(array) == 0) {
        PyErr_SetString(PyExc_IndexError, "array is empty");
        return NULL;
    }
    if (PyArray_FailUnlessWriteable(array, "array") < 0 ||
        PyArray_SETITEM(array, PyArray_BYTES(array), value) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_FLAGS, PyArray_CHKFLAGS

>>> a = np.zeros((2, 3))
>>> get_contiguity(a), get_contiguity(a[0]), get_contiguity(a[:, ::2])
((1, 0), (1, 1), (0, 0))
*/
static PyObject *
get_contiguity(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int mask = NPY_ARRAY_C_CONTIGUOUS | NPY_ARRAY_F_CONTIGUOUS;
    int has_either_order = (PyArray_FLAGS(array) & mask) != 0;
    int has_both_orders = PyArray_CHKFLAGS(array, mask);
    return Py_BuildValue("ii", has_either_order, has_both_orders);
}

/*
Example of PyArray_CLEARFLAGS, PyArray_ENABLEFLAGS

>>> a = np.zeros(3)
>>> view = a[:]
>>> call_read_only(lambda array: (array.flags.writeable, view.flags.writeable), a)
(False, True)
>>> a.flags.writeable
True
*/
static PyObject *
call_read_only(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *callback;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "OO!", &callback, &PyArray_Type, &array)) {
        return NULL;
    }
    int writeable_flag = PyArray_FLAGS(array) & NPY_ARRAY_WRITEABLE;
    PyArray_CLEARFLAGS(array, NPY_ARRAY_WRITEABLE);
    PyObject *result = PyObject_CallFunctionObjArgs(callback, array, NULL);
    PyArray_ENABLEFLAGS(array, writeable_flag);
    return result;
}

/*
Example of PyArray_BASE

>>> a = np.zeros(4)
>>> get_base(a) is a.base is None
True
>>> get_base(a[1:][1:]) is a
True
*/
static PyObject *
get_base(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *base = PyArray_BASE(array);
    if (base == NULL) {
        Py_RETURN_NONE;
    }
    Py_INCREF(base);
    return base;
}

static PyMethodDef methods[] = {
    {"get_layout", get_layout, METH_VARARGS, NULL},
    {"create_zeros_like", create_zeros_like, METH_VARARGS, NULL},
    {"sum_vector", sum_vector, METH_VARARGS, NULL},
    {"get_sizes", get_sizes, METH_VARARGS, NULL},
    {"have_same_shape_and_dtype", have_same_shape_and_dtype, METH_VARARGS, NULL},
    {"create_squares", create_squares, METH_VARARGS, NULL},
    {"get_diagonal_element", get_diagonal_element, METH_VARARGS, NULL},
    {"set_first_element", set_first_element, METH_VARARGS, NULL},
    {"get_contiguity", get_contiguity, METH_VARARGS, NULL},
    {"call_read_only", call_read_only, METH_VARARGS, NULL},
    {"get_base", get_base, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_array_accessors",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_array_accessors(void)
{
    import_array();
    return PyModule_Create(&definition);
}
