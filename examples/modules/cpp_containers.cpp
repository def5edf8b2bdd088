/*
Keep the first occurrence of each integer, with the standard library's containers.

>>> import cpp_containers
>>> cpp_containers.distinct([3, 1, 3, 2, 1]).tolist()
[3, 1, 2]
>>> cpp_containers.distinct([]).tolist()
[]
>>> cpp_containers.distinct([0.5])
Traceback (most recent call last):
TypeError: Cannot cast array data ...
*/
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <algorithm>
#include <memory>
#include <set>
#include <vector>

namespace {

struct Decref {
    void operator()(PyObject *object) const
    {
        Py_DECREF(object);
    }
};
using Reference = std::unique_ptr<PyObject, Decref>;

npy_int64 *
get_data(const Reference &array)
{
    return static_cast<npy_int64 *>(
        PyArray_DATA(reinterpret_cast<PyArrayObject *>(array.get())));
}

PyObject *
distinct(PyObject *, PyObject *arg)
{
    // Discover the dtype first: a requested dtype truncates the floats in a list.
    Reference discovered{PyArray_FROM_O(arg)};
    if (!discovered) {
        return nullptr;
    }
    const int cast_flag = PyArray_Size(discovered.get()) == 0 ? NPY_ARRAY_FORCECAST : 0;
    Reference input{
        PyArray_FROM_OTF(discovered.get(), NPY_INT64, NPY_ARRAY_IN_ARRAY | cast_flag)};
    if (!input) {
        return nullptr;
    }
    const npy_int64 *values = get_data(input);
    const npy_intp size = PyArray_Size(input.get());
    std::vector<npy_int64> unique_values;
    try {
        std::set<npy_int64> seen;
        for (npy_intp i = 0; i < size; i++) {
            if (seen.insert(values[i]).second) {
                unique_values.push_back(values[i]);
            }
        }
    } catch (const std::bad_alloc &) {
        return PyErr_NoMemory();
    }

    npy_intp count = static_cast<npy_intp>(unique_values.size());
    Reference result{PyArray_SimpleNew(1, &count, NPY_INT64)};
    if (!result) {
        return nullptr;
    }
    std::copy(unique_values.begin(), unique_values.end(), get_data(result));
    return result.release();
}

PyMethodDef methods[] = {
    {"distinct", distinct, METH_O,
     "Return the distinct values in order of appearance."},
    {nullptr, nullptr, 0, nullptr},
};

PyModuleDef definition = {PyModuleDef_HEAD_INIT,
                          "cpp_containers",
                          nullptr,
                          -1,
                          methods,
                          nullptr,
                          nullptr,
                          nullptr,
                          nullptr};

} // namespace

PyMODINIT_FUNC
PyInit_cpp_containers()
{
    import_array();
    return PyModule_Create(&definition);
}
