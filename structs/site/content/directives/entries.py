"""Directives that show catalog entries."""

from collections.abc import Iterable, Iterator

from docutils import nodes

from structs import catalog, model
from structs.catalog.ownership import UNTESTED_FUNCTIONS
from structs.errors import UsageError
from structs.site.content.directives.base import ContentDirective, get_catalog_paths
from structs.site.content.domain import get_catalog_domain
from structs.site.content.entries.entry import build_entry
from structs.site.content.entries.removed import build_removed_tables
from structs.site.content.markup import build_bullet_list, build_literal
from structs.site.content.nodes import flag_decoder


class _EntryListDirective(ContentDirective):
    def build_entries(self, names: Iterable[str]) -> Iterator[nodes.Node]:
        # `compute_placement` has warned about a name that is on another page too.
        docnames = get_catalog_domain(self.env).placement.docnames
        docname = self.env.current_document.docname
        items = [catalog.items()[x] for x in dict.fromkeys(names) if docnames.get(x) == docname]
        for subject in {item.subject for item in items}:
            self.note_files(get_catalog_paths(subject))
            self.note_translations(f"catalog/{subject}")
        removed = [item for item in items if isinstance(item.entry, model.Removed)]
        for item in items:
            if isinstance(item.entry, model.Flag):
                yield from self._build_decoder(item.entry.word)
            if not isinstance(item.entry, model.Removed):
                self.state.document["has_pickers"] = True
                yield build_entry(self, item)
        yield from build_removed_tables(self, removed)

    def _build_decoder(self, word: str) -> Iterator[nodes.Node]:
        """Yield the decoder of `word`, unless the page has it already."""
        key = f"decoder:{word}"
        if key not in self.env.current_document:
            self.env.current_document[key] = True
            self.note_declarations(model.Flag)
            flags = (entry for entry in catalog.entries() if isinstance(entry, model.Flag))
            names = [flag.name for flag in flags if flag.word == word]
            if len(names) > 1:
                yield flag_decoder(word=word, flag_names=names)


class EntriesDirective(_EntryListDirective):
    """``{entries} NAME...`` shows these entries, in this order."""

    has_content = True

    def build_nodes(self) -> Iterator[nodes.Node]:
        names = " ".join(self.content).split()
        entry_names = set(map(catalog.full_name, catalog.entries()))
        if unknown := [name for name in names if name not in entry_names]:
            raise UsageError(f"the catalog has no entry {', '.join(unknown)}")
        return self.build_entries(names)


class SubjectDirective(_EntryListDirective):
    """``{subject} MODULE`` shows the entries of a catalog module that no ``{entries}`` lists."""

    required_arguments = 1

    def build_nodes(self) -> Iterator[nodes.Node]:
        listed_names = get_catalog_domain(self.env).placement.listed_names
        names = map(catalog.full_name, self.look_up_argument(catalog.subjects()))
        return self.build_entries(name for name in names if name not in listed_names)


class ReadFromSourceDirective(ContentDirective):
    """``{read-from-source}`` lists the functions whose reference ownership is not tested."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        yield build_bullet_list(map(build_literal, UNTESTED_FUNCTIONS))
