/*
Lengths that carry their unit, with conversion, promotion, addition and pickling.

Requires NumPy: >=2.0

>>> import numpy as np
>>> import pickle
>>> from dtype_parametric import LengthDType
>>> km = np.array([1.5, 0], dtype=LengthDType("km"))
>>> m = np.array([250, 500], dtype=LengthDType("m"))
>>> km.astype(m.dtype).tolist()
[Length(value=1500.0, unit='m'), Length(value=0.0, unit='m')]
>>> (km + m).dtype, (km + m).astype(float).tolist()
(LengthDType('m'), [1750.0, 500.0])
>>> np.concatenate([km, m]).astype(float).tolist()
[1500.0, 0.0, 250.0, 500.0]
>>> np.array([km[0], m[0]]).astype(float).tolist()
[1500.0, 250.0]
>>> pickle.loads(pickle.dumps(km)).dtype == km.dtype, km.dtype == m.dtype
(True, False)
>>> np.flatnonzero(km).tolist()
[0]
>>> np.sort(np.array([np.nan, 2, 1], dtype=m.dtype)).astype(float).tolist()
[1.0, 2.0, nan]
>>> LengthDType("kg")
Traceback (most recent call last):
    ...
ValueError: unknown unit 'kg'
>>> try:
...     km + 1.0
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
#include <structmember.h>

typedef struct {
    const char *name;
    double millimetres;
} Unit;

static const Unit units[] = {{"mm", 1}, {"m", 1e3}, {"km", 1e6}, {NULL, 0}};

typedef struct {
    PyArray_Descr base;
    const Unit *unit;
} LengthDescr;

#define UNIT(descr) (((LengthDescr *)(descr))->unit)

static double
convert(double value, const Unit *from, const Unit *to)
{
    double a = from->millimetres, b = to->millimetres;
    return a < b ? value / (b / a) : value * (a / b);
}

/* The scalar: what indexing returns. */

typedef struct {
    PyObject_HEAD
    double value;
    const Unit *unit;
} Length;

static PyObject *
length_repr(PyObject *self)
{
    PyObject *value = PyFloat_FromDouble(((Length *)self)->value);
    PyObject *text = value ? PyUnicode_FromFormat("Length(value=%R, unit='%s')", value,
                                                  ((Length *)self)->unit->name)
                           : NULL;
    Py_XDECREF(value);
    return text;
}

static PyMemberDef length_members[] = {
    {"value", T_DOUBLE, offsetof(Length, value), READONLY, "The number of units."},
    {NULL, 0, 0, 0, NULL},
};

static PyTypeObject Length_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "dtype_parametric.Length",
    .tp_basicsize = sizeof(Length),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_repr = length_repr,
    .tp_members = length_members,
};

/* The descriptor. */

static PyArray_Descr *
new_descr(PyTypeObject *cls, const Unit *unit)
{
    PyArray_Descr *descr = (PyArray_Descr *)PyArrayDescr_Type.tp_new(cls, NULL, NULL);
    if (descr != NULL) {
        descr->elsize = sizeof(double);
        descr->alignment = _Alignof(double);
        UNIT(descr) = unit;
    }
    return descr;
}

static PyObject *
dtype_new(PyTypeObject *cls, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"unit", NULL};
    const char *name = "m";
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "|s", keywords, &name)) {
        return NULL;
    }
    for (const Unit *unit = units; unit->name != NULL; unit++) {
        if (strcmp(name, unit->name) == 0) {
            return (PyObject *)new_descr(cls, unit);
        }
    }
    return PyErr_Format(PyExc_ValueError, "unknown unit '%s'", name);
}

static PyObject *
dtype_repr(PyObject *self)
{
    return PyUnicode_FromFormat("LengthDType('%s')", UNIT(self)->name);
}

static PyObject *
dtype_reduce(PyObject *self, PyObject *Py_UNUSED(args))
{
    return Py_BuildValue("O(s)", Py_TYPE(self), UNIT(self)->name);
}

