"""Finds a region of an example's source, and the lines in which two examples differ."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

from structs.errors import UsageError
from structs.runner.example import Example
from structs.site.content.c_lexer import split_source
from structs.toolchain.c_tokens import blank_comments, read_source


def extract_excerpt(example: Example, options: Mapping[str, str]) -> str:
    """Return the whole lines that `options` select, from the first source file that has them."""
    if set(options) not in ({"definition"}, {"start-at", "end-at"}):
        raise UsageError("an excerpt takes :definition:, or :start-at: and :end-at:")
    for path in example.sources:
        source = read_source(path)
        if "definition" in options:
            span = find_definition(source, options["definition"])
        else:
            span = _find_range(source, options["start-at"], options["end-at"])
        if span:
            start, end = source.rfind("\n", 0, span[0]) + 1, f"{source}\n".find("\n", span[1])
            return source[start:end] + "\n"
    raise UsageError(f"example {example.name} does not contain {' ... '.join(options.values())}")


def _find_range(source: str, start_text: str, end_text: str) -> tuple[int, int] | None:
    # The doctest often mentions the same names, so a match in code takes precedence.
    start = blank_comments(source).find(start_text)
    start = start if start >= 0 else source.find(start_text)
    end = source.find(end_text, start)
    return (start, end) if min(start, end) >= 0 else None


def find_definition(source: str, name: str) -> tuple[int, int] | None:
    """Return the first and last offset of a file-scope definition, with the comment above it."""
    position = depth = 0
    start: int | None = None
    has_name = has_body = is_function = in_directive = False
    previous = ""
    for kind, text in split_source(source):
        offset, position = position, position + len(text)
        if text.startswith("#") and kind == "keyword":
            in_directive = True
        if in_directive:
            in_directive = not (
                kind == "whitespace" and "\n" in text and source[offset - 1] != "\\"
            )
        elif kind == "whitespace":
            if not previous and text.count("\n") > 1:
                start = None
        elif kind == "comment":
            start = offset if start is None and ">>>" not in text else start
        else:
            start = offset if start is None else start
            if depth == 0:
                has_name |= text == name and (not has_body or previous == "}")
                is_function |= text == "{" and previous == ")"
                has_body |= text in ("{", "=")
            depth += (text in ("{", "(", "[")) - (text in ("}", ")", "]"))
            previous = text
            if depth == 0 and (text == ";" or (text == "}" and is_function)):
                # Neither a prototype nor a variable of the type `name` is its definition.
                if has_name and has_body and not _is_used_as_type(source[start:offset], name):
                    return start, offset
                start, has_name, has_body, is_function, previous = None, False, False, False, ""
    return None


def _is_used_as_type(code: str, name: str) -> bool:
    tokens = [token for token in split_source(code) if token[0] not in ("whitespace", "comment")]
    kind, text = next((right for left, right in pairwise(tokens) if left[1] == name), ("", ""))
    return kind == "identifier" or text == "*"


def find_changed_lines(example: Example, other: Example) -> dict[Path, frozenset[int]]:
    """Return the zero-based lines of each file that `other` lacks, ignoring the module name."""
    changed_lines = {}
    for index, path in enumerate(example.sources):
        other_source = read_source(other.sources[index]) if index < len(other.sources) else ""
        lines = read_source(path).split("\n")
        other_lines = other_source.replace(other.name, example.name).split("\n")
        opcodes = SequenceMatcher(None, lines, other_lines, autojunk=False).get_opcodes()
        ranges = (range(start, end) for tag, start, end, *_ in opcodes if tag != "equal")
        changed_lines[path] = frozenset(line for span in ranges for line in span if lines[line])
    return changed_lines
