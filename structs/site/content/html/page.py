"""Renders the controls of one page, which need the URLs of other pages."""

import json
from zlib import crc32

from docutils import nodes
from sphinx.util.osutil import relative_uri

from structs.site.content.html.diagrams import render_diagram
from structs.site.content.html.flag_decoder import render_flag_decoder
from structs.site.content.html.forms import (
    render_comparison_template,
    render_copy_button,
    render_pickers,
)
from structs.site.content.html.struct_layout import render_layout_variants
from structs.site.content.links import UrlResolver
from structs.site.content.nodes import (
    control,
    copy_button,
    flag_decoder,
    struct_layout,
    svg_diagram,
)


def render_controls(doctree: nodes.document, resolver: UrlResolver) -> None:
    """Set the ``html`` attribute of each control, and add the pickers if the page needs them."""
    variants = {}
    for node in doctree.findall(control):
        match node:
            case copy_button():
                node["html"] = render_copy_button()
            case svg_diagram():
                node["html"] = render_diagram(node["name"], resolver)
            case flag_decoder():
                node["html"] = render_flag_decoder(node["word"], node["flag_names"], resolver)
            case struct_layout():
                name = node["name"]
                _indices, layouts = variants[name] = render_layout_variants(name, resolver)
                node["html"] = f'<div class="no-search" data-struct="{name}">{layouts[0]}</div>'
    if doctree.get("has_pickers"):
        html = render_pickers()
        if variants:
            html += render_comparison_template(_write_variants(variants, resolver))
        doctree.insert(0, control(html=html))


def _write_variants(variants: object, resolver: UrlResolver) -> str:
    """Write the script that a page loads for any selection but the default, and return its URL."""
    builder, docname = resolver
    filename = f"_variants/{docname}.js"
    path = builder.outdir / filename
    path.parent.mkdir(parents=True, exist_ok=True)
    data = json.dumps(variants, ensure_ascii=False, separators=(",", ":"))
    path.write_text(f"npstructsVariants={data}\n", encoding="utf-8")
    # The checksum keeps a browser from combining a new page with cached data.
    return f"{relative_uri(builder.get_target_uri(docname), filename)}?v={crc32(data.encode()):x}"
