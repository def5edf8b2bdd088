/*
Split a line at commas into a StringDType array. An empty field becomes None.

Requires NumPy: >=2.0

>>> from string_write import split_fields
>>> split_fields("id,,a field too long to be stored inline").tolist()
['id', None, 'a field too long to be stored inline']
>>> split_fields("")
array([None], dtype=StringDType(na_object=None))
>>> split_fields(b"bytes")
Traceback (most recent call last):
    ...
TypeError: ...must be str, not bytes
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyArrayObject *
new_strings(npy_intp count)
{
    PyObject *kwargs = Py_BuildValue("{sO}", "na_object", Py_None);
    PyObject *descr = kwargs ? PyObject_VectorcallDict((PyObject *)&PyArray_StringDType,
                                                       NULL, 0, kwargs)
                             : NULL;
    Py_XDECREF(kwargs);
    /* This steals the descriptor. */
    return descr ? (PyArrayObject *)PyArray_Zeros(1, &count, (PyArray_Descr *)descr, 0)
                 : NULL;
}

static PyObject *
split_fields(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyObject *line;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "U", &line)) {
        return NULL;
    }
    const char *text = PyUnicode_AsUTF8AndSize(line, &size);
    if (text == NULL) {
        return NULL;
    }
    npy_intp count = 1;
    for (Py_ssize_t i = 0; i < size; i++) {
        count += text[i] == ',';
    }
    PyArrayObject *array = new_strings(count);
    if (array == NULL) {
        return NULL;
    }
    const char *end = text + size;
    int status = 0;
    npy_string_allocator *allocator =
        NpyString_acquire_allocator((PyArray_StringDTypeObject *)PyArray_DESCR(array));
    for (npy_intp i = 0; status == 0 && i < count; i++) {
        const char *comma = memchr(text, ',', end - text);
        size_t length = (comma ? comma : end) - text;
        npy_packed_static_string *item = PyArray_GETPTR1(array, i);
        status = length ? NpyString_pack(allocator, item, text, length)
                        : NpyString_pack_null(allocator, item);
        text += length + 1;
    }
    NpyString_release_allocator(allocator);
    if (status < 0) {
        Py_DECREF(array);
        return PyErr_NoMemory();
    }
    return (PyObject *)array;
}

static PyMethodDef methods[] = {
    {"split_fields", split_fields, METH_VARARGS, "Split a line at commas."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "string_write",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_string_write(void)
{
    import_array();
    return PyModule_Create(&module);
}
