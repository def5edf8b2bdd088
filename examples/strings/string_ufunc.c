/*
Make URL slugs: lower-case the ASCII letters and join the words with hyphens.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from string_ufunc import slugify
>>> titles = np.array(["Hello, World!", " A Title Too Long To Be Inline", ""], dtype="T")
>>> slugify(titles).tolist()
['hello-world', 'a-title-too-long-to-be-inline', '']
>>> slugify(titles, out=titles)[1]
'a-title-too-long-to-be-inline'
>>> slugify(np.array([None], dtype=np.dtypes.StringDType(na_object=None)))
Traceback (most recent call last):
    ...
ValueError: cannot slugify a missing value
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/* The result is never longer than the text. Non-ASCII bytes pass through. */
static size_t
write_slug(npy_static_string text, char *out)
{
    size_t length = 0;
    int needs_separator = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = text.buf[i];
        if (c < 128 && !Py_ISALNUM(c)) {
            needs_separator = length > 0;
            continue;
        }
        if (needs_separator) {
            out[length++] = '-';
            needs_separator = 0;
        }
        out[length++] = Py_TOLOWER(c);
    }
    return length;
}

static int
slug_loop(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
          const npy_intp *strides, NpyAuxData *Py_UNUSED(auxdata))
{
    PyArray_StringDTypeObject *descr =
        (PyArray_StringDTypeObject *)context->descriptors[0];
    npy_string_allocator *allocators[2];
    int status = 0;
    NpyString_acquire_allocators(2, context->descriptors, allocators);
    for (npy_intp i = 0; status == 0 && i < dimensions[0]; i++) {
        npy_static_string text;
        void *in = data[0] + i * strides[0], *out = data[1] + i * strides[1];
        status = NpyString_load(allocators[0], in, &text);
        if (status == 1 && (descr->na_object == NULL || descr->has_string_na)) {
            text = descr->default_string;
            status = 0;
        }
        if (status == 0) {
            char *slug = PyMem_RawMalloc(text.size);
            status =
                slug ? NpyString_pack(allocators[1], out, slug, write_slug(text, slug))
                     : -1;
            PyMem_RawFree(slug);
        }
    }
    NpyString_release_allocators(2, allocators);
    if (status == 0) {
        return 0;
    }
    PyGILState_STATE gil = PyGILState_Ensure();
    if (status == 1) {
        PyErr_SetString(PyExc_ValueError, "cannot slugify a missing value");
    }
    else {
        PyErr_NoMemory();
    }
    PyGILState_Release(gil);
    return -1;
}

static NPY_CASTING
resolve_descriptors(struct PyArrayMethodObject_tag *Py_UNUSED(method),
                    PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
                    PyArray_Descr *const *given, PyArray_Descr **resolved,
                    npy_intp *Py_UNUSED(view_offset))
{
    Py_XINCREF(given[1]);
    resolved[1] =
        given[1]
            ? given[1]
            : (PyArray_Descr *)PyObject_CallNoArgs((PyObject *)&PyArray_StringDType);
    if (resolved[1] == NULL) {
        return -1;
    }
    Py_INCREF(given[0]);
    resolved[0] = given[0];
    return NPY_NO_CASTING;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "string_ufunc",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_string_ufunc(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 1, 1, PyUFunc_None,
                                              "slugify", "Make URL slugs.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyArray_DTypeMeta *dtypes[] = {&PyArray_StringDType, &PyArray_StringDType};
    PyType_Slot slots[] = {
        {NPY_METH_resolve_descriptors, resolve_descriptors},
        {NPY_METH_strided_loop, slug_loop},
        {0, NULL},
    };
    PyArrayMethod_Spec spec = {
        .name = "slugify_string",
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
    if (m != NULL && PyObject_SetAttrString(m, "slugify", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
