/*
Check that an array of any dtype is sorted, without a temporary array of booleans.

>>> import numpy as np
>>> from call_dtype_slots import is_sorted
>>> is_sorted([1, 2, np.nan]), is_sorted(["pear", "fig"]), is_sorted([])
(True, False, True)
>>> is_sorted(np.array([1, 256], dtype=">i4"))
True
>>> is_sorted(np.array([(1, 9.0), (1, 2.0)], dtype="i1,f8"))
False
>>> is_sorted(np.array([1, "one"], dtype=object))
Traceback (most recent call last):
    ...
TypeError: '<' not supported between instances of 'int' and 'str'
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_GetArrFuncs(descr) ((descr)->f)
#endif

/* NPY_ARRAY_NOTSWAPPED would do this, but leaks a descriptor on NumPy 1.26. */
static PyArrayObject *
to_native_vector(PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FromAny(input, NULL, 1, 1, NPY_ARRAY_ALIGNED, NULL);
    if (array == NULL || PyArray_ISNOTSWAPPED(array)) {
        return array;
    }
    PyArray_Descr *native = PyArray_DescrNewByteorder(PyArray_DESCR(array), NPY_NATIVE);
    /* This steals the descriptor. */
    PyObject *copy =
        native ? PyArray_FromArray(array, native, NPY_ARRAY_ALIGNED) : NULL;
    Py_DECREF(array);
    return (PyArrayObject *)copy;
}

static PyObject *
is_sorted(PyObject *Py_UNUSED(self), PyObject *arg)
{
    PyArrayObject *array = to_native_vector(arg);
    if (array == NULL) {
        return NULL;
    }
    PyArray_CompareFunc *compare =
        PyDataType_GetArrFuncs(PyArray_DESCR(array))->compare;
    if (compare == NULL) {
        PyErr_Format(PyExc_TypeError, "%R has no order", PyArray_DESCR(array));
    }
    int sorted = 1;
    for (npy_intp i = 1; sorted && !PyErr_Occurred() && i < PyArray_DIM(array, 0);
         i++) {
        sorted = compare(PyArray_GETPTR1(array, i - 1), PyArray_GETPTR1(array, i),
                         array) <= 0;
    }
    Py_DECREF(array);
    return PyErr_Occurred() ? NULL : PyBool_FromLong(sorted);
}

static PyMethodDef methods[] = {
    {"is_sorted", is_sorted, METH_O, "Tell whether a 1-d array is in ascending order."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "call_dtype_slots",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_call_dtype_slots(void)
{
    import_array();
    return PyModule_Create(&module);
}
