/*
Sum the squares along one axis, without a temporary array of squares.

>>> import numpy as np
>>> from nditer_reduction import sum_squares
>>> a = np.arange(6.0).reshape(2, 3)
>>> sum_squares(a, 0).tolist(), sum_squares(a, -1).tolist()
([9.0, 17.0, 29.0], [5.0, 50.0])
>>> float(sum_squares([3, 4], 0)), sum_squares(a[:0], 0).tolist()
(25.0, [0.0, 0.0, 0.0])
>>> sum_squares(1.0, 0)
Traceback (most recent call last):
    ...
ValueError: no axis 0 in 0 dimensions
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static int
accumulate(PyArrayObject *in, PyArrayObject *out, int *out_axes)
{
    PyArrayObject *operands[] = {in, out};
    npy_uint32 op_flags[] = {NPY_ITER_READONLY, NPY_ITER_READWRITE};
    int *op_axes[] = {NULL, out_axes};
    NpyIter *it = NpyIter_AdvancedNew(
        2, operands, NPY_ITER_REDUCE_OK | NPY_ITER_EXTERNAL_LOOP, NPY_KEEPORDER,
        NPY_NO_CASTING, op_flags, NULL, PyArray_NDIM(in), op_axes, NULL, 0);
    if (it == NULL) {
        return -1;
    }
    NpyIter_IterNextFunc *next = NpyIter_GetIterNext(it, NULL);
    if (next != NULL) {
        char **data = NpyIter_GetDataPtrArray(it);
        npy_intp *strides = NpyIter_GetInnerStrideArray(it);
        npy_intp *size = NpyIter_GetInnerLoopSizePtr(it);
        do {
            for (npy_intp i = 0; i < *size; i++) {
                double x = *(double *)(data[0] + i * strides[0]);
                *(double *)(data[1] + i * strides[1]) += x * x;
            }
        } while (next(it));
    }
    return NpyIter_Deallocate(it) == NPY_SUCCEED && next != NULL ? 0 : -1;
}

static PyObject *
sum_squares(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyObject *input;
    int axis;
    if (!PyArg_ParseTuple(args, "Oi", &input, &axis)) {
        return NULL;
    }
    PyArrayObject *in =
        (PyArrayObject *)PyArray_FROM_OTF(input, NPY_DOUBLE, NPY_ARRAY_ALIGNED);
    if (in == NULL) {
        return NULL;
    }
    int ndim = PyArray_NDIM(in);
    if (axis < -ndim || axis >= ndim) {
        Py_DECREF(in);
        return PyErr_Format(PyExc_ValueError, "no axis %d in %d dimensions", axis,
                            ndim);
    }
    npy_intp shape[NPY_MAXDIMS];
    int out_axes[NPY_MAXDIMS], out_ndim = 0;
    for (int i = 0; i < ndim; i++) {
        if (i == axis || i == axis + ndim) {
            out_axes[i] = -1;
        }
        else {
            shape[out_ndim] = PyArray_DIM(in, i);
            out_axes[i] = out_ndim++;
        }
    }
    PyArrayObject *out = (PyArrayObject *)PyArray_ZEROS(out_ndim, shape, NPY_DOUBLE, 0);
    if (out != NULL && PyArray_SIZE(in) > 0 && accumulate(in, out, out_axes) < 0) {
        Py_CLEAR(out);
    }
    Py_DECREF(in);
    return out == NULL ? NULL : PyArray_Return(out);
}

static PyMethodDef methods[] = {
    {"sum_squares", sum_squares, METH_VARARGS, "Sum the squares along an axis."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "nditer_reduction",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_nditer_reduction(void)
{
    import_array();
    return PyModule_Create(&module);
}
