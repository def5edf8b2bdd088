/*
Interpolate linearly between two arrays, broadcasting all three arguments.

>>> from broadcast_iterator import lerp
>>> lerp([0, 10], 20, [[0.5], [1]]).tolist()
[[10.0, 15.0], [20.0, 20.0]]
>>> lerp([], 1, 0.5).tolist()
[]
>>> lerp([1, 2], [1, 2, 3], 0)
Traceback (most recent call last):
    ...
ValueError: shape mismatch: ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static PyObject *
interpolate(PyObject *a, PyObject *b, PyObject *t)
{
    PyArrayMultiIterObject *multi =
        (PyArrayMultiIterObject *)PyArray_MultiIterNew(3, a, b, t);
    if (multi == NULL) {
        return NULL;
    }
    PyObject *result = PyArray_SimpleNew(multi->nd, multi->dimensions, NPY_DOUBLE);
    if (result != NULL) {
        double *out = PyArray_DATA((PyArrayObject *)result);
        while (PyArray_MultiIter_NOTDONE(multi)) {
            double from = *(double *)PyArray_MultiIter_DATA(multi, 0);
            double to = *(double *)PyArray_MultiIter_DATA(multi, 1);
            double weight = *(double *)PyArray_MultiIter_DATA(multi, 2);
            out[multi->index] = (1 - weight) * from + weight * to;
            PyArray_MultiIter_NEXT(multi);
        }
    }
    Py_DECREF(multi);
    return result;
}

static PyObject *
lerp(PyObject *Py_UNUSED(self), PyObject *args)
{
    PyObject *a, *b, *t;
    if (!PyArg_ParseTuple(args, "OOO", &a, &b, &t)) {
        return NULL;
    }
    /* From here on each is a new reference, or NULL after the first failure. */
    a = PyArray_FROM_OTF(a, NPY_DOUBLE, NPY_ARRAY_ALIGNED);
    b = a ? PyArray_FROM_OTF(b, NPY_DOUBLE, NPY_ARRAY_ALIGNED) : NULL;
    t = b ? PyArray_FROM_OTF(t, NPY_DOUBLE, NPY_ARRAY_ALIGNED) : NULL;
    PyObject *result = t ? interpolate(a, b, t) : NULL;
    Py_XDECREF(a);
    Py_XDECREF(b);
    Py_XDECREF(t);
    return result;
}

static PyMethodDef methods[] = {
    {"lerp", lerp, METH_VARARGS, "Return (1 - t) * a + t * b."},
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "broadcast_iterator",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_broadcast_iterator(void)
{
    import_array();
    return PyModule_Create(&module);
}
