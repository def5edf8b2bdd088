"""Format an item as C, with the offsets, sizes and values of one release on one platform."""

from structs import formatting, model
from structs.catalog import Item
from structs.formatting.i18n import _
from structs.measurements import layouts
from structs.model import declare, pick
from structs.releases import Release


def format_item(item: Item, release: Release, platform: str) -> str:
    """Return the declaration of `item`, which must exist in `release`."""
    named, entry = formatting.get_listing(item.listings, release), item.entry
    match named:
        case model.Member():
            line = f"{declare(pick(named.type, release), named.name)};"
            comment = format_layout(item, release, platform)
            return f"{line}  /* {comment} */" if comment else line
        case model.Enumerator():
            is_flag = isinstance(entry, model.Enum) and entry.flags
            value = formatting.format_number(named, pick(named.value, release), is_flag)
            return f"{named.name} = {value}  /* {entry.name} */"
        case model.Struct():
            layout = layouts.get_layout(named.c_name(release), release, platform)
            if layout and layout.members:
                return _format_struct(named, layout, release)
    return _format_measured_entry(entry, release, platform)


def format_layout(item: Item, release: Release, platform: str) -> str:
    """Return the offset and size of a member, the size and alignment of a struct, or nothing."""
    if not isinstance(item.entry, model.Struct):
        return ""
    layout = layouts.get_layout(item.entry.c_name(release), release, platform)
    if layout and item.listings[0] is item.entry:
        return _("size {size}, alignment {alignment}", size=layout.size, alignment=layout.alignment)
    if layout and (member := layout.get_member(item.listings[0].name)):
        return _("offset {offset}, size {size}", offset=member.offset, size=member.size)
    return ""


def is_missing_on(name: str, release: Release, platform: str) -> bool:
    """Return whether only other platforms declare `name`, as with ``npy_float128``."""
    lookups = (layouts.get_layout, layouts.get_typedef, layouts.get_constant)
    platforms = [
        each
        for each in layouts.PLATFORMS
        if any(lookup(name, release, each) is not None for lookup in lookups)
    ]
    return bool(platforms) and platform not in platforms


def _format_measured_entry(entry: model.Entry, release: Release, platform: str) -> str:
    if isinstance(entry, model.Constant):
        return formatting.format_declaration(
            entry, release, layouts.get_constant(entry.name, release, platform)
        )
    alias = layouts.get_typedef(entry.name, release, platform)
    # Since NumPy 2.0, the complex types are not structs.
    if alias and isinstance(entry, model.Struct) and "_Complex" in alias.type:
        return f"typedef {alias.type} {entry.name};"
    return formatting.format_declaration(entry, release, alias.type if alias else None)


def _format_struct(struct: model.Struct, layout: layouts.Layout, release: Release) -> str:
    types = {field.name: field.type for field in struct.at(release)}
    rows = [
        (each.offset, each.size, f"{declare(types.get(each.name, each.type), each.name)};")
        for each in layout.members
    ]
    rows += [(gap.offset, gap.size, f"/* {_('padding')} */") for gap in layout.padding]
    opening, closing = formatting.format_struct_delimiters(struct, release)
    total = _("size {size}, alignment {alignment}", size=layout.size, alignment=layout.alignment)
    return "\n".join(
        [
            f"{opening}  /* {_('offset, size')} */",
            *(f"    /* {offset:4} {size:4} */  {text}" for offset, size, text in sorted(rows)),
            f"{closing}  /* {total} */",
        ]
    )
