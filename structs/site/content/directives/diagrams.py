"""Directives that show how types relate."""

from collections.abc import Iterator

from docutils import nodes

from structs import catalog, model
from structs.formatting.i18n import _
from structs.releases import NEWEST
from structs.site.content.directives.base import ContentDirective
from structs.site.content.html.diagrams import DIAGRAMS
from structs.site.content.markup import (
    build_container,
    build_inline,
    build_literal,
    build_paragraph,
)
from structs.site.content.nodes import svg_diagram
from structs.site.content.prose import parse_inline


class DiagramDirective(ContentDirective):
    """``{diagram} NAME`` shows an SVG diagram. Its caption is the text alternative."""

    required_arguments = 1

    def build_nodes(self) -> Iterator[nodes.Node]:
        _draw_diagram, caption = self.look_up_argument(DIAGRAMS)
        self.note_declarations(model.Struct, model.TypeObject)  # The boxes link to entries.
        paragraph = build_paragraph(parse_inline(self, _(caption)), "note")
        yield build_container([svg_diagram(name=self.arguments[0]), paragraph], "diagram")


def _list_subtypes(base: str) -> list[model.TypeObject]:
    """Return the direct subtypes of `base`. Of several names for one type, the first is used."""
    subtypes: dict[str, model.TypeObject] = {}
    for entry in catalog.entries():
        if isinstance(entry, model.TypeObject) and entry.exists(NEWEST):
            python_name = model.pick(entry.python_name, NEWEST)
            if python_name and base in model.pick(entry.bases, NEWEST):
                subtypes.setdefault(python_name, entry)
    return list(subtypes.values())


def _build_subtree(entry: model.TypeObject) -> nodes.list_item:
    python_name = build_inline(model.pick(entry.python_name, NEWEST), "note")
    item = nodes.list_item("", build_paragraph([build_literal(entry.name), " ", python_name]))
    if subtypes := _list_subtypes(entry.name):
        item += nodes.bullet_list("", *map(_build_subtree, subtypes))
    return item


class ScalarHierarchyDirective(ContentDirective):
    """``{scalar-hierarchy}`` shows the scalar types of the newest release as a tree."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_declarations(model.TypeObject)
        root = catalog.items()["PyGenericArrType_Type"].entry
        assert isinstance(root, model.TypeObject)
        yield build_paragraph(_("As of NumPy {release}:", release=NEWEST), "note")
        yield nodes.bullet_list("", _build_subtree(root), classes=["tree", "no-search"])
