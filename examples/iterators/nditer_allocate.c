/*
Subtract two uint8 images, stopping at zero, with an optional output array.

>>> import numpy as np
>>> from nditer_allocate import subtract
>>> a = np.array([[5, 200], [30, 1]], dtype=np.uint8)
>>> result = subtract(a.T, np.array(10, dtype=np.uint8))
>>> result.tolist(), result.flags.f_contiguous
([[0, 20], [190, 0]], True)
>>> row = np.array([1, 3, 7, 15], dtype=np.uint8)
>>> tail = row[1:]
>>> subtract(tail, row[:-1], tail) is tail, row.tolist()
(True, [1, 2, 4, 8])
>>> subtract(a, a, row[:2])
Traceback (most recent call last):
    ...
ValueError: non-broadcastable output operand ...
>>> subtract(a, np.zeros(2))
Traceback (most recent call last):
    ...
TypeError: Iterator operand 1 dtype could not be cast ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
subtract(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyArrayObject *operands[] = {NULL, NULL, NULL};
    if (!PyArg_ParseTuple(args, "O!O!|O!", &PyArray_Type, &operands[0], &PyArray_Type,
                          &operands[1], &PyArray_Type, &operands[2])) {
        return NULL;
    }
    npy_uint32 flags =
        NPY_ITER_EXTERNAL_LOOP | NPY_ITER_ZEROSIZE_OK | NPY_ITER_COPY_IF_OVERLAP;
    npy_uint32 op_flags[] = {
        NPY_ITER_READONLY,
        NPY_ITER_READONLY,
        NPY_ITER_WRITEONLY | NPY_ITER_ALLOCATE | NPY_ITER_NO_SUBTYPE |
            NPY_ITER_NO_BROADCAST,
    };
    PyArray_Descr *uint8 = PyArray_DescrFromType(NPY_UINT8);
    PyArray_Descr *dtypes[] = {uint8, uint8, uint8};
    NpyIter *it = NpyIter_MultiNew(3, operands, flags, NPY_KEEPORDER, NPY_NO_CASTING,
                                   op_flags, dtypes);
    Py_DECREF(uint8);
    if (it == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *next = NpyIter_GetIterNext(it, NULL);
    if (next != NULL && NpyIter_GetIterSize(it) > 0) {
        char **data = NpyIter_GetDataPtrArray(it);
        npy_intp *strides = NpyIter_GetInnerStrideArray(it);
        npy_intp *size = NpyIter_GetInnerLoopSizePtr(it);
        do {
            for (npy_intp i = 0; i < *size; i++) {
                npy_uint8 a = *(npy_uint8 *)(data[0] + i * strides[0]);
                npy_uint8 b = *(npy_uint8 *)(data[1] + i * strides[1]);
                *(npy_uint8 *)(data[2] + i * strides[2]) = a > b ? a - b : 0;
            }
        } while (next(it));
    }
    PyArrayObject *result = operands[2] ? operands[2] : NpyIter_GetOperandArray(it)[2];
    Py_INCREF(result);
    if (NpyIter_Deallocate(it) != NPY_SUCCEED || next == NULL) {
        Py_CLEAR(result);
    }
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"subtract", subtract, METH_VARARGS, "subtract(a, b[, out]): max(a - b, 0)."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nditer_allocate",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_nditer_allocate(void)
{
    import_array();
    return PyModule_Create(&module);
}
