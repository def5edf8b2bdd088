/*
Test the flags and the structure of a descriptor.

>>> import numpy as np
>>> from api_descriptor_accessors import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyDataType_FLAGCHK, PyDataType_REFCHK

>>> get_memory_requirements(np.dtype("float64"))
{'zero_fill': 0, 'references': 0}
>>> record = np.dtype([("id", "i4"), ("item", object)])
>>> get_memory_requirements(record), record.hasobject
({'zero_fill': 1, 'references': 1}, True)
*/
static PyObject *
get_memory_requirements(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return Py_BuildValue("{sisi}", "zero_fill",
                         PyDataType_FLAGCHK(descr, NPY_NEEDS_INIT), "references",
                         PyDataType_REFCHK(descr));
}

/*
Example of PyDataType_HASFIELDS, PyDataType_HASSUBARRAY

>>> record = np.dtype([("position", "f8", (3,))])
>>> classify_layout(record), classify_layout(record["position"])
('structured', 'subarray')
>>> classify_layout(np.dtype([])), classify_layout(np.dtype("V8"))
('structured', 'plain')
*/
static PyObject *
classify_layout(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    if (PyDataType_HASSUBARRAY(descr)) {
        return PyUnicode_FromString("subarray");
    }
    return PyUnicode_FromString(PyDataType_HASFIELDS(descr) ? "structured" : "plain");
}

/*
Example of PyArray_HASFIELDS

>>> is_structured(np.zeros(2, "i4,f8")), is_structured(np.zeros(2, "V12"))
(True, False)
>>> is_structured(np.zeros(2, []))
True
*/
static PyObject *
is_structured(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyBool_FromLong(PyArray_HASFIELDS(array));
}

/*
Example of NPY_TITLE_KEY, NPY_TITLE_KEY_check

>>> record = np.dtype([(("Mass in kg", "mass"), "f8"), ("id", "i4")])
>>> sorted(record.fields)
['Mass in kg', 'id', 'mass']
>>> count_names_and_titles(dict(record.fields))
(2, 1)
*/
static PyObject *
count_names_and_titles(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *fields, *key, *value;
    if (!PyArg_ParseTuple(args, "O!", &PyDict_Type, &fields)) {
        return NULL;
    }
    Py_ssize_t position = 0, name_count = 0, title_count = 0;
    while (PyDict_Next(fields, &position, &key, &value)) {
        if (!PyTuple_Check(value)) {
            return PyErr_Format(PyExc_TypeError, "fields[%R] must be a tuple", key);
        }
        /* The macro and the function are interchangeable. */
        name_count += !NPY_TITLE_KEY(key, value);
        title_count += NPY_TITLE_KEY_check(key, value);
    }
    return Py_BuildValue("nn", name_count, title_count);
}

static PyMethodDef methods[] = {
    {"get_memory_requirements", get_memory_requirements, METH_VARARGS, NULL},
    {"classify_layout", classify_layout, METH_VARARGS, NULL},
    {"is_structured", is_structured, METH_VARARGS, NULL},
    {"count_names_and_titles", count_names_and_titles, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_descriptor_accessors",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_descriptor_accessors(void)
{
    import_array();
    return PyModule_Create(&definition);
}