static PyMethodDef dtype_methods[] = {
    {"__reduce__", dtype_reduce, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyArray_DTypeMeta LengthDType = {.super.ht_type = {
                                            .ob_base = {PyObject_HEAD_INIT(NULL) 0},
                                            .tp_name = "dtype_parametric.LengthDType",
                                            .tp_basicsize = sizeof(LengthDescr),
                                            .tp_flags = Py_TPFLAGS_DEFAULT,
                                            .tp_new = dtype_new,
                                            .tp_repr = dtype_repr,
                                            .tp_str = dtype_repr,
                                            .tp_methods = dtype_methods,
                                        }};

static PyArray_Descr *
new_reference(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static PyArray_Descr *
discover_descr(PyArray_DTypeMeta *cls, PyObject *value)
{
    int has_unit = Py_IS_TYPE(value, &Length_Type);
    return new_descr((PyTypeObject *)cls,
                     has_unit ? ((Length *)value)->unit : &units[1]);
}

static PyArray_Descr *
select_finer_descr(PyArray_Descr *a, PyArray_Descr *b)
{
    return new_reference(UNIT(a)->millimetres <= UNIT(b)->millimetres ? a : b);
}

/* Items, which may be unaligned. */

static PyObject *
getitem(PyArray_Descr *descr, char *item)
{
    Length *length = PyObject_New(Length, &Length_Type);
    if (length != NULL) {
        memcpy(&length->value, item, sizeof(double));
        length->unit = UNIT(descr);
    }
    return (PyObject *)length;
}

static int
setitem(PyArray_Descr *descr, PyObject *value, char *item)
{
    Length *length = Py_IS_TYPE(value, &Length_Type) ? (Length *)value : NULL;
    double number = length ? convert(length->value, length->unit, UNIT(descr))
                           : PyFloat_AsDouble(value);
    if (number == -1 && PyErr_Occurred()) {
        return -1;
    }
    memcpy(item, &number, sizeof number);
    return 0;
}

static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    double x, y;
    memcpy(&x, a, sizeof x);
    memcpy(&y, b, sizeof y);
    /* The order must be total, so NaN sorts last. */
    return isnan(x) || isnan(y) ? !isnan(y) - !isnan(x) : (x > y) - (x < y);
}

static npy_bool
nonzero(void *item, void *Py_UNUSED(array))
{
    double number;
    memcpy(&number, item, sizeof number);
    return number != 0;
}

/* The DType has no swapped form, so nothing is swapped. The source may be NULL. */
static void
copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride, npy_intp n,
          int Py_UNUSED(swap), void *Py_UNUSED(array))
{
    for (npy_intp i = 0; src != NULL && i < n; i++) {
        memmove((char *)dst + i * dst_stride, (char *)src + i * src_stride,
                sizeof(double));
    }
}

static void
copyswap(void *dst, void *src, int swap, void *array)
{
    copyswapn(dst, 0, src, 0, 1, swap, array);
}

/* Casts: between units, and to a bare float64. */

static NPY_CASTING
resolve_convert(struct PyArrayMethodObject_tag *Py_UNUSED(method),
                PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
                PyArray_Descr *const *given, PyArray_Descr **resolved,
                npy_intp *view_offset)
{
    resolved[0] = new_reference(given[0]);
    resolved[1] = new_reference(given[1] ? given[1] : given[0]);
    if (UNIT(resolved[0]) != UNIT(resolved[1])) {
        return NPY_SAME_KIND_CASTING;
    }
    *view_offset = 0;
    return NPY_NO_CASTING;
}

static int
convert_loop(PyArrayMethod_Context *context, char *const *data,
             const npy_intp *dimensions, const npy_intp *strides,
             NpyAuxData *Py_UNUSED(auxdata))
{
    const Unit *from = UNIT(context->descriptors[0]),
               *to = UNIT(context->descriptors[1]);
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double number;
        memcpy(&number, data[0] + i * strides[0], sizeof number);
        number = convert(number, from, to);
        memcpy(data[1] + i * strides[1], &number, sizeof number);
    }
    return 0;
}

