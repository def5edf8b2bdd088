/*
Log levels in one byte, ordered by severity with a counting sort.

>>> import numpy as np
>>> from legacy_sorting import level
>>> a = np.array(["error", "debug", "warning", "debug"], dtype=level)
>>> np.sort(a).tolist(), np.argsort(a, kind="stable").tolist()
(['debug', 'debug', 'warning', 'error'], [1, 3, 2, 0])
>>> np.lexsort((np.array([4, 3, 2, 1]), a)).tolist()
[3, 1, 2, 0]
>>> np.sort(a).searchsorted(np.array(["info"], dtype=level)).tolist()
[2]
>>> a[0] = "loud"
Traceback (most recent call last):
    ...
ValueError: 'loud' is not a log level
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

enum { LEVELS = 4 };
static const char *const names[LEVELS] = {"debug", "info", "warning", "error"};

static PyObject *
getitem(void *item, void *Py_UNUSED(array))
{
    npy_uint8 level = *(npy_uint8 *)item; /* A view can put any byte here. */
    return PyUnicode_FromString(level < LEVELS ? names[level] : "invalid");
}

static int
setitem(PyObject *value, void *item, void *Py_UNUSED(array))
{
    for (npy_uint8 level = 0; PyUnicode_Check(value) && level < LEVELS; level++) {
        if (PyUnicode_CompareWithASCIIString(value, names[level]) == 0) {
            *(npy_uint8 *)item = level;
            return 0;
        }
    }
    PyErr_Format(PyExc_ValueError, "%R is not a log level", value);
    return -1;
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
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    return *(const npy_uint8 *)a - *(const npy_uint8 *)b;
}

static int
sort(void *data, npy_intp n, void *Py_UNUSED(array))
{
    npy_uint8 *items = data;
    npy_intp counts[256] = {0};
    for (npy_intp i = 0; i < n; i++) {
        counts[items[i]]++;
    }
    for (int level = 0; level < 256; level++) {
        memset(items, level, counts[level]);
        items += counts[level];
    }
    return 0;
}

static int
argsort(void *data, npy_intp *indices, npy_intp n, void *Py_UNUSED(array))
{
    const npy_uint8 *items = data;
    npy_intp starts[257] = {0};
    npy_intp *sorted = PyMem_RawCalloc(n, sizeof *sorted);
    if (sorted == NULL) {
        return -1; /* NumPy raises MemoryError. */
    }
    for (npy_intp i = 0; i < n; i++) {
        starts[items[indices[i]] + 1]++;
    }
    for (int level = 1; level < 256; level++) {
        starts[level] += starts[level - 1];
    }
    for (npy_intp i = 0; i < n; i++) {
        sorted[starts[items[indices[i]]]++] = indices[i];
    }
    memcpy(indices, sorted, n * sizeof *sorted);
    PyMem_RawFree(sorted);
    return 0;
}

static PyTypeObject Level_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "legacy_sorting.Level",
    .tp_basicsize = sizeof(PyObject) + 1,
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs funcs;
static PyArray_DescrProto proto = {
    PyObject_HEAD_INIT(NULL) // the type is set at import
        .typeobj = &Level_Type,
    .kind = 'V',
    .type = 'v',
    .byteorder = '|',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = 1,
    .alignment = 1,
    .f = &funcs,
    .hash = -1,
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "legacy_sorting",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_legacy_sorting(void)
{
    import_array();
    PyArray_InitArrFuncs(&funcs);
    funcs.getitem = getitem;
    funcs.setitem = setitem;
    funcs.copyswap = copyswap;
    funcs.copyswapn = copyswapn;
    funcs.compare = compare;
    for (int kind = 0; kind < NPY_NSORTS; kind++) {
        funcs.sort[kind] = sort;
        funcs.argsort[kind] = argsort;
    }
    Level_Type.tp_base = &PyGenericArrType_Type;
    Py_SET_TYPE(&proto, &PyArrayDescr_Type);
    if (PyType_Ready(&Level_Type) < 0) {
        return NULL;
    }
    int type_num = PyArray_RegisterDataType(&proto);
    PyArray_Descr *descr = type_num < 0 ? NULL : PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "level", (PyObject *)descr) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(descr);
    return m;
}
