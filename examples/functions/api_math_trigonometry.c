/*
Compute trigonometric and hyperbolic functions in three precisions.

>>> import numpy as np
>>> from api_math_trigonometry import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/npy_math.h>

/*
Example of npy_sin, npy_sinf, npy_sinl

>>> np.allclose(compute_sin(0.5), np.sin(0.5))
True
>>> compute_sin(np.inf)
(nan, nan, nan)
*/
static PyObject *
compute_sin(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_sin(x), npy_sinf((float)x), (double)npy_sinl(x));
}

/*
Example of npy_cos, npy_cosf, npy_cosl

>>> np.allclose(compute_cos(0.5), np.cos(0.5))
True
>>> compute_cos(0)
(1.0, 1.0, 1.0)
*/
static PyObject *
compute_cos(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_cos(x), npy_cosf((float)x), (double)npy_cosl(x));
}

/*
Example of npy_tan, npy_tanf, npy_tanl

>>> np.allclose(compute_tan(0.5), np.tan(0.5))
True
>>> compute_tan(-0.0)
(-0.0, -0.0, -0.0)
*/
static PyObject *
compute_tan(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_tan(x), npy_tanf((float)x), (double)npy_tanl(x));
}

/*
Example of npy_asin, npy_asinf, npy_asinl

>>> np.allclose(compute_asin(0.5), np.arcsin(0.5))
True
>>> compute_asin(2)
(nan, nan, nan)
*/
static PyObject *
compute_asin(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_asin(x), npy_asinf((float)x), (double)npy_asinl(x));
}

/*
Example of npy_acos, npy_acosf, npy_acosl

>>> np.allclose(compute_acos(0.5), np.arccos(0.5))
True
>>> compute_acos(1)
(0.0, 0.0, 0.0)
*/
static PyObject *
compute_acos(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_acos(x), npy_acosf((float)x), (double)npy_acosl(x));
}

/*
Example of npy_atan, npy_atanf, npy_atanl

>>> np.allclose(compute_atan(0.5), np.arctan(0.5))
True
>>> compute_atan(-0.0)
(-0.0, -0.0, -0.0)
*/
static PyObject *
compute_atan(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_atan(x), npy_atanf((float)x), (double)npy_atanl(x));
}

/*
Example of npy_atan2, npy_atan2f, npy_atan2l

>>> np.allclose(compute_atan2(1, -2), np.arctan2(1, -2))
True
>>> compute_atan2(0, 1)
(0.0, 0.0, 0.0)
*/
static PyObject *
compute_atan2(PyObject *Py_UNUSED(module), PyObject *args)
{
    double y, x;
    if (!PyArg_ParseTuple(args, "dd", &y, &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_atan2(y, x), npy_atan2f((float)y, (float)x),
                         (double)npy_atan2l(y, x));
}

/*
Example of npy_hypot, npy_hypotf, npy_hypotl

>>> np.allclose(compute_hypot(3, 4), np.hypot(3, 4))
True
>>> compute_hypot(np.inf, np.nan)
(inf, inf, inf)
>>> np.allclose(compute_hypot(3e30, 4e30), 5e30)
True
*/
static PyObject *
compute_hypot(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_hypot(x, y), npy_hypotf((float)x, (float)y),
                         (double)npy_hypotl(x, y));
}

/*
Example of npy_sinh, npy_sinhf, npy_sinhl

>>> np.allclose(compute_sinh(0.5), np.sinh(0.5))
True
>>> compute_sinh(-1e5)
(-inf, -inf, -inf)
*/
static PyObject *
compute_sinh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_sinh(x), npy_sinhf((float)x), (double)npy_sinhl(x));
}

/*
Example of npy_cosh, npy_coshf, npy_coshl

>>> np.allclose(compute_cosh(0.5), np.cosh(0.5))
True
>>> compute_cosh(0)
(1.0, 1.0, 1.0)
*/
static PyObject *
compute_cosh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_cosh(x), npy_coshf((float)x), (double)npy_coshl(x));
}

