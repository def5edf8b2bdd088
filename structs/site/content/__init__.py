"""The Sphinx extension for page content: catalog entries, examples, diagrams and tables.

Every directive returns doctree nodes, so any builder can write them. `nodes` defines the few that
have HTML of their own, and `html` renders those.
"""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

import structs
from structs import catalog
from structs.formatting.i18n import set_language
from structs.site.content import c_objects, directives, domain, transforms
from structs.site.content.directives.base import get_catalog_paths
from structs.site.content.html import visitors


def _get_code_mtime() -> int:
    """Return the latest mtime of the package's files that no page notes as a dependency."""
    noted = set(get_catalog_paths(*catalog.subjects(), "errata", "messages"))
    paths = set(Path(structs.__file__).parent.rglob("*.*")) - noted
    return max(path.stat().st_mtime_ns for path in paths if path.suffix != ".pyc")


def setup(app: Sphinx) -> ExtensionMetadata:
    """Register the extension. A change to the code or the measurements discards the doctrees."""
    app.connect("config-inited", lambda app, config: set_language(config.language))
    for module in (c_objects, directives, domain, transforms, visitors):
        module.setup(app)
    app.add_css_file("content.css")
    app.add_js_file("content.js", loading_method="defer")
    return {
        "env_version": _get_code_mtime(),
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
