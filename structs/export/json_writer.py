"""Render the declarations as JSON, as ``schema.json`` describes it."""

import json
import re
from functools import cache
from typing import Any

from structs import catalog, formatting
from structs.catalog.includes import get_includes
from structs.export.declarations import Declarations
from structs.formatting.example_regions import load_regions
from structs.formatting.paragraphs import split_paragraphs
from structs.measurements import layouts
from structs.measurements.layouts.store import FOREIGN
from structs.measurements.source_locations import get_source_url
from structs.model import Argument, Enum, Function, Struct, parameter_name, pick
from structs.releases import Release


def render_declarations(declarations: Declarations) -> str:
    release = declarations.release
    numpy_structs = {
        name: layout for name, layout in declarations.structs.items() if name not in FOREIGN
    }
    entries = [entry for entry in catalog.entries() if entry.exists(release, release)]
    document = {
        "format": 1,
        "numpy": str(release),
        "platform": declarations.platform,
        "python": layouts.get_measured_python(release),
        "structs": {
            name: _serialize_struct(layout, declarations.struct_entries[name], release)
            for name, layout in numpy_structs.items()
            if layout.size
        },
        "opaque": [name for name, layout in numpy_structs.items() if not layout.size],
        "typedefs": {name: each._asdict() for name, each in declarations.typedefs.items()},
        "enums": {
            entry.name: [each.name for each in entry.at(release, release)]
            for entry in entries
            if isinstance(entry, Enum)
        },
        "constants": declarations.constants,
        "functions": {
            entry.name: _serialize_function(entry, release)
            for entry in entries
            if isinstance(entry, Function)
        },
    }
    return json.dumps(document, indent=1) + "\n"


def _serialize_struct(layout: layouts.Layout, struct: Struct, release: Release) -> dict[str, Any]:
    return {
        "size": layout.size,
        "alignment": layout.alignment,
        "members": [member._asdict() for member in layout.members],
        "padding": [gap._asdict() for gap in layout.padding],
        "include": get_includes(struct, release),
    }


@cache  # Every platform has the same functions.
def _serialize_function(function: Function, release: Release) -> dict[str, Any]:
    form, region = pick(function.form, release), load_regions().get(function.name)
    summary, *details = split_paragraphs(function.doc)
    return {
        "signature": formatting.format_signature(function, release),
        "form": form,
        "header": pick(function.header, release),
        "include": get_includes(function, release),
        "api_index": pick(function.api_index, release) if form == "table" else None,
        "steals": pick(function.steals, release),
        "reference": function.reference,
        "summary": summary,
        "details": details,
        "parameters": [
            _serialize_parameter(function, declared, release)
            for declared in pick(function.parameters, release)
        ],
        "result": function.result or None,
        "errors": function.errors or None,
        "raises": dict(function.raises),
        "needs_gil": function.needs_gil,
        "library": pick(function.library, release),
        "python": function.python or None,
        "related": function.related,
        "source": get_source_url(function.name),
        "example": region.path.stem if region else None,
    }


def _serialize_parameter(function: Function, declared: str, release: Release) -> dict[str, Any]:
    name = parameter_name(declared)
    argument = function.arguments.get(name, Argument(""))
    return {
        "name": name,
        "type": re.sub(rf"\s*\b{re.escape(name)}\b(?=\[|$)", "", declared),
        "doc": argument.doc,
        "nullable": pick(argument.nullable, release),
        "stolen": name in pick(function.steals, release),
    }
