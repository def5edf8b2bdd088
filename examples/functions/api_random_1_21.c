/*
Sample the geometric distribution by sequential search.

Requires NumPy: >=1.21

>>> import numpy as np
>>> from api_random_1_21 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_1_21_API_VERSION
#include <Python.h>
#include <numpy/random/distributions.h>

/*
Example of random_geometric_search

>>> bit_generator = np.random.PCG64(1)
>>> with bit_generator.lock:
...     counts = [count_coin_tosses(bit_generator.capsule) for _ in range(10)]
>>> counts == np.random.default_rng(1).geometric(0.5, size=10).tolist()
True
*/
/* The caller holds the lock of the bit generator that owns capsule, and keeps it alive. */
static PyObject *
count_coin_tosses(PyObject *Py_UNUSED(module), PyObject *capsule)
{
    bitgen_t *bitgen = PyCapsule_GetPointer(capsule, "BitGenerator");
    if (bitgen == NULL) {
        return NULL;
    }
    return PyLong_FromLongLong(random_geometric_search(bitgen, 0.5));
}

static PyMethodDef methods[] = {
    {"count_coin_tosses", count_coin_tosses, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_random_1_21",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_random_1_21(void)
{
    return PyModule_Create(&definition);
}
