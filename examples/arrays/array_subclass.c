/*
An ndarray subclass that carries a sample rate, placed after however large an
array object is in the running NumPy.

>>> import numpy as np
>>> import array_subclass
>>> signal = np.arange(4.0).view(array_subclass.Signal)
>>> signal.rate
1.0
>>> signal.rate = 8000
>>> signal[1:].rate, (signal * 2).rate, signal.copy().rate
(8000.0, 8000.0, 8000.0)
>>> array_subclass.Signal.__basicsize__ > np.ndarray.__basicsize__
True
>>> signal.rate = "fast"
Traceback (most recent call last):
TypeError: must be real number, not str
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

typedef struct {
    double rate;
} SignalData;

static PyTypeObject Signal_Type;
static Py_ssize_t data_offset;

static SignalData *
get_signal_data(PyObject *self)
{
    return (SignalData *)((char *)self + data_offset);
}

static PyObject *
signal_finalize(PyObject *self, PyObject *parent)
{
    int inherits = PyObject_TypeCheck(parent, &Signal_Type);
    get_signal_data(self)->rate = inherits ? get_signal_data(parent)->rate : 1.0;
    Py_RETURN_NONE;
}

static PyObject *
get_rate(PyObject *self, void *Py_UNUSED(closure))
{
    return PyFloat_FromDouble(get_signal_data(self)->rate);
}

static int
set_rate(PyObject *self, PyObject *value, void *Py_UNUSED(closure))
{
    if (value == NULL) {
        PyErr_SetString(PyExc_AttributeError, "the rate cannot be deleted");
        return -1;
    }
    double rate = PyFloat_AsDouble(value);
    if (rate == -1.0 && PyErr_Occurred()) {
        return -1;
    }
    get_signal_data(self)->rate = rate;
    return 0;
}

static PyMethodDef signal_methods[] = {
    {"__array_finalize__", signal_finalize, METH_O, "Inherit the parent's rate."},
    {NULL, NULL, 0, NULL},
};

static PyGetSetDef signal_getset[] = {
    {"rate", get_rate, set_rate, "Samples per second.", NULL},
    {NULL, NULL, NULL, NULL, NULL},
};

static PyTypeObject Signal_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "array_subclass.Signal",
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_methods = signal_methods,
    .tp_getset = signal_getset,
};

/* Call this after import_array(): the struct size depends on the running NumPy. */
static void
compute_signal_layout(void)
{
    Py_ssize_t alignment = _Alignof(SignalData);
    data_offset = (PyArray_Type.tp_basicsize + alignment - 1) / alignment * alignment;
    Signal_Type.tp_base = &PyArray_Type;
    Signal_Type.tp_basicsize = data_offset + (Py_ssize_t)sizeof(SignalData);
}

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "array_subclass",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_array_subclass(void)
{
    import_array();
    compute_signal_layout();
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyModule_AddType(module, &Signal_Type) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
