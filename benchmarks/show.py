"""How long ``npstructs show`` takes, as a ratio to ``python -c "import numpy"``."""

import argparse
import os
import statistics
import subprocess
import sys
import time

BASELINE = ("-c", "import numpy")
# pip compiles what it installs, so NumPy has bytecode. Let the checkout have it too.
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
SHOW_ARGUMENTS = (
    "PyArray_Descr",
    "elsize",
    "PyArray_Descr --lang ru",
    "PyArray_Descr --lang zh_TW",
    "PyUFuncObject --numpy all",
    "PyArray_Desrc",
)


def measure_wall_time(*arguments: str) -> float:
    start = time.perf_counter()
    process = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=ENVIRONMENT
    )
    if process.returncode > 1 or "Traceback" in process.stderr:
        raise SystemExit(process.stderr)
    return time.perf_counter() - start


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args(argv).rounds
    for arguments in SHOW_ARGUMENTS:
        command = ("-m", "structs", "show", *arguments.split())
        measure_wall_time(*command)  # writes the bytecode
        # Alternating the two commands distributes background load evenly.
        pairs = [(measure_wall_time(*command), measure_wall_time(*BASELINE)) for _ in range(rounds)]
        show_time, baseline_time = map(statistics.median, zip(*pairs, strict=True))
        ratio = show_time / baseline_time
        print(f"show {arguments:28} {show_time * 1000:5.0f} ms  {ratio:4.2f} times import numpy")


if __name__ == "__main__":
    main()
