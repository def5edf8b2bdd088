"""Builds and doctests modules with another tool: ``_peers.py TOOL DIRECTORY JOBS``.

A peer keeps its default settings. It is imported once for each worker, and skips a build that is up
to date. Each doctest has its own interpreter, so that a crash affects only one module.
"""

import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

lazy from cffi import ffiplatform
lazy from setuptools import Distribution, Extension

FLAGS = [f"-I{os.environ['NUMPY_INCLUDE']}"]


def build_with_setuptools(source: Path, output_directory: Path) -> None:
    extension = Extension(source.stem, [str(source)], extra_compile_args=FLAGS)
    command = Distribution({"ext_modules": [extension]}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(output_directory)
    command.ensure_finalized()
    command.run()


def build_with_cffi(source: Path, output_directory: Path) -> None:
    extension = ffiplatform.get_extension(str(source), source.stem, extra_compile_args=FLAGS)
    ffiplatform.compile(str(output_directory), extension)


def build_with_meson(source: Path, output_directory: Path) -> None:
    project = output_directory.with_suffix(".meson")
    meson = [sys.executable, "-m", "mesonbuild.mesonmain"]
    if not project.exists():
        project.mkdir(parents=True)
        (project / "meson.build").write_text(
            f"project('{source.stem}', 'c')\n"
            "import('python').find_installation().extension_module("
            f"'{source.stem}', '{source}', c_args: {FLAGS})\n"
        )
        subprocess.run([*meson, "setup", output_directory, project], check=True)
    subprocess.run(["ninja", "-C", output_directory], check=True)


BUILDERS = {"setuptools": build_with_setuptools, "cffi": build_with_cffi, "meson": build_with_meson}


def build_and_test(tool: str, source: Path) -> None:
    output_directory = source.parent / f".{tool}" / source.stem
    BUILDERS[tool](source, output_directory)
    command = [sys.executable, "-m", "doctest", source.with_suffix(".txt")]
    subprocess.run(command, cwd=output_directory, check=True)


if __name__ == "__main__":
    tool, directory, jobs = sys.argv[1:]
    if tool.endswith("-tuned"):
        tool = tool.removesuffix("-tuned")
        os.environ.update(CFLAGS="-O0 -g0", OPENBLAS_NUM_THREADS="1")
    os.chdir(directory)  # away from any pyproject.toml that a peer would read
    sources = sorted(Path(directory).glob("*.c"))
    if len(sources) == 1:
        build_and_test(tool, sources[0])
    else:
        with ProcessPoolExecutor(int(jobs)) as pool:
            list(pool.map(partial(build_and_test, tool), sources))
