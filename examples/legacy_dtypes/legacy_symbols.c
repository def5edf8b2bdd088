/*
Interned strings: each item is a four-byte index into a table of distinct strings.

>>> import numpy as np
>>> import pickle, tempfile
>>> from legacy_symbols import Symbol, symbol
>>> np.empty(2, dtype=symbol).tolist()
['', '']
>>> a = np.array(["pear", "fig", "pear"], dtype=symbol)
>>> a[0], a.nbytes, np.sort(a).tolist()
('pear', 12, ['fig', 'pear', 'pear'])
>>> b"pear" in pickle.dumps(a), pickle.loads(pickle.dumps(a)).tolist()
(True, ['pear', 'fig', 'pear'])
>>> Symbol("plum")[...].tolist(), np.array([Symbol("fig")]).dtype == symbol
('plum', True)
>>> with tempfile.TemporaryFile() as file:
...     a.tofile(file)
Traceback (most recent call last):
    ...
OSError: cannot write object arrays to a file in binary mode
>>> a[0] = 3
Traceback (most recent call last):
    ...
TypeError: expected str, not int
>>> Symbol("plum").byteswap()
Traceback (most recent call last):
...
IndexError: list index out of range
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *strings; /* A list, which starts with the empty string. */
static PyObject *indices; /* A dict from each string to its index in the list. */

/* A scalar holds its string, not an item's bytes. That requires NPY_USE_SETITEM. */
typedef struct {
    PyObject_HEAD
    npy_int32 invalid_index; /* -1, for code that copies the raw bytes. */
    PyObject *text;
} SymbolObject;

static PyTypeObject Symbol_Type;

/* Return a borrowed reference. A view can put any index into an item. */
static PyObject *
get_string(const void *item)
{
    npy_int32 index;
    memcpy(&index, item, sizeof index);
    return PyList_GetItem(strings, index);
}

static Py_ssize_t
intern(PyObject *text)
{
    PyObject *existing_index = PyDict_GetItemWithError(indices, text);
    if (existing_index != NULL || PyErr_Occurred()) {
        return existing_index ? PyLong_AsSsize_t(existing_index) : -1;
    }
    Py_ssize_t index = PyList_GET_SIZE(strings);
    PyObject *number =
        index < NPY_MAX_INT32 ? PyLong_FromSsize_t(index) : PyErr_NoMemory();
    int failed = number == NULL || PyList_Append(strings, text) < 0 ||
                 PyDict_SetItem(indices, text, number) < 0;
    Py_XDECREF(number);
    return failed ? -1 : index;
}

static PyObject *
getitem(void *item, void *Py_UNUSED(array))
{
    PyObject *text = get_string(item);
    Py_XINCREF(text);
    return text;
}

static int
setitem(PyObject *value, void *item, void *Py_UNUSED(array))
{
    if (Py_IS_TYPE(value, &Symbol_Type)) {
        value = ((SymbolObject *)value)->text;
    }
    if (!PyUnicode_CheckExact(value)) {
        PyErr_Format(PyExc_TypeError, "expected str, not %s", Py_TYPE(value)->tp_name);
        return -1;
    }
    npy_int32 index = (npy_int32)intern(value);
    if (index < 0) {
        return -1;
    }
    memcpy(item, &index, sizeof index);
    return 0;
}

/* A sort cannot be aborted; NumPy checks for an exception when it ends. */
static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    PyObject *x = get_string(a), *y = get_string(b);
    return x && y ? PyUnicode_Compare(x, y) : 0;
}

/* An item has no byte order to swap. A NULL source means "swap in place". */
static void
copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride, npy_intp n,
          int Py_UNUSED(swap), void *Py_UNUSED(array))
{
    for (npy_intp i = 0; src != NULL && i < n; i++) {
        memmove((char *)dst + i * dst_stride, (char *)src + i * src_stride, 4);
    }
}

static void
copyswap(void *dst, void *src, int swap, void *array)
{
    copyswapn(dst, 0, src, 0, 1, swap, array);
}

static PyObject *
symbol_new(PyTypeObject *cls, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"text", NULL};
    PyObject *text;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "U", keywords, &text)) {
        return NULL;
    }
    SymbolObject *self = (SymbolObject *)cls->tp_alloc(cls, 0);
    if (self == NULL) {
        return NULL;
    }
    self->invalid_index = -1;
    self->text = PyUnicode_FromObject(text); /* An exact str, even of a subclass. */
    if (self->text == NULL) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void
symbol_dealloc(PyObject *self)
{
    Py_XDECREF(((SymbolObject *)self)->text);
    Py_TYPE(self)->tp_free(self);
}

static PyTypeObject Symbol_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "legacy_symbols.Symbol",
    .tp_basicsize = sizeof(SymbolObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = symbol_new,
    .tp_dealloc = symbol_dealloc,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs funcs;
static PyArray_DescrProto proto = {
    PyObject_HEAD_INIT(NULL) // the type is set at import
        .typeobj = &Symbol_Type,
    .kind = 'V',
    .type = 'y',
    .byteorder = '|',
    .flags = NPY_NEEDS_INIT | NPY_LIST_PICKLE | NPY_NEEDS_PYAPI | NPY_USE_GETITEM |
             NPY_USE_SETITEM,
    .elsize = 4,
    .alignment = _Alignof(npy_int32),
    .f = &funcs,
    .hash = -1,
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "legacy_symbols",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_legacy_symbols(void)
{
    import_array();
    strings = Py_BuildValue("[s]", "");
    indices = strings ? Py_BuildValue("{si}", "", 0) : NULL;
    if (indices == NULL) {
        return NULL;
    }
    PyArray_InitArrFuncs(&funcs);
    funcs.getitem = getitem;
    funcs.setitem = setitem;
    funcs.copyswap = copyswap;
    funcs.copyswapn = copyswapn;
    funcs.compare = compare;
    Symbol_Type.tp_base = &PyGenericArrType_Type;
    Py_SET_TYPE(&proto, &PyArrayDescr_Type);
    if (PyType_Ready(&Symbol_Type) < 0) {
        return NULL;
    }
    int type_num = PyArray_RegisterDataType(&proto);
    PyArray_Descr *descr = type_num < 0 ? NULL : PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        return NULL;
    }
    /* A pickle names the dtype by its scalar type, so export that too. */
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && (PyModule_AddType(m, &Symbol_Type) < 0 ||
                      PyObject_SetAttrString(m, "symbol", (PyObject *)descr) < 0)) {
        Py_CLEAR(m);
    }
    Py_DECREF(descr);
    return m;
}
