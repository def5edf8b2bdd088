/*
Make an identity matrix in a second source file.

>>> import second_file_right
>>> second_file_right.identity(2).tolist()
[[1.0, 0.0], [0.0, 1.0]]
>>> second_file_right.identity(-1)
Traceback (most recent call last):
ValueError: negative dimensions are not allowed
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL second_file_ARRAY_API
#include <Python.h>
#include <numpy/arrayobject.h>

PyObject *new_identity(npy_intp order);

static PyObject *
identity(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t order;
    if (!PyArg_ParseTuple(args, "n", &order)) {
        return NULL;
    }
    return new_identity(order);
}

static PyMethodDef methods[] = {
    {"identity", identity, METH_VARARGS, "Return an identity matrix."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "second_file_right",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_second_file_right(void)
{
    import_array();
    return PyModule_Create(&definition);
}
