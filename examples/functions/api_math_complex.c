/*
Compute elementary functions of complex numbers in three precisions.

>>> import numpy as np
>>> from api_math_complex import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_cabs, npy_cabsf, npy_cabsl

>>> np.allclose(compute_cabs(1 + 2j), np.absolute(1 + 2j))
True
>>> compute_cabs(3 + 4j)
(5.0, 5.0, 5.0)
*/
static PyObject *
compute_cabs(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_cabs(npy_cpack(z.real, z.imag)),
                         npy_cabsf(npy_cpackf((float)z.real, (float)z.imag)),
                         (double)npy_cabsl(npy_cpackl(z.real, z.imag)));
}

/*
Example of npy_carg, npy_cargf, npy_cargl

>>> np.allclose(compute_carg(1 + 2j), np.angle(1 + 2j))
True
>>> compute_carg(complex(-1, -0.0))[0] == -np.pi
True
*/
static PyObject *
compute_carg(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_carg(npy_cpack(z.real, z.imag)),
                         npy_cargf(npy_cpackf((float)z.real, (float)z.imag)),
                         (double)npy_cargl(npy_cpackl(z.real, z.imag)));
}

/*
Example of npy_cexp, npy_cexpf, npy_cexpl

>>> np.allclose(compute_cexp(1 + 2j), np.exp(1 + 2j))
True
*/
static PyObject *
compute_cexp(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_cexp(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_cexpf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_cexpl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_clog, npy_clogf, npy_clogl

>>> np.allclose(compute_clog(1 + 2j), np.log(1 + 2j))
True
>>> compute_clog(complex(-1, -0.0))[0].imag == -np.pi
True
*/
static PyObject *
compute_clog(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_clog(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_clogf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_clogl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_cpow, npy_cpowf, npy_cpowl

>>> np.allclose(compute_cpow(1 + 2j, 0.5j), np.power(1 + 2j, 0.5j))
True
>>> compute_cpow(0, 0)[0], compute_cpow(0, -1)[0]
((1+0j), (nan+nanj))
>>> (compute_cpow(0, 1 + 1j)[0] == 0) == is_built_with_1_25()
True
*/
static PyObject *
compute_cpow(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex x, y;
    if (!PyArg_ParseTuple(args, "DD", &x, &y)) {
        return NULL;
    }
    npy_cdouble w = npy_cpow(npy_cpack(x.real, x.imag), npy_cpack(y.real, y.imag));
    npy_cfloat wf = npy_cpowf(npy_cpackf((float)x.real, (float)x.imag),
                              npy_cpackf((float)y.real, (float)y.imag));
    npy_clongdouble wl =
        npy_cpowl(npy_cpackl(x.real, x.imag), npy_cpackl(y.real, y.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

static PyObject *
is_built_with_1_25(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return PyBool_FromLong(NPY_API_VERSION >= 0x11);
}

/*
Example of npy_csqrt, npy_csqrtf, npy_csqrtl

>>> np.allclose(compute_csqrt(1 + 2j), np.sqrt(1 + 2j))
True
>>> [compute_csqrt(complex(-4, zero))[0].imag for zero in (0.0, -0.0)]
[2.0, -2.0]
*/
static PyObject *
compute_csqrt(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_csqrt(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_csqrtf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_csqrtl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_csin, npy_csinf, npy_csinl

>>> np.allclose(compute_csin(1 + 2j), np.sin(1 + 2j))
True
*/
static PyObject *
compute_csin(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_csin(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_csinf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_csinl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_ccos, npy_ccosf, npy_ccosl

>>> np.allclose(compute_ccos(1 + 2j), np.cos(1 + 2j))
True
*/
static PyObject *
compute_ccos(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_ccos(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_ccosf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_ccosl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_ctan, npy_ctanf, npy_ctanl

>>> np.allclose(compute_ctan(1 + 2j), np.tan(1 + 2j))
True
*/
static PyObject *
compute_ctan(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_ctan(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_ctanf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_ctanl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_casin, npy_casinf, npy_casinl

>>> np.allclose(compute_casin(1 + 2j), np.arcsin(1 + 2j))
True
*/
static PyObject *
compute_casin(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_casin(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_casinf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_casinl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_cacos, npy_cacosf, npy_cacosl

>>> np.allclose(compute_cacos(1 + 2j), np.arccos(1 + 2j))
True
*/
static PyObject *
compute_cacos(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_cacos(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_cacosf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_cacosl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_catan, npy_catanf, npy_catanl

>>> np.allclose(compute_catan(1 + 2j), np.arctan(1 + 2j))
True
*/
static PyObject *
compute_catan(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_catan(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_catanf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_catanl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_csinh, npy_csinhf, npy_csinhl

>>> np.allclose(compute_csinh(1 + 2j), np.sinh(1 + 2j))
True
*/
static PyObject *
compute_csinh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_csinh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_csinhf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_csinhl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_ccosh, npy_ccoshf, npy_ccoshl

>>> np.allclose(compute_ccosh(1 + 2j), np.cosh(1 + 2j))
True
*/
static PyObject *
compute_ccosh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_ccosh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_ccoshf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_ccoshl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_ctanh, npy_ctanhf, npy_ctanhl

>>> np.allclose(compute_ctanh(1 + 2j), np.tanh(1 + 2j))
True
*/
static PyObject *
compute_ctanh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_ctanh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_ctanhf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_ctanhl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_casinh, npy_casinhf, npy_casinhl

>>> np.allclose(compute_casinh(1 + 2j), np.arcsinh(1 + 2j))
True
*/
static PyObject *
compute_casinh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_casinh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_casinhf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_casinhl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_cacosh, npy_cacoshf, npy_cacoshl

>>> np.allclose(compute_cacosh(1 + 2j), np.arccosh(1 + 2j))
True
*/
static PyObject *
compute_cacosh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_cacosh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_cacoshf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_cacoshl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

/*
Example of npy_catanh, npy_catanhf, npy_catanhl

>>> np.allclose(compute_catanh(1 + 2j), np.arctanh(1 + 2j))
True
*/
static PyObject *
compute_catanh(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_complex z;
    if (!PyArg_ParseTuple(args, "D", &z)) {
        return NULL;
    }
    npy_cdouble w = npy_catanh(npy_cpack(z.real, z.imag));
    npy_cfloat wf = npy_catanhf(npy_cpackf((float)z.real, (float)z.imag));
    npy_clongdouble wl = npy_catanhl(npy_cpackl(z.real, z.imag));
    Py_complex results[] = {
        {npy_creal(w), npy_cimag(w)},
        {npy_crealf(wf), npy_cimagf(wf)},
        {(double)npy_creall(wl), (double)npy_cimagl(wl)},
    };
    return Py_BuildValue("DDD", &results[0], &results[1], &results[2]);
}

static PyMethodDef methods[] = {
    {"compute_cabs", compute_cabs, METH_VARARGS, NULL},
    {"compute_carg", compute_carg, METH_VARARGS, NULL},
    {"compute_cexp", compute_cexp, METH_VARARGS, NULL},
    {"compute_clog", compute_clog, METH_VARARGS, NULL},
    {"compute_cpow", compute_cpow, METH_VARARGS, NULL},
    {"is_built_with_1_25", is_built_with_1_25, METH_NOARGS, NULL},
    {"compute_csqrt", compute_csqrt, METH_VARARGS, NULL},
    {"compute_csin", compute_csin, METH_VARARGS, NULL},
    {"compute_ccos", compute_ccos, METH_VARARGS, NULL},
    {"compute_ctan", compute_ctan, METH_VARARGS, NULL},
    {"compute_casin", compute_casin, METH_VARARGS, NULL},
    {"compute_cacos", compute_cacos, METH_VARARGS, NULL},
    {"compute_catan", compute_catan, METH_VARARGS, NULL},
    {"compute_csinh", compute_csinh, METH_VARARGS, NULL},
    {"compute_ccosh", compute_ccosh, METH_VARARGS, NULL},
    {"compute_ctanh", compute_ctanh, METH_VARARGS, NULL},
    {"compute_casinh", compute_casinh, METH_VARARGS, NULL},
    {"compute_cacosh", compute_cacosh, METH_VARARGS, NULL},
    {"compute_catanh", compute_catanh, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_math_complex",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_math_complex(void)
{
    import_array();
    return PyModule_Create(&definition);
}
