/*
Test the type of an object and the memory layout of an array.

>>> import numpy as np
>>> from api_array_tests import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Check, PyArray_CheckExact, PyArray_IsZeroDim, PyArray_DescrCheck

>>> [classify_object(x) for x in (np.array(1), np.zeros(2), np.ma.zeros(2), np.dtype("f8"))]
['0-d array', 'array', 'array subclass', 'descriptor']
>>> classify_object(np.float64(1)), classify_object(np.float64)
('other', 'other')
*/
static PyObject *
classify_object(PyObject *Py_UNUSED(module), PyObject *object)
{
    if (PyArray_IsZeroDim(object)) {
        return PyUnicode_FromString("0-d array");
    }
    if (PyArray_Check(object)) {
        return PyUnicode_FromString(PyArray_CheckExact(object) ? "array"
                                                               : "array subclass");
    }
    return PyUnicode_FromString(PyArray_DescrCheck(object) ? "descriptor" : "other");
}

/*
Example of PyArray_IsPythonNumber, PyArray_IsPythonScalar, PyArray_IsIntegerScalar

>>> classify_value(True), classify_value(np.int8(1)), classify_value(np.timedelta64(1, "s"))
('integer', 'integer', 'integer')
>>> classify_value(1j), classify_value(np.float64(1)), classify_value("a")
('number', 'number', 'string')
>>> classify_value(np.float32(1)), classify_value(np.True_)
('other', 'other')
*/
static PyObject *
classify_value(PyObject *Py_UNUSED(module), PyObject *object)
{
    if (PyArray_IsIntegerScalar(object)) {
        return PyUnicode_FromString("integer");
    }
    if (PyArray_IsPythonNumber(object)) {
        return PyUnicode_FromString("number");
    }
    return PyUnicode_FromString(PyArray_IsPythonScalar(object) ? "string" : "other");
}

/*
Example of PyArray_CheckScalar, PyArray_IsAnyScalar, PyArray_CheckAnyScalar

>>> run_scalar_checks(np.float32(1))
(1, 1, 1)
>>> run_scalar_checks(1.0)
(0, 1, 1)
>>> run_scalar_checks(np.array(1.0))
(1, 0, 1)
>>> run_scalar_checks(np.array([1.0])), run_scalar_checks(None)
((0, 0, 0), (0, 0, 0))
*/
static PyObject *
run_scalar_checks(PyObject *Py_UNUSED(module), PyObject *object)
{
    return Py_BuildValue("iii", PyArray_CheckScalar(object),
                         PyArray_IsAnyScalar(object), PyArray_CheckAnyScalar(object));
}

/*
Example of PyArray_IS_C_CONTIGUOUS, PyArray_IS_F_CONTIGUOUS, PyArray_ISFORTRAN

>>> a = np.zeros((2, 3))
>>> run_order_checks(a), run_order_checks(a.T)
((1, 0, 0), (0, 1, 1))
>>> row = a[0]
>>> run_order_checks(row) == (row.flags.c_contiguous, row.flags.f_contiguous, np.isfortran(row))
True
>>> run_order_checks(row)
(1, 1, 0)
*/
static PyObject *
run_order_checks(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return Py_BuildValue("iii", PyArray_IS_C_CONTIGUOUS(array),
                         PyArray_IS_F_CONTIGUOUS(array), PyArray_ISFORTRAN(array));
}

/*
Example of PyArray_ISCONTIGUOUS, PyArray_ISONESEGMENT

>>> a = np.zeros((2, 3, 4))
>>> get_memory_order(a), get_memory_order(a.T)
('C', 'F')
>>> get_memory_order(a.swapaxes(0, 1)) is None  # No gaps, but neither order.
True
*/
static PyObject *
get_memory_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (!PyArray_ISONESEGMENT(array)) {
        Py_RETURN_NONE;
    }
    return PyUnicode_FromString(PyArray_ISCONTIGUOUS(array) ? "C" : "F");
}

/*
Example of PyArray_FORTRAN_IF

>>> a = np.ones((2, 3))
>>> np.isfortran(create_mask(a)), np.isfortran(create_mask(a.T))
(False, True)
*/
static PyObject *
create_mask(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_ZEROS(PyArray_NDIM(array), PyArray_DIMS(array), NPY_BOOL,
                         PyArray_FORTRAN_IF(array));
}

/*
Example of PyArray_ISALIGNED, PyArray_ISWRITEABLE, PyArray_ISBEHAVED_RO, PyArray_ISBEHAVED

>>> run_access_checks(np.zeros(4)[::2])
(1, 1, 1, 1)
>>> run_access_checks(np.broadcast_to(1.0, 2))
(1, 0, 1, 0)
>>> run_access_checks(np.zeros(2, "i1,f8")["f1"])
(0, 1, 0, 0)
>>> run_access_checks(np.zeros(2, np.dtype("f8").newbyteorder()))
(1, 1, 0, 0)
*/
static PyObject *
run_access_checks(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return Py_BuildValue("iiii", PyArray_ISALIGNED(array), PyArray_ISWRITEABLE(array),
                         PyArray_ISBEHAVED_RO(array), PyArray_ISBEHAVED(array));
}

