/* A DType whose elements are doubles, from which any required part can be omitted. */

static PyObject *
dtype_new(PyTypeObject *cls, PyObject *args, PyObject *kwargs)
{
    PyArray_Descr *descr = (PyArray_Descr *)PyArrayDescr_Type.tp_new(cls, NULL, NULL);
    if (descr != NULL) {
        descr->elsize = descr->alignment = sizeof(double);
    }
    return (PyObject *)descr;
}

static PyObject *
dtype_repr(PyObject *descr)
{
    return PyUnicode_FromString("Probe()");
}

static PyObject *
dtype_getitem(PyArray_Descr *descr, char *item)
{
    return user_getitem(item, NULL);
}

static int
dtype_setitem(PyArray_Descr *descr, PyObject *obj, char *item)
{
    return user_setitem(obj, item, NULL);
}

static PyArray_Descr *
dtype_canonical(PyArray_Descr *descr)
{
    Py_INCREF(descr);
    return descr;
}

static npy_bool
dtype_nonzero(void *item, void *arr)
{
    return *(double *)item != 0;
}

static int
dtype_copy(PyArrayMethod_Context *context, char *const *data, const npy_intp *dimensions,
           const npy_intp *strides, NpyAuxData *auxdata)
{
    record_call("cast", context->caller);
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        memmove(data[1] + i * strides[1], data[0] + i * strides[0], sizeof(double));
    }
    return 0;
}

/* define_dtype(scalar_type, omitted="", flags=0), with the parts to omit in one string. */
static PyObject *
define_dtype(PyObject *self, PyObject *args)
{
    PyObject *scalar_type;
    const char *omitted = "";
    int flags = 0;
    if (!PyArg_ParseTuple(args, "O|si", &scalar_type, &omitted, &flags)) {
        return NULL;
    }
#define IS_INCLUDED(part) (strstr(omitted, part) == NULL)
    /* It replaces a static type, so it is never freed. */
    PyTypeObject *type = calloc(1, sizeof(PyArray_DTypeMeta));
    if (type == NULL) {
        return PyErr_NoMemory();
    }
    PyObject_Init((PyObject *)type, &PyArrayDTypeMeta_Type);
    type->tp_name = "probe.Probe";
    type->tp_basicsize = sizeof(PyArray_Descr);
    type->tp_base = &PyArrayDescr_Type;
    type->tp_new = dtype_new;
    type->tp_repr = type->tp_str = IS_INCLUDED("repr") ? dtype_repr : NULL;

    PyType_Slot loops[3] = {{NPY_METH_strided_loop, dtype_copy}};
    if (IS_INCLUDED("unaligned_loop")) {
        loops[1] = (PyType_Slot){NPY_METH_unaligned_strided_loop, dtype_copy};
    }
    PyArray_DTypeMeta *operands[] = {NULL, NULL};
    int cast_flags = IS_INCLUDED("unaligned_flag") ? NPY_METH_SUPPORTS_UNALIGNED : 0;
    PyArrayMethod_Spec cast = {"copy", 1, 1, NPY_NO_CASTING, cast_flags, operands, loops};
    PyArrayMethod_Spec *casts[] = {IS_INCLUDED("cast") ? &cast : NULL, NULL};

    PyType_Slot slots[5] = {{0}}, *slot = slots;
#define SLOT(part, id) if (IS_INCLUDED(#part)) *slot++ = (PyType_Slot){id, dtype_##part}
    SLOT(getitem, NPY_DT_getitem);
    SLOT(setitem, NPY_DT_setitem);
    SLOT(canonical, NPY_DT_ensure_canonical);
    SLOT(nonzero, NPY_DT_PyArray_ArrFuncs_nonzero);
    PyTypeObject *typeobj = scalar_type == Py_None ? NULL : (PyTypeObject *)scalar_type;
    PyArrayDTypeMeta_Spec spec = {typeobj, flags, casts, slots, NULL};
    if (PyType_Ready(type) < 0 ||
        PyArrayInitDTypeMeta_FromSpec((PyArray_DTypeMeta *)type, &spec) < 0) {
        return NULL;
    }
    return Py_BuildValue("O", type);
}
