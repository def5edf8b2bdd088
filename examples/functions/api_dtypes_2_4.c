/*
Add loops to several of NumPy's ufuncs with one call.

Requires NumPy: >=2.4

>>> import numpy as np
>>> from api_dtypes_2_4 import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_4_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

/*
Example of PyUFunc_AddLoopsFromSpecs

NumPy's own loops for these two ufuncs do not accept float64 arrays.

>>> a, shifts = np.array([1.5, 12.0]), np.array([1, 2], dtype=np.int64)
>>> (a << shifts).tolist(), (a >> shifts).tolist()
([3.0, 48.0], [0.75, 3.0])
>>> np.array_equal(a << shifts, np.ldexp(a, shifts))
True
>>> a << a
Traceback (most recent call last):
TypeError: ufunc 'left_shift' not supported for the input types...
*/
static int
shift_doubles(PyArrayMethod_Context *context, char *const *data,
              const npy_intp *dimensions, const npy_intp *strides,
              NpyAuxData *Py_UNUSED(auxdata))
{
    const char *name = ((PyUFuncObject *)context->caller)->name;
    double base = strcmp(name, "left_shift") == 0 ? 2.0 : 0.5;
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(data[0] + i * strides[0]);
        npy_int64 shift = *(npy_int64 *)(data[1] + i * strides[1]);
        *(double *)(data[2] + i * strides[2]) = x * pow(base, (double)shift);
    }
    return 0;
}

/* The module's initialization function calls this once. */
static int
add_shift_loops(void)
{
    PyArray_DTypeMeta *dtypes[] = {&PyArray_DoubleDType, &PyArray_Int64DType,
                                   &PyArray_DoubleDType};
    PyType_Slot slots[] = {{NPY_METH_strided_loop, shift_doubles}, {0, NULL}};
    PyArrayMethod_Spec spec = {
        .name = "shift_doubles",
        .nin = 2,
        .nout = 1,
        .casting = NPY_NO_CASTING,
        .dtypes = dtypes,
        .slots = slots,
    };
    PyUFunc_LoopSlot loops[] = {
        {"left_shift", &spec},
        {"numpy:right_shift", &spec},
        {NULL, NULL},
    };
    return PyUFunc_AddLoopsFromSpecs(loops);
}

static PyMethodDef methods[] = {
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_dtypes_2_4",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_dtypes_2_4(void)
{
    import_array();
    import_umath();
    if (add_shift_loops() < 0) {
        return NULL;
    }
    return PyModule_Create(&definition);
}
