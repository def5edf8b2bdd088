"""--sanitize reports each injected bug at its call, and accepts similar but correct code."""

import re

import pytest

from structs.runner.example import discover_examples
from structs.runner.session import Options, Session

pytestmark = pytest.mark.tools

CALL = ">>> import numpy as np; a = np.ones(3); _ = M.f(a)"
RETURN_NONE = " Py_RETURN_NONE;"
ARRAY = "npy_intp n = 3; "

# A type that owns references but does not support the garbage collector.
STACK_TYPE = """
typedef struct { PyObject_HEAD int n; PyObject *items[9000]; } Stack;
static void deallocate(Stack *stack) {
    while (stack->n) Py_DECREF(stack->items[--stack->n]);
    Py_TYPE(stack)->tp_free(stack);
}
static PyObject *add(Stack *stack, PyObject *item) {
    Py_INCREF(item); stack->items[stack->n++] = item; Py_RETURN_NONE;
}
static PyObject *add_twice(Stack *stack, PyObject *item) {
    Py_INCREF(item); return add(stack, item);
}
static PyObject *borrow(Stack *stack, void *unused) { return stack->items[0]; }
static PyMethodDef stack_methods[] = {
    {"add", (PyCFunction)add, METH_O}, {"add_twice", (PyCFunction)add_twice, METH_O}, {NULL}};
static PyGetSetDef stack_getters[] = {{"first", (getter)borrow}, {NULL}};
static PyTypeObject StackType = {PyVarObject_HEAD_INIT(NULL, 0) .tp_name = "Stack",
    .tp_basicsize = sizeof(Stack), .tp_new = PyType_GenericNew,
    .tp_dealloc = (destructor)deallocate, .tp_methods = stack_methods, .tp_getset = stack_getters};
"""
WITH_STACK = {
    "extra": STACK_TYPE,
    "init": 'PyType_Ready(&StackType); Py_INCREF(&StackType); PyModule_AddObject(module, "Stack",'
    " (PyObject *)&StackType);",
}
IN_STATIC_ARRAY = (
    "static PyObject *all[9000]; static int n; Py_INCREF(arg); all[n++] = arg;" + RETURN_NONE
)
STORE = (
    "static long n = 1000; PyObject *key = PyLong_FromLong(n++);"
    " PyDict_SetItem(all, key, arg); Py_DECREF(key);"
)
IN_DICT = "static PyObject *all; if (!all) all = PyDict_New();" + STORE
IN_ARRAY = (
    "static PyArrayObject *all; static int n; npy_intp size = 9000;"
    " if (!all) all = (PyArrayObject *)PyArray_ZEROS(1, &size, NPY_OBJECT, 0);"
    " PyArray_SETITEM(all, PyArray_GETPTR1(all, n++), arg);"
)
# A list in C memory that references ITEM. Its nodes come from ALLOCATE.
LINKED_LIST = (
    "static struct node { void *next, *item; } *head; struct node *node = ALLOCATE(sizeof *node);"
    " node->item = ITEM; node->next = head; head = node;"
)
KEEPS_ARGUMENT = "Py_INCREF(arg);" + LINKED_LIST.replace("ITEM", "arg")
# `p` outlives the small array that it points into.
USE_AFTER_FREE = (
    ARRAY + "PyArrayObject *a = (PyArrayObject *)PyArray_ZEROS(1, &n, NPY_INTP, 0);"
    " npy_intp *p = PART(a); Py_DECREF(a); return PyLong_FromSsize_t(*p);"
)
LEAKED_BLOCK = r"leak: each `\w+\.f\(a\)` leaves 1 block from malloc unfreed"

# `arg` is an array over freed memory.
DANGLING = (
    ARRAY + "char *p = malloc(48); arg = PyArray_SimpleNewFromData(1, &n, NPY_DOUBLE, p); free(p);"
)
DANGLING_DATA = "memory error: .* reading the data(?s:.*)use-after-"
WRAPPERS = """\
from __future__ import annotations
import dataclasses, typing

@dataclasses.dataclass
class Settings:
    names: typing.ClassVar[list] = []

def call_function():
    from wrapped import f
    f([])

def call_method(stack):
    stack.add_twice([])
"""

