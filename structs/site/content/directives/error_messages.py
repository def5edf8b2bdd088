"""The directive that lists known error messages."""

from collections.abc import Iterator, Sequence

from docutils import nodes

from structs import model
from structs.catalog.messages import MESSAGES
from structs.catalog.messages.message import Message
from structs.diagnostics.explain.explanations import explain_log
from structs.errors import UsageError
from structs.formatting.i18n import _
from structs.site.content.directives.base import ContentDirective, get_catalog_paths
from structs.site.content.markup import build_paragraph, build_section
from structs.site.content.prose import parse_blocks, parse_inline


def _build_samples(samples: Sequence[str]) -> nodes.Node:
    text = "\n".join(samples)
    return nodes.literal_block(text, text, language="text", classes=["error-samples"])


def _list_paragraphs(message: Message) -> Iterator[str]:
    yield _(message.cause)
    if message.stage == "import":  # The numbers in these samples need decoding.
        explanations = [result for sample in message.samples for result in explain_log(sample)]
        yield "\n".join(f"- {detail} {x.for_users}" for x in explanations for detail in x.details)
    yield _("If you installed the package: {fix}", fix=_(message.for_users))
    yield _("If you maintain it: {fix}", fix=_(message.for_maintainers))
    links = [f"`{name}`" for name in message.entries]
    links += [f"[](/pitfalls/{name}.md)" for name in message.pitfalls]
    if links:
        yield _("In the reference: {pages}", pages=", ".join(links))


class ErrorMessagesDirective(ContentDirective):
    """``{error-messages} STAGE`` shows the messages of one stage, each with its cause and fix."""

    required_arguments = 1

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_files(get_catalog_paths("messages"))
        self.note_declarations(model.Named)
        messages = [message for message in MESSAGES.values() if message.stage == self.arguments[0]]
        if not messages:
            raise UsageError(f"no error message has the stage {self.arguments[0]!r}")
        for message in messages:
            title = parse_inline(self, _(message.title))
            section = build_section(message.key, title, [_build_samples(message.samples)])
            if message.msvc:
                section += build_paragraph(_("With MSVC, which the tests do not run:"))
                section += _build_samples(message.msvc)
            section += parse_blocks(self, "\n\n".join(_list_paragraphs(message)))
            yield section
