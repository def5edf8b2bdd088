"""The ``--jobs`` option of ``check`` and ``run``."""

import argparse

from structs.errors import UsageError
from structs.toolchain.processes import get_cpu_count


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    text = "the number of parallel jobs (default: the CPU count)"
    parser.add_argument("-j", "--jobs", type=int, default=get_cpu_count(), metavar="N", help=text)


def check_job_count(job_count: int) -> None:
    if job_count < 1:
        raise UsageError(f"--jobs must be >= 1, got {job_count}")
