"""Highlights C as HTML, with links to the catalog's entries."""

from collections.abc import Container
from html import escape

from structs.runner.comments import find_doctest_comment
from structs.site.content.c_lexer import Token, tokenize
from structs.site.content.links import UrlResolver

_CSS_CLASSES = {"comment": "c", "string": "s", "keyword": "k", "number": "m"}

# The page of CPython's manual for each of its types that NumPy's declarations use.
_CPYTHON_PAGES = {
    "PyBytesObject": "bytes",
    "PyFloatObject": "float",
    "PyHeapTypeObject": "typeobj",
    "PyObject": "structures",
    "PyTypeObject": "type",
    "PyType_Slot": "type",
    "PyUnicodeObject": "unicode",
    "PyVarObject": "structures",
    "Py_UCS4": "unicode",
    "Py_hash_t": "hash",
    "Py_ssize_t": "intro",
    "vectorcallfunc": "call",
}


def _get_tags(token: Token, resolver: UrlResolver, declared_name: str) -> tuple[str, str]:
    """Return the start and end tag for `token`. Only a declaration links to CPython's manual."""
    if token.text == declared_name:
        return "<b>", "</b>"
    if declared_name and (page := _CPYTHON_PAGES.get(token.text)):
        return f'<a href="https://docs.python.org/3/c-api/{page}.html#c.{token.text}">', "</a>"
    if token.catalog_name and (url := resolver.get_url(token.catalog_name)):
        return f'<a href="{url}">', "</a>"
    if token.kind in _CSS_CLASSES:
        return f'<span class="{_CSS_CLASSES[token.kind]}">', "</span>"
    return "", ""


def highlight_c(
    code: str,
    resolver: UrlResolver,
    *,
    declared_name: str = "",
    marked_lines: Container[int] = (),
    hide_doctest: bool = False,
) -> str:
    """Return HTML whose text is exactly `code`, so that the copy button can read it back."""
    lines, is_hidden = [""], False
    for token in tokenize(code):
        if token.kind != "whitespace":
            is_comment = token.kind == "comment"
            is_hidden = hide_doctest and is_comment and bool(find_doctest_comment(token.text))
        start_tag, end_tag = _get_tags(token, resolver, declared_name)
        if is_hidden:
            start_tag, end_tag = '<span hidden="hidden">', "</span>"
        # No element spans two lines, so that <mark> can enclose any line.
        for text in token.text.splitlines(keepends=True):
            lines[-1] += f"{start_tag}{escape(text, quote=False)}{end_tag}"
            if text.endswith("\n"):
                lines.append("")
    return "".join(
        f"<mark>{line}</mark>" if number in marked_lines else line
        for number, line in enumerate(lines)
    )
