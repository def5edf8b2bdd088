"""Build plus doctest: compares `npstructs run` with setuptools, cffi and meson.

Each tool gets the same number of jobs. Each time covers a whole command, including start-up.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from structs.toolchain import environments

PEERS = ("setuptools", "cffi", "meson")
#: setuptools without optimization, debug information or BLAS threads, like the runner.
TUNED = "setuptools-tuned"
#: The text before and after the common includes, for three distinct preambles.
PREAMBLES = (
    ("", ""),
    ("", "#include <numpy/ufuncobject.h>\n"),
    ("#define PY_SSIZE_T_CLEAN\n", "#include <numpy/arrayscalars.h>\n"),
)

DOCTEST = """\
>>> import numpy as np, {name}
>>> {name}.shifted(np.arange(3)).tolist()
{expected}
"""
SOURCE = """\
/*
{doctest}*/
{before}#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <Python.h>
#include <numpy/arrayobject.h>
{after}
static PyObject *shifted(PyObject *self, PyObject *arg)
{{
    int flags = NPY_ARRAY_CARRAY | NPY_ARRAY_ENSURECOPY;
    PyArrayObject *array = (PyArrayObject *)PyArray_FROM_OTF(arg, NPY_DOUBLE, flags);
    if (array == NULL)
        return NULL;
    double *data = PyArray_DATA(array);
    for (npy_intp i = 0; i < PyArray_SIZE(array); i++)
        data[i] += {number};
    return (PyObject *)array;
}}

static PyMethodDef methods[] = {{{{"shifted", shifted, METH_O, NULL}}, {{NULL}}}};
static PyModuleDef definition = {{PyModuleDef_HEAD_INIT, "{name}", NULL, -1, methods}};

PyMODINIT_FUNC PyInit_{name}(void)
{{
    import_array();
    return PyModule_Create(&definition);
}}
"""


def write_modules(directory: Path, module_count: int) -> None:
    for number in range(module_count):
        name = f"module{number}"
        doctest = DOCTEST.format(name=name, expected=[number + step for step in (0.0, 1.0, 2.0)])
        before, after = PREAMBLES[number % len(PREAMBLES)]
        source = SOURCE.format(
            name=name, number=number, doctest=doctest, before=before, after=after
        )
        (directory / f"{name}.c").write_text(source)
        (directory / f"{name}.txt").write_text(doctest)


def measure_tool(tool: str, module_count: int, jobs: int) -> tuple[float, float, float]:
    """Return the cold time, the time with nothing changed, and the peak_memory memory in MiB."""
    with tempfile.TemporaryDirectory() as directory:
        write_modules(Path(directory), module_count)
        variables = {
            **os.environ,
            "NPSTRUCTS_CACHE": f"{directory}/.cache",
            "NUMPY_INCLUDE": str(environments.get_installed_environment().numpy_include),
        }
        variables.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [
            sys.executable,
            "-P",
            str(Path(__file__).with_name("_peers.py")),
            tool,
            directory,
        ]
        if tool == "npstructs":
            command = [sys.executable, "-m", "structs", "run", directory, "-j"]
        cold, peak_memory = time_command([*command, str(jobs)], variables)
        # A short run is sensitive to noise, so the median of several is used.
        warm: list[float] = []
        while len(warm) < 5 and sum(warm) < 3:
            warm.append(time_command([*command, str(jobs)], variables)[0])
    return cold, statistics.median(warm), peak_memory


def time_command(command: list[str], variables: dict[str, str]) -> tuple[float, float]:
    with tempfile.TemporaryFile("w+") as log:
        start_time = time.perf_counter()
        process = subprocess.Popen(command, env=variables, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start_time
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command} failed:\n{log.read()}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modules", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--peers", nargs="+", choices=PEERS, default=PEERS)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    module_count, jobs = arguments.modules, arguments.jobs

    print(f"{module_count} modules, {jobs} workers; milliseconds for each module")
    print(f"{'':17}{'cold':>8}{'unchanged':>11}{'one file, cold':>16}")
    samples = {tool: [] for tool in ("npstructs", *arguments.peers, TUNED)}
    for tool in samples:
        measure_tool(tool, 1, jobs)  # writes its bytecode
    # Interleaving spreads variations in system load over all tools.
    for _ in range(arguments.rounds):
        for tool, tool_samples in samples.items():
            tool_samples.append(
                (*measure_tool(tool, module_count, jobs), measure_tool(tool, 1, jobs)[0])
            )
    rows = {}
    for tool, tool_samples in samples.items():
        cold, warm, peak_memory, single = map(statistics.median, zip(*tool_samples, strict=True))
        rows[tool] = (cold, warm, single, peak_memory)
        cold_ms, warm_ms = (seconds / module_count * 1e3 for seconds in (cold, warm))
        print(f"{tool:17}{cold_ms:8.1f}{warm_ms:11.1f}{single * 1e3:16.0f}")
    cold, warm, single, peak_memory = rows.pop("npstructs")
    tuned_cold = rows.pop(TUNED)[0]
    best_cold, best_warm, best_single, _ = map(min, zip(*rows.values(), strict=True))
    print("\nTimes faster than the fastest peer")
    print(f"{best_cold / cold:6.1f}  cold")
    print(f"{best_cold / warm:6.1f}  unchanged, against the peer from cold")
    print(f"{best_warm / warm:6.1f}  unchanged, against the peer with nothing changed")
    print(f"{best_single / single:6.1f}  one file, cold")
    print(f"{tuned_cold / cold:6.1f}  cold, against {TUNED}")

    large_cold, large_warm, large_memory = measure_tool("npstructs", 10 * module_count, jobs)
    print(
        f"\n{10 * module_count} modules: {large_cold / cold:.1f} times as long from cold, "
        f"{large_warm / warm:.1f} unchanged; "
        f"largest process {large_memory:.0f} MiB, from {peak_memory:.0f}"
    )


if __name__ == "__main__":
    main()
