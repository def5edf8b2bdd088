"""The fork server. It imports NumPy once, and runs each job in a child process."""

import gc
import json
import os
import sys

import numpy

from .child import warm_up_doctest
from .processes import become_subreaper
from .protocol import Job
from .supervisor import run_job


def main() -> None:
    """Report which NumPy is loaded, then answer each line of input, a job, with its findings."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    become_subreaper()
    warm_up_doctest()
    gc.freeze()  # each child's garbage collector would otherwise write to, and copy, every page
    print("\nready", json.dumps([numpy.__version__, numpy.__path__[0]]), flush=True)
    for request in sys.stdin.buffer:
        print(json.dumps(run_job(Job(*json.loads(request)))), flush=True)
    os._exit(0)