/*
Example of npy_tanh, npy_tanhf, npy_tanhl

>>> np.allclose(compute_tanh(0.5), np.tanh(0.5))
True
>>> compute_tanh(np.inf)
(1.0, 1.0, 1.0)
*/
static PyObject *
compute_tanh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_tanh(x), npy_tanhf((float)x), (double)npy_tanhl(x));
}

/*
Example of npy_asinh, npy_asinhf, npy_asinhl

>>> np.allclose(compute_asinh(0.5), np.arcsinh(0.5))
True
>>> compute_asinh(-np.inf)
(-inf, -inf, -inf)
*/
static PyObject *
compute_asinh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_asinh(x), npy_asinhf((float)x),
                         (double)npy_asinhl(x));
}

/*
Example of npy_acosh, npy_acoshf, npy_acoshl

>>> np.allclose(compute_acosh(2), np.arccosh(2))
True
>>> compute_acosh(0)
(nan, nan, nan)
*/
static PyObject *
compute_acosh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_acosh(x), npy_acoshf((float)x),
                         (double)npy_acoshl(x));
}

/*
Example of npy_atanh, npy_atanhf, npy_atanhl

>>> np.allclose(compute_atanh(0.5), np.arctanh(0.5))
True
>>> compute_atanh(1)
(inf, inf, inf)
*/
static PyObject *
compute_atanh(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_atanh(x), npy_atanhf((float)x),
                         (double)npy_atanhl(x));
}

/*
Example of npy_deg2rad, npy_deg2radf, npy_deg2radl

>>> np.allclose(compute_deg2rad(90), np.deg2rad(90))
True
*/
static PyObject *
compute_deg2rad(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_deg2rad(x), npy_deg2radf((float)x),
                         (double)npy_deg2radl(x));
}

/*
Example of npy_radians, npy_radiansf, npy_radiansl

>>> np.allclose(compute_radians(90), np.deg2rad(90))
True
*/
static PyObject *
compute_radians(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_radians(x), npy_radiansf((float)x),
                         (double)npy_radiansl(x));
}

/*
Example of npy_rad2deg, npy_rad2degf, npy_rad2degl

>>> np.allclose(compute_rad2deg(np.pi), np.rad2deg(np.pi))
True
*/
static PyObject *
compute_rad2deg(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_rad2deg(x), npy_rad2degf((float)x),
                         (double)npy_rad2degl(x));
}

/*
Example of npy_degrees, npy_degreesf, npy_degreesl

>>> np.allclose(compute_degrees(np.pi), np.rad2deg(np.pi))
True
*/
static PyObject *
compute_degrees(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    return Py_BuildValue("ddd", npy_degrees(x), npy_degreesf((float)x),
                         (double)npy_degreesl(x));
}

static PyMethodDef methods[] = {
    {"compute_sin", compute_sin, METH_VARARGS, NULL},
    {"compute_cos", compute_cos, METH_VARARGS, NULL},
    {"compute_tan", compute_tan, METH_VARARGS, NULL},
    {"compute_asin", compute_asin, METH_VARARGS, NULL},
    {"compute_acos", compute_acos, METH_VARARGS, NULL},
    {"compute_atan", compute_atan, METH_VARARGS, NULL},
    {"compute_atan2", compute_atan2, METH_VARARGS, NULL},
    {"compute_hypot", compute_hypot, METH_VARARGS, NULL},
    {"compute_sinh", compute_sinh, METH_VARARGS, NULL},
    {"compute_cosh", compute_cosh, METH_VARARGS, NULL},
    {"compute_tanh", compute_tanh, METH_VARARGS, NULL},
    {"compute_asinh", compute_asinh, METH_VARARGS, NULL},
    {"compute_acosh", compute_acosh, METH_VARARGS, NULL},
    {"compute_atanh", compute_atanh, METH_VARARGS, NULL},
    {"compute_deg2rad", compute_deg2rad, METH_VARARGS, NULL},
    {"compute_radians", compute_radians, METH_VARARGS, NULL},
    {"compute_rad2deg", compute_rad2deg, METH_VARARGS, NULL},
    {"compute_degrees", compute_degrees, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_math_trigonometry",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_math_trigonometry(void)
{
    import_array();
    return PyModule_Create(&definition);
}
