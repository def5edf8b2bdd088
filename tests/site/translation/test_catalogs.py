import dataclasses

import pytest
from babel.messages import Catalog
from hypothesis import given, settings
from hypothesis import strategies as st

from structs import catalog
from structs.errors import UsageError
from structs.formatting import i18n, po
from structs.formatting.paragraphs import split_paragraphs
from structs.site.translation import sources
from structs.site.translation.catalogs import list_catalog_errors, update_catalogs
from structs.site.translation.extraction import extract_templates

ENGLISH = "The size of one element, in bytes."
RUSSIAN = "Размер элемента в байтах."


def make_catalog(english, translation=None):
    messages = Catalog()
    messages.add(english, translation, auto_comments=["page"])
    return messages


def list_error_kinds(templates):
    return [line.split(": ")[2] for line in list_catalog_errors("ru", templates)]


@pytest.fixture
def catalog_path(tmp_path, monkeypatch):
    """A Russian catalog with one message, which replaces the project's catalogs."""
    monkeypatch.setattr(i18n, "LOCALES", tmp_path)
    path = i18n.get_catalog_path("ru", "interface")
    po.write_catalog(path, "ru", make_catalog(ENGLISH, RUSSIAN))
    i18n.load_translations.cache_clear()
    yield path
    i18n.load_translations.cache_clear()


def test_every_message_has_a_valid_translation():
    templates = extract_templates()
    assert {"interface", "docstrings", "pages/index", "catalog/arrays"} <= templates.keys()
    errors = [line for code in i18n.TRANSLATED for line in list_catalog_errors(code, templates)]
    assert not errors, "\n".join([f"{len(errors)} errors; run nox -s translations", *errors[:30]])


def test_every_field_with_prose_is_extracted():
    prose_fields = {
        field.name
        for item in catalog.items().values()
        for listing in item.listings
        for field in dataclasses.fields(listing)
        for text in sources.list_field_texts(getattr(listing, field.name))
        if text.endswith(".")
    }
    assert prose_fields <= set(sources.PROSE_FIELDS)


def test_the_parameters_and_exceptions_of_a_function_are_extracted():
    function = catalog.items()["PyArray_Newshape"].entry
    texts = {text for _domain, text, _origin in sources.extract_catalog_texts()}
    assert {function.arguments["order"].doc, function.raises["ValueError"]} <= texts


def test_marked_strings_are_extracted_from_any_expression():
    source = b"""x = f'<p>{say(N_("one"))}</p>' + i18n._("two " "parts", code) + _(x) + y("no")"""
    assert list(sources.extract_marked_strings(source)) == ["one", "two parts"]


def test_interface_texts_come_from_every_package_and_the_templates():
    origins = " ".join({origin for _domain, _text, origin in sources.extract_interface_texts()})
    packages = ["catalog/errata", "catalog/messages", "catalog/advice", "diagnostics/", "site/"]
    assert [x for x in [*packages, "formatting/", "site.html"] if x not in origins] == []


def test_changed_message_becomes_fuzzy_and_is_shown_in_english(catalog_path):
    assert list_error_kinds({"interface": make_catalog(ENGLISH)}) == []
    changed = ENGLISH.replace("bytes", "bits")
    templates = {"interface": make_catalog(changed)}
    assert list_error_kinds(templates) == ["missing", "stale"]
    update_catalogs("ru", templates)
    assert list_error_kinds(templates) == ["fuzzy"]
    assert po.read_catalog(catalog_path)[changed].string == RUSSIAN
    assert i18n.translate(changed, "ru", "interface") == changed


def test_message_keeps_its_translation_in_another_domain(catalog_path):
    templates = {"catalog/moved": make_catalog(ENGLISH)}
    update_catalogs("ru", templates)
    assert list_error_kinds(templates) == []
    assert not catalog_path.exists()


def test_update_keeps_translator_comments_and_is_idempotent(catalog_path):
    expected = catalog_path.read_bytes().replace(b"#. page", b"# Reviewed.\n#. page")
    catalog_path.write_bytes(expected)
    update_catalogs("ru", {"interface": make_catalog(ENGLISH)})
    assert catalog_path.read_bytes() == expected


def test_translation_ignores_wrapping_and_keeps_fenced_blocks(catalog_path):
    text = "The size of one\n    element, in bytes.\n\n    ```text\n    a\n\n    b\n    ```"
    assert i18n.translate(text, "ru", "interface") == f"{RUSSIAN}\n\n```text\na\n\nb\n```"


def test_catalog_may_have_crlf_and_a_bom(catalog_path):
    catalog_path.write_bytes(b"\xef\xbb\xbf" + catalog_path.read_bytes().replace(b"\n", b"\r\n"))
    with i18n.use_language("ru"):
        assert i18n._(ENGLISH) == RUSSIAN
    assert i18n._(ENGLISH) == ENGLISH


@pytest.mark.parametrize("suffix", [b"\xff\xfe", b"not a keyword\n"])
def test_error_names_the_invalid_catalog(catalog_path, suffix):
    catalog_path.write_bytes(catalog_path.read_bytes() + suffix)
    with pytest.raises(UsageError, match=r"interface\.po"):
        po.read_catalog(catalog_path)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(*[st.text('ab я字"\\%{}#\n', min_size=1)] * 2)
def test_catalog_round_trip(tmp_path_factory, english, translation):
    path = tmp_path_factory.getbasetemp() / "round-trip.po"
    po.write_catalog(path, "ru", make_catalog(english, translation))
    messages = [(x.id, x.string, x.auto_comments) for x in po.read_catalog(path) if x.id]
    assert messages == [(english, translation, ["page"])]


@settings(derandomize=True)
@given(st.lists(st.sampled_from(["word", " ", "\n", "\n\n", "- ", "`x`", "\n```\n"])).map("".join))
def test_split_paragraphs_keeps_every_word(text):
    assert " ".join(split_paragraphs(text)).split() == text.split()
