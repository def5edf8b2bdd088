"""Runs under the NumPy being tested, on Python 3.9 or later: JSON jobs in, JSON counts out.

A wrong annotation causes a use after free, so counting happens in child processes. A batch of jobs
shares one process. If any count is unexpected, each is repeated in a separate process.
"""

import gc
import json
import os
import resource
import signal
import sys
import warnings

import counting
import native

TIMEOUT_SECONDS = 60
BATCH_SIZE = 24


def run_in_child(function, *arguments):
    """Return the result of `function` in a forked process, or None if that process dies."""
    read_fd, write_fd = os.pipe()
    pid = os.fork()
    if pid == 0:
        try:
            signal.alarm(TIMEOUT_SECONDS)
            os.dup2(2, 1)  # PyArray_DebugPrint writes to standard output.
            with os.fdopen(write_fd, "w") as pipe:
                pipe.write(json.dumps(function(*arguments)))
        finally:
            os._exit(0)
    os.close(write_fd)
    with os.fdopen(read_fd) as pipe:
        output = pipe.read()
    os.waitpid(pid, 0)
    return json.loads(output) if output else None


def try_count(job, target):
    try:
        return {"target": target, **counting.count_references(job, target)}
    except Exception as error:
        return {"target": target, "error": f"setup failed: {error!r}"}


def count_in_child(job, target):
    return run_in_child(try_count, job, target) or {"target": target, "error": "crashed"}


def count_targets(job, count_target):
    """Count each object of the call. The first count also returns the list of targets."""
    objects = [
        name for name, _, depth in native.SIGNATURES[job["name"]]["parameters"] if depth == 1
    ]
    first = count_target(job, "result" if job["reference"] else [*objects, ""][0])
    return [
        first,
        *(count_target(job, each) for each in first.get("targets", []) if each != first["target"]),
    ]


def count_batch(jobs):
    job_counts = [count_targets(job, try_count) for job in jobs]
    as_expected = all(
        each.get("delta", "error")
        in (job["expected_deltas"].get(each["target"], 0), None, "immortal")
        for job, counts in zip(jobs, job_counts)
        for each in counts
    )
    return job_counts if as_expected else None


def run_batch(jobs):
    if jobs[0]["only_target"]:
        return [[count_in_child(job, job["only_target"])] for job in jobs]
    return run_in_child(count_batch, jobs) or [count_targets(job, count_in_child) for job in jobs]


request = json.load(sys.stdin)
native.SIGNATURES.update(request["signatures"])
warnings.simplefilter("ignore")
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
gc.collect()
gc.freeze()  # Later collections then visit only the objects that a call created.
batches = [request["jobs"][i : i + BATCH_SIZE] for i in range(0, len(request["jobs"]), BATCH_SIZE)]
json.dump([each for batch in batches for each in run_batch(batch)], sys.stdout)
