/*
Compute powers and logarithms, and round, in three precisions.

>>> import numpy as np
>>> from api_math_arithmetic import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_exp, npy_expf, npy_expl

>>> np.allclose(compute_exp(0.5), np.exp(0.5))
True
>>> compute_exp(1e5)
(inf, inf, inf)
*/
static PyObject *
compute_exp(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_exp(x), npy_expf((float)x), (double)npy_expl(x));
}

/*
Example of npy_exp2, npy_exp2f, npy_exp2l

>>> np.allclose(compute_exp2(0.5), np.exp2(0.5))
True
>>> compute_exp2(10)
(1024.0, 1024.0, 1024.0)
*/
static PyObject *
compute_exp2(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_exp2(x), npy_exp2f((float)x), (double)npy_exp2l(x));
}

/*
Example of npy_expm1, npy_expm1f, npy_expm1l

>>> np.allclose(compute_expm1(0.5), np.expm1(0.5))
True
>>> compute_expm1(1e-20)[0], float(np.exp(1e-20) - 1)
(1e-20, 0.0)
*/
static PyObject *
compute_expm1(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_expm1(x), npy_expm1f((float)x),
                         (double)npy_expm1l(x));
}

/*
Example of npy_log, npy_logf, npy_logl

>>> np.allclose(compute_log(0.5), np.log(0.5))
True
>>> compute_log(0)
(-inf, -inf, -inf)
*/
static PyObject *
compute_log(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_log(x), npy_logf((float)x), (double)npy_logl(x));
}

/*
Example of npy_log2, npy_log2f, npy_log2l

>>> np.allclose(compute_log2(0.3), np.log2(0.3))
True
>>> compute_log2(8)
(3.0, 3.0, 3.0)
*/
static PyObject *
compute_log2(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_log2(x), npy_log2f((float)x), (double)npy_log2l(x));
}

/*
Example of npy_log10, npy_log10f, npy_log10l

>>> np.allclose(compute_log10(0.5), np.log10(0.5))
True
>>> compute_log10(-1)
(nan, nan, nan)
*/
static PyObject *
compute_log10(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_log10(x), npy_log10f((float)x),
                         (double)npy_log10l(x));
}

/*
Example of npy_log1p, npy_log1pf, npy_log1pl

>>> np.allclose(compute_log1p(0.5), np.log1p(0.5))
True
>>> compute_log1p(-1)
(-inf, -inf, -inf)
>>> compute_log1p(1e-20)[0], float(np.log(1 + 1e-20))
(1e-20, 0.0)
*/
static PyObject *
compute_log1p(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_log1p(x), npy_log1pf((float)x),
                         (double)npy_log1pl(x));
}

/*
Example of npy_logaddexp, npy_logaddexpf, npy_logaddexpl

>>> np.allclose(compute_logaddexp(1, 2), np.logaddexp(1, 2))
True
>>> compute_logaddexp(1e5, 0)
(100000.0, 100000.0, 100000.0)
*/
static PyObject *
compute_logaddexp(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_logaddexp(x, y), npy_logaddexpf((float)x, (float)y),
                         (double)npy_logaddexpl(x, y));
}

/*
Example of npy_logaddexp2, npy_logaddexp2f, npy_logaddexp2l

>>> np.allclose(compute_logaddexp2(1, 2), np.logaddexp2(1, 2))
True
>>> compute_logaddexp2(1e5, 1e5)
(100001.0, 100001.0, 100001.0)
*/
static PyObject *
compute_logaddexp2(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_logaddexp2(x, y),
                         npy_logaddexp2f((float)x, (float)y),
                         (double)npy_logaddexp2l(x, y));
}

/*
Example of npy_pow, npy_powf, npy_powl

>>> np.allclose(compute_pow(2, 0.5), np.power(2, 0.5))
True
>>> compute_pow(-8, 0.5)
(nan, nan, nan)
*/
static PyObject *
compute_pow(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_pow(x, y), npy_powf((float)x, (float)y),
                         (double)npy_powl(x, y));
}

/*
Example of npy_sqrt, npy_sqrtf, npy_sqrtl

>>> np.allclose(compute_sqrt(2), np.sqrt(2))
True
>>> compute_sqrt(-1)
(nan, nan, nan)
*/
static PyObject *
compute_sqrt(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_sqrt(x), npy_sqrtf((float)x), (double)npy_sqrtl(x));
}

