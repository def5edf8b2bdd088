/*
Make arrays whose data starts on a 64-byte boundary, even after a resize.

Requires NumPy: >=1.22

>>> import numpy as np
>>> import aligned_allocator
>>> a = aligned_allocator.zeros(3)
>>> a.ctypes.data % 64, a.flags.owndata, aligned_allocator.handler_name(a)
(0, True, 'aligned_64')
>>> a[:] = 7
>>> a.resize(1000, refcheck=False)
>>> a.ctypes.data % 64, a[:4].tolist()
(0, [7.0, 7.0, 7.0, 0.0])
>>> aligned_allocator.zeros(-1)
Traceback (most recent call last):
ValueError: negative dimensions are not allowed
>>> aligned_allocator.handler_name(np.zeros(3))
'default_allocator'
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#define ALIGNMENT 64

/* Stored just before the data. */
typedef struct {
    void *block;
    size_t size;
} Header;

static void *
aligned_malloc(void *Py_UNUSED(context), size_t size)
{
    size_t extra = sizeof(Header) + ALIGNMENT;
    char *block = size > SIZE_MAX - extra ? NULL : malloc(size + extra);
    if (block == NULL) {
        return NULL;
    }
    char *data = block + extra - (uintptr_t)(block + extra) % ALIGNMENT;
    ((Header *)data)[-1] = (Header){block, size};
    return data;
}

static void *
aligned_calloc(void *context, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size) {
        return NULL;
    }
    void *data = aligned_malloc(context, count * size);
    return data == NULL ? NULL : memset(data, 0, count * size);
}

static void
aligned_free(void *Py_UNUSED(context), void *data, size_t Py_UNUSED(size))
{
    if (data != NULL) {
        free(((Header *)data)[-1].block);
    }
}

static void *
aligned_realloc(void *context, void *old, size_t size)
{
    void *data = aligned_malloc(context, size);
    if (data != NULL && old != NULL) {
        size_t old_size = ((Header *)old)[-1].size;
        memcpy(data, old, old_size < size ? old_size : size);
        aligned_free(context, old, old_size);
    }
    return data;
}

static PyDataMem_Handler handler = {
    .name = "aligned_64",
    .version = 1,
};

static PyObject *
zeros(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "n", &count)) {
        return NULL;
    }
    PyObject *capsule = PyCapsule_New(&handler, "mem_handler", NULL);
    if (capsule == NULL) {
        return NULL;
    }
    PyObject *previous = PyDataMem_SetHandler(capsule);
    Py_DECREF(capsule);
    if (previous == NULL) {
        return NULL;
    }
    npy_intp length = count;
    PyObject *array = PyArray_ZEROS(1, &length, NPY_DOUBLE, 0);

    /* Restore the previous handler, and preserve any pending exception. */
    PyObject *type, *value, *traceback;
    PyErr_Fetch(&type, &value, &traceback);
    PyObject *aligned_capsule = PyDataMem_SetHandler(previous);
    Py_DECREF(previous);
    if (aligned_capsule == NULL) {
        Py_CLEAR(array);
    }
    Py_XDECREF(aligned_capsule);
    if (type != NULL) {
        PyErr_Restore(type, value, traceback);
    }
    return array;
}

static PyObject *
handler_name(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyObject *capsule = PyArray_HANDLER(array); /* Borrowed; NULL for a view. */
    if (capsule == NULL) {
        Py_RETURN_NONE;
    }
    PyDataMem_Handler *array_handler = PyCapsule_GetPointer(capsule, "mem_handler");
    return array_handler == NULL ? NULL : PyUnicode_FromString(array_handler->name);
}

static PyMethodDef methods[] = {
    {"zeros", zeros, METH_VARARGS, "Return an aligned vector of zeros."},
    {"handler_name", handler_name, METH_VARARGS,
     "Name the allocator of an array's data."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "aligned_allocator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_aligned_allocator(void)
{
    import_array();
    handler.allocator = (PyDataMemAllocator){
        .malloc = aligned_malloc,
        .calloc = aligned_calloc,
        .realloc = aligned_realloc,
        .free = aligned_free,
    };
    return PyModule_Create(&definition);
}
