"""Entry point: ``python __main__.py server|child NUMPY_PARENT_DIRECTORY [JOB_FILE]``.

The Python under test lacks npstructs, so this directory is imported as a top-level package, under
a name that no module of the user's has.
"""

import importlib
import sys
import types

if __name__ == "__main__":
    role, numpy_parent, *arguments = sys.argv[1:]
    package = sys.modules["npstructs_worker"] = types.ModuleType("npstructs_worker")
    package.__path__ = [sys.path[0]]
    sys.path[0] = numpy_parent  # takes precedence over another NumPy on PYTHONPATH
    importlib.import_module("numpy")
    del sys.path[0]
    importlib.import_module(f"npstructs_worker.{role}").main(*arguments)
