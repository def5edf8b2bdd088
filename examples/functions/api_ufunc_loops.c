/*
Create ufuncs from scalar functions with NumPy's generic loops.

>>> import numpy as np
>>> from api_ufunc_loops import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyUFunc_e_e, PyUFunc_f_f, PyUFunc_d_d, PyUFunc_g_g

>>> absolute.types
['e->e', 'f->f', 'd->d', 'g->g']
>>> arrays = [np.array([-1.5, 2], dtype=code) for code in "efdg"]
>>> [np.array_equal(absolute(a), np.fabs(a)) for a in arrays]
[True, True, True, True]
*/
static npy_half
clear_half_sign(npy_half value)
{
    return value & 0x7fff;
}

static PyObject *
create_absolute_ufunc(void)
{
    static PyUFuncGenericFunction loops[4];
    static void *data[] = {clear_half_sign, fabsf, fabs, fabsl};
    static char types[] = {NPY_HALF,   NPY_HALF,   NPY_FLOAT,      NPY_FLOAT,
                           NPY_DOUBLE, NPY_DOUBLE, NPY_LONGDOUBLE, NPY_LONGDOUBLE};
    loops[0] = PyUFunc_e_e;
    loops[1] = PyUFunc_f_f;
    loops[2] = PyUFunc_d_d;
    loops[3] = PyUFunc_g_g;
    return PyUFunc_FromFuncAndData(loops, data, types, 4, 1, 1, PyUFunc_None,
                                   "absolute", NULL, 0);
}

/*
Example of PyUFunc_ee_e, PyUFunc_ff_f, PyUFunc_dd_d, PyUFunc_gg_g

>>> copysign.types
['ee->e', 'ff->f', 'dd->d', 'gg->g']
>>> arrays = [np.array([-1.5, 2], dtype=code) for code in "efdg"]
>>> [np.array_equal(copysign(a, -a), np.copysign(a, -a)) for a in arrays]
[True, True, True, True]
*/
static npy_half
copy_half_sign(npy_half magnitude, npy_half sign)
{
    return (magnitude & 0x7fff) | (sign & 0x8000);
}

static PyObject *
create_copysign_ufunc(void)
{
    static PyUFuncGenericFunction loops[4];
    static void *data[] = {copy_half_sign, copysignf, copysign, copysignl};
    static char types[] = {NPY_HALF,   NPY_HALF,       NPY_HALF,       NPY_FLOAT,
                           NPY_FLOAT,  NPY_FLOAT,      NPY_DOUBLE,     NPY_DOUBLE,
                           NPY_DOUBLE, NPY_LONGDOUBLE, NPY_LONGDOUBLE, NPY_LONGDOUBLE};
    loops[0] = PyUFunc_ee_e;
    loops[1] = PyUFunc_ff_f;
    loops[2] = PyUFunc_dd_d;
    loops[3] = PyUFunc_gg_g;
    return PyUFunc_FromFuncAndData(loops, data, types, 4, 2, 1, PyUFunc_None,
                                   "copysign", NULL, 0);
}

/*
Example of PyUFunc_F_F, PyUFunc_D_D, PyUFunc_G_G

>>> conjugate.types
['F->F', 'D->D', 'G->G']
>>> arrays = [np.array([1 + 2j, -3j], dtype=code) for code in "FDG"]
>>> [np.array_equal(conjugate(a), np.conjugate(a)) for a in arrays]
[True, True, True]
*/
/* In every release, a complex value is laid out as its real and imaginary parts. */
#define DEFINE_CONJUGATE(name, complex_type, real_type)                                \
    static void name(complex_type *in, complex_type *out)                              \
    {                                                                                  \
        ((real_type *)out)[0] = ((real_type *)in)[0];                                  \
        ((real_type *)out)[1] = -((real_type *)in)[1];                                 \
    }

DEFINE_CONJUGATE(conjugate_cfloat, npy_cfloat, float)
DEFINE_CONJUGATE(conjugate_cdouble, npy_cdouble, double)
DEFINE_CONJUGATE(conjugate_clongdouble, npy_clongdouble, long double)

