/*
The edit distance between strings, with one row of working memory for each call.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from method_scratch_memory import edit_distance
>>> edit_distance(["kitten", "sitting", ""], "sitting").tolist()
[3, 0, 7]
>>> edit_distance(np.array(["flaw"], dtype=">U9"), "lawn").tolist()
[2]
>>> try:
...     edit_distance("one", 1)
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

typedef struct {
    NpyAuxData base;
    npy_intp length;
    npy_intp row[];
} Scratch;

static NpyAuxData *scratch_clone(NpyAuxData *data);

static void
scratch_free(NpyAuxData *data)
{
    PyMem_RawFree(data);
}

static NpyAuxData *
scratch_new(npy_intp length)
{
    /* calloc checks the multiplication; the extra elements hold the header. */
    Scratch *scratch = PyMem_RawCalloc(length + sizeof(Scratch), sizeof(npy_intp));
    if (scratch == NULL) {
        return NULL;
    }
    scratch->base.free = scratch_free;
    scratch->base.clone = scratch_clone;
    scratch->length = length;
    return &scratch->base;
}

static NpyAuxData *
scratch_clone(NpyAuxData *data)
{
    return scratch_new(((Scratch *)data)->length);
}

static npy_intp
get_text_length(const npy_ucs4 *text, const PyArray_Descr *descr)
{
    npy_intp length = descr->elsize / 4;
    while (length > 0 && text[length - 1] == 0) {
        length--;
    }
    return length;
}

static int
distance_loop(PyArrayMethod_Context *context, char *const *data,
              const npy_intp *dimensions, const npy_intp *strides, NpyAuxData *auxdata)
{
    npy_intp *row = ((Scratch *)auxdata)->row;
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        const npy_ucs4 *a = (npy_ucs4 *)(data[0] + i * strides[0]);
        const npy_ucs4 *b = (npy_ucs4 *)(data[1] + i * strides[1]);
        npy_intp m = get_text_length(a, context->descriptors[0]);
        npy_intp n = get_text_length(b, context->descriptors[1]);
        for (npy_intp k = 0; k <= n; k++) {
            row[k] = k;
        }
        for (npy_intp j = 0; j < m; j++) {
            npy_intp diagonal = row[0]++;
            for (npy_intp k = 1; k <= n; k++) {
                npy_intp replace = diagonal + (a[j] != b[k - 1]);
                npy_intp skip = Py_MIN(row[k], row[k - 1]) + 1;
                diagonal = row[k];
                row[k] = Py_MIN(replace, skip);
            }
        }
        *(npy_intp *)(data[2] + i * strides[2]) = row[n];
    }
    return 0;
}

static int
get_loop(PyArrayMethod_Context *context, int Py_UNUSED(aligned),
         int Py_UNUSED(move_references), const npy_intp *Py_UNUSED(strides),
         PyArrayMethod_StridedLoop **loop, NpyAuxData **auxdata,
         NPY_ARRAYMETHOD_FLAGS *flags)
{
    *auxdata = scratch_new(context->descriptors[1]->elsize / 4 + 1);
    if (*auxdata == NULL) {
        PyErr_NoMemory();
        return -1;
    }
    *loop = distance_loop;
    *flags = NPY_METH_NO_FLOATINGPOINT_ERRORS;
    return 0;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_scratch_memory",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_method_scratch_memory(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 2, 1, PyUFunc_None,
                                "edit_distance", "Return the Levenshtein distance.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyArray_DTypeMeta *dtypes[] = {&PyArray_UnicodeDType, &PyArray_UnicodeDType,
                                   &PyArray_IntpDType};
    PyType_Slot slots[] = {{NPY_METH_get_loop, get_loop}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "edit_distance_unicode",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .dtypes = dtypes,
        .slots = slots,
    };
    if (PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        Py_DECREF(ufunc);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "edit_distance", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
