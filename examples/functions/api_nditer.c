/*
Create, advance and reposition an NpyIter.

>>> import numpy as np
>>> from api_nditer import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NpyIter_New, NpyIter_GetIterNext, NpyIter_GetDataPtrArray

>>> a = np.arange(6, dtype=">i2").reshape(2, 3)
>>> sum_elements(a), int(a.sum()), sum_elements(a[:0])
(15.0, 15, 0.0)
>>> sum_elements(np.array([1] * 10000 + ["x"], dtype=object))
Traceback (most recent call last):
ValueError: could not convert string to float: 'x'
*/
static PyObject *
sum_elements(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    npy_uint32 flags = NPY_ITER_READONLY | NPY_ITER_ALIGNED | NPY_ITER_BUFFERED |
                       NPY_ITER_REFS_OK | NPY_ITER_ZEROSIZE_OK;
    NpyIter *iter = NpyIter_New(array, flags, NPY_KEEPORDER, NPY_UNSAFE_CASTING, dtype);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    double sum = 0;
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext != NULL && NpyIter_GetIterSize(iter) > 0) {
        char **data = NpyIter_GetDataPtrArray(iter);
        do {
            sum += *(double *)data[0];
        } while (iternext(iter));
    }
    NpyIter_Deallocate(iter);
    return PyErr_Occurred() ? NULL : PyFloat_FromDouble(sum);
}

/*
Example of NpyIter_MultiNew, NpyIter_GetInnerStrideArray, NpyIter_GetInnerLoopSizePtr,
NpyIter_GetOperandArray

>>> a, b = np.array([[10.0], [20.0]]), np.array([1.0, 2.0, 3.0])
>>> add_arrays(a, b).tolist()
[[11.0, 12.0, 13.0], [21.0, 22.0, 23.0]]
>>> np.array_equal(add_arrays(a, b), a + b)
True
>>> add_arrays(a, b[:0])
Traceback (most recent call last):
ValueError: Iteration of zero-sized operands is not enabled
*/
static PyObject *
add_arrays(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    PyArrayObject *operands[] = {a, b, NULL};
    npy_uint32 input = NPY_ITER_READONLY | NPY_ITER_ALIGNED | NPY_ITER_COPY;
    npy_uint32 op_flags[] = {input, input, NPY_ITER_WRITEONLY | NPY_ITER_ALLOCATE};
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    PyArray_Descr *dtypes[] = {dtype, dtype, dtype};
    NpyIter *iter = NpyIter_MultiNew(3, operands, NPY_ITER_EXTERNAL_LOOP, NPY_KEEPORDER,
                                     NPY_SAFE_CASTING, op_flags, dtypes);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char **data = NpyIter_GetDataPtrArray(iter);
    npy_intp *strides = NpyIter_GetInnerStrideArray(iter);
    npy_intp *size = NpyIter_GetInnerLoopSizePtr(iter);
    do {
        for (npy_intp i = 0; i < *size; i++) {
            *(double *)(data[2] + i * strides[2]) =
                *(double *)(data[0] + i * strides[0]) +
                *(double *)(data[1] + i * strides[1]);
        }
    } while (iternext(iter));
    PyObject *result = (PyObject *)NpyIter_GetOperandArray(iter)[2];
    Py_INCREF(result);
    if (NpyIter_Deallocate(iter) == NPY_FAIL) {
        Py_CLEAR(result);
    }
    return result;
}

/*
Example of NpyIter_AdvancedNew

>>> a, b = np.arange(6).reshape(2, 3), np.arange(12).reshape(3, 4)
>>> multiply_matrices(a, b).tolist()
[[20.0, 23.0, 26.0, 29.0], [56.0, 68.0, 80.0, 92.0]]
>>> np.array_equal(multiply_matrices(a, b), a @ b)
True
>>> multiply_matrices(a[:, :1], b).shape  # unlike @, a length of 1 is broadcast
(2, 4)
*/
static PyObject *
multiply_matrices(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *a, *b;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &a, &PyArray_Type, &b)) {
        return NULL;
    }
    /* The iterator's axes are (i, j, k) in out[i, j] += a[i, k] * b[k, j]. */
    int a_axes[] = {0, -1, 1};
    int b_axes[] = {-1, 1, 0};
    int out_axes[] = {0, 1, -1};
    int *op_axes[] = {a_axes, b_axes, out_axes};
    PyArrayObject *operands[] = {a, b, NULL};
    npy_uint32 input = NPY_ITER_READONLY | NPY_ITER_ALIGNED | NPY_ITER_COPY;
    npy_uint32 op_flags[] = {input, input, NPY_ITER_READWRITE | NPY_ITER_ALLOCATE};
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    PyArray_Descr *dtypes[] = {dtype, dtype, dtype};
    NpyIter *iter =
        NpyIter_AdvancedNew(3, operands, NPY_ITER_REDUCE_OK, NPY_KEEPORDER,
                            NPY_SAFE_CASTING, op_flags, dtypes, 3, op_axes, NULL, 0);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    PyArrayObject *out = NpyIter_GetOperandArray(iter)[2];
    PyArray_FILLWBYTE(out, 0);
    char **data = NpyIter_GetDataPtrArray(iter);
    do {
        *(double *)data[2] += *(double *)data[0] * *(double *)data[1];
    } while (iternext(iter));
    Py_INCREF(out);
    if (NpyIter_Deallocate(iter) == NPY_FAIL) {
        Py_CLEAR(out);
    }
    return (PyObject *)out;
}

