"""The form that decodes the value of a flag word into flag names."""

import json
from collections.abc import Sequence
from html import escape

from markdown_it import MarkdownIt

from structs import catalog, formatting, model
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.releases import RELEASES, Release
from structs.site.content.html.forms import render_data_attributes
from structs.site.content.links import UrlResolver
from structs.site.content.selection import encode_bitmask


def _get_bit_width(word: str, release: Release) -> int:
    """Return the width in which a negative value is read: that of the member, or of an ``int``."""
    struct, _dot, name = word.partition(".")
    layout = layouts.get_layout(struct, release)
    member = layout.get_member(name) if layout else None
    return 8 * member.size if member and "*" not in member.type else 32


def render_flag_decoder(word: str, flag_names: Sequence[str], resolver: UrlResolver) -> str:
    flags = []
    for name in flag_names:
        item = catalog.items()[name]
        flag = item.listings[0]
        assert isinstance(flag, model.Flag | model.Enumerator)
        available = formatting.list_releases([flag], item.entry)
        flags += [
            # The value is a string because a JavaScript number has only 53 bits of precision.
            (name, resolver.get_url(name), str(value), encode_bitmask(releases, RELEASES))
            for value, releases in formatting.group_releases_by_value(flag.value, available).items()
            if value is not None
        ]
    attributes = render_data_attributes(
        flags=json.dumps(flags),
        widths=json.dumps([_get_bit_width(word, release) for release in RELEASES]),
        invalid=_("Type a whole number, such as 0x505 or 1285."),
        overflow=_("This negative value does not fit in {width} bits."),
        unknown=_("Bits without a name:"),
        none=_("No flag is set."),
        same=_("Same as:"),
    )
    label = MarkdownIt().renderInline(escape(_("Decode flags of `{word}`", word=word)))
    return (
        f'<div class="decoder no-search" hidden{attributes}><label><span>{label}</span> '
        '<input placeholder="0x505" maxlength="70" autocomplete="off" spellcheck="false"></label>'
        "<output></output></div>"
    )
