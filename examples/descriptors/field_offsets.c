/*
List the innermost fields of a nested dtype with their offsets in the record.

>>> import field_offsets
>>> point = [("x", "f4"), ("y", "f4")]
>>> field_offsets.leaves([(("Identifier", "id"), "u2"), ("at", point)])
[('.id', 0), ('.at.x', 2), ('.at.y', 6)]
>>> field_offsets.leaves("f8")
Traceback (most recent call last):
TypeError: expected a structured dtype
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

#if NPY_ABI_VERSION < 0x02000000
#define PyDataType_NAMES(descr) ((descr)->names)
#define PyDataType_FIELDS(descr) ((descr)->fields)
#endif

static int
append_leaf_fields(PyObject *list, PyArray_Descr *descr, PyObject *path,
                   Py_ssize_t start)
{
    if (!PyDataType_HASFIELDS(descr)) {
        PyObject *leaf = Py_BuildValue("On", path, start);
        int status = leaf == NULL ? -1 : PyList_Append(list, leaf);
        Py_XDECREF(leaf);
        return status;
    }
    if (Py_EnterRecursiveCall(" in a nested dtype")) {
        return -1;
    }
    int status = 0;
    PyObject *names = PyDataType_NAMES(descr);
    for (Py_ssize_t i = 0; status == 0 && i < PyTuple_GET_SIZE(names); i++) {
        PyObject *name = PyTuple_GET_ITEM(names, i);
        PyObject *field = PyObject_GetItem(PyDataType_FIELDS(descr), name);
        PyObject *inner_path = NULL, *title;
        PyArray_Descr *inner;
        Py_ssize_t offset;
        if (field != NULL && PyArg_ParseTuple(field, "On|O", &inner, &offset, &title)) {
            inner_path = PyUnicode_FromFormat("%U.%U", path, name);
        }
        status = inner_path == NULL
                     ? -1
                     : append_leaf_fields(list, inner, inner_path, start + offset);
        Py_XDECREF(inner_path);
        Py_XDECREF(field);
    }
    Py_LeaveRecursiveCall();
    return status;
}

static PyObject *
leaves(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr;
    if (!PyArray_DescrConverter(arg, &descr)) {
        return NULL;
    }
    if (!PyDataType_HASFIELDS(descr)) {
        Py_DECREF(descr);
        PyErr_SetString(PyExc_TypeError, "expected a structured dtype");
        return NULL;
    }
    PyObject *root = PyUnicode_FromString("");
    PyObject *list = root == NULL ? NULL : PyList_New(0);
    if (list != NULL && append_leaf_fields(list, descr, root, 0) < 0) {
        Py_CLEAR(list);
    }
    Py_XDECREF(root);
    Py_DECREF(descr);
    return list;
}

static PyMethodDef methods[] = {
    {"leaves", leaves, METH_O, "Return the path and offset of each innermost field."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "field_offsets",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_field_offsets(void)
{
    import_array();
    return PyModule_Create(&definition);
}
