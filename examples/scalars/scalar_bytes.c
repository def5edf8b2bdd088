/*
Write the C value of any fixed-size scalar into a buffer, as a kernel's argument.

>>> import numpy as np
>>> from scalar_bytes import pack_into
>>> buffer = bytearray(32)
>>> pack_into(buffer, np.int16(-1)), bytes(buffer[:3])
(2, b'\xff\xff\x00')
>>> def survives(scalar):
...     size = pack_into(buffer, scalar)
...     return np.frombuffer(buffer[:size], dtype=scalar.dtype)[0] == scalar
>>> codes = [*"?bBhHiIlLqQefdgFDG", "M8[s]", "m8[s]"]
>>> all(survives(np.array(3).astype(code)[()]) for code in codes)
True
>>> pack_into(bytearray(7), np.float64(1))
Traceback (most recent call last):
ValueError: the value needs 8 bytes
>>> pack_into(buffer, np.str_("text"))
Traceback (most recent call last):
TypeError: expected a scalar of a fixed size
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>

#include <stddef.h>

#define ROW(number, object, value) [number] = {offsetof(object, obval), sizeof(value)}

/* The offset and size of each type's value. The other rows have size 0. */
static const struct {
    size_t offset, size;
} VALUE_LAYOUTS[] = {
    ROW(NPY_BOOL, PyBoolScalarObject, npy_bool),
    ROW(NPY_BYTE, PyByteScalarObject, npy_byte),
    ROW(NPY_UBYTE, PyUByteScalarObject, npy_ubyte),
    ROW(NPY_SHORT, PyShortScalarObject, npy_short),
    ROW(NPY_USHORT, PyUShortScalarObject, npy_ushort),
    ROW(NPY_INT, PyIntScalarObject, npy_int),
    ROW(NPY_UINT, PyUIntScalarObject, npy_uint),
    ROW(NPY_LONG, PyLongScalarObject, npy_long),
    ROW(NPY_ULONG, PyULongScalarObject, npy_ulong),
    ROW(NPY_LONGLONG, PyLongLongScalarObject, npy_longlong),
    ROW(NPY_ULONGLONG, PyULongLongScalarObject, npy_ulonglong),
    ROW(NPY_HALF, PyHalfScalarObject, npy_half),
    ROW(NPY_FLOAT, PyFloatScalarObject, npy_float),
    ROW(NPY_DOUBLE, PyDoubleScalarObject, npy_double),
    ROW(NPY_LONGDOUBLE, PyLongDoubleScalarObject, npy_longdouble),
    ROW(NPY_CFLOAT, PyCFloatScalarObject, npy_cfloat),
    ROW(NPY_CDOUBLE, PyCDoubleScalarObject, npy_cdouble),
    ROW(NPY_CLONGDOUBLE, PyCLongDoubleScalarObject, npy_clongdouble),
    ROW(NPY_DATETIME, PyDatetimeScalarObject, npy_datetime),
    ROW(NPY_TIMEDELTA, PyTimedeltaScalarObject, npy_timedelta),
};

static PyObject *
copy_value(Py_buffer *buffer, PyObject *scalar)
{
    PyArray_Descr *descr = PyArray_DescrFromScalar(scalar);
    if (descr == NULL) {
        return NULL;
    }
    size_t type = (size_t)descr->type_num;
    Py_DECREF(descr);
    size_t size = type < Py_ARRAY_LENGTH(VALUE_LAYOUTS) ? VALUE_LAYOUTS[type].size : 0;
    if (size == 0) {
        return PyErr_Format(PyExc_TypeError, "expected a scalar of a fixed size");
    }
    if ((size_t)buffer->len < size) {
        return PyErr_Format(PyExc_ValueError, "the value needs %zu bytes", size);
    }
    memcpy(buffer->buf, (const char *)scalar + VALUE_LAYOUTS[type].offset, size);
    return PyLong_FromSize_t(size);
}

static PyObject *
pack_into(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_buffer buffer;
    PyObject *scalar;
    if (!PyArg_ParseTuple(args, "w*O!", &buffer, &PyGenericArrType_Type, &scalar)) {
        return NULL;
    }
    PyObject *size = copy_value(&buffer, scalar);
    PyBuffer_Release(&buffer);
    return size;
}

static PyMethodDef methods[] = {
    {"pack_into", pack_into, METH_VARARGS,
     "Write a scalar into a buffer and return its size."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "scalar_bytes",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_scalar_bytes(void)
{
    import_array();
    return PyModule_Create(&definition);
}
