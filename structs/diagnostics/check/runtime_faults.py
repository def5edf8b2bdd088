"""Finds code that compiles without a diagnostic, and is wrong from NumPy 2.0."""

import re
from collections.abc import Iterator, Sequence

from structs import catalog, model
from structs.catalog import advice
from structs.diagnostics.check.finding import NUMPY_2, translate_advice
from structs.diagnostics.check.preprocessed import PreprocessedUnit
from structs.diagnostics.check.source_file import SourceFile
from structs.releases import NEWEST, Release

_API_CALL = re.compile(r"\b((?:PyArray|NpyIter)_\w+)\s*\(")
_CONVERTED_AXIS = re.compile(r"PyArray_AxisConverter\s*,\s*&\s*(\w+)")
_OBJECT_STRUCT = re.compile(r"\{\s*PyObject(?:_HEAD\b|\s+\w+\s*;)([^{}]*)\}")
_RUNTIME_SIZE = re.compile(r"PyArrayDescr_Type\)?\s*(\.|->)\s*tp_basicsize")
_STATIC_SIZE = re.compile(r"sizeof\s*\(\s*PyArray_Descr\s*\)")
_BRACKET_OR_COMMA = re.compile(r"[(\[{,}\])]")
_MAX_CALL_LENGTH = 2000


def may_have_faults(source: SourceFile) -> bool:
    """Return whether `find_faults` can report anything, whichever ``#if`` branches are active."""
    text = source.text
    return bool(
        re.search(r"NPY_MAXDIMS(?!\s*\])", text)
        or ("tp_basicsize" in text and _RUNTIME_SIZE.search(source.code))
        or (
            "PyObject" in text
            and any(_encode_members(x).count("c") >= 4 for x in _OBJECT_STRUCT.findall(source.code))
        )
    )


def find_faults(
    source: SourceFile, preprocessed: PreprocessedUnit
) -> Iterator[tuple[int, tuple[str, str, str]]]:
    """Yield the line and the advice of each fault in the active code of ``source``."""
    code = preprocessed.get_active_code(source)
    for name, template, offsets in (
        ("NPY_MAXDIMS", advice.MAXDIMS_AS_AXIS, _find_maxdims_axes(source, code)),
        ("PyArray_Descr", advice.DESCRIPTOR_SIZE_CHECK, _find_size_checks(source, code)),
        ("PyArray_Descr", advice.COPIED_DESCRIPTOR_LAYOUT, _find_copied_layouts(code)),
    ):
        for offset in offsets:
            yield source.get_line_number(offset), translate_advice(name, template)


def _get_block_index(source: SourceFile, offset: int) -> int:
    return source.get_block_index(source.get_line_number(offset))


def _get_parameters(name: str) -> Sequence[str]:
    """Return the parameters of the catalog's function ``name``, if there is one."""
    item = catalog.items().get(name)
    function = item and item.entry
    return model.pick(function.parameters, NEWEST) if isinstance(function, model.Function) else ()


def _find_argument_spans(code: str, start: int) -> Iterator[tuple[int, int]]:
    """Yield the span of each argument of the call whose opening parenthesis precedes ``start``."""
    depth = 0
    for token in _BRACKET_OR_COMMA.finditer(code, start, start + _MAX_CALL_LENGTH):
        if depth == 0 and token[0] in ",)":
            yield start, token.start()
            start = token.end()
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if depth < 0:
            return


def _find_axis_arguments(code: str) -> Iterator[tuple[int, int]]:
    for call in _API_CALL.finditer(code):
        spans = _find_argument_spans(code, call.end())
        for parameter, span in zip(_get_parameters(call[1]), spans, strict=False):
            if re.fullmatch(r"int \*?axis", parameter):
                yield span
    yield from (match.span(1) for match in _CONVERTED_AXIS.finditer(code))


def _find_maxdims_axes(source: SourceFile, code: str) -> Iterator[int]:
    """Find ``NPY_MAXDIMS`` as an axis argument, or as the value of a variable that is one."""
    aliases = re.findall(r"#\s*define\s+(\w+)[ \t(]+NPY_MAXDIMS[ \t)]*\n", code)
    maxdims = rf"\b({'|'.join(['NPY_MAXDIMS', *aliases])})\b"
    # The whole value or one branch of it, and not a term such as NPY_MAXDIMS - 1.
    value = rf"(?:[^;,]*?[?:])?[\s(]*(?:int\s*\)\s*)?{maxdims}(?=\s*(?:[;,:?)&|]|\Z))"
    variables = set()
    for start, end in _find_axis_arguments(code):
        if argument := re.compile(value).match(code, start, end):
            yield argument.start(1)
        elif variable := re.fullmatch(r"[\s&*]*([A-Za-z_]\w*)\s*", code[start:end]):
            variables.add((variable[1], _get_block_index(source, start)))
    for name in {name for name, _ in variables}:
        for use in re.finditer(rf"\b{name}\s*[=!]?={value}|{maxdims}\s*[=!]=\s*\*?{name}\b", code):
            if (name, _get_block_index(source, use.start())) in variables:
                yield use.start(use.lastindex or 0)


def _find_size_checks(source: SourceFile, code: str) -> list[int]:
    """Find ``sizeof(PyArray_Descr)`` in a function that also reads the size at run time."""

    def find_by_block(pattern: re.Pattern[str]) -> dict[int, int]:
        return {_get_block_index(source, x.start()): x.start() for x in pattern.finditer(code)}

    runtime_sizes = find_by_block(_RUNTIME_SIZE)
    static_sizes = find_by_block(_STATIC_SIZE)
    return [offset for block, offset in static_sizes.items() if block in runtime_sizes]


def _encode_members(members: str) -> str:
    """Return a letter for the type of each member: pointer, char, int, or x for any other."""
    letters = ""
    for declaration in members.split(";")[:-1]:
        words = set(re.findall(r"\w+", declaration))
        letter = "c" if "char" in words else "i" if "int" in words else "x"
        letters += "".join("p" if "*" in each else letter for each in declaration.split(","))
    return letters


def _encode_descriptor(release: Release) -> str:
    """Encode the members of ``PyArray_Descr`` after the object header, up to ``elsize``."""
    struct = catalog.items()["PyArray_Descr"].entry
    assert isinstance(struct, model.Struct)
    fields = struct.at(release)[1:]
    end = [field.name for field in fields].index("elsize") + 1
    return _encode_members("".join(f"{field.type};" for field in fields[:end]))


def _find_copied_layouts(code: str) -> list[int]:
    """Find the structs with the 1.x descriptor's layout, unless another has that of 2.x."""
    layouts = {match.start(): _encode_members(match[1]) for match in _OBJECT_STRUCT.finditer(code)}
    if any(layout.startswith(_encode_descriptor(NUMPY_2)) for layout in layouts.values()):
        return []
    old_layout = _encode_descriptor(Release(1, 26))
    return [offset for offset, layout in layouts.items() if layout.startswith(old_layout)]
