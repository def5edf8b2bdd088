/*
Compute the Adler-32 checksum of any contiguous buffer.

>>> import numpy as np
>>> import buffer_chunk
>>> import zlib
>>> buffer_chunk.adler32(b"NumPy") == zlib.adler32(b"NumPy")
True
>>> a = np.arange(1000)
>>> buffer_chunk.adler32(a) == zlib.adler32(a.tobytes())
True
>>> buffer_chunk.adler32(None)
1
>>> buffer_chunk.adler32("text")
Traceback (most recent call last):
TypeError: a bytes-like object is required, not 'str'
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#define MODULUS 65521

static PyObject *
adler32(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Chunk chunk = {.ptr = NULL, .len = 0};
    if (!PyArray_BufferConverter(arg, &chunk)) {
        return NULL;
    }
    const unsigned char *bytes = chunk.ptr;
    npy_uint32 low = 1, high = 0;
    for (npy_intp i = 0; i < chunk.len; i++) {
        low = (low + bytes[i]) % MODULUS;
        high = (high + low) % MODULUS;
    }
    return PyLong_FromUnsignedLong(high << 16 | low);
}

static PyMethodDef methods[] = {
    {"adler32", adler32, METH_O, "Return the checksum of a buffer; None is empty."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "buffer_chunk",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_buffer_chunk(void)
{
    import_array();
    return PyModule_Create(&definition);
}
