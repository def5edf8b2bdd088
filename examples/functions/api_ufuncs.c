/*
Create ufuncs, change their loops, resolve types, and read floating-point errors.

>>> import numpy as np
>>> from api_ufuncs import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyUFunc_FromFuncAndData

>>> cube([1, 2, 3]).tolist(), cube.types
([1.0, 8.0, 27.0], ['d->d', 'f->f'])

The float64 loop is listed first, so only an exact match selects the float32 loop.

>>> cube(np.int8([2])).dtype.name
'float64'
>>> prefers_exact_match = np.lib.NumpyVersion(np.__version__) >= "1.22.0"
>>> (cube(np.float32([2])).dtype == np.float32) == prefers_exact_match
True
*/
static void
cube_doubles(char **args, const npy_intp *dimensions, const npy_intp *steps,
             void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(args[0] + i * steps[0]);
        *(double *)(args[1] + i * steps[1]) = x * x * x;
    }
}

static void
cube_floats(char **args, const npy_intp *dimensions, const npy_intp *steps,
            void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        float x = *(float *)(args[0] + i * steps[0]);
        *(float *)(args[1] + i * steps[1]) = x * x * x;
    }
}

static PyObject *
create_cube_ufunc(void)
{
    static PyUFuncGenericFunction loops[] = {cube_doubles, cube_floats};
    static void *data[] = {NULL, NULL};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_FLOAT, NPY_FLOAT};
    return PyUFunc_FromFuncAndData(loops, data, types, 2, 1, 1, PyUFunc_None, "cube",
                                   "Return the cube of each element.", 0);
}

/*
Example of PyUFunc_FromFuncAndDataAndSignature

>>> rows, weights = np.arange(6.0).reshape(2, 3), np.array([1.0, 0.0, 2.0])
>>> dot(rows, weights).tolist() == (rows @ weights).tolist()
True
>>> dot(rows, weights[:2])
Traceback (most recent call last):
ValueError: dot: Input operand 1 has a mismatch in its core dimension 0...
*/
static void
compute_dot_products(char **args, const npy_intp *dimensions, const npy_intp *steps,
                     void *Py_UNUSED(data))
{
    /* steps[0] to steps[2] are the outer strides. The core strides follow. */
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        char *a = args[0] + i * steps[0], *b = args[1] + i * steps[1];
        double sum = 0;
        for (npy_intp j = 0; j < dimensions[1]; j++) {
            sum += *(double *)(a + j * steps[3]) * *(double *)(b + j * steps[4]);
        }
        *(double *)(args[2] + i * steps[2]) = sum;
    }
}

static PyObject *
create_dot_ufunc(void)
{
    static PyUFuncGenericFunction loops[] = {compute_dot_products};
    static void *data[] = {NULL};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};
    return PyUFunc_FromFuncAndDataAndSignature(
        loops, data, types, 1, 2, 1, PyUFunc_None, "dot", NULL, 0, "(n),(n)->()");
}

/*
Example of PyUFunc_FromFuncAndDataAndSignatureAndIdentity

>>> # NumPy 1.25 to 2.4 leak a reference to the identity.
>>> minimum = create_minimum_ufunc(np.inf)  # keeps references
>>> minimum.identity
inf
>>> float(minimum.reduce([3.0, 1.0, 2.0])), float(minimum.reduce([]))
(1.0, inf)
>>> try:
...     is_created = bool(create_minimum_ufunc("text"))  # keeps references
... except ValueError:
...     is_created = False
>>> is_created == (np.lib.NumpyVersion(np.__version__) < "2.2.0")
True
*/
static PyObject *
create_minimum_ufunc(PyObject *Py_UNUSED(module), PyObject *identity)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {fmin};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};
    loops[0] = PyUFunc_dd_d;
    return PyUFunc_FromFuncAndDataAndSignatureAndIdentity(
        loops, data, types, 1, 2, 1, PyUFunc_IdentityValue, "minimum", NULL, 0, NULL,
        identity);
}

/*
Example of PyUFunc_RegisterLoopForDescr

>>> swap(np.array([(1, 2), (3, 4)], dtype="f8,f8")).tolist()
[(2.0, 1.0), (4.0, 3.0)]
>>> swap(np.zeros(2, dtype="f8,f8,f8"))
Traceback (most recent call last):
TypeError: ufunc 'swap' not supported for the input types...
*/
static void
swap_fields(char **args, const npy_intp *dimensions, const npy_intp *steps,
            void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double fields[2]; /* A structured element may be unaligned. */
        memcpy(fields, args[0] + i * steps[0], sizeof fields);
        double swapped[] = {fields[1], fields[0]};
        memcpy(args[1] + i * steps[1], swapped, sizeof swapped);
    }
}

static PyObject *
create_swap_ufunc(void)
{
    PyObject *pair =
        PyObject_CallFunction((PyObject *)&PyArrayDescr_Type, "s", "f8,f8");
    if (pair == NULL) {
        return NULL;
    }
    PyObject *ufunc = PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 1, 1, PyUFunc_None,
                                              "swap", NULL, 0);
    if (ufunc != NULL &&
        PyUFunc_RegisterLoopForDescr((PyUFuncObject *)ufunc, (PyArray_Descr *)pair,
                                     swap_fields, NULL, NULL) < 0) {
        Py_CLEAR(ufunc);
    }
    Py_DECREF(pair);
    return ufunc;
}

