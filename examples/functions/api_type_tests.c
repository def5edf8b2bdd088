/*
Classify a type by its type number, its descriptor or an array.

>>> import numpy as np
>>> from api_type_tests import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyTypeNum_ISBOOL, PyDataType_ISBOOL, PyArray_ISBOOL,
PyTypeNum_ISINTEGER, PyDataType_ISINTEGER, PyArray_ISINTEGER

>>> classify_integer(np.zeros(1, bool))
{'bool': (1, 1, 1), 'integer': (0, 0, 0)}
>>> classify_integer(np.zeros(1, "uint8"))
{'bool': (0, 0, 0), 'integer': (1, 1, 1)}
>>> classify_integer(np.zeros(1, "timedelta64[s]"))
{'bool': (0, 0, 0), 'integer': (0, 0, 0)}
*/
static PyObject *
classify_integer(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)}", "bool", PyTypeNum_ISBOOL(type_num),
                         PyDataType_ISBOOL(descr), PyArray_ISBOOL(array), "integer",
                         PyTypeNum_ISINTEGER(type_num), PyDataType_ISINTEGER(descr),
                         PyArray_ISINTEGER(array));
}

/*
Example of PyTypeNum_ISSIGNED, PyDataType_ISSIGNED, PyArray_ISSIGNED,
PyTypeNum_ISUNSIGNED, PyDataType_ISUNSIGNED, PyArray_ISUNSIGNED

>>> classify_signedness(np.zeros(1, ">i4"))
{'signed': (1, 1, 1), 'unsigned': (0, 0, 0)}
>>> classify_signedness(np.zeros(1, "uint8"))
{'signed': (0, 0, 0), 'unsigned': (1, 1, 1)}
>>> classify_signedness(np.zeros(1, "float64"))
{'signed': (0, 0, 0), 'unsigned': (0, 0, 0)}
>>> classify_signedness(np.zeros(1, bool))
{'signed': (0, 0, 0), 'unsigned': (0, 0, 0)}
*/
static PyObject *
classify_signedness(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)}", "signed", PyTypeNum_ISSIGNED(type_num),
                         PyDataType_ISSIGNED(descr), PyArray_ISSIGNED(array),
                         "unsigned", PyTypeNum_ISUNSIGNED(type_num),
                         PyDataType_ISUNSIGNED(descr), PyArray_ISUNSIGNED(array));
}

/*
Example of PyTypeNum_ISFLOAT, PyDataType_ISFLOAT, PyArray_ISFLOAT,
PyTypeNum_ISCOMPLEX, PyDataType_ISCOMPLEX, PyArray_ISCOMPLEX,
PyTypeNum_ISNUMBER, PyDataType_ISNUMBER, PyArray_ISNUMBER

>>> classify_number(np.zeros(1, "float16"))
{'float': (1, 1, 1), 'complex': (0, 0, 0), 'number': (1, 1, 1)}
>>> classify_number(np.zeros(1, "complex64"))
{'float': (0, 0, 0), 'complex': (1, 1, 1), 'number': (1, 1, 1)}
>>> classify_number(np.zeros(1, bool))
{'float': (0, 0, 0), 'complex': (0, 0, 0), 'number': (1, 1, 1)}
>>> classify_number(np.zeros(1, "timedelta64[s]"))
{'float': (0, 0, 0), 'complex': (0, 0, 0), 'number': (0, 0, 0)}
*/
static PyObject *
classify_number(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)s(iii)}", "float", PyTypeNum_ISFLOAT(type_num),
                         PyDataType_ISFLOAT(descr), PyArray_ISFLOAT(array), "complex",
                         PyTypeNum_ISCOMPLEX(type_num), PyDataType_ISCOMPLEX(descr),
                         PyArray_ISCOMPLEX(array), "number",
                         PyTypeNum_ISNUMBER(type_num), PyDataType_ISNUMBER(descr),
                         PyArray_ISNUMBER(array));
}

