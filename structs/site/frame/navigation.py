"""The tree of pages that the sidebar shows.

Furo's sidebar resolves every toctree again for each page, which takes half of a build.
"""

from typing import NamedTuple

from sphinx import addnodes
from sphinx.environment import BuildEnvironment


class NavigationNode(NamedTuple):
    """A page or a toctree caption, with the pages below it."""

    title: str
    #: None for a caption.
    docname: str | None
    children: tuple[NavigationNode, ...]

    def contains_page(self, docname: str) -> bool:
        """Return whether ``docname`` is this node or one of its descendants."""
        return self.docname == docname or any(x.contains_page(docname) for x in self.children)


def build_navigation_tree(env: BuildEnvironment) -> NavigationNode:
    """Return the pages in the order of the toctrees, each page once."""
    visited: set[str] = set()

    def build_node(docname: str, title: str | None) -> NavigationNode:
        visited.add(docname)
        children: list[NavigationNode] = []
        for toctree in env.tocs[docname].findall(addnodes.toctree):
            entries = [
                build_node(child, label)
                for label, child in toctree["entries"]
                if child in env.titles and child not in visited
            ]
            caption = toctree["caption"]
            children += [NavigationNode(caption, None, tuple(entries))] if caption else entries
        return NavigationNode(title or env.titles[docname].astext(), docname, tuple(children))

    return build_node(env.config.root_doc, None)
