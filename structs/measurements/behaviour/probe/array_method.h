/* A ufunc whose only loop is an ArrayMethod that adds doubles. */

static int
method_add(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
           const npy_intp *strides, NpyAuxData *auxdata)
{
    record_call(auxdata == NULL ? "loop" : "loop with data", context->caller);
    add_doubles((char **)data, dimensions, strides, NULL);
    return 0;
}

static int
method_initial(PyArrayMethod_Context *context, npy_bool reduction_is_empty, void *initial)
{
    *(double *)initial = reduction_is_empty ? 100 : 10;
    return 1;
}

/* create_method_ufunc(flags, slot_id=0). Any slot id that is given gets method_initial. */
static PyObject *
create_method_ufunc(PyObject *self, PyObject *args)
{
    int flags, slot_id = 0;
    if (!PyArg_ParseTuple(args, "i|i", &flags, &slot_id)) {
        return NULL;
    }
    PyObject *ufunc =
            PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 2, 1, PyUFunc_Zero, "adder", NULL, 0);
    PyArray_DTypeMeta *dtype = &PyArray_DoubleDType, *operands[] = {dtype, dtype, dtype};
    PyType_Slot slots[] = {{NPY_METH_strided_loop, method_add}, {slot_id, method_initial}, {0}};
    PyArrayMethod_Spec spec = {"add", 2, 1, NPY_NO_CASTING, flags, operands, slots};
    if (ufunc != NULL && PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        Py_CLEAR(ufunc);
    }
    return ufunc;
}
