"""Separates the preprocessor's output into the user's code and NumPy's."""

import os
import re
from collections.abc import Callable
from functools import cache, cached_property
from itertools import takewhile
from pathlib import Path

from structs.diagnostics.check.finding import Location
from structs.diagnostics.check.source_file import SourceFile
from structs.paths import normalize_path
from structs.toolchain.c_tokens import blank_literals
from structs.toolchain.line_markers import Segment, split_segments

_DIRECTIVE = re.compile(r"\n#.*")
_normalize_path = cache(normalize_path)


def get_path(name: str) -> Path:
    """Normalize a file name in a compiler's output, where the same names occur many times."""
    return _normalize_path(os.path.abspath(name))  # noqa: PTH100 (pathlib is too slow here)


def remove_directives(text: str) -> str:
    """Empty the directive lines in preprocessed ``text``."""
    return _DIRECTIVE.sub("\n", "\n" + text)[1:]


class PreprocessedUnit:
    """A translation unit on one release. The files in ``library_prefixes`` are not the user's.

    A system header counts as the user's code, because it may use NumPy.
    """

    def __init__(
        self,
        output: str,
        numpy_prefix: str,
        library_prefixes: tuple[str, ...],
        get_source: Callable[[Path], SourceFile],
    ) -> None:
        self.get_source = get_source
        self.library_prefixes = library_prefixes
        segments = list(split_segments(output))
        self.system_headers = {get_path(x.file) for x in segments if x.enters_system_header}
        #: The text of NumPy's headers, with their macro definitions.
        self.numpy_text = "\n".join(x.text for x in segments if x.file.startswith(numpy_prefix))
        leading_segments = takewhile(lambda x: not x.file.startswith(numpy_prefix), segments)
        #: The text before NumPy's first header, with its macro definitions.
        self.leading_text = "\n".join(segment.text for segment in leading_segments)
        excluded = (*library_prefixes, "<")
        self._segments = [x for x in segments if x.text.strip() and not x.file.startswith(excluded)]
        self._segments_by_path: dict[Path, list[Segment]] = {}
        for segment in self._segments:
            self._segments_by_path.setdefault(get_path(segment.file), []).append(segment)
        self.sources = list(map(get_source, self._segments_by_path))

    @cached_property
    def code(self) -> str:
        """The user's code, with macros expanded and without directives."""
        return remove_directives("\n".join(segment.text for segment in self._segments))

    def list_compiled_lines(self, path: Path) -> set[int]:
        return {
            number
            for segment in self._segments_by_path.get(path, ())
            for number, line in enumerate(segment.text.split("\n"), segment.first_line)
            if line.strip()
        }

    def get_active_code(self, source: SourceFile) -> str:
        """Return the code of ``source`` with spaces for the ``#if`` branches that were skipped."""
        return source.blank_inactive_code(self.list_compiled_lines(source.path))

    def find_first_use(self, names: set[str]) -> Location | None:
        """Return where the user's code first has one of the identifiers in ``names``."""
        # A substring search is much faster than the pattern, and rules out most names.
        if not (candidates := [name for name in names if name in self.code]):
            return None
        pattern = re.compile(rf"\b(?:{'|'.join(candidates)})\b")
        for file, first_line, _, text in self._segments:
            if any(name in text for name in candidates):
                code = blank_literals(remove_directives(text))
                if match := pattern.search(code):
                    return Location(get_path(file), first_line + code.count("\n", 0, match.start()))
        return None
