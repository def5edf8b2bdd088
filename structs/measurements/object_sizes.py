"""The size of each NumPy object struct at compile time and at run time."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from structs import catalog, model
from structs.catalog.versions import get_api_versions
from structs.errors import UsageError
from structs.measurements import layouts
from structs.releases import FIRST_WITH_TARGETS, OLDEST, OLDEST_TARGET, Release

#: The struct of each type whose size Cython checks at import, by its name in ``numpy``.
STRUCT_NAMES = {
    "dtype": "PyArray_Descr",
    "ndarray": "PyArrayObject",
    "ufunc": "PyUFuncObject",
    "flatiter": "PyArrayIterObject",
    "broadcast": "PyArrayMultiIterObject",
}

# The layouts do not record these values. Tests compare them with compilers and running releases.
#: The length of the flexible array ``PyArrayMultiIterObject.iters`` inside NumPy and in C++.
_RUNTIME_ITERATOR_COUNT, _CPP_ITERATOR_COUNT = 64, 32
#: Later releases align their object structs to 8 bytes, but only for Python 3.15 or later.
_LAST_NATURALLY_ALIGNED_RELEASE = Release(2, 4)
_FIRST_FREE_THREADED_RELEASE = Release(2, 1)
#: The bytes that free threading adds to the object header on a 64-bit platform.
_FREE_THREADED_HEADER_GROWTH = 16


class CompiledSize(NamedTuple):
    """The ``sizeof`` of a struct in one build configuration."""

    release: Release
    target: Release
    size: int
    #: Whether `size` is that of a C build that sees every member of `release`.
    is_complete: bool


class ObjectSizes(NamedTuple):
    """The sizes of one struct on one platform."""

    compiled: tuple[CompiledSize, ...]
    #: The ``tp_basicsize`` of its type in each release.
    runtime: dict[Release, int]


@cache
def get_object_sizes(
    type_name: str, platform: str, free_threaded: bool = False, overaligned: bool = False
) -> ObjectSizes:
    """Return the sizes for `type_name`, a key of `STRUCT_NAMES`, from `OLDEST_TARGET` on.

    With `overaligned` they are those for Python 3.15 or later, which differ on 32-bit platforms.
    """
    name = STRUCT_NAMES[type_name]
    releases = [release for release in get_api_versions() if release >= OLDEST_TARGET]
    growth = _FREE_THREADED_HEADER_GROWTH if free_threaded else 0
    first = _FIRST_FREE_THREADED_RELEASE if free_threaded else OLDEST_TARGET
    if overaligned:
        first = min(release for release in releases if release > _LAST_NATURALLY_ALIGNED_RELEASE)

    def adjust_size(size: int) -> int:
        return size + growth + (-size % 8 if overaligned else 0)

    return ObjectSizes(
        tuple(
            build._replace(size=adjust_size(build.size))
            for build in _iter_compiled_sizes(name, releases, platform)
            if build.release >= first
        ),
        {
            release: adjust_size(
                _compute_size(name, release, release, platform, _RUNTIME_ITERATOR_COUNT)
            )
            for release in releases
            if release >= first
        },
    )


def _iter_compiled_sizes(
    name: str, releases: list[Release], platform: str
) -> Iterator[CompiledSize]:
    for release in releases:
        complete_size = _compute_size(name, release, release, platform)
        targets = [each for each in releases if each <= release]
        if release < FIRST_WITH_TARGETS:
            targets = [release]
        for target in targets:
            for iterator_count in (0, _CPP_ITERATOR_COUNT):
                size = _compute_size(name, release, target, platform, iterator_count)
                yield CompiledSize(release, target, size, size == complete_size)
        if name == "PyArrayObject":
            # NPY_NO_DEPRECATED_API leaves only the object header.
            header_size = 2 * _get_pointer_size(platform)
            yield CompiledSize(release, targets[0], header_size, is_complete=False)


def _compute_size(
    name: str, release: Release, target: Release, platform: str, iterator_count: int = 0
) -> int:
    struct = catalog.items()[name].entry
    # A target hides exactly the trailing members that its release lacked, so the headers that
    # accept a target also give the sizes of releases before `OLDEST`.
    header_release = release if release >= OLDEST else FIRST_WITH_TARGETS
    layout = layouts.get_layout(name, header_release, platform)
    assert layout and isinstance(struct, model.Struct)
    declared = (each for each in reversed(struct.members) if each.exists(header_release, target))
    last_member = layout.get_member(next(declared).name)
    if not last_member:
        raise UsageError(f"the layout of {name} is stale; run `python -m structs.measurements`")
    pointer_size = _get_pointer_size(platform)
    end = last_member.offset + (last_member.size or iterator_count * pointer_size)
    natural_release = min(header_release, _LAST_NATURALLY_ALIGNED_RELEASE)
    natural_layout = layouts.get_layout(name, natural_release, platform) or layout
    alignment = natural_layout.alignment if last_member == layout.members[-1] else pointer_size
    return end + -end % alignment


@cache
def _get_pointer_size(platform: str) -> int:
    intp = layouts.get_typedef("npy_intp", OLDEST, platform)
    assert intp
    return intp.size
