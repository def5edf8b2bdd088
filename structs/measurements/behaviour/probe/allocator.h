/* An allocator that records its calls for get_last_call. */

static void *
recording_malloc(void *ctx, size_t size)
{
    record_call("malloc", (void *)size);
    return malloc(size);
}

static void *
recording_calloc(void *ctx, size_t count, size_t size)
{
    record_call("calloc", (void *)(count * size));
    return calloc(count, size);
}

static int reallocs_without_gil;

static void *
recording_realloc(void *ctx, void *block, size_t size)
{
    record_call("realloc", (void *)size);
    reallocs_without_gil += !last_call.had_gil;
    return realloc(block, size);
}

static void
recording_free(void *ctx, void *block, size_t size)
{
    record_call("free", (void *)size);
    free(block);
}

static PyObject *
set_allocator(PyObject *self, PyObject *enabled)
{
    static PyDataMem_Handler handler = {
        "recording", 1,
        {NULL, recording_malloc, recording_calloc, recording_realloc, recording_free}};
    PyObject *capsule = PyCapsule_New(&handler, "mem_handler", NULL);
    if (capsule == NULL) {
        return NULL;
    }
    PyObject *previous = PyDataMem_SetHandler(enabled == Py_True ? capsule : NULL);
    Py_DECREF(capsule);
    return previous;
}

static PyObject *
count_reallocs_without_gil(PyObject *self, PyObject *unused)
{
    return PyLong_FromLong(reallocs_without_gil);
}
