"""Which messages `explain` recognizes, in which log formats, and which it ignores."""

import io
import re
import sys
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from structs import catalog, formatting, model
from structs.catalog.messages import MESSAGES
from structs.cli import explain as command
from structs.cli import main
from structs.diagnostics import advice, normalized_log
from structs.diagnostics.explain.explanations import explain_log
from structs.formatting.i18n import translate
from structs.paths import DOCS
from structs.releases import NEWEST, RELEASES
from structs.toolchain import compiler_diagnostics

# These do not identify NumPy without the accompanying source line or note.
CONTEXT_DEPENDENT_KEYS = {"crash", "not-assignable", "import-returns"}
SAMPLES = [
    (message.key, sample)
    for message in MESSAGES.values()
    for sample in message.samples + message.msvc
    if message.key not in CONTEXT_DEPENDENT_KEYS and sample != "note: expanded from macro 'I'"
]
SIZE_MESSAGE = MESSAGES["size-changed"].samples[0]


@pytest.mark.parametrize(("key", "sample"), SAMPLES)
def test_each_sample_matches_its_own_message(key, sample):
    assert [each.message.key for each in explain_log(sample)] == [key]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    sample=st.sampled_from([sample for _key, sample in SAMPLES]),
    width=st.integers(20, 90),
    at_words=st.booleans(),
    newline=st.sampled_from(["\n", "\r\n", "\n      ", "\nE   ", "\n> ", "\n#8 1.25 "]),
    quotes=st.sampled_from(["''", "‘’", ("'\x1b[01m\x1b[K", "\x1b[m\x1b[K'")]),
)
def test_wrapping_colours_and_quotes_are_ignored(sample, width, at_words, newline, quotes):
    lines = textwrap.wrap(sample, width) if at_words else re.findall(f".{{1,{width}}}", sample)
    mangled = re.sub(r"'([^']*)'", rf"{quotes[0]}\1{quotes[1]}", newline.join(lines))
    assert explain_log(f"building m\n{mangled}{newline}done in 3 s\n") == explain_log(sample)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(" ".join(s for _key, s in SAMPLES).split()) | st.text(max_size=5)))
def test_shuffled_words_raise_no_exception(words):
    for explanation in explain_log(" ".join(words)):
        assert explanation.for_users
        assert explanation.for_maintainers


