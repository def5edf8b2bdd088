"""Assigns each entry and each example to a page, before Sphinx reads any page.

``{subject}`` shows the entries that no ``{entries}`` on any other page lists, so a directive
cannot decide this by itself.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from structs import catalog
from structs.formatting.example_regions import load_regions

logger = logging.getLogger(__name__)


@dataclass
class Placement:
    #: The docname of every entry, member and enumerator. Its anchor there is ``c.NAME``.
    docnames: dict[str, str] = field(default_factory=dict)
    #: The docname of every example.
    example_docnames: dict[str, str] = field(default_factory=dict)
    #: The names that an ``{entries}`` directive lists.
    listed_names: set[str] = field(default_factory=set)


def _scan_directives(env: BuildEnvironment) -> Iterator[tuple[str, int, str, list[str]]]:
    """Yield the docname, line, info string and arguments of each fenced block."""
    parser = MarkdownIt().disable("inline")
    for docname in sorted(env.found_docs):
        for token in parser.parse(env.doc2path(docname).read_text("utf-8-sig", "replace")):
            if token.info and token.map:
                directive, *arguments = f"{token.info} {token.content}".split() or [""]
                yield docname, token.map[0] + 1, directive, arguments


def compute_placement(env: BuildEnvironment) -> Placement:
    """Return the placement, and warn about each entry that has no page or several."""
    placement = Placement()
    entry_docnames: dict[str, str] = {}
    subject_docnames: dict[str, str] = {}

    def assign_page(docnames: dict[str, str], name: str, docname: str, line: int) -> None:
        if name in docnames:
            logger.warning("%s is already on %s", name, docnames[name], location=(docname, line))
        docnames.setdefault(name, docname)

    for docname, line, directive, arguments in _scan_directives(env):
        if directive == "{function-examples}":
            placement.example_docnames |= {x.path.stem: docname for x in load_regions().values()}
        for name in arguments:
            if directive == "{entries}":
                assign_page(entry_docnames, name, docname, line)
            elif directive == "{subject}":
                assign_page(subject_docnames, name, docname, line)
            elif directive == "{pitfall}":
                placement.example_docnames |= {f"{name}_wrong": docname, f"{name}_right": docname}
            # A guide may show an example too. The page named after the example takes precedence.
            elif directive == "{example}" and (
                name not in placement.example_docnames or docname.endswith(name)
            ):
                placement.example_docnames[name] = docname
    placement.listed_names = set(entry_docnames)
    for subject, entries in catalog.subjects().items():
        unlisted = [name for name in map(catalog.full_name, entries) if name not in entry_docnames]
        if subject in subject_docnames:
            entry_docnames |= dict.fromkeys(unlisted, subject_docnames[subject])
        elif unlisted:
            logger.warning("no page shows these entries of %s: %s", subject, " ".join(unlisted))
    for name, item in catalog.items().items():
        if entry_docname := entry_docnames.get(catalog.full_name(item.entry)):
            placement.docnames[name] = entry_docname
    return placement
