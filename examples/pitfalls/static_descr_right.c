/*
Register a one-byte dtype for percentages.

>>> import numpy as np
>>> import static_descr_right
>>> a = np.zeros(2, dtype=static_descr_right.dtype)
>>> a[0] = 75
>>> a.tolist()
[75, 0]
>>> a[1] = 101
Traceback (most recent call last):
ValueError: a percentage must be from 0 to 100
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyObject *
percent_getitem(void *item, void *Py_UNUSED(array))
{
    return PyLong_FromLong(*(npy_uint8 *)item);
}

static int
percent_setitem(PyObject *object, void *item, void *Py_UNUSED(array))
{
    long value = PyLong_AsLong(object);
    if (value == -1 && PyErr_Occurred()) {
        return -1;
    }
    if (value < 0 || value > 100) {
        PyErr_SetString(PyExc_ValueError, "a percentage must be from 0 to 100");
        return -1;
    }
    *(npy_uint8 *)item = (npy_uint8)value;
    return 0;
}

static int
percent_compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    return *(const npy_uint8 *)a - *(const npy_uint8 *)b;
}

static void
percent_copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride,
                  npy_intp n, int Py_UNUSED(swap), void *Py_UNUSED(array))
{
    for (npy_intp i = 0; src != NULL && i < n; i++) {
        ((char *)dst)[i * dst_stride] = ((char *)src)[i * src_stride];
    }
}

static void
percent_copyswap(void *dst, void *src, int swap, void *array)
{
    percent_copyswapn(dst, 0, src, 0, 1, swap, array);
}

static PyTypeObject Percent_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "static_descr_right.Percent",
    .tp_basicsize = sizeof(PyObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

static PyArray_ArrFuncs functions;

static PyArray_DescrProto percent = {
    .typeobj = &Percent_Type,
    .kind = 'V',
    .type = '%',
    .byteorder = '|',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = 1,
    .alignment = 1,
    .f = &functions,
};

static PyObject *
register_percent(void)
{
    Percent_Type.tp_base = &PyGenericArrType_Type;
    if (PyType_Ready(&Percent_Type) < 0) {
        return NULL;
    }
    PyArray_InitArrFuncs(&functions);
    functions.getitem = percent_getitem;
    functions.setitem = percent_setitem;
    functions.compare = percent_compare;
    functions.copyswap = percent_copyswap;
    functions.copyswapn = percent_copyswapn;
    PyObject_Init((PyObject *)&percent, &PyArrayDescr_Type);
    int number = PyArray_RegisterDataType(&percent);
    if (number < 0) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrFromType(number);
}

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "static_descr_right",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_static_descr_right(void)
{
    import_array();
    PyObject *dtype = register_percent();
    if (dtype == NULL) {
        return NULL;
    }
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyObject_SetAttrString(module, "dtype", dtype) < 0) {
        Py_CLEAR(module);
    }
    Py_DECREF(dtype);
    return module;
}
