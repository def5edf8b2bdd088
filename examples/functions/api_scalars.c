/*
Convert values between C memory, NumPy scalars and arrays.

>>> import numpy as np
>>> from api_scalars import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Return

>>> type(convert_to_float32(2)).__name__
'float32'
>>> type(convert_to_float32([2])).__name__
'ndarray'
>>> convert_to_float32("x")  # The function passes NULL through.
Traceback (most recent call last):
ValueError: could not convert string to float: 'x'
*/
static PyObject *
convert_to_float32(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_Return((PyArrayObject *)PyArray_FROM_OT(object, NPY_FLOAT));
}

/*
Example of PyArray_Scalar

>>> value = decode_big_endian(b"\x01\x02")
>>> type(value).__name__, int(value)
('uint16', 258)
*/
static PyObject *
decode_big_endian(PyObject *Py_UNUSED(module), PyObject *args)
{
    char *data;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "y#", &data, &size)) {
        return NULL;
    }
    if (size != 2) {
        return PyErr_Format(PyExc_ValueError, "expected 2 bytes, got %zd", size);
    }
    PyArray_Descr *descr = PyArray_DescrNewFromType(NPY_UINT16);
    if (descr == NULL) {
        return NULL;
    }
    descr->byteorder = NPY_BIG;
    PyObject *scalar = PyArray_Scalar(data, descr, NULL);
    Py_DECREF(descr);
    return scalar;
}

/*
Example of PyArray_ToScalar

>>> a = np.array([1.5, 2.5])
>>> type(get_first_element(a)) is type(a[0]) is np.float64
True
>>> records = np.zeros(2, dtype=[("x", "i4")])
>>> get_first_element(records)["x"] = 7  # A structured scalar is a view.
>>> records.tolist()
[(7,), (0,)]
*/
static PyObject *
get_first_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_SIZE(array) == 0) {
        PyErr_SetString(PyExc_IndexError, "the array is empty");
        return NULL;
    }
    return PyArray_ToScalar(PyArray_DATA(array), array);
}

/*
Example of PyArray_FromScalar

>>> a = wrap_scalar(np.float32(1.5), None)
>>> a.shape, a.dtype.name
((), 'float32')
>>> wrap_scalar(np.int64(300), "int8").tolist()
44
*/
static PyObject *
wrap_scalar(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *scalar;
    PyArray_Descr *descr; /* NULL for None. */
    if (!PyArg_ParseTuple(args, "O!O&", &PyGenericArrType_Type, &scalar,
                          PyArray_DescrConverter2, &descr)) {
        return NULL;
    }
    return PyArray_FromScalar(scalar, descr); /* Steals descr. */
}

/*
Example of PyArray_ScalarAsCtype

>>> get_tick_count(np.timedelta64(90, "m"))
90
>>> get_tick_count(np.timedelta64("NaT", "s")) == -(2**63)
True
*/
static PyObject *
get_tick_count(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *scalar;
    if (!PyArg_ParseTuple(args, "O!", &PyTimedeltaArrType_Type, &scalar)) {
        return NULL;
    }
    npy_timedelta ticks;
    PyArray_ScalarAsCtype(scalar, &ticks);
    return PyLong_FromLongLong(ticks);
}

/*
Example of PyArray_CastScalarToCtype

>>> cast_to_int8(np.float32(2.9)), cast_to_int8(np.int64(300))
(2, 44)
>>> try:
...     is_wrapped = cast_to_int8(np.str_("300")) == 44
... except OverflowError:
...     is_wrapped = False
>>> is_wrapped == (np.lib.NumpyVersion(np.__version__) < "2.0.0")
True
*/
static PyObject *
cast_to_int8(PyObject *Py_UNUSED(module), PyObject *scalar)
{
    if (!PyArray_IsScalar(scalar, Number) && !PyArray_IsScalar(scalar, Character)) {
        PyErr_SetString(PyExc_TypeError, "expected a NumPy number or string");
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_INT8);
    npy_int8 value;
    int status = PyArray_CastScalarToCtype(scalar, &value, descr);
    /* For a string, NumPy 1.x steals descr and can return 0 with an exception set. */
    int is_numpy_1 = PyArray_GetNDArrayCVersion() < 0x02000000;
    if (!(is_numpy_1 && PyArray_IsScalar(scalar, Character))) {
        Py_DECREF(descr);
    }
    if (status < 0 || PyErr_Occurred()) {
        return NULL;
    }
    return PyLong_FromLong(value);
}

/*
Example of PyArray_CastScalarDirect

>>> cast_to_double(np.uint8(200)), cast_to_double(np.float16(0.5))
(200.0, 0.5)
*/
static PyObject *
cast_to_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *scalar;
    if (!PyArg_ParseTuple(args, "O!", &PyNumberArrType_Type, &scalar)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrFromScalar(scalar);
    if (descr == NULL) {
        return NULL;
    }
    double value;
    int status = PyArray_CastScalarDirect(scalar, descr, &value, NPY_DOUBLE);
    Py_DECREF(descr);
    return status < 0 ? NULL : PyFloat_FromDouble(value);
}

/*
Example of PyArray_CheckAnyScalarExact

>>> class Celsius(np.float64):
...     pass
>>> [is_exact_scalar(x) for x in (np.float64(1), Celsius(1), 1.0, np.array(1.0))]
[True, False, False, False]
*/
static PyObject *
is_exact_scalar(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyBool_FromLong(PyArray_CheckAnyScalarExact(object));
}

/*
Example of PyArray_Zero, PyArray_One

>>> encode_bit(np.empty(0, ">i2"), True), encode_bit(np.empty(0, "<i2"), True)
(b'\x00\x01', b'\x01\x00')
>>> encode_bit(np.empty(0, "S2"), False)  # The digit 0, not an empty string.
b'0\x00'
*/
static PyObject *
encode_bit(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int bit;
    if (!PyArg_ParseTuple(args, "O!p", &PyArray_Type, &array, &bit)) {
        return NULL;
    }
    if (PyDataType_REFCHK(PyArray_DESCR(array))) { /* Includes StringDType. */
        PyErr_SetString(PyExc_TypeError, "the dtype must contain no references");
        return NULL;
    }
    char *element = bit ? PyArray_One(array) : PyArray_Zero(array);
    if (element == NULL) {
        return NULL;
    }
    PyObject *bytes = PyBytes_FromStringAndSize(element, PyArray_ITEMSIZE(array));
    PyDataMem_FREE(element);
    return bytes;
}

static PyMethodDef methods[] = {
    {"convert_to_float32", convert_to_float32, METH_O, NULL},
    {"decode_big_endian", decode_big_endian, METH_VARARGS, NULL},
    {"get_first_element", get_first_element, METH_VARARGS, NULL},
    {"wrap_scalar", wrap_scalar, METH_VARARGS, NULL},
    {"get_tick_count", get_tick_count, METH_VARARGS, NULL},
    {"cast_to_int8", cast_to_int8, METH_O, NULL},
    {"cast_to_double", cast_to_double, METH_VARARGS, NULL},
    {"is_exact_scalar", is_exact_scalar, METH_O, NULL},
    {"encode_bit", encode_bit, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_scalars",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_scalars(void)
{
    import_array();
    return PyModule_Create(&definition);
}
