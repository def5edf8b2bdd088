/*
Encode samples as big-endian doubles, with a dtype that is built once.

>>> import numpy as np
>>> import module_state
>>> module_state.encode([1, 0.5]).hex()
'3ff00000000000003fe0000000000000'
>>> module_state.encode(np.array([1j]))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

typedef struct {
    PyArray_Descr *wire_format;
} State;

static PyObject *
encode(PyObject *module, PyObject *arg)
{
    State *state = PyModule_GetState(module);
    Py_INCREF(state->wire_format); /* The next call steals it. */
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FromAny(arg, state->wire_format, 0, 0, 0, NULL);
    if (array == NULL) {
        return NULL;
    }
    PyObject *bytes = PyArray_ToString(array, NPY_CORDER);
    Py_DECREF(array);
    return bytes;
}

static PyMethodDef methods[] = {
    {"encode", encode, METH_O, "Return samples as big-endian doubles."},
    {NULL, NULL, 0, NULL},
};

static int
exec_module(PyObject *module)
{
    import_array1(-1);
    State *state = PyModule_GetState(module);
    PyObject *text = PyUnicode_FromString(">f8");
    if (text == NULL) {
        return -1;
    }
    int converted = PyArray_DescrConverter(text, &state->wire_format);
    Py_DECREF(text);
    return converted ? 0 : -1;
}

static int
traverse_module(PyObject *module, visitproc visit, void *arg)
{
    State *state = PyModule_GetState(module);
    Py_VISIT(state->wire_format);
    return 0;
}

static void
free_module(void *module)
{
    State *state = PyModule_GetState(module);
    Py_CLEAR(state->wire_format);
}

static PyModuleDef_Slot slots[] = {
    {Py_mod_exec, exec_module},
#if PY_VERSION_HEX >= 0x030C0000
    {Py_mod_multiple_interpreters, Py_MOD_MULTIPLE_INTERPRETERS_NOT_SUPPORTED},
#endif
    {0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "module_state",
    .m_size = sizeof(State),
    .m_methods = methods,
    .m_slots = slots,
    .m_traverse = traverse_module,
    .m_free = free_module,
};

PyMODINIT_FUNC
PyInit_module_state(void)
{
    return PyModuleDef_Init(&definition);
}
