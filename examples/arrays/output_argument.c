/*
Reverse a vector into a new array, or into one that the caller supplies.

>>> import numpy as np
>>> import output_argument
>>> a = np.array([1.0, 2.0, 3.0])
>>> output_argument.reverse(a).tolist()
[3.0, 2.0, 1.0]
>>> output_argument.reverse(a, out=a) is a
True
>>> a.tolist()
[3.0, 2.0, 1.0]
>>> output_argument.reverse(a, out=np.zeros(6)[::2])
Traceback (most recent call last):
ValueError: out must be a writeable, contiguous float64 vector of the same length
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
is_valid_output(PyArrayObject *out, PyArrayObject *input)
{
    return PyArray_TYPE(out) == NPY_DOUBLE && PyArray_ISNOTSWAPPED(out) &&
           PyArray_CHKFLAGS(out, NPY_ARRAY_OUT_ARRAY) && PyArray_SAMESHAPE(out, input);
}

/* Both arrays must be contiguous. */
static int
arrays_overlap(PyArrayObject *a, PyArrayObject *b)
{
    npy_uintp a_start = (npy_uintp)PyArray_DATA(a);
    npy_uintp b_start = (npy_uintp)PyArray_DATA(b);
    return a_start < b_start + (npy_uintp)PyArray_NBYTES(b) &&
           b_start < a_start + (npy_uintp)PyArray_NBYTES(a);
}

static PyObject *
reverse(PyObject *Py_UNUSED(module), PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"values", "out", NULL};
    PyObject *values;
    PyArrayObject *out = NULL;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "O|O&", keywords, &values,
                                     PyArray_OutputConverter, &out)) {
        return NULL;
    }
    PyArrayObject *input =
        (PyArrayObject *)PyArray_FROMANY(values, NPY_DOUBLE, 1, 1, NPY_ARRAY_IN_ARRAY);
    if (input == NULL) {
        return NULL;
    }
    if (out != NULL && !is_valid_output(out, input)) {
        Py_DECREF(input);
        PyErr_SetString(PyExc_ValueError, "out must be a writeable, contiguous "
                                          "float64 vector of the same length");
        return NULL;
    }
    if (out != NULL && arrays_overlap(out, input)) {
        Py_SETREF(input, (PyArrayObject *)PyArray_NewCopy(input, NPY_CORDER));
        if (input == NULL) {
            return NULL;
        }
    }

    npy_intp count = PyArray_DIM(input, 0);
    if (out == NULL) {
        out = (PyArrayObject *)PyArray_SimpleNew(1, &count, NPY_DOUBLE);
    }
    else {
        Py_INCREF(out);
    }
    if (out != NULL) {
        const double *from = PyArray_DATA(input);
        double *to = PyArray_DATA(out);
        for (npy_intp i = 0; i < count; i++) {
            to[i] = from[count - 1 - i];
        }
    }
    Py_DECREF(input);
    return (PyObject *)out;
}

static PyMethodDef methods[] = {
    {"reverse", (PyCFunction)(void (*)(void))reverse, METH_VARARGS | METH_KEYWORDS,
     "Return a vector in reverse order."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "output_argument",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_output_argument(void)
{
    import_array();
    return PyModule_Create(&definition);
}
