/*
Let NumPy view a palette of colours, from a module that does not import NumPy.

>>> import numpy as np
>>> import export_array_struct
>>> palette = export_array_struct.Palette()
>>> colours = np.asarray(palette)
>>> colours.shape, colours.dtype.names
((16,), ('r', 'g', 'b'))
>>> colours[1] = (255, 128, 0)
>>> del colours
>>> np.asarray(palette)[:2].tolist()
[(0, 0, 0), (255, 128, 0)]
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/ndarraytypes.h>

#define COLOURS 16

typedef struct {
    PyObject_HEAD
    npy_uint8 colours[COLOURS][3];
} PaletteObject;

/* One allocation holds the interface and all that it needs to stay valid. */
typedef struct {
    PyArrayInterface view;
    npy_intp shape[1];
    PyObject *owner;
} Export;

static void
free_export(PyObject *capsule)
{
    Export *exported = PyCapsule_GetPointer(capsule, NULL);
    Py_XDECREF(exported->view.descr);
    Py_XDECREF(exported->owner);
    PyMem_Free(exported);
}

static PyObject *
get_array_struct(PyObject *self, void *Py_UNUSED(closure))
{
    Export *exported = PyMem_Calloc(1, sizeof(Export));
    if (exported == NULL) {
        return PyErr_NoMemory();
    }
    PyObject *capsule = PyCapsule_New(exported, NULL, free_export);
    if (capsule == NULL) {
        PyMem_Free(exported);
        return NULL;
    }
    PaletteObject *palette = (PaletteObject *)self;
    Py_INCREF(self);
    exported->owner = self;
    exported->shape[0] = COLOURS;
    exported->view = (PyArrayInterface){
        .two = 2,
        .nd = 1,
        .typekind = 'V',
        .itemsize = sizeof palette->colours[0],
        .flags = NPY_ARRAY_C_CONTIGUOUS | NPY_ARRAY_BEHAVED_NS | NPY_ARR_HAS_DESCR,
        .shape = exported->shape,
        .data = palette->colours,
        .descr = Py_BuildValue("[(ss)(ss)(ss)]", "r", "u1", "g", "u1", "b", "u1"),
    };
    if (exported->view.descr == NULL) {
        Py_CLEAR(capsule);
    }
    return capsule;
}

static PyGetSetDef palette_getset[] = {
    {"__array_struct__", get_array_struct, NULL, "The array interface.", NULL},
    {NULL, NULL, NULL, NULL, NULL},
};

static PyTypeObject Palette_Type = {
    .ob_base = {PyObject_HEAD_INIT(NULL) 0},
    .tp_name = "export_array_struct.Palette",
    .tp_basicsize = sizeof(PaletteObject),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = PyType_GenericNew,
    .tp_getset = palette_getset,
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "export_array_struct",
    .m_size = -1,
};

PyMODINIT_FUNC
PyInit_export_array_struct(void)
{
    PyObject *module = PyModule_Create(&definition);
    if (module != NULL && PyModule_AddType(module, &Palette_Type) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
