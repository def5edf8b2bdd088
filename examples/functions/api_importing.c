/*
Load the API tables and query the running NumPy.

>>> import numpy as np
>>> from api_importing import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of import_array, import_umath

>>> load_tables()
True
*/
/* Like a module's initialization function, this returns a pointer. */
static PyObject *
load_tables(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    import_array();
    import_umath();
    return PyBool_FromLong(PyArray_API != NULL && PyUFunc_API != NULL);
}

/*
Example of import_array1, import_umath1

>>> run_exec_function()
0
*/
/* Suitable for a Py_mod_exec slot. */
static int
exec_module(PyObject *Py_UNUSED(module))
{
    import_array1(-1);
    import_umath1(-1);
    return 0;
}

static PyObject *
run_exec_function(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    int status = exec_module(NULL);
    return status < 0 ? NULL : PyLong_FromLong(status);
}

/*
Example of import_array2, import_umath2

>>> load_tables_with_message()
>>> import contextlib, io, sys, unittest.mock
>>> missing = {f"numpy.{x}._multiarray_umath": None for x in ("core", "_core")}
>>> with unittest.mock.patch.dict(sys.modules, missing):
...     with contextlib.redirect_stderr(io.StringIO()):
...         load_tables_with_message()
Traceback (most recent call last):
ImportError: this module requires NumPy
*/
static PyObject *
load_tables_with_message(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    import_array2("this module requires NumPy", NULL);
    import_umath2(NULL, "this module requires NumPy's ufuncs");
    Py_RETURN_NONE;
}

/*
Example of import_ufunc

>>> load_ufunc_table()
True
*/
static PyObject *
load_ufunc_table(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    import_ufunc();
    return PyErr_Occurred() ? NULL : PyBool_FromLong(PyUFunc_API != NULL);
}

/*
Example of _import_array, _import_umath

>>> check_numpy_available()
True
>>> import sys, unittest.mock
>>> missing = {f"numpy.{x}._multiarray_umath": None for x in ("core", "_core")}
>>> with unittest.mock.patch.dict(sys.modules, missing):
...     check_numpy_available()
False
*/
static PyObject *
check_numpy_available(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    if (_import_array() == 0 && _import_umath() == 0) {
        Py_RETURN_TRUE;
    }
    if (!PyErr_ExceptionMatches(PyExc_ImportError)) {
        return NULL;
    }
    PyErr_Clear();
    Py_RETURN_FALSE;
}

/*
Example of PyArray_GetNDArrayCVersion, PyArray_GetNDArrayCFeatureVersion

>>> abi_version, api_version = get_runtime_versions()
>>> is_numpy_2 = np.lib.NumpyVersion(np.__version__) >= "2.0.0"
>>> abi_version == (0x2000000 if is_numpy_2 else 0x1000009)
True
>>> (api_version >= 0x12) == is_numpy_2
True
*/
static PyObject *
get_runtime_versions(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return Py_BuildValue("II", PyArray_GetNDArrayCVersion(),
                         PyArray_GetNDArrayCFeatureVersion());
}

/*
Example of PyArray_GetEndianness

>>> import sys
>>> get_byte_order() == sys.byteorder
True
*/
static PyObject *
get_byte_order(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    switch (PyArray_GetEndianness()) {
    case NPY_CPU_LITTLE:
        return PyUnicode_FromString("little");
    case NPY_CPU_BIG:
        return PyUnicode_FromString("big");
    default:
        Py_RETURN_NONE;
    }
}

static PyMethodDef methods[] = {
    {"load_tables", load_tables, METH_NOARGS, NULL},
    {"run_exec_function", run_exec_function, METH_NOARGS, NULL},
    {"load_tables_with_message", load_tables_with_message, METH_NOARGS, NULL},
    {"load_ufunc_table", load_ufunc_table, METH_NOARGS, NULL},
    {"check_numpy_available", check_numpy_available, METH_NOARGS, NULL},
    {"get_runtime_versions", get_runtime_versions, METH_NOARGS, NULL},
    {"get_byte_order", get_byte_order, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_importing",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_importing(void)
{
    import_array();
    return PyModule_Create(&definition);
}
