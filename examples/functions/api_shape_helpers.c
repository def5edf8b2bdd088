/*
Compute with shapes and strides, and convert lengths between Python and C.

>>> import numpy as np
>>> from api_shape_helpers import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Size

>>> count_elements(np.zeros((2, 3))), count_elements(np.array(1.0)), count_elements([1, 2, 3])
(6, 1, 0)
*/
static PyObject *
count_elements(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyLong_FromSsize_t(PyArray_Size(object));
}

/*
Example of PyArray_GetPtr

>>> a = np.arange(24).reshape(2, 3, 4)
>>> get_last_element(a), get_last_element(a[:, ::-1])
(23, 15)
*/
static PyObject *
get_last_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_SIZE(array) == 0) {
        PyErr_SetString(PyExc_ValueError, "array must not be empty");
        return NULL;
    }
    npy_intp indices[NPY_MAXDIMS] = {0};
    for (int axis = 0; axis < PyArray_NDIM(array); axis++) {
        indices[axis] = PyArray_DIM(array, axis) - 1;
    }
    return PyArray_GETITEM(array, PyArray_GetPtr(array, indices));
}

/*
Example of PyArray_MultiplyList

>>> count_rows(np.zeros((2, 3, 4))), count_rows(np.zeros(4))
(6, 1)
*/
static PyObject *
count_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int outer_ndim = PyArray_NDIM(array) > 0 ? PyArray_NDIM(array) - 1 : 0;
    return PyLong_FromSsize_t(PyArray_MultiplyList(PyArray_DIMS(array), outer_ndim));
}

/*
Example of PyArray_MultiplyIntList

>>> count_neighbors(2), count_neighbors(3), count_neighbors(0)
(8, 26, 0)
*/
static PyObject *
count_neighbors(PyObject *Py_UNUSED(module), PyObject *args)
{
    int ndim;
    if (!PyArg_ParseTuple(args, "i", &ndim)) {
        return NULL;
    }
    const int window_shape[] = {3, 3, 3};
    if (ndim < 0 || ndim > 3) {
        return PyErr_Format(PyExc_ValueError, "ndim must be from 0 to 3, got %d", ndim);
    }
    return PyLong_FromLong(PyArray_MultiplyIntList(window_shape, ndim) - 1);
}

/*
Example of PyArray_OverflowMultiplyList

>>> compute_image_size(480, 640)
921600
>>> compute_image_size(np.iinfo(np.intp).max, 2)
Traceback (most recent call last):
OverflowError: height * width * 3 does not fit in npy_intp
*/
static PyObject *
compute_image_size(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp height;
    npy_intp width;
    if (!PyArg_ParseTuple(args, "nn", &height, &width)) {
        return NULL;
    }
    if (height < 0 || width < 0) {
        PyErr_SetString(PyExc_ValueError, "height and width must be >= 0");
        return NULL;
    }
    npy_intp shape[] = {height, width, 3};
    npy_intp size = PyArray_OverflowMultiplyList(shape, 3);
    if (size < 0) {
        PyErr_SetString(PyExc_OverflowError,
                        "height * width * 3 does not fit in npy_intp");
        return NULL;
    }
    return PyLong_FromSsize_t(size);
}

/*
Example of PyArray_CompareLists

>>> a = np.zeros((2, 3))
>>> has_same_strides(a, a.copy()), has_same_strides(a, a.copy("F"))
(True, False)
*/
static PyObject *
has_same_strides(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *left;
    PyArrayObject *right;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &left, &PyArray_Type, &right)) {
        return NULL;
    }
    int ndim = PyArray_NDIM(left);
    return PyBool_FromLong(
        ndim == PyArray_NDIM(right) &&
        PyArray_CompareLists(PyArray_STRIDES(left), PyArray_STRIDES(right), ndim));
}

/*
Example of PyArray_CheckStrides

>>> a = np.zeros(3)
>>> is_inside_buffer(a, 24, 0), is_inside_buffer(a, 24, 8)
(True, False)
>>> is_inside_buffer(a[::-1], 24, 0), is_inside_buffer(a[::-1], 24, 16)
(False, True)
>>> is_inside_buffer(a, 0, 0)  # 0 does not mean an empty buffer.
True
*/
static PyObject *
is_inside_buffer(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *layout;
    npy_intp buffer_size;
    npy_intp offset;
    if (!PyArg_ParseTuple(args, "O!nn", &PyArray_Type, &layout, &buffer_size,
                          &offset)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CheckStrides(
        (int)PyArray_ITEMSIZE(layout), PyArray_NDIM(layout), buffer_size, offset,
        PyArray_DIMS(layout), PyArray_STRIDES(layout)));
}

