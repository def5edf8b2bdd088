"""The directive that offers the exports for download."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from docutils import nodes

from structs import export, model
from structs.formatting.i18n import _
from structs.measurements.layouts import DEFAULT_PLATFORM
from structs.releases import NEWEST, RELEASES
from structs.site.content import downloads
from structs.site.content.directives.base import ContentDirective
from structs.site.content.downloads import build_download
from structs.site.content.markup import Inline, build_bullet_list, join_inline
from structs.site.content.prose import parse_inline


class ExportDownloadsDirective(ContentDirective):
    """``{export-downloads}`` links to the exports of every release, format and platform."""

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_declarations(model.Named)
        files = []
        for format in export.FORMATS:
            selection = format, NEWEST, DEFAULT_PLATFORM
            filename = f"exports/{downloads.get_export_filename(*selection)}"
            files.append(build_download(format, filename, downloads.render_export, *selection))
        archives = [
            build_download(str(x), f"exports/numpy-{x}.zip", downloads.create_export_archive, x)
            for x in reversed(RELEASES)
        ]
        schema_filename = f"exports/{export.SCHEMA.name}"
        yield build_bullet_list(
            [
                self._insert_links(_("NumPy {release} on `{platform}`: {links}"), files),
                self._insert_links(
                    _("Every format and platform, as a zip file: {links}"), archives
                ),
                build_download("JSON Schema", schema_filename, Path.read_bytes, export.SCHEMA),
            ]
        )

    def _insert_links(self, template: str, links: Iterable[nodes.Node]) -> Inline:
        before, after = (
            parse_inline(self, text.format(release=NEWEST, platform=DEFAULT_PLATFORM).strip())
            for text in template.split("{links}")
        )
        return [before, " ", join_inline(", ", links), after]
