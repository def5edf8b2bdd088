"""The pickers, the comparison form and the copy button. Each is hidden until content.js runs."""

from collections.abc import Iterable
from html import escape

from structs.formatting.i18n import _
from structs.measurements.layouts import PLATFORMS
from structs.releases import RELEASES


def render_data_attributes(**values: object) -> str:
    return "".join(f' data-{name}="{escape(str(value))}"' for name, value in values.items())


def _render_select(label: str, name: str, values: Iterable[object]) -> str:
    options = "".join(f"<option>{value}</option>" for value in values)
    select = f'<select name="{name}" autocomplete="off">{options}</select>'
    return f"<label>{escape(label)} {select}</label>"


def render_pickers() -> str:
    messages = render_data_attributes(
        unknown=_("The URL asks for {parameter}, which is unknown. This page shows {default}."),
        failure=_("The layout data did not load, so no offsets are shown. Reload the page."),
    )
    return (
        f'<div class="pickers no-search" hidden{messages}>'
        f"{_render_select('NumPy', 'numpy', reversed(RELEASES))}"
        f'{_render_select(_("Platform"), "platform", PLATFORMS)}<p role="alert"></p></div>'
    )


def render_comparison_template(variants_url: str) -> str:
    labels = render_data_attributes(
        added=_("added"),
        removed=_("removed"),
        moved=_("moved"),
        retyped=_("type changed"),
        resized=_("size changed"),
    )
    columns = "".join(
        f"<div>{_render_select(label, name, reversed(RELEASES))}<div></div></div>"
        for name, label in (("from", _("From NumPy")), ("to", _("To NumPy")))
    )
    cpython_note = _(
        "These releases were measured with different versions of CPython. A difference in offset "
        "or size that is not marked comes from CPython, not from NumPy."
    )
    return (
        f'<template id="comparison" class="no-search" data-variants="{variants_url}">'
        f'<details class="compare"{labels}><summary>{escape(_("Compare two releases"))}</summary>'
        f'<div class="side-by-side">{columns}</div>'
        f'<p class="identical" hidden>{escape(_("No member differs."))}</p>'
        f'<p class="cpython" hidden>{escape(cpython_note)}</p></details></template>'
    )


def render_copy_button() -> str:
    return (
        '<button type="button" class="copy no-search" hidden aria-live="polite"'
        f"{render_data_attributes(copied=_('Copied'))}>{escape(_('Copy'))}</button>"
    )
