/*
Get, copy and compare descriptors.

>>> import numpy as np
>>> from api_descriptors import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_DescrFromType

>>> get_dtype(np.dtype("f8").num) is get_dtype(ord("d")) is np.dtype("f8")
True
>>> get_dtype(ord("U")).itemsize
0
>>> get_dtype(-1)
Traceback (most recent call last):
ValueError: Invalid data-type for array
>>> get_dtype(25)
Traceback (most recent call last):
ValueError: type_num must not be NPY_NOTYPE
*/
static PyObject *
get_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    int type_num;
    if (!PyArg_ParseTuple(args, "i", &type_num)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrFromType(type_num);
    if (descr == NULL && !PyErr_Occurred()) {
        PyErr_SetString(PyExc_ValueError, "type_num must not be NPY_NOTYPE");
    }
    return (PyObject *)descr;
}

/*
Example of PyArray_DescrNewFromType

>>> create_big_endian_double() == np.dtype(">f8")
True
>>> np.dtype("f8").byteorder  # The shared descriptor is unchanged.
'='
*/
static PyObject *
create_big_endian_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    if (!PyArg_ParseTuple(args, "")) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrNewFromType(NPY_DOUBLE);
    if (descr == NULL) {
        return NULL;
    }
    descr->byteorder = NPY_BIG;
    return (PyObject *)descr;
}

/*
Example of PyArray_DescrNew

>>> record = np.dtype("i4,f8")
>>> copy = copy_dtype(record)
>>> copy == record, copy is record, copy.names is record.names
(True, False, True)
*/
static PyObject *
copy_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrNew(descr);
}

/*
Example of PyArray_DescrNewByteorder

>>> record = np.dtype([("flag", "i1"), (("Mass in kg", "mass"), "<f8")])
>>> swapped = swap_byte_order(record)
>>> swapped["flag"].str, swapped["mass"].str
('|i1', '>f8')
>>> "Mass in kg" in record.fields, "Mass in kg" in swapped.fields
(True, False)
>>> swap_byte_order(np.dtype("i4")) == np.dtype("i4").newbyteorder()
True
*/
static PyObject *
swap_byte_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrNewByteorder(descr, NPY_SWAP);
}

/*
Example of PyArray_DescrFromObject

>>> infer_dtype([["a"], ["abc"]]) == np.array([["a"], ["abc"]]).dtype == "U3"
True
>>> infer_dtype([np.int8(1)], np.dtype("float32")).name
'float32'
>>> infer_dtype([]).name, infer_dtype([], np.dtype("int8")).name
('float64', 'int8')
>>> import contextlib, warnings
>>> ragged_dtype = None
>>> with warnings.catch_warnings(record=True), contextlib.suppress(ValueError):
...     ragged_dtype = infer_dtype([[1], [2, 3]])
>>> (ragged_dtype is None) == (np.lib.NumpyVersion(np.__version__) >= "1.24.0")
True
*/
static PyObject *
infer_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *object;
    PyArray_Descr *minimum = NULL;
    if (!PyArg_ParseTuple(args, "O|O!", &object, &PyArrayDescr_Type, &minimum)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrFromObject(object, minimum);
}

/*
Example of PyArray_ObjectType, PyArray_TypeObjectFromType

>>> find_common_scalar_class([1, 2], [0.5]) is np.float64
True
>>> find_common_scalar_class(np.zeros(2, "int8"), np.zeros(2, "uint8")) is np.int16
True
>>> find_common_scalar_class(["a"], ["abc"]) is np.str_
True
*/
static PyObject *
find_common_scalar_class(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *first, *second;
    if (!PyArg_ParseTuple(args, "OO", &first, &second)) {
        return NULL;
    }
    int type_num = PyArray_ObjectType(first, NPY_NOTYPE);
    if (type_num == NPY_NOTYPE) {
        return NULL;
    }
    type_num = PyArray_ObjectType(second, type_num);
    return type_num == NPY_NOTYPE ? NULL : PyArray_TypeObjectFromType(type_num);
}

/*
Example of PyArray_DescrFromScalar

>>> get_scalar_dtype(np.str_("abc")) == np.str_("abc").dtype == "U3"
True
>>> get_scalar_dtype(np.datetime64("2024-02-29")).name
'datetime64[D]'
>>> get_scalar_dtype(1.5)
Traceback (most recent call last):
TypeError: expected an array scalar, got 1.5
*/
static PyObject *
get_scalar_dtype(PyObject *Py_UNUSED(module), PyObject *object)
{
    if (!PyArray_IsScalar(object, Generic)) {
        return PyErr_Format(PyExc_TypeError, "expected an array scalar, got %R",
                            object);
    }
    return (PyObject *)PyArray_DescrFromScalar(object);
}

