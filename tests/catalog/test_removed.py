"""Removed names and stricter accessors, compared with the headers of every release."""

import re
import subprocess
from functools import cache

import pytest

from structs import catalog, formatting
from structs.catalog.removed.accessors import STOPPED_ASSIGNING, STOPPED_CASTING
from structs.catalog.removed.headers import REMOVED_HEADERS
from structs.cli import main
from structs.model import Function, Removed, parameter_name, pick
from structs.releases import NEWEST, RELEASES, Release
from structs.site.translation.sources import extract_catalog_texts
from structs.toolchain import environments, headers, inventory
from structs.toolchain.compiler_diagnostics import parse_diagnostics
from structs.verify.removed import check_removed_names

REMOVED = [entry for entry in catalog.entries() if isinstance(entry, Removed)]
OPTIONAL_HEADERS = "halffloat npy_endian npy_os npy_3kcompat npy_interrupt noprefix oldnumeric"
#: Include guards, struct tags and the helpers of other macros.
PRIVATE_NAME = re.compile(r"\w+_H_*|struct .*|__.*|_NPY_.*|_ufunc_.*|_PyArray_GetDefaultDescr")
#: Old aliases of a name that was itself removed or misspelt. Their advice names the successor.
ALIASES_WITH_SUCCESSOR = {
    *("PyArray_CHAR", "PyArray_NTYPES", "PyArray_STRINGLTR2", "NPY_REFCOUNT", "REFCOUNT"),
    *("UPDATE_ALL_FLAGS", "PyUString_Concat", "PyUString_ConcatAndDel", "PyUString_GET_SIZE"),
    "PyUString_Size",
}


def list_headers(release):
    return {
        x.name
        for x in (environments.get_release_environment(release).numpy_include / "numpy").glob("*.h")
    }


@cache
def collect_declarations(release):
    """Return all that the public headers declare, with the deprecated API and without it."""
    optional_headers = [
        f"{name}.h" for name in [*OPTIONAL_HEADERS.split(), "experimental_dtype_api"]
    ]
    strict = headers.format_preamble()
    source = strict.replace("#define NPY_NO_DEPRECATED_API", "//") + "".join(
        f"#include <numpy/{name}>\n" for name in optional_headers if name in list_headers(release)
    )
    environment = environments.get_release_environment(release)
    actual = inventory.collect_declarations(environment, source).declarations
    # From 2.3 there is no deprecated API to hide.
    return (
        inventory.collect_declarations(environment).declarations | actual
        if release < (2, 3)
        else actual
    )


@pytest.mark.matrix
def test_every_removed_public_name_is_in_the_catalog():
    removed = {
        name for release in RELEASES for name in collect_declarations(release)
    } - collect_declarations(NEWEST).keys()
    known = {item.listings[0].name for item in catalog.items().values() if "." not in item.name}
    known |= {entry.name for entry in REMOVED}
    assert len(removed) > 500
    assert sorted(name for name in removed - known if not PRIVATE_NAME.fullmatch(name)) == []


@pytest.mark.matrix
def test_each_is_declared_in_the_releases_that_the_catalog_gives():
    actual = {
        e.name: tuple(r for r in RELEASES if e.name in collect_declarations(r)) for e in REMOVED
    }
    # Those that only other platforms or settings define are left to `verify`.
    assert [e.name for e in REMOVED if actual[e.name] not in ((), e.releases)] == []
    assert sum(not releases for releases in actual.values()) < 15


@pytest.mark.matrix
def test_a_replacement_is_the_target_of_the_old_alias():
    def resolve_alias(name, release):
        actual = collect_declarations(release).get(name)
        renames = actual and actual.kind == "macro" and re.fullmatch(r"\w+", actual.text)
        return resolve_alias(actual.text, release) if renames and actual.text != name else name

    differing = {
        entry.name
        for entry in REMOVED
        if entry.replacement
        and resolve_alias(entry.name, last := entry.releases[-1]) != entry.name
        and resolve_alias(entry.name, last) != resolve_alias(entry.replacement, last)
    }
    assert differing == ALIASES_WITH_SUCCESSOR


