"""The short facts below a declaration, as MyST. A fact that has changed names its releases."""

from collections.abc import Callable, Iterator

from structs import formatting, model
from structs.formatting.i18n import _
from structs.measurements.source_locations import get_source_url
from structs.releases import OLDEST, RELEASES, Release, format_releases


def _format_by_release(entry: model.Entry, format_fact: Callable[[Release], str]) -> str:
    groups = formatting.group_releases_by(entry.releases, format_fact)
    if len(groups) == 1:
        return next(iter(groups))
    return "; ".join(
        f"{text} ({format_releases(releases)})" for text, releases in groups.items() if text
    )


def _format_availability(releases: tuple[Release, ...]) -> str:
    if releases == RELEASES:
        return _("Since NumPy {release} or earlier", release=OLDEST)
    if releases[0] == OLDEST:
        return _("NumPy {releases}, and perhaps earlier", releases=format_releases(releases))
    return f"NumPy {format_releases(releases)}"


def _format_api_index(index: int | None) -> str:
    return _("not in the API table") if index is None else _("API index {index}", index=index)


def _format_bases(bases: tuple[str, ...]) -> str:
    names = ", ".join(f"`{base}`" for base in bases)
    return names and _("Derives from {bases}", bases=names)


def _format_enum_spelling(spelling: str | None) -> str:
    if spelling is None:
        return _("The enum has no name in C; this one is ours")
    return spelling and _("In C: `{name}`", name=spelling)


def list_facts(entry: model.Entry) -> Iterator[str]:
    """Yield the facts of an entry that some release has. A fact that does not apply is empty."""

    def format_fact[T](fact: model.Varying[T], format_value: Callable[[T], str]) -> str:
        return _format_by_release(entry, lambda release: format_value(model.pick(fact, release)))

    yield _format_availability(entry.releases)
    yield _("Declared in {header}", header=format_fact(entry.header, "`numpy/{}`".format))
    match entry:
        case model.Function(api_index=api_index) if entry.api_index is not None:
            yield format_fact(api_index, _format_api_index)
        case model.TypeObject():
            if name := format_fact(entry.python_name, lambda name: name and f"`{name}`"):
                yield _("In Python: {name}", name=name)
            yield format_fact(entry.bases, _format_bases)
        case model.Struct() if entry.type_object:
            text = _("Type object: `{name}`", name=entry.type_object)
            yield formatting.annotate_availability(text, entry.releases)
        case model.Enum():
            yield format_fact(entry.spelling, _format_enum_spelling)
        case model.Flag():
            yield _("A flag of `{word}`", word=entry.word)
    if url := get_source_url(entry.name):
        yield f"[{_('Source')}]({url})"
