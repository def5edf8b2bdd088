/* Exposes NumPy's C-level state to Python. It does not validate arguments, so do not copy it. */
#define PY_SSIZE_T_CLEAN
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#ifndef NPY_TARGET_VERSION
#define NPY_TARGET_VERSION NPY_API_VERSION
#endif
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/arrayscalars.h>
#include <numpy/ufuncobject.h>

#define HAS_ALLOCATORS (NPY_API_VERSION >= 0x0f)
#define HAS_DTYPE_API (NPY_ABI_VERSION >= 0x02000000)

#if !HAS_DTYPE_API
#define PyArray_DescrProto PyArray_Descr
#define PyDataType_GetArrFuncs(descr) ((descr)->f)
#endif

#include "conversion.h"
#include "elements.h"
#include "functions.h"
#include "iterators.h"
#include "legacy_type.h"
#include "ufuncs.h"
#if HAS_ALLOCATORS
#include "allocator.h"
#endif
#if HAS_DTYPE_API
#include "array_method.h"
#include "new_dtype.h"
#endif

#define METHOD(name, convention) {#name, name, convention, NULL}

static PyMethodDef methods[] = {
    METHOD(convert_to_array, METH_VARARGS),
    METHOD(resolve_writeback, METH_O),
    METHOD(discard_writeback, METH_O),
    METHOD(convert_buffer, METH_O),
    METHOD(count_dims, METH_O),
    METHOD(builtin, METH_VARARGS),
    METHOD(list_set_slots, METH_O),
    METHOD(required_slots, METH_O),
    METHOD(compare, METH_O),
    METHOD(elsize, METH_O),
    METHOD(cached_hash, METH_O),
    METHOD(first_double, METH_O),
    METHOD(double_obval, METH_O),
    METHOD(has_ucs4_copy, METH_O),
    METHOD(time_integer_is_ready, METH_NOARGS),
    METHOD(interface_flags, METH_O),
    METHOD(index_after_goto, METH_O),
    METHOD(advance_iterator, METH_O),
    METHOD(create_neighborhood, METH_VARARGS),
    METHOD(read_next_neighbor, METH_O),
    METHOD(get_last_call, METH_NOARGS),
    METHOD(register_type, METH_VARARGS),
    METHOD(register_bool_cast, METH_O),
    METHOD(get_proto_address, METH_NOARGS),
    METHOD(adder, METH_VARARGS),
    METHOD(add_user_loop, METH_VARARGS),
    METHOD(create_two_loop_ufunc, METH_NOARGS),
    METHOD(create_modified_ufunc, METH_NOARGS),
    METHOD(is_valid_type, METH_O),
    METHOD(can_cast_to_int8, METH_O),
    METHOD(get_contiguous, METH_O),
    METHOD(find_nonzero, METH_O),
    METHOD(squeeze_array, METH_O),
    METHOD(compute_mean, METH_O),
    METHOD(pickle_object, METH_O),
    METHOD(convert_with_max_depth_1, METH_O),
    METHOD(convert_from_object, METH_O),
    METHOD(call_array_method, METH_VARARGS),
    METHOD(parse_three_integers, METH_O),
    METHOD(get_first_scalar, METH_O),
    METHOD(convert_to_c_array, METH_O),
    METHOD(copy_array, METH_VARARGS),
    METHOD(copy_object, METH_VARARGS),
    METHOD(correlate_in_mode_1, METH_VARARGS),
    METHOD(convert_to_common_type, METH_O),
#if HAS_ALLOCATORS
    METHOD(set_allocator, METH_O),
    METHOD(count_reallocs_without_gil, METH_NOARGS),
#endif
#if HAS_DTYPE_API
    METHOD(create_method_ufunc, METH_VARARGS),
    METHOD(define_dtype, METH_VARARGS),
    METHOD(report_overflow_and_invalid, METH_NOARGS),
#endif
    {NULL, NULL, 0, NULL},
};

static struct PyModuleDef module = {PyModuleDef_HEAD_INIT, "probe", NULL, -1, methods};

PyMODINIT_FUNC
PyInit_probe(void)
{
    import_array();
    import_umath();
    return PyModule_Create(&module);
}
