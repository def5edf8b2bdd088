"""Check the code spans, links, placeholders, markup and terminology of a translation."""

import re
import tomllib
from collections import Counter
from functools import cache
from typing import Any

from markdown_it import MarkdownIt

from structs.paths import LOCALES

_MARKDOWN = MarkdownIt("commonmark").enable("table")
_CODE = re.compile(r"(?:\{[\w:-]+\}|:[a-z:]+:)?(`+).+?(?<!`)\1(?!`)", re.DOTALL | re.ASCII)
_LINK = re.compile(r"(?<=\]\()[^)]*(?=\))|https?://[!-(*-;=?-~]*[\w/]", re.ASCII)
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]")
_C_NAME = re.compile(r"\b(?:\w*[A-Za-z]_\w+|(?:Py|Npy)[A-Z]\w+)", re.ASCII)
_VERSION = re.compile(r"\d+(?:\.\d+)+")
_HEADING_NUMBER = re.compile(r"^(\d+)(?=[.)] .*$)")
_MARKUP = re.compile(r"[*`]|\]\s*[(（]")


@cache
def _load_rules(language: str) -> dict[str, Any]:
    rules = tomllib.loads((LOCALES / "terms.toml").read_text(encoding="utf-8-sig"))
    return dict(rules.get(language, {}))


def list_translation_errors(english: str, translation: str, language: str) -> list[str]:
    """Return the errors in ``translation``, or an empty list if it is valid."""
    errors = []
    expected, actual = _extract_verbatim_parts(english), _extract_verbatim_parts(translation)
    for kind in expected:
        # A translator may spell out a name or a version that the English only implies.
        added = set() if kind in ("C name", "version") else actual[kind] - expected[kind]
        errors += [f"omitted {kind} {each}" for each in sorted(expected[kind] - actual[kind])]
        errors += [f"added {kind} {each}" for each in sorted(added)]
    # Sphinx ignores a translation that parses as a list, so a numbered heading needs an escape.
    if _count_markup(_HEADING_NUMBER.sub(r"\1\\", english)) != _count_markup(translation):
        errors.append(r"markup differs: check emphasis, links and lists, and write 1\. for 1.")
    return errors + _list_wording_errors(
        _strip_code_and_links(english), _strip_code_and_links(translation), _load_rules(language)
    )


def _strip_code_and_links(text: str) -> str:
    return _PLACEHOLDER.sub(" ", _LINK.sub(" ", _CODE.sub(" ", text)))


def _extract_verbatim_parts(text: str) -> dict[str, set[str]]:
    text_without_code = _CODE.sub(" ", text)
    return {
        "code": {match[0] for match in _CODE.finditer(text)},
        "link": set(_LINK.findall(text_without_code)),
        "placeholder": set(_PLACEHOLDER.findall(text_without_code)),
        "C name": set(_C_NAME.findall(_strip_code_and_links(text))),
        "version": set(_VERSION.findall(_strip_code_and_links(text))),
    }


def _count_markup(text: str) -> Counter[str]:
    """Count the Markdown tokens of ``text``, and the markup characters that stay unparsed."""
    counts: Counter[str] = Counter()
    for block in _MARKDOWN.parse(text):
        for token in [block, *(block.children or ())]:
            if token.type == "text":
                counts.update(_MARKUP.findall(token.content))
            elif token.type not in ("code_inline", "softbreak"):
                counts[token.type] += 1
    return counts


def _list_wording_errors(english: str, translation: str, rules: dict[str, Any]) -> list[str]:
    errors = []
    is_sentence = len(re.findall(r"\b[a-z]{2,}\b", english)) > 3
    if is_sentence and not re.search(rules.get("script", ""), translation):
        errors.append("left in English")
    if charset := rules.get("han_charset"):
        han = sorted(set(re.findall("[\u3400-\u9fff]", translation)))
        errors += [f"{x} is not in {charset}" for x in han if not x.encode(charset, "ignore")]
    for pattern, replacement, *allowed_by in rules.get("forbidden", ()):
        match = re.search(pattern, translation, re.IGNORECASE)
        if match and not any(re.search(each, english, re.IGNORECASE) for each in allowed_by):
            errors.append(f"forbidden term {match[0]}: write {replacement}")
    return errors
