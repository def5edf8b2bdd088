"""The SVG diagrams. They contain only names and labels; sentences belong in the caption."""

from collections.abc import Callable
from html import escape

from structs.formatting.i18n import _
from structs.model import N_
from structs.site.content.links import UrlResolver

WIDTH, BOX_WIDTH, LINE_HEIGHT = 480, 200, 20
LEFT, RIGHT = 1, WIDTH - BOX_WIDTH - 1


def _draw_text(x: float, y: float, text: str, style: str = "", anchor: str = "start") -> str:
    return f'<text x="{x}" y="{y}" class="{style}" text-anchor="{anchor}">{escape(text)}</text>'


def _draw_box(resolver: UrlResolver, x: int, y: int, style: str, title: str, *lines: str) -> str:
    """Draw a titled box. The baseline of the first of `lines` is at ``y + 39``."""
    heading = _draw_text(x + 10, y + 19, title, "title")
    if url := resolver.get_url(title):
        heading = f'<a href="{url}">{heading}</a>'
    rows = (_draw_text(x + 10, y + 19 + LINE_HEIGHT * n, line) for n, line in enumerate(lines, 1))
    height = 30 + LINE_HEIGHT * len(lines)
    frame = f'<rect x="{x}" y="{y}" width="{BOX_WIDTH}" height="{height}" rx="6" class="{style}"/>'
    return frame + heading + "".join(rows)


def _draw_arrow(path: str, style: str = "") -> str:
    return f'<path d="{path}" class="{style}" marker-end="url(#arrowhead)"/>'


def _draw_types(resolver: UrlResolver) -> tuple[int, list[str]]:
    shapes = [
        _draw_text(LEFT, 14, _("Instance and its struct"), "small"),
        _draw_text(RIGHT, 14, _("Its type"), "small"),
        _draw_box(resolver, RIGHT, 104, "neutral", "PyArrayDescr_Type", "numpy.dtype"),
        _draw_arrow("M379 190V156", "dashed") + _draw_text(387, 177, "tp_base", "small"),
        _draw_arrow("M101 74V188") + _draw_text(109, 135, "descr", "small"),
        _draw_arrow("M379 240V288") + _draw_text(387, 269, "scalar_type", "small"),
    ]
    for y, struct, instance, type_object, python_name in (
        (24, "PyArrayObject", "np.zeros(3)", "PyArray_Type", "numpy.ndarray"),
        (190, "PyArray_Descr", 'np.dtype("f8")', "PyArray_DoubleDType", "dtypes.Float64DType"),
        (290, "PyDoubleScalarObject", "np.float64(1)", "PyDoubleArrType_Type", "numpy.float64"),
    ):
        shapes += [
            _draw_box(resolver, LEFT, y, "pointer", struct, instance),
            _draw_box(resolver, RIGHT, y, "value", type_object, python_name),
            _draw_arrow(f"M201 {y + 28}H277")
            + _draw_text(238, y + 20, "ob_type", "small", "middle"),
        ]
    return 342, shapes


def _draw_pointers(resolver: UrlResolver) -> tuple[int, list[str]]:
    return 396, [
        _draw_box(
            resolver, LEFT, 1, "pointer", "PyArrayObject", "data", "dimensions", "strides", "descr"
        ),
        _draw_box(resolver, RIGHT, 21, "neutral", _("the elements")),
        _draw_arrow("M52 36H277"),
        _draw_box(resolver, LEFT, 150, "pointer", "PyArray_Descr", "ob_type", "elsize", "f"),
        _draw_arrow("M60 96H150V148"),
        _draw_box(
            resolver, RIGHT, 150, "value", "PyArray_DTypeMeta", "type_num", "singleton", "dt_slots"
        ),
        _draw_arrow("M76 185H240V165H277"),
        _draw_arrow("M283 205H203"),
        _draw_box(
            resolver, 140, 304, "added", "PyArray_ArrFuncs", "getitem", "setitem", "copyswap …"
        ),
        _draw_arrow("M28 225H70V349H138", "dashed") + _draw_text(62, 290, "1.x", "small", "end"),
        _draw_arrow("M362 225H410V349H342") + _draw_text(418, 290, "2.x", "small"),
    ]


def _draw_strides(resolver: UrlResolver) -> tuple[int, list[str]]:
    def draw_cell(x: int, y: int, width: int, row: int, column: int) -> str:
        style = ("pointer", "value")[row]
        frame = f'<rect x="{x}" y="{y}" width="{width}" height="34" class="{style}"/>'
        return frame + _draw_text(x + width / 2, y + 22, f"[{row},{column}]", anchor="middle")

    shapes = [
        _draw_text(240, 32, "dimensions = {2, 3}"),
        _draw_text(240, 54, "strides    = {12, 4}"),
        _draw_arrow("M54 144C54 106 128 106 128 142") + _draw_text(136, 122, "strides[1]", "small"),
        _draw_arrow("M54 202C54 246 276 246 276 204")
        + _draw_text(165, 253, "strides[0]", "small", "middle"),
        _draw_text(17, 136, "data", "small"),
    ]
    for index in range(6):
        row, column = divmod(index, 3)
        shapes += [
            draw_cell(17 + 60 * column, 4 + 34 * row, 60, row, column),
            draw_cell(17 + 74 * index, 146, 74, row, column),
            _draw_text(54 + 74 * index, 196, f"+{4 * index}", "small", "middle"),
        ]
    return 260, shapes


#: The function that returns the height and the shapes of each diagram, and its caption.
DIAGRAMS: dict[str, tuple[Callable[[UrlResolver], tuple[int, list[str]]], str]] = {
    "types": (
        _draw_types,
        N_(
            "Each Python object is a C struct whose `ob_type` points to a type object. An array "
            "points to its descriptor. The descriptor's type is a DType class, which derives from "
            "`numpy.dtype` and names the scalar type of the elements."
        ),
    ),
    "pointers": (
        _draw_pointers,
        N_(
            "An array points to its elements and to a descriptor, whose type is a DType class. "
            "NumPy 1 reaches the element functions through `PyArray_Descr.f`. NumPy 2 keeps them "
            "in the class's private slots: call `PyDataType_GetArrFuncs`."
        ),
    ),
    "strides": (
        _draw_strides,
        N_(
            "A 2 by 3 array of 4-byte elements in C order, above its memory. Element `[i, j]` is "
            "at `data + i * strides[0] + j * strides[1]`, counted in bytes. The transpose is the "
            "same memory with strides 4 and 12."
        ),
    ),
}


def render_diagram(name: str, resolver: UrlResolver) -> str:
    draw_diagram, _caption = DIAGRAMS[name]
    height, shapes = draw_diagram(resolver)
    marker_id = f"{name}-arrowhead"
    return (
        f'<svg viewBox="0 0 {WIDTH} {height}" class="no-search">'
        f'<marker id="{marker_id}" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" '
        'markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8Z"/></marker>'
        f"{''.join(shapes).replace('#arrowhead', f'#{marker_id}')}</svg>"
    )
