"""Finds the definition of each entry in NumPy's source distribution.

The search is lexical, because a compiler sees neither the templates nor other platforms' branches.
"""

import itertools
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from structs import catalog, model
from structs.errors import UsageError
from structs.measurements.source_locations import Location, SourceLocations
from structs.releases import NEWEST, PINS
from structs.toolchain.c_tokens import blank_comments

_INCLUDE_DIRECTORY = "numpy/_core/include/numpy"
#: Other directories may be Git submodules, which have no URL at the tag.
_SOURCE_DIRECTORIES = (
    _INCLUDE_DIRECTORY,
    f"{_INCLUDE_DIRECTORY}/random",
    "numpy/_core/src/npymath",
    "numpy/_core/src/multiarray",
    "numpy/_core/src/multiarray/stringdtype",
    "numpy/_core/src/umath",
    "numpy/_core/src/common",
    "numpy/random/src/distributions",
)
#: The file in the repository that each generated header comes from.
_HEADER_TEMPLATES = {
    "__multiarray_api.h": "numpy/_core/code_generators/generate_numpy_api.py",
    "__ufunc_api.h": "numpy/_core/code_generators/generate_ufunc_api.py",
    "_numpyconfig.h": f"{_INCLUDE_DIRECTORY}/_numpyconfig.h.in",
}

# A name may contain the `@variable@` of a template.
_NAME = r"(?<![\w@])(?P<name>[\w@]++)"
_PARAMETERS = r"\((?:[^(){};]++|\((?:[^(){};]++|\([^(){};]*+\))*+\))*+\)"
_BODY = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_VARIABLE = rf"(?m)^(?!typedef|struct |enum )(?:NPY_NO_EXPORT )?\w+ \*?{_NAME}(?:\[\])?"
#: In order of precedence.
_PATTERNS = {
    "function": rf"{_NAME}\s*{_PARAMETERS}\s*\{{",
    "initialized variable": rf"{_VARIABLE}\s*=",
    "tag": rf"\b(?:struct|enum)\s+{_NAME}\s*\{{",
    "typedef": rf"\btypedef\b[^;{{(]*?(?:{_BODY}\s*)?(?:\(\s*\*?\s*)?{_NAME}\s*(?:;|\)\s*\()",
    "macro": rf"#\s*(?:meson)?define\s+{_NAME}",
    "variable": rf"{_VARIABLE};",
    "macro expansion": rf"(?m)^(?:ABSTRACT_DTYPE|DESCR_ACCESSOR)\({_NAME}",
}
#: The entries that the source defines under another name, as a pattern and its replacement.
_SOURCE_NAMES = {r"PyArrayDescr_Type": "PyArrayDescr_TypeFull", r"PyDataType_([A-Z_]+)": r"\1"}

_REPEAT_DELIMITER = re.compile(r"/\*\*(begin|end) repeat(\d*)(.*?)\*/", re.DOTALL)
_REPEAT_VARIABLE = re.compile(r"#\s*(\w+)\s*=([^#]*)#")

#: The locations of each name, by the kind of definition and the name.
type _Index = Mapping[tuple[str, str], list[Location]]


def measure_locations(archive_path: Path) -> SourceLocations:
    """Locate the entries of the newest release in its source distribution, `archive_path`."""
    version = PINS[NEWEST].version
    sources = _read_sources(archive_path, version)
    index = defaultdict(list)
    for path, source in sources.items():
        for kind, name, line in find_definitions(source):
            index[kind, name].append(Location(path, line))
    locations = {
        catalog.full_name(entry): location
        for entry in catalog.entries()
        if entry.exists(NEWEST) and (location := _locate_entry(entry, index, sources))
    }
    return SourceLocations(version, locations)


