/*
Byte strings of any length, each held as a reference to a bytes object.

Requires NumPy: >=2.0

>>> import numpy as np
>>> import sys
>>> from dtype_references import BlobDType
>>> payload = bytes(100)
>>> before = sys.getrefcount(payload)
>>> a = np.empty(3, dtype=BlobDType())
>>> a.tolist()
[b'', b'', b'']
>>> a[:2] = payload
>>> b = np.concatenate([a, a[[0, 2]]])
>>> sys.getrefcount(payload) - before, np.flatnonzero(b).tolist()
(5, [0, 1, 3])
>>> del a, b
>>> sys.getrefcount(payload) - before
0
>>> np.sort(np.array([b"b", b"ab", b"a"], dtype=BlobDType())).tolist()
[b'a', b'ab', b'b']
>>> np.array(["text"], dtype=BlobDType())
Traceback (most recent call last):
    ...
TypeError: expected bytes, not str
>>> np.frombuffer(bytes(8), dtype=BlobDType())
Traceback (most recent call last):
    ...
ValueError: cannot create ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyTypeObject Blob_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "dtype_references.Blob",
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

/* Items may be unaligned, as in a packed record. */
static PyObject *
load(const char *item)
{
    PyObject *value;
    memcpy(&value, item, sizeof value);
    return value;
}

static void
store(char *item, PyObject *value)
{
    PyObject *old = load(item);
    Py_XINCREF(value);
    memcpy(item, &value, sizeof value);
    Py_XDECREF(old);
}

static PyObject *
getitem(PyArray_Descr *Py_UNUSED(descr), char *item)
{
    PyObject *value = load(item);
    Py_XINCREF(value);
    return value ? value : PyBytes_FromString("");
}

static int
setitem(PyArray_Descr *Py_UNUSED(descr), PyObject *value, char *item)
{
    if (!PyBytes_CheckExact(value)) {
        PyErr_Format(PyExc_TypeError, "expected bytes, not %s",
                     Py_TYPE(value)->tp_name);
        return -1;
    }
    store(item, value);
    return 0;
}

static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    PyObject *x = load(a), *y = load(b);
    Py_ssize_t x_size = x ? PyBytes_GET_SIZE(x) : 0;
    Py_ssize_t y_size = y ? PyBytes_GET_SIZE(y) : 0;
    size_t size = Py_MIN(x_size, y_size);
    int order = size ? memcmp(PyBytes_AS_STRING(x), PyBytes_AS_STRING(y), size) : 0;
    return order != 0 ? order : (x_size > y_size) - (x_size < y_size);
}

static npy_bool
nonzero(void *item, void *Py_UNUSED(array))
{
    PyObject *value = load(item);
    return value != NULL && PyBytes_GET_SIZE(value) > 0;
}

static void
copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride, npy_intp n,
          int Py_UNUSED(swap), void *Py_UNUSED(array))
{
    for (npy_intp i = 0; src != NULL && i < n; i++) {
        store((char *)dst + i * dst_stride, load((char *)src + i * src_stride));
    }
}

static void
copyswap(void *dst, void *src, int swap, void *array)
{
    copyswapn(dst, 0, src, 0, 1, swap, array);
}

static int
clear_loop(void *Py_UNUSED(context), const PyArray_Descr *Py_UNUSED(descr), char *data,
           npy_intp size, npy_intp stride, NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < size; i++) {
        store(data + i * stride, NULL);
    }
    return 0;
}

static int
get_clear_loop(void *Py_UNUSED(context), const PyArray_Descr *Py_UNUSED(descr),
               int Py_UNUSED(aligned), npy_intp Py_UNUSED(stride),
               PyArrayMethod_TraverseLoop **loop, NpyAuxData **auxdata,
               NPY_ARRAYMETHOD_FLAGS *flags)
{
    *loop = clear_loop;
    *auxdata = NULL;
    *flags = NPY_METH_REQUIRES_PYAPI | NPY_METH_NO_FLOATINGPOINT_ERRORS;
    return 0;
}

static int
copy_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
          const npy_intp *dimensions, const npy_intp *strides,
          NpyAuxData *Py_UNUSED(auxdata))
{
    copyswapn(data[1], strides[1], data[0], strides[0], dimensions[0], 0, NULL);
    return 0;
}

static int
move_loop(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
          const npy_intp *strides, NpyAuxData *auxdata)
{
    copy_loop(context, data, dimensions, strides, auxdata);
    return clear_loop(NULL, NULL, data[0], dimensions[0], strides[0], NULL);
}

static int
get_copy_loop(PyArrayMethod_Context *Py_UNUSED(context), int Py_UNUSED(aligned),
              int move_references, const npy_intp *Py_UNUSED(strides),
              PyArrayMethod_StridedLoop **loop, NpyAuxData **auxdata,
              NPY_ARRAYMETHOD_FLAGS *flags)
{
    *loop = move_references ? move_loop : copy_loop;
    *auxdata = NULL;
    *flags = NPY_METH_REQUIRES_PYAPI | NPY_METH_NO_FLOATINGPOINT_ERRORS;
    return 0;
}