static int
to_double_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
               const npy_intp *dimensions, const npy_intp *strides,
               NpyAuxData *Py_UNUSED(auxdata))
{
    copyswapn(data[1], strides[1], data[0], strides[0], dimensions[0], 0, NULL);
    return 0;
}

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
    PyType_Slot convert_slots[] = {
        {NPY_METH_resolve_descriptors, resolve_convert},
        {NPY_METH_strided_loop, convert_loop},
        {NPY_METH_unaligned_strided_loop, convert_loop},
        {0, NULL},
    };
    PyArrayMethod_Spec between_units = {
        .name = "length_to_length",
        .nin = 1,
        .nout = 1,
        .casting = NPY_SAME_KIND_CASTING,
        .flags = NPY_METH_SUPPORTS_UNALIGNED,
        .dtypes = self_dtypes,
        .slots = convert_slots,
    };
    PyArray_DTypeMeta *double_dtypes[] = {NULL, &PyArray_DoubleDType};
    PyType_Slot double_slots[] = {{NPY_METH_strided_loop, to_double_loop}, {0, NULL}};
    PyArrayMethod_Spec to_double = {
        .name = "length_to_double",
        .nin = 1,
        .nout = 1,
        .casting = NPY_UNSAFE_CASTING, /* It drops the unit. */
        .dtypes = double_dtypes,
        .slots = double_slots,
    };
    PyArray_DTypeMeta *void_dtypes[] = {&PyArray_VoidDType, NULL};
    PyType_Slot void_slots[] = {
        {NPY_METH_resolve_descriptors, reject_cast},
        {NPY_METH_strided_loop, to_double_loop}, /* Required, but never called. */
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
    PyArrayMethod_Spec *casts[] = {&between_units, &to_double, &from_void, NULL};
    PyType_Slot slots[] = {
        {NPY_DT_discover_descr_from_pyobject, discover_descr},
        {NPY_DT_common_instance, select_finer_descr},
        {NPY_DT_ensure_canonical, new_reference},
        {NPY_DT_getitem, getitem},
        {NPY_DT_setitem, setitem},
        {0, NULL},
    };
    PyArrayDTypeMeta_Spec spec = {
        .typeobj = &Length_Type,
        .flags = (NPY_DT_PARAMETRIC) | (NPY_DT_NUMERIC),
        .casts = casts,
        .slots = slots,
    };

    Length_Type.tp_base = &PyBaseObject_Type;
    PyTypeObject *cls = (PyTypeObject *)&LengthDType;
    Py_SET_TYPE(cls, &PyArrayDTypeMeta_Type);
    cls->tp_base = &PyArrayDescr_Type;
    if (PyType_Ready(&Length_Type) < 0 || PyType_Ready(cls) < 0 ||
        PyArrayInitDTypeMeta_FromSpec(&LengthDType, &spec) < 0) {
        return -1;
    }
    /* NumPy 2.0 calls these four slots without checking for NULL. */
    PyArray_Descr *descr = PyArray_GetDefaultDescr(&LengthDType);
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

/* Addition. */

static NPY_CASTING
resolve_add(struct PyArrayMethodObject_tag *Py_UNUSED(method),
            PyArray_DTypeMeta *const *Py_UNUSED(dtypes), PyArray_Descr *const *given,
            PyArray_Descr **resolved, npy_intp *Py_UNUSED(view_offset))
{
    for (int i = 0; i < 3; i++) {
        resolved[i] = select_finer_descr(given[0], given[1]);
    }
    return NPY_NO_CASTING;
}

static int
add_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
         const npy_intp *dimensions, const npy_intp *strides,
         NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double a = *(double *)(data[0] + i * strides[0]);
        double b = *(double *)(data[1] + i * strides[1]);
        *(double *)(data[2] + i * strides[2]) = a + b;
    }
    return 0;
}

static int
init_addition(void)
{
    PyArray_DTypeMeta *dtypes[] = {&LengthDType, &LengthDType, &LengthDType};
    PyType_Slot slots[] = {
        {NPY_METH_resolve_descriptors, resolve_add},
        {NPY_METH_strided_loop, add_loop},
        {0, NULL},
    };
    PyArrayMethod_Spec spec = {
        .name = "length_add",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .dtypes = dtypes,
        .slots = slots,
    };
    PyObject *numpy = PyImport_ImportModule("numpy");
    PyObject *add = numpy ? PyObject_GetAttrString(numpy, "add") : NULL;
    int status = add ? PyUFunc_AddLoopFromSpec(add, &spec) : -1;
    Py_XDECREF(add);
    Py_XDECREF(numpy);
    return status;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "dtype_parametric",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_dtype_parametric(void)
{
    import_array();
    import_umath();
    if (init_dtype() < 0 || init_addition() < 0) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL &&
        PyObject_SetAttrString(m, "LengthDType", (PyObject *)&LengthDType) < 0) {
        Py_CLEAR(m);
    }
    return m;
}
