"""Reads the flags and the function table of each built-in dtype from a running NumPy."""

from structs import catalog
from structs.measurements import layouts
from structs.measurements.behaviour.probe_runner import ProbeRunner
from structs.measurements.behaviour.tables import Row, Tables
from structs.model import Enum, Flag, Slot, Struct, pick
from structs.releases import Release

#: Descriptors whose flags do not follow from the type number alone.
_COMPOSITE_DTYPES = (
    'np.dtype("i4,f8")',
    'np.dtype("i4,f8", align=True)',
    'np.dtype("i4,O")',
    'np.dtype(("f8", 3))',
    'np.dtype(("O", 3))',
)


def measure_behaviour(runner: ProbeRunner) -> Tables:
    release = runner.environment.release
    builtins = _get_builtin_expressions(release)
    dtypes = builtins | {each.replace("np.", "numpy."): each for each in _COMPOSITE_DTYPES}
    flags = [f"{expression}.flags" for expression in dtypes.values()]
    slots = [f"probe.list_set_slots({expression})" for expression in builtins.values()]
    values = iter(runner.evaluate_expressions(flags + slots))
    return {
        "flags": {name: _decode_flags(next(values), release) for name in dtypes},
        "null_slots": {name: _list_null_slots(next(values), release) for name in builtins},
    }


def _get_builtin_expressions(release: Release) -> dict[str, str]:
    """Return an expression for the descriptor of each type number, by the number's name."""
    enum = catalog.items()["NPY_TYPES"].entry
    assert isinstance(enum, Enum)
    numbers = {each.name: pick(each.value, release) for each in enum.at(release)}
    type_count = numbers.get("NPY_NTYPES_LEGACY") or numbers["NPY_NTYPES"]
    expressions = {
        name: f"probe.builtin({number})"
        for name, number in numbers.items()
        if number < type_count and not name.startswith("NPY_NTYPES")
    }
    return expressions | ({"NPY_VSTRING": 'np.dtype("T")'} if "NPY_VSTRING" in numbers else {})


def _decode_flags(flags: int, release: Release) -> Row:
    """Return the name of each set bit, or its value if the catalog has no name for it."""
    names: dict[int, str] = {}
    for entry in catalog.subjects()["descriptor_flags"]:
        if isinstance(entry, Flag) and entry.exists(release):
            names.setdefault(pick(entry.value, release) or 0, entry.name)
    # In 1.x the member is a char, which may be signed.
    unsigned = flags & 0xFF if flags < 0 else flags
    bits = (1 << n for n in range(unsigned.bit_length()) if unsigned >> n & 1)
    return tuple(names.get(bit, hex(bit)) for bit in bits)


def _list_null_slots(pointer_is_set: list[bool], release: Release) -> Row:
    """Return the slots that are NULL. A partly filled array is followed by its NULL count."""
    struct = catalog.items()["PyArray_ArrFuncs"].entry
    layout = layouts.get_layout(struct.name, release, layouts.DEFAULT_PLATFORM)
    assert isinstance(struct, Struct) and layout
    # Every member consists of pointers, so its index is the same on every platform.
    pointer_size = layout.size // len(pointer_is_set)
    slots = {field.name for field in struct.at(release) if isinstance(field.member, Slot)}
    null_slots = []
    for member in (each for each in layout.members if each.name in slots):
        is_set = pointer_is_set[member.offset // pointer_size :][: member.size // pointer_size]
        if not any(is_set):
            null_slots.append(member.name)
        elif not all(is_set):
            null_slots.append(f"{member.name} {is_set.count(False)}/{len(is_set)}")
    return tuple(null_slots)
