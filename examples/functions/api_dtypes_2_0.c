/*
Define, query and promote DType classes, and add loops and promoters to ufuncs.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_dtypes_2_0 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyArrayInitDTypeMeta_FromSpec

>>> LetterDType = get_letter_dtype_class()
>>> issubclass(LetterDType, np.dtype)
True
>>> a = np.array(["a", "b", "c"], dtype=LetterDType())
>>> a[::-1].copy().tolist(), a.dtype, a.nbytes
(['c', 'b', 'a'], LetterDType(), 3)
*/
static PyObject *
get_letter(PyArray_Descr *Py_UNUSED(descr), char *item)
{
    return PyUnicode_DecodeASCII(item, 1, NULL);
}

static int
set_letter(PyArray_Descr *Py_UNUSED(descr), PyObject *value, char *item)
{
    Py_ssize_t length;
    const char *text = PyUnicode_AsUTF8AndSize(value, &length);
    if (text == NULL) {
        return -1;
    }
    if (length != 1) {
        PyErr_Format(PyExc_ValueError, "expected one ASCII character, got %R", value);
        return -1;
    }
    *item = text[0];
    return 0;
}

static int
copy_letters(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
             const npy_intp *dimensions, const npy_intp *strides,
             NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        data[1][i * strides[1]] = data[0][i * strides[0]];
    }
    return 0;
}

static void
copy_letter_items(void *target, npy_intp target_stride, void *source,
                  npy_intp source_stride, npy_intp count, int Py_UNUSED(swap),
                  void *Py_UNUSED(array))
{
    for (npy_intp i = 0; source != NULL && i < count; i++) {
        ((char *)target)[i * target_stride] = ((char *)source)[i * source_stride];
    }
}

static void
copy_letter(void *target, void *source, int swap, void *array)
{
    copy_letter_items(target, 0, source, 0, 1, swap, array);
}

static int
compare_letters(const void *a, const void *b, void *Py_UNUSED(array))
{
    return *(const char *)a - *(const char *)b;
}

static npy_bool
is_letter_nonzero(void *item, void *Py_UNUSED(array))
{
    return *(char *)item != 0;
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

static PyArray_Descr *
ensure_canonical(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static PyObject *
create_descr(PyTypeObject *cls, PyObject *Py_UNUSED(args), PyObject *Py_UNUSED(kwargs))
{
    PyArray_Descr *descr = (PyArray_Descr *)PyArrayDescr_Type.tp_new(cls, NULL, NULL);
    if (descr != NULL) {
        descr->elsize = descr->alignment = 1;
    }
    return (PyObject *)descr;
}

static PyObject *
format_descr(PyObject *Py_UNUSED(self))
{
    return PyUnicode_FromString("LetterDType()");
}

static PyTypeObject Letter_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "api_dtypes_2_0.Letter",
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

static PyArray_DTypeMeta LetterDType = {
    .super.ht_type =
        {
            .ob_base = {PyObject_HEAD_INIT(NULL) 0},
            .tp_name = "api_dtypes_2_0.LetterDType",
            .tp_basicsize = sizeof(PyArray_Descr),
            .tp_flags = Py_TPFLAGS_DEFAULT,
            .tp_new = create_descr,
            .tp_repr = format_descr,
            .tp_str = format_descr,
        },
};

/* The module's initialization function calls this once. */
static int
register_letter_dtype(void)
{
    PyTypeObject *cls = (PyTypeObject *)&LetterDType;
    Py_SET_TYPE(cls, &PyArrayDTypeMeta_Type);
    cls->tp_base = &PyArrayDescr_Type;
    Letter_Type.tp_base = &PyUnicode_Type;
    if (PyType_Ready(&Letter_Type) < 0 || PyType_Ready(cls) < 0) {
        return -1;
    }
    PyArray_DTypeMeta *cast_dtypes[] = {NULL, NULL}; /* NULL stands for LetterDType. */
    PyType_Slot cast_slots[] = {
        {NPY_METH_strided_loop, copy_letters},
        {NPY_METH_unaligned_strided_loop, copy_letters},
        {0, NULL},
    };
    PyArrayMethod_Spec cast = {
        .name = "copy_letters",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_SUPPORTS_UNALIGNED,
        .dtypes = cast_dtypes,
        .slots = cast_slots,
    };
    PyArray_DTypeMeta *void_dtypes[] = {&PyArray_VoidDType, NULL};
    PyType_Slot void_slots[] = {
        {NPY_METH_resolve_descriptors, reject_cast},
        {NPY_METH_strided_loop, copy_letters}, /* Required, but never called. */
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
    PyArrayMethod_Spec *casts[] = {&cast, &from_void, NULL};
    PyType_Slot slots[] = {
        {NPY_DT_getitem, get_letter},
        {NPY_DT_setitem, set_letter},
        {NPY_DT_ensure_canonical, ensure_canonical},
        {0, NULL},
    };
    PyArrayDTypeMeta_Spec spec = {
        .typeobj = &Letter_Type, .casts = casts, .slots = slots};
    if (PyArrayInitDTypeMeta_FromSpec(&LetterDType, &spec) < 0) {
        return -1;
    }
    PyArray_Descr *descr = PyArray_GetDefaultDescr(&LetterDType);
    if (descr == NULL) {
        return -1;
    }
    /* NumPy 2.0 calls these four slots without checking for NULL. */
    PyArray_ArrFuncs *functions = PyDataType_GetArrFuncs(descr);
    functions->compare = compare_letters;
    functions->nonzero = is_letter_nonzero;
    functions->copyswap = copy_letter;
    functions->copyswapn = copy_letter_items;
    Py_DECREF(descr);
    return 0;
}

static PyObject *
get_letter_dtype_class(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return (PyObject *)NPY_DT_NewRef(&LetterDType);
}

/*
Example of NPY_DTYPE, NPY_DT_NewRef

>>> get_dtype_class(np.dtype("U5"))
<class 'numpy.dtypes.StrDType'>
>>> get_dtype_class(np.dtype(">f8")) is type(np.dtype("<f8"))
True
*/
static PyObject *
get_dtype_class(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return (PyObject *)NPY_DT_NewRef(NPY_DTYPE(descr));
}

/*
Example of PyArray_GetDefaultDescr

>>> get_default_dtype(np.dtype(">f8"))
dtype('float64')
>>> get_default_dtype(np.dtype("U5")).itemsize
0
>>> get_default_dtype(np.dtype("M8[s]")).name
'datetime64'
*/
static PyObject *
get_default_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *descr;
    if (!PyArg_ParseTuple(args, "O!", &PyArrayDescr_Type, &descr)) {
        return NULL;
    }
    return (PyObject *)PyArray_GetDefaultDescr(NPY_DTYPE(descr));
}

/*
Example of PyArray_CommonDType

>>> find_common_class(np.dtype("i1"), np.dtype("u1"))
<class 'numpy.dtypes.Int16DType'>
>>> find_common_class(np.dtype("S9"), np.dtype("U2")) is type(np.result_type("S9", "U2"))
True
>>> find_common_class(np.dtype("M8[s]"), np.dtype("f8"))
Traceback (most recent call last):
numpy.exceptions.DTypePromotionError: The DTypes ... do not have a common DType...
*/
static PyObject *
find_common_class(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArray_Descr *first, *second;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArrayDescr_Type, &first, &PyArrayDescr_Type,
                          &second)) {
        return NULL;
    }
    return (PyObject *)PyArray_CommonDType(NPY_DTYPE(first), NPY_DTYPE(second));
}

