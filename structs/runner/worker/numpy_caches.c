/*
NumPy caches small blocks, so ASan cannot detect a use after their release.
After `disable_numpy_caches`, an array's data, dimensions and strides are passed to free.
*/
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#define NPY_TARGET_VERSION NPY_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>

int __sanitizer_get_ownership(const volatile void *block);
size_t __sanitizer_get_allocated_size(const volatile void *block);

#define HAS_HANDLERS (NPY_API_VERSION >= 0x0F)
#define CACHED_BYTES 1024
#define CACHED_AXES 7
#define CACHED_BLOCKS 7

static destructor numpy_dealloc;

/* Free the block, and substitute a copy for NumPy to cache. */
static void
reallocate_data(PyArrayObject_fields *array)
{
    size_t size = __sanitizer_get_allocated_size(array->data);
    char *copy = size < CACHED_BYTES ? malloc(size) : NULL;
    if (copy != NULL) {
        memcpy(copy, array->data, size);
        free(array->data);
        array->data = copy;
    }
}

/* The copy has the exact size, even if the array once had more dimensions. */
static void
reallocate_shape(PyArrayObject_fields *array)
{
    size_t size = array->nd * sizeof(npy_intp);
    npy_intp *copy = malloc(2 * Py_MAX(size, sizeof(npy_intp)));
    if (copy == NULL) {
        return;
    }
    memcpy(copy, array->dimensions, size);
    if ((uintptr_t)array->strides - (uintptr_t)array->dimensions <
        __sanitizer_get_allocated_size(array->dimensions)) {
        array->strides = memcpy(copy + array->nd, array->strides, size);
    }
    free(array->dimensions);
    array->dimensions = copy;
}

static void
deallocate_array(PyObject *self)
{
    PyArrayObject_fields *array = (PyArrayObject_fields *)self;
    if (__sanitizer_get_ownership(array->dimensions)) {
        reallocate_shape(array);
    }
    if (!HAS_HANDLERS && (array->flags & NPY_ARRAY_OWNDATA) &&
        __sanitizer_get_ownership(array->data)) {
        reallocate_data(array);
    }
    numpy_dealloc(self);
}

/* Pass the shapes that are cached already through `deallocate_array`. */
static int
flush_shape_cache(void)
{
    npy_intp empty[CACHED_AXES] = {0};
    PyObject *arrays = PyList_New(CACHED_AXES * CACHED_BLOCKS);
    for (int i = 0; arrays != NULL && i < CACHED_AXES * CACHED_BLOCKS; i++) {
        PyObject *array = PyArray_SimpleNew(i / CACHED_BLOCKS + 1, empty, NPY_BYTE);
        if (array == NULL || PyList_SetItem(arrays, i, array) < 0) {
            Py_CLEAR(arrays);
        }
    }
    Py_XDECREF(arrays);
    return PyErr_Occurred() ? -1 : 0;
}

#if HAS_HANDLERS
static void
free_uncached(void *Py_UNUSED(context), void *block, size_t Py_UNUSED(size))
{
    free(block);
}
#endif

int
disable_numpy_caches(void)
{
#ifdef Py_GIL_DISABLED
    return 0; /* NumPy has no caches in a free-threaded build */
#endif
    import_array1(-1);
#if HAS_HANDLERS
    /* Changed in place, so that it is still the default handler, in every thread. */
    PyDataMem_Handler *handler =
        PyCapsule_GetPointer(PyDataMem_DefaultHandler, "mem_handler");
    if (handler == NULL) {
        return -1;
    }
    handler->allocator.free = free_uncached;
#endif
    numpy_dealloc = PyArray_Type.tp_dealloc;
    PyArray_Type.tp_dealloc = deallocate_array;
    return flush_shape_cache();
}
