"""Resolves catalog names in code and prose to the URLs of their entries."""

import re
from typing import NamedTuple

from sphinx.builders import Builder

from structs import catalog
from structs.site.content.domain import get_catalog_domain

# A name, alone or in use: `PyArray_Type`, `&PyArray_Type`, `PyArray_DATA(arr)`, `NpyIter *`.
_MENTION = re.compile(r"&?([A-Za-z_][\w.]*)(?:\(.*\)| ?\*+)?")


def resolve_mention(code: str, scope: str = "") -> str:
    """Return the catalog name that inline `code` mentions, or "". `scope` is a struct's name."""
    match = _MENTION.fullmatch(code)
    candidates = (f"{scope}.{match[1]}", match[1]) if match else ()
    return next((name for name in candidates if name in catalog.items()), "")


class UrlResolver(NamedTuple):
    """Computes URLs relative to the page `docname`."""

    builder: Builder
    docname: str

    def get_url(self, name: str) -> str | None:
        """Return the URL of the entry for the catalog name `name`, if a page shows it."""
        target = get_catalog_domain(self.builder.env).placement.docnames.get(name)
        return target and f"{self.builder.get_relative_uri(self.docname, target)}#c.{name}"
