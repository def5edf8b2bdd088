/*
Playing-card ranks that sort by their value in the game, in either direction.

Requires NumPy: >=2.4

>>> import numpy as np
>>> from method_sort import RankDType, sort_descending
>>> hand = np.array(list("KA2T9"), dtype=RankDType())
>>> "".join(np.sort(hand)), "".join(np.sort(hand, stable=True))
('29TKA', '29TKA')
>>> before_2_6 = tuple(map(int, np.__version__.split(".")[:2])) < (2, 6)
>>> before_2_6 or "".join(np.partition(hand, 0)) == "2AT9K"
True
>>> sort_descending(hand)
>>> "".join(hand)
'AKT92'
>>> hand[0] = "X"
Traceback (most recent call last):
    ...
ValueError: 'X' is not a rank
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_4_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static const char ranks[] = "23456789TJQKA";

static PyTypeObject Rank_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "method_sort.Rank",
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

static PyObject *
getitem(PyArray_Descr *Py_UNUSED(descr), char *item)
{
    npy_uint8 rank = *(npy_uint8 *)item;
    return PyObject_CallFunction((PyObject *)&Rank_Type, "C",
                                 rank < strlen(ranks) ? ranks[rank] : '?');
}

static int
setitem(PyArray_Descr *Py_UNUSED(descr), PyObject *value, char *item)
{
    if (PyUnicode_Check(value) && PyUnicode_GetLength(value) == 1) {
        for (char rank = 0; ranks[(int)rank] != 0; rank++) {
            if (PyUnicode_ReadChar(value, 0) == (Py_UCS4)ranks[(int)rank]) {
                *item = rank;
                return 0;
            }
        }
    }
    PyErr_Format(PyExc_ValueError, "%R is not a rank", value);
    return -1;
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
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, ":RankDType", keywords)) {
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
    return PyUnicode_FromString("RankDType()");
}

static PyArray_Descr *
ensure_canonical(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static PyArray_DTypeMeta RankDType = {.super.ht_type = {
                                          .ob_base = {PyObject_HEAD_INIT(NULL) 0},
                                          .tp_name = "method_sort.RankDType",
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
        .typeobj = &Rank_Type, .casts = casts, .slots = slots};

    Rank_Type.tp_base = &PyUnicode_Type;
    PyTypeObject *cls = (PyTypeObject *)&RankDType;
    Py_SET_TYPE(cls, &PyArrayDTypeMeta_Type);
    cls->tp_base = &PyArrayDescr_Type;
    if (PyType_Ready(&Rank_Type) < 0 || PyType_Ready(cls) < 0 ||
        PyArrayInitDTypeMeta_FromSpec(&RankDType, &spec) < 0) {
        return -1;
    }
    /* NumPy 2.0 calls these four slots without checking for NULL. */
    PyArray_Descr *descr = PyArray_GetDefaultDescr(&RankDType);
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
compare_ascending(const void *a, const void *b)
{
    return compare(a, b, NULL);
}

static int
compare_descending(const void *a, const void *b)
{
    return compare_ascending(b, a);
}

static int
sort_loop(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
          const npy_intp *Py_UNUSED(strides), NpyAuxData *Py_UNUSED(auxdata))
{
    const PyArrayMethod_SortParameters *parameters = context->parameters;
    /* Equal ranks are identical bytes, so any sort is stable. */
    qsort(data[0], dimensions[0], 1,
          (parameters->flags & NPY_SORT_DESCENDING) ? compare_descending
                                                    : compare_ascending);
    return 0;
}

static int
get_sort_loop(PyArrayMethod_Context *context, int Py_UNUSED(aligned),
              int Py_UNUSED(move_references), const npy_intp *Py_UNUSED(strides),
              PyArrayMethod_StridedLoop **loop, NpyAuxData **auxdata,
              NPY_ARRAYMETHOD_FLAGS *flags)
{
    const PyArrayMethod_SortParameters *parameters = context->parameters;
    if (parameters->flags & ~(NPY_SORT_STABLE | NPY_SORT_DESCENDING)) {
        PyErr_SetString(PyExc_ValueError, "unsupported sort flags");
        return -1;
    }
    *loop = sort_loop;
    *auxdata = NULL;
    *flags = NPY_METH_NO_FLOATINGPOINT_ERRORS;
    return 0;
}

