/*
Return a buffer that a C library allocated, and free it with the last view.

>>> import numpy as np
>>> import owned_buffer
>>> flags = owned_buffer.sieve(12)
>>> np.flatnonzero(flags).tolist()
[2, 3, 5, 7, 11]
>>> flags.flags.owndata, type(flags.base).__name__
(False, 'PyCapsule')
>>> tail = flags[10:]
>>> del flags
>>> tail.tolist()
[False, True]
>>> owned_buffer.sieve(0)
Traceback (most recent call last):
ValueError: the limit must be positive
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#define CAPSULE_NAME "owned_buffer.sieve"

/* A typical C library function. The caller frees the result. */
static unsigned char *
mark_primes(size_t limit)
{
    unsigned char *is_prime = malloc(limit);
    if (is_prime == NULL) {
        return NULL;
    }
    for (size_t n = 0; n < limit; n++) {
        is_prime[n] = n >= 2;
    }
    for (size_t n = 2; n <= limit / n; n++) {
        for (size_t multiple = n * n; is_prime[n] && multiple < limit; multiple += n) {
            is_prime[multiple] = 0;
        }
    }
    return is_prime;
}

static void
free_buffer(PyObject *capsule)
{
    free(PyCapsule_GetPointer(capsule, CAPSULE_NAME));
}

static PyObject *
sieve(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t limit;
    if (!PyArg_ParseTuple(args, "n", &limit)) {
        return NULL;
    }
    if (limit < 1) {
        PyErr_SetString(PyExc_ValueError, "the limit must be positive");
        return NULL;
    }
    unsigned char *buffer = mark_primes((size_t)limit);
    if (buffer == NULL) {
        return PyErr_NoMemory();
    }
    PyObject *owner = PyCapsule_New(buffer, CAPSULE_NAME, free_buffer);
    if (owner == NULL) {
        free(buffer);
        return NULL;
    }
    npy_intp length = limit;
    PyObject *array = PyArray_SimpleNewFromData(1, &length, NPY_BOOL, buffer);
    if (array == NULL) {
        Py_DECREF(owner);
        return NULL;
    }
    if (PyArray_SetBaseObject((PyArrayObject *)array, owner) < 0) {
        Py_CLEAR(array);
    }
    return array;
}

static PyMethodDef methods[] = {
    {"sieve", sieve, METH_VARARGS, "Mark the primes below a limit."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "owned_buffer",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_owned_buffer(void)
{
    import_array();
    return PyModule_Create(&definition);
}
