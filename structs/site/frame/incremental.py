"""Update the outdated pages that Sphinx's dependency tracking misses."""

import json
from collections.abc import Set
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from structs.site.frame.navigation import build_navigation_tree


def _get_navigation_path(app: Sphinx) -> Path:
    return app.doctreedir / "navigation.json"


def _list_pages_with_stale_sidebar(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Return every page if a title or the page order has changed since the last build."""
    path = _get_navigation_path(app)
    if path.is_file() and path.read_text("ascii") == json.dumps(build_navigation_tree(env)):
        return []
    # If this build is interrupted, the pages will match neither the old tree nor the new one.
    path.unlink(missing_ok=True)
    return sorted(env.found_docs)


def _save_navigation_tree(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        _get_navigation_path(app).write_text(json.dumps(build_navigation_tree(app.env)), "ascii")


def _list_unwritten_pages(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Return the pages that another builder, or a failed build, has read since we wrote them."""
    paths = {docname: app.outdir / f"{docname}.html" for docname in env.all_docs}
    return [
        docname
        for docname, path in paths.items()
        if path.is_file()
        and path.stat().st_mtime_ns < (app.doctreedir / f"{docname}.doctree").stat().st_mtime_ns
    ]


def _list_pages_with_stale_links(
    app: Sphinx, env: BuildEnvironment, added: Set[str], changed: Set[str], removed: Set[str]
) -> list[str]:
    """Read every page again if one was added or removed, as MyST resolves links as it reads."""
    return sorted(env.found_docs - added) if added or removed else []


def _delete_removed_page(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    if docname not in env.found_docs:
        for suffix in (".html", ".md"):
            (app.outdir / f"{docname}{suffix}").unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    """Connect the handlers."""
    app.connect("env-get-outdated", _list_pages_with_stale_links)
    app.connect("env-purge-doc", _delete_removed_page)
    app.connect("env-get-updated", _list_pages_with_stale_sidebar)
    app.connect("env-get-updated", _list_unwritten_pages)
    app.connect("build-finished", _save_navigation_tree)
