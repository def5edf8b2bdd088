/*
Label a dtype with a physical unit, and read the label back from an array.

>>> import numpy as np
>>> import dtype_metadata
>>> metres = dtype_metadata.with_unit("f8", "m")
>>> dtype_metadata.unit(np.zeros(3, dtype=metres)[1:])
'm'
>>> dtype_metadata.with_unit(metres, "km").metadata["unit"], metres.metadata["unit"]
('km', 'm')
>>> print(dtype_metadata.unit(np.zeros(3)))
None
>>> dtype_metadata.with_unit("f8", 5)
Traceback (most recent call last):
TypeError: ... must be str, not int
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_METADATA(descr) ((descr)->metadata)
#endif

static PyObject *
with_unit(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *dtype, *label;
    if (!PyArg_ParseTuple(args, "OU", &dtype, &label)) {
        return NULL;
    }
    PyObject *positional = PyTuple_Pack(1, dtype);
    if (positional == NULL) {
        return NULL;
    }
    PyObject *keywords = Py_BuildValue("{s{sO}}", "metadata", "unit", label);
    PyObject *result = NULL;
    if (keywords != NULL) {
        result = PyObject_Call((PyObject *)&PyArrayDescr_Type, positional, keywords);
    }
    Py_DECREF(positional);
    Py_XDECREF(keywords);
    if (result == NULL) {
        return NULL;
    }
    /* The constructor keeps an existing label. Its dictionary is a new copy. */
    PyObject *metadata = PyDataType_METADATA((PyArray_Descr *)result);
    if (metadata != NULL && PyDict_SetItemString(metadata, "unit", label) < 0) {
        Py_CLEAR(result);
    }
    return result;
}

static PyObject *
unit(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *metadata = PyDataType_METADATA(PyArray_DESCR(array));
    if (metadata == NULL) {
        Py_RETURN_NONE;
    }
    return PyObject_CallMethod(metadata, "get", "s", "unit");
}

static PyMethodDef methods[] = {
    {"with_unit", with_unit, METH_VARARGS,
     "Return a dtype that is labelled with a unit."},
    {"unit", unit, METH_VARARGS, "Return the unit of an array, or None."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "dtype_metadata",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_dtype_metadata(void)
{
    import_array();
    return PyModule_Create(&definition);
}
