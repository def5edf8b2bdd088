"""Code listings with a caption and a copy button."""

from docutils import nodes

from structs.site.content.markup import Inline, build_container, build_paragraph
from structs.site.content.nodes import copy_button


def build_listing(caption: Inline, code: nodes.literal_block) -> nodes.container:
    header = build_container([build_paragraph(caption), copy_button()])
    return build_container([header, code], "listing")


def build_doctest_listing(caption: Inline, doctest: str) -> nodes.container:
    text = doctest.rstrip("\n")
    code = nodes.literal_block(text, text, language="pycon", force=True, trim_flags=False)
    return build_listing(caption, code)
