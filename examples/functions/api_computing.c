/*
Compute reductions, elementwise operations and products.

>>> import numpy as np
>>> from api_computing import *

The following behavior depends on the release.

>>> version = np.lib.NumpyVersion(np.__version__)
>>> import warnings
>>> def is_raised(exception, function, *args):
...     with warnings.catch_warnings():
...         warnings.simplefilter("error" if issubclass(exception, Warning) else "ignore")
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> is_raised(TypeError, conjugate_array, np.array(["a"])) == (version >= "2.3.0")
True
>>> stack = np.ones((2, 2, 2))
>>> is_raised(DeprecationWarning, multiply_matrices, stack, stack) == (version >= "2.6.0")
True
>>> matrix = np.eye(2, dtype="c8")
>>> is_raised(DeprecationWarning, transpose_as_double, matrix) == (version >= "2.6.0")
True
>>> import sys
>>> def is_descriptor_leaked(function):
...     vector = np.ones(2, np.dtype("f8", metadata={"unit": "m"}))
...     count = sys.getrefcount(vector.dtype)
...     function(vector, vector)
...     return sys.getrefcount(vector.dtype) > count
>>> is_descriptor_leaked(multiply_matrices) == ("2.5.0" <= version < "2.6.0")
True
>>> is_descriptor_leaked(compute_inner_product) == ("2.5.0" <= version < "2.6.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_Sum, PyArray_Prod

>>> a = np.array([[100, 100], [1, 2]], np.int8)
>>> sum_along(a, 1).tolist() == a.sum(1).tolist() == [200, 3]
True
>>> isinstance(sum_along(a, None), np.generic)  # None converts to NPY_RAVEL_AXIS.
True
>>> multiply_as_double(a, 1).tolist()
[10000.0, 2.0]
>>> float(sum_along(np.zeros(0), 0)), float(multiply_as_double(np.zeros(0), 0))
(0.0, 1.0)
*/
static PyObject *
sum_along(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_Sum(array, axis, NPY_NOTYPE, NULL);
}

static PyObject *
multiply_as_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_Prod(array, axis, NPY_DOUBLE, NULL);
}

/*
Example of PyArray_CumSum, PyArray_CumProd

>>> counts = np.array([[1, 2], [3, 4]])
>>> compute_offsets(counts, None).tolist() == counts.cumsum().tolist() == [1, 3, 6, 10]
True
>>> compound_rates(np.array([1.5, 2.0, 0.5])).tolist()
[1.5, 3.0, 1.5]
*/
static PyObject *
compute_offsets(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *counts;
    int axis;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &counts, PyArray_AxisConverter,
                          &axis)) {
        return NULL;
    }
    return PyArray_CumSum(counts, axis, NPY_INTP, NULL);
}

static PyObject *
compound_rates(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *rates;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &rates)) {
        return NULL;
    }
    return PyArray_CumProd(rates, -1, NPY_DOUBLE, NULL);
}

/*
Example of PyArray_Max, PyArray_Min

>>> a = np.array([[1.0, 5.0], [2.0, np.nan]])
>>> find_row_maxima(a).tolist(), a.max(-1).tolist()
([5.0, nan], [5.0, nan])
>>> out = np.empty(2)
>>> find_row_minima(a, out) is out, out.tolist()
(True, [1.0, nan])
>>> find_row_minima(np.zeros(0), None)  # None converts to NULL.
Traceback (most recent call last):
ValueError: zero-size array to reduction operation minimum which has no identity
*/
static PyObject *
find_row_maxima(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Max(array, -1, NULL);
}

static PyObject *
find_row_minima(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArrayObject *out;
    if (!PyArg_ParseTuple(args, "O!O&", &PyArray_Type, &array, PyArray_OutputConverter,
                          &out)) {
        return NULL;
    }
    return PyArray_Min(array, -1, out);
}

/*
Example of PyArray_Ptp

>>> a = np.array([[4, 9], [-100, 100]], np.int8)
>>> compute_row_ranges(a).tolist(), np.ptp(a, -1).tolist()
([5, -56], [5, -56])
*/
static PyObject *
compute_row_ranges(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Ptp(array, -1, NULL);
}

/*
Example of PyArray_Mean

>>> a = np.full(4, 2**62, np.int64)
>>> bool(average_rows(a, np.dtype("f8")) == a.mean())
True
>>> float(average_rows(a, a.dtype))  # The integer sum overflows.
0.0
*/
static PyObject *
average_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyArray_Descr *accumulator;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &array, &PyArrayDescr_Type,
                          &accumulator)) {
        return NULL;
    }
    return PyArray_Mean(array, -1, accumulator->type_num, NULL);
}

