/*
Take a running maximum of integers along any axis, or over the flattened array.

>>> import axis_argument
>>> a = [[3, 1, 4], [1, 5, 2]]
>>> axis_argument.running_max(a, 0).tolist()
[[3, 1, 4], [3, 5, 4]]
>>> axis_argument.running_max(a, -1).tolist()
[[3, 3, 4], [1, 5, 5]]
>>> axis_argument.running_max(a, None).tolist()
[3, 3, 4, 4, 5, 5]
>>> axis_argument.running_max(a, 2)
Traceback (most recent call last):
numpy...AxisError: axis 2 is out of bounds for array of dimension 2
>>> axis_argument.running_max([], 0).tolist()
[]
>>> axis_argument.running_max([0.5, 1.5], 0)
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
running_max(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *values;
    int axis;
    if (!PyArg_ParseTuple(args, "OO&", &values, PyArray_AxisConverter, &axis)) {
        return NULL;
    }
    /* Discover the dtype first: a requested dtype truncates the floats in a list. */
    PyObject *discovered = PyArray_FROM_O(values);
    if (discovered == NULL) {
        return NULL;
    }
    int cast_flag = PyArray_Size(discovered) == 0 ? NPY_ARRAY_FORCECAST : 0;
    PyArrayObject *input = (PyArrayObject *)PyArray_FROM_OTF(
        discovered, NPY_INT64, NPY_ARRAY_ENSUREARRAY | cast_flag);
    Py_DECREF(discovered);
    if (input == NULL) {
        return NULL;
    }
    PyArrayObject *result = (PyArrayObject *)PyArray_CheckAxis(
        input, &axis, NPY_ARRAY_DEFAULT | NPY_ARRAY_ENSURECOPY);
    Py_DECREF(input);
    if (result == NULL) {
        return NULL;
    }

    npy_intp size = PyArray_SIZE(result);
    npy_intp row = 1;
    for (int inner_axis = axis + 1; inner_axis < PyArray_NDIM(result); inner_axis++) {
        row *= PyArray_DIM(result, inner_axis);
    }
    npy_intp block = row * PyArray_DIM(result, axis);
    npy_int64 *data = PyArray_DATA(result);
    for (npy_intp start = 0; start < size; start += block) {
        for (npy_intp i = start + row; i < start + block; i++) {
            if (data[i] < data[i - row]) {
                data[i] = data[i - row];
            }
        }
    }
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"running_max", running_max, METH_VARARGS,
     "Return the running maximum along an axis."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "axis_argument",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_axis_argument(void)
{
    import_array();
    return PyModule_Create(&definition);
}
