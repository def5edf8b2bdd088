/*
Change the shape of arrays, make views, and join arrays.

>>> import numpy as np
>>> from api_shaping import *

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
>>> is_raised(ValueError, view_bytes, np.zeros((4, 2))[::2]) == (version < "1.23.0")
True
>>> fortran = np.zeros((2, 2), order="F")
>>> is_raised(ValueError, view_bytes, fortran) == (version >= "1.23.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Newshape

>>> a = np.arange(6)
>>> split_into_pairs(a).tolist() == a.reshape(-1, 2).tolist()
True
>>> np.shares_memory(split_into_pairs(a), a)
True
>>> mirrored = a.reshape(2, 3)[:, ::-1]
>>> np.shares_memory(split_into_pairs(mirrored), a)
False
>>> split_into_pairs(np.arange(5))
Traceback (most recent call last):
ValueError: cannot reshape array of size 5 into shape (2)
*/
static PyObject *
split_into_pairs(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    npy_intp lengths[] = {-1, 2};
    PyArray_Dims shape = {lengths, 2};
    return PyArray_Newshape(array, &shape, NPY_CORDER);
}

/*
Example of PyArray_Reshape

>>> a = np.arange(6)
>>> reshape_array(a, (2, -1)).tolist() == a.reshape(2, -1).tolist()
True
>>> np.shares_memory(reshape_array(a, (2, 3)), a)
True
>>> np.shares_memory(reshape_array(a.reshape(2, 3).T, 6), a)
False
*/
static PyObject *
reshape_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *shape;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &shape)) {
        return NULL;
    }
    return PyArray_Reshape(array, shape);
}

/*
Example of PyArray_Ravel, PyArray_Flatten

>>> a = np.arange(4).reshape(2, 2)
>>> ravel_rows(a.T).tolist() == flatten_rows(a.T).tolist() == a.T.ravel().tolist()
True
>>> np.shares_memory(ravel_rows(a), a), np.shares_memory(ravel_rows(a.T), a)
(True, False)
>>> np.shares_memory(flatten_rows(a), a)
False
*/
static PyObject *
ravel_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Ravel(array, NPY_CORDER);
}

static PyObject *
flatten_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Flatten(array, NPY_CORDER);
}

/*
Example of PyArray_Squeeze

>>> squeeze_array(np.zeros((1, 3, 1))).shape
(3,)
>>> squeeze_array(np.array([[7]]))
array(7)
>>> a = np.zeros(3)
>>> squeeze_array(a) is a
True
*/
static PyObject *
squeeze_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Squeeze(array);
}

/*
Example of PyArray_Transpose, PyArray_SwapAxes

>>> image = np.zeros((4, 5, 3))
>>> move_channels_first(image).shape, image.transpose(2, 0, 1).shape
((3, 4, 5), (3, 4, 5))
>>> swapped = transpose_matrices(image)
>>> swapped.shape, swapped.base is image, swapped.flags.c_contiguous
((4, 3, 5), True, False)
>>> move_channels_first(np.zeros((4, 5)))
Traceback (most recent call last):
ValueError: axes don't match array
*/
static PyObject *
move_channels_first(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *image;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &image)) {
        return NULL;
    }
    npy_intp axes[] = {2, 0, 1};
    PyArray_Dims permutation = {axes, 3};
    return PyArray_Transpose(image, &permutation);
}

static PyObject *
transpose_matrices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *stack;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &stack)) {
        return NULL;
    }
    return PyArray_SwapAxes(stack, -2, -1);
}

/*
Example of PyArray_Diagonal

>>> a = np.arange(9).reshape(3, 3)
>>> get_diagonal(a, 1).tolist() == a.diagonal(1).tolist() == [1, 5]
True
>>> get_diagonal(a, 0).flags.writeable, get_diagonal(a, 5).shape
(False, (0,))
*/
static PyObject *
get_diagonal(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *matrix;
    int offset;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &matrix, &offset)) {
        return NULL;
    }
    return PyArray_Diagonal(matrix, offset, 0, 1);
}

/*
Example of PyArray_View

>>> a = np.array([1, 258], "<u2")
>>> view_bytes(a).tolist() == a.view(np.uint8).tolist() == [1, 0, 2, 1]
True
>>> view_bytes(np.array([None]))
Traceback (most recent call last):
TypeError: Cannot change data-type for ...
*/
static PyObject *
view_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_UINT8);
    if (descr == NULL) {
        return NULL;
    }
    return PyArray_View(array, descr, NULL);
}

/*
Example of PyArray_GetField

>>> pixels = np.array([0x030201, 0x060504], "<u4")
>>> view_channel(pixels, 1).tolist() == pixels.getfield(np.uint8, 1).tolist() == [2, 5]
True
>>> view_channel(pixels, 4)
Traceback (most recent call last):
ValueError: new type plus offset is larger than original type
*/
static PyObject *
view_channel(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *pixels;
    int offset;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &pixels, &offset)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_UINT8);
    if (descr == NULL) {
        return NULL;
    }
    return PyArray_GetField(pixels, descr, offset);
}