/*
Example of PyArray_Std

>>> a = np.array([[1, 5], [2, 3]])
>>> compute_spread(a, False).tolist() == a.std(-1).tolist() == [2.0, 0.5]
True
>>> compute_spread(a, True).tolist() == a.var(-1).tolist() == [4.0, 0.25]
True
*/
static PyObject *
compute_spread(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int is_variance;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &array, &is_variance)) {
        return NULL;
    }
    return PyArray_Std(array, -1, NPY_DOUBLE, NULL, is_variance);
}

/*
Example of PyArray_All, PyArray_Any

>>> a = np.array([[1, 2], [0, 3], [0, 0]])
>>> find_dense_rows(a).tolist() == a.all(-1).tolist() == [True, False, False]
True
>>> find_nonzero_rows(a).tolist() == a.any(-1).tolist() == [True, True, False]
True
>>> bool(find_dense_rows(np.zeros(0))), bool(find_nonzero_rows(np.zeros(0)))
(True, False)
*/
static PyObject *
find_dense_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_All(array, -1, NULL);
}

static PyObject *
find_nonzero_rows(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Any(array, -1, NULL);
}

/*
Example of PyArray_Trace

>>> stack = np.arange(8).reshape(2, 2, 2)
>>> compute_traces(stack).tolist() == stack.trace(0, -2, -1).tolist() == [3, 11]
True
*/
static PyObject *
compute_traces(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *stack;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &stack)) {
        return NULL;
    }
    return PyArray_Trace(stack, 0, -2, -1, NPY_NOTYPE, NULL);
}

/*
Example of PyArray_Clip

>>> a = np.array([-5, 3, 12])
>>> clip_in_place(a, 0, None) is a, a.tolist()
(True, [0, 3, 12])
>>> clip_in_place(a, 1, [2, 2, 10]).tolist()
[1, 2, 10]
>>> clip_in_place(a, None, None)
Traceback (most recent call last):
ValueError: ...must set either max or min
*/
static PyObject *
clip_in_place(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    PyObject *lower;
    PyObject *upper;
    if (!PyArg_ParseTuple(args, "O!OO", &PyArray_Type, &array, &lower, &upper)) {
        return NULL;
    }
    return PyArray_Clip(array, lower, upper, array);
}

/*
Example of PyArray_Round

>>> round_array(np.array([0.5, 1.5, 2.5]), 0).tolist()
[0.0, 2.0, 2.0]
>>> a = np.array([149, 250])
>>> round_array(a, -2).tolist() == a.round(-2).tolist() == [100, 200]
True
>>> (round_array(a, 0) is a) == (np.lib.NumpyVersion(np.__version__) < "2.4.0")
True
*/
static PyObject *
round_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    int decimals;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &array, &decimals)) {
        return NULL;
    }
    return PyArray_Round(array, decimals, NULL);
}

/*
Example of PyArray_Conjugate

>>> conjugate_array(np.array([1 + 2j])).tolist()
[(1-2j)]
>>> real = np.ones(2)
>>> conjugate_array(real) is real
True
>>> import warnings
>>> with warnings.catch_warnings():
...     warnings.simplefilter("ignore", DeprecationWarning)
...     try:
...         _, is_rejected = conjugate_array(np.array(["a"])), False
...     except TypeError:
...         is_rejected = True
>>> is_rejected == (np.lib.NumpyVersion(np.__version__) >= "2.3.0")
True
*/
static PyObject *
conjugate_array(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_Conjugate(array, NULL);
}

/*
Example of PyArray_MatrixProduct, PyArray_MatrixProduct2

>>> a = np.array([[1.0, 2.0], [3.0, 4.0]])
>>> multiply_matrices(a, [1, 1]).tolist() == np.dot(a, [1, 1]).tolist()
True
>>> type(multiply_matrices([1], [2])), type(multiply_matrices([1.0], [2.0]))
(<class 'numpy.ndarray'>, <class 'numpy.float64'>)
>>> out = np.empty((2, 2))
>>> multiply_into(a, a, out) is out, out.tolist()
(True, [[7.0, 10.0], [15.0, 22.0]])
>>> multiply_into(a, a, out.T)
Traceback (most recent call last):
ValueError: output array is not acceptable ...
*/
static PyObject *
multiply_matrices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *left;
    PyObject *right;
    if (!PyArg_ParseTuple(args, "OO", &left, &right)) {
        return NULL;
    }
    return PyArray_MatrixProduct(left, right);
}

static PyObject *
multiply_into(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *left;
    PyObject *right;
    PyArrayObject *out;
    if (!PyArg_ParseTuple(args, "OOO!", &left, &right, &PyArray_Type, &out)) {
        return NULL;
    }
    return PyArray_MatrixProduct2(left, right, out);
}