/*
Example of npy_cbrt, npy_cbrtf, npy_cbrtl

>>> np.allclose(compute_cbrt(2), np.cbrt(2))
True
>>> compute_cbrt(-8)
(-2.0, -2.0, -2.0)
*/
static PyObject *
compute_cbrt(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_cbrt(x), npy_cbrtf((float)x), (double)npy_cbrtl(x));
}

/*
Example of npy_fabs, npy_fabsf, npy_fabsl

>>> np.allclose(compute_fabs(-2.5), np.fabs(-2.5))
True
>>> compute_fabs(-0.0)
(0.0, 0.0, 0.0)
*/
static PyObject *
compute_fabs(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_fabs(x), npy_fabsf((float)x), (double)npy_fabsl(x));
}

/*
Example of npy_floor, npy_floorf, npy_floorl

>>> np.allclose(compute_floor(2.5), np.floor(2.5))
True
>>> compute_floor(-2.5)
(-3.0, -3.0, -3.0)
*/
static PyObject *
compute_floor(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_floor(x), npy_floorf((float)x),
                         (double)npy_floorl(x));
}

/*
Example of npy_ceil, npy_ceilf, npy_ceill

>>> np.allclose(compute_ceil(2.5), np.ceil(2.5))
True
>>> compute_ceil(-2.5)
(-2.0, -2.0, -2.0)
*/
static PyObject *
compute_ceil(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_ceil(x), npy_ceilf((float)x), (double)npy_ceill(x));
}

/*
Example of npy_trunc, npy_truncf, npy_truncl

>>> np.allclose(compute_trunc(2.7), np.trunc(2.7))
True
>>> compute_trunc(-2.7)
(-2.0, -2.0, -2.0)
*/
static PyObject *
compute_trunc(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_trunc(x), npy_truncf((float)x),
                         (double)npy_truncl(x));
}

/*
Example of npy_rint, npy_rintf, npy_rintl

>>> np.allclose(compute_rint(3.5), np.rint(3.5))
True
>>> compute_rint(2.5)
(2.0, 2.0, 2.0)
*/
static PyObject *
compute_rint(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_rint(x), npy_rintf((float)x), (double)npy_rintl(x));
}

/*
Example of npy_fmod, npy_fmodf, npy_fmodl

>>> np.allclose(compute_fmod(7, 2), np.fmod(7, 2))
True
>>> compute_fmod(-7, 2)
(-1.0, -1.0, -1.0)
*/
static PyObject *
compute_fmod(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_fmod(x, y), npy_fmodf((float)x, (float)y),
                         (double)npy_fmodl(x, y));
}

/*
Example of npy_divmod, npy_divmodf, npy_divmodl

>>> compute_divmod(-7, 2)
((-4.0, 1.0), (-4.0, 1.0), (-4.0, 1.0))
>>> compute_divmod(7, -2)[0] == np.divmod(7.0, -2.0)
True
>>> quotient, remainder = compute_divmod(1, 0)[0]
>>> remainder
nan
>>> (quotient == np.inf) == is_built_with_1_20()
True
*/
static PyObject *
compute_divmod(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    double remainder;
    float remainder_f;
    npy_longdouble remainder_l;
    double quotient = npy_divmod(x, y, &remainder);
    float quotient_f = npy_divmodf((float)x, (float)y, &remainder_f);
    npy_longdouble quotient_l = npy_divmodl(x, y, &remainder_l);
    return Py_BuildValue("(dd)(dd)(dd)", quotient, remainder, quotient_f, remainder_f,
                         (double)quotient_l, (double)remainder_l);
}

static PyObject *
is_built_with_1_20(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return PyBool_FromLong(NPY_API_VERSION >= 0xe);
}

