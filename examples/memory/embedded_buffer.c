/*
Let Python edit the matrix inside a C object through an array.

>>> import embedded_buffer
>>> transform = embedded_buffer.Transform()
>>> matrix = transform.matrix
>>> matrix[:] = [[2, 1], [0, 3]]
>>> transform.determinant()
6.0
>>> matrix.base is transform
True
>>> del transform
>>> matrix.tolist()
[[2.0, 1.0], [0.0, 3.0]]
>>> matrix.base.matrix = None
Traceback (most recent call last):
AttributeError: attribute 'matrix' of ... is not writable
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

typedef struct {
    PyObject_HEAD
    double matrix[2][2];
} TransformObject;

static PyObject *
get_matrix(PyObject *self, void *Py_UNUSED(closure))
{
    npy_intp shape[] = {2, 2};
    PyObject *view = PyArray_SimpleNewFromData(2, shape, NPY_DOUBLE,
                                               ((TransformObject *)self)->matrix);
    if (view == NULL) {
        return NULL;
    }
    Py_INCREF(self);
    if (PyArray_SetBaseObject((PyArrayObject *)view, self) < 0) {
        Py_CLEAR(view);
    }
    return view;
}

static PyObject *
determinant(PyObject *self, PyObject *Py_UNUSED(ignored))
{
    double (*m)[2] = ((TransformObject *)self)->matrix;
    return PyFloat_FromDouble(m[0][0] * m[1][1] - m[0][1] * m[1][0]);
}

static PyGetSetDef transform_getset[] = {
    {"matrix", get_matrix, NULL, "A writeable view of the matrix.", NULL},
    {NULL, NULL, NULL, NULL, NULL},
};

static PyMethodDef transform_methods[] = {
    {"determinant", determinant, METH_NOARGS, "Return the determinant."},
    {NULL, NULL, 0, NULL},
};

static PyTypeObject Transform_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "embedded_buffer.Transform",
    .tp_basicsize = sizeof(TransformObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = PyType_GenericNew,
    .tp_getset = transform_getset,
    .tp_methods = transform_methods,
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "embedded_buffer",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_embedded_buffer(void)
{
    import_array();
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyModule_AddType(module, &Transform_Type) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
