"""Format an item's complete entry as plain text, in the current language."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from structs import catalog, formatting, model
from structs.catalog import Item
from structs.catalog.includes import get_includes
from structs.formatting.example_regions import load_regions
from structs.formatting.fields import list_fields, translate_prose
from structs.formatting.i18n import _
from structs.formatting.paragraphs import split_paragraphs
from structs.formatting.terminal.declarations import format_item, format_layout, is_missing_on
from structs.measurements import layouts
from structs.measurements.source_locations import get_source_url
from structs.model import pick
from structs.releases import Release, format_releases

_MARKUP = re.compile(r"(?:\{[\w:-]+\})?(`[^`]*`)|\[((?:`[^`]*`|[^\]`])*)\]\([^)\s]*\)|\*\*")


class EntryFormatter:
    """Formats `item` for `releases` on `platform`. Prose wraps at `width` unless that is None."""

    def __init__(
        self, item: Item, releases: Sequence[Release], platform: str, width: int | None = None
    ) -> None:
        self.item, self.releases, self.platform, self.width = item, releases, platform, width
        self.available = formatting.list_releases(item.listings, item.entry)
        self.displayed = [release for release in releases if release in self.available]
        if self.available and not self.displayed:
            self.displayed = [formatting.find_nearest_release(self.available, releases[-1])]
        entry_item, *children = catalog.items_of(item.entry, item.subject)
        #: The members or enumerators, if the item is a struct or an enum.
        self.children = children if entry_item.name == item.name else []

    def format_entry(self) -> str:
        named, latest = self.item.listings[0], (self.displayed or self.releases)[-1]
        blocks = [f"{self.item.name}  ({formatting.format_kind(named, latest)})"]
        missing = [release for release in self.releases if release not in self.available]
        if self.available and missing:
            blocks.append(_("Not in NumPy {releases}.", releases=format_releases(missing)))
        if is_missing_on(self.item.name, latest, self.platform):
            blocks.append(_("Not declared on {platform}.", platform=self.platform))
        blocks += self._iter_declarations()
        blocks += self._iter_includes()
        blocks += map(self._wrap_text, self._format_prose(named.doc))
        blocks += self._iter_fields()
        blocks.append("\n".join(map(self._wrap_text, self._iter_attributes())))
        blocks += self._iter_child_summaries()
        blocks += self._iter_example()
        history = (self._wrap_text(line, "    ") for line in self._iter_history())
        blocks.append("\n".join([_("History"), *history]))
        return "\n\n".join(filter(None, blocks))

    def _iter_declarations(self) -> Iterator[str]:
        groups = formatting.group_releases_by(
            self.displayed, lambda release: format_item(self.item, release, self.platform)
        )
        for code, releases in groups.items():
            heading = f"NumPy {format_releases(releases)}, {self.platform}"
            yield code and f"{heading}\n{textwrap.indent(code, '    ')}"

    def _iter_includes(self) -> Iterator[str]:
        groups = formatting.group_releases_by(
            self.displayed, lambda release: get_includes(self.item.entry, release)
        )
        for headers, releases in groups.items():
            lines = (f"    #include <{header}>" for header in ("Python.h", *headers))
            yield "\n".join([self._append_releases(_("Headers to include"), releases), *lines])

    def _append_releases(self, text: str, releases: list[Release]) -> str:
        """Append `releases` to `text`, unless they are all the displayed releases."""
        return text if releases == self.displayed else f"{text} (NumPy {format_releases(releases)})"

    def _format_prose(self, text: str) -> list[str]:
        return self._format_blocks(translate_prose(text, self.item))

    def _format_blocks(self, translated: str) -> list[str]:
        return [
            formatting.annotate_availability(_strip_markup(block), self.displayed)
            for block in split_paragraphs(translated)
            if not block.startswith("```{")
        ]

    def _iter_fields(self) -> Iterator[str]:
        def format_text(text: str, indent: str) -> str:
            return self._wrap_text(" ".join(self._format_blocks(text)), indent)

        lines = []
        for field in list_fields(self.item, self.displayed):
            lines.append(field.label)
            if field.text:
                lines.append(format_text(field.text, "    "))
            for name, text, tags in field.definitions:
                lines.append(f"    {name}  ({'; '.join(tags)})" if tags else f"    {name}")
                lines.append(format_text(text, "        "))
        if url := get_source_url(self.item.name):
            lines += [_("Source"), f"    {url}"]
        yield "\n".join(lines)

    def _iter_example(self) -> Iterator[str]:
        if region := load_regions().get(self.item.name):
            text = f"{region.code}\n\n{region.doctest}"
            yield f"{_('Example')}  ({region.copy_command})\n{textwrap.indent(text, '    ')}"

    def _wrap_text(self, text: str, indent: str = "") -> str:
        if self.width is None:
            return textwrap.indent(text, indent)
        wrapper = textwrap.TextWrapper(
            self.width, indent, indent, break_long_words=False, break_on_hyphens=False
        )
        return "\n".join(map(wrapper.fill, text.splitlines()))

    def _iter_attributes(self) -> Iterator[str]:
        named, subject = self.item.listings[0], self.item.subject
        if advice := formatting.format_replacement(named, subject, self.releases):
            yield _("Instead: {text}", text=" ".join(_strip_markup(advice).split()))
        if isinstance(named, model.Member) and named.accessor:
            yield formatting.format_accessor(named, self.releases)
        releases_by_line: dict[str, list[Release]] = {}
        for release in self.displayed:
            for line in self._iter_release_attributes(release):
                releases_by_line.setdefault(line, []).append(release)
        for line, releases in releases_by_line.items():
            yield self._append_releases(line, releases)
        if isinstance(named, model.Function):
            yield from formatting.format_ownership(named)
        elif isinstance(named, model.Flag):
            yield _("Flag word: `{name}`", name=named.word)

    def _iter_release_attributes(self, release: Release) -> Iterator[str]:
        yield _("Declared in `{header}`", header=f"numpy/{pick(self.item.entry.header, release)}")
        match named := self.item.listings[0]:
            case model.Slot():
                callback = catalog.items()[pick(named.type, release).split()[0]].entry
                assert isinstance(callback, model.Callback)
                yield formatting.format_signature(callback, release) + ";"
            case model.Function() if (index := pick(named.api_index, release)) is not None:
                yield _("API table index: {index}", index=index)
            case model.TypeObject():
                if python_name := pick(named.python_name, release):
                    yield _("In Python: `{name}`", name=python_name)
                if bases := pick(named.bases, release):
                    yield _("Bases: {names}", names=", ".join(f"`{base}`" for base in bases))

    def _iter_child_summaries(self) -> Iterator[str]:
        for child in self.children:
            if set(self.displayed) & set(formatting.list_releases(child.listings)):
                summary = "".join(self._format_prose(child.listings[0].doc)[:1])
                yield f"{child.listings[0].name}\n{self._wrap_text(summary, '    ')}"

    def _iter_history(self) -> Iterator[str]:
        entry, listings = self.item.entry, self.item.listings
        if formatting.list_releases(listings) == self.available:
            yield from formatting.format_history(listings)
        else:
            # A member without a range of its own was added and removed with its struct.
            yield from formatting.format_history((entry,))
            yield from formatting.format_changes(listings)
            yield from formatting.format_conditions(listings)
        releases_by_layout = formatting.group_releases_by(
            self.available, lambda release: format_layout(self.item, release, self.platform)
        )
        if len(releases_by_layout) > 1:
            for layout, releases in releases_by_layout.items():
                if layout:
                    yield f"NumPy {format_releases(releases)}: {layout}"
            for release in layouts.list_cpython_changes(entry.name, self.platform):
                yield _(
                    "The shift at NumPy {release} comes from measuring with CPython {python}.",
                    release=release,
                    python=layouts.get_measured_python(release),
                )
        for child in self.children:
            if formatting.list_releases(child.listings, entry) == self.available:
                sentences = formatting.format_changes(child.listings)
            else:
                sentences = formatting.format_history(child.listings)
            if sentences:
                yield f"{child.listings[0].name}: {' '.join(sentences)}"


def _strip_markup(text: str) -> str:
    """Remove the links, roles and bold from MyST `text`, and keep its backticks."""
    return _MARKUP.sub(lambda match: match[1] or match[2] or "", text)
