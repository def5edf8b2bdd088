/*
Return the size of a record and the names of its fields.

>>> import numpy as np
>>> import descr_members_right
>>> descr_members_right.header(np.dtype([("id", "u2"), ("price", "f4")]))
(6, ('id', 'price'))
>>> descr_members_right.header(np.dtype("f4"))
Traceback (most recent call last):
TypeError: expected a structured dtype
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_ELSIZE(descr) ((descr)->elsize)
#define PyDataType_NAMES(descr) ((descr)->names)
#endif

static PyObject *
header(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr = (PyArray_Descr *)arg;
    if (!PyArray_DescrCheck(arg) || !PyDataType_HASFIELDS(descr)) {
        PyErr_SetString(PyExc_TypeError, "expected a structured dtype");
        return NULL;
    }
    Py_ssize_t size = PyDataType_ELSIZE(descr);
    PyObject *names = PyDataType_NAMES(descr);
    return Py_BuildValue("nO", size, names);
}

static PyMethodDef methods[] = {
    {"header", header, METH_O, "Return the record size and the field names."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "descr_members_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_descr_members_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
