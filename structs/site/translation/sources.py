"""Extract the English text of the catalog, the Python modules and the HTML templates."""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path

import jinja2
from jinja2.ext import extract_from_ast

from structs import catalog
from structs.model import Argument
from structs.paths import DOCS

#: A domain, an English text, and the entry, page or module that it is in.
type Occurrence = tuple[str, str, str]

#: The model's fields that contain prose, or a mapping to prose.
PROSE_FIELDS = (
    "doc",
    "instead",
    "arguments",
    "result",
    "errors",
    "raises",
    "needs_gil",
    "data",
    "gil",
    "successor",
)

_PACKAGE_DIRECTORY = Path(__file__).resolve().parents[2]


def extract_catalog_texts() -> Iterator[Occurrence]:
    """Yield the prose of all entries, members and enumerators."""
    for item in catalog.items().values():
        for listing in item.listings:
            for field in PROSE_FIELDS:
                if field == "instead" and getattr(listing, "replacement", None):
                    continue  # An interface message states the replacement.
                origin = item.name if field == "doc" else f"{item.name} ({field})"
                for text in list_field_texts(getattr(listing, field, "")):
                    yield f"catalog/{item.subject}", text, origin


def list_field_texts(value: object) -> list[str]:
    """Return the strings in `value`, which is a field of a listing."""
    match value:
        case str(text) | Argument(doc=text):
            return [text]
        case Mapping():
            return [text for each in value.values() for text in list_field_texts(each)]
    return []


def extract_interface_texts() -> Iterator[Occurrence]:
    """Yield each string literal in ``_()`` or ``N_()``, in the package and the templates."""
    for path in sorted(_PACKAGE_DIRECTORY.rglob("*.py")):
        if b"_(" in (source := path.read_bytes()):
            module = path.relative_to(_PACKAGE_DIRECTORY).as_posix()
            yield from (("interface", text, module) for text in extract_marked_strings(source))
    templates = jinja2.Environment()
    for path in sorted((DOCS / "_templates").glob("*.html")):
        template = templates.parse(path.read_text(encoding="utf-8-sig"))
        for _line, _function, text in extract_from_ast(template, ["_"]):
            yield "interface", str(text), path.name


def extract_marked_strings(source: bytes) -> Iterator[str]:
    """Yield the literals that ``source`` passes to ``_()`` or ``N_()``, in source order."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        match call:
            case ast.Call(
                ast.Name("_" | "N_") | ast.Attribute(attr="_" | "N_"), [ast.Constant(str(text)), *_]
            ):
                yield text