/*
Example of PyUFunc_ReplaceLoopBySignature

>>> np.rint([0.5, 2.5]).tolist()
[0.0, 2.0]
>>> call_with_rounding_loop(np.rint, lambda: np.rint([0.5, 2.5]).tolist())
[1.0, 3.0]
>>> np.rint([0.5, 2.5]).tolist()
[0.0, 2.0]
>>> call_with_rounding_loop(np.isnan, print)
Traceback (most recent call last):
TypeError: isnan has no loop from float64 to float64
*/
static void
round_half_away_from_zero(char **args, const npy_intp *dimensions,
                          const npy_intp *steps, void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(args[0] + i * steps[0]);
        *(double *)(args[1] + i * steps[1]) = round(x);
    }
}

static PyObject *
call_with_rounding_loop(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyUFuncObject *ufunc;
    PyObject *callback;
    if (!PyArg_ParseTuple(args, "O!O", &PyUFunc_Type, &ufunc, &callback)) {
        return NULL;
    }
    int types[] = {NPY_DOUBLE, NPY_DOUBLE};
    PyUFuncGenericFunction original;
    if (ufunc->nargs != 2 ||
        PyUFunc_ReplaceLoopBySignature(ufunc, round_half_away_from_zero, types,
                                       &original) < 0) {
        return PyErr_Format(PyExc_TypeError, "%s has no loop from float64 to float64",
                            ufunc->name);
    }
    PyObject *result = PyObject_CallNoArgs(callback);
    PyUFunc_ReplaceLoopBySignature(ufunc, original, types, NULL);
    return result;
}

/*
Example of PyUFunc_DefaultTypeResolver

>>> a = np.int16([4])
>>> resolve_unary_dtypes(np.sqrt, a)
(dtype('float32'), dtype('float32'))
>>> np.sqrt(a).dtype
dtype('float32')

A cast from float64 to an integer is not safe, so NPY_UNSAFE_CASTING does not help.

>>> resolve_unary_dtypes(np.invert, np.float64([4, 9]))
Traceback (most recent call last):
TypeError: ufunc 'invert' not supported for the input types...
*/
static PyObject *
resolve_unary_dtypes(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyUFuncObject *ufunc;
    PyArrayObject *operands[] = {NULL, NULL};
    if (!PyArg_ParseTuple(args, "O!O!", &PyUFunc_Type, &ufunc, &PyArray_Type,
                          &operands[0])) {
        return NULL;
    }
    if (ufunc->nin != 1 || ufunc->nout != 1) {
        return PyErr_Format(PyExc_ValueError, "ufunc must have 1 input and 1 output");
    }
    PyArray_Descr *dtypes[] = {NULL, NULL};
    if (PyUFunc_DefaultTypeResolver(ufunc, NPY_UNSAFE_CASTING, operands, NULL, dtypes) <
        0) {
        return NULL;
    }
    return Py_BuildValue("NN", dtypes[0], dtypes[1]);
}

/*
Example of PyUFunc_ValidateCasting

>>> validate_unary_casts(np.sqrt, np.int32([4]), np.float32([0]), np.dtype("f8"))
>>> try:
...     validate_unary_casts(np.sqrt, np.int32([4]), np.int32([0]), np.dtype("f8"))
... except TypeError as error:
...     print(error)
Cannot cast ufunc 'sqrt' output from dtype('float64') to dtype('int32') ...
*/
static PyObject *
validate_unary_casts(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyUFuncObject *ufunc;
    PyArrayObject *operands[2];
    PyArray_Descr *loop_dtype;
    if (!PyArg_ParseTuple(args, "O!O!O!O!", &PyUFunc_Type, &ufunc, &PyArray_Type,
                          &operands[0], &PyArray_Type, &operands[1], &PyArrayDescr_Type,
                          &loop_dtype)) {
        return NULL;
    }
    if (ufunc->nin != 1 || ufunc->nout != 1) {
        return PyErr_Format(PyExc_ValueError, "ufunc must have 1 input and 1 output");
    }
    PyArray_Descr *dtypes[] = {loop_dtype, loop_dtype};
    if (PyUFunc_ValidateCasting(ufunc, NPY_SAME_KIND_CASTING, operands, dtypes) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyUFunc_clearfperr, PyUFunc_getfperr

>>> multiply_checked(2.0, 3.0)
6.0
>>> multiply_checked(1e200, 1e200)
Traceback (most recent call last):
OverflowError: the product overflows float64
*/
static PyObject *
multiply_checked(PyObject *Py_UNUSED(module), PyObject *args)
{
    double a, b;
    if (!PyArg_ParseTuple(args, "dd", &a, &b)) {
        return NULL;
    }
    PyUFunc_clearfperr();
    /* volatile keeps the multiplication before the next call. */
    volatile double product = a * b;
    if (PyUFunc_getfperr() & NPY_FPE_OVERFLOW) {
        return PyErr_Format(PyExc_OverflowError, "the product overflows float64");
    }
    return PyFloat_FromDouble(product);
}

static PyMethodDef methods[] = {
    {"create_minimum_ufunc", create_minimum_ufunc, METH_O, NULL},
    {"call_with_rounding_loop", call_with_rounding_loop, METH_VARARGS, NULL},
    {"resolve_unary_dtypes", resolve_unary_dtypes, METH_VARARGS, NULL},
    {"validate_unary_casts", validate_unary_casts, METH_VARARGS, NULL},
    {"multiply_checked", multiply_checked, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_ufuncs",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_ufuncs(void)
{
    import_array();
    import_umath();
    PyObject *(*const constructors[])(void) = {
        create_cube_ufunc,
        create_dot_ufunc,
        create_swap_ufunc,
    };
    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module != NULL && i < Py_ARRAY_LENGTH(constructors); i++) {
        PyObject *ufunc = constructors[i]();
        if (ufunc == NULL ||
            PyObject_SetAttrString(module, ((PyUFuncObject *)ufunc)->name, ufunc) < 0) {
            Py_CLEAR(module);
        }
        Py_XDECREF(ufunc);
    }
    return module;
}