/*
Example of PyArray_PromoteDTypeSequence

>>> a, b, c = np.int8([1]), np.uint8([1]), np.float16([1])
>>> promote_array_classes(a, b, c)
<class 'numpy.dtypes.Float16DType'>
>>> np.result_type(a, b, c), np.result_type(np.result_type(a, b), c)
(dtype('float16'), dtype('float32'))
*/
static PyObject *
promote_array_classes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b, *c;
    if (!PyArg_ParseTuple(args, "O!O!O!", &PyArray_Type, &a, &PyArray_Type, &b,
                          &PyArray_Type, &c)) {
        return NULL;
    }
    PyArray_DTypeMeta *classes[] = {
        NPY_DTYPE(PyArray_DESCR(a)),
        NPY_DTYPE(PyArray_DESCR(b)),
        NPY_DTYPE(PyArray_DESCR(c)),
    };
    return (PyObject *)PyArray_PromoteDTypeSequence(3, classes);
}

/*
Example of PyUFunc_AddLoopFromSpec

>>> halve = create_halve_ufunc()
>>> halve([1.0, 3.0]).tolist(), halve.types
([0.5, 1.5], [])

Without a promoter, the ufunc does not cast other DTypes to float64.

>>> try:
...     halve(np.float32([1]))
... except TypeError:
...     print("no loop")
no loop
*/
static int
halve_doubles(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
              const npy_intp *dimensions, const npy_intp *strides,
              NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(data[0] + i * strides[0]);
        *(double *)(data[1] + i * strides[1]) = x / 2;
    }
    return 0;
}

static PyObject *
create_halve_ufunc(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    PyArray_DTypeMeta *dtypes[] = {&PyArray_DoubleDType, &PyArray_DoubleDType};
    PyType_Slot slots[] = {{NPY_METH_strided_loop, halve_doubles}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "halve_doubles",
        .nin = 1,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .dtypes = dtypes,
        .slots = slots,
    };
    PyObject *ufunc = PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 1, 1, PyUFunc_None,
                                              "halve", NULL, 0);
    if (ufunc != NULL && PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        Py_CLEAR(ufunc);
    }
    return ufunc;
}