/*
Example of PyArray_ElementStrides

>>> has_element_strides(np.zeros(6)[::2]), has_element_strides([1.0])
(True, False)
>>> has_element_strides(np.zeros(3, "i4,f8")["f1"])  # The stride is 12 bytes.
False
*/
static PyObject *
has_element_strides(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyBool_FromLong(PyArray_ElementStrides(object));
}

/*
Example of PyArray_CreateSortedStridePerm, PyArray_IntTupleFromIntp

>>> a = np.zeros((2, 3, 4))
>>> get_loop_order(a), get_loop_order(a.T), get_loop_order(a[::-1])
((0, 1, 2), (2, 1, 0), (0, 1, 2))
>>> get_loop_order(np.array(1.0))
()
*/
static PyObject *
get_loop_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int ndim = PyArray_NDIM(array);
    npy_stride_sort_item items[NPY_MAXDIMS];
    PyArray_CreateSortedStridePerm(ndim, PyArray_STRIDES(array), items);
    npy_intp axes[NPY_MAXDIMS] = {0};
    for (int i = 0; i < ndim; i++) {
        axes[i] = items[i].perm;
    }
    return PyArray_IntTupleFromIntp(ndim, axes);
}

/*
Example of PyArray_PyIntAsIntp, PyArray_PyIntAsInt

>>> parse_index(np.int8(-1)), parse_axis(2)
(-1, 2)
>>> parse_index(True)
Traceback (most recent call last):
TypeError: an integer is required
>>> parse_index(2**64)
Traceback (most recent call last):
OverflowError: ...
>>> parse_axis(2**31)
Traceback (most recent call last):
ValueError: integer won't fit into a C int
*/
static PyObject *
parse_index(PyObject *Py_UNUSED(module), PyObject *object)
{
    npy_intp index = PyArray_PyIntAsIntp(object);
    if (index == -1 && PyErr_Occurred()) {
        return NULL;
    }
    return PyLong_FromSsize_t(index);
}

static PyObject *
parse_axis(PyObject *Py_UNUSED(module), PyObject *object)
{
    int axis = PyArray_PyIntAsInt(object);
    if (axis == -1 && PyErr_Occurred()) {
        return NULL;
    }
    return PyLong_FromLong(axis);
}

/*
Example of PyArray_IntpFromSequence

>>> parse_shape([2, 3]), parse_shape(5)
((2, 3), (5,))
>>> parse_shape([1, 2, 3, 4])
Traceback (most recent call last):
ValueError: shape must have at most 3 lengths, got 4
*/
static PyObject *
parse_shape(PyObject *Py_UNUSED(module), PyObject *shape)
{
    npy_intp lengths[3];
    int ndim = PyArray_IntpFromSequence(shape, lengths, 3);
    if (ndim < 0) {
        return NULL;
    }
    if (ndim > 3) {
        return PyErr_Format(PyExc_ValueError,
                            "shape must have at most 3 lengths, got %d", ndim);
    }
    return PyArray_IntTupleFromIntp(ndim, lengths);
}

static PyMethodDef methods[] = {
    {"count_elements", count_elements, METH_O, NULL},
    {"get_last_element", get_last_element, METH_VARARGS, NULL},
    {"count_rows", count_rows, METH_VARARGS, NULL},
    {"count_neighbors", count_neighbors, METH_VARARGS, NULL},
    {"compute_image_size", compute_image_size, METH_VARARGS, NULL},
    {"has_same_strides", has_same_strides, METH_VARARGS, NULL},
    {"is_inside_buffer", is_inside_buffer, METH_VARARGS, NULL},
    {"has_element_strides", has_element_strides, METH_O, NULL},
    {"get_loop_order", get_loop_order, METH_VARARGS, NULL},
    {"parse_index", parse_index, METH_O, NULL},
    {"parse_axis", parse_axis, METH_O, NULL},
    {"parse_shape", parse_shape, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_shape_helpers",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_shape_helpers(void)
{
    import_array();
    return PyModule_Create(&definition);
}