/*
Example of PyArray_Resize

>>> pad_or_truncate(np.array([1, 2, 3]), 5).tolist()
[1, 2, 3, 0, 0]
>>> pad_or_truncate(np.array([1, 2, 3]), 2).tolist()
[1, 2]
>>> pad_or_truncate(np.array([1, 2, 3]), -1)
Traceback (most recent call last):
ValueError: negative dimensions not allowed
*/
static PyObject *
pad_or_truncate(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    npy_intp length;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &length)) {
        return NULL;
    }
    // A new copy owns its data and has no views, so it is safe to resize.
    PyObject *copy = PyArray_NewCopy(array, NPY_CORDER);
    if (copy == NULL) {
        return NULL;
    }
    PyArray_Dims shape = {&length, 1};
    PyObject *none = PyArray_Resize((PyArrayObject *)copy, &shape, 1, NPY_CORDER);
    if (none == NULL) {
        Py_DECREF(copy);
        return NULL;
    }
    Py_DECREF(none);
    return copy;
}

/*
Example of PyArray_RemoveAxesInPlace

>>> batch = np.zeros((1, 3, 1))
>>> remove_batch_axis(batch).shape, batch.shape
((3, 1), (1, 3, 1))
>>> remove_batch_axis(np.array([[1, 2], [3, 4]])).tolist()
[1, 2]
*/
static PyObject *
remove_batch_axis(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *batch;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &batch)) {
        return NULL;
    }
    if (PyArray_NDIM(batch) == 0 || PyArray_DIM(batch, 0) == 0) {
        PyErr_SetString(PyExc_ValueError, "batch must have a non-empty first axis");
        return NULL;
    }
    PyObject *view = PyArray_View(batch, NULL, &PyArray_Type);
    if (view == NULL) {
        return NULL;
    }
    npy_bool is_removed[NPY_MAXDIMS] = {NPY_TRUE};
    PyArray_RemoveAxesInPlace((PyArrayObject *)view, is_removed);
    return view;
}

/*
Example of PyArray_Concatenate

>>> parts = [[[1, 2]], [[3.5, 4]]]
>>> join_arrays(parts, 0).tolist(), np.concatenate(parts).tolist()
([[1.0, 2.0], [3.5, 4.0]], [[1.0, 2.0], [3.5, 4.0]])
>>> join_arrays([[[1, 2]], 3], None).tolist()  # None converts to NPY_RAVEL_AXIS.
[1, 2, 3]
*/
static PyObject *
join_arrays(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *arrays;
    int axis;
    if (!PyArg_ParseTuple(args, "OO&", &arrays, PyArray_AxisConverter, &axis)) {
        return NULL;
    }
    return PyArray_Concatenate(arrays, axis);
}

/*
Example of PyArray_CheckAxis

>>> a = np.zeros((2, 3))
>>> get_axis_length(a, -1), get_axis_length(a, None), get_axis_length(np.array(5), 0)
(3, 6, 1)
>>> try:
...     get_axis_length(a, 2)
... except IndexError as error:
...     print(type(error).__name__)
AxisError
*/
static PyObject *
get_axis_length(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    PyArrayObject *checked = (PyArrayObject *)PyArray_CheckAxis(array, &axis, 0);
    if (checked == NULL) {
        return NULL;
    }
    npy_intp length = PyArray_DIM(checked, axis);
    Py_DECREF(checked);
    return PyLong_FromSsize_t(length);
}

static PyMethodDef methods[] = {
    {"split_into_pairs", split_into_pairs, METH_VARARGS, NULL},
    {"reshape_array", reshape_array, METH_VARARGS, NULL},
    {"ravel_rows", ravel_rows, METH_VARARGS, NULL},
    {"flatten_rows", flatten_rows, METH_VARARGS, NULL},
    {"squeeze_array", squeeze_array, METH_VARARGS, NULL},
    {"move_channels_first", move_channels_first, METH_VARARGS, NULL},
    {"transpose_matrices", transpose_matrices, METH_VARARGS, NULL},
    {"get_diagonal", get_diagonal, METH_VARARGS, NULL},
    {"view_bytes", view_bytes, METH_VARARGS, NULL},
    {"view_channel", view_channel, METH_VARARGS, NULL},
    {"pad_or_truncate", pad_or_truncate, METH_VARARGS, NULL},
    {"remove_batch_axis", remove_batch_axis, METH_VARARGS, NULL},
    {"join_arrays", join_arrays, METH_VARARGS, NULL},
    {"get_axis_length", get_axis_length, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_shaping",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_shaping(void)
{
    import_array();
    return PyModule_Create(&definition);
}
