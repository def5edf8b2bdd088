"""Parses translated MyST into doctree nodes."""

from collections.abc import Collection

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from structs.site.content.links import resolve_mention


def _adjust_nodes(
    children: list[nodes.Node], own_name: str, parameters: Collection[str]
) -> list[nodes.Node]:
    root = nodes.Element("", *children)
    for node in list(root.findall(nodes.Element)):
        if isinstance(node, nodes.raw):  # Prose has no HTML: `<name>` is text.
            text = node.astext()
            is_inline = node.parent is not root or not text.endswith("\n")
            node.parent.replace(node, nodes.Text(text) if is_inline else nodes.paragraph("", text))
        elif isinstance(node, nodes.literal) and own_name:
            name = resolve_mention(node.astext(), scope=own_name.partition(".")[0])
            is_local = name == own_name or node.astext() in parameters
            node["catalog_name"] = "" if is_local else name
    return root.children


def parse_blocks(directive: SphinxDirective, text: str, own_name: str = "") -> list[nodes.Node]:
    """Parse paragraphs about `own_name`, in which a bare member name refers to the same struct."""
    return _adjust_nodes(directive.parse_text_to_nodes(f"{text}\n"), own_name, ())


def parse_inline(
    directive: SphinxDirective, text: str, own_name: str = "", parameters: Collection[str] = ()
) -> list[nodes.Node]:
    """Parse inline text. Neither `own_name` nor any of `parameters` becomes a link."""
    children, messages = directive.parse_inline(text)
    return _adjust_nodes([*children, *messages], own_name, parameters)