/*
Example of npy_modf, npy_modff, npy_modfl

>>> compute_modf(-2.5)
((-0.5, -2.0), (-0.5, -2.0), (-0.5, -2.0))
>>> compute_modf(0.3)[0] == np.modf(0.3)
True
*/
static PyObject *
compute_modf(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    double integral;
    float integral_f;
    npy_longdouble integral_l;
    double fraction = npy_modf(x, &integral);
    float fraction_f = npy_modff((float)x, &integral_f);
    npy_longdouble fraction_l = npy_modfl(x, &integral_l);
    return Py_BuildValue("(dd)(dd)(dd)", fraction, integral, fraction_f, integral_f,
                         (double)fraction_l, (double)integral_l);
}

/*
Example of npy_frexp, npy_frexpf, npy_frexpl

>>> compute_frexp(8)
((0.5, 4), (0.5, 4), (0.5, 4))
>>> compute_frexp(0.3)[0] == np.frexp(0.3)
True
*/
static PyObject *
compute_frexp(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    int exponent;
    int exponent_f;
    int exponent_l;
    double mantissa = npy_frexp(x, &exponent);
    float mantissa_f = npy_frexpf((float)x, &exponent_f);
    npy_longdouble mantissa_l = npy_frexpl(x, &exponent_l);
    return Py_BuildValue("(di)(di)(di)", mantissa, exponent, mantissa_f, exponent_f,
                         (double)mantissa_l, exponent_l);
}

/*
Example of npy_ldexp, npy_ldexpf, npy_ldexpl

>>> np.allclose(compute_ldexp(0.3, 4), np.ldexp(0.3, 4))
True
>>> compute_ldexp(0.5, 4)
(8.0, 8.0, 8.0)
*/
static PyObject *
compute_ldexp(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    int exponent;
    if (!PyArg_ParseTuple(args, "di", &x, &exponent)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_ldexp(x, exponent), npy_ldexpf((float)x, exponent),
                         (double)npy_ldexpl(x, exponent));
}

/*
Example of npy_heaviside, npy_heavisidef, npy_heavisidel

>>> np.allclose(compute_heaviside(-2, 0.5), np.heaviside(-2, 0.5))
True
>>> compute_heaviside(0, 0.5)
(0.5, 0.5, 0.5)
*/
static PyObject *
compute_heaviside(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, h0;
    if (!PyArg_ParseTuple(args, "dd", &x, &h0)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_heaviside(x, h0),
                         npy_heavisidef((float)x, (float)h0),
                         (double)npy_heavisidel(x, h0));
}

static PyMethodDef methods[] = {
    {"compute_exp", compute_exp, METH_VARARGS, NULL},
    {"compute_exp2", compute_exp2, METH_VARARGS, NULL},
    {"compute_expm1", compute_expm1, METH_VARARGS, NULL},
    {"compute_log", compute_log, METH_VARARGS, NULL},
    {"compute_log2", compute_log2, METH_VARARGS, NULL},
    {"compute_log10", compute_log10, METH_VARARGS, NULL},
    {"compute_log1p", compute_log1p, METH_VARARGS, NULL},
    {"compute_logaddexp", compute_logaddexp, METH_VARARGS, NULL},
    {"compute_logaddexp2", compute_logaddexp2, METH_VARARGS, NULL},
    {"compute_pow", compute_pow, METH_VARARGS, NULL},
    {"compute_sqrt", compute_sqrt, METH_VARARGS, NULL},
    {"compute_cbrt", compute_cbrt, METH_VARARGS, NULL},
    {"compute_fabs", compute_fabs, METH_VARARGS, NULL},
    {"compute_floor", compute_floor, METH_VARARGS, NULL},
    {"compute_ceil", compute_ceil, METH_VARARGS, NULL},
    {"compute_trunc", compute_trunc, METH_VARARGS, NULL},
    {"compute_rint", compute_rint, METH_VARARGS, NULL},
    {"compute_fmod", compute_fmod, METH_VARARGS, NULL},
    {"compute_divmod", compute_divmod, METH_VARARGS, NULL},
    {"is_built_with_1_20", is_built_with_1_20, METH_NOARGS, NULL},
    {"compute_modf", compute_modf, METH_VARARGS, NULL},
    {"compute_frexp", compute_frexp, METH_VARARGS, NULL},
    {"compute_ldexp", compute_ldexp, METH_VARARGS, NULL},
    {"compute_heaviside", compute_heaviside, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_math_arithmetic",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_math_arithmetic(void)
{
    import_array();
    return PyModule_Create(&definition);
}
