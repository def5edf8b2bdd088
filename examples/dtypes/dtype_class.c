/*
Describe the DType class behind a dtype, as a serializer would before choosing a format.

Requires NumPy: >=2.0

>>> from dtype_class import describe
>>> describe(">f4")
{'scalar': 'numpy.float32', 'type_num': 11, 'numeric': True, 'parametric': False, 'default': dtype('float32')}
>>> info = describe("M8[s]")
>>> info["numeric"], info["parametric"], info["default"].name
(False, True, 'datetime64')
>>> describe("T")["scalar"]
'str'
>>> describe("nonsense")
Traceback (most recent call last):
    ...
TypeError: data type 'nonsense' not understood
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
describe(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    PyArray_DTypeMeta *cls = NPY_DTYPE(descr);
    /* "N" steals the new reference, and propagates an error. */
    PyObject *result = Py_BuildValue(
        "{sz si sO sO sN}", "scalar",
        cls->scalar_type ? cls->scalar_type->tp_name : NULL, "type_num", cls->type_num,
        "numeric", (cls->flags & (NPY_DT_NUMERIC)) ? Py_True : Py_False, "parametric",
        (cls->flags & (NPY_DT_PARAMETRIC)) ? Py_True : Py_False, "default",
        PyArray_GetDefaultDescr(cls));
    Py_DECREF(descr);
    return result;
}

static PyMethodDef methods[] = {
    {"describe", describe, METH_O, "Describe the class of a dtype."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "dtype_class",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_dtype_class(void)
{
    import_array();
    return PyModule_Create(&module);
}
