"""Explain every known message in a traceback or a build log."""

from collections import defaultdict
from typing import NamedTuple

from structs import catalog, formatting
from structs.catalog.messages import MESSAGES
from structs.catalog.messages.fixes import UPGRADE_OR_REPORT
from structs.catalog.messages.message import Message
from structs.diagnostics import advice
from structs.diagnostics.explain.diagnosis import Diagnosis
from structs.diagnostics.explain.matching import ANY_ERROR, FATAL_WARNING, find_messages
from structs.diagnostics.explain.version_mismatch import (
    diagnose_abi_versions,
    diagnose_api_versions,
)
from structs.formatting.i18n import _
from structs.releases import RELEASES
lazy from structs.diagnostics.explain.size_mismatch import diagnose_sizes

#: The maximum number of distinct argument tuples that are diagnosed for one message.
MAX_DIAGNOSES = 1000
#: The key of the message that follows every other import error.
_SECONDARY_KEY = "failed-to-import"


class Explanation(NamedTuple):
    """Paragraphs in the current language, with code in backticks."""

    message: Message
    #: One paragraph for each distinct name, or set of numbers, in the log.
    details: tuple[str, ...]
    for_users: str
    for_maintainers: str


def explain_log(log: str) -> list[Explanation]:
    """Return one explanation for each known message in `log`, in the order of `MESSAGES`."""
    occurrences: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for key, arguments in find_messages(log):
        if len(occurrences[key]) < MAX_DIAGNOSES:
            occurrences[key].add(arguments)
    explanations = {}
    for key, message in MESSAGES.items():
        candidates = (_diagnose_message(key, each) for each in sorted(occurrences.get(key, ())))
        if diagnoses := list(filter(None, candidates)):
            explanations[key] = _merge_diagnoses(message, diagnoses)
    if any(MESSAGES[key].stage == "import" for key in explanations.keys() - {_SECONDARY_KEY}):
        explanations.pop(_SECONDARY_KEY, None)
    # Nearly every older build prints this warning, so it does not explain another error.
    if ANY_ERROR in occurrences and FATAL_WARNING not in occurrences:
        explanations.pop("deprecated-api", None)
    return list(explanations.values())


def _merge_diagnoses(message: Message, diagnoses: list[Diagnosis]) -> Explanation:
    def select_fix(specific_fixes: set[str], general_fix: str) -> str:
        return specific_fixes.pop() if len(specific_fixes) == 1 else _(general_fix)

    return Explanation(
        message,
        tuple(dict.fromkeys(" ".join(each.details) for each in diagnoses if each.details)),
        select_fix({each.for_users for each in diagnoses} - {""}, message.for_users),
        select_fix({each.for_maintainers for each in diagnoses} - {""}, message.for_maintainers),
    )


def _diagnose_message(key: str, arguments: tuple[str, ...]) -> Diagnosis | None:
    """Return None if `arguments` show that the message is not about NumPy."""
    match key, arguments:
        case "size-changed", (type_name, expected, actual):
            return diagnose_sizes(type_name, int(expected), int(actual))
        case "api-version", (module_version, runtime_version):
            return diagnose_api_versions(int(module_version, 16), int(runtime_version, 16))
        case "abi-version", (module_version, runtime_version):
            return diagnose_abi_versions(int(module_version, 16), int(runtime_version, 16))
        case "array-member", (name,):
            return _diagnose_missing_name(catalog.items()[name])._replace(for_users="")
        case "descriptor-member" | "complex-member" | "missing-name", (name,):
            return _diagnose_missing_name(catalog.items()[name])
        case "pointer-type" | "not-assignable", (name,):
            change = formatting.format_accessor_advice(
                name, "cast" if key == "pointer-type" else "assign"
            )
            return Diagnosis((change[1],)) if change else None
        case "missing-header", (name,):
            if change := formatting.format_header_advice(name):
                return Diagnosis((change[1],))
    return Diagnosis()


def _diagnose_missing_name(item: catalog.Item) -> Diagnosis:
    name_advice = advice.get_advice(item)
    releases = formatting.list_releases(item.listings, item.entry)
    for_users = ""
    if name_advice.removal_release:
        for_users = _(
            "Upgrade the package. If that does not help, install `numpy<{release}` and build "
            "against it with `pip install --no-build-isolation`.",
            release=name_advice.removal_release,
        )
    elif tuple(releases) in ((), RELEASES):
        for_users = _(UPGRADE_OR_REPORT)  # no other release can help
    return Diagnosis((name_advice.cause, name_advice.fix), for_users)
