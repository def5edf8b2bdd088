/*
Fixed-point numbers with 16 integer bits and 16 fraction bits.

>>> import numpy as np
>>> from legacy_fixed_point import fixed
>>> a = np.array([1.5, -0.25, 0, 2], dtype=fixed)
>>> a.view(np.int32).tolist()
[98304, -16384, 0, 131072]
>>> np.sort(a).tolist(), int(a.argmin()), int(a.argmax()), np.flatnonzero(a).tolist()
([-0.25, 0.0, 1.5, 2.0], 1, 3, [0, 1, 3])
>>> np.arange(0, 1, 0.25, dtype=fixed).tolist(), np.dot(a, a)
([0.0, 0.25, 0.5, 0.75], 6.3125)
>>> a.byteswap().view(fixed.newbyteorder()).tolist()
[1.5, -0.25, 0.0, 2.0]
>>> np.place(a, [0, 0, 1, 0], np.array([0.5]).astype(fixed))
>>> (a + a).tolist(), (a + a).dtype == fixed
([3.0, -0.5, 1.0, 4.0], True)
>>> a.sum()
3.75
>>> np.hypot(a[:1], a[3:]).tolist()
[2.5]
>>> a[0] = 40000
Traceback (most recent call last):
    ...
OverflowError: out of the fixed-point range
>>> big = np.array([30000] * 1000, dtype=fixed)
>>> big + big
Traceback (most recent call last):
    ...
OverflowError: out of the fixed-point range
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

typedef npy_int32 Fixed;
#define ONE 65536.0

/* Every Fixed is exact as a double, so the arithmetic is done there. */
static int
encode(double value, Fixed *out)
{
    double scaled = round(value * ONE);
    if (!(scaled >= NPY_MIN_INT32 && scaled <= NPY_MAX_INT32)) {
        /* Old releases run a long ufunc loop without the GIL, despite the flag. */
        PyGILState_STATE gil = PyGILState_Ensure();
        PyErr_SetString(PyExc_OverflowError, "out of the fixed-point range");
        PyGILState_Release(gil);
        return -1;
    }
    *out = (Fixed)scaled;
    return 0;
}

/* Copy one item at any alignment. A NULL source means "swap in place". */
static void
copy_item(char *dst, const char *src, int swap)
{
    char bytes[sizeof(Fixed)];
    memcpy(bytes, src ? src : dst, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        dst[i] = bytes[swap ? sizeof bytes - 1 - i : i];
    }
}

static int
is_swapped(PyArrayObject *array)
{
    return array != NULL && PyArray_ISBYTESWAPPED(array);
}

static PyObject *
getitem(void *item, void *array)
{
    Fixed number = 0;
    copy_item((char *)&number, item, is_swapped(array));
    return PyFloat_FromDouble(number / ONE);
}

static int
setitem(PyObject *value, void *item, void *array)
{
    Fixed number;
    double real = PyFloat_AsDouble(value);
    if ((real == -1 && PyErr_Occurred()) || encode(real, &number) < 0) {
        return -1;
    }
    copy_item(item, (char *)&number, is_swapped(array));
    return 0;
}

static void
copyswap(void *dst, void *src, int swap, void *Py_UNUSED(array))
{
    copy_item(dst, src, swap);
}

static void
copyswapn(void *dst, npy_intp dst_stride, void *src, npy_intp src_stride, npy_intp n,
          int swap, void *Py_UNUSED(array))
{
    for (npy_intp i = 0; i < n; i++) {
        copy_item((char *)dst + i * dst_stride,
                  src ? (char *)src + i * src_stride : NULL, swap);
    }
}

static npy_bool
nonzero(void *item, void *Py_UNUSED(array))
{
    return memcmp(item, &(Fixed){0}, sizeof(Fixed)) != 0;
}

static int
compare(const void *a, const void *b, void *Py_UNUSED(array))
{
    Fixed x, y;
    memcpy(&x, a, sizeof x);
    memcpy(&y, b, sizeof y);
    return (x > y) - (x < y);
}

static int
argmax(void *data, npy_intp n, npy_intp *index, void *Py_UNUSED(array))
{
    const Fixed *items = data;
    *index = 0;
    for (npy_intp i = 1; i < n; i++) {
        *index = items[i] > items[*index] ? i : *index;
    }
    return 0;
}

static int
argmin(void *data, npy_intp n, npy_intp *index, void *Py_UNUSED(array))
{
    const Fixed *items = data;
    *index = 0;
    for (npy_intp i = 1; i < n; i++) {
        *index = items[i] < items[*index] ? i : *index;
    }
    return 0;
}

static void
dotfunc(void *a, npy_intp a_stride, void *b, npy_intp b_stride, void *out, npy_intp n,
        void *Py_UNUSED(array))
{
    double sum = 0;
    for (npy_intp i = 0; i < n; i++) {
        Fixed x = *(Fixed *)((char *)a + i * a_stride);
        Fixed y = *(Fixed *)((char *)b + i * b_stride);
        sum += (x / ONE) * (y / ONE);
    }
    encode(sum, out); /* NumPy checks for the exception afterwards. */
}

/* Continue the progression that the first two items begin. */
static int
fill(void *data, npy_intp n, void *Py_UNUSED(array))
{
    Fixed *items = data;
    for (npy_intp i = 2; i < n; i++) {
        if (encode((2.0 * items[i - 1] - items[i - 2]) / ONE, &items[i]) < 0) {
            return -1;
        }
    }
    return 0;
}

