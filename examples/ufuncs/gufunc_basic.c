/*
The Euclidean distance between vectors, with the signature (n),(n)->().

>>> import numpy as np
>>> from gufunc_basic import distance
>>> points = np.array([[3.0, 4.0], [6.0, 8.0]])
>>> distance(points, [0, 0]).tolist()
[5.0, 10.0]
>>> distance(points.T, [0, 0], axis=0).tolist()
[5.0, 10.0]
>>> origin = np.zeros(2)
>>> distance(points, origin, out=origin).tolist()
[5.0, 10.0]
>>> float(distance([], []))
0.0
>>> distance(points, [0, 0, 0])
Traceback (most recent call last):
    ...
ValueError: distance: Input operand 1 has a mismatch in its core dimension 0...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static void
distance_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
              void *Py_UNUSED(data))
{
    npy_intp n = dimensions[1], a_stride = steps[3], b_stride = steps[4];
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        char *a = args[0] + i * steps[0], *b = args[1] + i * steps[1];
        double length = 0;
        for (npy_intp k = 0; k < n; k++) {
            double difference =
                *(double *)(a + k * a_stride) - *(double *)(b + k * b_stride);
            length = hypot(length, difference);
        }
        *(double *)(args[2] + i * steps[2]) = length;
    }
}

static PyUFuncGenericFunction loops[] = {distance_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "gufunc_basic",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_gufunc_basic(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = PyUFunc_FromFuncAndDataAndSignature(
        loops, loop_data, types, 1, 2, 1, PyUFunc_None, "distance",
        "Return the Euclidean distance.", 0, "(n),(n)->()");
    if (ufunc == NULL) {
        return NULL;
    }
    /* These replace the default flags, which let the output alias an input. */
    ((PyUFuncObject *)ufunc)->op_flags[2] = NPY_ITER_WRITEONLY | NPY_ITER_UPDATEIFCOPY |
                                            NPY_ITER_ALIGNED | NPY_ITER_ALLOCATE |
                                            NPY_ITER_NO_BROADCAST | NPY_ITER_NO_SUBTYPE;
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "distance", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
