"""An example is one extension module, with a doctest in its comments."""

import hashlib
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from structs.errors import UsageError
from structs.paths import EXAMPLES
from structs.releases import Release
from structs.runner.comments import (
    Comment,
    extract_comments,
    is_prompt,
    list_prose_lines,
    resembles_doctest,
)
from structs.runner.discovery import (
    expand_paths,
    find_main_file,
    list_module_files,
    read_module_file,
)
from structs.runner.expectations import ExpectedFailure, ReleaseRange, parse_directive
from structs.toolchain.c_tokens import read_source
from structs.toolchain.sources import get_language

_IGNORED_LINE_MESSAGE = (
    "this doctest line cannot be run: >>> must start its line, and ... must directly follow it"
)


class Location(NamedTuple):
    path: Path
    line: int


@dataclass(frozen=True)
class Example:
    name: str
    #: The main file, which has the module's name.
    path: Path
    #: `path`, then the module's other sources and its local headers.
    sources: tuple[Path, ...]
    #: Each doctest comment from its first ``>>>``, dedented. A blank line separates two.
    doctest: str = ""
    #: For each doctest comment, the index of its first line in `doctest` and that line's location.
    doctest_origins: tuple[tuple[int, Location], ...] = ()
    #: The prose before the doctest.
    summary: str = ""
    requires: ReleaseRange | None = None
    failures: tuple[ExpectedFailure, ...] = ()
    #: Why the example cannot be run.
    load_error: tuple[Location, str] | None = None

    @property
    def is_expected_to_pass(self) -> bool:
        """Whether the example is expected to pass on every release that it applies to."""
        return not self.failures

    @property
    def compiled_sources(self) -> tuple[Path, ...]:
        return tuple(filter(get_language, self.sources))

    def applies_to(self, release: Release) -> bool:
        return not self.requires or str(release) in self.requires

    def get_expected_failures(self, release: Release) -> tuple[ExpectedFailure, ...]:
        return tuple(failure for failure in self.failures if failure.applies_to(release))

    def locate_doctest_line(self, index: int) -> Location:
        """Return the location of the line of `doctest` that has the zero-based ``index``."""
        origins = (origin for origin in self.doctest_origins if origin[0] <= index)
        start, (path, line) = max(origins, default=(0, Location(self.path, 1)))
        return Location(path, line + index - start)

    def compute_digest(self) -> str:
        """Hash the names and the text of the files, ignoring their line endings."""
        texts = [(path.name, read_source(path)) for path in self.sources]
        return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]


def load_example(path: Path) -> Example:
    """Load the module whose main file is ``path``. Invalid input sets `Example.load_error`."""
    example = Example(path.stem, path, list_module_files(path))
    location = Location(path, 1)
    try:
        for source in example.sources:
            location, follows_doctest = Location(source, 1), False
            for comment in extract_comments(read_module_file(source)):
                for line, text in list_prose_lines(comment):
                    location = Location(source, line)
                    if resembles_doctest(text, follows_doctest or comment.has_doctest):
                        raise ValueError(_IGNORED_LINE_MESSAGE)
                    example = _apply_directive(example, comment, text)
                if follows_doctest := comment.has_doctest:
                    example = _append_doctest(example, source, comment)
        location = Location(path, 1)
        if not example.doctest:
            raise ValueError("no doctest: read as UTF-8, no comment line starts with >>>")
        if not example.name.isidentifier():
            raise ValueError(f"{example.name!r} is not a module name; rename the file")
    except ValueError as error:
        return replace(example, load_error=(location, str(error)))
    return example


def _apply_directive(example: Example, comment: Comment, text: str) -> Example:
    try:
        directive = parse_directive(text)
    except ValueError:
        if comment.has_doctest:
            raise
        return example
    # "Requires NumPy >= 2.0" is also a common remark on the code that follows.
    if directive is None or not (":" in text or comment.has_doctest):
        return example
    if example.doctest or not comment.has_doctest:
        raise ValueError(f"{text.strip()!r} must be in the first comment that has a doctest")
    if isinstance(directive, ExpectedFailure):
        return replace(example, failures=(*example.failures, directive))
    return replace(example, requires=directive & (example.requires or ""))


def _append_doctest(example: Example, source: Path, comment: Comment) -> Example:
    start = next(index for index, line in enumerate(comment.lines) if is_prompt(line))
    if not example.doctest:
        prose = (line.strip() for line in comment.lines[:start] if parse_directive(line) is None)
        example = replace(example, summary="\n".join(prose).strip())
    prefix = example.doctest and example.doctest + "\n"
    text = textwrap.dedent("\n".join(map(str.rstrip, comment.lines[start:]))).rstrip()
    origin = (prefix.count("\n"), Location(source, comment.first_line + start))
    origins = (*example.doctest_origins, origin)
    return replace(example, doctest=f"{prefix}{text}\n", doctest_origins=origins)


def load_containing_example(source: Path) -> Example:
    """Load the module that ``source`` is compiled into."""
    example = load_example(find_main_file(source))
    # A module omits the hidden directories and the virtual environments below it.
    return example if source in example.sources else load_example(source)


def discover_examples(paths: Iterable[str | Path]) -> list[Example]:
    """Load the modules in the files and directories ``paths``, each once."""
    examples: list[Example] = []
    loaded_paths: set[Path] = set()
    # Headers come last, when it is known which of them belong to a module.
    for path in sorted(expand_paths(paths), key=lambda path: not get_language(path)):
        if path in loaded_paths:
            continue
        example = load_containing_example(path) if get_language(path) else load_example(path)
        loaded_paths.update(example.sources)
        if get_language(path):
            examples.append(example)
        elif example.doctest:
            error = (example.locate_doctest_line(0), "no module includes this header's doctest")
            examples.append(replace(example, load_error=error))
    return examples


@cache
def load_shipped_examples() -> dict[str, Example]:
    """Return the examples of the reference, by name."""
    examples: dict[str, Example] = {}
    for example in discover_examples([EXAMPLES]):
        if (other := examples.setdefault(example.name, example)) is not example:
            raise UsageError(f"{other.path} and {example.path} have the same name")
    return examples
