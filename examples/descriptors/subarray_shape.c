/*
Split a dtype into its element type and the shape of the block that it holds.

>>> import numpy as np
>>> import subarray_shape
>>> record = np.dtype([("id", "i4"), ("stress", "f4", (3, 3))])
>>> subarray_shape.unwrap(record["stress"])
(dtype('float32'), (3, 3))
>>> subarray_shape.unwrap((np.dtype(("u1", (4,))), (2,)))
(dtype('uint8'), (2, 4))
>>> subarray_shape.unwrap(record["id"])
(dtype('int32'), ())
>>> subarray_shape.unwrap(3.5)
Traceback (most recent call last):
TypeError: ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_SUBARRAY(descr) ((descr)->subarray)
#endif

static PyObject *
unwrap(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    PyArray_Descr *element = descr;
    PyObject *shape = PyTuple_New(0);
    while (shape != NULL && PyDataType_HASSUBARRAY(element)) {
        PyArray_ArrayDescr *subarray = PyDataType_SUBARRAY(element);
        Py_SETREF(shape, PySequence_Concat(shape, subarray->shape));
        element = subarray->base;
    }
    PyObject *result = shape == NULL ? NULL : PyTuple_Pack(2, element, shape);
    Py_XDECREF(shape);
    Py_DECREF(descr);
    return result;
}

static PyMethodDef methods[] = {
    {"unwrap", unwrap, METH_O, "Return the element dtype and the shape."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "subarray_shape",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_subarray_shape(void)
{
    import_array();
    return PyModule_Create(&definition);
}
