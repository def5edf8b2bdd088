"""Directives that show tested code."""

import textwrap
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.typing import OptionSpec

from structs.errors import UsageError
from structs.formatting.example_regions import FUNCTION_EXAMPLES, parse_regions
from structs.formatting.i18n import _
from structs.model import N_
from structs.releases import RELEASES, format_releases
from structs.runner.example import Example, load_shipped_examples
from structs.runner.outcomes import Status
from structs.runner.results import load_recorded_results
from structs.site.content import markup
from structs.site.content.directives.base import ContentDirective
from structs.site.content.domain import get_catalog_domain
from structs.site.content.downloads import build_download, create_project_archive
from structs.site.content.excerpts import extract_excerpt, find_changed_lines
from structs.site.content.listings import build_doctest_listing, build_listing
from structs.site.content.nodes import control
from structs.toolchain.c_tokens import read_source

#: The CSS class and the sentence for each recorded status.
_STATUSES: dict[str | None, tuple[str, str]] = {
    Status.PASSED: ("passed", N_("Passes on NumPy {releases}.")),
    Status.FAILED_AS_EXPECTED: ("failed", N_("Fails on NumPy {releases}.")),
    Status.NOT_APPLICABLE: ("inapplicable", N_("Does not apply to NumPy {releases}.")),
    None: ("unknown", N_("No result is recorded for NumPy {releases}.")),
}
_FAILURE_LABELS = {
    "compile error": N_("compile error"),
    "import error": N_("import error"),
    "crash": N_("crash"),
    "wrong output": N_("wrong output"),
    "leak": N_("leak"),
}


def _build_results(example: Example) -> nodes.Node:
    """Return the recorded results of `example`: a chart, the same in words, and its failures."""
    results = load_recorded_results()[example.name]
    cells = "".join(f'<span class="{_STATUSES[results.get(x)][0]}">{x}</span>' for x in RELEASES)
    sentences = [
        _(sentence, releases=format_releases(releases))
        for status, (_style, sentence) in _STATUSES.items()
        if (releases := [release for release in RELEASES if results.get(release) == status])
    ]
    chart = control(html=f'<div aria-hidden="true">{cells}</div>')
    paragraph = markup.build_paragraph(" ".join(sentences))
    container = markup.build_container([chart, paragraph], "results no-search")
    failed = [release for release, status in results.items() if status == Status.FAILED_AS_EXPECTED]
    for failure in example.failures:
        if releases := list(filter(failure.applies_to, failed)):
            badge = markup.build_badge(_(_FAILURE_LABELS[failure.kind]), "removed")
            text = failure.text and markup.build_literal(failure.text)
            container += markup.build_paragraph(
                [badge, f" NumPy {format_releases(releases)} ", text]
            )
    return container


def _build_sources(
    example: Example, marked_lines: Mapping[Path, frozenset[int]]
) -> Iterator[nodes.Node]:
    for path in example.sources:
        code = markup.build_c_code(
            read_source(path),
            marked_lines=marked_lines.get(path, ()),
            hide_doctest=path == example.path,
        )
        yield build_listing(markup.build_literal(path.name), code)


def _build_project_links(example: Example, *other_links: nodes.Node) -> nodes.Node:
    """Return the ways to obtain `example` as a project."""
    filename = f"{example.name}.zip"
    link = build_download(_("Download the project"), filename, create_project_archive, example)
    command = markup.build_literal(f"npstructs copy {example.name} DIR")
    content = markup.join_inline(" ", [*other_links, link, command])
    return markup.build_paragraph(content, "project-download no-search")


def _build_usage(example: Example) -> list[nodes.Node]:
    return [build_doctest_listing("Python", example.doctest), _build_project_links(example)]


class _ExampleBaseDirective(ContentDirective):
    required_arguments = 1

    def load_example(self, suffix: str = "") -> Example:
        name = self.arguments[0] + suffix
        if name not in load_shipped_examples():
            raise UsageError(f"there is no example {name!r}")
        example = load_shipped_examples()[name]
        self.note_files(example.sources)
        return example


class ExampleDirective(_ExampleBaseDirective):
    """``{example} NAME`` shows an example with its results and its doctest."""

    def build_nodes(self) -> list[nodes.Node]:
        example = self.load_example()
        return [_build_results(example), *_build_sources(example, {}), *_build_usage(example)]


class PitfallDirective(_ExampleBaseDirective):
    """``{pitfall} NAME`` shows the examples ``NAME_wrong`` and ``NAME_right`` side by side."""

    def build_nodes(self) -> list[nodes.Node]:
        wrong, right = self.load_example("_wrong"), self.load_example("_right")
        columns = markup.build_container([], "side-by-side pitfall")
        for style, label, example, other in (
            ("wrong", _("Wrong"), wrong, right),
            ("right", _("Right"), right, wrong),
        ):
            heading = markup.build_paragraph(nodes.strong("", label))
            sources = _build_sources(example, find_changed_lines(example, other))
            children = [heading, _build_results(example), markup.build_container(sources)]
            columns += markup.build_container(children, style)
        return [columns, *_build_usage(right)]


class ExcerptDirective(_ExampleBaseDirective):
    """``{excerpt} NAME`` shows one definition, or a range of lines, of an example."""

    option_spec: ClassVar[OptionSpec] = dict.fromkeys(
        ("definition", "start-at", "end-at"), directives.unchanged_required
    )

    def build_nodes(self) -> Iterator[nodes.Node]:
        example = self.load_example()
        code = markup.build_c_code(textwrap.dedent(extract_excerpt(example, self.options)))
        filename = example.path.name
        docname = get_catalog_domain(self.env).placement.example_docnames.get(example.name)
        yield build_listing(
            markup.build_page_link(filename, docname) if docname else filename, code
        )


class FunctionExamplesDirective(ContentDirective):
    """``{function-examples}`` gives a section to each module whose regions the entries show."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.env.note_reread()  # No dependency changes when a module is added.
        for name, example in sorted(load_shipped_examples().items()):
            if example.path.parent == FUNCTION_EXAMPLES:
                section = markup.build_section(name, name, self._build_content(example))
                section["names"].append(name)
                self.state.document.note_explicit_target(section)
                yield section

    def _build_content(self, example: Example) -> Iterator[nodes.Node]:
        names = [name for region in parse_regions(example.path) for name in region.names]
        links = markup.join_inline(", ", map(markup.build_literal, names))
        yield markup.build_paragraph(links, "names no-search")
        yield _build_results(example)
        sources = (build_download(x.name, x.name, x.read_bytes) for x in example.sources)
        yield _build_project_links(example, *sources)


class SessionDirective(ContentDirective):
    """``{session}`` shows its content as an interactive Python session, which the tests run."""

    has_content = True

    def build_nodes(self) -> Iterator[nodes.Node]:
        yield build_doctest_listing("Python", "\n".join(self.content))
