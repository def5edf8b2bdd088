"""Makes nodes follow the release and platform pickers, through classes that content.js reads."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence

from docutils import nodes

from structs import formatting
from structs.measurements.layouts import DEFAULT_PLATFORM, PLATFORMS
from structs.releases import NEWEST, RELEASES, Release
from structs.site.content.nodes import HTML_ONLY


def encode_bitmask[T](subset: Collection[T], values: Collection[T]) -> int:
    """Return an integer with bit ``n`` set if the nth of `values` is in `subset`."""
    return sum(1 << index for index, value in enumerate(values) if value in subset)


def mark_selection[N: nodes.Element](
    node: N, releases: Collection[Release], platforms: Collection[str] = PLATFORMS
) -> N:
    """Give `node` the class ``unselected`` unless one of `releases` and `platforms` is selected."""
    if len(releases) < len(RELEASES):
        node["classes"].append(f"releases-{encode_bitmask(releases, RELEASES)}")
    if len(platforms) < len(PLATFORMS):
        node["classes"].append(f"platforms-{encode_bitmask(platforms, PLATFORMS)}")
    if NEWEST not in releases or DEFAULT_PLATFORM not in platforms:
        node["classes"].append("unselected")
    return node


def mark_variant[N: nodes.Element](
    node: N, releases: Collection[Release], platforms: Collection[str] = PLATFORMS
) -> N:
    """Show `node` only while it is selected. A format without pickers has the default selection."""
    mark_selection(node, releases, platforms)["classes"].append("variant")
    if "unselected" in node["classes"]:
        node["classes"].append(HTML_ONLY)
    return node


def group_by_release[T: Hashable](
    available: Sequence[Release], get_value: Callable[[Release], T]
) -> dict[T, list[Release]]:
    """Group all releases by value. One outside `available` takes the value of the nearest."""
    values = {release: get_value(release) for release in available}
    return formatting.group_releases_by(
        RELEASES, lambda release: values[formatting.find_nearest_release(available, release)]
    )


def group_by_selection[T: Hashable](
    available: Sequence[Release], get_value: Callable[[Release, str], T]
) -> dict[tuple[T, tuple[Release, ...]], list[str]]:
    """Map each value and the releases that have it to the platforms on which they do."""
    groups = defaultdict(list)
    for platform in PLATFORMS:
        values = {release: get_value(release, platform) for release in available}
        for value, releases in group_by_release(available, values.__getitem__).items():
            groups[value, tuple(releases)].append(platform)
    return groups
