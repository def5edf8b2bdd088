"""The labelled fields that follow an entry's description, on its page and in ``show``."""

from collections.abc import Iterator, Sequence
from inspect import cleandoc
from typing import NamedTuple

from structs import model
from structs.catalog import Item
from structs.formatting.i18n import _, get_language, translate
from structs.formatting.timeline import group_releases_by_value
from structs.model import N_, pick
from structs.releases import Release, format_releases

_GIL_SENTENCES = {True: N_("Must be held."), False: N_("Not required.")}
_LIBRARY_SENTENCES = {
    "npymath": N_("Link the static library `npymath`."),
    "npyrandom": N_("Link the static library `npyrandom`, and then `npymath`, which it calls."),
}


class Definition(NamedTuple):
    """A parameter or an exception, with its description."""

    name: str
    text: str
    #: Short labels, such as "stolen".
    tags: tuple[str, ...] = ()


class Field(NamedTuple):
    """A label with either `text` or `definitions`. All text is translated MyST."""

    label: str
    text: str = ""
    definitions: tuple[Definition, ...] = ()
    #: Whether it is specific enough to this entry that a search should match it.
    is_searchable: bool = True


def translate_prose(text: str, item: Item) -> str:
    """Translate `text`, a prose field of `item`."""
    return translate(cleandoc(text), get_language(), f"catalog/{item.subject}")


def list_fields(item: Item, releases: Sequence[Release]) -> list[Field]:
    """Return the fields that apply to `item` in `releases`, all of which must have it."""
    listing = item.listings[0]
    fields: list[Field] = []
    if isinstance(listing, model.Function):
        fields += _iter_function_fields(listing, item, releases)
    elif isinstance(listing, model.Slot):
        fields += _iter_slot_fields(listing, item)
    if isinstance(listing, model.Entry):
        fields += _iter_entry_fields(listing, releases)
    return [field for field in fields if field.text or field.definitions]


def list_parameter_names(function: model.Function, release: Release) -> list[str]:
    return [model.parameter_name(declared) for declared in pick(function.parameters, release)]


def _iter_function_fields(
    function: model.Function, item: Item, releases: Sequence[Release]
) -> Iterator[Field]:
    # The newest signature decides the order, and parameters that it lacks come last.
    names = dict.fromkeys(
        x for each in releases[::-1] for x in list_parameter_names(function, each)
    )
    parameters = tuple(
        Definition(
            name,
            translate_prose(function.arguments[name].doc, item),
            tuple(_iter_parameter_tags(function, name, releases)),
        )
        for name in names
        if name in function.arguments
    )
    exceptions = tuple(
        Definition(name, translate_prose(x, item)) for name, x in function.raises.items()
    )
    yield Field(_("Parameters"), definitions=parameters)
    yield Field(_("Returns"), translate_prose(function.result, item))
    yield Field(_("Errors"), translate_prose(function.errors, item), is_searchable=False)
    yield Field(_("Raises"), definitions=exceptions)
    if isinstance(function.needs_gil, str):
        yield Field("GIL", translate_prose(function.needs_gil, item))
    else:
        yield Field("GIL", _(_GIL_SENTENCES[function.needs_gil]), is_searchable=False)


def _iter_parameter_tags(
    function: model.Function, name: str, releases: Sequence[Release]
) -> Iterator[str]:
    declared = [each for each in releases if name in list_parameter_names(function, each)]
    nullable = [each for each in declared if pick(function.arguments[name].nullable, each)]
    stolen = [each for each in declared if name in pick(function.steals, each)]
    if len(declared) < len(releases):
        yield f"NumPy {format_releases(declared)}"
    for affected, unconditional, conditional in (
        (nullable, N_("may be NULL"), N_("may be NULL in NumPy {releases}")),
        (stolen, N_("stolen"), N_("stolen in NumPy {releases}")),
    ):
        if affected:
            text = unconditional if affected == declared else conditional
            yield _(text, releases=format_releases(affected))


def _iter_slot_fields(slot: model.Slot, item: Item) -> Iterator[Field]:
    parameters = tuple(
        Definition(name, translate_prose(text, item)) for name, text in slot.arguments.items()
    )
    yield Field(_("Parameters"), definitions=parameters)
    for label, text in (
        (_("Returns"), slot.result),
        (_("Data"), slot.data),
        ("GIL", slot.gil),
        (_("In the DType API"), slot.successor),
    ):
        yield Field(label, translate_prose(text, item))


def _iter_entry_fields(entry: model.Entry, releases: Sequence[Release]) -> Iterator[Field]:
    for library, group in group_releases_by_value(entry.library, releases).items():
        if library:
            text = _(_LIBRARY_SENTENCES[library])
            if len(group) < len(releases):
                text += f" (NumPy {format_releases(group)})"
            yield Field(_("Library"), text, is_searchable=False)
    yield Field(_("In Python"), entry.python and f"`{entry.python}`")
    related_names = ", ".join(f"`{name}`" for name in entry.related)
    yield Field(_("See also"), related_names, is_searchable=False)
