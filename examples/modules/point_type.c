/*
A plain Python type whose instances are a C struct of two doubles.

>>> import point_type
>>> point = point_type.Point(3.0, 4.0)
>>> point.x, point.y
(3.0, 4.0)
>>> point.x = 1.0
>>> point.dot(point_type.Point(2.0, 0.5))
4.0
>>> point.dot((2.0, 0.5))
Traceback (most recent call last):
TypeError: expected a Point
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <stddef.h>
#include <structmember.h>

typedef struct {
    PyObject_HEAD
    double x;
    double y;
} PointObject;

static PyTypeObject Point_Type;

static int
point_init(PyObject *self, PyObject *args, PyObject *kwargs)
{
    static char *keywords[] = {"x", "y", NULL};
    PointObject *point = (PointObject *)self;
    if (!PyArg_ParseTupleAndKeywords(args, kwargs, "dd", keywords, &point->x,
                                     &point->y)) {
        return -1;
    }
    return 0;
}

static PyObject *
point_dot(PyObject *self, PyObject *arg)
{
    if (!PyObject_TypeCheck(arg, &Point_Type)) {
        PyErr_SetString(PyExc_TypeError, "expected a Point");
        return NULL;
    }
    PointObject *a = (PointObject *)self;
    PointObject *b = (PointObject *)arg;
    return PyFloat_FromDouble(a->x * b->x + a->y * b->y);
}

static PyMemberDef point_members[] = {
    {"x", T_DOUBLE, offsetof(PointObject, x), 0, "The first coordinate."},
    {"y", T_DOUBLE, offsetof(PointObject, y), 0, "The second coordinate."},
    {NULL, 0, 0, 0, NULL},
};

static PyMethodDef point_methods[] = {
    {"dot", point_dot, METH_O, "Return the dot product with another point."},
    {NULL, NULL, 0, NULL},
};

static PyTypeObject Point_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "point_type.Point",
    .tp_basicsize = sizeof(PointObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = PyType_GenericNew,
    .tp_init = point_init,
    .tp_members = point_members,
    .tp_methods = point_methods,
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "point_type",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_point_type(void)
{
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyModule_AddType(module, &Point_Type) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
