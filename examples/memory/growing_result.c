/*
Collect numbers from any iterable straight into an array.

>>> import growing_result
>>> growing_result.collect(n / 2 for n in range(3)).tolist()
[0.0, 0.5, 1.0]
>>> growing_result.collect(range(1000)).shape, growing_result.collect([]).shape
((1000,), (0,))
>>> growing_result.collect([1.0, "two"])
Traceback (most recent call last):
TypeError: must be real number, not str
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
set_length(PyArrayObject *array, npy_intp length)
{
    PyArray_Dims shape = {&length, 1};
    PyObject *none = PyArray_Resize(array, &shape, /* refcheck */ 0, NPY_CORDER);
    if (none == NULL) {
        return -1;
    }
    Py_DECREF(none);
    return 0;
}

static int
fill(PyArrayObject *array, PyObject *iterator)
{
    npy_intp count = 0;
    PyObject *item;
    while ((item = PyIter_Next(iterator)) != NULL) {
        double value = PyFloat_AsDouble(item);
        Py_DECREF(item);
        if (value == -1.0 && PyErr_Occurred()) {
            return -1;
        }
        if (count == PyArray_DIM(array, 0) && set_length(array, 2 * count) < 0) {
            return -1;
        }
        *(double *)PyArray_GETPTR1(array, count) = value;
        count++;
    }
    return PyErr_Occurred() ? -1 : set_length(array, count);
}

static PyObject *
collect(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyObject *iterator = PyObject_GetIter(arg);
    if (iterator == NULL) {
        return NULL;
    }
    npy_intp capacity = 16;
    PyObject *array = PyArray_SimpleNew(1, &capacity, NPY_DOUBLE);
    if (array != NULL && fill((PyArrayObject *)array, iterator) < 0) {
        Py_CLEAR(array);
    }
    Py_DECREF(iterator);
    return array;
}

static PyMethodDef methods[] = {
    {"collect", collect, METH_O, "Return the items of an iterable as a vector."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "growing_result",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_growing_result(void)
{
    import_array();
    return PyModule_Create(&definition);
}
