"""An export fails to load on a platform, Python or NumPy that it does not describe."""

import importlib.machinery
import platform
import subprocess
import sys
from types import SimpleNamespace

import cffi
import pytest

from structs.export import render
from structs.measurements.layouts import DEFAULT_PLATFORM, PLATFORMS
from structs.releases import NEWEST, Release
from structs.toolchain.environments import get_release_environment

#: An extension suffix, a machine name, and the platform that they identify.
HOSTS = [
    (".cpython-315-x86_64-linux-gnu.so", "x86_64", "linux_x86_64"),
    (".cpython-312-x86_64-linux-musl.so", "x86_64", "linux_x86_64"),
    (".cpython-39-aarch64-linux-gnu.so", "aarch64", "linux_aarch64"),
    (".cpython-311-i386-linux-gnu.so", "x86_64", "linux_i686"),
    (".cpython-315-darwin.so", "arm64", "macos_arm64"),
    (".cp315-win_amd64.pyd", "ARM64", "win_amd64"),
    (".cp39-win32.pyd", "AMD64", "win32"),
    (".cpython-313-wasm32-emscripten.so", "wasm32", "wasm32"),
    (".cpython-315-darwin.so", "x86_64", None),
    (".cp315-win_arm64.pyd", "ARM64", None),
    (".cpython-315-x86_64-linux-gnux32.so", "x86_64", None),
    (".cpython-315-powerpc64le-linux-gnu.so", "ppc64le", None),
]


def load_ctypes(release=NEWEST, platform_name=DEFAULT_PLATFORM):
    namespace = {}
    exec(render("ctypes", release, platform_name), namespace)
    return namespace


@pytest.fixture
def set_numpy_version(monkeypatch):
    monkeypatch.delitem(sys.modules, "numpy", raising=False)
    return lambda version: monkeypatch.setitem(
        sys.modules, "numpy", SimpleNamespace(__version__=version)
    )


@pytest.mark.parametrize("platform_name", sorted(PLATFORMS.keys() - {DEFAULT_PLATFORM}))
def test_ctypes_rejects_this_host_for_another_platform(platform_name):
    with pytest.raises(ImportError, match=f"these layouts are for {platform_name},"):
        load_ctypes(NEWEST, platform_name)


@pytest.mark.parametrize(("suffix", "machine", "expected"), HOSTS)
def test_each_host_passes_only_its_own_platform_check(suffix, machine, expected, monkeypatch):
    sources = {name: render("ctypes", NEWEST, name) for name in PLATFORMS}
    monkeypatch.setattr(importlib.machinery, "EXTENSION_SUFFIXES", [suffix])
    monkeypatch.setattr(platform, "machine", lambda: machine)
    for name, source in sources.items():
        platform_check = source.partition("if sys.implementation")[0]
        if name == expected:
            exec(platform_check, {})
        else:
            with pytest.raises(ImportError, match=name):
                exec(platform_check, {})


@pytest.mark.parametrize(
    ("release", "version"), [("1.26", "2.0.2"), ("2.0", "1.26.4"), ("2.6", "2.5.5"), ("2.6", "3.6")]
)
def test_ctypes_rejects_an_incompatible_numpy(release, version, set_numpy_version):
    namespace = load_ctypes(Release.parse(release))
    set_numpy_version(version)
    with pytest.raises(ImportError, match=f"{version} is imported"):
        namespace["PyObject"].from_address(id(namespace))
    with pytest.raises(ImportError, match=f"{version} is imported"):
        load_ctypes(Release.parse(release))


@pytest.mark.parametrize("version", ["2.2.0rc1", "2.6.0", "2.10.0.dev0+git1"])
def test_ctypes_accepts_a_later_numpy_with_the_same_abi(version, set_numpy_version):
    set_numpy_version(version)
    namespace = load_ctypes(Release(2, 2))
    assert namespace["PyVarObject"].from_address(id(HOSTS)).ob_size == len(HOSTS)


@pytest.mark.matrix
@pytest.mark.tools
def test_ctypes_rejects_a_free_threaded_python():
    command = [get_release_environment(NEWEST, "3.14t").python, "-"]
    process = subprocess.run(command, input=render("ctypes"), capture_output=True, text=True)
    assert "ImportError: these layouts are for a CPython with the GIL" in process.stderr


@pytest.mark.parametrize("platform_name", ["win_amd64", "win32"])
def test_cffi_rejects_windows_declarations(platform_name):
    with pytest.raises(cffi.CDefError, match=f"these_declarations_are_for_{platform_name}"):
        cffi.FFI().cdef(render("cffi", NEWEST, platform_name))


@pytest.mark.parametrize(
    ("platform_name", "host_types"),
    [
        ("linux_x86_64", {"intptr_t": "int32_t"}),
        ("macos_arm64", {"wchar_t": "uint16_t"}),
        ("linux_i686", {"wchar_t": "uint16_t"}),
        ("win_amd64", {"intptr_t": "int32_t", "DWORD": "uint32_t"}),
    ],
)
def test_cffi_rejects_a_host_with_narrower_types(platform_name, host_types):
    source = render("cffi", NEWEST, platform_name)
    for name, host_type in host_types.items():
        source = source.replace(f" {name} ", f" {host_type} ")
    ffi = cffi.FFI()
    ffi.cdef(source)
    with pytest.raises(TypeError, match=f"these_declarations_require_{platform_name}"):
        _ = ffi.cast("PyArrayObject_fields *", 0).nd
