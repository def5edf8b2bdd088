"""Finds the cause of one diagnostic in the catalog."""

import re
from pathlib import Path

from structs import catalog, formatting, model
from structs.catalog import advice
from structs.catalog.removed.headers import list_headers_requiring_full_api
from structs.diagnostics.advice import Advice, find_first_missing_name, get_advice
from structs.diagnostics.check.error_context import ErrorContext, list_undeclared_names
from structs.diagnostics.check.finding import NUMPY_2, translate_advice
from structs.formatting.i18n import _, get_language, translate
from structs.releases import RELEASES
from structs.toolchain.compiler_diagnostics import MISSING_HEADER

_NOT_ASSIGNABLE = re.compile(r"lvalue required|not assignable|address of an rvalue")
_WRONG_TYPE = re.compile(r"incompatible|conver|no matching function|too (few|many) arguments")
_EXPECTS_ARRAY = re.compile(r"(expected|parameter of type|to) '(const )?PyArrayObject ?\*")
_WRONG_POINTER = re.compile(r"incompatible pointer type|(convert|from|value of type) '[^']*[*\]]'")
_INDEX_POINTER = re.compile(r"'(const )?npy_intp ?\*'")
_NOT_CONSTANT = re.compile(r"variably modified|variable.length|constant")
_COMPLEX_MEMBER = re.compile(r"(?:member|designator) '(real|imag)'")
_BRACED_SCALAR = re.compile(r"in scalar initializer|field name not in record|non-aggregate")
_COMPLEX_TYPE = re.compile(r"\bnpy_c(?:float|double|longdouble|omplex\d+)\b|ScalarObject")
# Each designated member gets its own error, which is more specific.
_POSITIONAL_DESCRIPTOR = re.compile(r"\bPyArray_Descr\s+\w+\s*=(?![^;]*[\s{,]\.\w+\s*=)")


def find_advice(context: ErrorContext) -> Advice | None:
    rules = (
        _explain_missing_header,
        _explain_limited_api,
        _explain_missing_name,
        _explain_unprefixed_name,
        _explain_accessor,
        _explain_descriptor_prototype,
        _explain_changed_signature,
        _explain_runtime_constant,
        _explain_complex_member,
        _explain_imaginary_unit,
        _explain_index_type,
    )
    return next(filter(None, (rule(context) for rule in rules)), None)


def _explain_missing_header(context: ErrorContext) -> Advice | None:
    if not (match := MISSING_HEADER.search(context.diagnostic.message)):
        return None
    name = match[1] or match[2]
    if Path(name).parent.name != "numpy":
        return Advice(*translate_advice(name, advice.MISSING_HEADER), None)
    if removal := formatting.format_header_advice(Path(name).name):
        return Advice(name, removal[1], "", removal[0])
    return Advice(*translate_advice(name, advice.MISSING_NUMPY_HEADER), None)


def _explain_limited_api(context: ErrorContext) -> Advice | None:
    header, name = Path(context.diagnostic.file).name, "Py_LIMITED_API"
    if header not in list_headers_requiring_full_api(context.release):
        return None
    if not (context.is_in_user_code(name) or any(name in flag for flag in context.flags)):
        return None
    return Advice(*translate_advice(name, advice.LIMITED_API, header=header), None)


def _explain_missing_name(context: ErrorContext) -> Advice | None:
    if (item := find_first_missing_name(context.diagnostic.message)) is None:
        return None
    result, listing = get_advice(item), item.listings[0]
    if isinstance(listing, model.Removed) and listing.exists(context.release):
        # The release has the name, so a macro or a missing include hides it.
        description = translate(listing.doc, get_language(), f"catalog/{item.subject}")
        cause = f"{_(advice.UNDECLARED_NAME_CAUSE, name=item.name)} {description}"
        return result._replace(cause=cause, removal_release=None)
    is_assigned = re.search(rf"(->|\.)\s*{listing.name}\s*=[^=]", context.line_text)
    if item.entry.name == "PyArray_Descr" and result.removal_release and is_assigned:
        if _is_registered_descriptor(context):
            return result._replace(fix=_(advice.DESCRIPTOR_PROTOTYPE.fix))
        if (setter := f"PyDataType_SET_{listing.name.upper()}") in catalog.items():
            return result._replace(fix=_(advice.ACCESSOR_FIX, accessor=setter))
    return result


def _is_registered_descriptor(context: ErrorContext) -> bool:
    """Return whether the statement names an argument of ``PyArray_RegisterDataType``."""
    names = re.findall(r"PyArray_RegisterDataType\s*\(\s*&?\s*(\w+)", context.source.code)
    return any(re.search(rf"\b{name}\b", context.statement) for name in names)


