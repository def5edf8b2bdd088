"""The computed object sizes equal those that running releases and compilers report."""

import json
import subprocess

import pytest

from structs.measurements.layouts import DEFAULT_PLATFORM
from structs.measurements.object_sizes import STRUCT_NAMES, get_object_sizes
from structs.releases import FIRST_WITH_TARGETS, NEWEST, RELEASES, Release
from structs.toolchain import compilers
from structs.toolchain.environments import get_release_environment

INCLUDES = ("Python.h", "numpy/arrayobject.h", "numpy/ufuncobject.h")


def get_sizes(type_name, environment):
    return get_object_sizes(type_name, DEFAULT_PLATFORM, environment.python_version.endswith("t"))


def assert_runtime_sizes(environment):
    code = f"import numpy; print([getattr(numpy, n).__basicsize__ for n in {list(STRUCT_NAMES)}])"
    expected = json.loads(subprocess.check_output([environment.python, "-c", code]))
    actual = [get_sizes(name, environment).runtime[environment.release] for name in STRUCT_NAMES]
    assert actual == expected


def test_runtime_sizes_match_the_installed_numpy(environment):
    assert_runtime_sizes(environment)


@pytest.mark.matrix
@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_runtime_sizes_match_every_release(release):
    assert_runtime_sizes(get_release_environment(release))


@pytest.mark.matrix
@pytest.mark.tools
def test_runtime_sizes_match_a_free_threaded_numpy():
    assert_runtime_sizes(get_release_environment(NEWEST, "3.14t"))


@pytest.mark.parametrize(
    ("language", "target_name"), [("c", "1.15"), ("c", "1.20"), ("c++", "1.22"), ("c", None)]
)
def test_compiled_sizes_match_the_compiler(environment, language, target_name, tmp_path):
    release = environment.release
    macro = f"NPY_{target_name.replace('.', '_')}_API_VERSION" if target_name else "NPY_API_VERSION"
    target = (
        Release.parse(target_name) if target_name and release >= FIRST_WITH_TARGETS else release
    )
    lines = [f"#define NPY_TARGET_VERSION {macro}", *(f"#include <{name}>" for name in INCLUDES)]
    for name, struct in STRUCT_NAMES.items():
        c_size, cpp_size, *_ = (
            build.size
            for build in get_sizes(name, environment).compiled
            if (build.release, build.target) == (release, target)
        )
        size = c_size if language == "c" else cpp_size
        lines.append(f"typedef char check_{name}[sizeof({struct}) == {size} ? 1 : -1];")
    source = tmp_path / ("sizes.c" if language == "c" else "sizes.cpp")
    source.write_text("\n".join(lines) + "\n")
    command = [*compilers.find_compiler(language), "-w", "-c", *environment.include_flags, source]
    subprocess.run(command, cwd=tmp_path, check=True)
