"""The search index. It consists of scripts, which a page can load even from ``file://``.

``index.js`` has every name and title. Terms are sharded by prefix, so a query loads one small file
for each of its terms. Terms are not stemmed here: all forms of a word have the same prefix and so
the same shard, and the browser stems them.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from importlib import resources
from typing import NamedTuple

from sphinx.environment import BuildEnvironment

from structs import catalog, formatting
from structs.releases import NEWEST
from structs.site.frame.search.passages import Passage, split_terms

_SHARD_COUNT = 97
#: A posting is ``delta * _WEIGHT_BASE + weight``; ``delta`` is the step from the previous passage.
_WEIGHT_BASE = 16


class IndexRecord(NamedTuple):
    """The indexed form of a passage."""

    #: An entry's name, or a section's anchor and title.
    target: str | list[str]
    term_weights: dict[str, int]
    linked_names: list[str]


def build_record(passage: Passage, page_title: str) -> IndexRecord:
    """Weight the terms of ``passage``. Those of its title and its first words rank highest."""
    counts = Counter(split_terms(passage.text))
    damping = 4 + math.sqrt(counts.total())
    weights = {term: min(3, int(15 * math.sqrt(count) / damping)) for term, count in counts.items()}
    first_terms = split_terms(passage.first_sentence)
    weights |= dict.fromkeys(first_terms, 4) | dict.fromkeys(first_terms[:6], 7)
    is_entry = passage.anchor == f"c.{passage.title}"
    weights |= dict.fromkeys(split_terms(passage.title or page_title), 7 if is_entry else 10)
    if is_entry and (item := catalog.items().get(passage.title)):
        # Readers often know only the Python name: "reshape" finds `PyArray_Newshape`.
        python_name = getattr(item.listings[0], "python", "")
        weights |= dict.fromkeys(split_terms(python_name.rpartition(".")[2]), 10)
    target = passage.title if is_entry else [passage.anchor, passage.title]
    return IndexRecord(target, weights, passage.linked_names)


def render_index_files(
    env: BuildEnvironment, page_records: Mapping[str, list[IndexRecord]]
) -> Iterator[tuple[str, str]]:
    """Yield the name and content of each index file, given the records of each docname."""
    pages = [
        [docname, env.titles[docname].astext(), [record.target for record in records]]
        for docname, records in page_records.items()
    ]
    all_records = [record for records in page_records.values() for record in records]
    removed = [index for index, record in enumerate(all_records) if _is_removed(record.target)]
    header = {"shardCount": _SHARD_COUNT, "weightBase": _WEIGHT_BASE}
    script = _render_script("index", header | {"pages": pages, "removed": removed})
    yield "index.js", f"{_read_stemmers(env.config.language)}\n{script}"
    for index, shard in enumerate(_build_shards(all_records)):
        yield f"{index}.js", _render_script(str(index), shard)


def _build_shards(records: list[IndexRecord]) -> list[dict[str, list[int]]]:
    link_counts = Counter(x.partition(".")[0] for record in records for x in record.linked_names)
    postings: dict[str, list[int]] = defaultdict(list)
    previous_index: dict[str, int] = {}
    for index, (target, term_weights, _linked_names) in enumerate(records):
        # An entry ranks higher the more often other pages link to it.
        link_count = link_counts[target.partition(".")[0]] if isinstance(target, str) else 0
        bonus = min(5, int(math.log(1 + link_count)))
        for term, weight in term_weights.items():
            delta = index - previous_index.get(term, 0)
            postings[term].append(delta * _WEIGHT_BASE + weight + bonus)
            previous_index[term] = index
    shards: list[dict[str, list[int]]] = [{} for _index in range(_SHARD_COUNT)]
    for term, term_postings in postings.items():
        shards[_get_shard_index(term)][term] = term_postings
    return shards


def _get_shard_index(term: str) -> int:
    """Hash the first Chinese character of ``term``, or its first two letters."""
    second_code = ord(term[1]) if term[0] < "\u3400" else 0
    return (ord(term[0]) * 31 + second_code) % _SHARD_COUNT


def _read_stemmers(language: str) -> str:
    directory = resources.files("sphinx.search") / "minified-js"
    names = ["base", "english", *(["russian"] if language == "ru" else [])]
    return "\n".join((directory / f"{name}-stemmer.js").read_text("utf-8") for name in names)


def _is_removed(target: str | list[str]) -> bool:
    item = catalog.items().get(target) if isinstance(target, str) else None
    return item is not None and NEWEST not in formatting.list_releases(item.listings, item.entry)


def _render_script(name: str, data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return f'(self.npstructsSearch ??= {{}})["{name}"] = {text};\n'
