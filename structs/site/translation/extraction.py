"""Collect every message of the project into one template for each domain."""

import io
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from structs.formatting import po
from structs.formatting.paragraphs import is_prose, split_paragraphs
from structs.paths import DOCS, ROOT
from structs.site.translation.sources import (
    Occurrence,
    extract_catalog_texts,
    extract_interface_texts,
)


def extract_templates() -> dict[str, Catalog]:
    """Return the template of each domain. A message's comment names its first occurrence."""
    templates: dict[str, Catalog] = defaultdict(Catalog)
    occurrences = [*extract_interface_texts(), *extract_catalog_texts(), *extract_page_texts(DOCS)]
    for domain, text, origin in occurrences:
        for message in filter(is_prose, split_paragraphs(text)):
            if message not in templates[domain]:
                templates[domain].add(message, auto_comments=[origin])
    return dict(templates)


def extract_page_texts(source_directory: Path) -> Iterator[Occurrence]:
    """Run Sphinx's gettext builder. Yield the pages' text, and the docstrings that they show."""
    docstrings: dict[str, str] = {}

    def record_docstring(app: Sphinx, object_type: str, name: str, *event: Any) -> None:
        docstrings[name] = "\n".join(event[-1])

    with tempfile.TemporaryDirectory() as output, patch_docutils(ROOT), docutils_namespace():
        # Warnings are discarded here, because the HTML build reports them.
        app = Sphinx(source_directory, ROOT, output, output, "gettext", None, None, io.StringIO())
        app.connect("autodoc-process-docstring", record_docstring, priority=100)
        app.build()
        for path in sorted(Path(output).glob("*.pot")):
            for message in po.read_catalog(path):
                for filename, _line in message.locations:
                    if docname := app.env.path2doc(Path(output, filename).resolve()):
                        yield f"pages/{path.stem}", str(message.id), docname
    # Autodoc also reads the docstrings of members that it then omits.
    documented = app.env.domains.python_domain.objects
    yield from (("docstrings", docstrings[x], x) for x in docstrings if x in documented)
