/*
Make exact fractions from arrays of numerators and denominators.

>>> from ufunc_python_function import fraction
>>> fraction([1, 2], [[4], [6]]).astype(str).tolist()
[['1/4', '1/2'], ['1/6', '1/3']]
>>> fraction(1, [2, 3, 6]).sum()
Fraction(1, 1)
>>> fraction([1] * 1000, 0)
Traceback (most recent call last):
ZeroDivisionError: Fraction(1, 0)
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>

static PyUFunc_PyFuncData call = {.nin = 2, .nout = 1};
static PyUFuncGenericFunction loops[1];
static void *loop_data[] = {&call};
static char types[] = {NPY_OBJECT, NPY_OBJECT, NPY_OBJECT};

static PyObject *
new_ufunc(void)
{
    PyObject *fractions = PyImport_ImportModule("fractions");
    if (fractions == NULL) {
        return NULL;
    }
    call.callable = PyObject_GetAttrString(fractions, "Fraction");
    Py_DECREF(fractions);
    if (call.callable == NULL) {
        return NULL;
    }
    loops[0] = PyUFunc_On_Om;
    PyObject *ufunc =
        PyUFunc_FromFuncAndData(loops, loop_data, types, 1, call.nin, call.nout,
                                PyUFunc_None, "fraction", "Return exact fractions.", 0);
    if (ufunc == NULL) {
        Py_CLEAR(call.callable);
        return NULL;
    }
    ((PyUFuncObject *)ufunc)->obj = call.callable; /* The ufunc now owns it. */
    return ufunc;
}

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "ufunc_python_function",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_ufunc_python_function(void)
{
    import_array();
    import_umath();
    PyObject *ufunc = new_ufunc();
    if (ufunc == NULL) {
        return NULL;
    }
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyObject_SetAttrString(module, "fraction", ufunc) < 0) {
        Py_CLEAR(module);
    }
    Py_DECREF(ufunc);
    return module;
}