static PyObject *
create_conjugate_ufunc(void)
{
    static PyUFuncGenericFunction loops[3];
    static void *data[] = {conjugate_cfloat, conjugate_cdouble, conjugate_clongdouble};
    static char types[] = {NPY_CFLOAT,  NPY_CFLOAT,      NPY_CDOUBLE,
                           NPY_CDOUBLE, NPY_CLONGDOUBLE, NPY_CLONGDOUBLE};
    loops[0] = PyUFunc_F_F;
    loops[1] = PyUFunc_D_D;
    loops[2] = PyUFunc_G_G;
    return PyUFunc_FromFuncAndData(loops, data, types, 3, 1, 1, PyUFunc_None,
                                   "conjugate", NULL, 0);
}

/*
Example of PyUFunc_FF_F, PyUFunc_DD_D, PyUFunc_GG_G

>>> subtract.types
['FF->F', 'DD->D', 'GG->G']
>>> arrays = [np.array([1 + 2j, -3j], dtype=code) for code in "FDG"]
>>> [np.array_equal(subtract(a, a[::-1]), a - a[::-1]) for a in arrays]
[True, True, True]
*/
/* In every release, a complex value is laid out as its real and imaginary parts. */
#define DEFINE_SUBTRACT(name, complex_type, real_type)                                 \
    static void name(complex_type *a, complex_type *b, complex_type *out)              \
    {                                                                                  \
        for (int i = 0; i < 2; i++) {                                                  \
            ((real_type *)out)[i] = ((real_type *)a)[i] - ((real_type *)b)[i];         \
        }                                                                              \
    }

DEFINE_SUBTRACT(subtract_cfloat, npy_cfloat, float)
DEFINE_SUBTRACT(subtract_cdouble, npy_cdouble, double)
DEFINE_SUBTRACT(subtract_clongdouble, npy_clongdouble, long double)

static PyObject *
create_subtract_ufunc(void)
{
    static PyUFuncGenericFunction loops[3];
    static void *data[] = {subtract_cfloat, subtract_cdouble, subtract_clongdouble};
    static char types[] = {NPY_CFLOAT,      NPY_CFLOAT,      NPY_CFLOAT,
                           NPY_CDOUBLE,     NPY_CDOUBLE,     NPY_CDOUBLE,
                           NPY_CLONGDOUBLE, NPY_CLONGDOUBLE, NPY_CLONGDOUBLE};
    loops[0] = PyUFunc_FF_F;
    loops[1] = PyUFunc_DD_D;
    loops[2] = PyUFunc_GG_G;
    return PyUFunc_FromFuncAndData(loops, data, types, 3, 2, 1, PyUFunc_None,
                                   "subtract", NULL, 0);
}

/*
Example of PyUFunc_e_e_As_f_f

>>> a = np.array([8, 10], dtype=np.float16)
>>> cbrt(a).tolist(), cbrt(a).dtype.name
([2.0, 2.154296875], 'float16')
>>> np.array_equal(cbrt(a), np.cbrt(a))
True
*/
static PyObject *
create_cbrt_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {cbrtf};
    static char types[] = {NPY_HALF, NPY_HALF};
    loops[0] = PyUFunc_e_e_As_f_f;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 1, 1, PyUFunc_None, "cbrt",
                                   NULL, 0);
}

/*
Example of PyUFunc_e_e_As_d_d, PyUFunc_f_f_As_d_d

>>> import math
>>> results = erf(np.float16([0.5]))[0], erf(np.float32([0.5]))[0]
>>> [result.dtype.name for result in results]
['float16', 'float32']
>>> results == (np.float16(math.erf(0.5)), np.float32(math.erf(0.5)))
True
*/
static PyObject *
create_erf_ufunc(void)
{
    static PyUFuncGenericFunction loops[2];
    static void *data[] = {erf, erf};
    static char types[] = {NPY_HALF, NPY_HALF, NPY_FLOAT, NPY_FLOAT};
    loops[0] = PyUFunc_e_e_As_d_d;
    loops[1] = PyUFunc_f_f_As_d_d;
    return PyUFunc_FromFuncAndData(loops, data, types, 2, 1, 1, PyUFunc_None, "erf",
                                   NULL, 0);
}

