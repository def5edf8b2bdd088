/*
Build a triangular window in one file and export it from another.

>>> import several_files
>>> several_files.triangle(5).tolist()
[0.0, 0.5, 1.0, 0.5, 0.0]
>>> several_files.triangle(1)
Traceback (most recent call last):
ValueError: a window needs at least two points
*/
#include "window.h"

static PyObject *
triangle(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t length;
    if (!PyArg_ParseTuple(args, "n", &length)) {
        return NULL;
    }
    return triangular_window(length);
}

static PyMethodDef methods[] = {
    {"triangle", triangle, METH_VARARGS, "Return a triangular window."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "several_files",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_several_files(void)
{
    import_array();
    return PyModule_Create(&definition);
}
