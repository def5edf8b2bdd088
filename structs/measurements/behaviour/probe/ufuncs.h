/* A ufunc that adds doubles. */

static void
add_doubles(char **args, const npy_intp *dimensions, const npy_intp *steps, void *data)
{
    for (npy_intp i = 0; i < dimensions[0]; i++) {
        *(double *)(args[2] + i * steps[2]) =
                *(double *)(args[0] + i * steps[0]) + *(double *)(args[1] + i * steps[1]);
    }
}

/* adder(identity, signature=None) */
static PyObject *
adder(PyObject *self, PyObject *args)
{
    static PyUFuncGenericFunction loops[] = {add_doubles};
    static void *data[] = {NULL};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};
    const char *signature = NULL;
    int identity;
    if (!PyArg_ParseTuple(args, "i|z", &identity, &signature)) {
        return NULL;
    }
    return PyUFunc_FromFuncAndDataAndSignature(loops, data, types, 1, 2, 1, identity, "adder",
                                               "Adds.", 0, signature);
}

/* Register a loop for a user type number, and return the ufunc's userloops. */
static PyObject *
add_user_loop(PyObject *self, PyObject *args)
{
    PyUFuncObject *ufunc;
    int type_num;
    if (!PyArg_ParseTuple(args, "O!i", &PyUFunc_Type, &ufunc, &type_num) ||
        PyUFunc_RegisterLoopForType(ufunc, type_num, add_doubles, NULL, NULL) < 0) {
        return NULL;
    }
    return Py_BuildValue("O", ufunc->userloops);
}

/* A ufunc with the loops dd->d and ff->f, in that order. Call it only on empty
 * arrays. */
static PyObject *
create_two_loop_ufunc(PyObject *self, PyObject *unused)
{
    static PyUFuncGenericFunction loops[] = {add_doubles, add_doubles};
    static void *data[] = {NULL, NULL};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE,
                           NPY_FLOAT,  NPY_FLOAT,  NPY_FLOAT};
    return PyUFunc_FromFuncAndData(loops, data, types, 2, 2, 1, PyUFunc_None, "adder",
                                   NULL, 0);
}

static void
store_zero(char **args, const npy_intp *dimensions, const npy_intp *steps, void *data)
{
    *(double *)args[2] = 0;
}

/* A ufunc that is created with add_doubles, which store_zero replaces before
 * the first call. */
static PyObject *
create_modified_ufunc(PyObject *self, PyObject *unused)
{
    static PyUFuncGenericFunction loops[1];
    static void *data[] = {NULL};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE};
    loops[0] = add_doubles;
    PyObject *ufunc = PyUFunc_FromFuncAndData(loops, data, types, 1, 2, 1, PyUFunc_None,
                                              "adder", NULL, 0);
    loops[0] = store_zero;
    return ufunc;
}
