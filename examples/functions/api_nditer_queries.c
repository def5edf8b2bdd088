/*
Query the position, shape and settings of an NpyIter.

>>> import numpy as np
>>> from api_nditer_queries import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NpyIter_GetIterIndex, NpyIter_GetIndexPtr, NpyIter_GetGetMultiIndex

>>> a = np.array([[1.0, -2.0, 3.0], [4.0, 5.0, 6.0]])
>>> find_negative(a)
{'iterindex': 1, 'index': 1, 'multi_index': (0, 1)}
>>> find_negative(a.T)
{'iterindex': 1, 'index': 2, 'multi_index': (1, 0)}
>>> find_negative(abs(a)) is None
True
*/
static PyObject *
find_negative(PyObject *Py_UNUSED(module), PyObject *input)
{
    PyArrayObject *array =
        (PyArrayObject *)PyArray_FROMANY(input, NPY_DOUBLE, 2, 2, NPY_ARRAY_ALIGNED);
    if (array == NULL) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_C_INDEX | NPY_ITER_MULTI_INDEX,
                    NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    Py_DECREF(array);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_IterNextFunc *iternext = NpyIter_GetIterNext(iter, NULL);
    NpyIter_GetMultiIndexFunc *get_multi_index =
        iternext ? NpyIter_GetGetMultiIndex(iter, NULL) : NULL;
    if (get_multi_index == NULL) {
        NpyIter_Deallocate(iter);
        return NULL;
    }
    char **data = NpyIter_GetDataPtrArray(iter);
    npy_intp *index = NpyIter_GetIndexPtr(iter);
    do {
        if (*(double *)data[0] < 0) {
            npy_intp multi_index[2];
            get_multi_index(iter, multi_index);
            PyObject *result = Py_BuildValue(
                "{sn sn s(nn)}", "iterindex", NpyIter_GetIterIndex(iter), "index",
                *index, "multi_index", multi_index[0], multi_index[1]);
            NpyIter_Deallocate(iter);
            return result;
        }
    } while (iternext(iter));
    NpyIter_Deallocate(iter);
    Py_RETURN_NONE;
}

/*
Example of NpyIter_GetIterIndexRange, NpyIter_GetIterSize

>>> select_second_half(np.zeros((2, 5)))
{'iterrange': (5, 10), 'itersize': 10}
*/
static PyObject *
select_second_half(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_RANGED,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *result = NULL;
    npy_intp start, end;
    NpyIter_GetIterIndexRange(iter, &start, &end);
    if (NpyIter_ResetToIterIndexRange(iter, end / 2, end, NULL) == NPY_SUCCEED) {
        NpyIter_GetIterIndexRange(iter, &start, &end);
        result = Py_BuildValue("{s(nn) sn}", "iterrange", start, end, "itersize",
                               NpyIter_GetIterSize(iter));
    }
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_GetInitialDataPtrArray

>>> a = np.zeros(4)
>>> get_start_offset(a), get_start_offset(a[::-1])
(0, -24)
*/
static PyObject *
get_start_offset(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    npy_intp offset = NpyIter_GetInitialDataPtrArray(iter)[0] - PyArray_BYTES(array);
    NpyIter_Deallocate(iter);
    return PyLong_FromSsize_t(offset);
}

/*
Example of NpyIter_GetNDim, NpyIter_GetShape

>>> a = np.zeros((2, 3, 5))
>>> get_iteration_shape(a, True), get_iteration_shape(a, False)
((2, 3, 5), (30,))
>>> get_iteration_shape(a[:, :, :4], False), np.nditer(a[:, :, :4]).shape
((4, 6), (4, 6))
*/
static PyObject *
get_iteration_shape(PyObject *Py_UNUSED(module), PyObject *args)
{
    int has_multi_index;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!p", &PyArray_Type, &array, &has_multi_index)) {
        return NULL;
    }
    npy_uint32 flags = NPY_ITER_READONLY | (has_multi_index ? NPY_ITER_MULTI_INDEX : 0);
    NpyIter *iter = NpyIter_New(array, flags, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    npy_intp shape[NPY_MAXDIMS];
    NpyIter_GetShape(iter, shape);
    int ndim = NpyIter_GetNDim(iter);
    NpyIter_Deallocate(iter);
    return PyArray_IntTupleFromIntp(ndim, shape);
}

/*
Example of NpyIter_GetNOp, NpyIter_GetReadFlags, NpyIter_GetWriteFlags

>>> reads, writes = get_access_flags(np.zeros(3), np.zeros(3))
>>> list(reads), list(writes)
([1, 1, 0], [0, 1, 1])
*/
static PyObject *
get_access_flags(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *input, *accumulator;
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &input, &PyArray_Type,
                          &accumulator)) {
        return NULL;
    }
    PyArrayObject *operands[] = {input, accumulator, NULL};
    npy_uint32 op_flags[] = {NPY_ITER_READONLY, NPY_ITER_READWRITE,
                             NPY_ITER_WRITEONLY | NPY_ITER_ALLOCATE};
    NpyIter *iter =
        NpyIter_MultiNew(3, operands, 0, NPY_KEEPORDER, NPY_NO_CASTING, op_flags, NULL);
    if (iter == NULL) {
        return NULL;
    }
    char reads[3], writes[3];
    NpyIter_GetReadFlags(iter, reads);
    NpyIter_GetWriteFlags(iter, writes);
    Py_ssize_t operand_count = NpyIter_GetNOp(iter);
    NpyIter_Deallocate(iter);
    return Py_BuildValue("y#y#", reads, operand_count, writes, operand_count);
}