INCORRECT_BODIES = {
    "dangling_data": (DANGLING + "return arg;", DANGLING_DATA),
    "dangling_nested": (DANGLING + 'return Py_BuildValue("[{s(N)}]", "a", arg);', DANGLING_DATA),
    "dangling_stack": (
        ARRAY + "double data[3] = {0}; return PyArray_SimpleNewFromData(1, &n, NPY_DOUBLE, data);",
        DANGLING_DATA,
    ),
    "short_data": (
        ARRAY + "static void *p; p = p ? p : malloc(16);"
        " return PyArray_SimpleNewFromData(1, &n, NPY_DOUBLE, p);",
        "memory error: .* reading the data(?s:.*)heap-buffer-overflow",
    ),
    **{
        f"freed_{part}": (
            USE_AFTER_FREE.replace("PART", f"PyArray_{part.upper()}"),
            "memory error(?s:.*)heap-use-after-free",
        )
        for part in ("data", "dims", "strides")
    },
    "past_dims": ("return PyLong_FromLong(PyArray_STRIDES((PyArrayObject *)arg)[1]);", "memory e"),
    "leaked_malloc": ("char *volatile p = malloc(40); *p = 0;" + RETURN_NONE, LEAKED_BLOCK),
    "leaked_raw": ("PyMem_RawCalloc(1, 1 << 20);" + RETURN_NONE, LEAKED_BLOCK),
    "leaked_data": ("PyDataMem_NEW(40);" + RETURN_NONE, LEAKED_BLOCK),
    "leaked_pymem": ("PyMem_Malloc(40);" + RETURN_NONE, "leak: .* leaves 1 new object or block"),
    "leaked_cycle": (
        "void **p = malloc(8), **q = malloc(8); *p = q; *q = p;" + RETURN_NONE,
        "leak: .* leaves 2 blocks from malloc",
    ),
    "unowned": (
        ARRAY + "return PyArray_SimpleNewFromData(1, &n, NPY_BYTE, malloc(3));",
        LEAKED_BLOCK,
    ),
    "no_destructor": (
        ARRAY + "void *p = malloc(3); arg = PyArray_SimpleNewFromData(1, &n, NPY_BYTE, p);"
        " PyArray_SetBaseObject((PyArrayObject *)arg, PyCapsule_New(p, NULL, NULL)); return arg;",
        LEAKED_BLOCK,
    ),
    "beside_nodes": (
        KEEPS_ARGUMENT.replace("ALLOCATE", "malloc") + "PyDict_New();" + RETURN_NONE,
        "leak: .* leaves 1 new",
    ),
    "address": (
        "Py_INCREF(arg); return PyLong_FromVoidPtr(PyArray_DATA((PyArrayObject *)arg));",
        "leak: .* argument 1",
    ),
    "overflow": (
        "volatile char *p = malloc(4); p[4] = 1;" + RETURN_NONE,
        r"memory error: .*overflow\.f\(a\)(?s:.*)heap-buffer-overflow",
    ),
    "past_array": (
        "((double *)PyArray_DATA((PyArrayObject *)arg))[3] = 1;" + RETURN_NONE,
        "memory error",
    ),
    "wraps": (
        "volatile int n = INT_MAX; n += 1;" + RETURN_NONE,
        "undefined behaviour(?s:.*)overflow",
    ),
    "argument": (
        "Py_INCREF(arg);" + RETURN_NONE,
        r"leak: each `argument\.f\(a\)` leaks 1 reference to argument 1",
    ),
    "temporary": (
        ARRAY + "PyArray_ZEROS(1, &n, NPY_INT, 0);" + RETURN_NONE,
        "leak: .* leaves 1 new",
    ),
    "result": ("PyObject *r = PyList_New(0); Py_INCREF(r); return r;", "leak: .* leaves 1 new"),
    "beside_dict": (IN_DICT + "Py_INCREF(self);" + RETURN_NONE, "leak: .* to the module"),
    "beside_array": (IN_ARRAY + "PyDict_New();" + RETURN_NONE, "leak: .* leaves 1 new"),
    "leaked_dict": ("static PyObject *all; all = PyDict_New();" + STORE + RETURN_NONE, "leak: "),
    # Its statics point at a freed dict and at nothing.
    "dangling": (
        "static void *volatile p[2]; p[0] = PyDict_New(); Py_DECREF(p[0]); p[1] = (void *)64;"
        " Py_INCREF(arg);" + RETURN_NONE,
        "leak: .* argument 1",
    ),
    "borrowed": ("return arg;", "over-release: .* 1 reference too many to argument 1"),
}
CORRECT_BODIES = {
    "in_static_array": IN_STATIC_ARRAY,
    "behind_malloc": "static PyObject **state; if (!state) { state = malloc(8);"
    " *state = PyDict_New(); } PyObject *all = *state;" + STORE + RETURN_NONE,
    "per_thread": IN_DICT.replace("static", "static _Thread_local", 1) + RETURN_NONE,
    **{
        f"nodes_{allocate}": KEEPS_ARGUMENT.replace("ALLOCATE", allocate) + RETURN_NONE
        for allocate in ("malloc", "PyMem_Malloc", "PyMem_RawMalloc")
    },
    "new_items": LINKED_LIST.replace("ALLOCATE", "malloc").replace(
        "ITEM", 'Py_BuildValue("[O]", arg)'
    )
    + RETURN_NONE,
    "vector": "static PyObject **all; static int n; all = realloc(all, 8 * (n + 1));"
    " Py_INCREF(arg); all[n++] = arg;" + RETURN_NONE,
    # Only a pointer into the middle of each node is kept.
    "intrusive": "static void **head; void **node = PyMem_Malloc(64); Py_INCREF(arg);"
    " node[0] = arg; node[5] = head; head = node + 5;" + RETURN_NONE,
    "in_capsule": 'static int n; if (!n) PyModule_AddObject(self, "state",'
    " PyCapsule_New(calloc(9000, 8), NULL, NULL)); PyObject *state = PyObject_GetAttrString(self,"
    ' "state"); Py_INCREF(arg); ((void **)PyCapsule_GetPointer(state, NULL))[n++] = arg;'
    " return state;",
    # The C library, and no variable of the module's, points at these blocks.
    "held_elsewhere": 'static int n; char *p = malloc(32); sprintf(p, "V%d=", n++); putenv(p);'
    + RETURN_NONE,
    # The caller is to pass these to a function that frees them.
    "handle": "void **p = malloc(8); Py_INCREF(arg); *p = arg; return PyLong_FromVoidPtr(p);",
    "bare_capsule": "return PyCapsule_New(PyMem_Malloc(8), NULL, NULL);",
    "packed": "static struct __attribute__((packed)) node { char c; void *next; } *head;"
    " struct node *node = malloc(sizeof *node); node->next = head; head = node;" + RETURN_NONE,
    "as_integers": "static PyObject *all; if (!all) all = PyDict_New();"
    " arg = PyLong_FromVoidPtr(malloc(8));" + STORE + "Py_DECREF(arg);" + RETURN_NONE,
    "scratch": "free(malloc(40)); PyDataMem_FREE(PyDataMem_NEW(40));" + RETURN_NONE,
    "default_dtype": ARRAY + "return PyArray_Zeros(1, &n, NULL, 0);",
    "attribute": 'return PyObject_GetAttrString(arg, "shape");',
    "registry": "static PyObject *all; if (!all) all = PyList_New(0);"
    " PyList_Append(all, arg);" + RETURN_NONE,
    "in_dict": IN_DICT + RETURN_NONE,
    "by_name": "static PyObject *all; static int n; if (!all) all = PyDict_New();"
    ' PyObject *key = PyUnicode_FromFormat("k%d", n++); PyDict_SetItem(all, key, arg); return key;',
    "in_array": IN_ARRAY + RETURN_NONE,
    "views": "static PyObject *all; if (!all) all = PyDict_New();"
    " arg = PyArray_View((PyArrayObject *)arg, NULL, NULL);" + STORE + "return arg;",
    "ring": "static PyObject *last[128]; static int n; Py_INCREF(arg); n = (n + 1) % 128;"
    " Py_XDECREF(last[n]); last[n] = arg;" + RETURN_NONE,
    # So slow that it is repeated only a few times, which amplifies noise.
    "slow": "clock_t end = clock() + CLOCKS_PER_SEC / 50; while (clock() < end);" + RETURN_NONE,
}


