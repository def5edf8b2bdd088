/*
Read and write arrays as bytes, text, lists and pickles.

>>> import numpy as np
>>> from api_files import *

The following behavior depends on the release.

>>> import warnings
>>> version = np.lib.NumpyVersion(np.__version__)
>>> def is_raised(exception, function, *args):
...     with warnings.catch_warnings():
...         warnings.simplefilter("ignore")
...         try:
...             function(*args)
...         except exception:
...             return True
...     return False
>>> is_raised(ValueError, parse_numbers, "1,x", -1) == (version >= "2.3.0")
True
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

/*
Example of PyArray_FromFile, PyArray_ToFile

>>> import os, tempfile
>>> with tempfile.TemporaryDirectory() as directory:
...     path = os.path.join(directory, "values.csv")
...     write_values(path, np.array([[1.25, 2], [3, 4]]).T)
...     values, expected = read_values(path, 100), np.fromfile(path, sep=",")
>>> values.tolist()  # In C order, and fewer than requested.
[1.2, 3.0, 2.0, 4.0]
>>> values.tolist() == expected.tolist()
True
*/
static PyObject *
write_values(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *path;
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "sO!", &path, &PyArray_Type, &array)) {
        return NULL;
    }
    FILE *stream = fopen(path, "w");
    if (stream == NULL) {
        return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    }
    if (PyArray_ToFile(array, stream, ",", "%.1f") < 0) {
        fclose(stream);
        return NULL;
    }
    if (fclose(stream) != 0) {
        return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    }
    Py_RETURN_NONE;
}

static PyObject *
read_values(PyObject *Py_UNUSED(module), PyObject *args)
{
    const char *path;
    Py_ssize_t max_count;
    if (!PyArg_ParseTuple(args, "sn", &path, &max_count)) {
        return NULL;
    }
    FILE *stream = fopen(path, "r");
    if (stream == NULL) {
        return PyErr_SetFromErrnoWithFilename(PyExc_OSError, path);
    }
    PyObject *array =
        PyArray_FromFile(stream, PyArray_DescrFromType(NPY_DOUBLE), max_count, ",");
    fclose(stream);
    return array;
}

/*
Example of PyArray_FromString

>>> parse_numbers("1, 2.5 ,3", -1).tolist() == np.fromstring("1, 2.5 ,3", sep=",").tolist()
True
>>> parse_numbers("1,2,3", 2).tolist()
[1.0, 2.0]
>>> parse_numbers("1,2,3", 5).shape  # The last two elements are uninitialized.
(5,)
*/
static PyObject *
parse_numbers(PyObject *Py_UNUSED(module), PyObject *args)
{
    char *text;
    Py_ssize_t length, count;
    if (!PyArg_ParseTuple(args, "s#n", &text, &length, &count)) {
        return NULL;
    }
    return PyArray_FromString(text, length, NULL, count, ",");
}

/*
Example of PyArray_ToString

>>> a = np.array([[1, 2], [3, 4]], dtype=np.uint8)
>>> serialize_columns(a)
b'\x01\x03\x02\x04'
>>> serialize_columns(a) == a.tobytes("F")
True
*/
static PyObject *
serialize_columns(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_ToString(array, NPY_FORTRANORDER);
}

/*
Example of PyArray_ToList

>>> a = np.arange(4).reshape(2, 2)
>>> convert_to_list(a) == a.tolist() == [[0, 1], [2, 3]]
True
>>> convert_to_list(np.array(2.5))
2.5
*/
static PyObject *
convert_to_list(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    return PyArray_ToList(array);
}

/*
Example of PyArray_Dump, PyArray_Dumps

>>> import io, pickle
>>> a = np.arange(3)
>>> serialize_object(a) == a.dumps() == pickle.dumps(a, protocol=2)
True
>>> stream = io.BytesIO()
>>> save_object(a, stream)
>>> pickle.loads(stream.getvalue()).tolist()
[0, 1, 2]
*/
static PyObject *
serialize_object(PyObject *Py_UNUSED(module), PyObject *object)
{
    return PyArray_Dumps(object, -1);
}

static PyObject *
save_object(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyObject *object, *file;
    if (!PyArg_ParseTuple(args, "OO", &object, &file)) {
        return NULL;
    }
    if (PyArray_Dump(object, file, 4) < 0) {
        return NULL;
    }
    Py_RETURN_NONE;
}

/*
Example of PyArray_DebugPrint

>>> import os, tempfile
>>> with tempfile.TemporaryFile("w+") as log:  # Capture C's stdout.
...     stdout = os.dup(1)
...     _ = os.dup2(log.fileno(), 1)
...     print_layout(np.zeros((2, 3)))
...     _ = os.dup2(stdout, 1), os.close(stdout), log.seek(0)
...     lines = log.read().splitlines()
>>> [line.strip() for line in lines if "shape" in line or "strides" in line]
['shape  : 2 3', 'strides: 24 8']
*/
static PyObject *
print_layout(PyObject *Py_UNUSED(module), PyObject *args)
{
    PyArrayObject *array;
    if (!PyArg_ParseTuple(args, "O!", &PyArray_Type, &array)) {
        return NULL;
    }
    PyArray_DebugPrint(array);
    Py_RETURN_NONE;
}

/*
Example of PyArray_SetStringFunction

>>> try:
...     restore_default_repr()
...     is_supported = True
... except ValueError:
...     is_supported = False
>>> is_supported == (np.lib.NumpyVersion(np.__version__) < "2.1.0")
True
*/
static PyObject *
restore_default_repr(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args))
{
    PyArray_SetStringFunction(NULL, 1);
    if (PyErr_Occurred()) {
        return NULL;
    }
    Py_RETURN_NONE;
}

static PyMethodDef methods[] = {
    {"write_values", write_values, METH_VARARGS, NULL},
    {"read_values", read_values, METH_VARARGS, NULL},
    {"parse_numbers", parse_numbers, METH_VARARGS, NULL},
    {"serialize_columns", serialize_columns, METH_VARARGS, NULL},
    {"convert_to_list", convert_to_list, METH_VARARGS, NULL},
    {"serialize_object", serialize_object, METH_O, NULL},
    {"save_object", save_object, METH_VARARGS, NULL},
    {"print_layout", print_layout, METH_VARARGS, NULL},
    {"restore_default_repr", restore_default_repr, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "api_files",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_api_files(void)
{
    import_array();
    return PyModule_Create(&definition);
}
