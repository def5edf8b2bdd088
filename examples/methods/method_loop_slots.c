/*
Bytes as elements of the field GF(256), as AES uses it, with +, - and *.

Requires NumPy: >=2.4

>>> import numpy as np
>>> from method_loop_slots import GaloisDType
>>> a = np.array([0x57, 0x53], dtype=GaloisDType())
>>> b = np.array([0x83, 0xCA], dtype=GaloisDType())
>>> [hex(x) for x in a * b], [hex(x) for x in a + b], (a - a).tolist()
(['0xc1', '0x1'], ['0xd4', '0x99'], [0, 0])
>>> try:
...     a / b
... except TypeError:
...     print("rejected")
rejected
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_4_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static PyTypeObject Galois_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "method_loop_slots.Galois",
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

static PyObject *
getitem(PyArray_Descr *Py_UNUSED(descr), char *item)
{
    return PyObject_CallFunction((PyObject *)&Galois_Type, "i", *(npy_uint8 *)item);
}

static int
setitem(PyArray_Descr *Py_UNUSED(descr), PyObject *value, char *item)
{
    Py_ssize_t number = PyNumber_AsSsize_t(value, NULL);
    if (number == -1 && PyErr_Occurred()) {
        return -1;
    }
    if (number < 0 || number > 255) {
        PyErr_Format(PyExc_ValueError, "%R is not from 0 to 255", value);
        return -1;
    }
    *(npy_uint8 *)item = (npy_uint8)number;
    return 0;
}

static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    return *(const npy_uint8 *)a - *(const npy_uint8 *)b;
}

static npy_bool
nonzero(void *item, void *Py_UNUSED(array))
{
    return *(npy_uint8 *)item != 0;
}

/* An item has no byte order to swap. A NULL source means "swap in place". */
static void
copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride, npy_intp n,
          int Py_UNUSED(swap), void *Py_UNUSED(array))
{
    for (npy_intp i = 0; src != NULL && i < n; i++) {
        memmove((char *)dst + i * dst_stride, (char *)src + i * src_stride, 1);
    }
}

static void
copyswap(void *dst, void *src, int swap, void *array)
{
    copyswapn(dst, 0, src, 0, 1, swap, array);
}

static int
copy_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
          const npy_intp *dimensions, const npy_intp *strides,
          NpyAuxData *Py_UNUSED(auxdata))
{
    copyswapn(data[1], strides[1], data[0], strides[0], dimensions[0], 0, NULL);
    return 0;
}

static PyObject *
dtype_new(PyTypeObject *cls, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {NULL};
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, ":GaloisDType", keywords)) {
        return NULL;
    }
    PyArray_Descr *descr = (PyArray_Descr *)PyArrayDescr_Type.tp_new(cls, NULL, NULL);
    if (descr != NULL) {
        descr->elsize = descr->alignment = 1;
    }
    return (PyObject *)descr;
}

static PyObject *
dtype_repr(PyObject *Py_UNUSED(self))
{
    return PyUnicode_FromString("GaloisDType()");
}

static PyArray_Descr *
ensure_canonical(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static PyArray_DTypeMeta GaloisDType = {.super.ht_type = {
                                            .ob_base = {PyObject_HEAD_INIT(NULL) 0},
                                            .tp_name = "method_loop_slots.GaloisDType",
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
    PyType_Slot copy_slots[] = {
        {NPY_METH_strided_loop, copy_loop},
        {NPY_METH_unaligned_strided_loop, copy_loop},
        {0, NULL},
    };
    PyArrayMethod_Spec copy = {
        .name = "copy",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_SUPPORTS_UNALIGNED | NPY_METH_NO_FLOATINGPOINT_ERRORS,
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
        {0, NULL},
    };
    PyArrayDTypeMeta_Spec spec = {
        .typeobj = &Galois_Type, .casts = casts, .slots = slots};

    Galois_Type.tp_base = &PyLong_Type;
    PyTypeObject *cls = (PyTypeObject *)&GaloisDType;
    Py_SET_TYPE(cls, &PyArrayDTypeMeta_Type);
    cls->tp_base = &PyArrayDescr_Type;
    if (PyType_Ready(&Galois_Type) < 0 || PyType_Ready(cls) < 0 ||
        PyArrayInitDTypeMeta_FromSpec(&GaloisDType, &spec) < 0) {
        return -1;
    }
    /* NumPy 2.0 calls these four slots without checking for NULL. */
    PyArray_Descr *descr = PyArray_GetDefaultDescr(&GaloisDType);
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

static int
add_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
         const npy_intp *dimensions, const npy_intp *strides,
         NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        data[2][i * strides[2]] = data[0][i * strides[0]] ^ data[1][i * strides[1]];
    }
    return 0;
}

static int
multiply_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
              const npy_intp *dimensions, const npy_intp *strides,
              NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        unsigned a = (npy_uint8)data[0][i * strides[0]], product = 0;
        for (unsigned b = (npy_uint8)data[1][i * strides[1]]; b != 0; b >>= 1) {
            product ^= (b & 1) ? a : 0;
            a = (a << 1) ^ ((a & 0x80) ? 0x11B : 0);
        }
        *(npy_uint8 *)(data[2] + i * strides[2]) = (npy_uint8)product;
    }
    return 0;
}

static int
add_arithmetic(void)
{
    PyArray_DTypeMeta *dtypes[] = {&GaloisDType, &GaloisDType, &GaloisDType};
    PyType_Slot add_slots[] = {{NPY_METH_strided_loop, add_loop}, {0, NULL}};
    PyType_Slot multiply_slots[] = {{NPY_METH_strided_loop, multiply_loop}, {0, NULL}};
    PyArrayMethod_Spec add = {
        .name = "galois_add",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_NO_FLOATINGPOINT_ERRORS,
        .dtypes = dtypes,
        .slots = add_slots,
    };
    PyArrayMethod_Spec multiply = add;
    multiply.name = "galois_multiply";
    multiply.slots = multiply_slots;
    PyUFunc_LoopSlot loops[] = {
        {"numpy:add", &add},
        {"numpy:subtract", &add}, /* Every element is its own negative. */
        {"numpy:multiply", &multiply},
        {NULL, NULL},
    };
    return PyUFunc_AddLoopsFromSpecs(loops);
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_loop_slots",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_method_loop_slots(void)
{
    import_array();
    import_umath();
    if (init_dtype() < 0 || add_arithmetic() < 0) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL &&
        PyObject_SetAttrString(m, "GaloisDType", (PyObject *)&GaloisDType) < 0) {
        Py_CLEAR(m);
    }
    return m;
}
