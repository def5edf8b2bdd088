"""Doctest comments and their directives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs.releases import Release
from structs.runner.example import load_example

COMMENT_STYLES = [
    "/*\n>>> {}\n*/",
    "/* >>> {} */",
    "/**\n * Text.\n * >>> {}\n **/",
    "/*\n** >>> {}\n*/",
    "int x; ///< >>> {}\n",
    "  // >>> {}\n",
]
OTHER_CODE = [
    "",
    "/* >>>>>>>> */",
    'char *s = "/* >>> 0 */";',
    "/* Like Java's >>> operator, or vector<vector<vector<int>>> f(x). */",
    "/* Requires NumPy >= 2.0 */",
    "int x;\n\n",
]


@pytest.fixture(scope="module")
def load_source(tmp_path_factory):
    path = tmp_path_factory.mktemp("parsing") / "m.c"

    def load_source(source):
        path.write_text(source, encoding="utf-8")
        return load_example(path)

    return load_source


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.tuples(st.sampled_from(OTHER_CODE), st.sampled_from(COMMENT_STYLES)), min_size=1)
)
def test_every_statement_is_extracted_with_its_line_number(load_source, parts):
    source = "\n".join(f"{code}\n{style.format(f'x{i}')}" for i, (code, style) in enumerate(parts))
    example = load_source(source)
    assert example.load_error is None
    statements = {i: line for i, line in enumerate(example.doctest.splitlines()) if line}
    assert list(statements.values()) == [f">>> x{index}" for index in range(len(parts))]
    for index, statement in statements.items():
        assert statement in source.splitlines()[example.locate_doctest_line(index).line - 1]


@pytest.mark.parametrize(
    "source",
    [
        "/* >>> 1 */\n/* Example: >>> f() */",
        "/* >>> 1 */\n/* Call it as >>> m.f(1) */",
        "/*\n * >>> f()\n   undecorated\n */",
        "/* >>> 1 */\n//\N{NO-BREAK SPACE}>>> f()",
        "// >>> if x: f()\nint x; // ...     g()",
    ],
)
def test_a_line_that_doctest_would_ignore_is_an_error(load_source, source):
    location, message = load_source(source).load_error
    assert location.line == 2
    assert "cannot be run" in message


def test_directives(write_module):
    header = "Adds.\nRequires NumPy: >=1.20\nFails on NumPy >=2.0: crash: a: b"
    example = load_example(
        write_module("m", header=header, doctest=">>> 1\n\nRequires NumPy: <2.3")
    )
    assert example.summary == "Adds."
    releases = [Release(1, 19), Release(2, 2), Release(2, 3)]
    assert list(map(example.applies_to, releases)) == [False, True, False]
    assert example.get_expected_failures(Release(1, 26)) == ()
    assert str(*example.get_expected_failures(Release(2, 0))) == "crash: a: b"


@pytest.mark.parametrize(
    "line", ["Requires NumPy: new", "Requires NumPy: >=2.0.1", "Fails on NumPy: boom"]
)
def test_an_invalid_directive_is_an_error(write_module, line):
    location, message = load_example(write_module("m", header=line)).load_error
    assert location.line == 2
    assert "is not a" in message


@pytest.mark.parametrize(
    "source",
    [
        "/* >>> 1 */\n/* Requires NumPy: >=2.0\n>>> 2 */",
        "/* >>> 1 */\n/* Fails on NumPy: crash */",
        "\n// Requires NumPy: >=2.0\n\n// >>> 1",
    ],
)
def test_a_directive_in_another_comment_is_an_error(load_source, source):
    location, message = load_source(source).load_error
    assert location.line == 2
    assert "must be in the first comment" in message
