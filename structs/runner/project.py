"""Generates a standalone project from an example, which pip builds with meson-python."""

from structs import catalog
from structs.model import pick
from structs.paths import EXAMPLES
from structs.releases import RELEASES, Release
from structs.runner.example import Example
from structs.toolchain.build import STATIC_LIBRARY_DIRECTORIES, select_language
from structs.toolchain.c_tokens import read_source, split_tokens

_PYPROJECT = """\
[build-system]
requires = ["meson-python>=0.16", "{build_numpy}"]
build-backend = "mesonpy"

[project]
name = "{distribution}"
version = "0.1.0"
dependencies = ["{numpy}"]
"""

_MESON = """\
project('{name}', {languages})

python = import('python').find_installation(pure: false)
# dependency('numpy') is simpler, but finds only NumPy 2.
numpy_include = run_command(
  python, '-c', 'import numpy; print(numpy.get_include())',
  check: true,
).stdout().strip()

python.extension_module(
  '{name}',
  [{sources}],
  dependencies: [
    declare_dependency(compile_args: ['-I' + numpy_include]),
{libraries}    meson.get_compiler('c').find_library('m', required: false),
  ],
  install: true,
)
"""

_MESON_LIBRARY = """\
    meson.get_compiler('c').find_library('{name}', dirs: numpy_include / '{directory}'),
"""

_README = """\
# {name}

{summary}

Build the module, then run the doctest in the comments of `{main_file}`:

```console
pip install .
python test_{name}.py
```
"""

_TEST_SCRIPT = r'''"""Runs the doctest in the comments of the C sources. pytest can run it too."""

import doctest
import re
from pathlib import Path

SOURCES = {file_names}
LITERAL_OR_COMMENT = re.compile(
    r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(/\*.*?\*/|//[^\n]*(?:\n[ \t]*//[^\n]*)*)""",
    re.DOTALL,
)


def strip_markers(comment):
    if comment.startswith("//"):
        return re.sub(r"(?m)^[ \t]*//+!?<?", "", comment)
    first, *rest = comment[2:-2].lstrip("*!").rstrip().split("\n")
    if all(line.lstrip().startswith("*") for line in rest if line.strip()):
        return "\n".join([first, *(line.lstrip().lstrip("*") for line in rest)])
    indentation = re.search(r"(?m)^[ \t]*(?=\S)", "\n".join(rest))[0]
    return "\n".join([indentation + first.lstrip(), *rest])


def test_doctest():
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    namespace = {{"__name__": "__main__"}}
    for name in SOURCES:
        source = Path(__file__).with_name(name).read_text("utf-8-sig", "replace")
        for match in LITERAL_OR_COMMENT.finditer(source):
            text = re.sub(r"(?m)[ \t]+$", "", strip_markers(match[1] or "//"))
            if re.search(r"(?m)^[ \t]*>>>(?!>)", text):
                line = source.count("\n", 0, match.start())
                test = doctest.DocTestParser().get_doctest(text, namespace, name, name, line)
                runner.run(test, clear_globs=False)
                namespace = test.globs
    assert runner.tries, "no comment contains a doctest"
    assert not runner.failures, f"{{runner.failures}} of {{runner.tries}} statements failed"


if __name__ == "__main__":
    test_doctest()
'''


def generate_project_files(example: Example) -> dict[str, bytes]:
    """Return the contents of the project's files, by name."""
    has_cxx = select_language(example.compiled_sources) == "c++"
    releases = [release for release in RELEASES if example.applies_to(release)]
    # A module built against 2.x also runs on 1.x, but not vice versa.
    build_releases = [release for release in releases if release.major >= 2] or releases
    fields = {
        "name": example.name,
        "main_file": example.path.name,
        "file_names": [path.name for path in example.sources],
        "summary": example.summary,
        "distribution": example.name.strip("_").replace("_", "-"),
        "numpy": _format_requirement(releases),
        "build_numpy": _format_requirement(build_releases),
        "languages": "'c', 'cpp', default_options: ['cpp_std=c++17']" if has_cxx else "'c'",
        "libraries": _format_libraries(example, releases),
        "sources": ", ".join(f"'{path.name}'" for path in example.compiled_sources),
    }
    texts = {
        "pyproject.toml": _PYPROJECT.format_map(fields),
        "meson.build": _MESON.format_map(fields),
        "README.md": _README.format_map(fields),
        f"test_{example.name}.py": _TEST_SCRIPT.format_map(fields),
    }
    copied_files = {
        path.name: path.read_bytes() for path in (*example.sources, EXAMPLES / "LICENSE")
    }
    return copied_files | {name: text.encode() for name, text in texts.items()}


def _format_libraries(example: Example, releases: list[Release]) -> str:
    """Return a Meson dependency for each static library that ``example`` needs in any release."""
    tokens = {token for path in example.sources for token in split_tokens(read_source(path))}
    entries = [entry for entry in catalog.entries() if entry.name in tokens]
    libraries = {pick(entry.library, release) for entry in entries for release in releases}
    return "".join(
        _MESON_LIBRARY.format(name=name, directory=directory)
        for name, directory in STATIC_LIBRARY_DIRECTORIES.items()
        # npyrandom calls npymath.
        if libraries & {name, "npyrandom"}
    )


def _format_requirement(releases: list[Release]) -> str:
    """Return a requirement that admits ``releases``, and future ones if they include the newest."""
    if not releases:
        return "numpy"
    gaps = [r for r in RELEASES if releases[0] < r < releases[-1] and r not in releases]
    later = [release for release in RELEASES if release > releases[-1]]
    specifiers = [f">={releases[0]}", *(f"!={r}.*" for r in gaps), *(f"<{r}" for r in later[:1])]
    return "numpy" + ",".join(specifiers)
