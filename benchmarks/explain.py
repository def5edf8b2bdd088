"""How ``explain`` scales with the length of a log, and its time as a ratio to compressing it."""

import argparse
import time
import zlib
from collections.abc import Callable

from structs.catalog.messages import MESSAGES
from structs.diagnostics.explain.explanations import explain_log

LAST_LINE = MESSAGES["size-changed"].samples[0]
#: The template of line `n` of each kind of log.
LOGS = {
    "build log": "[{n}/9000] gcc -O2 -fPIC -Iinclude -c src/part{n}.c -o build/part{n}.o\n",
    "all errors": "m.c:{n}:9: error: 'PyArray_Descr' has no member named 'elsize'\n",
    "near misses": "lvalue required as '{n}' undeclared undefined symbol: x{n} numpy.dtype ",
}


def generate_log(line: str, size: int) -> str:
    count = size // len(line.format(n=0)) + 1
    return "".join(line.format(n=n) for n in range(count))[:size] + f"\n{LAST_LINE}\n"


def measure_cpu_time(function: Callable[[str], object], log: str) -> float:
    start = time.process_time()
    if not function(log):
        raise SystemExit("the message at the end of the log was not found")
    return time.process_time() - start


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=float, default=50)
    size = int(parser.parse_args(argv).megabytes * 10**6)
    explain_log(LAST_LINE)  # loads the catalog
    for kind, line in LOGS.items():
        log = generate_log(line, size)
        small_time, large_time = (
            measure_cpu_time(explain_log, generate_log(line, size // 10)),
            measure_cpu_time(explain_log, log),
        )
        zlib_time = measure_cpu_time(lambda text: zlib.compress(text.encode()), log)
        print(
            f"{kind:12} {size / 10**6:g} MB {large_time:6.2f} s"
            f"  {large_time / small_time:4.1f} times a tenth"
            f"  {large_time / zlib_time:4.1f} times zlib"
        )


if __name__ == "__main__":
    main()
