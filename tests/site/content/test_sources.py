"""Pages and catalog prose may contain only tested code and existing names."""

import dataclasses
import os
import re
import subprocess
import sys
from inspect import cleandoc

import pytest
from markdown_it import MarkdownIt

from structs import catalog
from structs.formatting.example_regions import parse_regions
from structs.paths import DOCS
from structs.runner.example import load_shipped_examples
from structs.site.content.c_lexer import tokenize
from structs.site.translation.sources import list_field_texts
from structs.toolchain import environments, headers
from structs.toolchain.build import build_module
from structs.toolchain.c_tokens import read_source

PARSER = MarkdownIt().disable("inline")
PAGES = {
    path.relative_to(DOCS).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted(DOCS.rglob("*.md"))
}
# Anything else might be C: an unlabelled or indented block, `cpp`, {code-block}, {literalinclude}.
NON_C_LANGUAGES = {"console", "text", "json", "toml", "yaml", "ini", "python", "rust", "rst"}
UNTESTED_DIRECTIVES = {"{code}", "{code-block}", "{sourcecode}", "{literalinclude}", "{raw}"}
NUMPY_NAME = re.compile(
    r"\b_?(?:NPY_|npy_|Npy|PyArray|PyUFunc|PyData(?:Type|Mem)_|UFUNC_)\w*[^\W_]\b"
)


def find_code_blocks(text):
    """Yield the label and the content of each code block, however deeply directives nest it."""
    text = re.sub(r"(?m)^( *)(:{3,})", lambda m: m[1] + "~" * len(m[2]), text)
    for token in PARSER.parse(text):
        if token.type in ("fence", "code_block"):
            label = token.info.split()[0] if token.info.strip() else ""
            yield label, token.content
            if label.startswith("{") and label not in ("{session}", "{eval-rst}"):
                yield from find_code_blocks(token.content)


def find_untested_code(text):
    return [
        content
        for label, content in find_code_blocks(text)
        if label in UNTESTED_DIRECTIVES
        or not (label in NON_C_LANGUAGES or label.startswith("{"))
        or (label != "{session}" and re.search(r"(?m)^ *>>>|^#include|\.\. code", content))
    ] + re.findall(r"(?m)^ *>>>.*", re.sub(r"(?ms)^ *(`{3,}).*?^ *\1 *$", "", text))


def list_catalog_prose():
    for item in catalog.items().values():
        for listing in item.listings:
            for field in dataclasses.fields(listing):
                for text in list_field_texts(getattr(listing, field.name)):
                    yield item.name, cleandoc(text)


@pytest.mark.parametrize(
    "text",
    [
        "```c\nint x;\n```",
        "```\nint x;\n```",
        "Text.\n\n    int x;\n",
        "```{code-block} c\nint x;\n```",
        "````{note}\n```cpp\nint x;\n```\n````",
        ":::{note}\n```c\nint x;\n```\n:::",
        "```text\n#include <Python.h>\n```",
        "```python\n>>> 1\n1\n```",
        ">>> 1\n1",
    ],
)
def test_untested_code_is_detected(text):
    assert find_untested_code(text)


def test_every_c_block_and_session_comes_from_a_directive():
    texts = [*PAGES.items(), *list_catalog_prose()]
    assert not {location: code for location, text in texts if (code := find_untested_code(text))}


def test_catalog_prose_has_no_role_or_directive():
    assert not [
        name for name, text in list_catalog_prose() if re.search(r"\{[a-z][\w:-]*\}`|```\{", text)
    ]


def test_every_example_has_a_page():
    for name, example in load_shipped_examples().items():
        topic = next(p for p in example.path.parents if p.parent.name == "examples").name
        if topic == "pitfalls":
            pitfall = name.rpartition("_")[0]
            assert f"{{pitfall}} {pitfall}\n" in PAGES[f"pitfalls/{pitfall}.md"]
        elif topic == "functions":
            assert list(parse_regions(example.path)), name
        else:
            assert f"{{example}} {name}\n" in PAGES[f"examples/{topic}/{name}.md"]


def test_every_numpy_name_in_an_example_has_an_entry_to_link_to():
    assert not {
        token.text: example.name
        for example in load_shipped_examples().values()
        for path in example.sources
        for token in tokenize(read_source(path))
        if token.kind == "identifier" and not token.catalog_name and NUMPY_NAME.match(token.text)
    }


def run_sessions(text, directory):
    """Run the sessions in `text` in one interpreter, which can import the shipped examples."""
    session = "\n".join(
        content for label, content in find_code_blocks(text) if label == "{session}"
    )
    for line in re.findall(r"(?m)^>>> (?:import|from) (.*)", session):
        for name in set(re.findall(r"\w+", line)) & load_shipped_examples().keys():
            build_module(
                load_shipped_examples()[name].path,
                environments.get_installed_environment(),
                directory,
            )
    (directory / "session.txt").write_text(session, encoding="utf-8")
    return subprocess.run(
        [sys.executable, "-m", "doctest", "-v", "-o", "ELLIPSIS", "session.txt"],
        cwd=directory,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )


@pytest.mark.parametrize("name", [name for name, text in PAGES.items() if "{session}" in text])
def test_sessions_run(name, tmp_path):
    result = run_sessions(PAGES[name], tmp_path)
    assert result.returncode == 0, result.stdout + result.stderr
    assert re.search(r"(?m)^[1-9]\d* passed", result.stdout)


def test_incorrect_session_fails(tmp_path):
    assert run_sessions("```{session}\n>>> 1 + 1\n3\n```", tmp_path).returncode == 1


def find_inline_code():
    """Yield the location and the text of each code span."""
    for location, text in [*PAGES.items(), *list_catalog_prose()]:
        for code in re.findall(r"`([^`\n]+)`", re.sub(r"(?ms)^ *(`{3,}).*?^ *\1 *$", "", text)):
            yield location, code


def test_members_in_inline_code_exist():
    items = catalog.items()
    assert not {
        code: location
        for location, code in find_inline_code()
        if re.fullmatch(r"\w+\.\w+", code) and code.split(".")[0] in items and code not in items
    }


@pytest.mark.matrix
def test_numpy_names_in_inline_code_are_in_the_catalog_or_a_header():
    unknown = {
        name: location
        for location, code in find_inline_code()
        if not code.endswith(".h")
        for name in NUMPY_NAME.findall(code)
        if name not in catalog.items()
    }
    for environment in reversed(environments.select_environments("all")):
        # Every branch counts: some names are defined only on other platforms.
        for header in (environment.numpy_include / "numpy").glob("*.h") if unknown else ():
            for name in headers.list_identifiers(environment, header.name):
                unknown.pop(name, None)
    assert not unknown