/*
Example of NpyIter_Copy, NpyIter_ResetToIterIndexRange

>>> sum_partitions([1, 2, 3, 4], 1), sum_partitions([1, 2, 3, 4], 4)
((1.0, 9.0), (10.0, 0.0))
>>> sum_partitions([1, 2, 3, 4], 5)
Traceback (most recent call last):
ValueError: Out-of-bounds range passed to ResetToIterIndexRange
*/
/* Runs without the GIL, as in a worker thread, so errmsg must not be NULL. */
static double
sum_range(NpyIter *iter, npy_intp start, npy_intp end, char **errmsg)
{
    double sum = 0;
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, errmsg);
    if (iternext != NULL &&
        NpyIter_ResetToIterIndexRange(iter, start, end, errmsg) == NPY_SUCCEED &&
        start < end) {
        char **data = NpyIter_GetDataPtrArray(iter);
        do {
            sum += *(double *)data[0];
        } while (iternext(iter));
    }
    return sum;
}

static PyObject *
sum_partitions(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *input;
    Py_ssize_t split;
    if (!PyArg_ParseTuple(args, "On", &input, &split)) {
        return NULL;
    }
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 0, 0, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_RANGED, NPY_CORDER,
                                NPY_NO_CASTING, NULL);
    Py_DECREF(array);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter *copy = NpyIter_Copy(iter);
    if (copy == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char *errmsg = NULL;
    PyThreadState *state = PyEval_SaveThread();
    double second = sum_range(copy, split, NpyIter_GetIterSize(copy), &errmsg);
    double first = sum_range(iter, 0, split, &errmsg);
    PyEval_RestoreThread(state);
    NpyIter_Deallocate(copy);
    NpyIter_Deallocate(iter);
    if (errmsg != NULL) {
        return PyErr_Format(PyExc_ValueError, "%s", errmsg);
    }
    return Py_BuildValue("dd", first, second);
}

