/*
Register a legacy data type with a cast and a ufunc loop.

>>> import numpy as np
>>> from api_registering import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyArray_InitArrFuncs, PyArray_RegisterDataType

>>> percent = get_percent_dtype()
>>> percent.num >= 256, percent.itemsize
(True, 1)
>>> np.array([0, 40, 100], dtype=percent)[::-1].copy().tolist()
[100, 40, 0]
>>> np.array([101], dtype=percent)
Traceback (most recent call last):
ValueError: value must be from 0 to 100, got 101
>>> is_prototype(percent) == (np.lib.NumpyVersion(np.__version__) < "2.0.0")
True
*/
static PyObject *
get_percent(void *item, void *Py_UNUSED(array))
{
    return PyLong_FromLong(*(npy_uint8 *)item);
}

static int
set_percent(PyObject *value, void *item, void *Py_UNUSED(array))
{
    Py_ssize_t number = PyNumber_AsSsize_t(value, NULL);
    if (number == -1 && PyErr_Occurred()) {
        return -1;
    }
    if (number < 0 || number > 100) {
        PyErr_Format(PyExc_ValueError, "value must be from 0 to 100, got %R", value);
        return -1;
    }
    *(npy_uint8 *)item = (npy_uint8)number;
    return 0;
}

static void
copy_percent_items(void *target, npy_intp target_stride, void *source,
                   npy_intp source_stride, npy_intp count, int Py_UNUSED(swap),
                   void *Py_UNUSED(array))
{
    for (npy_intp i = 0; source != NULL && i < count; i++) {
        ((npy_uint8 *)target)[i * target_stride] =
            ((npy_uint8 *)source)[i * source_stride];
    }
}

static void
copy_percent(void *target, void *source, int swap, void *array)
{
    copy_percent_items(target, 0, source, 0, 1, swap, array);
}

static int
compare_percents(const void *a, const void *b, void *Py_UNUSED(array))
{
    return *(const npy_uint8 *)a - *(const npy_uint8 *)b;
}

static npy_bool
is_percent_nonzero(void *item, void *Py_UNUSED(array))
{
    return *(npy_uint8 *)item != 0;
}

static PyTypeObject Percent_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "api_registering.Percent",
    .tp_basicsize = sizeof(PyObject) + 1,
    .tp_flags = Py_TPFLAGS_DEFAULT,
};

#if NPY_ABI_VERSION < 0x02000000
#define PyArray_DescrProto PyArray_Descr
#endif

static PyArray_ArrFuncs functions;
static PyArray_DescrProto prototype = {
    PyObject_HEAD_INIT(NULL) // register_percent_type sets the type
        .typeobj = &Percent_Type,
    .kind = 'V',
    .type = '%',
    .byteorder = '|',
    .flags = NPY_NEEDS_PYAPI | NPY_USE_GETITEM | NPY_USE_SETITEM,
    .elsize = 1,
    .alignment = 1,
    .f = &functions,
    .hash = -1,
};

/* The module's initialization function calls this once. */
static int
register_percent_type(void)
{
    Percent_Type.tp_base = &PyGenericArrType_Type;
    if (PyType_Ready(&Percent_Type) < 0) {
        return -1;
    }
    PyArray_InitArrFuncs(&functions);
    functions.getitem = get_percent;
    functions.setitem = set_percent;
    functions.copyswap = copy_percent;
    functions.copyswapn = copy_percent_items;
    functions.compare = compare_percents;
    functions.nonzero = is_percent_nonzero;
    Py_SET_TYPE(&prototype, &PyArrayDescr_Type);
    return PyArray_RegisterDataType(&prototype);
}

static PyObject *
get_percent_dtype(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return (PyObject *)PyArray_DescrFromType(prototype.type_num);
}

static PyObject *
is_prototype(PyObject *Py_UNUSED(module), PyObject *dtype)
{
    return PyBool_FromLong(dtype == (PyObject *)&prototype);
}

/*
Example of PyArray_RegisterCastFunc, PyArray_RegisterCanCast

>>> a = np.array([25, 100], dtype=get_percent_dtype())
>>> a.astype(np.float64).tolist()
[0.25, 1.0]
>>> np.can_cast(a.dtype, np.float64), np.can_cast(np.float64, a.dtype)
(True, False)
>>> (a * np.array([8.0, 3.0])).tolist()
[2.0, 3.0]
*/
static void
cast_percent_to_double(void *source, void *target, npy_intp count,
                       void *Py_UNUSED(source_array), void *Py_UNUSED(target_array))
{
    for (npy_intp i = 0; i < count; i++) {
        ((double *)target)[i] = ((npy_uint8 *)source)[i] / 100.0;
    }
}

/* The module's initialization function passes the result of PyArray_RegisterDataType. */
static int
register_percent_cast(int type_number)
{
    PyArray_Descr *percent = PyArray_DescrFromType(type_number);
    if (percent == NULL) {
        return -1;
    }
    int status = PyArray_RegisterCastFunc(percent, NPY_DOUBLE, cast_percent_to_double);
    if (status == 0) {
        status = PyArray_RegisterCanCast(percent, NPY_DOUBLE, NPY_NOSCALAR);
    }
    Py_DECREF(percent);
    return status;
}

/*
Example of PyUFunc_RegisterLoopForType

>>> percent = get_percent_dtype()
>>> complement = create_complement_ufunc(percent.num)
>>> complement(np.array([25, 100], dtype=percent)).tolist(), complement.types
([75, 0], [])
*/
static void
complement_percentages(char **args, const npy_intp *dimensions, const npy_intp *steps,
                       void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        npy_uint8 value = *(npy_uint8 *)(args[0] + i * steps[0]);
        *(npy_uint8 *)(args[1] + i * steps[1]) = 100 - value;
    }
}

static PyObject *
create_complement_ufunc(PyObject *Py_UNUSED(module), PyObject *args)
{
    int type_number;
    if (!PyArg_ParseTuple(args, "i", &type_number)) {
        return NULL;
    }
    PyObject *ufunc = PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 1, 1, PyUFunc_None,
                                              "complement", NULL, 0);
    if (ufunc != NULL &&
        PyUFunc_RegisterLoopForType((PyUFuncObject *)ufunc, type_number,
                                    complement_percentages, NULL, NULL) < 0) {
        Py_CLEAR(ufunc);
    }
    return ufunc;
}

static PyMethodDef methods[] = {
    {"get_percent_dtype", get_percent_dtype, METH_NOARGS, NULL},
    {"is_prototype", is_prototype, METH_O, NULL},
    {"create_complement_ufunc", create_complement_ufunc, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_registering",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_registering(void)
{
    import_array();
    import_umath();
    int type_number = register_percent_type();
    if (type_number < 0 || register_percent_cast(type_number) < 0) {
        return NULL;
    }
    return PyModule_Create(&definition);
}