/* Only other extensions call this one. */
static int
fillwithscalar(void *data, npy_intp n, void *value, void *Py_UNUSED(array))
{
    for (npy_intp i = 0; i < n; i++) {
        ((Fixed *)data)[i] = *(Fixed *)value;
    }
    return 0;
}

static void
to_double(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
          void *Py_UNUSED(to_array))
{
    for (npy_intp i = 0; i < n; i++) {
        ((double *)to)[i] = ((Fixed *)from)[i] / ONE;
    }
}

static void
from_double(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
            void *Py_UNUSED(to_array))
{
    for (npy_intp i = 0; i < n; i++) {
        if (encode(((double *)from)[i], (Fixed *)to + i) < 0) {
            return;
        }
    }
}

static void
from_bool(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
          void *Py_UNUSED(to_array))
{
    for (npy_intp i = 0; i < n; i++) {
        ((Fixed *)to)[i] = ((npy_bool *)from)[i] ? (Fixed)ONE : 0;
    }
}

/* Old releases start a sum from a long long 0, which they cast. */
static void
from_longlong(void *from, void *to, npy_intp n, void *Py_UNUSED(from_array),
              void *Py_UNUSED(to_array))
{
    for (npy_intp i = 0; i < n; i++) {
        if (encode((double)((long long *)from)[i], (Fixed *)to + i) < 0) {
            return;
        }
    }
}

static void
add_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
         void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double a = *(Fixed *)(args[0] + i * steps[0]) / ONE;
        double b = *(Fixed *)(args[1] + i * steps[1]) / ONE;
        if (encode(a + b, (Fixed *)(args[2] + i * steps[2])) < 0) {
            return;
        }
    }
}

static PyTypeObject Fixed_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "legacy_fixed_point.Fixed",
    .tp_basicsize = sizeof(PyObject) + sizeof(Fixed),
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs funcs;
static PyArray_DescrProto proto = {
    PyObject_HEAD_INIT(NULL) // the type is set at import
        .typeobj = &Fixed_Type,
    .kind = 'V',
    .type = 'x',
    .byteorder = '=',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = sizeof(Fixed),
    .alignment = _Alignof(Fixed),
    .f = &funcs,
    .hash = -1,
};

static int
register_casts(PyArray_Descr *descr)
{
    PyArray_Descr *float64 = PyArray_DescrFromType(NPY_DOUBLE);
    PyArray_Descr *boolean = PyArray_DescrFromType(NPY_BOOL);
    PyArray_Descr *integer = PyArray_DescrFromType(NPY_LONGLONG);
    /* NumPy 1.20 needs the safe cast from bool to find the type of a dot product. */
    int failed =
        PyArray_RegisterCastFunc(boolean, descr->type_num, from_bool) < 0 ||
        PyArray_RegisterCanCast(boolean, descr->type_num, NPY_NOSCALAR) < 0 ||
        PyArray_RegisterCastFunc(integer, descr->type_num, from_longlong) < 0 ||
        PyArray_RegisterCastFunc(float64, descr->type_num, from_double) < 0 ||
        PyArray_RegisterCastFunc(descr, NPY_DOUBLE, to_double) < 0 ||
        PyArray_RegisterCanCast(descr, NPY_DOUBLE, NPY_NOSCALAR) < 0;
    Py_DECREF(integer);
    Py_DECREF(boolean);
    Py_DECREF(float64);
    return failed ? -1 : 0;
}

static int
register_addition(int type_num)
{
    int types[] = {type_num, type_num, type_num};
    PyObject *numpy = PyImport_ImportModule("numpy");
    PyObject *add = numpy ? PyObject_GetAttrString(numpy, "add") : NULL;
    int status = add ? PyUFunc_RegisterLoopForType((PyUFuncObject *)add, type_num,
                                                   add_loop, types, NULL)
                     : -1;
    Py_XDECREF(add);
    Py_XDECREF(numpy);
    return status;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "legacy_fixed_point",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_legacy_fixed_point(void)
{
    import_array();
    import_umath();
    PyArray_InitArrFuncs(&funcs);
    funcs.getitem = getitem;
    funcs.setitem = setitem;
    funcs.copyswap = copyswap;
    funcs.copyswapn = copyswapn;
    funcs.nonzero = nonzero;
    funcs.compare = compare;
    funcs.argmax = argmax;
    funcs.argmin = argmin;
    funcs.dotfunc = dotfunc;
    funcs.fill = fill;
    funcs.fillwithscalar = fillwithscalar;
    Fixed_Type.tp_base = &PyGenericArrType_Type;
    Py_SET_TYPE(&proto, &PyArrayDescr_Type);
    if (PyType_Ready(&Fixed_Type) < 0) {
        return NULL;
    }
    int type_num = PyArray_RegisterDataType(&proto);
    PyArray_Descr *descr = type_num < 0 ? NULL : PyArray_DescrFromType(type_num);
    if (descr == NULL) {
        return NULL;
    }
    if (register_casts(descr) < 0 || register_addition(type_num) < 0) {
        Py_DECREF(descr);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "fixed", (PyObject *)descr) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(descr);
    return m;
}
