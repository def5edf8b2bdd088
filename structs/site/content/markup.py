"""Constructors for the standard docutils nodes that the directives return."""

from collections.abc import Iterable, Sequence

from docutils import nodes
from sphinx import addnodes

from structs.site.content.nodes import c_code, collapsible, inline_label

#: Inline content: plain text, one node, or several.
type Inline = str | nodes.Node | Sequence[Inline]

_BLOCKS = nodes.paragraph, nodes.bullet_list


def flatten_inline(content: Inline) -> list[nodes.Node]:
    """Return `content` as a list of nodes."""
    if isinstance(content, nodes.Node):
        return [content]
    if isinstance(content, str):
        return [nodes.Text(content)] if content else []
    return [node for part in content for node in flatten_inline(part)]


def join_inline(separator: str, parts: Iterable[Inline]) -> list[nodes.Node]:
    """Return `parts` with `separator` between them."""
    return flatten_inline([(separator if index else "", part) for index, part in enumerate(parts)])


def build_inline(content: Inline, classes: str = "") -> nodes.inline:
    return nodes.inline("", "", *flatten_inline(content), classes=classes.split())


def build_paragraph(content: Inline, classes: str = "") -> nodes.paragraph:
    return nodes.paragraph("", "", *flatten_inline(content), classes=classes.split())


def build_container(children: Iterable[nodes.Node], classes: str = "") -> nodes.container:
    return nodes.container("", *children, classes=classes.split())


def build_literal(code: str) -> nodes.literal:
    """Return inline code. A catalog name becomes a link when the page is written."""
    return nodes.literal(code, code)


def build_c_code(code: str, **attributes: object) -> c_code:
    return c_code(code, code, language="c", force=True, **attributes)


def build_label(content: Inline, classes: str) -> inline_label:
    return inline_label("", "", *flatten_inline([" (", content, ")"]), classes=classes.split())


def build_badge(content: Inline, style: str) -> inline_label:
    return build_label(content, f"badge {style}")


def build_release_cell(release: object) -> nodes.literal:
    """Return `release` as code. The Markdown writer would format plain "1.20" as the number 1.2."""
    return build_literal(str(release))


def _build_link(content: str, role: str, target: str) -> addnodes.pending_xref:
    attributes = {"refdomain": "std", "reftype": role, "reftarget": target, "refexplicit": True}
    return addnodes.pending_xref("", build_inline(content), **attributes)


def build_page_link(content: str, docname: str) -> addnodes.pending_xref:
    return _build_link(content, "doc", f"/{docname}")


def build_label_link(content: str, label: str) -> addnodes.pending_xref:
    return _build_link(content, "ref", label)


def build_section(
    anchor: str, title: Inline, children: Iterable[nodes.Node], classes: str = ""
) -> nodes.section:
    heading = nodes.title("", "", *flatten_inline(title))
    return nodes.section("", heading, *children, ids=[anchor], classes=classes.split())


def build_collapsible(
    summary: Inline, children: Iterable[nodes.Node], classes: str = "", *, expanded: bool = False
) -> collapsible:
    summary_node = build_paragraph(summary)
    return collapsible("", summary_node, *children, classes=classes.split(), open=expanded)


def build_bullet_list(items: Iterable[Inline], classes: str = "") -> nodes.bullet_list:
    list_items = (nodes.list_item("", build_paragraph(item)) for item in items)
    return nodes.bullet_list("", *list_items, classes=classes.split())


def build_definition_list(definitions: Iterable[tuple[Inline, Inline]]) -> nodes.definition_list:
    items = (
        nodes.definition_list_item(
            "",
            nodes.term("", "", *flatten_inline(term)),
            nodes.definition("", body if isinstance(body, _BLOCKS) else build_paragraph(body)),
        )
        for term, body in definitions
    )
    return nodes.definition_list("", *items, classes=["terms", "simple"])


def build_table(
    header: Sequence[Inline], rows: Iterable[Sequence[Inline]], classes: str = ""
) -> nodes.table:
    """Return a table whose first column contains the row headers."""

    def build_row(cells: Sequence[Inline]) -> nodes.row:
        return nodes.row("", *(nodes.entry("", build_paragraph(cell)) for cell in cells))

    group = nodes.tgroup(cols=len(header))
    group += [nodes.colspec(colwidth=12, stub=index == 0) for index in range(len(header))]
    group += [nodes.thead("", build_row(header)), nodes.tbody("", *map(build_row, rows))]
    return nodes.table("", group, classes=["colwidths-auto", "generated", *classes.split()])
