"""The diagram of a struct's bytes, drawn from its measured layout."""

from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from structs.formatting.i18n import _
from structs.measurements.layouts import Layout

ROW_SIZE = 8


class Cell(NamedTuple):
    """Part of a row, or several whole rows. The name of padding is empty."""

    offset: int
    size: int
    name: str


def split_cells(layout: Layout) -> Iterator[Cell]:
    """Yield every byte of `layout` once and in order, split at row boundaries."""
    spans = [Cell(member.offset, member.size, member.name) for member in layout.members]
    spans += [Cell(padding.offset, padding.size, "") for padding in layout.padding]
    for offset, size, name in sorted(spans):
        leading_size = min(size, -offset % ROW_SIZE)
        whole_rows_size = (size - leading_size) // ROW_SIZE * ROW_SIZE
        for cell_size in (leading_size, whole_rows_size, size - leading_size - whole_rows_size):
            if cell_size:
                yield Cell(offset, cell_size, name)
                offset += cell_size


def render_memory_diagram(layout: Layout) -> str:
    styles = {
        member.name: "pointer" if "*" in member.type else "value" for member in layout.members
    }
    styles |= {"": "padding", "ob_base": "neutral"}
    cells = []
    for offset, size, name in split_cells(layout):
        if offset % ROW_SIZE == 0:
            cells.append(f"<i>{offset}</i>")
        label = name or (escape(_("padding")) if size > 2 else "")
        if size > ROW_SIZE:
            label += f"<small>{escape(_('{size} B', size=size))}</small>"
        elif size <= 2 and len(name) > 4 * size:
            label = f"<em>{name}</em>"  # The style sheet rotates a name that is too wide.
        width = "tall" if size > ROW_SIZE else f"w{size}"
        attribute = f' data-member="{name}"' if name else ""
        cells.append(f'<span class="{width} {styles[name]}"{attribute}>{label}</span>')
    summary = _(
        "Size {size}, alignment {alignment}, padding {padding}, in bytes",
        size=layout.size,
        alignment=layout.alignment,
        padding=sum(padding.size for padding in layout.padding),
    )
    return (
        f'<figure class="memory"><div role="img" aria-label="{escape(_("Memory layout"))}">'
        f'{"".join(cells)}</div><figcaption><b class="pointer">{escape(_("pointer"))}</b> '
        f'<b class="value">{escape(_("value"))}</b><br>{escape(summary)}</figcaption></figure>'
    )
