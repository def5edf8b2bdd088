/*
Read the members of a descriptor with the accessors of NumPy 2.0.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_descriptor_accessors_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyDataType_ELSIZE, PyDataType_ALIGNMENT

>>> get_size_and_alignment(np.dtype("U3")), get_size_and_alignment(np.dtype("U"))
((12, 4), (0, 4))
>>> get_size_and_alignment(np.dtype("i1,i4"))
(5, 1)
>>> aligned = np.dtype("i1,i4", align=True)
>>> get_size_and_alignment(aligned) == (aligned.itemsize, aligned.alignment) == (8, 4)
True
*/
static PyObject *
get_size_and_alignment(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return Py_BuildValue("nn", PyDataType_ELSIZE(descr), PyDataType_ALIGNMENT(descr));
}

/*
Example of PyDataType_SET_ELSIZE

>>> create_unicode_dtype(5) == np.dtype("U5")
True
>>> create_unicode_dtype(5).itemsize
20
*/
static PyObject *
create_unicode_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned char length;
    if (!PyArg_ParseTuple(args, "b", &length)) {
        return NULL;
    }
    PyArray_Descr *descr = PyArray_DescrNewFromType(NPY_UNICODE);
    if (descr == NULL) {
        return NULL;
    }
    PyDataType_SET_ELSIZE(descr, 4 * length);
    return (PyObject *)descr;
}

/*
Example of PyDataType_FLAGS, PyDataType_ISLEGACY

>>> get_traits(np.dtype("float64"))
{'flags': 0, 'legacy': 1}
>>> string = np.dtypes.StringDType()
>>> get_traits(string) == {"flags": string.flags, "legacy": 0}
True
>>> string.hasobject  # NPY_ITEM_REFCOUNT is set.
True
*/
static PyObject *
get_traits(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    unsigned long long flags = PyDataType_FLAGS(descr);
    return Py_BuildValue("{sKsi}", "flags", flags, "legacy",
                         PyDataType_ISLEGACY(descr));
}

/*
Example of PyDataType_METADATA

>>> get_metadata(np.dtype("f8", metadata={"unit": "kg"}))
{'unit': 'kg'}
>>> get_metadata(np.dtype("f8")), get_metadata(np.dtypes.StringDType())
({}, {})
*/
static PyObject *
get_metadata(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    PyObject *metadata = PyDataType_METADATA(descr);
    return metadata == NULL ? PyDict_New() : PyDict_Copy(metadata);
}

/*
Example of PyDataType_NAMES, PyDataType_FIELDS

>>> record = np.dtype([("id", "i4"), (("Mass in kg", "mass"), "f8")])
>>> get_field(record, 1) == record.fields["mass"] == (np.dtype("f8"), 4, "Mass in kg")
True
>>> get_field(np.dtype("V12"), 0)
Traceback (most recent call last):
TypeError: dtype must be structured
*/
static PyObject *
get_field(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "O!n", &PyArrayDescr_Type, &descr, &index)) {
        return NULL;
    }
    PyObject *names = PyDataType_NAMES(descr);
    if (names == NULL) {
        return PyErr_Format(PyExc_TypeError, "dtype must be structured");
    }
    PyObject *name = PyTuple_GetItem(names, index);
    return name == NULL ? NULL : PyObject_GetItem(PyDataType_FIELDS(descr), name);
}

/*
Example of PyDataType_SUBARRAY

>>> matrix = np.dtype(("f8", (2, 3)))
>>> get_subarray(matrix) == matrix.subdtype == (np.dtype("f8"), (2, 3))
True
>>> array = np.zeros(4, matrix)
>>> array.shape, get_subarray(array.dtype)
((4, 2, 3), None)
*/
static PyObject *
get_subarray(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    PyArray_ArrayDescr *subarray = PyDataType_SUBARRAY(descr);
    if (subarray == NULL) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("OO", subarray->base, subarray->shape);
}

/*
Example of PyDataType_C_METADATA

>>> dtype = np.dtype("datetime64[15m]")
>>> get_unit_multiplier(dtype), np.datetime_data(dtype)
(15, ('m', 15))
*/
static PyObject *
get_unit_multiplier(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    if (!PyDataType_ISDATETIME(descr)) {
        return PyErr_Format(PyExc_TypeError, "dtype must be datetime64 or timedelta64");
    }
    NpyAuxData *metadata = PyDataType_C_METADATA(descr);
    return PyLong_FromLong(((PyArray_DatetimeDTypeMetaData *)metadata)->meta.num);
}

/*
Example of PyDataType_GetArrFuncs, _PyDataType_GetArrFuncs

>>> inspect_function_table(np.dtype("float64"))
{'has_dot': 1, 'same_table': 1}
>>> inspect_function_table(np.dtype("U3"))
{'has_dot': 0, 'same_table': 1}
*/
static PyObject *
inspect_function_table(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    PyArray_ArrFuncs *functions = PyDataType_GetArrFuncs(descr);
    /* On NumPy 2, the private function returns the same table. */
    return Py_BuildValue("{sisi}", "has_dot", functions->dotfunc != NULL, "same_table",
                         functions == _PyDataType_GetArrFuncs(descr));
}

static PyMethodDef methods[] = {
    {"get_size_and_alignment", get_size_and_alignment, METH_VARARGS, NULL},
    {"create_unicode_dtype", create_unicode_dtype, METH_VARARGS, NULL},
    {"get_traits", get_traits, METH_VARARGS, NULL},
    {"get_metadata", get_metadata, METH_VARARGS, NULL},
    {"get_field", get_field, METH_VARARGS, NULL},
    {"get_subarray", get_subarray, METH_VARARGS, NULL},
    {"get_unit_multiplier", get_unit_multiplier, METH_VARARGS, NULL},
    {"inspect_function_table", inspect_function_table, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_descriptor_accessors_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_descriptor_accessors_2_0(void)
{
    import_array();
    return PyModule_Create(&definition);
}
