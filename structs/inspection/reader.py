"""Read a live object's struct through cffi, without modifying it."""

import ctypes
from typing import Any

import numpy

from structs import catalog
from structs.errors import UsageError
from structs.export.declarations import STRING_MEMBERS, Declarations
from structs.inspection import flags, host
from structs.inspection.result import Inspection, MemberValue
from structs.measurements.layouts import MemberLayout
from structs.model import Enum

_STRUCT_NAMES = {
    numpy.ndarray: "PyArrayObject_fields",
    numpy.dtype: "PyArray_Descr",
    numpy.ufunc: "PyUFuncObject",
    numpy.flatiter: "PyArrayIterObject",
    numpy.broadcast: "PyArrayMultiIterObject",
}

# The members that own a Python object, or are NULL, for the object's lifetime.
_OBJECT_MEMBERS = ("base", "descr", "typeobj", "ao", "fields", "names", "metadata", "na_object")
_MAX_TEXT_LENGTH = 60


class NotInspectableError(UsageError, TypeError):
    """An object whose struct is not public."""


def inspect_object(obj: object) -> Inspection:
    """See :func:`structs.inspect`."""
    # isinstance() reads __class__, which an object can override.
    base_type = next((each for each in _STRUCT_NAMES if issubclass(type(obj), each)), None)
    if type(obj) is numpy.nditer:
        raise NotInspectableError(
            "numpy.nditer holds an NpyIter, whose members are private to NumPy"
        )
    if base_type is None:
        raise NotInspectableError(
            f"cannot inspect {_format_type_name(type(obj))}; obj must be an array, a dtype, "
            "a ufunc, a flat iterator or a numpy.broadcast"
        )
    declarations, ffi = host.load_declarations(numpy.__version__)
    reader = _StructReader(obj, _STRUCT_NAMES[base_type], declarations, ffi)
    if base_type is numpy.dtype and declarations.release.major >= 2:
        number = reader.data.type_num
        if number == declarations.constants["NPY_VSTRING"]:
            reader = _StructReader(obj, "PyArray_StringDTypeObject", declarations, ffi)
        elif 0 <= number < declarations.constants["NPY_VSTRING"]:
            reader = _StructReader(obj, "_PyArray_LegacyDescr", declarations, ffi)
    flag_word = f"{_STRUCT_NAMES[base_type].removesuffix('_fields')}.flags"
    members = tuple(reader.read_members(reader.name, reader.data, flag_word))
    return Inspection(reader.name, numpy.__version__, id(obj), ffi.sizeof(reader.name), members)


def _format_type_name(cls: type) -> str:
    return f"{cls.__module__}.{cls.__qualname__}".removeprefix("builtins.")


class _StructReader:
    """Reads `obj` as the struct `name`, after checking that the struct fits in the object."""

    def __init__(self, obj: object, name: str, declarations: Declarations, ffi: Any) -> None:
        # Use the descriptor of `type` itself, which a metaclass cannot override.
        self.size: int = vars(type)["__basicsize__"].__get__(type(obj))
        if ffi.sizeof(name) > self.size:
            raise UsageError(
                f"{_format_type_name(type(obj))} has {self.size} bytes, too few for the {name} "
                f"of NumPy {declarations.release} ({ffi.sizeof(name)}); "
                "this build's layout is not known"
            )
        self.obj, self.name, self.declarations, self.ffi = obj, name, declarations, ffi
        self.data = ffi.cast(f"{name} *", id(obj))[0]

    def read_members(self, struct: str, data: Any, flag_word: str) -> list[MemberValue]:
        """Read the members of `struct`, flattening an embedded base struct."""
        values = []
        for member in self.declarations.structs[struct].members:
            if member.offset == 0 and member.name != "ob_base":
                values += self.read_members("PyArray_Descr", getattr(data, member.name), flag_word)
                continue
            field = dict(self.ffi.typeof(struct).fields)[member.name]
            size = self.ffi.sizeof(field.type) if member.size else 0
            value, text = self._read_member(member, data, field.offset, flag_word)
            values.append(MemberValue(member.name, member.type, field.offset, size, value, text))
        return values

    def _read_member(
        self, member: MemberLayout, data: Any, offset: int, flag_word: str
    ) -> tuple[object, str]:
        name, raw = member.name, getattr(data, member.name)
        if name == "ob_base":
            return id(type(self.obj)), f"ob_type = {_format_type_name(type(self.obj))}"
        if (count := self._count_used_items(member, data, offset)) is not None:
            items = [self._copy_value(raw[index]) for index in range(count)] if raw else []
            texts = map(_format_address if name == "iters" else str, items)
            return items, f"[{', '.join(texts)}]" if raw else "NULL"
        value = self._copy_value(raw)
        if name == "flags":
            value &= (1 << 8 * member.size) - 1
            return value, flags.format_flags(flag_word, value, self.declarations.release)
        if name == "type_num":
            return value, " = ".join([str(value), *self._find_type_number_names(value)[:1]])
        if member.type == "char" and name in ("kind", "type", "byteorder"):
            return chr(value), repr(chr(value))
        if not isinstance(raw, self.ffi.CData) or isinstance(value, list | dict):
            return value, str(value)
        if value and name in STRING_MEMBERS:
            string = self.ffi.string(raw).decode(errors="replace")
            return string, _truncate_text(repr(string))
        if value and name in _OBJECT_MEMBERS:
            return value, f"{_format_address(value)} -> {_describe_object(value)}"
        return value, _format_address(value)

    def _count_used_items(self, member: MemberLayout, data: Any, offset: int) -> int | None:
        """Return the number of used items if `member` is a per-axis or per-operand array."""
        if self.name == "PyArrayObject_fields":
            return data.nd if member.name in ("dimensions", "strides") else None
        if (
            self.name not in ("PyArrayIterObject", "PyArrayMultiIterObject")
            or "[" not in member.type
        ):
            return None
        if member.name == "iters":
            return int(min(data.numiter, (self.size - offset) // self.declarations.pointer_size))
        used = data.nd_m1 + 1 if self.name == "PyArrayIterObject" else data.nd
        return int(min(used, len(getattr(data, member.name))))

    def _copy_value(self, raw: Any) -> Any:
        """Convert the cffi value `raw` to Python objects that do not point into the struct."""
        if isinstance(raw, bytes):
            return raw[0]
        if not isinstance(raw, self.ffi.CData):
            return raw
        c_type = self.ffi.typeof(raw)
        if c_type.kind == "array":
            return [self._copy_value(each) for each in raw]
        if c_type.kind == "struct":
            return {name: self._copy_value(getattr(raw, name)) for name, _ in c_type.fields}
        return int(self.ffi.cast("uintptr_t", raw)) or None

    def _find_type_number_names(self, number: int) -> list[str]:
        types = catalog.items()["NPY_DOUBLE"].entry
        assert isinstance(types, Enum)
        names = (each.name for each in types.at(self.declarations.release))
        return [name for name in names if self.declarations.constants[name] == number]


def _format_address(value: int | None) -> str:
    return f"{value:#x}" if value else "NULL"


def _describe_object(address: int) -> str:
    """Describe the object at `address`. An arbitrary ``repr`` may be slow or have side effects."""
    target = ctypes.cast(address, ctypes.py_object).value
    if issubclass(type(target), type):
        return f"class {_format_type_name(target)}"
    if issubclass(type(target), numpy.dtype):
        return _truncate_text(repr(target))
    return _format_type_name(type(target))


def _truncate_text(text: str) -> str:
    return text if len(text) <= _MAX_TEXT_LENGTH else f"{text[: _MAX_TEXT_LENGTH - 3]}..."
