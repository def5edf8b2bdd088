import re
import subprocess
import sys

import pytest
from uv import find_uv_bin

from structs.measurements import layouts
from structs.measurements.layouts.measure import measure_layouts
from structs.releases import PINS, Release
from structs.toolchain.compilers import find_compiler
from structs.toolchain.headers import PUBLIC_HEADERS, format_preamble


def generate_assertions(tables):
    """Return C that compiles only if the measurements are correct."""
    checks = [f"({name}) == {value % 2**64}ULL" for name, value in tables["constants"].items()]
    for name, (size, alignment, members) in tables["structs"].items():
        if size:
            checks.append(f"sizeof({name}) == {size} && _Alignof({name}) == {alignment}")
        checks += [f"offsetof({name}, {member}) == {offset}" for member, offset, *_ in members]
    lines = (f'_Static_assert({check}, "");\n' for check in checks)
    return f"{format_preamble(includes=PUBLIC_HEADERS)}#include <stddef.h>\n{''.join(lines)}"


def compile_source(compiler, environment, source, directory):
    (directory / "checks.c").write_text(source)
    command = [*compiler, "-w", *environment.include_flags, "-c", "checks.c", "-o", "checks.o"]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True).stderr


def test_the_stub_headers_agree_with_the_real_headers(environment, tmp_path):
    tables = measure_layouts(environment, "linux_x86_64")
    assert compile_source(find_compiler(), environment, generate_assertions(tables), tmp_path) == ""
    tables["structs"]["PyArray_Dims"][0] += 8
    assert "static" in compile_source(
        find_compiler(), environment, generate_assertions(tables), tmp_path
    )


@pytest.mark.tools
@pytest.mark.parametrize(
    ("platform", "target"),
    [
        ("linux_aarch64", "aarch64-manylinux_2_28"),
        ("macos_arm64", "aarch64-apple-darwin"),
        ("win_amd64", "x86_64-pc-windows-msvc"),
        ("win32", "i686-pc-windows-msvc"),
    ],
)
def test_sizes_agree_with_the_wheel_for_that_platform(platform, target, tmp_path):
    release = Release(2, 0)
    options = ["--python-platform", target, "--python-version", "3.12", "--python", sys.executable]
    install = [find_uv_bin(), "pip", "install", "-q", "--only-binary=:all:", "--target", tmp_path]
    subprocess.run([*install, *options, f"numpy=={PINS[release].version}"], check=True)
    config = next(tmp_path.rglob("_numpyconfig.h")).read_text()
    expected = {name: int(n) for name, n in re.findall(r"#define (NPY_SIZEOF_\w+) (\d+)", config)}
    assert len(expected) > 10
    assert {name: layouts.get_constant(name, release, platform) for name in expected} == expected
