"""The directives that pages use."""

from sphinx.application import Sphinx

from structs.site.content.directives import (
    diagrams,
    entries,
    errata,
    error_messages,
    examples,
    exports,
    measured_tables,
    porting_tables,
    release_changes,
)

_DIRECTIVES = {
    "assigned-accessors": porting_tables.AssignedAccessorsDirective,
    "casting-accessors": porting_tables.CastingAccessorsDirective,
    "diagram": diagrams.DiagramDirective,
    "dtype-flag-table": measured_tables.DTypeFlagTableDirective,
    "entries": entries.EntriesDirective,
    "errata": errata.ErrataDirective,
    "error-messages": error_messages.ErrorMessagesDirective,
    "example": examples.ExampleDirective,
    "excerpt": examples.ExcerptDirective,
    "export-downloads": exports.ExportDownloadsDirective,
    "function-examples": examples.FunctionExamplesDirective,
    "lost-members": porting_tables.RemovedMembersDirective,
    "pitfall": examples.PitfallDirective,
    "read-from-source": entries.ReadFromSourceDirective,
    "release-changes": release_changes.ReleaseChangesDirective,
    "removed-after": porting_tables.RemovedAfterDirective,
    "removed-headers": porting_tables.RemovedHeadersDirective,
    "scalar-hierarchy": diagrams.ScalarHierarchyDirective,
    "session": examples.SessionDirective,
    "slot-table": measured_tables.SlotTableDirective,
    "subject": entries.SubjectDirective,
}


def setup(app: Sphinx) -> None:
    for name, directive in _DIRECTIVES.items():
        app.add_directive(name, directive)
