/*
The min-plus product, which extends shortest paths by one step. Like matmul, it takes
a matrix or a vector on either side.

>>> import numpy as np
>>> from gufunc_flexible import min_plus
>>> cost = np.array([[0.0, 1, 9], [9, 0, 2], [4, 9, 0]])
>>> min_plus(cost[0], cost).tolist(), float(min_plus(cost[0], cost[:, 2]))
([0.0, 1.0, 3.0], 3.0)
>>> a = np.array([[1.0, 2], [3, 4]])
>>> min_plus(a, a, out=a).tolist()
[[2.0, 3.0], [4.0, 5.0]]
>>> min_plus(1, cost)
Traceback (most recent call last):
    ...
ValueError: min_plus: Input operand 0 does not have enough dimensions...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

#define AT(base, strides, row, column)                                                 \
    (*(double *)((base) + (row) * (strides)[0] + (column) * (strides)[1]))

static void
min_plus_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
              void *Py_UNUSED(data))
{
    npy_intp m = dimensions[1], n = dimensions[2], p = dimensions[3];
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        char *a = args[0] + i * steps[0], *b = args[1] + i * steps[1];
        char *out = args[2] + i * steps[2];
        for (npy_intp row = 0; row < m; row++) {
            for (npy_intp column = 0; column < p; column++) {
                double best = INFINITY;
                for (npy_intp k = 0; k < n; k++) {
                    best = fmin(best,
                                AT(a, steps + 3, row, k) + AT(b, steps + 5, k, column));
                }
                AT(out, steps + 7, row, column) = best;
            }
        }
    }
}

static PyUFuncGenericFunction loops[] = {min_plus_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "gufunc_flexible",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_gufunc_flexible(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = PyUFunc_FromFuncAndDataAndSignature(
        loops, loop_data, types, 1, 2, 1, PyUFunc_None, "min_plus",
        "Return the min-plus product.", 0, "(m?,n),(n,p?)->(m?,p?)");
    if (ufunc == NULL) {
        return NULL;
    }
    /* These replace the default flags, which let the output alias an input. */
    ((PyUFuncObject *)ufunc)->op_flags[2] = NPY_ITER_WRITEONLY | NPY_ITER_UPDATEIFCOPY |
                                            NPY_ITER_ALIGNED | NPY_ITER_ALLOCATE |
                                            NPY_ITER_NO_BROADCAST | NPY_ITER_NO_SUBTYPE;
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "min_plus", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
