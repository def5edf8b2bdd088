/*
IPv4 addresses as four bytes, readable from strings and text files.

>>> import numpy as np
>>> import tempfile
>>> from legacy_text_input import ipv4
>>> a = np.fromstring("192.0.2.1, 198.51.100.7", dtype=ipv4, sep=",")
>>> a.tolist(), a.view(np.uint8)[:4].tolist()
(['192.0.2.1', '198.51.100.7'], [192, 0, 2, 1])
>>> with tempfile.TemporaryFile() as file:
...     _ = file.write(b"203.0.113.5\n203.0.113.6\n"), file.seek(0)
...     np.fromfile(file, dtype=ipv4, sep="\n").tolist()
['203.0.113.5', '203.0.113.6']
>>> a[0] = "192.0.2.256"
Traceback (most recent call last):
    ...
ValueError: '192.0.2.256' is not an IPv4 address
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/* Return the end of the address, or NULL with the item untouched. */
static const char *
parse_address(const char *text, void *item)
{
    npy_uint8 bytes[4];
    for (int i = 0; i < 4; i++) {
        if ((i > 0 && *text++ != '.') || !Py_ISDIGIT(*text)) {
            return NULL;
        }
        int number = 0;
        while (Py_ISDIGIT(*text)) {
            number = 10 * number + (*text++ - '0');
            if (number > 255) {
                return NULL;
            }
        }
        bytes[i] = (npy_uint8)number;
    }
    memcpy(item, bytes, 4);
    return text;
}

static int
fromstr(char *text, void *item, char **end, PyArray_Descr *Py_UNUSED(descr))
{
    const char *stop = parse_address(text + strspn(text, " \t\r\n"), item);
    *end = stop ? (char *)stop : text;
    return stop ? 0 : -1;
}

static int
scanfunc(FILE *file, void *item, char *Py_UNUSED(ignored),
         PyArray_Descr *Py_UNUSED(descr))
{
    char token[17]; /* One character more than the longest address. */
    int count = fscanf(file, " %16[0123456789.]", token);
    if (count != 1) {
        return count;
    }
    const char *stop = strlen(token) < 16 ? parse_address(token, item) : NULL;
    return stop != NULL && *stop == 0;
}

static PyObject *
getitem(void *item, void *Py_UNUSED(array))
{
    const npy_uint8 *bytes = item;
    return PyUnicode_FromFormat("%d.%d.%d.%d", bytes[0], bytes[1], bytes[2], bytes[3]);
}

static int
setitem(PyObject *value, void *item, void *Py_UNUSED(array))
{
    Py_ssize_t size;
    npy_uint8 bytes[4];
    const char *text = PyUnicode_AsUTF8AndSize(value, &size);
    if (text == NULL) {
        return -1;
    }
    if (parse_address(text, bytes) != text + size) {
        PyErr_Format(PyExc_ValueError, "%R is not an IPv4 address", value);
        return -1;
    }
    memcpy(item, bytes, 4);
    return 0;
}

/* Before 2.5, sorting a record calls this slot of each field, even if it is NULL. */
static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    return memcmp(a, b, 4);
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

static PyTypeObject Address_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "legacy_text_input.Address",
    .tp_basicsize = sizeof(PyObject) + 4,
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs funcs;
static PyArray_DescrProto proto = {
    PyObject_HEAD_INIT(NULL) // the type is set at import
        .typeobj = &Address_Type,
    .kind = 'V',
    .type = '4',
    .byteorder = '|',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = 4,
    .alignment = 1,
    .f = &funcs,
    .hash = -1,
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "legacy_text_input",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_legacy_text_input(void)
{
    import_array();
    PyArray_InitArrFuncs(&funcs);
    funcs.getitem = getitem;
    funcs.setitem = setitem;
    funcs.copyswap = copyswap;
    funcs.copyswapn = copyswapn;
    funcs.compare = compare;
    funcs.fromstr = fromstr;
    funcs.scanfunc = scanfunc;
    Address_Type.tp_base = &PyGenericArrType_Type;
    Py_SET_TYPE(&proto, &PyArrayDescr_Type);
    if (PyType_Ready(&Address_Type) < 0) {
        return NULL;
    }
    int type_num = PyArray_RegisterDataType(&proto);
    PyArray_Descr *descr = type_num < 0 ? NULL : PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "ipv4", (PyObject *)descr) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(descr);
    return m;
}
