/*
Copy the first element of a vector over all the others.

Fails on NumPy >=2.0: crash

>>> import numpy as np
>>> import string_copyswap_wrong
>>> a = np.array(["yes", "no", "maybe"], dtype="U5" if np.__version__ < "2" else "T")
>>> string_copyswap_wrong.spread(a)
>>> a.tolist()
['yes', 'yes', 'yes']
>>> string_copyswap_wrong.spread(a[:0])
Traceback (most recent call last):
ValueError: expected a vector that is not empty
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_GetArrFuncs(descr) ((descr)->f)
#endif

static PyObject *
spread(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *vector;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &vector)) {
        return NULL;
    }
    if (PyArray_NDIM(vector) != 1 || PyArray_DIM(vector, 0) == 0) {
        PyErr_SetString(PyExc_ValueError, "expected a vector that is not empty");
        return NULL;
    }
    if (PyArray_FailUnlessWriteable(vector, "the vector") < 0) {
        return NULL;
    }
    PyArray_ArrFuncs *functions = PyDataType_GetArrFuncs(PyArray_DESCR(vector));
    for (npy_intp i = 1; i < PyArray_DIM(vector, 0); i++) {
        /* Wrong: the slot may be NULL. */
        functions->copyswap(PyArray_GETPTR1(vector, i), PyArray_DATA(vector), 0,
                            vector);
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"spread", spread, METH_VARARGS, "Fill a vector with its first element."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "string_copyswap_wrong",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_string_copyswap_wrong(void)
{
    import_array();
    return PyModule_Create(&definition);
}
