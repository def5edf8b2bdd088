/*
Allocate memory for elements, shapes and auxiliary data.

>>> import numpy as np
>>> from api_allocating import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyDataMem_NEW, PyDataMem_RENEW, PyDataMem_FREE

>>> values = pack_doubles(x / 2 for x in range(5))
>>> np.frombuffer(values).tolist()
[0.0, 0.5, 1.0, 1.5, 2.0]
>>> pack_doubles(iter([1.0, None]))
Traceback (most recent call last):
TypeError: must be real number, not NoneType
*/
static PyObject *
pack_doubles(PyObject *Py_UNUSED(module), PyObject *iterator)
{
    if (!PyIter_Check(iterator)) {
        PyErr_SetString(PyExc_TypeError, "expected an iterator");
        return NULL;
    }
    size_t count = 0, capacity = 2;
    double *values = PyDataMem_NEW(capacity * sizeof(double));
    if (values == NULL) {
        return PyErr_NoMemory();
    }
    PyObject *item;
    while (!PyErr_Occurred() && (item = PyIter_Next(iterator)) != NULL) {
        values[count++] = PyFloat_AsDouble(item);
        Py_DECREF(item);
        if (count == capacity) {
            capacity *= 2;
            double *resized = PyDataMem_RENEW(values, capacity * sizeof(double));
            if (resized == NULL) {
                PyDataMem_FREE(values);
                return PyErr_NoMemory();
            }
            values = resized;
        }
    }
    PyObject *result = NULL;
    if (!PyErr_Occurred()) {
        result = PyBytes_FromStringAndSize((char *)values, count * sizeof(double));
    }
    PyDataMem_FREE(values);
    return result;
}

/*
Example of PyDataMem_NEW_ZEROED

>>> count_distinct_bytes(b"abracadabra")
5
>>> np.unique(np.frombuffer(b"abracadabra", np.uint8)).size
5
*/
static PyObject *
count_distinct_bytes(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *bytes;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(args, "y#", &bytes, &length)) {
        return NULL;
    }
    npy_intp *histogram = PyDataMem_NEW_ZEROED(256, sizeof(npy_intp));
    if (histogram == NULL) {
        return PyErr_NoMemory();
    }
    long distinct_count = 0;
    for (Py_ssize_t i = 0; i < length; i++) {
        distinct_count += histogram[(unsigned char)bytes[i]]++ == 0;
    }
    PyDataMem_FREE(histogram);
    return PyLong_FromLong(distinct_count);
}

/*
Example of PyDimMem_NEW, PyDimMem_FREE

>>> allocate_rgb_image(np.zeros((4, 5))).shape
(4, 5, 3)
>>> allocate_rgb_image(np.array(0)).shape
(3,)
*/
static PyObject *
allocate_rgb_image(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    int ndim = PyArray_NDIM(array);
    npy_intp *shape =
        PyDimMem_NEW((ndim + 1)); /* The inner parentheses are required. */
    if (shape == NULL) {
        return PyErr_NoMemory();
    }
    for (int axis = 0; axis < ndim; axis++) {
        shape[axis] = PyArray_DIM(array, axis);
    }
    shape[ndim] = 3;
    PyObject *result = PyArray_ZEROS(ndim + 1, shape, NPY_UINT8, 0);
    PyDimMem_FREE(shape);
    return result;
}

/*
Example of PyDimMem_RENEW

>>> allocate_pairs((4, 5)).shape
(4, 5, 2)
>>> allocate_pairs(()).shape  # The pointer is NULL for an empty shape.
(2,)
*/
static PyObject *
allocate_pairs(PyObject *Py_UNUSED(module), PyObject *object)
{
    PyArray_Dims shape;
    if (!PyArray_IntpConverter(object, &shape)) {
        return NULL;
    }
    npy_intp *lengths = PyDimMem_RENEW(shape.ptr, (shape.len + 1));
    if (lengths == NULL) {
        PyDimMem_FREE(shape.ptr);
        return PyErr_NoMemory();
    }
    lengths[shape.len] = 2;
    PyObject *result = PyArray_ZEROS(shape.len + 1, lengths, NPY_DOUBLE, 0);
    PyDimMem_FREE(lengths);
    return result;
}

/*
Example of NPY_AUXDATA_CLONE, NPY_AUXDATA_FREE

>>> increment_clone(7)  # The clone is independent of the original.
(7, 8)
*/
typedef struct {
    NpyAuxData base;
    long long count;
} Counter;

static void
free_counter(NpyAuxData *counter)
{
    PyArray_free(counter);
}

static NpyAuxData *
clone_counter(NpyAuxData *counter)
{
    Counter *clone = PyArray_malloc(sizeof(Counter));
    if (clone != NULL) {
        *clone = *(Counter *)counter;
    }
    return (NpyAuxData *)clone;
}

static PyObject *
increment_clone(PyObject *Py_UNUSED(module), PyObject *args)
{
    int count;
    if (!PyArg_ParseTuple(args, "i", &count)) {
        return NULL;
    }
    Counter original = {{.free = free_counter, .clone = clone_counter}, count};
    NpyAuxData *clone = NPY_AUXDATA_CLONE(&original.base);
    if (clone == NULL) {
        return PyErr_NoMemory();
    }
    long long incremented = ++((Counter *)clone)->count;
    NPY_AUXDATA_FREE(clone);
    return Py_BuildValue("LL", original.count, incremented);
}

static PyMethodDef methods[] = {
    {"pack_doubles", pack_doubles, METH_O, NULL},
    {"count_distinct_bytes", count_distinct_bytes, METH_VARARGS, NULL},
    {"allocate_rgb_image", allocate_rgb_image, METH_VARARGS, NULL},
    {"allocate_pairs", allocate_pairs, METH_O, NULL},
    {"increment_clone", increment_clone, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_allocating",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_allocating(void)
{
    import_array();
    return PyModule_Create(&definition);
}