static int
add_sort(void)
{
    PyArray_DTypeMeta *dtypes[] = {&RankDType, &RankDType};
    PyType_Slot slots[] = {{NPY_METH_get_loop, get_sort_loop}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "rank_sort",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .dtypes = dtypes,
        .slots = slots,
    };
    PyUFunc_LoopSlot loops[] = {{"sort", &spec}, {NULL, NULL}};
    return PyUFunc_AddLoopsFromSpecs(loops);
}

#ifdef NPY_2_6_API_VERSION
/* Partition items around index kth, with lower ranks before it and higher after. */
static void
select_rank(npy_uint8 *items, npy_intp n, npy_intp kth, npy_uint8 xor_mask)
{
    npy_intp counts[256] = {0};
    for (npy_intp i = 0; i < n; i++) {
        counts[items[i] ^ xor_mask]++;
    }
    int pivot = 0;
    for (npy_intp cumulative_count = counts[0]; cumulative_count <= kth;
         cumulative_count += counts[pivot]) {
        pivot++;
    }
    for (npy_intp low = 0, i = 0; i < n;) {
        npy_uint8 item = items[i];
        npy_intp destination = (item ^ xor_mask) > pivot   ? --n
                               : (item ^ xor_mask) < pivot ? low++
                                                           : i;
        items[i] = items[destination];
        items[destination] = item;
        i += (item ^ xor_mask) <= pivot;
    }
}

static int
partition_loop(PyArrayMethod_Context *context, char *const *data,
               const npy_intp *dimensions, const npy_intp *Py_UNUSED(strides),
               NpyAuxData *Py_UNUSED(auxdata))
{
    const PyArrayMethod_PartitionParameters *parameters = context->parameters;
    if (parameters->flags & ~NPY_SELECT_DESCENDING) {
        PyErr_SetString(PyExc_ValueError, "unsupported partition flags");
        return -1;
    }
    /* Inverting the bits reverses the order. The kth indices are sorted. */
    npy_uint8 xor_mask = (parameters->flags & NPY_SELECT_DESCENDING) ? 0xFF : 0;
    const npy_intp *kth = (const npy_intp *)data[1];
    npy_intp start = 0;
    for (npy_intp k = 0; k < dimensions[1]; k++) {
        if (kth[k] >= start) {
            select_rank((npy_uint8 *)data[0] + start, dimensions[0] - start,
                        kth[k] - start, xor_mask);
            start = kth[k] + 1;
        }
    }
    return 0;
}
#endif

/* Only NumPy 2.6 or later, at build time and at run time, accepts this method. */
static int
add_partition(void)
{
#ifdef NPY_2_6_API_VERSION
    PyArray_DTypeMeta *dtypes[] = {&RankDType, &PyArray_IntpDType, &RankDType};
    PyType_Slot slots[] = {{NPY_METH_strided_loop, partition_loop}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "rank_partition",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_REQUIRES_PYAPI,
        .dtypes = dtypes,
        .slots = slots,
    };
    PyUFunc_LoopSlot loops[] = {{"partition", &spec}, {NULL, NULL}};
    if (PyArray_RUNTIME_VERSION >= NPY_2_6_API_VERSION) {
        return PyUFunc_AddLoopsFromSpecs(loops);
    }
#endif
    return 0;
}

static PyObject *
sort_descending(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array) ||
        PyArray_Sort(array, -1, NPY_SORT_DESCENDING) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"sort_descending", sort_descending, METH_VARARGS, "Sort in place, highest first."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_sort",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_method_sort(void)
{
    import_array();
    import_umath();
    if (init_dtype() < 0 || add_sort() < 0 || add_partition() < 0) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL &&
        PyObject_SetAttrString(m, "RankDType", (PyObject *)&RankDType) < 0) {
        Py_CLEAR(m);
    }
    return m;
}