/*
Example of PyArray_InnerProduct

>>> a, b = np.ones((2, 3)), np.ones((4, 3))
>>> compute_inner_product(a, b).shape, np.inner(a, b).shape
((2, 4), (2, 4))
>>> complex(compute_inner_product([1j], [1j]))  # Neither operand is conjugated.
(-1+0j)
*/
static PyObject *
compute_inner_product(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *left;
    PyObject *right;
    if (!PyArg_ParseTuple(args, "OO", &left, &right)) {
        return NULL;
    }
    return PyArray_InnerProduct(left, right);
}

/*
Example of PyArray_EinsteinSum

>>> a = np.arange(6.0).reshape(2, 3)
>>> compute_row_dots(a, a).tolist() == np.einsum("ij,ij->i", a, a).tolist()
True
>>> view = transpose_as_double(a)
>>> np.shares_memory(view, a), view.flags.c_contiguous  # NPY_CORDER is ignored.
(True, False)
>>> is_dtype_used = np.lib.NumpyVersion(np.__version__) >= "2.6.0"
>>> transpose_as_double(a.astype("f4")).dtype == ("f8" if is_dtype_used else "f4")
True
*/
static PyObject *
compute_row_dots(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *left;
    PyArrayObject *right;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &left, &PyArray_Type, &right)) {
        return NULL;
    }
    PyArrayObject *operands[] = {left, right};
    return (PyObject *)PyArray_EinsteinSum("ij,ij->i", 2, operands, NULL, NPY_KEEPORDER,
                                           NPY_SAFE_CASTING, NULL);
}

static PyObject *
transpose_as_double(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *matrix;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &matrix)) {
        return NULL;
    }
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    if (dtype == NULL) {
        return NULL;
    }
    PyArrayObject *result = PyArray_EinsteinSum("ij->ji", 1, &matrix, dtype, NPY_CORDER,
                                                NPY_SAFE_CASTING, NULL);
    Py_DECREF(dtype);
    return (PyObject *)result;
}

/*
Example of PyArray_Correlate2, PyArray_Correlate

>>> a, b = [1, 2], [1, 10, 100]
>>> correlate_valid(a, b).tolist() == np.correlate(a, b).tolist() == [210, 21]
True
>>> correlate_legacy(a, b).tolist()
[21, 210]
>>> correlate_valid([1j], [1j]).real.tolist(), correlate_legacy([1j], [1j]).real.tolist()
([1.0], [-1.0])
*/
static PyObject *
correlate_valid(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *signal;
    PyObject *kernel;
    if (!PyArg_ParseTuple(args, "OO", &signal, &kernel)) {
        return NULL;
    }
    return PyArray_Correlate2(signal, kernel, 0);
}

static PyObject *
correlate_legacy(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *signal;
    PyObject *kernel;
    if (!PyArg_ParseTuple(args, "OO", &signal, &kernel)) {
        return NULL;
    }
    return PyArray_Correlate(signal, kernel, 0);
}

static PyMethodDef methods[] = {
    {"sum_along", sum_along, METH_VARARGS, NULL},
    {"multiply_as_double", multiply_as_double, METH_VARARGS, NULL},
    {"compute_offsets", compute_offsets, METH_VARARGS, NULL},
    {"compound_rates", compound_rates, METH_VARARGS, NULL},
    {"find_row_maxima", find_row_maxima, METH_VARARGS, NULL},
    {"find_row_minima", find_row_minima, METH_VARARGS, NULL},
    {"compute_row_ranges", compute_row_ranges, METH_VARARGS, NULL},
    {"average_rows", average_rows, METH_VARARGS, NULL},
    {"compute_spread", compute_spread, METH_VARARGS, NULL},
    {"find_dense_rows", find_dense_rows, METH_VARARGS, NULL},
    {"find_nonzero_rows", find_nonzero_rows, METH_VARARGS, NULL},
    {"compute_traces", compute_traces, METH_VARARGS, NULL},
    {"clip_in_place", clip_in_place, METH_VARARGS, NULL},
    {"round_array", round_array, METH_VARARGS, NULL},
    {"conjugate_array", conjugate_array, METH_VARARGS, NULL},
    {"multiply_matrices", multiply_matrices, METH_VARARGS, NULL},
    {"multiply_into", multiply_into, METH_VARARGS, NULL},
    {"compute_inner_product", compute_inner_product, METH_VARARGS, NULL},
    {"compute_row_dots", compute_row_dots, METH_VARARGS, NULL},
    {"transpose_as_double", transpose_as_double, METH_VARARGS, NULL},
    {"correlate_valid", correlate_valid, METH_VARARGS, NULL},
    {"correlate_legacy", correlate_legacy, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_computing",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_computing(void)
{
    import_array();
    return PyModule_Create(&definition);
}
