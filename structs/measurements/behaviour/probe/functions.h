/* Wrappers of API functions that have no exact Python equivalent. */

static PyObject *
is_valid_type(PyObject *self, PyObject *type_num)
{
    return PyBool_FromLong(PyArray_ValidType(PyLong_AsLong(type_num)));
}

static PyObject *
can_cast_to_int8(PyObject *self, PyObject *arr)
{
    PyArray_Descr *int8 = PyArray_DescrFromType(NPY_INT8);
    int can_cast = PyArray_CanCastArrayTo((PyArrayObject *)arr, int8, NPY_SAFE_CASTING);
    Py_DECREF(int8);
    return PyBool_FromLong(can_cast);
}

static PyObject *
get_contiguous(PyObject *self, PyObject *arr)
{
    return (PyObject *)PyArray_GETCONTIGUOUS((PyArrayObject *)arr);
}

static PyObject *
find_nonzero(PyObject *self, PyObject *arr)
{
    return PyArray_Nonzero((PyArrayObject *)arr);
}

static PyObject *
squeeze_array(PyObject *self, PyObject *arr)
{
    return PyArray_Squeeze((PyArrayObject *)arr);
}

static PyObject *
compute_mean(PyObject *self, PyObject *arr)
{
    return PyArray_Mean((PyArrayObject *)arr, 0, NPY_NOTYPE, NULL);
}

static PyObject *
pickle_object(PyObject *self, PyObject *obj)
{
    return PyArray_Dumps(obj, -1);
}

static PyObject *
convert_with_max_depth_1(PyObject *self, PyObject *obj)
{
    return PyArray_FromAny(obj, NULL, 0, 1, 0, NULL);
}

static PyObject *
convert_from_object(PyObject *self, PyObject *obj)
{
    return PyArray_FromObject(obj, NPY_DOUBLE, 0, 0);
}

/* call_array_method(obj, context=NULL) */
static PyObject *
call_array_method(PyObject *self, PyObject *args)
{
    PyObject *obj, *context = NULL;
    if (!PyArg_ParseTuple(args, "O|O", &obj, &context)) {
        return NULL;
    }
    return PyArray_FromArrayAttr(obj, NULL, context);
}

static PyObject *
parse_three_integers(PyObject *self, PyObject *sequence)
{
    npy_intp values[3];
    int count = PyArray_IntpFromSequence(sequence, values, 3);
    return count < 0 ? NULL : PyLong_FromLong(count);
}

static PyObject *
get_first_scalar(PyObject *self, PyObject *obj)
{
    PyArrayObject *arr = (PyArrayObject *)obj;
    return PyArray_Scalar(PyArray_DATA(arr), PyArray_DESCR(arr), obj);
}

/* The array that PyArray_AsCArray stores in place of a borrowed reference. */
static PyObject *
convert_to_c_array(PyObject *self, PyObject *obj)
{
    double *data;
    npy_intp length;
    PyArray_Descr *descr = PyArray_DescrFromType(NPY_DOUBLE);
    return PyArray_AsCArray(&obj, &data, &length, 1, descr) < 0 ? NULL : obj;
}

static PyObject *
copy_array(PyObject *self, PyObject *args)
{
    PyArrayObject *destination, *source;
    if (!PyArg_ParseTuple(args, "OO", &destination, &source) ||
        PyArray_CopyInto(destination, source) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *
copy_object(PyObject *self, PyObject *args)
{
    PyArrayObject *destination;
    PyObject *source;
    if (!PyArg_ParseTuple(args, "OO", &destination, &source) ||
        PyArray_CopyObject(destination, source) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyObject *
correlate_in_mode_1(PyObject *self, PyObject *args)
{
    PyObject *op1, *op2;
    return PyArg_ParseTuple(args, "OO", &op1, &op2) ? PyArray_Correlate(op1, op2, 1)
                                                    : NULL;
}

/* The last array that PyArray_ConvertToCommonType returns for a sequence of two
 * objects. */
static PyObject *
convert_to_common_type(PyObject *self, PyObject *pair)
{
    int count;
    PyArrayObject **arrays = PyArray_ConvertToCommonType(pair, &count);
    if (arrays == NULL) {
        return NULL;
    }
    PyObject *last = (PyObject *)arrays[1];
    Py_DECREF(arrays[0]);
    PyDataMem_FREE(arrays);
    return last;
}

#if HAS_DTYPE_API
static PyObject *
report_overflow_and_invalid(PyObject *self, PyObject *unused)
{
    PyUFunc_clearfperr();
    if (PyUFunc_GiveFloatingpointErrors("probe", NPY_FPE_OVERFLOW | NPY_FPE_INVALID) <
        0) {
        return NULL;
    }
    Py_RETURN_NONE;
}
#endif
