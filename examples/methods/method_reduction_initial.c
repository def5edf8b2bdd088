/*
Find the smallest magnitude. An empty array has none.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from method_reduction_initial import min_abs
>>> a = np.array([[-3.0, 2.0], [-0.5, 4.0]])
>>> float(min_abs.reduce(a, axis=None)), float(min_abs.reduce([-7.0]))
(0.5, 7.0)
>>> min_abs.reduce(a, axis=1, where=a < 0).tolist()
[3.0, 0.5]
>>> min_abs.reduce(np.empty(0))
Traceback (most recent call last):
    ...
ValueError: zero-size array to reduction operation min_abs which has no identity
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static int
min_abs_loop(PyArrayMethod_Context *Py_UNUSED(context), char *const *data,
             const npy_intp *dimensions, const npy_intp *strides,
             NpyAuxData *Py_UNUSED(auxdata))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double a = fabs(*(double *)(data[0] + i * strides[0]));
        double b = fabs(*(double *)(data[1] + i * strides[1]));
        *(double *)(data[2] + i * strides[2]) = isnan(a) || isless(a, b) ? a : b;
    }
    return 0;
}

static int
get_initial(PyArrayMethod_Context *Py_UNUSED(context), npy_bool is_empty, void *initial)
{
    if (is_empty) {
        return 0;
    }
    double start = INFINITY;
    memcpy(initial, &start, sizeof start);
    return 1;
}

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "method_reduction_initial",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_method_reduction_initial(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(NULL, NULL, NULL, 0, 2, 1, PyUFunc_None, "min_abs",
                                "Return the smaller magnitude.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyArray_DTypeMeta *dtypes[] = {&PyArray_DoubleDType, &PyArray_DoubleDType,
                                   &PyArray_DoubleDType};
    PyType_Slot slots[] = {
        {NPY_METH_strided_loop, min_abs_loop},
        {NPY_METH_get_reduction_initial, get_initial},
        {0, NULL},
    };
    PyArrayMethod_Spec spec = {
        .name = "min_abs_double",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .flags = NPY_METH_IS_REORDERABLE | NPY_METH_NO_FLOATINGPOINT_ERRORS,
        .dtypes = dtypes,
        .slots = slots,
    };
    if (PyUFunc_AddLoopFromSpec(ufunc, &spec) < 0) {
        Py_DECREF(ufunc);
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "min_abs", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
