import doctest
import os
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from structs.cli import main
from structs.releases import PINS
from structs.runner.example import load_example, load_shipped_examples
from structs.runner.project import generate_project_files
from structs.toolchain.build import build_module

PASSING_EXAMPLES = [
    example for example in load_shipped_examples().values() if example.is_expected_to_pass
]


def test_the_list_omits_examples_with_expected_failures(capsys):
    assert main(["copy"]) == 0
    names = capsys.readouterr().out.splitlines()
    assert names == sorted(example.name for example in PASSING_EXAMPLES)
    assert names and not any(name.endswith("_wrong") for name in names)


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "meson.build").write_text("mine")
    assert main(["copy", PASSING_EXAMPLES[0].name, str(tmp_path)]) == 2
    assert "already has meson.build" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_usage_errors(tmp_path, capsys):
    assert main(["copy", PASSING_EXAMPLES[0].name + "x", str(tmp_path / "new")]) == 2
    assert f"did you mean {PASSING_EXAMPLES[0].name}" in capsys.readouterr().err
    assert main(["copy", PASSING_EXAMPLES[0].name]) == 2
    assert list(tmp_path.iterdir()) == []


def test_every_project_is_complete():
    assert load_shipped_examples()
    for name, example in load_shipped_examples().items():
        files = {key: content.decode() for key, content in generate_project_files(example).items()}
        compiled = set(re.findall(r"'(\w+\.c(?:pp)?)'", files["meson.build"]))
        assert compiled == {key for key in files if key.endswith((".c", ".cpp"))}, name
        for path in example.sources:
            included_names = re.findall(
                r'#\s*include\s*"(?!numpy/|Python\.h)([^"]+)"', files[path.name]
            )
            assert set(included_names) <= set(files), name
        statements = doctest.DocTestParser().get_examples(example.doctest)
        assert statements, name
        copies = [key for key in files if statements[-1].source.splitlines()[0] in files[key]]
        assert set(copies) <= {path.name for path in example.sources} | {"README.md"}, name
        assert not any(re.search(r"(import|from) structs\b", s.source) for s in statements), name
        project = tomllib.loads(files["pyproject.toml"])["project"]
        specifier = Requirement(*project["dependencies"]).specifier
        for release, pin in PINS.items():
            assert (pin.version in specifier) == example.applies_to(release), name


@pytest.mark.parametrize(
    ("name", "expected"),
    [("npy_isnan", []), ("npy_sinh", ["npymath"]), ("random_beta", ["npyrandom", "npymath"])],
)
def test_a_project_links_the_libraries_that_it_needs(write_module, name, expected):
    source = write_module("m", extra=f"/* npy_spacing */\n#define FUNCTION {name}")
    meson_build = generate_project_files(load_example(source))["meson.build"].decode()
    assert re.findall(r"find_library\('(npy\w+)'", meson_build) == expected


@pytest.mark.tools
def test_a_sample_installs_and_passes_without_this_package(tmp_path):
    portable = [example for example in PASSING_EXAMPLES if not example.requires]
    several_files = next(example for example in portable if len(example.compiled_sources) > 1)
    cxx = next(example for example in portable if example.path.suffix == ".cpp")
    names = (several_files.name, cxx.name, "api_float16", "api_random")
    directories = {name: tmp_path / f"my {name}" for name in names}
    for name, directory in directories.items():
        assert main(["copy", name, str(directory)]) == 0
    uv, python = find_uv_bin(), tmp_path / "venv" / "bin" / "python"
    subprocess.run([uv, "venv", "-q", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run(
        [uv, "pip", "install", "-q", "--python", python, *directories.values()], check=True
    )
    for name, directory in directories.items():
        subprocess.run([python, f"test_{name}.py"], cwd=directory, check=True)


def test_a_directory_name_that_stdout_cannot_encode(tmp_path):
    command = [sys.executable, "-m", "structs", "copy", "first_extension", tmp_path / "проект"]
    subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "ascii"}, check=True)
    assert (tmp_path / "проект" / "meson.build").is_file()


def test_the_test_script_runs_every_comment(write_module, environment, tmp_path):
    extra = 'char *s = "/* >>> 1 */";\n// >>> x += 1\n\n/** Text.\n * >>> x\n * 2\n */'
    source = write_module("m", doctest=">>> x = M.f(0)", extra=extra)
    script = source.with_name("test_m.py")
    script.write_bytes(generate_project_files(load_example(source))[script.name])
    build_module(source, environment, source.parent)
    subprocess.run([environment.python, script], check=True)
    source.write_bytes(source.read_bytes().replace(b"* 2", b"* 3").replace(b"\n", b"\r\n"))
    process = subprocess.run([environment.python, script], capture_output=True, text=True)
    assert process.returncode == 1
    assert 'File "m.c", line 13' in process.stdout