/*
Example of NpyIter_Deallocate

>>> a = np.array([2, 4], dtype=np.float32)
>>> invert_elements(a)
>>> a.tolist()
[0.5, 0.25]
>>> a[1] = 0
>>> invert_elements(a)
Traceback (most recent call last):
ZeroDivisionError: an element is 0
>>> is_unchanged = a.tolist() == [0.5, 0]
>>> is_unchanged == (np.lib.NumpyVersion(np.__version__) >= "1.20.0")
True
*/
static PyObject *
invert_elements(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    NpyIter *iter = NpyIter_New(
        array, NPY_ITER_READWRITE | NPY_ITER_ALIGNED | NPY_ITER_UPDATEIFCOPY,
        NPY_CORDER, NPY_SAME_KIND_CASTING, dtype);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    double **data = (double **)NpyIter_GetDataPtrArray(iter);
    do {
        if (*data[0] == 0) {
            PyErr_SetString(PyExc_ZeroDivisionError, "an element is 0");
            break;
        }
        *data[0] = 1 / *data[0];
    } while (iternext(iter));
    /* Writes the float64 copy back to the array. */
    if (NpyIter_Deallocate(iter) == NPY_FAIL || PyErr_Occurred()) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of NpyIter_GetInnerFixedStrideArray

>>> get_fixed_stride(np.zeros(8)), get_fixed_stride(np.zeros(8)[::2])
(8, 16)
>>> stride = get_fixed_stride(np.zeros((4, 8))[:, :5:2])
>>> (stride is None) == (np.lib.NumpyVersion(np.__version__) < "2.3.0")
True
*/
static PyObject *
get_fixed_stride(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(
        array, NPY_ITER_READONLY | NPY_ITER_BUFFERED | NPY_ITER_EXTERNAL_LOOP,
        NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    npy_intp stride;
    NpyIter_GetInnerFixedStrideArray(iter, &stride);
    NpyIter_Deallocate(iter);
    if (stride == NPY_MAX_INTP) {
        Py_RETURN_NONE;
    }
    return PyLong_FromSsize_t(stride);
}

/*
Example of NpyIter_GetDescrArray

>>> a = np.zeros(3, dtype=np.dtype("f8").newbyteorder())
>>> a.dtype.isnative, get_loop_dtype(a).isnative
(False, True)
>>> get_loop_dtype(a) == np.nditer(a, ["buffered"], ["readonly", "nbo"]).dtypes[0]
True
*/
static PyObject *
get_loop_dtype(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_BUFFERED | NPY_ITER_NBO,
                    NPY_KEEPORDER, NPY_EQUIV_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyArray_Descr *dtype = NpyIter_GetDescrArray(iter)[0];
    Py_INCREF(dtype);
    NpyIter_Deallocate(iter);
    return (PyObject *)dtype;
}

/*
Example of NpyIter_IsFirstVisit

>>> a = np.array([[-3, -1, -2], [4, 6, 5]])
>>> find_row_maxima(a).tolist(), a.max(axis=1).tolist()
([-1.0, 6.0], [-1, 6])
*/
static PyObject *
find_row_maxima(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 2, 2, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    PyArrayObject *operands[] = {array, NULL};
    npy_uint32 op_flags[] = {NPY_ITER_READONLY, NPY_ITER_READWRITE | NPY_ITER_ALLOCATE};
    int out_axes[] = {0, -1};
    int *op_axes[] = {NULL, out_axes};
    NpyIter *iter =
        NpyIter_AdvancedNew(2, operands, NPY_ITER_REDUCE_OK, NPY_KEEPORDER,
                            NPY_NO_CASTING, op_flags, NULL, 2, op_axes, NULL, 0);
    Py_DECREF(array);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char **data = NpyIter_GetDataPtrArray(iter);
    do {
        double value = *(double *)data[0], *maximum = (double *)data[1];
        if (NpyIter_IsFirstVisit(iter, 1) || value > *maximum) {
            *maximum = value;
        }
    } while (iternext(iter));
    PyObject *result = (PyObject *)NpyIter_GetOperandArray(iter)[1];
    Py_INCREF(result);
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_Reset

>>> compute_variance([1, 2, 3, 6]), float(np.var([1, 2, 3, 6]))
(3.5, 3.5)
*/
static PyObject *
compute_variance(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 0, 0, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    Py_DECREF(array);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char **data = NpyIter_GetDataPtrArray(iter);
    double size = (double)NpyIter_GetIterSize(iter), mean = 0, variance = 0;
    do {
        mean += *(double *)data[0] / size;
    } while (iternext(iter));
    if (NpyIter_Reset(iter, NULL) == NPY_FAIL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    do {
        double deviation = *(double *)data[0] - mean;
        variance += deviation * deviation / size;
    } while (iternext(iter));
    NpyIter_Deallocate(iter);
    return PyFloat_FromDouble(variance);
}

/*
Example of NpyIter_ResetBasePointers

>>> a = np.arange(6.0).reshape(2, 3)[:, ::-1]
>>> find_largest_row_sum(a), float(a.sum(axis=1).max())
(12.0, 12.0)
*/
static PyObject *
find_largest_row_sum(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 2, 2, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    /* Iterate over axis 1 only, which initially means the first row. */
    npy_uint32 op_flags = NPY_ITER_READONLY;
    int axes[] = {1};
    int *op_axes[] = {axes};
    NpyIter *iter = NpyIter_AdvancedNew(1, &array, 0, NPY_KEEPORDER, NPY_NO_CASTING,
                                        &op_flags, NULL, 1, op_axes, NULL, 0);
    NpyIter_IterNextFunc *iternext = iter ? NpyIter_GetIterNext(iter, NULL) : NULL;
    double largest = -INFINITY;
    for (npy_intp row = 0; iternext != NULL && row < PyArray_DIM(array, 0); row++) {
        char *start = PyArray_GETPTR2(array, row, 0);
        if (NpyIter_ResetBasePointers(iter, &start, NULL) == NPY_FAIL) {
            break;
        }
        char **data = NpyIter_GetDataPtrArray(iter);
        double sum = 0;
        do {
            sum += *(double *)data[0];
        } while (iternext(iter));
        largest = sum > largest ? sum : largest;
    }
    NpyIter_Deallocate(iter);
    Py_DECREF(array);
    return PyErr_Occurred() ? NULL : PyFloat_FromDouble(largest);
}

/*
Example of NpyIter_GotoIterIndex

>>> a = np.array([[10, 11, 12], [13, 14, 15]])
>>> get_in_memory_order(a, 1), get_in_memory_order(a.T[::-1], 1)
(11, 11)
>>> get_in_memory_order(a, 6)
Traceback (most recent call last):
IndexError: Iterator GotoIterIndex called with an iterindex outside the iteration range.
*/
static PyObject *
get_in_memory_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t index;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &index)) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    PyObject *item = NULL;
    if (iter != NULL && NpyIter_GotoIterIndex(iter, index) == NPY_SUCCEED) {
        item = PyArray_GETITEM(array, NpyIter_GetDataPtrArray(iter)[0]);
    }
    NpyIter_Deallocate(iter);
    return item;
}

/*
Example of NpyIter_GotoMultiIndex

>>> a = np.array([[10, 11, 12], [13, 14, 15]])[::-1]
>>> get_matrix_element(a, 0, 2), a.item(0, 2)
(15, 15)
>>> get_matrix_element(a, 0, -1)
Traceback (most recent call last):
IndexError: Iterator GotoMultiIndex called with an out-of-bounds multi-index
*/
static PyObject *
get_matrix_element(PyObject *Py_UNUSED(module), PyObject *args)
{
    npy_intp index[NPY_MAXDIMS] = {0};
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!nn", &PyArray_Type, &array, &index[0], &index[1])) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_MULTI_INDEX,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    PyObject *item = NULL;
    if (iter != NULL && NpyIter_GotoMultiIndex(iter, index) == NPY_SUCCEED) {
        item = PyArray_GETITEM(array, NpyIter_GetDataPtrArray(iter)[0]);
    }
    NpyIter_Deallocate(iter);
    return item;
}

/*
Example of NpyIter_GotoIndex

>>> a = np.array([[10, 11, 12], [13, 14, 15]])
>>> get_in_fortran_order(a, 1), a.ravel("F").item(1)
(13, 13)
>>> get_in_fortran_order(a, -1)
Traceback (most recent call last):
IndexError: Iterator GotoIndex called with an out-of-bounds index
*/
static PyObject *
get_in_fortran_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t index;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!n", &PyArray_Type, &array, &index)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_F_INDEX,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    PyObject *item = NULL;
    if (iter != NULL && NpyIter_GotoIndex(iter, index) == NPY_SUCCEED) {
        item = PyArray_GETITEM(array, NpyIter_GetDataPtrArray(iter)[0]);
    }
    NpyIter_Deallocate(iter);
    return item;
}

