"""Split a page into passages, one for each section and entry, and text into search terms."""

import re
from dataclasses import dataclass, field

import lxml.html

# search.js tokenizes a query by the same rules.
_HAN = "\u3400-\u9fff"
_TOKEN = re.compile(f"[{_HAN}]+|[a-z0-9_]+|[а-я]+")
_SENTENCE_END = re.compile(r"[.:;]\s|[。：；]")
_SKIPPED_CLASSES = {"no-search", "headerlink", "toctree-wrapper", "highlight-c", "highlight-cpp"}
_INLINE_TAGS = {"a", "code", "em", "span", "strong"}


@dataclass
class Passage:
    """The text that one search result links to."""

    anchor: str = ""
    title: str = ""
    text: str = ""
    first_sentence: str = ""
    #: The C names on other pages that the passage links to.
    linked_names: list[str] = field(default_factory=list)


def split_terms(text: str) -> list[str]:
    """Return the lowercase, unstemmed words of ``text``. Chinese gives overlapping bigrams."""
    terms = []
    for token in _TOKEN.findall(text.lower().replace("ё", "е")):
        if token[0] >= _HAN[0]:
            # The last character is a term by itself, so that every character starts a term.
            terms += [token[start : start + 2] for start in range(len(token))]
        elif len(token) > 1:
            terms.append(token)
    return terms


def split_passages(body: str) -> list[Passage]:
    """Return the passages of the HTML ``body``. The first one is the top of the page."""
    passages = [Passage()]

    def visit_element(element: lxml.html.HtmlElement) -> None:
        tag, anchor = element.tag, element.get("id", "")
        if tag in ("script", "style", "svg") or not isinstance(tag, str):
            return
        if not _SKIPPED_CLASSES.isdisjoint(element.get("class", "").split()):
            return
        if tag == "dt" and _is_field_list(element.getparent()):
            return
        if anchor.startswith("c."):
            passages.append(Passage(anchor, anchor[2:]))
        elif tag in ("h2", "h3", "h4") and (anchor := anchor or _get_section_anchor(element)):
            passages.append(Passage(anchor, element.text_content().rstrip("#").strip()))
        elif _is_prose_paragraph(element) and not passages[-1].first_sentence:
            passages[-1].first_sentence = _SENTENCE_END.split(element.text_content())[0]
        elif tag == "a" and (name := element.get("href", "").partition(".html#c.")[2]):
            passages[-1].linked_names.append(name)
        passages[-1].text += element.text or ""
        for child in element:
            separator = "" if child.tag in _INLINE_TAGS else " "
            passages[-1].text += separator
            visit_element(child)
            passages[-1].text += separator + (child.tail or "")

    visit_element(lxml.html.fragment_fromstring(body, create_parent=True))
    return passages


def _is_field_list(element: lxml.html.HtmlElement) -> bool:
    """Its labels, such as "Parameters" and "GIL", would match every function."""
    return "terms" in element.get("class", "").split()


def _is_prose_paragraph(element: lxml.html.HtmlElement) -> bool:
    """Exclude the notices and the list of facts that precede an entry's description."""
    return element.tag == "p" and not element.get("class") and element.getparent().tag != "li"


def _get_section_anchor(heading: lxml.html.HtmlElement) -> str:
    section = heading.getparent()
    anchor: str = section.get("id", "") if section.tag == "section" else ""
    return "" if anchor.startswith("c.") else anchor
