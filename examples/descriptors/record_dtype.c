/*
Pass arrays of a C struct to and from Python.

>>> import numpy as np
>>> import record_dtype
>>> particles = record_dtype.at_rest(2)
>>> particles["velocity"] = [1.5, -2.0]
>>> particles.tolist(), particles.dtype.isalignedstruct
([(0, 1.0, 1.5), (0, 1.0, -2.0)], True)
>>> record_dtype.momentum(particles), record_dtype.momentum([(1, 2.0, 3.0)])
(-0.5, 6.0)
>>> record_dtype.momentum(np.zeros(2, dtype="f8,f8"))
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <stddef.h>

typedef struct {
    npy_uint8 species;
    double mass;
    float velocity;
} Particle;

static PyArray_Descr *
new_particle_descr(void)
{
    Py_ssize_t offsets[] = {offsetof(Particle, species), offsetof(Particle, mass),
                            offsetof(Particle, velocity)};
    // clang-format off
    PyObject *spec = Py_BuildValue("{s[sss] s[sss] s[nnn] sn}",
        "names", "species", "mass", "velocity",
        "formats", "u1", "f8", "f4",
        "offsets", offsets[0], offsets[1], offsets[2],
        "itemsize", (Py_ssize_t)sizeof(Particle));
    // clang-format on
    if (spec == NULL) {
        return NULL;
    }
    PyArray_Descr *descr;
    int converted = PyArray_DescrAlignConverter(spec, &descr);
    Py_DECREF(spec);
    return converted ? descr : NULL;
}

static PyObject *
at_rest(PyObject *Py_UNUSED(module), PyObject *args)
{
    Py_ssize_t count;
    if (!PyArg_ParseTuple(args, "n", &count)) {
        return NULL;
    }
    PyArray_Descr *descr = new_particle_descr();
    if (descr == NULL) {
        return NULL;
    }
    npy_intp length = count;
    PyObject *array = PyArray_Zeros(1, &length, descr, 0);
    if (array == NULL) {
        return NULL;
    }
    Particle *particles = PyArray_DATA((PyArrayObject *)array);
    for (npy_intp i = 0; i < length; i++) {
        particles[i].mass = 1.0;
    }
    return array;
}

static PyObject *
momentum(PyObject *Py_UNUSED(module), PyObject *arg)
{
    PyArray_Descr *descr = new_particle_descr();
    if (descr == NULL) {
        return NULL;
    }
    PyArrayObject *array = (PyArrayObject *)PyArray_FromAny(arg, descr, 1, 1, 0, NULL);
    if (array == NULL) {
        return NULL;
    }
    double total = 0.0;
    for (npy_intp i = 0; i < PyArray_DIM(array, 0); i++) {
        /* An equivalent dtype is not converted, and may have an alignment of 1. */
        Particle particle;
        memcpy(&particle, PyArray_GETPTR1(array, i), sizeof particle);
        total += particle.mass * particle.velocity;
    }
    Py_DECREF(array);
    return PyFloat_FromDouble(total);
}

static PyMethodDef methods[] = {
    {"at_rest", at_rest, METH_VARARGS, "Return particles of unit mass."},
    {"momentum", momentum, METH_O, "Return the total momentum."},
    {NULL, NULL, 0, NULL},
};

static PyModuleDef definition = {
    .m_base = PyModuleDef_HEAD_INIT,
    .m_name = "record_dtype",
    .m_size = -1,
    .m_methods = methods,
};

PyMODINIT_FUNC
PyInit_record_dtype(void)
{
    import_array();
    return PyModule_Create(&definition);
}