static PyObject *
dtype_new(PyTypeObject *cls, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {NULL};
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, ":BlobDType", keywords)) {
        return NULL;
    }
    PyArray_Descr *descr = (PyArray_Descr *)PyArrayDescr_Type.tp_new(cls, NULL, NULL);
    if (descr != NULL) {
        descr->elsize = sizeof(PyObject *);
        descr->alignment = _Alignof(PyObject *);
        descr->flags |= NPY_ITEM_REFCOUNT | NPY_ITEM_IS_POINTER | NPY_NEEDS_INIT |
                        NPY_NEEDS_PYAPI | NPY_LIST_PICKLE;
    }
    return (PyObject *)descr;
}

static PyObject *
dtype_repr(PyObject *Py_UNUSED(self))
{
    return PyUnicode_FromString("BlobDType()");
}

static PyArray_Descr *
ensure_canonical(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static PyArray_DTypeMeta BlobDType = {.super.ht_type = {
                                          .ob_base = {PyObject_HEAD_INIT(NULL) 0},
                                          .tp_name = "dtype_references.BlobDType",
                                          .tp_basicsize = sizeof(PyArray_Descr),
                                          .tp_flags = Py_TPFLAGS_DEFAULT,
                                          .tp_new = dtype_new,
                                          .tp_repr = dtype_repr,
                                          .tp_str = dtype_repr,
                                      }};

/* NumPy's default cast from void crashes. -1 with no exception means "no such cast". */
static NPY_CASTING
reject_cast(struct PyArrayMethodObject_tag *Py_UNUSED(method),
            PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
            PyArray_Descr *const *Py_UNUSED(given), PyArray_Descr **Py_UNUSED(resolved),
            npy_intp *Py_UNUSED(view_offset))
{
    return (NPY_CASTING)-1;
}

static int
init_dtype(void)
{
    /* NULL stands for the new DType. */
    PyArray_DTypeMeta *self_dtypes[] = {NULL, NULL};
    PyType_Slot copy_slots[] = {{NPY_METH_get_loop, get_copy_loop}, {0, NULL}};
    PyArrayMethod_Spec copy = {
        .name = "copy",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_SUPPORTS_UNALIGNED | NPY_METH_REQUIRES_PYAPI,
        .dtypes = self_dtypes,
        .slots = copy_slots,
    };
    PyArray_DTypeMeta *void_dtypes[] = {&PyArray_VoidDType, NULL};
    PyType_Slot void_slots[] = {
        {NPY_METH_resolve_descriptors, reject_cast},
        {NPY_METH_strided_loop, copy_loop}, /* Required, but never called. */
        {0, NULL},
    };
    PyArrayMethod_Spec from_void = {
        .name = "from_void",
        .nin = 1,
        .nout = 1,
        .casting = (NPY_CASTING)-1, /* Always call reject_cast. */
        .dtypes = void_dtypes,
        .slots = void_slots,
    };
    PyArrayMethod_Spec *casts[] = {&copy, &from_void, NULL};
    PyType_Slot slots[] = {
        {NPY_DT_getitem, getitem},
        {NPY_DT_setitem, setitem},
        {NPY_DT_ensure_canonical, ensure_canonical},
        {NPY_DT_get_clear_loop, get_clear_loop},
        {0, NULL},
    };
    PyArrayDTypeMeta_Spec spec = {
        .typeobj = &Blob_Type, .casts = casts, .slots = slots};

    Blob_Type.tp_base = &PyBytes_Type;
    PyTypeObject *cls = (PyTypeObject *)&BlobDType;
    Py_SET_TYPE(cls, &PyArrayDTypeMeta_Type);
    cls->tp_base = &PyArrayDescr_Type;
    if (PyType_Ready(&Blob_Type) < 0 || PyType_Ready(cls) < 0 ||
        PyArrayInitDTypeMeta_FromSpec(&BlobDType, &spec) < 0) {
        return -1;
    }
    /* NumPy 2.0 calls these four slots without checking for NULL. */
    PyArray_Descr *descr = PyArray_GetDefaultDescr(&BlobDType);
    if (descr == NULL) {
        return -1;
    }
    PyArray_ArrFuncs *funcs = PyDataType_GetArrFuncs(descr);
    funcs->compare = compare;
    funcs->nonzero = nonzero;
    funcs->copyswap = copyswap;
    funcs->copyswapn = copyswapn;
    Py_DECREF(descr);
    return 0;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "dtype_references",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_dtype_references(void)
{
    import_array();
    if (init_dtype() < 0) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL &&
        PyObject_SetAttrString(m, "BlobDType", (PyObject *)&BlobDType) < 0) {
        Py_CLEAR(m);
    }
    return m;
}
