/*
Return the size of a record and the names of its fields.

Fails on NumPy >=2.0: compile error: elsize

>>> import numpy as np
>>> import descr_members_wrong
>>> descr_members_wrong.header(np.dtype([("id", "u2"), ("price", "f4")]))
(6, ('id', 'price'))
>>> descr_members_wrong.header(np.dtype("f4"))
Traceback (most recent call last):
TypeError: expected a structured dtype
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
header(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr = (PyArray_Descr *)arg;
    if (!PyArray_DescrCheck(arg) || !PyDataType_HASFIELDS(descr)) {
        PyErr_SetString(PyExc_TypeError, "expected a structured dtype");
        return NULL;
    }
    /* Wrong: the 2.x headers expose neither member. */
    Py_ssize_t size = descr->elsize;
    PyObject *names = descr->names;
    return Py_BuildValue("nO", size, names);
}

static PyMethodDef methods[] = {
    {"header", header, METH_O, "Return the record size and the field names."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "descr_members_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_descr_members_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
