"""Removed names, as rows of a table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from structs import formatting
from structs.catalog import Item
from structs.catalog.includes import get_includes
from structs.formatting.fields import translate_prose
from structs.formatting.i18n import _
from structs.site.content.c_objects import register_object
from structs.site.content.entries.declarations import build_includes
from structs.site.content.markup import Inline, build_release_cell, build_table
from structs.site.content.prose import parse_blocks, parse_inline


def _build_row(directive: SphinxDirective, item: Item) -> list[Inline]:
    signature, _content = register_object(directive, item)
    name = nodes.literal("", item.entry.name, ids=signature["ids"], catalog_name="")
    advice = formatting.format_replacement(item.entry, item.subject)
    return [name, build_release_cell(item.entry.until), parse_inline(directive, advice)]


def build_removed_tables(directive: SphinxDirective, items: Iterable[Item]) -> Iterator[nodes.Node]:
    """Yield one table, after its description, for each distinct ``doc`` and list of includes."""
    groups = defaultdict(list)
    for item in items:
        groups[item.entry.doc, get_includes(item.entry, item.entry.releases[-1])].append(item)
    for (doc, _includes), group in groups.items():
        group.sort(key=lambda item: item.entry.name.lower())
        yield from parse_blocks(directive, translate_prose(doc, group[0]))
        yield from build_includes(group[0].entry)
        rows = [_build_row(directive, item) for item in group]
        yield build_table([_("Name"), _("Removed in"), _("Instead")], rows)