/*
Example of PyUFunc_ee_e_As_ff_f

>>> y, x = np.float16([1, 0]), np.float16([1, -1])
>>> arctan2(y, x).tolist()
[0.78515625, 3.140625]
>>> np.array_equal(arctan2(y, x), np.arctan2(y, x))
True
*/
static PyObject *
create_arctan2_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {atan2f};
    static char types[] = {NPY_HALF, NPY_HALF, NPY_HALF};
    loops[0] = PyUFunc_ee_e_As_ff_f;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 2, 1, PyUFunc_None, "arctan2",
                                   NULL, 0);
}

/*
Example of PyUFunc_ee_e_As_dd_d, PyUFunc_ff_f_As_dd_d

>>> hypot(np.float16([300]), np.float16([400]))
array([500.], dtype=float16)
>>> x, y = np.float32([3, 5]), np.float32([4, 12])
>>> np.array_equal(hypot(x, y), np.hypot(x, y))
True
*/
static PyObject *
create_hypot_ufunc(void)
{
    static PyUFuncGenericFunction loops[2];
    static void *data[] = {hypot, hypot};
    static char types[] = {NPY_HALF,  NPY_HALF,  NPY_HALF,
                           NPY_FLOAT, NPY_FLOAT, NPY_FLOAT};
    loops[0] = PyUFunc_ee_e_As_dd_d;
    loops[1] = PyUFunc_ff_f_As_dd_d;
    return PyUFunc_FromFuncAndData(loops, data, types, 2, 2, 1, PyUFunc_None, "hypot",
                                   NULL, 0);
}

/*
Example of PyUFunc_F_F_As_D_D

>>> a = np.complex64([1 + 2j, 3j])
>>> square(a).tolist(), square(a).dtype.name
([(-3+4j), (-9+0j)], 'complex64')
>>> np.array_equal(square(a), np.square(a))
True
*/
/* In every release, a complex value is laid out as its real and imaginary parts. */
static void
square_cdouble(npy_cdouble *in, npy_cdouble *out)
{
    const double *z = (double *)in;
    double parts[] = {z[0] * z[0] - z[1] * z[1], 2 * z[0] * z[1]};
    memcpy(out, parts, sizeof parts);
}

static PyObject *
create_square_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {square_cdouble};
    static char types[] = {NPY_CFLOAT, NPY_CFLOAT};
    loops[0] = PyUFunc_F_F_As_D_D;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 1, 1, PyUFunc_None, "square",
                                   NULL, 0);
}

/*
Example of PyUFunc_FF_F_As_DD_D

>>> a, b = np.complex64([1 + 2j]), np.complex64([3 - 1j])
>>> multiply(a, b).tolist(), multiply(a, b).dtype.name
([(5+5j)], 'complex64')
>>> np.array_equal(multiply(a, b), a * b)
True
*/
/* In every release, a complex value is laid out as its real and imaginary parts. */
static void
multiply_cdouble(npy_cdouble *a, npy_cdouble *b, npy_cdouble *out)
{
    const double *x = (double *)a, *y = (double *)b;
    double parts[] = {x[0] * y[0] - x[1] * y[1], x[0] * y[1] + x[1] * y[0]};
    memcpy(out, parts, sizeof parts);
}

static PyObject *
create_multiply_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {multiply_cdouble};
    static char types[] = {NPY_CFLOAT, NPY_CFLOAT, NPY_CFLOAT};
    loops[0] = PyUFunc_FF_F_As_DD_D;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 2, 1, PyUFunc_None,
                                   "multiply", NULL, 0);
}

/*
Example of PyUFunc_O_O

>>> a = np.array([2**70, 1.5], dtype=object)
>>> negative(a).tolist() == np.negative(a).tolist()
True
>>> out = np.zeros(3, dtype=object)
>>> negative(np.array([1, "x", 3], dtype=object), out=out)
Traceback (most recent call last):
TypeError: bad operand type for unary -: 'str'
>>> out.tolist()
[-1, 0, 0]
*/
static PyObject *
create_negative_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {PyNumber_Negative};
    static char types[] = {NPY_OBJECT, NPY_OBJECT};
    loops[0] = PyUFunc_O_O;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 1, 1, PyUFunc_None,
                                   "negative", NULL, 0);
}

