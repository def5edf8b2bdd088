/*
Refuse dtypes whose bytes mean nothing to C code in another process.

>>> import numpy as np
>>> from shareable_dtype import check_shareable, inherited_flags
>>> check_shareable("f8")
>>> check_shareable(np.dtype("i1,f8", align=True))
>>> check_shareable("i1,f8")
Traceback (most recent call last):
    ...
TypeError: the record was not made with align=True
>>> check_shareable(object)
Traceback (most recent call last):
    ...
TypeError: the items are Python objects
>>> check_shareable([("outer", [("inner", object)])])
Traceback (most recent call last):
    ...
TypeError: the items hold references
>>> inherited_flags("f8"), inherited_flags(object), np.dtype(object).flags
(0, 27, 63)
>>> inherited_flags([("outer", [("inner", object)])]) & 63
27
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_FLAGS(descr) ((descr)->flags)
#endif

static const char *
get_rejection_reason(PyArray_Descr *descr)
{
    if (!PyDataType_HASFIELDS(descr) && !PyDataType_HASSUBARRAY(descr) &&
        PyDataType_FLAGCHK(descr, NPY_OBJECT_DTYPE_FLAGS)) {
        return "the items are Python objects";
    }
    if (PyDataType_FLAGCHK(descr, NPY_ITEM_HASOBJECT)) {
        return "the items hold references";
    }
    if (PyDataType_FLAGCHK(descr, NPY_ITEM_IS_POINTER) ||
        PyDataType_FLAGCHK(descr, NPY_LIST_PICKLE)) {
        return "the items mean nothing outside this process";
    }
    if (PyDataType_HASFIELDS(descr) && !PyDataType_FLAGCHK(descr, NPY_ALIGNED_STRUCT)) {
        return "the record was not made with align=True";
    }
    return NULL;
}

static PyObject *
check_shareable(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    /* A record has its fields' NPY_FROM_FIELDS bits, so no recursion is needed. */
    const char *reason = get_rejection_reason(descr);
    Py_DECREF(descr);
    if (reason != NULL) {
        PyErr_SetString(PyExc_TypeError, reason);
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *
inherited_flags(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    long flags = (long)(PyDataType_FLAGS(descr) & NPY_FROM_FIELDS);
    Py_DECREF(descr);
    return PyLong_FromLong(flags);
}

static PyMethodDef methods[] = {
    {"check_shareable", check_shareable, METH_O,
     "Raise TypeError unless a dtype is plain data."},
    {"inherited_flags", inherited_flags, METH_O,
     "Return the flags that a field of this dtype gives to its record."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "shareable_dtype",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_shareable_dtype(void)
{
    import_array();
    return PyModule_Create(&module);
}