/*
Example of NpyIter_RemoveAxis, NpyIter_RemoveMultiIndex, NpyIter_EnableExternalLoop

>>> a = np.arange(24.0).reshape(2, 3, 4)[::-1]
>>> sum_first_slice(a, 0), float(a[0].sum())
(210.0, 210.0)
>>> sum_first_slice(a, 2), float(a[:, :, 0].sum())
(60.0, 60.0)
>>> sum_first_slice(a, -1)
Traceback (most recent call last):
ValueError: axis out of bounds in iterator RemoveAxis
*/
static PyObject *
sum_first_slice(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *input;
    int axis;
    if (!PyArg_ParseTuple(args, "Oi", &input, &axis)) {
        return NULL;
    }
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 0, 0, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_MULTI_INDEX,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    Py_DECREF(array);
    if (iter == NULL || NpyIter_RemoveAxis(iter, axis) == NPY_FAIL ||
        NpyIter_RemoveMultiIndex(iter) == NPY_FAIL ||
        NpyIter_EnableExternalLoop(iter) == NPY_FAIL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    /* Get the function and the pointers only after the last change. */
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    if (iternext == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char **data = NpyIter_GetDataPtrArray(iter);
    npy_intp *stride = NpyIter_GetInnerStrideArray(iter);
    npy_intp *size = NpyIter_GetInnerLoopSizePtr(iter);
    double sum = 0;
    do {
        for (npy_intp i = 0; i < *size; i++) {
            sum += *(double *)(data[0] + i * *stride);
        }
    } while (iternext(iter));
    NpyIter_Deallocate(iter);
    return PyFloat_FromDouble(sum);
}

static PyMethodDef methods[] = {
    {"sum_elements", sum_elements, METH_VARARGS, NULL},
    {"add_arrays", add_arrays, METH_VARARGS, NULL},
    {"multiply_matrices", multiply_matrices, METH_VARARGS, NULL},
    {"sum_partitions", sum_partitions, METH_VARARGS, NULL},
    {"invert_elements", invert_elements, METH_VARARGS, NULL},
    {"get_fixed_stride", get_fixed_stride, METH_VARARGS, NULL},
    {"get_loop_dtype", get_loop_dtype, METH_VARARGS, NULL},
    {"find_row_maxima", find_row_maxima, METH_O, NULL},
    {"compute_variance", compute_variance, METH_O, NULL},
    {"find_largest_row_sum", find_largest_row_sum, METH_O, NULL},
    {"get_in_memory_order", get_in_memory_order, METH_VARARGS, NULL},
    {"get_matrix_element", get_matrix_element, METH_VARARGS, NULL},
    {"get_in_fortran_order", get_in_fortran_order, METH_VARARGS, NULL},
    {"sum_first_slice", sum_first_slice, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_nditer",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_nditer(void)
{
    import_array();
    return PyModule_Create(&definition);
}