/*
Example of PyArray_ISCARRAY_RO, PyArray_ISCARRAY, PyArray_ISFARRAY_RO, PyArray_ISFARRAY

>>> a = np.zeros((2, 3))
>>> run_layout_checks(a), run_layout_checks(a.T)
((1, 1, 0, 0), (0, 0, 1, 1))
>>> a.flags.writeable = False
>>> run_layout_checks(a), run_layout_checks(a.T)
((1, 0, 0, 0), (0, 0, 1, 0))
>>> run_layout_checks(a.astype(a.dtype.newbyteorder()))
(0, 0, 0, 0)
*/
static PyObject *
run_layout_checks(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return Py_BuildValue("iiii", PyArray_ISCARRAY_RO(array), PyArray_ISCARRAY(array),
                         PyArray_ISFARRAY_RO(array), PyArray_ISFARRAY(array));
}

/*
Example of PyArray_FLAGSWAP

>>> a = np.zeros(3)
>>> can_reuse_buffer(a), can_reuse_buffer(a[1:])
(True, False)
>>> can_reuse_buffer(a.astype(a.dtype.newbyteorder()))
False
*/
static PyObject *
can_reuse_buffer(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(
        PyArray_FLAGSWAP(array, NPY_ARRAY_CARRAY | NPY_ARRAY_OWNDATA));
}

/*
Example of PyArray_SAFEALIGNEDCOPY

>>> [is_aligned_and_fixed_size(np.zeros(2, dtype)) for dtype in ("f8", "O", "S3", "i4,i4")]
[True, True, False, False]
>>> is_aligned_and_fixed_size(np.zeros(2, "i1,f8")["f1"])
False
*/
static PyObject *
is_aligned_and_fixed_size(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_SAFEALIGNEDCOPY(array));
}

/*
Example of PyArray_ISNBO, PyArray_EquivByteorders

>>> is_native_order(b"="), is_native_order(b"|")
(True, True)
>>> is_native_order(b"<") == np.little_endian
True
>>> is_same_order(b"=", b"|"), is_same_order(b"<", b">")
(True, False)
*/
static PyObject *
is_native_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    char byte_order;
    if (!PyArg_ParseTuple(args, "c", &byte_order)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_ISNBO(byte_order));
}

static PyObject *
is_same_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    char first, second;
    if (!PyArg_ParseTuple(args, "cc", &first, &second)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_EquivByteorders(first, second));
}

/*
Example of PyArray_ISNOTSWAPPED, PyArray_ISBYTESWAPPED

>>> swapped = np.dtype("i4").newbyteorder()
>>> run_byte_order_checks(np.zeros(1, "i4")), run_byte_order_checks(np.zeros(1, swapped))
((1, 0), (0, 1))
>>> run_byte_order_checks(np.zeros(1, [("x", swapped)]))  # Fields are not examined.
(1, 0)
*/
static PyObject *
run_byte_order_checks(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return Py_BuildValue("ii", PyArray_ISNOTSWAPPED(array),
                         PyArray_ISBYTESWAPPED(array));
}

/*
Example of PyDataType_ISNOTSWAPPED, PyDataType_ISBYTESWAPPED

>>> swapped = np.dtype("i4").newbyteorder()
>>> run_descriptor_checks(np.dtype("i4")), run_descriptor_checks(swapped)
((1, 0), (0, 1))
>>> record = np.dtype([("x", swapped)])
>>> run_descriptor_checks(record), record.isnative  # Only isnative examines fields.
((1, 0), False)
*/
static PyObject *
run_descriptor_checks(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return Py_BuildValue("ii", PyDataType_ISNOTSWAPPED(descr),
                         PyDataType_ISBYTESWAPPED(descr));
}

static PyMethodDef methods[] = {
    {"classify_object", classify_object, METH_O, NULL},
    {"classify_value", classify_value, METH_O, NULL},
    {"run_scalar_checks", run_scalar_checks, METH_O, NULL},
    {"run_order_checks", run_order_checks, METH_VARARGS, NULL},
    {"get_memory_order", get_memory_order, METH_VARARGS, NULL},
    {"create_mask", create_mask, METH_VARARGS, NULL},
    {"run_access_checks", run_access_checks, METH_VARARGS, NULL},
    {"run_layout_checks", run_layout_checks, METH_VARARGS, NULL},
    {"can_reuse_buffer", can_reuse_buffer, METH_VARARGS, NULL},
    {"is_aligned_and_fixed_size", is_aligned_and_fixed_size, METH_VARARGS, NULL},
    {"is_native_order", is_native_order, METH_VARARGS, NULL},
    {"is_same_order", is_same_order, METH_VARARGS, NULL},
    {"run_byte_order_checks", run_byte_order_checks, METH_VARARGS, NULL},
    {"run_descriptor_checks", run_descriptor_checks, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_array_tests",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_array_tests(void)
{
    import_array();
    return PyModule_Create(&definition);
}
