/* A registered type whose elements are doubles, and whose slots record their calls. */

static struct {
    const char *function_name;
    int had_gil;
    void *last_argument;
} last_call = {"", 0, NULL};

static void
record_call(const char *function_name, void *last_argument)
{
    last_call.function_name = function_name;
    last_call.had_gil = PyGILState_Check();
    last_call.last_argument = last_argument;
}

/* The last function that was called, whether it had the GIL, and its last argument's address. */
static PyObject *
get_last_call(PyObject *self, PyObject *unused)
{
    return Py_BuildValue("sNN", last_call.function_name, PyBool_FromLong(last_call.had_gil),
                         PyLong_FromVoidPtr(last_call.last_argument));
}

static PyObject *
user_getitem(void *item, void *arr)
{
    double value;
    memcpy(&value, item, sizeof(value));
    return PyFloat_FromDouble(value);
}

static int
user_setitem(PyObject *obj, void *item, void *arr)
{
    double value = PyFloat_AsDouble(obj);
    memcpy(item, &value, sizeof(value));
    return PyErr_Occurred() ? -1 : 0;
}

/* No test swaps the bytes of this type. */
static void
user_copyswap(void *to, void *from, int swap, void *arr)
{
    if (from != NULL) {
        memcpy(to, from, sizeof(double));
    }
}

static int
user_compare(const void *a, const void *b, void *arr)
{
    record_call("compare", arr);
    return 7 * ((*(double *)a > *(double *)b) - (*(double *)a < *(double *)b));
}

static void
user_dotfunc(void *a, npy_intp a_stride, void *b, npy_intp b_stride, void *out, npy_intp n,
             void *arr)
{
    record_call("dotfunc", arr);
    *(double *)out = 0;
}

static int
user_scanfunc(FILE *file, void *item, char *ignored, PyArray_Descr *descr)
{
    record_call("scanfunc", descr);
    return fscanf(file, "%lf", (double *)item);
}

static int
user_fromstr(char *text, void *item, char **end, PyArray_Descr *descr)
{
    record_call("fromstr", descr);
    *(double *)item = strtod(text, end);
    return 0;
}

static int
user_fillwithscalar(void *items, npy_intp n, void *value, void *arr)
{
    record_call("fillwithscalar", arr);
    return 0;
}

static PyArray_DescrProto *last_proto;

/* register_type(scalar_type, slots, flags=0, elsize=8), with the slots' names in one string. */
static PyObject *
register_type(PyObject *self, PyObject *args)
{
    PyObject *scalar_type;
    const char *slots;
    int flags = 0, size = sizeof(double);
    if (!PyArg_ParseTuple(args, "Os|ii", &scalar_type, &slots, &flags, &size)) {
        return NULL;
    }
    /* A type cannot be unregistered, so these are never freed. */
    PyArray_ArrFuncs *f = PyMem_Malloc(sizeof(*f));
    PyArray_DescrProto *proto = last_proto = PyMem_Calloc(1, sizeof(*proto));
    if (f == NULL || proto == NULL) {
        return PyErr_NoMemory();
    }
    PyArray_InitArrFuncs(f);
#define SET_SLOT(slot) f->slot = strstr(slots, #slot) ? user_##slot : NULL
    SET_SLOT(getitem);
    SET_SLOT(setitem);
    SET_SLOT(copyswap);
    SET_SLOT(compare);
    SET_SLOT(dotfunc);
    SET_SLOT(scanfunc);
    SET_SLOT(fromstr);
    SET_SLOT(fillwithscalar);
    PyObject_Init((PyObject *)proto, &PyArrayDescr_Type);
    Py_INCREF(scalar_type);
    proto->typeobj = scalar_type == Py_None ? NULL : (PyTypeObject *)scalar_type;
    proto->kind = 'V';
    proto->type = 'x';
    proto->byteorder = '=';
    proto->flags = flags | NPY_USE_GETITEM | NPY_USE_SETITEM;
    proto->elsize = size;
    proto->alignment = sizeof(double);
    proto->f = f;
    proto->hash = -1;
    int type_num = PyArray_RegisterDataType(proto);
    return type_num < 0 ? NULL : (PyObject *)PyArray_DescrFromType(type_num);
}

static void
user_from_bool(void *from, void *to, npy_intp n, void *from_arr, void *to_arr)
{
    for (npy_intp i = 0; i < n; i++) {
        ((double *)to)[i] = ((npy_bool *)from)[i];
    }
}

/* Give a registered type a safe cast from bool. */
static PyObject *
register_bool_cast(PyObject *self, PyObject *dtype)
{
    int type_num = ((PyArray_Descr *)dtype)->type_num;
    PyArray_Descr *boolean = PyArray_DescrFromType(NPY_BOOL);
    int failed = PyArray_RegisterCastFunc(boolean, type_num, user_from_bool) < 0 ||
                 PyArray_RegisterCanCast(boolean, type_num, NPY_NOSCALAR) < 0;
    Py_DECREF(boolean);
    return failed ? NULL : Py_BuildValue("");
}

static PyObject *
get_proto_address(PyObject *self, PyObject *unused)
{
    return PyLong_FromVoidPtr(last_proto);
}