@pytest.mark.matrix
def test_every_replacement_is_in_the_newest_headers():
    newest = environments.get_release_environment(NEWEST)
    names = {cursor.spelling for cursor in headers.parse_headers(newest).cursor.get_children()}
    # npy_common.h declares some types only on other platforms.
    names |= collect_declarations(NEWEST).keys() | headers.list_identifiers(newest, "npy_common.h")
    assert {entry.replacement for entry in REMOVED} - names == {""}


@pytest.mark.matrix
def test_removed_headers():
    last = {name: release for release in RELEASES for name in list_headers(release)}
    removed = {name: str(RELEASES[RELEASES.index(r) + 1]) for name, r in last.items() if r < NEWEST}
    assert removed == REMOVED_HEADERS


def probe_accessor_uses(release):
    """Test for each function and macro whether it is assignable and casts its arguments."""
    probes = {}
    for entry in catalog.entries():
        if isinstance(entry, Function) and entry.exists(release):
            declared = pick(entry.parameters, release)
            if declared and "..." not in declared and pick(entry.form, release) != "table":
                names = map(parameter_name, declared)
                call, typed = f"{entry.name}({', '.join(names)})", ", ".join(declared)
                untyped = re.sub(r"Py(Array|UFunc)\w*(Object|Descr) \*(?=\w)", "PyObject *", typed)
                probes[entry.name, "assign"] = f"({typed}) {{ {call} = {call}; }}"
                probes[entry.name, "cast"] = f"({untyped}) {{ {call}; }}"
    source = (
        headers.format_preamble().replace("#define NPY_NO_DEPRECATED_API", "//")
        + '#line 1 "probe"\n'
    )
    source += "\n".join(f"void probe{n}{text}" for n, text in enumerate(probes.values()))
    command = ["clang", "-fsyntax-only", "-ferror-limit=0", "-Werror=incompatible-pointer-types"]
    command += [*environments.get_release_environment(release).include_flags, "-xc", "-"]
    log = subprocess.run(command, input=source, text=True, capture_output=True).stderr
    errors = (each for each in parse_diagnostics(log) if each.severity == "error")
    error_lines = {error.line for error in errors if error.file == "probe"}
    return {use: line not in error_lines for line, use in enumerate(probes, 1)}


@pytest.mark.matrix
@pytest.mark.tools
def test_the_accessors_that_became_stricter_are_exactly_those_listed():
    actual, previous = {"assign": {}, "cast": {}}, {}
    for release in RELEASES:
        current = probe_accessor_uses(release)
        for (name, use), allowed in current.items():
            if previous.get((name, use)) and not allowed:
                actual[use][name] = str(release)
        previous = current
    assert actual["cast"] == STOPPED_CASTING
    assert actual["assign"] == {name: facts[0] for name, facts in STOPPED_ASSIGNING.items()}


def test_the_setters_are_in_the_newest_release():
    for name, (release, *setters) in STOPPED_ASSIGNING.items():
        assert all(catalog.items()[setter].entry.exists(NEWEST) for setter in setters)
        assert formatting.format_accessor_advice(name, "assign")[0] == Release.parse(release)
    assert formatting.format_accessor_advice("PyArray_DATA", "assign") is None


def test_verify_reports_a_wrong_range(environment):
    incorrect_entries = [
        Removed("NPY_NEVER_THERE", header="ndarraytypes.h", doc=""),
        Removed("NPY_MAXDIMS", header="old_defines.h", until="1.19", doc=""),
    ]
    problems = check_removed_names(
        [*REMOVED, *incorrect_entries], environment, inventory.collect_declarations(environment)
    )
    assert [problem.name for problem in problems] == ["NPY_NEVER_THERE", "NPY_MAXDIMS"]


def test_generic_names_match_only_an_explicit_query(capsys):
    assert not {"byte", "MAX", "TRUE", "fortran", "PyInt_FromLong"} & catalog.items().keys()
    assert main(["show", "MAX"]) == 0
    assert "Instead: Use `PyArray_MAX`." in capsys.readouterr().out


def test_plain_renames_need_no_translation_each():
    assert len({text for domain, text, _ in extract_catalog_texts() if "/removed." in domain}) < 50
