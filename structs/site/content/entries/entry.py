"""An entry as a C object. Every kind has the same order: advice, declaration, facts and prose."""

from collections.abc import Iterator

from docutils import nodes
from sphinx import addnodes
from sphinx.util.docutils import SphinxDirective

from structs import catalog, formatting, model
from structs.catalog import Item
from structs.releases import RELEASES, Release
from structs.site.content.c_objects import register_object
from structs.site.content.domain import get_catalog_domain
from structs.site.content.entries import badges, declarations, description
from structs.site.content.entries.example import build_example
from structs.site.content.entries.facts import list_facts
from structs.site.content.entries.members import build_member
from structs.site.content.entries.offset_tables import build_offset_tables
from structs.site.content.markup import build_inline, build_label, build_paragraph
from structs.site.content.nodes import flag_decoder, struct_layout
from structs.site.content.prose import parse_inline
from structs.site.content.selection import group_by_release, mark_selection, mark_variant


def _build_heading(entry: model.Entry) -> Iterator[nodes.Node]:
    def get_labels(release: Release) -> tuple[str, tuple[badges.Badge, ...]]:
        kind = formatting.format_kind(entry, release)
        return kind, badges.list_condition_badges(entry, release)

    yield addnodes.desc_name("", entry.name)
    variants = group_by_release(entry.releases or RELEASES, get_labels)
    for (kind, conditions), releases in variants.items():
        labels = build_inline([build_label(kind, "kind"), badges.build_badges(conditions)])
        yield mark_variant(labels, releases)
    if entry.releases:
        yield from badges.build_badges(badges.list_availability_badges(entry.releases))
        yield from badges.build_absence_badge(entry.releases)


def _build_ownership(directive: SphinxDirective, function: model.Function) -> Iterator[nodes.Node]:
    if sentences := formatting.format_ownership(function):
        # A new reference is the convention, so anything else is emphasized.
        is_unusual = function.steals or function.reference != "new"
        classes = "ownership unusual" if is_unusual else "ownership"
        yield build_paragraph(parse_inline(directive, " ".join(sentences)), classes)


def _build_synopsis(directive: SphinxDirective, entry: model.Entry) -> Iterator[nodes.Node]:
    if isinstance(entry, model.Struct):
        fallback = declarations.build_declarations(entry, entry.releases)
        yield struct_layout("", *fallback, name=entry.name)
    elif not isinstance(entry, model.Enum):
        yield from declarations.build_declarations(entry, entry.releases)
    if isinstance(entry, model.Function):
        yield from _build_ownership(directive, entry)
    yield from declarations.build_includes(entry)
    yield from description.build_facts(directive, list_facts(entry))


def build_entry(directive: SphinxDirective, item: Item) -> nodes.Node:
    entry = item.entry
    _item, *members = catalog.items_of(entry, item.subject)
    signature, content = register_object(directive, item)
    signature += list(_build_heading(entry))
    # `toc_object_entries` would also list every member, and the objects of the Python API.
    signature["_toc_name"] = entry.name
    content += list(description.build_advice(directive, item))
    if entry.releases:
        content += list(_build_synopsis(directive, entry))
    content += list(description.build_prose(directive, item))
    if isinstance(entry, model.Enum) and entry.flags:
        content += flag_decoder(word=entry.name, flag_names=[member.name for member in members])
    content += [build_member(directive, member) for member in members]
    if isinstance(entry, model.Struct) and members:
        content += build_offset_tables(entry)
    domain = get_catalog_domain(directive.env)
    if region := domain.get_backlinks(item.name).region:
        content += build_example(region, region.path.stem in domain.placement.example_docnames)
    content += list(description.build_backlinks(directive, item))
    # The class "simple" turns off the theme's own style for object descriptions.
    signature.parent["classes"] += ["entry", "simple"]
    return mark_selection(signature.parent, entry.releases or RELEASES)
