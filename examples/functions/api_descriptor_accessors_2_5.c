/*
Read the members of a descriptor with the accessors of NumPy 2.5.

Requires NumPy: >=2.5

>>> import numpy as np
>>> from api_descriptor_accessors_2_5 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_5_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyDataType_KIND, PyDataType_TYPE, PyDataType_BYTEORDER

>>> dtype = np.dtype("float64")
>>> get_type_characters(dtype), (dtype.kind, dtype.char, dtype.byteorder)
(('f', 'd', '='), ('f', 'd', '='))
>>> get_type_characters(np.dtype("int8"))
('i', 'b', '|')
*/
static PyObject *
get_type_characters(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return Py_BuildValue("CCC", PyDataType_KIND(descr), PyDataType_TYPE(descr),
                         PyDataType_BYTEORDER(descr));
}

/*
Example of PyDataType_TYPENUM, PyDataType_TYPEOBJ

>>> dtype = np.dtype("float64")
>>> identify_type(dtype) == (dtype.num, dtype.type) == (12, np.float64)
True
*/
static PyObject *
identify_type(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return Py_BuildValue("iO", PyDataType_TYPENUM(descr), PyDataType_TYPEOBJ(descr));
}

/*
Example of PyDataType_ISTRIVIALLYCOPYABLE

>>> records = np.zeros(2, "i4,i4,i4")
>>> allows_memcpy(records), allows_memcpy(records[["f0", "f2"]])
(True, False)
>>> allows_memcpy(np.zeros(2, object))
False
*/
static PyObject *
allows_memcpy(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(PyDataType_ISTRIVIALLYCOPYABLE(PyArray_DESCR(array)));
}

static PyMethodDef methods[] = {
    {"get_type_characters", get_type_characters, METH_VARARGS, NULL},
    {"identify_type", identify_type, METH_VARARGS, NULL},
    {"allows_memcpy", allows_memcpy, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_descriptor_accessors_2_5",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_descriptor_accessors_2_5(void)
{
    import_array();
    return PyModule_Create(&definition);
}
