"""A struct member or an enumerator, as a C object nested in its entry."""

from collections.abc import Iterator

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from structs import catalog, formatting, model
from structs.catalog import Item
from structs.releases import RELEASES, Release
from structs.site.content.c_objects import register_object
from structs.site.content.entries import badges, description
from structs.site.content.entries.declarations import build_declarations
from structs.site.content.markup import build_inline
from structs.site.content.nodes import c_inline
from structs.site.content.selection import group_by_release, mark_selection, mark_variant


def _format_declarator(item: Item, release: Release) -> tuple[str, tuple[badges.Badge, ...]]:
    listing = formatting.get_listing(item.listings, release)
    if isinstance(listing, model.Member):
        code = model.declare(model.pick(listing.type, release), listing.name)
    else:
        assert isinstance(listing, model.Enumerator) and isinstance(item.entry, model.Enum)
        value = model.pick(listing.value, release)
        code = f"{listing.name} = {formatting.format_number(listing, value, item.entry.flags)}"
    return code, badges.list_condition_badges(listing, release)


def _build_slot_signatures(item: Item, releases: list[Release]) -> Iterator[nodes.Node]:
    """Yield the declarations of the function type that a slot points to."""
    slot = item.listings[0]
    if isinstance(slot, model.Slot):
        for c_type, group in formatting.group_releases_by_value(slot.type, releases).items():
            callback = catalog.items().get(c_type.split()[0])
            if callback and isinstance(callback.entry, model.Callback):
                yield from build_declarations(callback.entry, group)


def build_member(directive: SphinxDirective, item: Item) -> nodes.Node:
    listing, parent_releases = item.listings[0], item.entry.releases
    releases = formatting.list_releases(item.listings, item.entry)
    signature, content = register_object(directive, item)
    variants = group_by_release(releases or RELEASES, lambda x: _format_declarator(item, x))
    for (code, conditions), group in variants.items():
        declarator = c_inline(code, code, declared_name=listing.name)
        signature += mark_variant(
            build_inline([declarator, badges.build_badges(conditions)]), group
        )
    signature += badges.build_badges(badges.list_availability_badges(releases, parent_releases))
    signature += badges.build_absence_badge(releases, parent_releases)

    facts = formatting.format_changes(item.listings)
    if isinstance(listing, model.Member):
        facts.insert(0, formatting.format_accessor(listing))
    content += [
        *description.build_advice(directive, item),
        *_build_slot_signatures(item, releases),
        *description.build_facts(directive, facts),
        *description.build_prose(directive, item),
        *description.build_backlinks(directive, item),
    ]
    # The class "simple" turns off the theme's own style for object descriptions.
    signature.parent["classes"] += ["entry-member", "simple"]
    return mark_selection(signature.parent, releases)
