"""The steps that run on a resolved doctree, because they depend on the builder."""

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders import Builder
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.nodes import make_refnode

from structs import catalog, formatting
from structs.formatting.i18n import _
from structs.releases import OLDEST, RELEASES
from structs.site.content.domain import get_catalog_domain
from structs.site.content.html.page import render_controls
from structs.site.content.links import UrlResolver, resolve_mention
from structs.site.content.nodes import HTML_ONLY, control, generated_download
from structs.site.content.selection import mark_selection


def _can_be_linked(node: nodes.Element) -> bool:
    if isinstance(node, nodes.reference | nodes.title | addnodes.desc_signature):
        return False
    return node.parent is None or _can_be_linked(node.parent)


def _mark_first_release(link: nodes.reference, item: catalog.Item) -> None:
    """Let the style sheet show when `item` was added, while an earlier release is selected."""
    first = min(formatting.list_releases(item.listings, item.entry), default=OLDEST)
    if first != OLDEST:
        link["reftitle"] = _("since {release}", release=first)
        mark_selection(link, RELEASES[RELEASES.index(first) :])


def _link_catalog_names(builder: Builder, doctree: nodes.document, docname: str) -> None:
    """Link inline code that names an entry. A ``catalog_name`` attribute overrides its text."""
    docnames = get_catalog_domain(builder.env).placement.docnames
    for literal in list(doctree.findall(nodes.literal)):
        name = literal.get("catalog_name", resolve_mention(literal.astext()))
        if name in docnames and _can_be_linked(literal):
            parent = literal.parent
            link = make_refnode(builder, docname, docnames[name], f"c.{name}", literal)
            parent.replace(literal, link)
            literal.parent = link
            if doctree.get("has_pickers"):
                _mark_first_release(link, catalog.items()[name])


def _write_downloads(builder: Builder, doctree: nodes.document) -> None:
    """Write each file under a stable URL. Sphinx would hash the path of a file on disk into it."""
    for node in list(doctree.findall(generated_download)):
        path = builder.outdir / "_downloads" / node["filename"]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(node["generate"]())
        node.replace_self(addnodes.download_reference("", node.astext(), filename=node["filename"]))


def _remove_controls(doctree: nodes.document) -> None:
    for node in list(doctree.findall(nodes.Element)):
        if HTML_ONLY in node["classes"]:
            node.parent.remove(node)
        elif isinstance(node, control):
            node.parent.replace(node, node.children)


def _adapt_to_builder(app: Sphinx, doctree: nodes.document, docname: str) -> None:
    builder = app.builder
    _link_catalog_names(builder, doctree, docname)
    # EPUB and the help formats are HTML too, but they run no scripts and offer no downloads.
    if isinstance(builder, StandaloneHTMLBuilder) and builder.download_support:
        _write_downloads(builder, doctree)
        render_controls(doctree, UrlResolver(builder, docname))
    else:
        _remove_controls(doctree)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _adapt_to_builder)
