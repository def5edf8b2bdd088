"""Translation through gettext catalogs, for the site and the command line alike.

The catalogs are ``docs/locales/LANGUAGE/LC_MESSAGES/DOMAIN.po``. A domain is ``interface``,
``docstrings``, ``catalog/SUBJECT`` or ``pages/DIRECTORY``.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.errors import UsageError
from structs.formatting.paragraphs import is_prose, split_paragraphs
from structs.paths import LOCALES
lazy from structs.formatting import po


class Language(NamedTuple):
    """The names of a language."""

    #: The native name.
    name: str
    #: The BCP 47 tag, for ``lang`` and ``hreflang``.
    tag: str


#: By gettext code, which is also the language's directory in the site.
LANGUAGES = {
    "en": Language("English", "en"),
    "ru": Language("Русский", "ru"),
    "zh_TW": Language("繁體中文", "zh-TW"),
}
#: The languages that have catalogs.
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")

_current_language = ContextVar("language", default="en")


def parse_language(text: str) -> str:
    """Return the language code that ``text`` names, in any case and with ``-`` or ``_``."""
    for code in LANGUAGES:
        if text.replace("-", "_").lower() == code.lower():
            return code
    raise UsageError(f"unknown language {text!r}; choose from {', '.join(LANGUAGES)}")


def get_language() -> str:
    """Return the current language of interface text."""
    return _current_language.get()


def set_language(language: str) -> None:
    """Set the language of interface text."""
    _current_language.set(parse_language(language))


@contextmanager
def use_language(language: str) -> Iterator[None]:
    """Set the language of interface text inside a ``with`` block."""
    token = _current_language.set(parse_language(language))
    try:
        yield
    finally:
        _current_language.reset(token)


def get_catalog_path(language: str, domain: str) -> Path:
    """Return the path of a catalog, whether or not it exists."""
    return LOCALES / language / "LC_MESSAGES" / f"{domain}.po"


@cache
def load_translations(language: str, domain: str) -> dict[str, str]:
    """Return the translations of one catalog by message ID, except the fuzzy ones."""
    path = get_catalog_path(language, domain)
    if not path.is_file():
        return {}
    return {str(x.id): str(x.string) for x in po.read_catalog(path) if po.is_translated(x)}


def translate(text: str, language: str, domain: str) -> str:
    """Translate MyST ``text`` by paragraph. A paragraph without a translation stays in English."""
    if language == "en":
        return text
    translations = load_translations(language, domain)
    return "\n\n".join(
        translations.get(block, block) if is_prose(block) else block
        for block in split_paragraphs(text)
    )


def _(text: str, /, **values: object) -> str:
    """Translate interface text to the current language, and fill in ``values``."""
    translated = translate(text, get_language(), "interface")
    return translated.format(**values) if values else translated