/*
Example of PyUFunc_OO_O

>>> a = np.array([2**70, "ab"], dtype=object)
>>> add(a, a).tolist()
[2361183241434822606848, 'abab']
>>> add(a, a).tolist() == np.add(a, a).tolist()
True
*/
static PyObject *
create_add_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {PyNumber_Add};
    static char types[] = {NPY_OBJECT, NPY_OBJECT, NPY_OBJECT};
    loops[0] = PyUFunc_OO_O;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 2, 1, PyUFunc_None, "add",
                                   NULL, 0);
}

/*
Example of PyUFunc_O_O_method

>>> upper(np.array(["ab", b"cd"], dtype=object)).tolist()
['AB', b'CD']
>>> upper(np.array([1], dtype=object))
Traceback (most recent call last):
TypeError: loop of ufunc does not support argument 0 of type int ...
*/
static PyObject *
create_upper_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {"upper"};
    static char types[] = {NPY_OBJECT, NPY_OBJECT};
    loops[0] = PyUFunc_O_O_method;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 1, 1, PyUFunc_None, "upper",
                                   NULL, 0);
}

/*
Example of PyUFunc_OO_O_method

>>> words = np.array(["banana", "cherry"], dtype=object)
>>> count(words, np.array(["a", "r"], dtype=object)).tolist()
[3, 2]
>>> count(np.array([1], dtype=object), words)
Traceback (most recent call last):
AttributeError: 'int' object has no attribute 'count'
*/
static PyObject *
create_count_ufunc(void)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {"count"};
    static char types[] = {NPY_OBJECT, NPY_OBJECT, NPY_OBJECT};
    loops[0] = PyUFunc_OO_O_method;
    return PyUFunc_FromFuncAndData(loops, data, types, 1, 2, 1, PyUFunc_None, "count",
                                   NULL, 0);
}

/*
Example of PyUFunc_On_Om

>>> a = np.array([7, 2**70], dtype=object)
>>> results = vectorize_callable(divmod)(a, 4)
>>> np.array_equal(results, np.frompyfunc(divmod, 2, 2)(a, 4))
True

A result that is not a tuple of two items stops the loop without an exception.

>>> vectorize_callable(lambda x, y: [x, y])(a, 4)
(array([None, None], dtype=object), array([None, None], dtype=object))
*/
typedef struct {
    PyUFunc_PyFuncData call;
    void *data[1];
} LoopStorage;

static PyObject *
vectorize_callable(PyObject *Py_UNUSED(module), PyObject *callable)
{
    static PyUFuncGenericFunction loops[1];
    static char types[] = {NPY_OBJECT, NPY_OBJECT, NPY_OBJECT, NPY_OBJECT};
    loops[0] = PyUFunc_On_Om;
    LoopStorage *storage = PyMem_RawMalloc(sizeof *storage);
    if (storage == NULL) {
        return PyErr_NoMemory();
    }
    storage->call = (PyUFunc_PyFuncData){.nin = 2, .nout = 2, .callable = callable};
    storage->data[0] = &storage->call;
    PyObject *ufunc = PyUFunc_FromFuncAndData(loops, storage->data, types, 1, 2, 2,
                                              PyUFunc_None, "vectorized", NULL, 0);
    if (ufunc == NULL) {
        PyMem_RawFree(storage);
        return NULL;
    }
    /* The ufunc frees ptr and releases obj when it is destroyed. */
    Py_INCREF(callable);
    ((PyUFuncObject *)ufunc)->obj = callable;
    ((PyUFuncObject *)ufunc)->ptr = storage;
    return ufunc;
}

static PyMethodDef methods[] = {
    {"vectorize_callable", vectorize_callable, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_ufunc_loops",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_ufunc_loops(void)
{
    import_array();
    import_umath();
    PyObject *(*const constructors[])(void) = {
        create_absolute_ufunc, create_copysign_ufunc, create_conjugate_ufunc,
        create_subtract_ufunc, create_cbrt_ufunc,     create_erf_ufunc,
        create_arctan2_ufunc,  create_hypot_ufunc,    create_square_ufunc,
        create_multiply_ufunc, create_negative_ufunc, create_add_ufunc,
        create_upper_ufunc,    create_count_ufunc,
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