/*
Example of PyUFunc_AddPromoter

>>> import sys
>>> halve = create_halve_ufunc()  # It has only a float64 loop.
>>> pattern = (np.dtypes.Float32DType, None)
>>> reference_count = sys.getrefcount(pattern)
>>> add_float64_promoter(halve, pattern)
>>> halve(np.float32([1, 3]))
array([0.5, 1.5])
>>> del halve
>>> is_released = sys.getrefcount(pattern) == reference_count
>>> is_released == (np.lib.NumpyVersion(np.__version__) >= "2.4.3")
True
*/
static int
promote_to_float64(PyObject *ufunc, PyArray_DTypeMeta *const *Py_UNUSED(given),
                   PyArray_DTypeMeta *const signature[], PyArray_DTypeMeta *promoted[])
{
    for (int i = 0; i < ((PyUFuncObject *)ufunc)->nargs; i++) {
        promoted[i] = NPY_DT_NewRef(signature[i] ? signature[i] : &PyArray_DoubleDType);
    }
    return 0;
}

static PyObject *
add_float64_promoter(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *ufunc, *pattern;
    if (!PyArg_ParseTuple(args, "OO!", &ufunc, &PyTuple_Type, &pattern)) {
        return NULL;
    }
    PyObject *promoter =
        PyCapsule_New(promote_to_float64, "numpy._ufunc_promoter", NULL);
    if (promoter == NULL) {
        return NULL;
    }
    int status = PyUFunc_AddPromoter(ufunc, pattern, promoter);
    Py_DECREF(promoter);
    if (status < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyUFunc_AddWrappingLoop

>>> popcount = create_popcount_ufunc()
>>> popcount(np.uint8([7, 255]))
array([3, 8], dtype=uint8)

The uint8 loop reads the bytes of the int8 array without a cast.

>>> popcount(np.int8([7, -1]))
array([3, 8], dtype=int8)
*/
static void
count_bits(char **args, const npy_intp *dimensions, const npy_intp *steps,
           void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        npy_uint8 bits = *(npy_uint8 *)(args[0] + i * steps[0]), count = 0;
        for (; bits != 0; bits >>= 1) {
            count += bits & 1;
        }
        *(npy_uint8 *)(args[1] + i * steps[1]) = count;
    }
}

static int
translate_to_uint8(int nin, int nout, PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
                   PyArray_Descr *const *given, PyArray_Descr **translated)
{
    for (int i = 0; i < nin + nout; i++) {
        translated[i] = given[i] ? PyArray_DescrFromType(NPY_UINT8) : NULL;
    }
    return 0;
}

static int
translate_to_int8(int nin, int nout, PyArray_DTypeMeta *const *Py_UNUSED(dtypes),
                  PyArray_Descr *const *Py_UNUSED(given),
                  PyArray_Descr **Py_UNUSED(resolved), PyArray_Descr **translated)
{
    for (int i = 0; i < nin + nout; i++) {
        translated[i] = PyArray_DescrFromType(NPY_INT8);
    }
    return 0;
}

static PyObject *
create_popcount_ufunc(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    static PyUFuncGenericFunction loops[] = {count_bits};
    static char types[] = {NPY_UINT8, NPY_UINT8};
    PyArray_DTypeMeta *new_dtypes[] = {&PyArray_Int8DType, &PyArray_Int8DType};
    PyArray_DTypeMeta *wrapped_dtypes[] = {&PyArray_UInt8DType, &PyArray_UInt8DType};
    PyObject *ufunc = PyUFunc_FromFuncAndData(loops, NULL, types, 1, 1, 1, PyUFunc_None,
                                              "popcount", NULL, 0);
    if (ufunc != NULL &&
        PyUFunc_AddWrappingLoop(ufunc, new_dtypes, wrapped_dtypes, translate_to_uint8,
                                translate_to_int8) < 0) {
        Py_CLEAR(ufunc);
    }
    return ufunc;
}

static PyMethodDef methods[] = {
    {"get_letter_dtype_class", get_letter_dtype_class, METH_NOARGS, NULL},
    {"get_dtype_class", get_dtype_class, METH_VARARGS, NULL},
    {"get_default_dtype", get_default_dtype, METH_VARARGS, NULL},
    {"find_common_class", find_common_class, METH_VARARGS, NULL},
    {"promote_array_classes", promote_array_classes, METH_VARARGS, NULL},
    {"create_halve_ufunc", create_halve_ufunc, METH_NOARGS, NULL},
    {"add_float64_promoter", add_float64_promoter, METH_VARARGS, NULL},
    {"create_popcount_ufunc", create_popcount_ufunc, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_dtypes_2_0",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_dtypes_2_0(void)
{
    import_array();
    import_umath();
    if (register_letter_dtype() < 0) {
        return NULL;
    }
    return PyModule_Create(&definition);
}
