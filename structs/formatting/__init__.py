"""Text that the site and ``show`` share: an entry's declaration, history and ownership.

Sentences are MyST, with C names in backticks, and are translated into the current language.
"""

from structs.formatting.declarations import (
    format_declaration,
    format_kind,
    format_number,
    format_signature,
    format_struct_delimiters,
)
from structs.formatting.replacements import (
    annotate_availability,
    format_accessor,
    format_accessor_advice,
    format_header_advice,
    format_replacement,
)
from structs.formatting.sentences import (
    format_changes,
    format_conditions,
    format_history,
    format_ownership,
)
from structs.formatting.timeline import (
    find_nearest_release,
    get_listing,
    group_releases_by,
    group_releases_by_value,
    list_availability_changes,
    list_releases,
)

__all__ = [
    "annotate_availability",
    "find_nearest_release",
    "format_accessor",
    "format_accessor_advice",
    "format_changes",
    "format_conditions",
    "format_declaration",
    "format_header_advice",
    "format_history",
    "format_kind",
    "format_number",
    "format_ownership",
    "format_replacement",
    "format_signature",
    "format_struct_delimiters",
    "get_listing",
    "group_releases_by",
    "group_releases_by_value",
    "list_availability_changes",
    "list_releases",
]
