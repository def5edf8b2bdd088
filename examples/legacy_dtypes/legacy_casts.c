/*
Ternary weights (-1, 0 or 1) that promote to int8 and float16.

>>> import numpy as np
>>> from legacy_casts import trit, fits_bool
>>> w = np.array([-1, 0, 1], dtype=trit)
>>> w.astype(np.int8).tolist(), w.astype(np.float16).tolist()
([-1, 0, 1], [-1.0, 0.0, 1.0])
>>> np.can_cast(trit, np.int8), np.can_cast(trit, np.uint8)
(True, False)
>>> product = w * np.array([0.5, 2, 4], dtype=np.float16)
>>> product.tolist(), product.dtype.name
([-0.5, 0.0, 4.0], 'float16')
>>> fits_bool(np.array(1, dtype=trit)), fits_bool(np.array(-1, dtype=trit))
(True, False)
>>> w[0] = 2
Traceback (most recent call last):
    ...
ValueError: 2 is not -1, 0 or 1
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* A view can put any byte into an item, so only its sign is trusted. */
static int
load(const void *item)
{
    npy_int8 byte = *(const npy_int8 *)item;
    return (byte > 0) - (byte < 0);
}

static PyObject *
getitem(void *item, void *Py_UNUSED(array))
{
    return PyLong_FromLong(load(item));
}

static int
setitem(PyObject *value, void *item, void *Py_UNUSED(array))
{
    Py_ssize_t number = PyNumber_AsSsize_t(value, NULL);
    if (number == -1 && PyErr_Occurred()) {
        return -1;
    }
    if (number < -1 || number > 1) {
        PyErr_Format(PyExc_ValueError, "%R is not -1, 0 or 1", value);
        return -1;
    }
    *(npy_int8 *)item = (npy_int8)number;
    return 0;
}

/* Before 2.5, sorting a record calls this slot of each field, even if it is NULL. */
static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    return load(a) - load(b);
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

/* A cast gets contiguous, aligned items in native byte order. */
static void
to_int8(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
        void *Py_UNUSED(to_array))
{
    for (npy_intp i = 0; i < n; i++) {
        ((npy_int8 *)to)[i] = (npy_int8)load((char *)from + i);
    }
}

static void
to_half(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
        void *Py_UNUSED(to_array))
{
    static const npy_half bits[] = {0xBC00, 0x0000, 0x3C00};
    for (npy_intp i = 0; i < n; i++) {
        ((npy_half *)to)[i] = bits[load((char *)from + i) + 1];
    }
}

/* The array is NULL when NumPy queries the type without a value. */
static int
scalarkind(void *array)
{
    return array == NULL || load(PyArray_DATA((PyArrayObject *)array)) < 0
               ? NPY_INTNEG_SCALAR
               : NPY_INTPOS_SCALAR;
}

static PyTypeObject Trit_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "legacy_casts.Trit",
    .tp_basicsize = sizeof(PyObject) + 1,
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs funcs;
static PyArray_DescrProto proto = {
    PyObject_HEAD_INIT(NULL) // the type is set at import
        .typeobj = &Trit_Type,
    .kind = 'V',
    .type = 't',
    .byteorder = '|',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = 1,
    .alignment = 1,
    .f = &funcs,
    .hash = -1,
};

static PyObject *
fits_bool(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArrayObject *array = (PyArrayObject *)arg;
    if (!PyArray_Check(arg) || PyArray_NDIM(array) != 0) {
        return PyErr_Format(PyExc_TypeError, "expected a 0-d array");
    }
    int type_num = PyArray_TYPE(array);
    if (type_num != proto.type_num) {
        return PyErr_Format(PyExc_TypeError, "expected a trit");
    }
    NPY_SCALARKIND kind = PyArray_ScalarKind(type_num, &array);
    return PyBool_FromLong(PyArray_CanCoerceScalar(type_num, NPY_BOOL, kind));
}

static PyMethodDef methods[] = {
    {"fits_bool", fits_bool, METH_O, "Tell whether a trit's value is also a bool's."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "legacy_casts",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_legacy_casts(void)
{
    import_array();
    PyArray_InitArrFuncs(&funcs);
    funcs.getitem = getitem;
    funcs.setitem = setitem;
    funcs.copyswap = copyswap;
    funcs.copyswapn = copyswapn;
    funcs.compare = compare;
    funcs.scalarkind = scalarkind;
    funcs.cast[NPY_INT8] = to_int8;
    Trit_Type.tp_base = &PyGenericArrType_Type;
    Py_SET_TYPE(&proto, &PyArrayDescr_Type);
    if (PyType_Ready(&Trit_Type) < 0) {
        return NULL;
    }
    int type_num = PyArray_RegisterDataType(&proto);
    PyArray_Descr *descr = type_num < 0 ? NULL : PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        return NULL;
    }
    /* These fill castdict, cancastto (twice) and cancastscalarkindto. */
    if (PyArray_RegisterCastFunc(descr, NPY_HALF, to_half) < 0 ||
        PyArray_RegisterCanCast(descr, NPY_INT8, NPY_NOSCALAR) < 0 ||
        PyArray_RegisterCanCast(descr, NPY_HALF, NPY_NOSCALAR) < 0 ||
        PyArray_RegisterCanCast(descr, NPY_BOOL, NPY_INTPOS_SCALAR) < 0) {
        Py_DECREF(descr);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "trit", (PyObject *)descr) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(descr);
    return m;
}