/*
Example of NpyIter_GetAxisStrideArray

>>> a = np.zeros((2, 3))
>>> (get_axis_stride(a, 0), get_axis_stride(a, 1)) == a.strides
True
>>> a[::-1].strides[0], get_axis_stride(a[::-1], 0)  # the iterator reverses axis 0
(-24, 24)
*/
static PyObject *
get_axis_stride(PyObject *Py_UNUSED(module), PyObject *args)
{
    int axis;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!i", &PyArray_Type, &array, &axis)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_MULTI_INDEX,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    npy_intp *strides = NpyIter_GetAxisStrideArray(iter, axis);
    PyObject *result = strides == NULL ? NULL : PyLong_FromSsize_t(strides[0]);
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_CreateCompatibleStrides

>>> a = np.zeros((2, 3, 4)).transpose(1, 2, 0)[::-1]
>>> compute_mask_strides(a), np.empty_like(a, dtype=bool).strides
((4, 1, 12), (4, 1, 12))
*/
static PyObject *
compute_mask_strides(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    npy_uint32 flags =
        NPY_ITER_READONLY | NPY_ITER_MULTI_INDEX | NPY_ITER_DONT_NEGATE_STRIDES;
    NpyIter *iter = NpyIter_New(array, flags, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *result = NULL;
    npy_intp strides[NPY_MAXDIMS];
    if (NpyIter_CreateCompatibleStrides(iter, sizeof(npy_bool), strides) ==
        NPY_SUCCEED) {
        result = PyArray_IntTupleFromIntp(NpyIter_GetNDim(iter), strides);
    }
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_GetIterView

>>> a = np.arange(6).reshape(2, 3).T[::-1]
>>> view = view_in_memory_order(a)
>>> view.tolist(), view.flags.writeable, np.shares_memory(view, a)
([0, 1, 2, 3, 4, 5], False, True)
>>> np.array_equal(view, np.nditer(a).itviews[0])
True
*/
static PyObject *
view_in_memory_order(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyArrayObject *view = NpyIter_GetIterView(iter, 0);
    NpyIter_Deallocate(iter);
    return (PyObject *)view;
}

/*
Example of NpyIter_IterationNeedsAPI

>>> can_release_gil(np.zeros(3)), can_release_gil(np.zeros(3, dtype=object))
(True, False)
*/
static PyObject *
can_release_gil(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_REFS_OK,
                                NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    npy_bool needs_api = NpyIter_IterationNeedsAPI(iter);
    NpyIter_Deallocate(iter);
    return PyBool_FromLong(!needs_api);
}

/*
Example of NpyIter_HasExternalLoop, NpyIter_HasMultiIndex, NpyIter_HasIndex

>>> get_loop_settings(np.zeros(3), True)
{'external_loop': 0, 'multi_index': 1, 'index': 1}
>>> get_loop_settings(np.zeros(3), False)
{'external_loop': 1, 'multi_index': 0, 'index': 0}
*/
static PyObject *
get_loop_settings(PyObject *Py_UNUSED(module), PyObject *args)
{
    int needs_indices;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!p", &PyArray_Type, &array, &needs_indices)) {
        return NULL;
    }
    npy_uint32 flags = needs_indices ? NPY_ITER_MULTI_INDEX | NPY_ITER_F_INDEX
                                     : NPY_ITER_EXTERNAL_LOOP;
    NpyIter *iter = NpyIter_New(array, NPY_ITER_READONLY | flags, NPY_KEEPORDER,
                                NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *result = Py_BuildValue(
        "{si si si}", "external_loop", NpyIter_HasExternalLoop(iter), "multi_index",
        NpyIter_HasMultiIndex(iter), "index", NpyIter_HasIndex(iter));
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_IsBuffered, NpyIter_RequiresBuffering, NpyIter_IsGrowInner,
NpyIter_GetBufferSize

>>> get_buffer_settings(np.zeros(100))
{'buffered': 1, 'required': 0, 'grow_inner': 1, 'size': 100}
>>> get_buffer_settings(np.zeros(10000, dtype=np.float32))
{'buffered': 1, 'required': 1, 'grow_inner': 1, 'size': 8192}
>>> size = get_buffer_settings(np.zeros(10000))["size"]
>>> size == (10000 if np.lib.NumpyVersion(np.__version__) >= "2.3.0" else 8192)
True
*/
static PyObject *
get_buffer_settings(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_Descr *dtype = PyArray_DescrFromType(NPY_DOUBLE);
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY | NPY_ITER_BUFFERED | NPY_ITER_GROWINNER,
                    NPY_KEEPORDER, NPY_SAFE_CASTING, dtype);
    Py_DECREF(dtype);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *result =
        Py_BuildValue("{si si si sn}", "buffered", NpyIter_IsBuffered(iter), "required",
                      NpyIter_RequiresBuffering(iter), "grow_inner",
                      NpyIter_IsGrowInner(iter), "size", NpyIter_GetBufferSize(iter));
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_HasDelayedBufAlloc

>>> trace_delayed_allocation(np.zeros(3))
{'before_reset': 1, 'after_reset': 0}
*/
static PyObject *
trace_delayed_allocation(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter = NpyIter_New(
        array, NPY_ITER_READONLY | NPY_ITER_BUFFERED | NPY_ITER_DELAY_BUFALLOC,
        NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    PyObject *result = NULL;
    npy_bool was_delayed = NpyIter_HasDelayedBufAlloc(iter);
    if (NpyIter_Reset(iter, NULL) == NPY_SUCCEED) {
        result = Py_BuildValue("{si si}", "before_reset", was_delayed, "after_reset",
                               NpyIter_HasDelayedBufAlloc(iter));
    }
    NpyIter_Deallocate(iter);
    return result;
}

/*
Example of NpyIter_DebugPrint

>>> import os, tempfile
>>> with tempfile.TemporaryFile() as output:
...     original_stdout = os.dup(1)
...     _ = os.dup2(output.fileno(), 1)
...     print_iterator(np.zeros((2, 3)))
...     _ = os.dup2(original_stdout, 1)
...     os.close(original_stdout)
...     _ = output.seek(0)
...     lines = output.read().decode().splitlines()
>>> [line for line in lines if line.startswith(("| NDim", "| IterSize"))]
['| NDim: 1', '| IterSize: 6']
*/
static PyObject *
print_iterator(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    NpyIter *iter =
        NpyIter_New(array, NPY_ITER_READONLY, NPY_KEEPORDER, NPY_NO_CASTING, NULL);
    if (iter == NULL) {
        return NULL;
    }
    NpyIter_DebugPrint(iter);
    NpyIter_Deallocate(iter);
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"find_negative", find_negative, METH_O, NULL},
    {"select_second_half", select_second_half, METH_VARARGS, NULL},
    {"get_start_offset", get_start_offset, METH_VARARGS, NULL},
    {"get_iteration_shape", get_iteration_shape, METH_VARARGS, NULL},
    {"get_access_flags", get_access_flags, METH_VARARGS, NULL},
    {"get_axis_stride", get_axis_stride, METH_VARARGS, NULL},
    {"compute_mask_strides", compute_mask_strides, METH_VARARGS, NULL},
    {"view_in_memory_order", view_in_memory_order, METH_VARARGS, NULL},
    {"can_release_gil", can_release_gil, METH_VARARGS, NULL},
    {"get_loop_settings", get_loop_settings, METH_VARARGS, NULL},
    {"get_buffer_settings", get_buffer_settings, METH_VARARGS, NULL},
    {"trace_delayed_allocation", trace_delayed_allocation, METH_VARARGS, NULL},
    {"print_iterator", print_iterator, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_nditer_queries",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_nditer_queries(void)
{
    import_array();
    return PyModule_Create(&definition);
}
