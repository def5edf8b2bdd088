/*
Test casts and promote dtypes.

>>> import numpy as np
>>> from api_casting import *

The following behavior depends on the release.

>>> version = np.lib.NumpyVersion(np.__version__)
>>> can_cast(np.dtype("S3"), np.dtype("S"), "safe") == (version >= "1.21.0")
True
>>> record = np.dtype([("x", np.dtype("i4").newbyteorder())])
>>> promote_pair(record, record)["x"].isnative == (version >= "1.23.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_CanCastTypeTo

>>> double, single = np.dtype("f8"), np.dtype("f4")
>>> can_cast(double, single, "safe"), can_cast(double, single, "same_kind")
(False, True)
>>> swapped = double.newbyteorder()
>>> can_cast(double, swapped, "no"), np.can_cast(double, swapped, "no")
(False, False)
>>> can_cast(np.dtype("S4"), np.dtype("S3"), "safe")
False
*/
static PyObject *
can_cast(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *source;
    PyArray_Descr *target;
    NPY_CASTING casting;
    if (!PyArg_ParseTuple(args, "O!O!O&", &PyArrayDescr_Type, &source,
                          &PyArrayDescr_Type, &target, PyArray_CastingConverter,
                          &casting)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CanCastTypeTo(source, target, casting));
}

/*
Example of PyArray_CanCastTo, PyArray_CanCastSafely

>>> is_safe_cast(np.dtype("i8"), np.dtype("f8")), np.can_cast("i8", "f8")
(True, True)
>>> is_safe_cast(np.dtype("S4"), np.dtype("S3"))
False
>>> is_safe_as_double(np.zeros(1, "i4")), is_safe_as_double(np.zeros(1, "c8"))
(True, False)
*/
static PyObject *
is_safe_cast(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *source;
    PyArray_Descr *target;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArrayDescr_Type, &source, &PyArrayDescr_Type,
                          &target)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CanCastTo(source, target));
}

static PyObject *
is_safe_as_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CanCastSafely(PyArray_TYPE(array), NPY_DOUBLE));
}

/*
Example of PyArray_CanCastArrayTo

>>> can_store(np.array([100]), np.dtype("i1"))
False
>>> is_value_based = np.lib.NumpyVersion(np.__version__) < "2.0.0"
>>> can_store(np.array(100), np.dtype("i1")) == is_value_based
True
*/
static PyObject *
can_store(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArray_Descr *target;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &array, &PyArrayDescr_Type,
                          &target)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CanCastArrayTo(array, target, NPY_SAFE_CASTING));
}

/*
Example of PyArray_CanCastScalar

>>> can_widen(np.float32, np.float64), can_widen(np.float64, np.float32)
(True, False)
>>> can_widen(float, np.float64), np.can_cast(float, np.float64)
(False, True)
*/
static PyObject *
can_widen(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyTypeObject *source;
    PyTypeObject *target;
    if (!PyArg_ParseTuple(args, "O!O!", &PyType_Type, &source, &PyType_Type, &target)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_CanCastScalar(source, target));
}

/*
Example of PyArray_PromoteTypes

>>> promote_pair(np.dtype("i8"), np.dtype("u8"))
dtype('float64')
>>> promote_pair(np.dtype(">i2"), np.dtype("u1")) == np.promote_types(">i2", "u1") == np.int16
True
>>> signed, unsigned, half = np.dtype("i1"), np.dtype("u1"), np.dtype("f2")
>>> promote_pair(promote_pair(signed, unsigned), half)
dtype('float32')
>>> promote_pair(signed, promote_pair(unsigned, half))
dtype('float16')
*/
static PyObject *
promote_pair(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *first;
    PyArray_Descr *second;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArrayDescr_Type, &first, &PyArrayDescr_Type,
                          &second)) {
        return NULL;
    }
    return (PyObject *)PyArray_PromoteTypes(first, second);
}

/*
Example of PyArray_ResultType

>>> a, b = np.zeros(2, "i1"), np.zeros(2, "f4")
>>> get_output_dtype(a, b) == np.result_type(a, b) == np.float32
True
>>> is_value_based = np.lib.NumpyVersion(np.__version__) < "2.0.0"
>>> get_output_dtype(b, np.array(1.0)) == (np.float32 if is_value_based else np.float64)
True
*/
static PyObject *
get_output_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *left;
    PyArrayObject *right;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &left, &PyArray_Type, &right)) {
        return NULL;
    }
    PyArrayObject *operands[] = {left, right};
    return (PyObject *)PyArray_ResultType(2, operands, 0, NULL);
}

/*
Example of PyArray_MinScalarType

>>> [find_smallest_dtype(np.array(value)).name for value in (300, -1, 3.14159)]
['uint16', 'int8', 'float16']
>>> find_smallest_dtype(np.array(300)) == np.min_scalar_type(300)
True
>>> find_smallest_dtype(np.array([1.0]))
dtype('float64')
*/
static PyObject *
find_smallest_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return (PyObject *)PyArray_MinScalarType(array);
}

/*
Example of PyArray_ScalarKind, PyArray_CanCoerceScalar

>>> can_coerce(np.array(1000), np.dtype("u1"))  # The magnitude is not checked.
True
>>> can_coerce(np.array(-1), np.dtype("u1")), can_coerce(np.array(1.0), np.dtype("i8"))
(False, False)
*/
static PyObject *
can_coerce(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *scalar;
    PyArray_Descr *target;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &scalar, &PyArrayDescr_Type,
                          &target)) {
        return NULL;
    }
    if (PyArray_NDIM(scalar) != 0) {
        PyErr_SetString(PyExc_ValueError, "scalar must be a 0-d array");
        return NULL;
    }
    int type_number = PyArray_TYPE(scalar);
    NPY_SCALARKIND kind = PyArray_ScalarKind(type_number, &scalar);
    return PyBool_FromLong(
        PyArray_CanCoerceScalar(type_number, target->type_num, kind));
}

static PyMethodDef methods[] = {
    {"can_cast", can_cast, METH_VARARGS, NULL},
    {"is_safe_cast", is_safe_cast, METH_VARARGS, NULL},
    {"is_safe_as_double", is_safe_as_double, METH_VARARGS, NULL},
    {"can_store", can_store, METH_VARARGS, NULL},
    {"can_widen", can_widen, METH_VARARGS, NULL},
    {"promote_pair", promote_pair, METH_VARARGS, NULL},
    {"get_output_dtype", get_output_dtype, METH_VARARGS, NULL},
    {"find_smallest_dtype", find_smallest_dtype, METH_VARARGS, NULL},
    {"can_coerce", can_coerce, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_casting",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_casting(void)
{
    import_array();
    return PyModule_Create(&definition);
}