def collect_reports(environment, directory):
    with Session(
        environment, discover_examples([directory]), Options(sanitize=True, use_cache=False)
    ) as session:
        return {result.example.name: result.report for result in session.run_all(2)}


def test_bugs_are_detected(write_module, environment):
    expected = {name: report for name, (_, report) in INCORRECT_BODIES.items()}
    for name, (body, _) in INCORRECT_BODIES.items():
        write_module(name, body, CALL)
    raises = 'Py_INCREF(arg); return PyErr_Format(PyExc_TypeError, "no");'
    write_module(
        "on_error", raises, ">>> M.f([])\nTraceback (most recent call last):\nTypeError: no"
    )
    view = (
        "return PyArray_SimpleNewFromData(1, &n, NPY_DOUBLE, PyArray_DATA((PyArrayObject *)arg));"
    )
    write_module("no_base", ARRAY + view, ">>> import numpy as np; view = M.f(np.ones(3))")
    steals = "return PyArray_FromAny(arg, PyArray_DESCR((PyArrayObject *)arg), 0, 0, 0, NULL);"
    write_module("stolen", steals, ">>> import numpy as np; _ = M.f(np.ones(3, 'i,i'))")
    expected["stolen"] = "over-release: .* to the dtype of argument 1"
    # From Python 3.13, a built-in dtype may be immortal.
    if environment.python_version in ("3.9", "3.10", "3.11", "3.12"):
        write_module("descr", "PyArray_DescrFromType(NPY_DOUBLE);" + RETURN_NONE, CALL)
        expected["descr"] = "leak: .* to dtype.'float64'"
    expected["no_base"] = DANGLING_DATA
    write_module("method", doctest=">>> M.Stack().add_twice([])", **WITH_STACK)
    indirect = {
        "vectorized": ">>> import numpy as np; _ = np.vectorize(M.f, otypes='O')([object()])",
        "in_thread": ">>> from concurrent.futures import ThreadPoolExecutor as T;"
        " T().submit(M.f, []).result()",
        "beside_thread": ">>> from threading import Timer; t = Timer(99, id);"
        " t.start(); M.f([]); t.cancel()",
        "wrapped": ">>> import wrappers; wrappers.call_function()",
        "mapped": ">>> _ = list(map(M.f, [[]]))",
        "keyed": ">>> _ = max([[]], key=M.f)",
        "in_partial": ">>> import functools; functools.partial(M.f, [])()",
        "in_lambda": ">>> (lambda function: function([]))(M.f)",
    }
    for name, doctest in indirect.items():
        write_module(name, INCORRECT_BODIES["argument"][0], doctest)
        expected[name] = "leak: .* argument 1"
    write_module("leaked_new", "new int[4];" + RETURN_NONE, CALL, suffix=".cpp")
    in_thread = "pthread_t t; pthread_create(&t, NULL, leak, NULL); pthread_join(t, NULL);"
    leak = "static void *leak(void *p) { p = malloc(40); return NULL; }"
    write_module("leaked_in_thread", in_thread + RETURN_NONE, CALL, extra=leak)
    write_module(
        "wrapped_method",
        doctest=">>> import wrappers; wrappers.call_method(M.Stack())",
        **WITH_STACK,
    )
    getter = ">>> b = M.Stack(); x = [[]] * 9; b.add(x[0]); b.first\n[]"
    directory = write_module("getter_", doctest=getter, **WITH_STACK).parent
    (directory / "wrappers.py").write_text(WRAPPERS)
    expected |= {
        "leaked_in_thread": LEAKED_BLOCK,
        "wrapped_method": r"leak: each call at .*wrappers\.py:\d+ leaks 1 reference",
        "leaked_new": LEAKED_BLOCK,
        "on_error": "leak: .* argument 1",
        "method": r"leak: each `method\.Stack\(\)\.add_twice\(\[\]\)` leaks 1 reference",
        "getter_": r"over-release: each `b\.first`",
    }
    reports = collect_reports(environment, directory)
    mismatches = {
        n: reports[n] for n in expected if not re.search(f":4: {expected[n]}", reports[n])
    }
    assert not mismatches, "\n".join(f"{name}: {report}" for name, report in mismatches.items())


