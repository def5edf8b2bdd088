"""The extension's data in the build environment, and the pages that a change to it outdates.

A directive notes the files that it reads with ``env.note_dependency``. That cannot cover what
other pages and modules contribute: link targets, backlinks and the releases of a mentioned name.
"""

import dataclasses
import re
from collections.abc import Mapping, Set
from typing import Any, ClassVar, NamedTuple, cast

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.domains import Domain
from sphinx.environment import BuildEnvironment

from structs import catalog, formatting, model
from structs.site.content.backlinks import Backlinks, collect_backlinks
from structs.site.content.placement import Placement, compute_placement
from structs.site.translation.sources import PROSE_FIELDS

#: Members and enumerators are catalog items of their own.
_NON_DECLARATION_FIELDS = {*PROSE_FIELDS, "members", "enumerators"}
#: What a page that only mentions a name reads: its releases, and its type for links in code.
_MENTION_FIELDS = {"type", "returns", "parameters", "pointer", "spelling"}


class _Declaration(NamedTuple):
    """A snapshot of a catalog item, for comparison with that of the previous build."""

    kind: type[model.Named]
    all_fields: str
    mention_fields: str


def _snapshot_declaration(item: catalog.Item) -> _Declaration:
    fields = [
        (field.name, getattr(listing, field.name))
        for listing in item.listings
        for field in dataclasses.fields(listing)
        if field.name not in _NON_DECLARATION_FIELDS
    ]
    listing = item.listings[0]
    member_order = (
        [x.name for x in catalog.items_of(listing)] if isinstance(listing, model.Entry) else []
    )
    mention_fields = [field for field in fields if field[0] in _MENTION_FIELDS]
    releases = formatting.list_releases(item.listings, item.entry)
    return _Declaration(
        type(listing), repr((fields, member_order)), repr((mention_fields, releases))
    )


def _find_changed_keys(old: Mapping[str, object], new: Mapping[str, object]) -> set[str]:
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


class CatalogDomain(Domain):
    """Stores data only. The catalog's objects belong to Sphinx's C domain."""

    name = label = "catalog"
    initial_data: ClassVar[dict[str, Any]] = {
        "placement": Placement(),
        "backlinks": {},
        "declarations": {},
        # By docname: the words of the page, and the kinds of declaration that it lists.
        "pages": {},
    }

    @property
    def placement(self) -> Placement:
        return cast(Placement, self.data["placement"])

    def get_backlinks(self, name: str) -> Backlinks:
        return cast(Backlinks, self.data["backlinks"].get(name) or Backlinks())

    def process_doc(self, env: BuildEnvironment, docname: str, document: nodes.document) -> None:
        words = set(re.findall(r"\w+", document.astext()))
        self.data["pages"][docname] = words, document.get("declaration_kinds", ())

    def clear_doc(self, docname: str) -> None:
        self.data["pages"].pop(docname, None)

    def merge_domaindata(self, docnames: Set[str], otherdata: dict[str, Any]) -> None:
        self.data["pages"] |= {docname: otherdata["pages"][docname] for docname in docnames}

    def resolve_any_xref(self, *arguments: Any, **keywords: Any) -> list[Any]:
        return []

    def refresh_data(self) -> set[str]:
        """Recompute the data, and return the docnames that the differences outdate."""
        old_placement, placement = self.placement, compute_placement(self.env)
        backlinks = collect_backlinks(placement.example_docnames)
        old = self.data["declarations"]
        new = {name: _snapshot_declaration(item) for name, item in catalog.items().items()}
        relinked = _find_changed_keys(self.data["backlinks"], backlinks)
        moved = _find_changed_keys(old_placement.docnames, placement.docnames)
        moved |= _find_changed_keys(old_placement.example_docnames, placement.example_docnames)
        self.data.update(placement=placement, backlinks=backlinks, declarations=new)

        changed = _find_changed_keys(old, new) | moved
        changed_kinds = {x[name].kind for name in changed for x in (old, new) if name in x}
        mentions = ({name: x[name].mention_fields for name in x} for x in (old, new))
        changed_names = [set(name.split(".")) for name in _find_changed_keys(*mentions) | moved]
        outdated = {placement.docnames[x] for x in placement.docnames.keys() & (moved | relinked)}
        for docname, (words, kinds) in self.data["pages"].items():
            lists_changed_kind = any(issubclass(kind, kinds) for kind in changed_kinds)
            if lists_changed_kind or any(parts <= words for parts in changed_names):
                outdated.add(docname)
        return outdated


def get_catalog_domain(env: BuildEnvironment) -> CatalogDomain:
    return cast(CatalogDomain, env.domains[CatalogDomain.name])


def setup(app: Sphinx) -> None:
    app.add_domain(CatalogDomain)
    app.connect("env-get-outdated", lambda app, env, *_: get_catalog_domain(env).refresh_data())
