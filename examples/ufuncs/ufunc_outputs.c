/*
Convert Cartesian coordinates to a radius and an angle in one pass.

>>> import numpy as np
>>> from ufunc_outputs import to_polar
>>> radius, angle = to_polar([3, 0], [0, 2])
>>> radius.tolist(), np.degrees(angle).tolist()
([3.0, 2.0], [0.0, 90.0])
>>> x, y = np.array([-2.0]), np.array([0.0])
>>> _ = to_polar(x, y, out=(x, y))
>>> x.tolist(), np.degrees(y).tolist()
([2.0], [180.0])
>>> to_polar(1j, 0)
Traceback (most recent call last):
    ...
TypeError: ufunc 'to_polar' not supported for the input types...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static void
polar_loop(char **args, const npy_intp *dimensions, const npy_intp *steps,
           void *Py_UNUSED(data))
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        double x = *(double *)(args[0] + i * steps[0]);
        double y = *(double *)(args[1] + i * steps[1]);
        *(double *)(args[2] + i * steps[2]) = hypot(x, y);
        *(double *)(args[3] + i * steps[3]) = atan2(y, x);
    }
}

static PyUFuncGenericFunction loops[] = {polar_loop};
static void *loop_data[] = {NULL};
static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};

static struct PyModuleDef module = {
    PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_outputs",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_outputs(void)
{
    import_array();
    import_umath();
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(loops, loop_data, types, 1, 2, 2, PyUFunc_None,
                                "to_polar", "Return the radius and the angle.", 0);
    if (ufunc == NULL) {
        return NULL;
    }
    PyObject *m = PyModule_Create(&module);
    if (m != NULL && PyObject_SetAttrString(m, "to_polar", ufunc) < 0) {
        Py_CLEAR(m);
    }
    Py_DECREF(ufunc);
    return m;
}