def test_no_false_positives(write_module, environment):
    for name, body in CORRECT_BODIES.items():
        write_module(name, body, CALL)
    # A slot that is popped need not be cleared.
    pop = (
        "static PyObject *all[9000]; static int n; if (!all[0]) {"
        " for (; n < 9000; n++) { Py_INCREF(arg); all[n] = arg; } }"
        " if (n > 0) { return all[--n]; }"
    )
    write_module("popped", pop + RETURN_NONE, CALL + "; _ = M.f(a)")
    write_module("array")  # the leak detector imports the standard module of this name
    write_module("exempt", "Py_INCREF(arg);" + RETURN_NONE, CALL + "  # keeps references")
    in_map = "static std::map<int, PyObject *> all; Py_INCREF(arg); all.emplace(all.size(), arg);"
    write_module("in_map", in_map + RETURN_NONE, CALL, extra="#include <map>", suffix=".cpp")
    in_stack = "static PyObject *stack; if (!stack) stack = StackType.tp_alloc(&StackType, 0);"
    write_module(
        "in_stack",
        in_stack + "return add((Stack *)stack, arg);",
        CALL,
        **WITH_STACK,
    )
    default_stack = ">>> M.stack = M.Stack(); M.f([])"
    by_name = (
        'PyObject *stack = PyObject_GetAttrString(self, "stack"); Py_DECREF(stack);'
        " return add((Stack *)stack, arg);"
    )
    write_module("default_stack", by_name, default_stack, **WITH_STACK)
    write_module("owner", doctest=">>> b = M.Stack(); b.add([]); b.add(M.Stack())", **WITH_STACK)
    in_state = "PyObject *all = *(PyObject **)PyModule_GetState(self);" + STORE + RETURN_NONE
    stateful = (
        "definition.m_size = sizeof(PyObject *); module = PyModule_Create(&definition);"
        " *(PyObject **)PyModule_GetState(module) = PyDict_New();"
    )
    write_module("in_state", in_state, CALL, init=stateful)
    fills = (
        "static int n; PyArrayObject *a = (PyArrayObject *)arg; PyObject *v = PyList_New(0);"
        " PyArray_SETITEM(a, PyArray_GETPTR1(a, n++), v); return v;"
    )
    arrays = ">>> import numpy as np; _ = list(map(M.f, [np.empty(9000, object)]))"
    write_module("fills", fills, arrays + "\n>>> _ = M.f(np.zeros(9000, 'O,i')['f0'])")
    callback = ">>> seen = []; M.f(lambda: seen.append([seen])); len(seen)\n1"
    directory = write_module(
        "calls_back", "return PyObject_CallObject(arg, NULL);", callback
    ).parent
    reports = "\n".join(filter(None, collect_reports(environment, directory).values()))
    assert not reports, reports


def test_skipped_checks_are_reported(write_module, run_command, tmp_path):
    write_module("only_once", "static int count; if (count++) abort();" + RETURN_NONE, CALL)
    write_module("expected", "abort();", header="Fails on NumPy: crash")
    status, output = run_command(tmp_path, "--sanitize")
    assert status == 0
    assert "only_once.c:4: skipped: each `only_once.f(a)` crashes when repeated" in output
    assert "expected.c:3: skipped: --sanitize" in output


def test_an_object_array_with_many_dimensions(write_module, run_command):
    doctest = ">>> import numpy as np\n>>> M.f(np.empty((1,) * 40, object))"
    assert run_command(write_module("m", RETURN_NONE, doctest), "--sanitize")[0] == 0


def test_the_interpreter_shuts_down(write_module, run_command):
    path = write_module("m", doctest=">>> import atexit, os; _ = atexit.register(os.abort)")
    status, output = run_command(path, "--sanitize")
    assert status == 1
    assert re.search("crash: .*teardown", output)