/*
Example of PyTypeNum_ISSTRING, PyDataType_ISSTRING, PyArray_ISSTRING,
PyTypeNum_ISFLEXIBLE, PyDataType_ISFLEXIBLE, PyArray_ISFLEXIBLE

>>> classify_flexible(np.zeros(1, "U3"))
{'string': (1, 1, 1), 'flexible': (1, 1, 1)}
>>> classify_flexible(np.zeros(1, "S3"))
{'string': (1, 1, 1), 'flexible': (1, 1, 1)}
>>> classify_flexible(np.zeros(1, "i4,f8"))
{'string': (0, 0, 0), 'flexible': (1, 1, 1)}
>>> classify_flexible(np.zeros(1, object))
{'string': (0, 0, 0), 'flexible': (0, 0, 0)}
*/
static PyObject *
classify_flexible(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)}", "string", PyTypeNum_ISSTRING(type_num),
                         PyDataType_ISSTRING(descr), PyArray_ISSTRING(array),
                         "flexible", PyTypeNum_ISFLEXIBLE(type_num),
                         PyDataType_ISFLEXIBLE(descr), PyArray_ISFLEXIBLE(array));
}

/*
Example of PyTypeNum_ISDATETIME, PyDataType_ISDATETIME, PyArray_ISDATETIME,
PyTypeNum_ISOBJECT, PyDataType_ISOBJECT, PyArray_ISOBJECT

>>> classify_non_numeric(np.zeros(1, "datetime64[D]"))
{'datetime': (1, 1, 1), 'object': (0, 0, 0)}
>>> classify_non_numeric(np.zeros(1, "timedelta64[s]"))
{'datetime': (1, 1, 1), 'object': (0, 0, 0)}
>>> classify_non_numeric(np.zeros(1, object))
{'datetime': (0, 0, 0), 'object': (1, 1, 1)}
>>> classify_non_numeric(np.zeros(1, [("item", object)]))
{'datetime': (0, 0, 0), 'object': (0, 0, 0)}
*/
static PyObject *
classify_non_numeric(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)}", "datetime", PyTypeNum_ISDATETIME(type_num),
                         PyDataType_ISDATETIME(descr), PyArray_ISDATETIME(array),
                         "object", PyTypeNum_ISOBJECT(type_num),
                         PyDataType_ISOBJECT(descr), PyArray_ISOBJECT(array));
}

/*
Example of PyTypeNum_ISUSERDEF, PyDataType_ISUSERDEF, PyArray_ISUSERDEF,
PyTypeNum_ISEXTENDED, PyDataType_ISEXTENDED, PyArray_ISEXTENDED

>>> from importlib import import_module
>>> core = "numpy.core" if np.__version__.startswith("1.") else "numpy._core"
>>> rational = import_module(core + "._rational_tests").rational  # A user-defined type.
>>> classify_extended(np.zeros(1, rational))
{'userdef': (1, 1, 1), 'extended': (1, 1, 1)}
>>> classify_extended(np.zeros(1, "U3"))
{'userdef': (0, 0, 0), 'extended': (1, 1, 1)}
>>> classify_extended(np.zeros(1, "float64"))
{'userdef': (0, 0, 0), 'extended': (0, 0, 0)}
*/
static PyObject *
classify_extended(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DESCR(array);
    int type_num = PyArray_TYPE(array);
    return Py_BuildValue("{s(iii)s(iii)}", "userdef", PyTypeNum_ISUSERDEF(type_num),
                         PyDataType_ISUSERDEF(descr), PyArray_ISUSERDEF(array),
                         "extended", PyTypeNum_ISEXTENDED(type_num),
                         PyDataType_ISEXTENDED(descr), PyArray_ISEXTENDED(array));
}

/*
Example of PyArray_ISVARIABLE

>>> needs_item_size(np.array(["abc"])), needs_item_size(np.zeros(1, "V8"))
(True, True)
>>> needs_item_size(np.array(["abc"], dtype=object))
False
*/
static PyObject *
needs_item_size(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_ISVARIABLE(array));
}

static PyMethodDef methods[] = {
    {"classify_integer", classify_integer, METH_VARARGS, NULL},
    {"classify_signedness", classify_signedness, METH_VARARGS, NULL},
    {"classify_number", classify_number, METH_VARARGS, NULL},
    {"classify_flexible", classify_flexible, METH_VARARGS, NULL},
    {"classify_non_numeric", classify_non_numeric, METH_VARARGS, NULL},
    {"classify_extended", classify_extended, METH_VARARGS, NULL},
    {"needs_item_size", needs_item_size, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_type_tests",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_type_tests(void)
{
    import_array();
    return PyModule_Create(&definition);
}
