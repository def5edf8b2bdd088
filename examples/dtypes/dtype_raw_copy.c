/*
Copy one array into another, as raw bytes when the descriptor's flags allow that.

Requires NumPy: >=2.5

>>> import numpy as np
>>> from dtype_raw_copy import copy_into
>>> src, dst = np.ones(2, dtype="i4,i4,i4"), np.zeros(2, dtype="i4,i4,i4")
>>> copy_into(dst[["f0", "f2"]], src[["f0", "f2"]]), dst.tolist()
('by item', [(1, 0, 1), (1, 0, 1)])
>>> copy_into(dst, src), dst.tolist()
('as bytes', [(1, 1, 1), (1, 1, 1)])
>>> copy_into(np.empty(1, dtype=object), np.array([{}]))
'by item'
>>> copy_into(np.broadcast_to(0.0, 1), np.ones(1))
Traceback (most recent call last):
    ...
ValueError: the destination is read-only
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
/* Before 2.5, NumPy never sets NPY_NOT_TRIVIALLY_COPYABLE, so the import must fail. */
#define NPY_TARGET_VERSION NPY_2_5_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
copy_into(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyArrayObject *dst, *src;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &dst, &PyArray_Type, &src) ||
        PyArray_FailUnlessWriteable(dst, "the destination") < 0) {
        return NULL;
    }
    npy_uint64 unsafe_flags = NPY_ITEM_REFCOUNT | NPY_NOT_TRIVIALLY_COPYABLE;
    if (!(PyDataType_FLAGS(PyArray_DESCR(dst)) & unsafe_flags) &&
        PyArray_EquivArrTypes(dst, src) && PyArray_SAMESHAPE(dst, src) &&
        PyArray_IS_C_CONTIGUOUS(dst) && PyArray_IS_C_CONTIGUOUS(src)) {
        memmove(PyArray_DATA(dst), PyArray_DATA(src), PyArray_NBYTES(dst));
        return PyUnicode_FromString("as bytes");
    }
    return PyArray_CopyInto(dst, src) < 0 ? NULL : PyUnicode_FromString("by item");
}

static PyMethodDef methods[] = {
    {"copy_into", copy_into, METH_VARARGS, "Copy src into dst, and say how."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "dtype_raw_copy",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_dtype_raw_copy(void)
{
    import_array();
    return PyModule_Create(&module);
}
