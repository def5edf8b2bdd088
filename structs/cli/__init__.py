"""The ``npstructs`` command. Each subcommand is a module with ``add_arguments`` and ``main``."""

import argparse
import atexit
import gc
import importlib
import io
import os
import signal
import sys

from structs.errors import UsageError

COMMANDS = {
    "build": "write the site",
    "serve": "build the site and serve it on this machine",
    "verify": "compare the catalog with real NumPy headers and the running library",
    "run": "compile examples, or your own modules, and run their doctests",
    "copy": "write an example as a project that pip can install",
    "check": "list what in your C or C++ source breaks, and from which release",
    "show": "print an entry of the reference",
    "export": "print the declarations as JSON, ctypes, cffi or Rust",
    "explain": "explain an error message, a traceback or a build log",
}


def run_program() -> int:
    """Run `main` as the entry point of a process."""
    # A command keeps nearly all that it allocates, so garbage collection rarely frees any.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    return main()


def main(argv: list[str] | None = None) -> int:
    """Run one subcommand. Return 0 for success, 1 for a failed check, 2 for an error."""
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="npstructs", description="A tested reference to NumPy's C structures."
    )
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Only the selected command is imported, so that `show` does not wait for Sphinx.
        if argv[:1] == [name]:
            command = importlib.import_module(f"{__name__}.{name}")
            command.add_arguments(subparser)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The output's encoding may lack a path's characters, and a path need not be valid Unicode.
        sys.stdout.reconfigure(errors="backslashreplace")
    # A cancelled CI job receives SIGTERM, which needs the same cleanup as Ctrl-C.
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        arguments = parser.parse_args(argv)
        status: int = command.main(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader closed the pipe, as `head` does. The flush at exit must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UsageError, OSError) as error:
        print(f"npstructs: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    return status
