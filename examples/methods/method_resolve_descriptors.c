/*
Write byte strings in hexadecimal. The output is twice as wide as the input.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from method_resolve_descriptors import hexlify
>>> result = hexlify(np.array([b"\xff\x00A", b"z", b""]))
>>> result.tolist(), result.dtype
([b'ff0041', b'7a', b''], dtype('S6'))
>>> hexlify(np.array([b"z"]), out=np.array([b"old text"])).tolist()
[b'7a']
>>> try:
...     hexlify([1.5])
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

static NPY_CASTING
resolve_descriptors(struct PyArrayMethodObject_tag *Py_UNUSED(method),
                    PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
                    PyArray_Descr *const *given, PyArray_Descr **resolved,
                    npy_intp *Py_UNUSED(view_offset))
{
    if (given[0]->elsize > INT_MAX / 2) {
        PyErr_SetString(PyExc_ValueError, "the strings are too long");
        return -1;
    }
    /* Keep a wider output's width, so that the loop clears all of it. */
    npy_intp width = Py_MAX(2 * given[0]->elsize, given[1] ? given[1]->elsize : 0);
    resolved[1] = PyArray_DescrNewFromType(NPY_STRING);
    if (resolved[1] == NULL) {
        return -1;
    }
    PyDataType_SET_ELSIZE(resolved[1], width);
    Py_INCREF(given[0]);
    resolved[0] = given[0];
    return NPY_NO_CASTING;
}

static int
hex_loop(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
         const npy_intp *strides, NpyAuxData *Py_UNUSED(auxdata))
{
    static const char digits[] = "0123456789abcdef";
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        const npy_uint8 *in = (npy_uint8 *)(data[0] + i * strides[0]);
        char *out = data[1] + i * strides[1];
        npy_intp length = context->descriptors[0]->elsize;
        while (length > 0 && in[length - 1] == 0) {
            length--;
        }
        memset(out, 0, context->descriptors[1]->elsize);
        for (npy_intp k = 0; k < length; k++) {
            out[2 * k] = digits[in[k] >> 4];
            out[2 * k + 1] = digits[in[k] & 15];
        }
    }
    return 0;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_resolve_descriptors",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_method_resolve_descriptors(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 1, 1, PyUFunc_None, "hexlify",
                                "Write bytes in hexadecimal.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyArray_DTypeMeta *dtypes[] = {&PyArray_BytesDType, &PyArray_BytesDType};
    PyType_Slot slots[] = {
        {NPY_METH_resolve_descriptors, resolve_descriptors},
        {NPY_METH_strided_loop, hex_loop},
        {0, NULL},
    };
    PyArrayMethod_Spec spec = {
        .name = "hexlify_bytes",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_NO_FLOATINGPOINT_ERRORS,
        .dtypes = dtypes,
        .slots = slots,
    };
    if (PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        Py_DECREF(ufunc);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "hexlify", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
