"""Small Sphinx projects that test the directives' warnings and incremental builds."""

import subprocess
import sys

import pytest

# A small catalog, whose variables `patch.py` can change between builds.
CONF = """\
from pathlib import Path
from structs import catalog
from structs.model import *

prose, since, deprecated = "Points to a `Box`.", None, None
exec(Path("patch.py").read_text())
catalog.subjects = lambda: subjects
subjects = {
    "arrays": (Struct("Box", header="b.h", doc="A box.", since=since, deprecated=deprecated),),
    "descriptors": (
        Function(
            "pack", "PyObject *", {"1.19": ("Box *box",), "2.0": ("Box *box", "int n")},
            header="c.h", doc=prose, api_index=7, reference="new", steals=("box",),
            errors="Returns `NULL`.",
        ),
        Macro("OLD", header="c.h", doc="<script>x</script>", until="2.0", instead="Use `pack`."),
    ),
}
# The directives note each subject's module as a dependency. These files stand in for them.
catalog.__file__ = str(Path("catalog/__init__.py").resolve())
extensions = ["myst_parser", "structs.site.content"]
html_theme = "basic"
nitpicky = True
"""
PAGES = {
    "index": "# Index\n\n`pack(box)`, {c:func}`pack`.\n\n```{toctree}\n:glob:\n:hidden:\n\n*\n```",
    "boxes": "# Boxes\n\n```{subject} arrays\n```",
    "calls": "# Calls\n\n```{subject} descriptors\n```",
    "changes": "# Changes\n\n```{release-changes}\n```",
}


@pytest.fixture
def build_project(tmp_path):
    """A function that builds the project, and returns the warnings and the rewritten pages."""
    (tmp_path / "conf.py").write_text(CONF)
    (tmp_path / "catalog").mkdir()
    for subject in ("arrays", "descriptors"):
        (tmp_path / "catalog" / f"{subject}.py").touch()

    def build_project(patch="", **pages):
        (tmp_path / "patch.py").write_text(patch)
        for docname, text in pages.items():
            (tmp_path / f"{docname}.md").write_text(text)
        mtimes = {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/*.html")}
        command = [sys.executable, "-m", "sphinx", "-q", "--no-color", ".", "out"]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result.stderr, {
            path.stem: path.read_text("utf-8")
            for path in tmp_path.glob("out/*.html")
            if mtimes.get(path) != path.stat().st_mtime_ns
        }

    return build_project


def test_edit_rewrites_exactly_the_affected_pages(build_project, tmp_path):
    warnings, pages = build_project(**PAGES)
    assert not warnings
    assert pages["index"].count('href="calls.html#c.pack" title="pack"><code') == 1
    assert pages["index"].count('href="calls.html#c.pack"><code') == 1
    for text in ("Returns a new reference.", "Steals the", "API index 7", "numpy/c.h", "1.19–1.26"):
        assert text in pages["calls"]
    assert pages["calls"].index('class="instead"') < pages["calls"].index("&lt;script&gt;")

    patch = "prose = 'New text on `Box`.'"
    (tmp_path / "catalog" / "descriptors.py").touch()
    _warnings, pages = build_project(patch)
    assert "New text on" in pages["calls"]
    assert not {"boxes", "changes"} & pages.keys()

    patch += "; deprecated = '2.1'"
    (tmp_path / "catalog" / "arrays.py").touch()
    _warnings, pages = build_project(patch)
    assert "Deprecated: 1" in pages["changes"]
    assert "calls" not in pages

    patch += "; since = '1.22'"
    (tmp_path / "catalog" / "arrays.py").touch()
    _warnings, pages = build_project(patch)
    assert "NumPy 1.22–" in pages["boxes"]
    assert 'title="since 1.22"' in pages["calls"]
    assert "#c.Box" in pages["changes"]

    warnings, pages = build_project(patch, a_new_page="# New\n\n```{entries} Box\n```")
    assert not warnings
    assert 'href="a_new_page.html#c.Box"' in pages["calls"]
    assert 'id="c.Box"' not in pages["boxes"]


def test_invalid_directives_warn_in_every_build(build_project):
    expected_warnings = {
        "{entries} Box Box": "Box is already on",
        "{subject} unknown": "index.md:5: WARNING: unknown argument 'unknown' for {subject}",
        "{entries} unknown": "the catalog has no entry unknown",
        "{example} unknown": "there is no example 'unknown'",
        "{diagram} unknown": "unknown argument 'unknown' for {diagram}",
        "{error-messages} unknown": "no error message has the stage 'unknown'",
    }
    index = "# Index\n\n" + "".join(f"```{directive}\n```\n" for directive in expected_warnings)
    for warnings, _pages in (build_project(index=index), build_project()):
        assert "no page shows these entries of descriptors: pack OLD" in warnings
        for expected in expected_warnings.values():
            assert expected in warnings


def test_example_shows_its_recorded_results(build_project):
    patch = """\
from structs.releases import RELEASES
from structs.runner import results
statuses = {x: "passed" if x.major == 1 else "failed as expected" for x in RELEASES[1:]}
results.load_recorded_results = lambda: {"descr_members_wrong": statuses, "descr_members_right": {}}
"""
    _warnings, pages = build_project(patch, index="# Index\n\n```{pitfall} descr_members\n```")
    assert "Passes on NumPy 1.20–1.26. Fails on NumPy 2.0–" in pages["index"]
    assert "No result is recorded for NumPy 1.19." in pages["index"]
    assert '<span class="passed">1.26</span><span class="failed">2.0</span>' in pages["index"]
    assert pages["index"].count("compile error</span>") == 1
