"""`explain` infers releases from struct sizes and version numbers."""

import pytest

from structs.diagnostics.explain.explanations import explain_log
from structs.measurements.object_sizes import get_object_sizes
from structs.releases import NEWEST


def explain_text(text):
    [explanation] = explain_log(text)
    return " ".join([*explanation.details, explanation.for_users])


def explain_size_mismatch(name, expected, actual):
    return explain_text(
        f"numpy.{name} size changed, may indicate binary incompatibility. "
        f"Expected {expected} from C header, got {actual} from PyObject"
    )


@pytest.mark.parametrize(
    ("name", "expected", "actual", "built", "installed", "fix"),
    [
        ("dtype", 96, 88, "1.26 or earlier", "2.0 or later", "`numpy<2`"),
        ("dtype", 88, 96, "2.0 or later", "1.26 or earlier", "Upgrade NumPy to 2.0"),
        ("dtype", 32, 88, "2.0 or later and sees part", "2.0 or later", "harmless"),
        ("dtype", 56, 52, "1.26 or earlier", "2.0 or later", "linux_i686"),
        ("dtype", 48, 104, "2.1 or later and sees part", "2.1 or later", "free-threaded"),
        ("ndarray", 96, 88, "1.22 or later", "1.20–1.21", "Upgrade NumPy to 1.22"),
        ("ndarray", 88, 80, "1.20–1.21", "1.19 or earlier", "Upgrade NumPy to 1.20"),
        ("ndarray", 44, 40, "1.20–1.21", "1.19 or earlier", "Upgrade NumPy to 1.20"),
        ("ndarray", 80, 96, "1.19 or earlier", "1.22 or later", "harmless"),
        ("ufunc", 232, 216, "1.22–2.0", "1.16–1.21", "Upgrade NumPy to 1.22"),
        ("ufunc", 216, 192, "1.16–1.21", "1.15 or earlier", "Upgrade NumPy to 1.16"),
        ("broadcast", 560, 816, "1.26 or earlier", "2.0 or later", "harmless"),
        ("broadcast", 304, 560, "2.0 or later", "1.26 or earlier", "harmless"),
    ],
)
def test_sizes_name_the_releases_at_the_boundary(name, expected, actual, built, installed, fix):
    text = explain_size_mismatch(name, expected, actual)
    assert f"was built against NumPy {built}" in text
    assert f"The installed NumPy is {installed}." in text
    assert fix in text


def test_32_bit_sizes_depend_on_the_python_version():
    assert get_object_sizes("dtype", "linux_i686").runtime[NEWEST] == 52
    assert get_object_sizes("dtype", "linux_i686", overaligned=True).runtime[NEWEST] == 56


def test_unknown_size_is_attributed_to_no_release():
    text = explain_size_mismatch("flatiter", 2632, 2640)
    assert "gives it 2640 bytes" in text
    assert "The installed NumPy" not in text


@pytest.mark.parametrize(
    ("message", "parts"),
    [
        (
            "API version 0x10 but this version of numpy is 0xf",
            ["1.23 or later", "installed NumPy is 1.22."],
        ),
        ("API version 0xe but this version of numpy is 0xd\nadded", ["1.20 or", "1.16–1.19"]),
        (
            "API version a but this version of numpy is 9",
            ["1.10 or later", "installed NumPy is 1.9."],
        ),
        ("API version 0x12 but this version of numpy is 0x1\n1", ["2.0 or", "1.25–1.26"]),
        ("API version 0x99 but this version of numpy is 0x13", ["version 0x99", "2.1–2.2"]),
        (
            "ABI version 0x1000009 but this version of numpy is 0x2000000",
            ["1.26 or earlier", "2.0 or later", "`numpy<2`"],
        ),
        ("ABI version 2000000 but this version of numpy is 1000009", ["Upgrade NumPy to 2.0"]),
    ],
)
def test_version_numbers_name_their_releases(message, parts):
    text = explain_text(f"RuntimeError: module compiled against {message}")
    assert [part for part in parts if part not in text] == []
