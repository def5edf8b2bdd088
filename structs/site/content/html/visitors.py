"""The HTML translator's visitors for the custom nodes."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

from structs.site.content.html.highlighting import highlight_c
from structs.site.content.links import UrlResolver
from structs.site.content.nodes import c_code, c_inline, collapsible, control, inline_label


def _visit_code(translator: HTML5Translator, node: c_code | c_inline) -> None:
    code = highlight_c(
        node.astext(),
        UrlResolver(translator.builder, translator.builder.current_docname),
        declared_name=node.get("declared_name", ""),
        marked_lines=node.get("marked_lines", ()),
        hide_doctest=node.get("hide_doctest", False),
    )
    tag = "pre" if isinstance(node, c_code) else "code"
    translator.body.append(f'<{tag} class="c-code">{code}</{tag}>')
    raise nodes.SkipNode


def _visit_control(translator: HTML5Translator, node: control) -> None:
    translator.body.append(node["html"])
    raise nodes.SkipNode


def _visit_label(translator: HTML5Translator, node: inline_label) -> None:
    translator.body.append(f" {translator.starttag(node, 'span', '')}")
    for child in node.children[1:-1]:
        child.walkabout(translator)
    translator.body.append("</span>")
    raise nodes.SkipNode


def _visit_collapsible(translator: HTML5Translator, node: collapsible) -> None:
    summary, *children = node.children
    attributes = ' open="open"' if node["open"] else ""
    translator.body.append(f'<details class="{" ".join(node["classes"])}"{attributes}><summary>')
    for child in summary.children:
        child.walkabout(translator)
    translator.body.append("</summary>")
    for child in children:
        child.walkabout(translator)
    translator.body.append("</details>\n")
    raise nodes.SkipNode


def setup(app: Sphinx) -> None:
    app.add_node(c_code, html=(_visit_code, None))
    app.add_node(c_inline, html=(_visit_code, None))
    app.add_node(control, html=(_visit_control, None))
    app.add_node(inline_label, html=(_visit_label, None))
    app.add_node(collapsible, html=(_visit_collapsible, None))
