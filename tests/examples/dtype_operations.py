"""Applies ordinary NumPy operations to a user-defined dtype, each in a forked child process.

Usage: ``python dtype_operations.py MODULE DTYPE_EXPRESSION VALUES_EXPRESSION``. The output is a
JSON object that maps each operation to its outcome. This file must be valid on Python 3.9.
"""

import copy
import gc
import importlib
import io
import json
import os
import pickle
import resource
import signal
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np

TIMEOUT_SECONDS = 30
EXCEPTION_STATUS = 3
OUTCOMES = {0: "returned", EXCEPTION_STATUS: "raised"}


def create_namespace(dtype, values):
    """Return the variables that the statements in dtype_operations.txt use."""
    array = np.array(values, dtype)
    return {
        **{module.__name__: module for module in (copy, io, pickle, tempfile)},
        "np": np,
        "dtype": dtype,
        "values": values,
        "a": array,
        "matrix": array.reshape(2, 2),
        "mask": np.array([True, False, True, False]),
        "fields": [("number", "u1"), ("item", dtype)],
    }


def read_items(result):
    repr(result.tolist() if isinstance(result, np.ndarray) else result)


def run_in_child(statement, namespace):
    """Execute `statement` and return "returned", "raised" or "crashed"."""
    pid = os.fork()
    if pid == 0:
        signal.alarm(TIMEOUT_SECONDS)
        status = 0
        try:
            # The "single" mode passes the value of each expression to sys.displayhook.
            exec(compile(statement, "<operation>", "single"), namespace)
        except Exception:
            status = EXCEPTION_STATUS
        namespace.clear()
        gc.collect()
        os._exit(status)
    return OUTCOMES.get(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), "crashed")


def main(module_name, dtype_expression, values_expression):
    warnings.simplefilter("ignore")
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    dtype = eval(dtype_expression, vars(importlib.import_module(module_name)))
    namespace = create_namespace(dtype, eval(values_expression))
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    statements = [line for line in lines if line and not line.startswith("#")]
    sys.displayhook = read_items
    gc.freeze()
    json.dump({each: run_in_child(each, namespace) for each in statements}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
