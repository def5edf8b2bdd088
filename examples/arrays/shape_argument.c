/*
Make an array in which each element holds its own position in memory.

>>> import shape_argument
>>> shape_argument.positions((2, 3)).tolist()
[[0, 1, 2], [3, 4, 5]]
>>> shape_argument.positions([2, 3], order="F").tolist()
[[0, 2, 4], [1, 3, 5]]
>>> shape_argument.positions(2).tolist(), shape_argument.positions(()).tolist()
([0, 1], 0)
>>> shape_argument.positions((2, -3))
Traceback (most recent call last):
ValueError: negative dimensions are not allowed
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
positions(PyObject *Py_UNUSED(module), PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"shape", "order", NULL};
    PyObject *shape_arg;
    NPY_ORDER order = NPY_CORDER;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O|O&", keywords, &shape_arg,
                                     PyArray_OrderConverter, &order)) {
        return NULL;
    }
    if (order != NPY_CORDER && order != NPY_FORTRANORDER) {
        PyErr_SetString(PyExc_ValueError, "order must be 'C' or 'F'");
        return NULL;
    }
    PyArray_Dims shape = {NULL, 0};
    if (!PyArray_IntpConverter(shape_arg, &shape)) {
        return NULL;
    }
    PyArrayObject *result = (PyArrayObject *)PyArray_EMPTY(
        shape.len, shape.ptr, NPY_INTP, order == NPY_FORTRANORDER);
    PyDimMem_FREE(shape.ptr);
    if (result == NULL) {
        return NULL;
    }
    npy_intp *values = PyArray_DATA(result);
    npy_intp count = PyArray_SIZE(result);
    for (npy_intp i = 0; i < count; i++) {
        values[i] = i;
    }
    return (PyObject *)result;
}

static PyMethodDef methods[] = {
    {"positions", (PyCFunction)(void (*)(void))positions, METH_VARARGS | METH_KEYWORDS,
     "Number the elements in memory order."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "shape_argument",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_shape_argument(void)
{
    import_array();
    return PyModule_Create(&definition);
}
