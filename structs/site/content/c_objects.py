"""Registers catalog names as objects of Sphinx's C domain."""

from typing import Any

from docutils.statemachine import StringList
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.domains.c import CObject
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective

from structs import formatting, model
from structs.catalog import Item
from structs.releases import NEWEST
from structs.site.content.markup import build_inline


class _CatalogObject(CObject):
    """A C object whose signature node the caller fills, since it depends on the release."""

    @property
    def object_type(self) -> str:
        return self.objtype

    def describe_signature(self, *arguments: Any, **keywords: Any) -> None:
        pass


def _get_signature(item: Item) -> tuple[str, str]:
    """Return the object type of `item`, and its signature in the last release that has it."""
    release = max(formatting.list_releases(item.listings, item.entry), default=NEWEST)
    match listing := formatting.get_listing(item.listings, release):
        case model.Function():
            return "function", formatting.format_signature(listing, release)
        case model.Member():
            return "member", model.declare(model.pick(listing.type, release), item.name)
        case model.TypeObject():
            return "member", formatting.format_declaration(listing, release)
        case model.Typedef() | model.Callback():
            return "type", item.name
        case model.Struct() | model.Enum() | model.Enumerator():
            return type(listing).__name__.lower(), item.name
    return "macro", item.name


def _run_c_directive(parent: SphinxDirective, object_type: str, signature: str) -> Any:
    context = parent.lineno, parent.content_offset, "", parent.state, parent.state_machine
    _index, node = _CatalogObject(f"c:{object_type}", [signature], {}, StringList(), *context).run()
    return node.children[0], node.children[1]


def register_object(
    directive: SphinxDirective, item: Item
) -> tuple[addnodes.desc_signature, addnodes.desc_content]:
    """Register `item`, and return the two children of its `desc` node for the caller to fill."""
    signature, content = _run_c_directive(directive, *_get_signature(item))
    if isinstance(item.listings[0], model.Enumerator):
        # NumPy's manual also lists an enumerator under the name of its enum.
        qualified, _ = _run_c_directive(directive, "enumerator", f"{item.entry.name}.{item.name}")
        anchor = build_inline("", "no-search")
        anchor["ids"] = qualified["ids"]
        signature += anchor
    return signature, content


def _clear_symbols(app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
    """Remove the symbols of all outdated pages before any is read, so that an entry can move.

    Sphinx clears each page only as it reads it, and skips a scope that has no declaration of its
    own, such as ``noprefix`` in ``noprefix.MAX``.
    """
    root = env.domains.c_domain.data["root_symbol"]
    current_docnames = env.found_docs.difference(docnames)
    for scope in [root, *(symbol for symbol in root.children if not symbol.declaration)]:
        for docname in {symbol.docname for symbol in scope.children} - current_docnames - {None}:
            scope.clear_doc(docname)


def setup(app: Sphinx) -> None:
    app.connect("env-before-read-docs", _clear_symbols)
