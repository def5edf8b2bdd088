"""Finds the struct members and the examples that use each catalog name."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from structs import catalog, formatting, model
from structs.formatting.example_regions import FUNCTION_EXAMPLES, ExampleRegion, load_regions
from structs.releases import Release
from structs.runner.example import load_shipped_examples
from structs.site.content.c_lexer import resolve_struct, tokenize
from structs.toolchain.c_tokens import read_source

#: Hundreds of regions use a name such as ``PyArrayObject``.
MAX_REGION_LINKS = 5


@dataclass
class Backlinks:
    #: The members that embed or point to the type, with the releases in which they do.
    members: dict[str, set[Release]] = field(default_factory=dict)
    #: The name and docname of each example, the one with the most uses first.
    examples: list[tuple[str, str]] = field(default_factory=list)
    #: The same for pitfalls, whose modules must not be offered as examples.
    pitfalls: list[tuple[str, str]] = field(default_factory=list)
    #: The region that demonstrates the name.
    region: ExampleRegion | None = None
    #: If it has no region, the entries whose regions use it.
    region_names: list[str] = field(default_factory=list)


@cache
def _resolve_member_type(c_type: str) -> str:
    """Return the struct, callback or enum of the catalog that `c_type` names, or ""."""
    names = (token.catalog_name for token in tokenize(c_type) if token.catalog_name)
    kinds = model.Callback | model.Enum
    matches = (name for name in names if isinstance(catalog.items()[name].listings[0], kinds))
    return resolve_struct(c_type) or next(matches, "")


def collect_backlinks(example_docnames: Mapping[str, str]) -> dict[str, Backlinks]:
    """Return the backlinks of each name that has any."""
    backlinks: defaultdict[str, Backlinks] = defaultdict(Backlinks)
    for item in catalog.items().values():
        for member in item.listings:
            if isinstance(member, model.Member):
                available = formatting.list_releases([member], item.entry)
                types = formatting.group_releases_by_value(member.type, available)
                for c_type, releases in types.items():
                    if name := _resolve_member_type(c_type):
                        backlinks[name].members.setdefault(item.name, set()).update(releases)
    examples = load_shipped_examples()
    use_counts = Counter(
        (example_name, token.catalog_name)
        for example_name in sorted(examples.keys() & example_docnames.keys())
        for path in examples[example_name].sources
        if path.parent != FUNCTION_EXAMPLES
        for token in tokenize(read_source(path))
        if token.catalog_name
    )
    for (example_name, name), _count in use_counts.most_common():
        docname = example_docnames[example_name]
        pitfall, _, suffix = example_name.rpartition("_")
        if suffix not in ("wrong", "right"):
            backlinks[name].examples.append((example_name, docname))
        elif (pitfall, docname) not in backlinks[name].pitfalls:
            backlinks[name].pitfalls.append((pitfall, docname))
    _add_regions(backlinks, load_regions())
    return dict(backlinks)


def _add_regions(backlinks: Mapping[str, Backlinks], regions: Mapping[str, ExampleRegion]) -> None:
    for name, region in regions.items():
        backlinks[name].region = region
    use_counts = Counter(
        (region.names[0], token.catalog_name)
        for region in dict.fromkeys(regions.values())
        for token in tokenize(region.code)
        if token.catalog_name and token.catalog_name not in regions
    )
    for (region_name, name), _count in use_counts.most_common():
        if len(backlinks[name].region_names) < MAX_REGION_LINKS:
            backlinks[name].region_names.append(region_name)
