"""Render each HTML page with the site's own template."""

import re
from html import escape
from pathlib import PurePosixPath
from typing import Any

from sphinx.application import Sphinx

from structs.formatting import i18n
from structs.site.frame.navigation import build_navigation_tree

# Sphinx and furo add these for parts of a page that the template replaces.
_UNUSED_ASSETS = {
    "doctools.js",
    "documentation_options.js",
    "furo-extensions.css",
    "furo.js",
    "sphinx_highlight.js",
    "translations.js",
}


def _is_used_asset(asset: Any) -> bool:
    # The only inline script is the "copy as Markdown" button, which is not translated.
    return bool(asset.filename) and PurePosixPath(asset.filename).name not in _UNUSED_ASSETS


def _update_page_context(
    app: Sphinx, docname: str, template_name: str, context: dict[str, Any], doctree: object
) -> str | None:
    """Add the variables of ``site.html`` to ``context``, and select that template."""
    if doctree is None:  # A generated page, such as the general index, has its own template.
        return None
    del context["toctree"]  # Furo would build its sidebar from it.
    language = app.config.language
    context.update(
        _=lambda text: escape(i18n._(text)),
        current_language=i18n.LANGUAGES[language],
        # The language switcher links to sibling directories, which `make html` does not create.
        languages=i18n.LANGUAGES if app.outdir.name == language else {},
        navigation_tree=build_navigation_tree(app.env),
        # Long names break after an underscore, where a reader expects it.
        toc=re.sub(r"(?<=[^\W_])_(?=[^<>]*<)", "_<wbr>", context["toc"]),
        is_used_asset=_is_used_asset,
    )
    return "site.html"


def setup(app: Sphinx) -> None:
    """Connect the handler, ahead of furo's."""
    app.add_css_file("site.css", priority=400)
    app.add_js_file("site.js")
    app.connect("html-page-context", _update_page_context, priority=400)
