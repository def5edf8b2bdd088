/*
Show a constant C table as an array that Python cannot write to.

>>> import static_table
>>> kernel = static_table.sobel()
>>> kernel.tolist()
[[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]
>>> kernel[0, 0] = 5
Traceback (most recent call last):
ValueError: assignment destination is read-only
>>> kernel.flags.writeable = True
Traceback (most recent call last):
ValueError: cannot set WRITEABLE flag to True of this array
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

static const npy_int16 SOBEL[3][3] = {{-1, 0, 1}, {-2, 0, 2}, {-1, 0, 1}};

static PyObject *
sobel(PyObject *module, PyObject *Py_UNUSED(ignored))
{
    npy_intp shape[] = {3, 3};
    PyObject *array = PyArray_New(&PyArray_Type, 2, shape, NPY_INT16, NULL,
                                  (void *)SOBEL, 0, NPY_ARRAY_CARRAY_RO, NULL);
    if (array == NULL) {
        return NULL;
    }
    Py_INCREF(module);
    if (PyArray_SetBaseObject((PyArrayObject *)array, module) < 0) {
        Py_CLEAR(array);
    }
    return array;
}

static PyMethodDef methods[] = {
    {"sobel", sobel, METH_NOARGS, "Return the horizontal Sobel kernel."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "static_table",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_static_table(void)
{
    import_array();
    return PyModule_Create(&definition);
}
