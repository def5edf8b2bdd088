"""The result of an inspection, with its text and HTML representations."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

_HEADINGS = ("offset", "size", "type", "member", "value")


class MemberValue(NamedTuple):
    """One member and its value."""

    name: str
    type: str
    offset: int
    size: int
    #: A number, a string, an address (``None`` for ``NULL``), a list, or a dict for a struct.
    value: object
    #: The formatted value, with flags by name.
    text: str


@dataclass(frozen=True, repr=False)
class Inspection:
    """The members of one object at one moment. ``inspection["nd"]`` gives one of them."""

    struct: str
    numpy_version: str
    address: int
    size: int
    members: tuple[MemberValue, ...]

    def __getitem__(self, name: str) -> MemberValue:
        return {member.name: member for member in self.members}[name]

    def _format_title(self) -> str:
        return f"{self.struct} at {self.address:#x}, {self.size} bytes, NumPy {self.numpy_version}"

    def _format_rows(self) -> list[tuple[str, ...]]:
        return [(str(m.offset), str(m.size), m.type, m.name, m.text) for m in self.members]

    def __repr__(self) -> str:
        rows = [_HEADINGS, *self._format_rows()]
        type_width, name_width = (max(len(row[column]) for row in rows) for column in (2, 3))
        lines = (
            f"{offset:>6}  {size:>4}  {c_type:{type_width}}  {name:{name_width}}  {text}"
            for offset, size, c_type, name, text in rows
        )
        return "\n".join([self._format_title(), *lines])

    def _repr_html_(self) -> str:
        head = "".join(f'<th scope="col">{heading}</th>' for heading in _HEADINGS)
        format_cell = '<td style="text-align: left"><code>{}</code></td>'.format
        body = "".join(
            f"<tr>{''.join(map(format_cell, map(escape, row)))}</tr>" for row in self._format_rows()
        )
        return (
            f"<table><caption>{escape(self._format_title())}</caption>"
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        )
