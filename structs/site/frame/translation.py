"""Give Sphinx's gettext support the page catalogs, and translate docstrings."""

from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from structs.formatting import i18n, po


def _configure_language(app: Sphinx, config: Config) -> None:
    """Copy the page catalogs to the doctree directory, as Sphinx compiles them in place."""
    language = config.language
    i18n.set_language(language)
    locale_directory = Path(app.doctreedir, "locales")
    config.locale_dirs = [str(locale_directory)]
    for path in i18n.get_catalog_path(language, "pages/index").parent.glob("*.po"):
        copy = locale_directory / language / "LC_MESSAGES" / path.name
        po.write_catalog(copy, language, po.read_catalog(path))


def _translate_docstring(app: Sphinx, *event: Any) -> None:
    """Translate before parsing: Sphinx would parse a reST translation as the page's Markdown."""
    lines, language = event[-1], app.config.language
    if i18n.load_translations(language, "docstrings"):
        app.env.note_dependency(i18n.get_catalog_path(language, "docstrings"))
        lines[:] = [*i18n.translate("\n".join(lines), language, "docstrings").splitlines(), ""]


def _remove_separator_tooltips(app: Sphinx, doctree: nodes.document) -> None:
    """Sphinx has no translation of its tooltips for ``*`` and ``/`` in a Python signature."""
    for node in doctree.findall(nodes.abbreviation):
        if node.astext() in ("*", "/"):
            node.delattr("explanation")


def _adopt_translated_nodes(app: Sphinx, doctree: nodes.document) -> None:
    """Detach each translation from the temporary document in which Sphinx parsed it.

    That document refers to the build environment, which would be pickled with every page.
    """
    for node in doctree.findall():
        node.document = doctree


def setup(app: Sphinx) -> None:
    """Connect the handlers."""
    app.connect("config-inited", _configure_language, priority=100)
    app.connect("autodoc-process-docstring", _translate_docstring, priority=100)
    app.connect("doctree-read", _adopt_translated_nodes)
    app.connect("doctree-read", _remove_separator_tooltips)