def _read_sources(archive_path: Path, version: str) -> dict[str, str]:
    sources = {}
    try:
        with tarfile.open(archive_path) as archive:
            for member in archive:
                path = member.name.removeprefix(f"numpy-{version}/")
                is_source = str(PurePosixPath(path).parent) in _SOURCE_DIRECTORIES
                if (is_source or path in _HEADER_TEMPLATES.values()) and member.isfile():
                    file = archive.extractfile(member)
                    assert file
                    sources[path] = file.read().decode(errors="replace")
    except (tarfile.TarError, EOFError) as error:
        raise UsageError(f"{archive_path} is not a complete tar archive") from error
    if not sources:
        raise UsageError(f"{archive_path} is not the source distribution of NumPy {version}")
    return dict(sorted(sources.items()))


def find_definitions(source: str) -> Iterator[tuple[str, str, int]]:
    """Yield the kind, the name and the one-based line of each definition in `source`."""
    code = blank_comments(source)
    for kind, pattern in _PATTERNS.items():
        for match in re.finditer(pattern, code):
            line = source.count("\n", 0, match.start()) + 1
            for name in _expand_template(match["name"], source, match.start()):
                yield kind, name, line


def _expand_template(name: str, source: str, offset: int) -> Iterator[str]:
    """Yield `name` as each iteration of the ``repeat`` blocks around `offset` spells it."""
    blocks: list[list[dict[str, str]]] = []
    for delimiter in _REPEAT_DELIMITER.finditer(source, 0, offset if "@" in name else 0):
        keyword, depth, header = delimiter.groups()
        blocks[int(depth or 0) :] = [_parse_repeat_header(header)] if keyword == "begin" else []
    for iterations in itertools.product(*blocks):
        values = {key: value for iteration in iterations for key, value in iteration.items()}
        parts = name.split("@")
        parts[1::2] = [values.get(variable, "@") for variable in parts[1::2]]
        yield "".join(parts)


def _parse_repeat_header(header: str) -> list[dict[str, str]]:
    """Return the variables of each iteration. ``a*2`` and ``(a, b)*2`` repeat values."""

    def repeat_values(match: re.Match[str]) -> str:
        return ",".join([match[1] or match[2]] * int(match[3]))

    columns = {
        variable: re.sub(r"(?:\(([^()]*)\)|([^(,*]*))\*(\d+)", repeat_values, values).split(",")
        for variable, values in _REPEAT_VARIABLE.findall(re.sub(r"\n\s*\*|\\?\n", " ", header))
    }
    rows = zip(*columns.values(), strict=False)
    return [dict(zip(columns, map(str.strip, row), strict=True)) for row in rows]


def _locate_entry(entry: model.Entry, index: _Index, sources: Mapping[str, str]) -> Location | None:
    header = model.pick(entry.header, NEWEST)
    header_path = _HEADER_TEMPLATES.get(header, f"{_INCLUDE_DIRECTORY}/{header}")
    names = [entry.name]
    names += (re.sub(f"^{old}$", new, entry.name) for old, new in _SOURCE_NAMES.items())
    if isinstance(entry, model.Struct):
        names.insert(0, entry.c_name(NEWEST).split()[-1])
    definitions = [
        location for name in names for kind in _PATTERNS for location in index.get((kind, name), ())
    ]
    if isinstance(entry, model.Enum) and model.pick(entry.spelling, NEWEST) is None:
        return _find_first_use(entry.at(NEWEST)[0].name, header_path, sources)
    if isinstance(entry, model.Setting):
        return _find_first_use(entry.name, header_path, sources)
    # A header may wrap a function of the API table, for compatibility with older releases.
    is_in_table = isinstance(entry, model.Function) and model.pick(entry.form, NEWEST) == "table"
    return max(definitions, key=lambda x: (x.path == header_path) != is_in_table, default=None)


def _find_first_use(name: str, path: str, sources: Mapping[str, str]) -> Location | None:
    source = sources.get(path, "")
    match = re.search(rf"\b{name}\b", blank_comments(source))
    return Location(path, source.count("\n", 0, match.start()) + 1) if match else None