def _explain_unprefixed_name(context: ErrorContext) -> Advice | None:
    """Explain a name such as ``intp``, if an include or the releases show that it is NumPy's."""
    names = list_undeclared_names(context.diagnostic)
    for entry in catalog.entries() if names else ():
        if isinstance(entry, model.Removed) and entry.name in names and entry.generic:
            is_included = context.is_in_user_code(str(entry.header))
            is_implied = entry.deprecated and context.is_regression
            if (is_included or is_implied) and not entry.exists(context.release):
                item = catalog.items()[catalog.full_name(entry)]
                return get_advice(item._replace(name=entry.name))
    return None


def _explain_accessor(context: ErrorContext) -> Advice | None:
    message = context.message_with_notes
    if is_assigned := _NOT_ASSIGNABLE.search(context.diagnostic.message):
        # The target of the assignment comes first.
        names = iter(re.findall(r"\w+", context.line_text + context.statement))
    elif _WRONG_TYPE.search(message) and _EXPECTS_ARRAY.search(message):
        names = context.find_callees()
    else:
        return None
    for name in names:
        if change := formatting.format_accessor_advice(name, "assign" if is_assigned else "cast"):
            release, cause = change
            return Advice(name, cause, "", release if context.release >= release else None)
    return None


def _explain_descriptor_prototype(context: ErrorContext) -> Advice | None:
    message, statement = context.message_with_notes, context.statement
    is_argument = "'PyArray_DescrProto" in message and "RegisterDataType" in statement
    is_initializer = "initializ" in message and _POSITIONAL_DESCRIPTOR.search(statement)
    if context.release < NUMPY_2 or not (is_argument or is_initializer):
        return None
    return Advice(*translate_advice("PyArray_DescrProto", advice.DESCRIPTOR_PROTOTYPE), NUMPY_2)


def _explain_changed_signature(context: ErrorContext) -> Advice | None:
    if not context.is_regression or not _WRONG_TYPE.search(context.diagnostic.message):
        return None
    release = context.release
    previous = RELEASES[max(RELEASES.index(release) - 1, 0)]
    for name in context.find_callees():
        item = catalog.items().get(name)
        if item and isinstance(item.entry, model.Function | model.Callback):
            signature = formatting.format_signature(item.entry, release)
            if signature != formatting.format_signature(item.entry, previous):
                texts = translate_advice(name, advice.CHANGED_SIGNATURE, signature=signature)
                return Advice(*texts, release)
    return None


def _explain_runtime_constant(context: ErrorContext) -> Advice | None:
    """Explain a constant that a build for both 1.x and 2.x selects at run time."""
    if context.release < NUMPY_2 or not _NOT_CONSTANT.search(context.diagnostic.message):
        return None
    for name in re.findall(r"\bNPY_\w+", context.statement)[::-1]:
        if re.search(rf"#define {name} .*PyArray_RUNTIME_VERSION", context.preprocessed.numpy_text):
            return Advice(*translate_advice(name, advice.NOT_CONSTANT), NUMPY_2)
    return None


def _explain_complex_member(context: ErrorContext) -> Advice | None:
    """Explain a use of a complex number as a struct, where the message does not name the type."""
    message = context.diagnostic.message
    member = _COMPLEX_MEMBER.search(message) if "no member named" not in message else None
    if context.release < NUMPY_2 or not (member or _BRACED_SCALAR.search(message)):
        return None
    if not (context.is_regression or _COMPLEX_TYPE.search(context.preprocessed.code)):
        return None
    result = get_advice(catalog.items()[f"npy_cdouble.{member[1] if member else 'real'}"])
    return result._replace(cause=_(advice.COMPLEX_MEMBER_CAUSE))


def _explain_imaginary_unit(context: ErrorContext) -> Advice | None:
    is_syntax_error = re.search(r"expected|lvalue|assignable", context.diagnostic.message)
    if context.release < NUMPY_2 or not (
        is_syntax_error and re.search(r"\bI\b", context.line_text)
    ):
        return None
    if not context.is_regression and context.is_in_user_code("complex.h"):
        return None
    return Advice(*translate_advice("I", advice.IMAGINARY_UNIT), NUMPY_2)


def _explain_index_type(context: ErrorContext) -> Advice | None:
    message = context.message_with_notes
    if not (_WRONG_POINTER.search(message) and _INDEX_POINTER.search(message)):
        return None
    return Advice(*translate_advice("npy_intp", advice.WRONG_INDEX_TYPE), None)
