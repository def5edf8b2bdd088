"""The base class of the directives."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from docutils import nodes
from docutils.transforms import Transform
from sphinx.transforms.i18n import Locale
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from structs import catalog, model
from structs.errors import UsageError
from structs.formatting.i18n import TRANSLATED, get_catalog_path

logger = logging.getLogger(__name__)


def get_catalog_paths(*modules: str) -> Iterator[Path]:
    """Yield the source files of `modules`, which are modules or packages below `catalog`."""
    for module in modules:
        path = Path(catalog.__file__).parent.joinpath(*module.split("."))
        yield from path.glob("*.py") if path.is_dir() else [path.with_suffix(".py")]


class _InsertGeneratedNodes(Transform):
    """Replace a directive's placeholder after Sphinx has translated the page.

    The generated nodes are translated already, and Sphinx would serialize each one as XML for a
    debug message, which takes a sixth of a translated build.
    """

    default_priority = Locale.default_priority + 10

    def apply(self) -> None:
        assert isinstance(self.startnode, nodes.pending)
        self.startnode.parent.replace(self.startnode, self.startnode.details["children"])


class ContentDirective(SphinxDirective, ABC):
    """A directive that generates its nodes in the language of the build."""

    @abstractmethod
    def build_nodes(self) -> Iterable[nodes.Node]:
        """Return the nodes. Raise `UsageError` if the arguments are invalid."""

    def run(self) -> list[nodes.Node]:
        self.note_translations("interface")
        try:
            children = list(self.build_nodes())
        except UsageError as error:
            logger.warning("%s", error, location=self.get_location())
            self.env.note_reread()  # The next build repeats the warning.
            return []
        for child in children:
            self.set_source_info(child)
            for node in child.findall(nodes.TextElement):
                # Sphinx unwraps an inline node that has this attribute, and never translates one.
                if not isinstance(node, nodes.Inline):
                    node["translatable"] = False
        placeholder = nodes.pending(_InsertGeneratedNodes, {"children": children})
        self.state.document.note_pending(placeholder)
        return [placeholder]

    def look_up_argument[T](self, choices: Mapping[str, T]) -> T:
        """Return the value in `choices` for the directive's argument."""
        if self.arguments[0] not in choices:
            raise UsageError(f"unknown argument {self.arguments[0]!r} for {{{self.name}}}")
        return choices[self.arguments[0]]

    def note_files(self, paths: Iterable[Path]) -> None:
        for path in paths:
            self.env.note_dependency(path)

    def note_translations(self, gettext_domain: str) -> None:
        if self.config.language in TRANSLATED:
            self.env.note_dependency(get_catalog_path(self.config.language, gettext_domain))

    def note_declarations(self, *kinds: type[model.Named]) -> None:
        """Read this page again when any declaration of `kinds` changes or moves to another page."""
        document = self.state.document
        document["declaration_kinds"] = (*document.get("declaration_kinds", ()), *kinds)
