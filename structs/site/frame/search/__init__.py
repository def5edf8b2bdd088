"""The site's search, which replaces Sphinx's: it ranks C names and segments Chinese."""

import json
from pathlib import Path
from typing import Any, cast

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from structs.site.frame.search.index import IndexRecord, build_record, render_index_files
from structs.site.frame.search.passages import split_passages


def _get_records_path(app: Sphinx, docname: str) -> Path:
    return app.doctreedir / "search" / f"{docname}.json"


def _save_page_records(
    app: Sphinx, docname: str, template_name: str, context: dict[str, Any], doctree: object
) -> None:
    """Index one page. The records are saved so that an incremental build skips other pages."""
    if doctree is None:  # A generated page, such as the general index.
        return
    title = app.env.titles[docname].astext()
    records = [build_record(passage, title) for passage in split_passages(context["body"])]
    path = _get_records_path(app, docname)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(records), "ascii")


def _write_index(app: Sphinx, error: Exception | None) -> None:
    if error is not None:
        return
    records = {
        docname: [IndexRecord(*fields) for fields in json.loads(path.read_bytes())]
        for docname in sorted(app.env.found_docs)
        # A build of selected files has not written every page.
        if (path := _get_records_path(app, docname)).is_file()
    }
    (app.outdir / "_search").mkdir(exist_ok=True)
    for filename, script in render_index_files(app.env, records):
        (app.outdir / "_search" / filename).write_bytes(script.encode())


def setup(app: Sphinx) -> None:
    """Disable Sphinx's search, and connect the handlers."""
    cast(StandaloneHTMLBuilder, app.builder).search = False
    app.add_js_file("search.js")
    app.add_js_file("search-box.js")
    app.connect("html-page-context", _save_page_records)
    app.connect("build-finished", _write_index)
