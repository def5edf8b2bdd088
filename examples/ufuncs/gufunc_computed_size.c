/*
Multiply polynomials, given by their coefficients: (m),(n)->(m + n - 1).

Requires NumPy: >=2.1

>>> import numpy as np
>>> from gufunc_computed_size import polymul
>>> polymul([[1, 1], [1, -1]], [1, 2, 1]).tolist()
[[1.0, 3.0, 3.0, 1.0], [1.0, 1.0, -1.0, -1.0]]
>>> a = np.array([[1.0, 2], [3, 4]])
>>> polymul(a, [1], axes=[0, 0, 1], out=a).tolist()
[[1.0, 3.0], [2.0, 4.0]]
>>> polymul([1, 1], [1, 1], out=np.empty(2))
Traceback (most recent call last):
    ...
ValueError: the output needs 3 coefficients
>>> polymul([], [1])
Traceback (most recent call last):
    ...
ValueError: a polynomial needs a coefficient
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_1_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static int
compute_product_size(PyUFuncObject *Py_UNUSED(ufunc), npy_intp *sizes)
{
    if (sizes[0] == 0 || sizes[1] == 0) {
        PyErr_SetString(PyExc_ValueError, "a polynomial needs a coefficient");
        return -1;
    }
    /* Broadcast views can be this long without using memory. */
    if (sizes[0] > NPY_MAX_INTP - sizes[1]) {
        PyErr_SetString(PyExc_ValueError, "the product is too long");
        return -1;
    }
    npy_intp required_size = sizes[0] + sizes[1] - 1;
    if (sizes[2] != -1 && sizes[2] != required_size) {
        PyErr_Format(PyExc_ValueError, "the output needs %zd coefficients",
                     required_size);
        return -1;
    }
    sizes[2] = required_size;
    return 0;
}

static void
polymul_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
             void *Py_UNUSED(data))
{
    npy_intp m = dimensions[1], n = dimensions[2], p = dimensions[3];
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        char *a = args[0] + i * steps[0], *b = args[1] + i * steps[1];
        for (npy_intp k = 0; k < p; k++) {
            double sum = 0;
            for (npy_intp j = k < n ? 0 : k - n + 1; j < m && j <= k; j++) {
                sum +=
                    *(double *)(a + j * steps[3]) * *(double *)(b + (k - j) * steps[4]);
            }
            *(double *)(args[2] + i * steps[2] + k * steps[5]) = sum;
        }
    }
}

static PyUFuncGenericFunction loops[] = {polymul_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "gufunc_computed_size",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_gufunc_computed_size(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = PyUFunc_FromFuncAndDataAndSignature(
        loops, loop_data, types, 1, 2, 1, PyUFunc_None, "polymul",
        "Multiply polynomials.", 0, "(m),(n)->(p)");
    if (ufunc == NULL) {
        return NULL;
    }
    ((PyUFuncObject *)ufunc)->process_core_dims_func = compute_product_size;
    /* These replace the default flags, which let the output alias an input. */
    ((PyUFuncObject *)ufunc)->op_flags[2] = NPY_ITER_WRITEONLY | NPY_ITER_UPDATEIFCOPY |
                                            NPY_ITER_ALIGNED | NPY_ITER_ALLOCATE |
                                            NPY_ITER_NO_BROADCAST | NPY_ITER_NO_SUBTYPE;
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "polymul", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
