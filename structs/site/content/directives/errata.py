"""The directive that lists where NumPy's manual differs from the headers and the library."""

import re
from collections.abc import Iterator

from docutils import nodes

from structs import catalog
from structs.catalog.errata import GROUPS
from structs.catalog.errata.model import (
    OWN_TARGET,
    Check,
    CompileFail,
    Doctest,
    Erratum,
    Statements,
)
from structs.errors import UsageError
from structs.formatting.i18n import _
from structs.measurements.behaviour import PROBE
from structs.releases import format_releases
from structs.site.content import markup
from structs.site.content.directives.base import ContentDirective, get_catalog_paths
from structs.site.content.downloads import build_download, create_probe_archive
from structs.site.content.excerpts import find_definition
from structs.site.content.listings import build_doctest_listing, build_listing
from structs.site.content.prose import parse_inline


def _read_probe_function(name: str) -> str:
    for path in sorted(PROBE.parent.glob("*.[ch]")):
        source = path.read_text("utf-8")
        if f"\n{name}(" in source and (span := find_definition(source, name)):
            return source[span[0] : span[1] + 1]
    raise UsageError(f"the probe has no function {name}")


def _format_preamble(check: Check) -> str:
    """Return the lines that show how the build of `check` differs from the default."""
    if not isinstance(check, Statements):
        return ""
    if check.vendored_into:
        return f"/* This npy_2_compat.h, on NumPy {check.vendored_into}'s headers. */\n"
    if check.settings == OWN_TARGET:
        return ""
    return check.settings or "/* No NPY_NO_DEPRECATED_API or NPY_TARGET_VERSION. */\n"


def _build_check(check: Check) -> nodes.Node:
    releases = format_releases(check.releases)
    if isinstance(check, Doctest):
        return build_doctest_listing(_("Runs on NumPy {releases}", releases=releases), check.code)
    if isinstance(check, CompileFail):
        caption = _("Does not compile with NumPy {releases}", releases=releases)
    else:
        caption = _("Compiles with NumPy {releases}", releases=releases)
    return build_listing(caption, markup.build_c_code(_format_preamble(check) + check.code))


def _build_checks(erratum: Erratum) -> nodes.Node:
    """Return the checks of `erratum`, followed by the probe functions that they call."""
    listings = nodes.container(
        "", *map(_build_check, erratum.checks), ids=[f"{erratum.anchor}-checks"]
    )
    code = "\n".join(check.code for check in erratum.checks)
    for name in dict.fromkeys(re.findall(r"\bprobe\.(\w+)", code)):
        link = build_download(f"probe.{name}", "probe.zip", create_probe_archive)
        listings += build_listing(link, markup.build_c_code(_read_probe_function(name)))
    return markup.build_collapsible(_("The checks"), [listings], "no-search")


class ErrataDirective(ContentDirective):
    """``{errata} GROUP`` shows a section for each erratum, with the checks that prove it."""

    required_arguments = 1

    def build_nodes(self) -> Iterator[nodes.Node]:
        self.note_files(get_catalog_paths("errata"))
        for erratum in self.look_up_argument(GROUPS):
            yield markup.build_section(
                erratum.anchor, erratum.subject, self._build_body(erratum), "erratum"
            )

    def _build_body(self, erratum: Erratum) -> Iterator[nodes.Node]:
        correction = parse_inline(self, _(erratum.truth))
        if erratum.manual:
            label = _("The manual ({editions})", editions=", ".join(erratum.editions))
            claim = parse_inline(self, _(erratum.manual))
            yield markup.build_definition_list([(label, claim), (_("In fact"), correction)])
        else:
            yield markup.build_paragraph(correction)
        if erratum.subject in catalog.items():
            reference = parse_inline(self, _("In the reference: `{name}`", name=erratum.subject))
            yield markup.build_paragraph(reference, "related no-search")
        yield _build_checks(erratum)
