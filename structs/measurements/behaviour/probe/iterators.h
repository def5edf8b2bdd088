/* The flat and neighborhood iterators. */

/* The index after PyArray_ITER_GOTO to (1, 0, 0). */
static PyObject *
index_after_goto(PyObject *self, PyObject *arr)
{
    npy_intp destination[] = {1, 0, 0};
    PyArrayIterObject *it = (PyArrayIterObject *)PyArray_IterNew(arr);
    if (it == NULL) {
        return NULL;
    }
    PyArray_ITER_GOTO(it, destination);
    npy_intp index = it->index;
    Py_DECREF(it);
    return PyLong_FromSsize_t(index);
}

static PyObject *
advance_iterator(PyObject *self, PyObject *flat)
{
    PyArray_ITER_NEXT(flat);
    Py_RETURN_NONE;
}

/* create_neighborhood(flat, first, last, mode, fill), on one axis. */
static PyObject *
create_neighborhood(PyObject *self, PyObject *args)
{
    PyArrayIterObject *center;
    PyArrayObject *fill;
    npy_intp bounds[2];
    int mode;
    if (!PyArg_ParseTuple(args, "OnniO", &center, &bounds[0], &bounds[1], &mode, &fill)) {
        return NULL;
    }
    return PyArray_NeighborhoodIterNew(center, bounds, mode, fill);
}

/* The current double of a neighborhood, which then advances. */
static PyObject *
read_next_neighbor(PyObject *self, PyObject *obj)
{
    PyArrayNeighborhoodIterObject *it = (PyArrayNeighborhoodIterObject *)obj;
    double value = *(double *)it->dataptr;
    PyArrayNeighborhoodIter_Next(it);
    return PyFloat_FromDouble(value);
}
