"""Runs the `main()` of every benchmark, or of those named."""

import argparse
import importlib
import pkgutil
import sys

import benchmarks

known = [each.name for each in pkgutil.iter_modules(benchmarks.__path__) if each.name[0] != "_"]
parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)} (default: all)")
names = parser.parse_args().names or known
if unknown := set(names) - set(known):
    parser.error(f"there is no benchmark {min(unknown)!r}; choose from {', '.join(known)}")
del sys.argv[1:]  # a benchmark may parse options of its own
for name in names:
    print(f"\n== {name}", flush=True)
    importlib.import_module(f"benchmarks.{name}").main()
