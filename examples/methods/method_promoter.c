/*
Add integers, raising an exception on overflow instead of wrapping around.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from method_promoter import checked_add
>>> checked_add(np.array([100, 127], dtype=np.int8), 1).tolist()
[101, 128]
>>> int(checked_add.reduce(np.array([200, 200], dtype=np.uint8)))
400
>>> checked_add([2**62], [2**62])
Traceback (most recent call last):
    ...
OverflowError: the sum does not fit in int64
>>> try:
...     checked_add([1.5], 1)
... except TypeError:
...     print("rejected")
rejected
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static int
add_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
         const npy_intp *dimensions, const npy_intp *strides,
         NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        npy_int64 a = *(npy_int64 *)(data[0] + i * strides[0]);
        npy_int64 b = *(npy_int64 *)(data[1] + i * strides[1]);
        if (b > 0 ? a > NPY_MAX_INT64 - b : a < NPY_MIN_INT64 - b) {
            PyErr_SetString(PyExc_OverflowError, "the sum does not fit in int64");
            return -1;
        }
        *(npy_int64 *)(data[2] + i * strides[2]) = a + b;
    }
    return 0;
}

static int
promote(PyObject *Py_UNUSED(ufunc), PyArray_DTypeMeta *const given[],
        PyArray_DTypeMeta *const signature[], PyArray_DTypeMeta *promoted[])
{
    PyArray_DTypeMeta *int64 = &PyArray_Int64DType;
    for (int i = 0; i < 2; i++) {
        PyArray_DTypeMeta *common =
            PyArray_CommonDType(given[i] ? given[i] : int64, int64);
        if (common == NULL) {
            return -1;
        }
        /* Both long and long long can be 64 bits wide. */
        int is_int64 = common == int64 || common == &PyArray_LongLongDType;
        Py_DECREF(common);
        if (!is_int64) {
            PyErr_SetString(PyExc_TypeError, "the operands must fit in int64");
            return -1;
        }
    }
    for (int i = 0; i < 3; i++) {
        promoted[i] = NPY_DT_NewRef(signature[i] ? signature[i] : int64);
    }
    return 0;
}

static int
add_method(PyObject *ufunc)
{
    PyArray_DTypeMeta *dtypes[] = {&PyArray_Int64DType, &PyArray_Int64DType,
                                   &PyArray_Int64DType};
    PyType_Slot slots[] = {{NPY_METH_strided_loop, add_loop}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "checked_add_int64",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_REQUIRES_PYAPI | NPY_METH_NO_FLOATINGPOINT_ERRORS,
        .dtypes = dtypes,
        .slots = slots,
    };
    if (PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        return -1;
    }
    PyObject *any = PyTuple_Pack(3, Py_None, Py_None, Py_None);
    PyObject *promoter =
        any ? PyCapsule_New(promote, "numpy._ufunc_promoter", NULL) : NULL;
    int status = promoter ? PyUFunc_AddPromoter(ufunc, any, promoter) : -1;
    Py_XDECREF(any);
    Py_XDECREF(promoter);
    return status;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_promoter",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_method_promoter(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 2, 1, PyUFunc_None, "checked_add",
                                "Add, or raise OverflowError.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    if (add_method(ufunc) < 0) {
        Py_DECREF(ufunc);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "checked_add", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
