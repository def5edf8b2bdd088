"""Directives that show what the built-in dtypes have in each running release."""

from collections.abc import Iterator

from docutils import nodes

from structs.formatting.i18n import _
from structs.measurements.behaviour.tables import group_dtypes
from structs.releases import format_releases
from structs.site.content import markup
from structs.site.content.directives.base import ContentDirective
from structs.site.content.prose import parse_inline


def _build_table(table_name: str, column_title: str, name_prefix: str = "") -> nodes.Node:
    """Return a measured table. `name_prefix` turns a name in a row into a catalog name."""

    def build_value(value: str) -> markup.Inline:
        name, _space, fraction = value.partition(" ")
        literal = nodes.literal("", name, catalog_name=name_prefix + name)
        return [literal, fraction and f" ({fraction})"]

    rows: list[list[markup.Inline]] = []
    for group in group_dtypes(table_name):
        for index, (values, releases) in enumerate(group.history.items()):
            dtypes = markup.join_inline(", ", map(markup.build_literal, group.dtypes))
            if index and len(group.dtypes) > 2:  # Only the first row repeats a long list in full.
                dtypes[1:] = [nodes.Text(" …")]
            cell = markup.join_inline(", ", map(build_value, values)) or "—"
            rows.append([dtypes, format_releases(releases), cell])
    return markup.build_table([_("Types"), _("NumPy releases"), column_title], rows, "no-search")


class DTypeFlagTableDirective(ContentDirective):
    """``{dtype-flag-table}`` shows the descriptor flags that each dtype sets."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        note = _("Read from each running release, with some structured and subarray types.")
        yield markup.build_paragraph(note)
        yield _build_table("flags", _("Flags that are set"))


class SlotTableDirective(ContentDirective):
    """``{slot-table}`` shows the slots of ``PyArray_ArrFuncs`` that each dtype leaves NULL."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        note = _(
            "Read from each running release. A function that is not listed is filled. "
            "For an array of functions, 18/21 means that 18 of its 21 entries are `NULL`."
        )
        yield markup.build_paragraph(parse_inline(self, note))
        yield _build_table("null_slots", _("Slots that are NULL"), "PyArray_ArrFuncs.")
