/*
Report the item size and alignment of a dtype, with one source for NumPy 1 and 2.

>>> import numpy as np
>>> import portable_itemsize
>>> portable_itemsize.layout("i2")
(2, 2)
>>> portable_itemsize.layout(np.dtype("U3"))
(12, 4)
>>> portable_itemsize.layout([("tag", "u1"), ("value", "f8")])
(9, 1)
>>> portable_itemsize.layout("no such type")
Traceback (most recent call last):
TypeError: data type ... not understood
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_ELSIZE(descr) ((descr)->elsize)
#define PyDataType_ALIGNMENT(descr) ((descr)->alignment)
#endif

static PyObject *
layout(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    npy_intp size = PyDataType_ELSIZE(descr);
    npy_intp alignment = PyDataType_ALIGNMENT(descr);
    Py_DECREF(descr);
    return Py_BuildValue("nn", (Py_ssize_t)size, (Py_ssize_t)alignment);
}

static PyMethodDef methods[] = {
    {"layout", layout, METH_O, "Return the item size and alignment of a dtype."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "portable_itemsize",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_portable_itemsize(void)
{
    import_array();
    return PyModule_Create(&definition);
}
