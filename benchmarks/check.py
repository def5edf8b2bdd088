"""The time of ``npstructs check`` on all releases, relative to a ``cc -fsyntax-only`` loop.

The loop runs as many compilers in parallel as ``check`` does.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from structs.paths import EXAMPLES
from structs.toolchain.compilers import find_compiler
from structs.toolchain.environments import get_python_include
from structs.toolchain.processes import get_cpu_count
from structs.toolchain.release_headers import select_headers
from structs.toolchain.sources import find_sources

# An installed package has bytecode, so let the checkout have it too.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
CASES = ("empty cache", "edited", "unchanged")

# A generated wrapper of a numerical library: about 14,000 lines, nearly all of them ufunc loops.
LOOP_COUNT = 500
INCLUDES = """\
#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
#include <numpy/ufuncobject.h>
"""
LOOP = """
int solve_NUMBER(double a, double b, double vector[3], double *out);

static void loop_NUMBER(char **args, const npy_intp *dimensions, const npy_intp *steps, void *data)
{
    npy_intp count = dimensions[0], inner = steps[5];
    char *a = args[0], *b = args[1], *vector = args[2], *out = args[3], *status = args[4];
    double buffer[3];
    for (npy_intp i = 0; i < count; i++) {
        for (int k = 0; k < 3; k++) {
            buffer[k] = *(double *)(vector + k * inner);
        }
        *(int *)status = solve_NUMBER(*(double *)a, *(double *)b, buffer, (double *)out);
        a += steps[0];
        b += steps[1];
        vector += steps[2];
        out += steps[3];
        status += steps[4];
    }
}

PyObject *make_NUMBER(void)
{
    static PyUFuncGenericFunction loops[] = {loop_NUMBER};
    static char types[] = {NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE, NPY_DOUBLE, NPY_INT};
    return PyUFunc_FromFuncAndDataAndSignature(loops, NULL, types, 1, 3, 2, PyUFunc_None,
                                               "solve_NUMBER", NULL, 0, "(),(),(3)->(),()");
}
"""
MODULE_INIT = """
int width(PyArray_Descr *descr) { return descr->elsize; }
PyMODINIT_FUNC PyInit_large(void) { import_array(); import_umath(); return NULL; }
"""


def write_large_file(directory: Path) -> Path:
    """Write a file whose own code, and not the headers, takes most of the compiler's time."""
    loops = "".join(LOOP.replace("NUMBER", str(number)) for number in range(LOOP_COUNT))
    path = directory / "large.c"
    path.write_text(INCLUDES + loops + MODULE_INIT, encoding="utf-8")
    return path


def run_compiler_loop(commands: Sequence[list[str]], job_count: int) -> None:
    with ThreadPoolExecutor(job_count) as pool:
        list(pool.map(partial(subprocess.run, capture_output=True), commands))


def run_check(arguments: Sequence[str]) -> None:
    command = [sys.executable, "-m", "structs", "check", *arguments]
    process = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT)
    if process.returncode > 1 or process.stderr:
        raise SystemExit(process.stderr)


def measure_seconds(function: Callable[[], None]) -> tuple[float, float]:
    """Return the wall time of ``function`` and the CPU time of its subprocesses."""
    start, before = time.perf_counter(), os.times()
    function()
    after = os.times()
    user_seconds = after.children_user - before.children_user
    system_seconds = after.children_system - before.children_system
    return time.perf_counter() - start, user_seconds + system_seconds


def compare_with_loop(original: Path, job_count: int, options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as directory:
        # A unique option prevents the use of a header that another comparison precompiled.
        flags = [f"-I{each}" for each in (directory, original.parent, *options.includes)]
        path = Path(directory, original.name)
        (shutil.copytree if original.is_dir() else shutil.copy)(original, path)
        sources = list(find_sources(path)) if path.is_dir() else [path]
        compiler = [*find_compiler(), "-fsyntax-only", f"-I{get_python_include()}", *flags]
        commands = [
            [*compiler, f"-I{headers.numpy_include}", str(source)]
            for headers in select_headers("all")
            for source in sources
        ]
        arguments = [str(path), *flags, f"-j{job_count}"]
        run_check(arguments)
        for case in options.cases or CASES:
            cache_option = ["--no-cache"] if case == "empty cache" else []
            samples = []
            # Alternating spreads any other load over both.
            for _ in range(options.rounds):
                for source in sources if case == "edited" else ():
                    source.write_bytes(source.read_bytes() + b"/* edited */\n")
                check_seconds = measure_seconds(partial(run_check, arguments + cache_option))
                loop_seconds = measure_seconds(partial(run_compiler_loop, commands, job_count))
                samples.append(check_seconds + loop_seconds)
            wall, cpu, loop_wall, loop_cpu = map(statistics.median, zip(*samples, strict=True))
            label = f"{path.name}, -j{job_count}, {case}"
            print(
                f"{label:44} {wall * 1000:6.0f} ms  {wall / loop_wall:4.2f} times the loop"
                f"  ({cpu / loop_cpu:4.2f} in CPU time)"
            )


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, help="default: a small file, a large file and a directory")
    add("-I", dest="includes", action="append", default=[], metavar="DIR")
    add("-j", dest="jobs", type=int, help="default: 1, then the CPU count")
    add("--case", dest="cases", action="append", choices=CASES, help="default: all")
    add("--rounds", type=int, default=5)
    options = parser.parse_args(argv)
    with tempfile.TemporaryDirectory() as directory:
        paths = options.paths or [
            next(EXAMPLES.rglob("first_extension.c")),
            write_large_file(Path(directory)),
            EXAMPLES / "iterators",
        ]
        for path in paths:
            for job_count in [options.jobs] if options.jobs else sorted({1, get_cpu_count()}):
                compare_with_loop(path.absolute(), job_count, options)


if __name__ == "__main__":
    main()
