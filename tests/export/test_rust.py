"""The Rust export asserts its own sizes and offsets, so rustc accepts only a right one."""

import os
import re
import subprocess

import pytest

from structs.export import render
from structs.measurements import layouts
from structs.releases import NEWEST, OLDEST, RELEASES, Release

pytestmark = pytest.mark.tools

# `core` is installed only for the host. These lang items suffice to compute a layout.
BARE_CORE = """
#![feature(no_core, lang_items)]
#![no_core]
#![allow(warnings)]
#[lang = "pointee_sized"] trait PointeeSized {}
#[lang = "meta_sized"] trait MetaSized: PointeeSized {}
#[lang = "sized"] trait Sized: MetaSized {}
#[lang = "copy"] trait Copy {}
#[lang = "drop_in_place"] unsafe fn drop_in_place<T: PointeeSized>(_: *mut T) {}
pub enum Option<T> { None, Some(T) }
pub mod ffi { pub type c_char = u8; pub enum c_void {} }
"""


def run_rustc(source, directory, *options, **variables):
    (directory / "declarations.rs").write_text(source)
    command = ["rustc", "--crate-type=lib", "--edition=2021", *options, "declarations.rs"]
    return subprocess.run(
        command, cwd=directory, capture_output=True, text=True, env=os.environ | variables
    )


def test_rustc_accepts_every_release(tmp_path):
    source = "".join(f"pub mod v{r.major}_{r.minor} {{\n{render('rust', r)}}}\n" for r in RELEASES)
    process = run_rustc(source, tmp_path, "--emit=metadata", "--deny=warnings")
    assert process.returncode == 0, process.stderr


def test_rustc_rejects_a_wrong_member(tmp_path):
    source = render("rust").replace("pub elsize: npy_intp", "pub elsize: i32, pub more: [i32; 3]")
    assert (
        "size_of::<PyArray_Descr>() == 88" in run_rustc(source, tmp_path, "--emit=metadata").stderr
    )


@pytest.mark.parametrize("platform", sorted(layouts.PLATFORMS.keys() - {"linux_x86_64"}))
def test_rustc_rejects_another_platform(platform, tmp_path):
    process = run_rustc(render("rust", NEWEST, platform), tmp_path, "--emit=metadata")
    assert f"error: these layouts are for {platform}" in process.stderr


def test_rustc_rejects_a_free_threaded_build(tmp_path):
    process = run_rustc(render("rust"), tmp_path, "--emit=metadata", "--cfg=Py_GIL_DISABLED")
    assert "error: these layouts are for a CPython with the GIL" in process.stderr


def test_check_cfg_reports_no_warning(tmp_path):
    options = ("--emit=metadata", "--check-cfg=cfg()", "--deny=warnings")
    process = run_rustc(render("rust"), tmp_path, *options)
    assert process.returncode == 0, process.stderr


@pytest.mark.parametrize("platform", layouts.PLATFORMS)
@pytest.mark.parametrize("release", [OLDEST, Release(2, 0), NEWEST], ids=str)
def test_rustc_agrees_on_other_platforms(release, platform, tmp_path):
    source = re.sub(
        r"(?s)const _: \(\) = \{.*?\};|pub const .*?;", "", render("rust", release, platform)
    )
    source = source.replace("core::ffi", "crate::ffi").replace("Option<", "crate::Option<")
    target = layouts.PLATFORMS[platform].replace("arm64-apple-macosx11", "aarch64-apple-darwin")
    names = re.findall(r"pub struct (\w+) \{\n\s+pub", source)
    # The compiler reports only the layouts that something needs.
    uses = "".join(f"pub fn use_{name}(_: &{name}) {{}}\n" for name in names)
    options = (f"--target={target}", "-Zprint-type-sizes", "--emit=llvm-ir", "-Clink-dead-code")
    process = run_rustc(BARE_CORE + source + uses, tmp_path, *options, RUSTC_BOOTSTRAP="1")
    assert process.returncode == 0, process.stderr
    reports = dict(re.findall(r"(?s)type: `(?:\w+::)*(\w+)`: (.*?)(?=type: `|\Z)", process.stdout))
    for name in names:
        if layout := layouts.get_layout(name, release, platform):
            assert reports[name].startswith(f"{layout.size} bytes, alignment: {layout.alignment} ")
            offset, offsets = 0, []
            for kind, size in re.findall(r"(field|padding)[^:]*: (\d+) bytes", reports[name]):
                offsets += [offset] if kind == "field" else []
                offset += int(size)
            assert offsets == ([member.offset for member in layout.members] or [0]), name
