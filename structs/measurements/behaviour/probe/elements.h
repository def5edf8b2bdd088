/* Descriptors, their function tables and single elements. */

static PyObject *
builtin(PyObject *self, PyObject *args)
{
    int type_num;
    if (!PyArg_ParseTuple(args, "i", &type_num)) {
        return NULL;
    }
    return (PyObject *)PyArray_DescrFromType(type_num);
}

/* For each pointer in a dtype's PyArray_ArrFuncs, whether it is set. */
static PyObject *
list_set_slots(PyObject *self, PyObject *dtype)
{
    void *pointers[sizeof(PyArray_ArrFuncs) / sizeof(void *)];
    memcpy(pointers, PyDataType_GetArrFuncs((PyArray_Descr *)dtype), sizeof(pointers));
    PyObject *set = PyList_New(Py_ARRAY_LENGTH(pointers));
    for (size_t i = 0; set != NULL && i < Py_ARRAY_LENGTH(pointers); i++) {
        PyList_SET_ITEM(set, i, PyBool_FromLong(pointers[i] != NULL));
    }
    return set;
}

/* Whether copyswap and copyswapn are set, and how many entries of cast are. */
static PyObject *
required_slots(PyObject *self, PyObject *dtype)
{
    PyArray_ArrFuncs *f = PyDataType_GetArrFuncs((PyArray_Descr *)dtype);
    int casts = 0;
    for (int i = 0; i < NPY_NTYPES_ABI_COMPATIBLE; i++) {
        casts += f->cast[i] != NULL;
    }
    return Py_BuildValue("iii", f->copyswap != NULL, f->copyswapn != NULL, casts);
}

/* The result of the compare slot for an array's first two elements. */
static PyObject *
compare(PyObject *self, PyObject *obj)
{
    PyArrayObject *arr = (PyArrayObject *)obj;
    PyArray_CompareFunc *slot = PyDataType_GetArrFuncs(PyArray_DESCR(arr))->compare;
    return PyLong_FromLong(slot(PyArray_GETPTR1(arr, 0), PyArray_GETPTR1(arr, 1), arr));
}

static PyObject *
elsize(PyObject *self, PyObject *dtype)
{
    return PyLong_FromSsize_t(((PyArray_Descr *)dtype)->elsize);
}

static PyObject *
cached_hash(PyObject *self, PyObject *dtype)
{
    return PyLong_FromSsize_t(((PyArray_Descr *)dtype)->hash);
}

static PyObject *
first_double(PyObject *self, PyObject *arr)
{
    return PyFloat_FromDouble(*(double *)PyArray_DATA((PyArrayObject *)arr));
}

static PyObject *
double_obval(PyObject *self, PyObject *scalar)
{
    return PyFloat_FromDouble(((PyDoubleScalarObject *)scalar)->obval);
}

static PyObject *
has_ucs4_copy(PyObject *self, PyObject *scalar)
{
    return PyBool_FromLong(((PyUnicodeScalarObject *)scalar)->obval != NULL);
}

static PyObject *
time_integer_is_ready(PyObject *self, PyObject *unused)
{
    return PyBool_FromLong(PyTimeIntegerArrType_Type.tp_flags & Py_TPFLAGS_READY);
}

/* The flags of a PyArrayInterface, and whether its descr is set. */
static PyObject *
interface_flags(PyObject *self, PyObject *capsule)
{
    PyArrayInterface *interface = PyCapsule_GetPointer(capsule, NULL);
    if (interface == NULL) {
        return NULL;
    }
    return Py_BuildValue("iN", interface->flags, PyBool_FromLong(interface->descr != NULL));
}
