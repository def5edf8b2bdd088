"""The Sphinx extension for everything around a page's content: translation, layout and search."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from structs.site.frame import incremental, layout, search, translation


def _connect_html_handlers(app: Sphinx) -> None:
    """Leave every other builder, such as ``text`` and ``epub``, as Sphinx ships it."""
    if app.builder.name == "html":
        layout.setup(app)
        search.setup(app)
        incremental.setup(app)


def setup(app: Sphinx) -> ExtensionMetadata:
    """Register the extension."""
    translation.setup(app)
    # In the Markdown pages, a custom node without a handler of its own shows its children.
    app.add_node(nodes.Element, llm_markdown=(lambda translator, node: None,) * 2)
    app.connect("builder-inited", _connect_html_handlers)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