/*
Example of PyArray_DescrFromTypeObject

>>> class Celsius(np.float32): pass
>>> get_class_dtype(Celsius).name, get_class_dtype(dict).name
('float32', 'object')
>>> (get_class_dtype(float) == np.float64) == (np.lib.NumpyVersion(np.__version__) >= "2.2.0")
True
>>> import warnings
>>> with warnings.catch_warnings():
...     warnings.simplefilter("ignore", DeprecationWarning)
...     try:
...         outcome = get_class_dtype(np.floating).name
...     except TypeError:
...         outcome = "error"
>>> outcome == ("error" if np.lib.NumpyVersion(np.__version__) >= "2.3.0" else "float64")
True
*/
static PyObject *
get_class_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *scalar_class;
    if (!PyArg_ParseTuple(args, "O!", &PyType_Type, &scalar_class)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrFromTypeObject(scalar_class);
}

/*
Example of PyArray_EquivTypes

>>> is_native_double(np.dtype("f8", metadata={"unit": "kg"}))
True
>>> swapped = np.dtype("f8").newbyteorder()
>>> is_native_double(swapped), swapped == np.dtype("f8"), swapped.num == np.dtype("f8").num
(False, False, True)
*/
static PyObject *
is_native_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    PyArray_Descr *expected = PyArray_DescrFromType(NPY_DOUBLE);
    if (expected == NULL) {
        return NULL;
    }
    int is_equivalent = PyArray_EquivTypes(descr, expected);
    Py_DECREF(expected);
    return PyBool_FromLong(is_equivalent);
}

/*
Example of PyArray_EquivArrTypes

>>> have_same_dtype(np.zeros(2), np.zeros((3, 4)))
True
>>> have_same_dtype(np.array(["a"]), np.array(["abc"]))
False
>>> have_same_dtype(np.zeros(1, "datetime64[s]"), np.zeros(1, "datetime64[D]"))
False
>>> scaled, seconds = np.zeros(1, "datetime64[1000ms]"), np.zeros(1, "datetime64[s]")
>>> have_same_dtype(scaled, seconds) == (np.lib.NumpyVersion(np.__version__) >= "1.22.0")
True
>>> have_same_dtype(seconds, scaled) == (np.lib.NumpyVersion(np.__version__) >= "2.6.0")
True
*/
static PyObject *
have_same_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *first, *second;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &first, &PyArray_Type,
                          &second)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_EquivArrTypes(first, second));
}

/*
Example of PyArray_EquivTypenums

>>> is_int64(np.zeros(1, np.longlong)), is_int64(np.zeros(1, np.uint64))
(True, False)
>>> is_int64(np.zeros(1, "l")) == (np.dtype("l").itemsize == 8)  # "l" is a C long.
True
*/
static PyObject *
is_int64(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int type_num = PyArray_TYPE(array);
    /* The first test excludes -1, which is the type number of many DTypes. */
    return PyBool_FromLong(PyTypeNum_ISINTEGER(type_num) &&
                           PyArray_EquivTypenums(type_num, NPY_INT64));
}

/*
Example of PyArray_ValidType

>>> is_valid_type(np.dtype("f8").num), is_valid_type(ord("d")), is_valid_type(-1)
(True, True, False)
*/
static PyObject *
is_valid_type(PyObject *Py_UNUSED(module), PyObject *args)
{
    int type_num;
    if (!PyArg_ParseTuple(args, "i", &type_num)) {
        return NULL;
    }
    /* PyArray_ValidType crashes for an invalid number, so this call does the validation. */
    PyArray_Descr *descr = PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        PyErr_Clear();
        Py_RETURN_FALSE;
    }
    Py_DECREF(descr);
    return PyBool_FromLong(PyArray_ValidType(type_num));
}

static PyMethodDef methods[] = {
    {"get_dtype", get_dtype, METH_VARARGS, NULL},
    {"create_big_endian_double", create_big_endian_double, METH_VARARGS, NULL},
    {"copy_dtype", copy_dtype, METH_VARARGS, NULL},
    {"swap_byte_order", swap_byte_order, METH_VARARGS, NULL},
    {"infer_dtype", infer_dtype, METH_VARARGS, NULL},
    {"find_common_scalar_class", find_common_scalar_class, METH_VARARGS, NULL},
    {"get_scalar_dtype", get_scalar_dtype, METH_O, NULL},
    {"get_class_dtype", get_class_dtype, METH_VARARGS, NULL},
    {"is_native_double", is_native_double, METH_VARARGS, NULL},
    {"have_same_dtype", have_same_dtype, METH_VARARGS, NULL},
    {"is_int64", is_int64, METH_VARARGS, NULL},
    {"is_valid_type", is_valid_type, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_descriptors",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_descriptors(void)
{
    import_array();
    return PyModule_Create(&definition);
}
