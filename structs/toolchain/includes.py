"""Finds the ``#include`` directives of a file, and the paths that a compilation depends on."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.toolchain.c_tokens import blank_comments, read_source

# A directive or a `__has_include` test. Its operand is a header name, or starts with a macro or
# a comment.
_INCLUDE = re.compile(
    r"(?:\#[ \t]*(?:include(?:_next)?|import|embed)\b|__has_(?:include(?:_next)?|embed)[ \t]*\()"
    r'(?:[ \t]|\\\n)*(?:"(?P<quoted>[^"\n\0]+)"|<(?P<angled>[^>\n\0]+)>|(?P<macro>\w+|/\*))'
)
_COMMENT_IN_DIRECTIVE = re.compile(r"\#[ \t]*/\*")
_MAKE_WORD = re.compile(r"(?:\\[ #]|\S)+")
_SEARCH_LIST = re.compile(r"search starts here:\n(.*)^End of search list", re.DOTALL | re.MULTILINE)
_SEARCH_DIRECTORY = re.compile(r"^ (.+?)(?: \(framework directory\))?$", re.MULTILINE)
_MISSING_DIRECTORY = re.compile(r'^ignoring nonexistent directory "(.+)"$', re.MULTILINE)


class Include(NamedTuple):
    #: The header name, or the macro that expands to it.
    name: str
    #: ``quoted``, ``angled`` or ``macro``.
    form: str
    #: The offset of ``name`` in the source.
    offset: int


def find_includes(source: str) -> Iterator[Include]:
    """Yield the includes in every conditional branch of ``source``."""
    return _match_includes(blank_comments(source))


def _match_includes(text: str) -> Iterator[Include]:
    for match in _INCLUDE.finditer(text):
        form = str(match.lastgroup)
        yield Include(match[form], form, match.start(form))


def _scan_file(path: str) -> list[Include]:
    """Return the includes of a file, and possibly some in comments, which are slow to remove."""
    source = read_source(Path(path))
    includes = list(_match_includes(source))
    is_ambiguous = any(x.form == "macro" for x in includes) or _COMMENT_IN_DIRECTIVE.search(source)
    return list(find_includes(source)) if is_ambiguous else includes


def parse_depfile(path: Path) -> list[str]:
    """Return the prerequisites of the make rule that a compiler's ``-MD`` wrote to ``path``."""
    rule = os.fsdecode(path.read_bytes()).replace("\r\n", "\n").replace("\\\n", " ")
    words = _MAKE_WORD.findall(rule.partition(": ")[2].partition("\n")[0])
    return [word.replace("\\ ", " ").replace("\\#", "#").replace("$$", "$") for word in words]


def parse_search_directories(verbose_output: str) -> list[str]:
    """Return the include directories, existing or not, in the output of a compiler's ``-E -v``."""
    output = verbose_output.replace("\r\n", "\n")
    if not (search_list := _SEARCH_LIST.search(output)):
        return []
    return _SEARCH_DIRECTORY.findall(search_list[1]) + _MISSING_DIRECTORY.findall(output)


class IncludeScanner:
    """Lists the dependencies of compilations. It reads each file once."""

    def __init__(self) -> None:
        self._scan = cache(_scan_file)

    def list_dependencies(self, paths: Iterable[str], directories: Sequence[str]) -> set[str]:
        """Return ``paths``, which a compiler read, and each path that could shadow one of them."""
        dependencies, names = set(paths), set()
        macro_directories = set()
        for path in list(dependencies):
            parent = os.path.dirname(path) or "."  # noqa: PTH120 (pathlib is too slow here)
            for name, form, _ in self._scan(path):
                if form == "macro":
                    macro_directories |= {parent, *directories}
                    continue
                names.add(name)
                if form == "quoted":
                    dependencies.add(f"{parent}/{name}")
            # This covers the headers that a macro or an option names.
            names.update(path[len(x) + 1 :] for x in directories if path.startswith(f"{x}/"))
        candidates = (f"{x}/{name}" for x in {*directories, *macro_directories} for name in names)
        # A macro may also test for a header that is absent, so these listings are inputs.
        return dependencies.union(candidates, macro_directories)
