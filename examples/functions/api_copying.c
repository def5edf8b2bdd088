/*
Copy, cast and fill arrays.

>>> import numpy as np
>>> from api_copying import *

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
>>> is_raised(OverflowError, fill_array, np.zeros(1, np.int8), 300) == (version >= "2.0.0")
True
>>> version < "2.5.0" or is_raised(TypeError, swap_bytes, np.array(["a"], "T"), False) == (
...     version < "2.6.0"
... )
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_NewCopy, PyArray_Copy

>>> a = np.zeros((2, 3), dtype=">i4", order="F")
>>> copy_with_layout(a).strides == a.copy("K").strides == (4, 8)
True
>>> copy_in_c_order(a).strides == a.copy().strides == (12, 4)
True
>>> copy_in_c_order(a).dtype.str
'>i4'
*/
static PyObject *
copy_with_layout(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_NewCopy(array, NPY_KEEPORDER);
}

static PyObject *
copy_in_c_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Copy(array);
}

/*
Example of PyArray_CastToType

>>> a = np.array([1.9, -2.9])
>>> cast_array(a, "int8").tolist() == a.astype("int8").tolist() == [1, -2]
True
>>> cast_array(np.array([True, False]), "S").dtype.str  # The length is computed.
'|S5'
>>> np.shares_memory(cast_array(a, a.dtype), a)
False
*/
static PyObject *
cast_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_DescrConverter,
                          &descr)) {
        return NULL;
    }
    return PyArray_CastToType(array, descr,
                              PyArray_ISFORTRAN(array)); /* Steals descr. */
}

/*
Example of PyArray_Cast

>>> a = np.array([1, 255, 300])
>>> cast_to_uint8(a).tolist()
[1, 255, 44]
>>> a.astype(np.uint8).tolist()
[1, 255, 44]
*/
static PyObject *
cast_to_uint8(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Cast(array, NPY_UINT8);
}

/*
Example of PyArray_CopyInto

>>> a = np.zeros((2, 2), dtype=int)
>>> assign_array(a, np.array([1.9, 2.9]))
>>> a.tolist()
[[1, 2], [1, 2]]
>>> a = np.arange(5)
>>> assign_array(a[1:], a[:-1])  # Overlap with equal strides is safe.
>>> a.tolist()
[0, 0, 1, 2, 3]
>>> a = np.arange(10)
>>> assign_array(a[::2], a[:5])  # Overlap with different strides is not.
>>> a[::2].tolist() == [0, 1, 2, 3, 4]
False
*/
static PyObject *
assign_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *destination, *source;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &destination, &PyArray_Type,
                          &source)) {
        return NULL;
    }
    if (PyArray_CopyInto(destination, source) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_CopyAnyInto

>>> a = np.zeros((2, 3), dtype=int, order="F")
>>> assign_flat(a, np.arange(6))
>>> a.tolist()
[[0, 1, 2], [3, 4, 5]]
>>> assign_flat(a, np.arange(3))
Traceback (most recent call last):
ValueError: cannot copy from array of size 3 into an array of size 6
*/
static PyObject *
assign_flat(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *destination, *source;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &destination, &PyArray_Type,
                          &source)) {
        return NULL;
    }
    if (PyArray_CopyAnyInto(destination, source) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_CopyObject

>>> a = np.zeros(2)
>>> assign_object(a, 7)
>>> a.tolist()
[7.0, 7.0]
>>> assign_object(a, [1, "x"])
Traceback (most recent call last):
ValueError: could not convert string to float: 'x'
>>> a.tolist()  # The first element was already assigned.
[1.0, 7.0]
*/
static PyObject *
assign_object(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *destination;
    PyObject *source;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &destination, &source)) {
        return NULL;
    }
    if (PyArray_FailUnlessWriteable(destination, "destination") < 0 ||
        PyArray_CopyObject(destination, source) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_FillWithScalar

>>> a = np.zeros(4, dtype=int)
>>> fill_array(a[::2], 7.9)
>>> a.tolist()
[7, 0, 7, 0]
>>> lists = np.empty(2, dtype=object)
>>> fill_array(lists, [])
>>> lists[0] is lists[1]
True
*/
static PyObject *
fill_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *value;
    if (!PyArg_ParseTuple(args, "O!O", &PyArray_Type, &array, &value)) {
        return NULL;
    }
    if (PyArray_FillWithScalar(array, value) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_FILLWBYTE

>>> create_bit_mask(2).tolist()  # Each byte is set, not each element.
[65535, 65535]
*/
static PyObject *
create_bit_mask(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp length;
    if (!PyArg_ParseTuple(args, "n", &length)) {
        return NULL;
    }
    PyArrayObject *mask = (PyArrayObject *)PyArray_SimpleNew(1, &length, NPY_UINT16);
    if (mask == NULL) {
        return NULL;
    }
    PyArray_FILLWBYTE(mask, 0xFF);
    return (PyObject *)mask;
}

/*
Example of PyArray_Byteswap

>>> a = np.array([1, 256], dtype=np.int16)
>>> swap_bytes(a, False).tolist() == a.byteswap().tolist() == [256, 1]
True
>>> swap_bytes(a, True) is a
True
>>> a.tolist(), a.dtype.isnative
([256, 1], True)
*/
static PyObject *
swap_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int in_place;
    if (!PyArg_ParseTuple(args, "O!p", &PyArray_Type, &array, &in_place)) {
        return NULL;
    }
    return PyArray_Byteswap(array, (npy_bool)in_place);
}

/*
Example of PyArray_SetField

>>> a = np.array([1 + 0j, 2 + 0j])
>>> set_float64_field(a, 8, [5, 6])  # The imaginary parts.
>>> a.tolist()
[(1+5j), (2+6j)]
>>> set_float64_field(a, 12, 0)
Traceback (most recent call last):
ValueError: new type plus offset is larger than original type
*/
static PyObject *
set_float64_field(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int offset;
    PyObject *value;
    if (!PyArg_ParseTuple(args, "O!iO", &PyArray_Type, &array, &offset, &value)) {
        return NULL;
    }
    if (PyArray_SetField(array, PyArray_DescrFromType(NPY_DOUBLE), offset, value) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"copy_with_layout", copy_with_layout, METH_VARARGS, NULL},
    {"copy_in_c_order", copy_in_c_order, METH_VARARGS, NULL},
    {"cast_array", cast_array, METH_VARARGS, NULL},
    {"cast_to_uint8", cast_to_uint8, METH_VARARGS, NULL},
    {"assign_array", assign_array, METH_VARARGS, NULL},
    {"assign_flat", assign_flat, METH_VARARGS, NULL},
    {"assign_object", assign_object, METH_VARARGS, NULL},
    {"fill_array", fill_array, METH_VARARGS, NULL},
    {"create_bit_mask", create_bit_mask, METH_VARARGS, NULL},
    {"swap_bytes", swap_bytes, METH_VARARGS, NULL},
    {"set_float64_field", set_float64_field, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_copying",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_copying(void)
{
    import_array();
    return PyModule_Create(&definition);
}
