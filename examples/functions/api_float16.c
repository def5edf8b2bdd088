/*
Convert, compare and classify half-precision values.

>>> import numpy as np
>>> from api_float16 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/halffloat.h>

/*
Example of npy_double_to_half, npy_half_to_double

>>> round_double(0.1)[0] == float(np.float16(0.1))
True
>>> round_double(2049), round_double(2051)  # ties round to even
((2048.0, 0), (2052.0, 0))
>>> round_double(1e5)
(inf, 1)
*/
static PyObject *
round_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    npy_clear_floatstatus_barrier((char *)&x);
    npy_half h = npy_double_to_half(x);
    int status = npy_get_floatstatus_barrier((char *)&h);
    return Py_BuildValue("di", npy_half_to_double(h), (status & NPY_FPE_OVERFLOW) != 0);
}

/*
Example of npy_float_to_half, npy_half_to_float

>>> add_halves(0.1, 0.2) == float(np.float16(0.1) + np.float16(0.2))
True
>>> add_halves(2048, 1), add_halves(65504, 65504)
(2048.0, inf)
*/
static PyObject *
add_halves(PyObject *Py_UNUSED(module), PyObject *args)
{
    float x, y;
    if (!PyArg_ParseTuple(args, "ff", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_float_to_half(x), h2 = npy_float_to_half(y);
    npy_half sum = npy_float_to_half(npy_half_to_float(h1) + npy_half_to_float(h2));
    return PyFloat_FromDouble(npy_half_to_float(sum));
}

/*
Example of npy_half_eq, npy_half_ne, npy_half_lt, npy_half_le, npy_half_gt,
npy_half_ge

>>> compare_halves(-2, -1)  # ==, !=, <, <=, >, >=
(0, 1, 1, 1, 0, 0)
>>> compare_halves(0.0, -0.0)
(1, 0, 0, 1, 0, 1)
>>> compare_halves(np.nan, np.nan)
(0, 1, 0, 0, 0, 0)
*/
static PyObject *
compare_halves(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_double_to_half(x), h2 = npy_double_to_half(y);
    return Py_BuildValue("iiiiii", npy_half_eq(h1, h2), npy_half_ne(h1, h2),
                         npy_half_lt(h1, h2), npy_half_le(h1, h2), npy_half_gt(h1, h2),
                         npy_half_ge(h1, h2));
}

/*
Example of npy_half_eq_nonan, npy_half_lt_nonan, npy_half_le_nonan

>>> compare_numbers(-2, -1)  # ==, <, <=
(0, 1, 1)
>>> compare_numbers(-0.0, 0.0)
(1, 0, 1)
>>> compare_numbers(np.nan, 1) is None
True
*/
static PyObject *
compare_numbers(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_double_to_half(x), h2 = npy_double_to_half(y);
    if (npy_half_isnan(h1) || npy_half_isnan(h2)) {
        Py_RETURN_NONE;
    }
    return Py_BuildValue("iii", npy_half_eq_nonan(h1, h2), npy_half_lt_nonan(h1, h2),
                         npy_half_le_nonan(h1, h2));
}

/*
Example of npy_half_iszero, npy_half_isnan, npy_half_isinf, npy_half_isfinite,
npy_half_signbit

>>> classify_half(-0.0)
{'zero': 1, 'nan': 0, 'inf': 0, 'finite': 1, 'signbit': 1}
>>> classify_half(1e5)
{'zero': 0, 'nan': 0, 'inf': 1, 'finite': 0, 'signbit': 0}
>>> classify_half(np.nan)["nan"] == int(np.isnan(np.float16("nan")))
True
*/
static PyObject *
classify_half(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    npy_half h = npy_double_to_half(x);
    return Py_BuildValue("{sisisisisi}", "zero", npy_half_iszero(h), "nan",
                         npy_half_isnan(h), "inf", npy_half_isinf(h), "finite",
                         npy_half_isfinite(h), "signbit", npy_half_signbit(h));
}

/*
Example of npy_half_copysign

>>> copy_sign(2, -0.0), float(np.copysign(np.float16(2), np.float16(-0.0)))
(-2.0, -2.0)
*/
static PyObject *
copy_sign(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_double_to_half(x), h2 = npy_double_to_half(y);
    return PyFloat_FromDouble(npy_half_to_double(npy_half_copysign(h1, h2)));
}

/*
Example of npy_half_spacing

>>> compute_spacing(1) == float(np.spacing(np.float16(1)))
True
>>> [compute_spacing(x) for x in (2048, -2048, 65504, np.inf)]
[2.0, 1.0, inf, nan]
*/
static PyObject *
compute_spacing(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x;
    if (!PyArg_ParseTuple(args, "d", &x)) {
        return NULL;
    }
    npy_half spacing = npy_half_spacing(npy_double_to_half(x));
    return PyFloat_FromDouble(npy_half_to_double(spacing));
}

/*
Example of npy_half_nextafter

>>> step_toward(1, 2) == float(np.nextafter(np.float16(1), np.float16(2)))
True
>>> step_toward(65504, np.inf)
inf
>>> bool(np.signbit(step_toward(0.0, -0.0))) == is_built_with_2_5()
True
*/
static PyObject *
step_toward(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_double_to_half(x), h2 = npy_double_to_half(y);
    return PyFloat_FromDouble(npy_half_to_double(npy_half_nextafter(h1, h2)));
}

static PyObject *
is_built_with_2_5(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    return PyBool_FromLong(NPY_API_VERSION >= 0x16);
}

/*
Example of npy_half_divmod

>>> divide_halves(-7, 2)
(-4.0, 1.0)
>>> divide_halves(7, -2) == np.divmod(np.float16(7), np.float16(-2))
True
*/
static PyObject *
divide_halves(PyObject *Py_UNUSED(module), PyObject *args)
{
    double x, y;
    if (!PyArg_ParseTuple(args, "dd", &x, &y)) {
        return NULL;
    }
    npy_half h1 = npy_double_to_half(x), h2 = npy_double_to_half(y);
    npy_half remainder;
    npy_half quotient = npy_half_divmod(h1, h2, &remainder);
    return Py_BuildValue("dd", npy_half_to_double(quotient),
                         npy_half_to_double(remainder));
}

/*
Example of npy_halfbits_to_floatbits, npy_floatbits_to_halfbits

>>> [hex(bits) for bits in round_float_bits(0x3F800001)]  # just above 1
['0x3c00', '0x3f800000']
>>> round_float_bits(0x3F800001)[0] == int(np.float16(1).view(np.uint16))
True
*/
static PyObject *
round_float_bits(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned int bits;
    if (!PyArg_ParseTuple(args, "I", &bits)) {
        return NULL;
    }
    npy_uint16 half_bits = npy_floatbits_to_halfbits(bits);
    return Py_BuildValue("ik", half_bits,
                         (unsigned long)npy_halfbits_to_floatbits(half_bits));
}

/*
Example of npy_halfbits_to_doublebits, npy_doublebits_to_halfbits

>>> [hex(bits) for bits in round_double_bits(0x3FF0000000000001)]
['0x3c00', '0x3ff0000000000000']
*/
static PyObject *
round_double_bits(PyObject *Py_UNUSED(module), PyObject *args)
{
    unsigned long long bits;
    if (!PyArg_ParseTuple(args, "K", &bits)) {
        return NULL;
    }
    npy_uint16 half_bits = npy_doublebits_to_halfbits(bits);
    return Py_BuildValue("iK", half_bits,
                         (unsigned long long)npy_halfbits_to_doublebits(half_bits));
}

static PyMethodDef methods[] = {
    {"round_double", round_double, METH_VARARGS, NULL},
    {"add_halves", add_halves, METH_VARARGS, NULL},
    {"compare_halves", compare_halves, METH_VARARGS, NULL},
    {"compare_numbers", compare_numbers, METH_VARARGS, NULL},
    {"classify_half", classify_half, METH_VARARGS, NULL},
    {"copy_sign", copy_sign, METH_VARARGS, NULL},
    {"compute_spacing", compute_spacing, METH_VARARGS, NULL},
    {"step_toward", step_toward, METH_VARARGS, NULL},
    {"is_built_with_2_5", is_built_with_2_5, METH_NOARGS, NULL},
    {"divide_halves", divide_halves, METH_VARARGS, NULL},
    {"round_float_bits", round_float_bits, METH_VARARGS, NULL},
    {"round_double_bits", round_double_bits, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_float16",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_float16(void)
{
    import_array();
    return PyModule_Create(&definition);
}
