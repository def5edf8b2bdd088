/* Arrays and buffers converted from Python objects. */

/* convert_to_array(obj, flags, dtype=None, checked=False) */
static PyObject *
convert_to_array(PyObject *self, PyObject *args)
{
    PyObject *obj;
    PyArray_Descr *descr = NULL;
    int flags, checked = 0;
    if (!PyArg_ParseTuple(args, "Oi|O&p", &obj, &flags, PyArray_DescrConverter2, &descr,
                          &checked)) {
        return NULL;
    }
    return checked ? PyArray_CheckFromAny(obj, descr, 0, 0, flags, NULL)
                   : PyArray_FromAny(obj, descr, 0, 0, flags, NULL);
}

static PyObject *
resolve_writeback(PyObject *self, PyObject *arr)
{
    int written = PyArray_ResolveWritebackIfCopy((PyArrayObject *)arr);
    return written < 0 ? NULL : PyLong_FromLong(written);
}

static PyObject *
discard_writeback(PyObject *self, PyObject *arr)
{
    PyArray_DiscardWritebackIfCopy((PyArrayObject *)arr);
    Py_RETURN_NONE;
}

/* The flags and the base that PyArray_BufferConverter reports, and whether it gave a pointer. */
static PyObject *
convert_buffer(PyObject *self, PyObject *obj)
{
    PyArray_Chunk block;
    if (!PyArray_BufferConverter(obj, &block)) {
        return NULL;
    }
    return Py_BuildValue("iOi", block.flags, block.base ? block.base : Py_None, block.ptr != NULL);
}

static PyObject *
count_dims(PyObject *self, PyObject *obj)
{
    PyArray_Dims dims = {NULL, 0};
    if (!PyArray_IntpConverter(obj, &dims)) {
        return NULL;
    }
    PyDimMem_FREE(dims.ptr);
    return PyLong_FromLong(dims.len);
}