@pytest.mark.parametrize("boundary", [0, normalized_log.OVERLAP // 2, normalized_log.OVERLAP])
def test_message_across_a_window_boundary_is_matched(boundary):
    message = "module compiled against API version 0x12 but this version of numpy is 0x11"
    for shift in (1, len(message) // 2, len(message) - 1):
        padding = ("x" * 63 + "\n") * 5000
        log = (
            padding[: normalized_log.WINDOW_SIZE + boundary - shift - 1]
            + f"\n{message}\n"
            + padding
        )
        assert explain_log(log) == explain_log(message)


@pytest.mark.parametrize(
    "log",
    [
        "ZeroDivisionError: division by zero",
        "Segmentation pitfall (core dumped)",
        "a.c:3:1: error: 'struct mine' has no member named 'elsize'",
        "a.c:3:1: error: no member named 'elsize' in 'MyPyArray_Descr'",
        "a.c:3:1: error: 'PyArray_Descr' has no member named 'colour'",
        "a.c:3:1: error: 'MAX' undeclared; did you mean 'NPY_MAXDIMS'?",
        "a.c:3:1: error: unknown type name 'byte'",
        "a.c:3:1: error: lvalue required as left operand of assignment\n 3 | f(x) = 1;",
        "a.c:3:1: error: passing argument 1 of 'PyList_Size' from incompatible pointer type",
        "ImportError: m.so: undefined symbol: cblas_dgemm",
        "ValueError: sklearn.tree._tree.Tree size changed, may indicate binary incompatibility. "
        "Expected 96 from C header, got 88 from PyObject",
        "AxisError: axis 2 is out of bounds for array of dimension 2",
        '#warning "Using deprecated NumPy API"\na.c:1:1: fatal error: zlib.h: No such file',
    ],
)
def test_unrelated_error_is_not_explained(log, capsys):
    assert main(["explain", log]) == 1
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "log",
    [
        "'PyArray_Descr {aka struct _PyArray_Descr}' has no member named 'elsize'",
        "'const Descr' {aka 'const struct _PyArray_Descr'} has no member named 'elsize'",
        "'PyArray_Descr' {aka '_PyArray_Descr'} has no non-static data member named 'elsize'",
        "field designator 'elsize' does not refer to any field in type 'PyArray_Descr'",
        'm.c(7): error C2039: "elsize": не является членом "_PyArray_Descr".',
        "m.c(7): error C2039: 'elsize': 不是 '_PyArray_Descr' 的成員",
    ],
)
def test_other_wordings_of_a_missing_member(log):
    [explanation] = explain_log(log)
    assert all(part in explanation.details[0] for part in ("PyDataType_ELSIZE", "2.0", "1.26"))
    assert "`numpy<2.0`" in explanation.for_users


def test_every_removed_name_and_member_gets_its_replacement():
    removed = [
        item
        for item in catalog.items().values()
        if item.listings[0].instead
        and item.listings[0].until
        and not any(each.exists(NEWEST) for each in item.listings)
        and ("." not in item.name or isinstance(item.listings[0], model.Member))
    ]
    assert len(removed) > 300
    for item in removed:
        owner, _dot, name = item.name.rpartition(".")
        log = f"no member named '{name}' in '{owner}'" if owner else f"'{name}' undeclared"
        [explanation] = explain_log(log)
        detail = re.sub(r" \(since NumPy [\d.]+\)", "", explanation.details[0])
        assert " ".join(item.listings[0].instead.split()) in " ".join(detail.split())
        assert f"NumPy {item.listings[0].until}" in explanation.details[0]


ARRAY_MEMBERS = catalog.items()["PyArrayObject"].entry.members[1:]


@pytest.mark.parametrize("member", ARRAY_MEMBERS, ids=lambda member: member.name)
@pytest.mark.parametrize(
    "template",
    [
        "'PyArrayObject' has no member named '%s'",
        "`PyArrayObject` has no member named `%s`",
        "‘const PyArrayObject’ {aka ‘const struct tagPyArrayObject’} has no member named ‘%s’",
        "'PyArrayObject {aka struct tagPyArrayObject}' has no member named '%s'",
        "no member named '%s' in 'struct tagPyArrayObject'",
        "error C2039: '%s': is not a member of 'tagPyArrayObject'",
    ],
)
def test_hidden_array_member_gets_its_accessor(template, member):
    [explanation] = explain_log(template % member.name)
    assert explanation.message.key == "array-member"
    assert f"`{member.accessor or 'PyArrayObject_fields *'}`" in explanation.details[0]
    assert "install" not in explanation.for_users
    if member.accessor:
        assert re.search(
            f"`{member.accessor}`[^`]* for `{member.name}`", explanation.for_maintainers
        )


def test_member_of_the_fields_struct_is_hidden_by_the_target():
    [explanation] = explain_log("no member named 'mem_handler' in 'struct tagPyArrayObject_fields'")
    assert explanation.message.key == "missing-name"
    assert "`NPY_1_22_API_VERSION`" in explanation.details[0]


def test_name_in_every_release_does_not_suggest_another_numpy():
    [explanation] = explain_log("unknown type name 'PyUFuncObject'")
    assert "includes `numpy/arrayobject.h`, `numpy/ufuncobject.h`." in explanation.details[0]
    assert "install" not in explanation.for_users


@pytest.mark.parametrize("message", MESSAGES.values(), ids=MESSAGES)
def test_fix_gives_the_first_release_of_each_new_function_or_constant(message):
    for name in re.findall(r"`(\w+)`", message.for_maintainers):
        item = catalog.items().get(name)
        if item and isinstance(item.entry, model.Function | model.Constant):
            releases = formatting.list_releases(item.listings)
            assert tuple(releases) == RELEASES or str(releases[0]) in message.for_maintainers, name


def test_a_python_2_name_counts_only_in_a_log_that_mentions_numpy():
    error = "m.c:3:1: error: implicit declaration of function 'PyInt_Check'"
    assert explain_log(error) == []
    [explanation] = explain_log(f"gcc -Inumpy/_core/include -c m.c\n{error}")
    assert "`PyLong_Check`" in explanation.details[0]


def test_advice_names_the_required_target():
    explanation = advice.get_advice(
        advice.find_first_missing_name("error: unknown type name 'PyArrayDTypeMeta_Spec'")
    )
    assert "was added in NumPy 2.0" in explanation.cause
    assert explanation.removal_release is None
    explanation = advice.get_advice(
        advice.find_first_missing_name("implicit declaration of function 'PyArray_Pack'")
    )
    assert "`NPY_2_0_API_VERSION`" in explanation.fix


def test_secondary_import_error_is_omitted():
    log = "_ARRAY_API not found\nImportError: numpy.core.multiarray failed to import\n" * 3
    assert [each.message.key for each in explain_log(log)] == ["built-for-numpy-1"]


def test_messages_link_every_pitfall_and_only_existing_entries():
    linked = {pitfall for message in MESSAGES.values() for pitfall in message.pitfalls}
    linked |= set(re.findall(r"/pitfalls/(\w+)\.md", (DOCS / "errors/index.md").read_text("utf-8")))
    assert linked == {page.stem for page in (DOCS / "pitfalls").glob("*.md")} - {"index"}
    assert {name for each in MESSAGES.values() for name in each.entries} <= set(catalog.items())


def test_diagnostics_keep_their_locations_and_notes():
    first, second = compiler_diagnostics.parse_diagnostics(
        "In file included from m.c:1:\r\n"
        "\x1b[01m\x1b[Kmy dir/a.h:3:9:\x1b[m\x1b[K fatal error: bad\r\n    3 | x\r\n"
        "m.c:15:3: note: in expansion of macro 'M'\r\n"
        "C:\\Program Files (x86)\\m.c(7,2): warning C4013: 'f' undefined\r\n"
    )
    assert first[:4] == ("my dir/a.h", 3, "error", "bad")
    assert [(note.file, note.line) for note in first.notes] == [("m.c", 15)]
    assert second[:4] == ("C:\\Program Files (x86)\\m.c", 7, "warning", "C4013: 'f' undefined")


@pytest.fixture
def set_stdin(monkeypatch):
    return lambda data: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_stdin_and_argument_give_the_same_output(encoding, set_stdin, capsys):
    assert main(["explain", SIZE_MESSAGE]) == 0
    expected = capsys.readouterr().out
    assert "If you installed" in expected
    assert "If you maintain" in expected
    set_stdin(f"сборка\r\n{SIZE_MESSAGE}\r\n".encode(encoding))
    assert main(["explain"]) == 0
    assert capsys.readouterr().out == expected


def test_lang_option_translates_the_output(capsys):
    assert main(["explain", "--lang", "ru", SIZE_MESSAGE]) == 0
    title = translate(MESSAGES["size-changed"].title, "ru", "interface")
    assert capsys.readouterr().out.startswith(title)


@pytest.mark.parametrize(
    ("data", "cause"), [(b" \n", "no text"), (b"x" * 1000001, "than 1 MB")], ids=["empty", "huge"]
)
def test_empty_and_oversized_logs_are_rejected(data, cause, set_stdin, monkeypatch, capsys):
    monkeypatch.setattr(command, "MAX_LOG_MEGABYTES", 1)
    set_stdin(data)
    assert main(["explain"]) == 2
    assert cause in capsys.readouterr().err
