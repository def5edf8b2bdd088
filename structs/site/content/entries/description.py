"""The parts that entries and their members share: advice, facts, prose and backlinks."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from structs import formatting
from structs.catalog import Item
from structs.formatting.fields import Field, list_fields, translate_prose
from structs.formatting.i18n import _
from structs.releases import format_releases
from structs.site.content import markup
from structs.site.content.domain import get_catalog_domain
from structs.site.content.nodes import HTML_ONLY
from structs.site.content.prose import parse_blocks, parse_inline

#: The rest of a longer list of backlinks is collapsed.
MAX_VISIBLE_LINKS = 5


def build_advice(directive: SphinxDirective, item: Item) -> Iterator[nodes.Node]:
    """Yield the replacement advice for `item`, if it has any."""
    if listing := next((listing for listing in item.listings if listing.instead), None):
        text = formatting.format_replacement(listing, item.subject)
        yield markup.build_paragraph(parse_inline(directive, text, item.name), "instead")


def build_facts(directive: SphinxDirective, facts: Iterable[str]) -> Iterator[nodes.Node]:
    if items := [parse_inline(directive, fact) for fact in facts if fact]:
        yield markup.build_bullet_list(items, "facts")


def _build_field_body(
    directive: SphinxDirective, item: Item, field: Field, parameters: Collection[str]
) -> nodes.Element:
    def parse_text(text: str) -> markup.Inline:
        return parse_inline(directive, text, item.name, parameters)

    if field.text:
        classes = "" if field.is_searchable else "no-search"
        return markup.build_paragraph(parse_text(field.text), classes)
    return markup.build_bullet_list(
        [
            nodes.literal(name, name, catalog_name=""),
            [markup.build_badge(tag, "no-search") for tag in tags],
            " – ",
            parse_text(text),
        ]
        for name, text, tags in field.definitions
    )


def build_prose(directive: SphinxDirective, item: Item) -> Iterator[nodes.Node]:
    """Yield the description of `item`, then its fields."""
    doc = translate_prose(item.listings[0].doc, item)
    yield from parse_blocks(directive, doc, item.name)
    releases = formatting.list_releases(item.listings, item.entry)
    if fields := list_fields(item, releases):
        parameters = getattr(item.listings[0], "arguments", ())
        yield markup.build_definition_list(
            (field.label, _build_field_body(directive, item, field, parameters)) for field in fields
        )


def _build_link_list(label: str, links: Sequence[markup.Inline]) -> Iterator[nodes.Node]:
    if not links:
        return
    visible, collapsed = links[:MAX_VISIBLE_LINKS], links[MAX_VISIBLE_LINKS:]
    paragraph = markup.build_paragraph([label, " ", markup.join_inline(", ", visible)])
    container = markup.build_container([paragraph], "related no-search")
    if collapsed:
        remainder = markup.build_paragraph(markup.join_inline(", ", collapsed))
        summary = markup.build_inline(_("{count} more", count=len(collapsed)), HTML_ONLY)
        container += markup.build_collapsible(summary, [remainder])
    yield container


def build_backlinks(directive: SphinxDirective, item: Item) -> Iterator[nodes.Node]:
    """Yield links to the members, examples and pitfalls that use `item`."""
    backlinks = get_catalog_domain(directive.env).get_backlinks(item.name)
    members: list[markup.Inline] = [
        [
            markup.build_literal(name),
            "" if releases.issuperset(item.entry.releases) else f" ({format_releases(releases)})",
        ]
        for name, releases in backlinks.members.items()
    ]
    yield from _build_link_list(_("Used by members:"), members)
    regions = [markup.build_literal(name) for name in backlinks.region_names]
    yield from _build_link_list(_("Used in the examples of:"), regions)
    for label, pages in (
        (_("Examples:"), backlinks.examples),
        (_("Pitfalls:"), backlinks.pitfalls),
    ):
        yield from _build_link_list(label, [markup.build_page_link(*page) for page in pages])
