/*
Read and write the elements of StringDType arrays.

Requires NumPy: >=2.0

>>> import numpy as np
>>> from api_strings import *
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of NpyString_acquire_allocator, NpyString_load, NpyString_release_allocator

>>> dtype = np.dtypes.StringDType(na_object=None)
>>> get_first_size(np.array(["caf\u00e9"], dtype)), len("caf\u00e9".encode())
(5, 5)
>>> get_first_size(np.array([""], dtype)), get_first_size(np.array([None], dtype))
(0, None)
*/
static PyObject *
get_first_size(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    if (PyArray_TYPE(array) != NPY_VSTRING || PyArray_SIZE(array) == 0) {
        return PyErr_Format(PyExc_TypeError,
                            "array must be a non-empty StringDType array");
    }
    npy_static_string string;
    npy_string_allocator *allocator =
        NpyString_acquire_allocator((PyArray_StringDTypeObject *)PyArray_DESCR(array));
    int status = NpyString_load(allocator, PyArray_DATA(array), &string);
    NpyString_release_allocator(allocator);
    if (status < 0) {
        return PyErr_Format(PyExc_RuntimeError, "NpyString_load failed");
    }
    if (status == 1) {
        Py_RETURN_NONE;
    }
    return PyLong_FromSize_t(string.size);
}

/*
Example of NpyString_pack, NpyString_pack_null

>>> array = np.array(["a", "b"], np.dtypes.StringDType(na_object=None))
>>> set_first(array, "a much longer string than before")
>>> set_first(array[1:], None)
>>> array.tolist()
['a much longer string than before', None]
>>> without_na = np.array(["a"], np.dtypes.StringDType())
>>> set_first(without_na, None)
>>> without_na.tolist()
['']
*/
static PyObject *
set_first(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    const char *text;
    Py_ssize_t size;
    if (!PyArg_ParseTuple(args, "O!z#", &PyArray_Type, &array, &text, &size) ||
        PyArray_FailUnlessWriteable(array, "array") < 0) {
        return NULL;
    }
    if (PyArray_TYPE(array) != NPY_VSTRING || PyArray_SIZE(array) == 0) {
        return PyErr_Format(PyExc_TypeError,
                            "array must be a non-empty StringDType array");
    }
    npy_packed_static_string *element = PyArray_DATA(array);
    npy_string_allocator *allocator =
        NpyString_acquire_allocator((PyArray_StringDTypeObject *)PyArray_DESCR(array));
    int status = text == NULL ? NpyString_pack_null(allocator, element)
                              : NpyString_pack(allocator, element, text, size);
    NpyString_release_allocator(allocator);
    if (status < 0) {
        return PyErr_NoMemory();
    }
    Py_RETURN_NONE;
}

/*
Example of NpyString_acquire_allocators, NpyString_release_allocators

>>> words = np.array(["pear", "plum", "pear"], np.dtypes.StringDType())
>>> compare_first(words, words.copy())
True
>>> compare_first(words, words[1:]), compare_first(words, words[2:])  # One shared allocator.
(False, True)
>>> compare_first(words, np.array(["pear"]))
Traceback (most recent call last):
TypeError: both arrays must start with a StringDType string
*/
static PyObject *
compare_first(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *arrays[2];
    if (!PyArg_ParseTuple(args, "O!O!", &PyArray_Type, &arrays[0], &PyArray_Type,
                          &arrays[1])) {
        return NULL;
    }
    PyArray_Descr *descrs[] = {PyArray_DESCR(arrays[0]), PyArray_DESCR(arrays[1])};
    npy_string_allocator *allocators[2];
    npy_static_string strings[2];
    int is_loaded = PyArray_SIZE(arrays[0]) > 0 && PyArray_SIZE(arrays[1]) > 0;
    NpyString_acquire_allocators(2, descrs, allocators);
    for (int i = 0; i < 2 && is_loaded; i++) {
        is_loaded =
            allocators[i] != NULL &&
            NpyString_load(allocators[i], PyArray_DATA(arrays[i]), &strings[i]) == 0;
    }
    int is_equal = is_loaded && strings[0].size == strings[1].size &&
                   memcmp(strings[0].buf, strings[1].buf, strings[0].size) == 0;
    NpyString_release_allocators(2, allocators);
    if (!is_loaded) {
        return PyErr_Format(PyExc_TypeError,
                            "both arrays must start with a StringDType string");
    }
    return PyBool_FromLong(is_equal);
}

static PyMethodDef methods[] = {
    {"get_first_size", get_first_size, METH_VARARGS, NULL},
    {"set_first", set_first, METH_VARARGS, NULL},
    {"compare_first", compare_first, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_strings",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_strings(void)
{
    import_array();
    return PyModule_Create(&definition);
}
