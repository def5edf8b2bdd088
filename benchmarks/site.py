"""Measure the site's build time against plain Sphinx with furo, its edit time and its size."""

import gzip
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from urllib.request import url2pathname

import lxml.html
from playwright.sync_api import sync_playwright

from structs import catalog, model
from structs.formatting.i18n import LANGUAGES
from structs.paths import ROOT

QUERIES = {"en": "array item size", "ru": "приведение типа массива", "zh_TW": "陣列的元素大小"}
EDITED_PAGE = "/ru/reference/descriptors.html"
#: By kind of edit: a source file of EDITED_PAGE, and the text to append to it.
EDITS = {
    "page": ("docs/reference/descriptors.md", "\n{marker}\n"),
    "catalog entry": (
        "structs/catalog/descriptors.py",
        "\nobject.__setattr__(ENTRIES[0], 'doc', '{marker}')\n",
    ),
}


class Duration(NamedTuple):
    cpu_seconds: float
    wall_seconds: float


def time_module(*arguments: str | Path) -> Duration:
    """Run ``python -m`` with ``arguments``."""

    def get_cpu_seconds() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    cpu_start, wall_start = get_cpu_seconds(), time.perf_counter()
    result = subprocess.run([sys.executable, "-m", *arguments], capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(result.stderr)
    return Duration(get_cpu_seconds() - cpu_start, time.perf_counter() - wall_start)


def render_peer_declaration(item: catalog.Item) -> str:
    """Return a C-domain directive for ``item``, with built-in types that need no links."""
    match item.listings[0]:
        case model.Struct():
            return f".. c:struct:: {item.name}"
        case model.Member():
            return f".. c:member:: int {item.name}"
        case model.Function():
            return f".. c:function:: int {item.name}(void *first, int second)"
        case _:
            return f".. c:macro:: {item.name}"


def render_peer_blocks(path: Path) -> Iterator[str]:
    """Yield the declarations, paragraphs and listings of an HTML page as reST, without markup."""
    for element in lxml.html.fromstring(path.read_bytes()).xpath("//article//*"):
        anchor = element.get("id", "")
        if anchor.startswith("c.") and (item := catalog.items().get(anchor[2:])):
            yield render_peer_declaration(item)
        elif element.tag in ("p", "pre") and (text := element.text_content().strip()):
            if element.tag == "pre":
                yield ".. code-block:: text\n\n" + textwrap.indent(text, "   ")
            else:
                yield "Text " + " ".join(text.split()).translate(dict.fromkeys(b"*`_|:\\", "-"))


def write_peer_project(site_directory: Path, source_directory: Path) -> int:
    """Write a reST project with the pages of ``site_directory``, and return the page count."""
    paths = {
        path.relative_to(site_directory).with_suffix("").as_posix(): path
        for path in sorted(site_directory.rglob("*.html"))
    }
    children: dict[str, list[str]] = {docname: [] for docname in paths}
    for docname in sorted(paths.keys() - {"index"}):
        ancestors = ((parent / "index").as_posix() for parent in Path(docname).parents)
        children[next(x for x in ancestors if x in paths and x != docname)].append(docname)
    for docname, path in paths.items():
        toctree = "".join(f"   /{child}\n" for child in children[docname])
        blocks = [f"{docname}\n{'=' * len(docname)}", *render_peer_blocks(path)]
        blocks += [f".. toctree::\n   :maxdepth: 1\n\n{toctree}"] if toctree else []
        source_path = source_directory / f"{docname}.rst"
        source_path.parent.mkdir(parents=True, exist_ok=True)
        source_path.write_text("\n\n".join(blocks), encoding="utf-8")
    (source_directory / "conf.py").write_text("html_theme = 'furo'\n")
    return len(paths)


def compare_build_times(site_directory: Path, peer_directory: Path) -> None:
    command = ["structs", "build", "--out", str(site_directory)]
    durations = {code: time_module(*command, "--lang", code) for code in LANGUAGES}
    page_count = write_peer_project(site_directory / "en", peer_directory / "source")
    peer = time_module("sphinx", "-q", "-W", peer_directory / "source", peer_directory / "html")
    size = f"{page_count} pages, {len(catalog.items())} declarations"
    print(f"plain Sphinx with furo, {size}: {peer.cpu_seconds:.1f} s of CPU")
    for code, (cpu_seconds, _wall_seconds) in durations.items():
        ratio = cpu_seconds / peer.cpu_seconds
        print(f"build {code:6} {cpu_seconds:5.1f} s of CPU, {ratio:.2f} of the peer (at most 1)")
    parallel_seconds = time_module(*command).wall_seconds
    ratio = parallel_seconds / sum(duration.wall_seconds for duration in durations.values())
    print(f"build all    {parallel_seconds:5.1f} s, {ratio:.2f} of a serial build")


def time_edit(address: str, path: Path, template: str, marker: str) -> float:
    """Append ``template`` to ``path``, and return the seconds until the server shows ``marker``."""
    with path.open("a", encoding="utf-8") as source_file:
        source_file.write(template.format(marker=marker))
    start = time.perf_counter()
    with closing(HTTPConnection(address)) as connection:
        connection.request("GET", EDITED_PAGE)
        if marker.encode() not in connection.getresponse().read():
            raise SystemExit(f"{EDITED_PAGE} does not show the edit to {path}")
    return time.perf_counter() - start


def compare_edit_times(checkout: Path) -> None:
    """Copy the project to ``checkout``, serve it, and time the first request after each edit."""
    for name in ("structs", "docs", "examples"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "conf.py", checkout)
    command = [sys.executable, "-m", "structs", "serve", "--lang", "ru", "--port", "0"]
    environment = os.environ | {"NPSTRUCTS_CACHE": str(checkout / "cache")}
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=checkout, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            assert server.stdout
            address = urlsplit(server.stdout.readline().decode().strip()).netloc
            if not address:
                raise SystemExit("the server did not start; run `npstructs serve` for the error")
            cold_seconds = time.perf_counter() - start
            for kind, (filename, template) in EDITS.items():
                seconds = statistics.median(
                    time_edit(address, checkout / filename, template, f"Edit {index} of {kind}.")
                    for index in range(3)
                )
                ratio = seconds / cold_seconds
                print(f"edit {kind:13} {seconds:4.1f} s, {ratio:.2f} of a cold build (at most 0.2)")
        finally:
            server.terminate()


def compute_gzip_size(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6))


def measure_transfer_sizes(site_directory: Path) -> None:
    """Print what Chromium requests for the largest page, and then for a typed query."""
    urls: list[str] = []

    def report_requests(label: str, limit_kb: int) -> None:
        paths = [Path(url2pathname(urlsplit(url).path)) for url in urls if url.startswith("file:")]
        size_kb = sum(map(compute_gzip_size, paths)) / 1000
        counts = f"{len(urls)} requests, {len(urls) - len(paths)} to third parties"
        print(f"{label}: {size_kb:.0f} KB gzipped (at most {limit_kb}), {counts}")
        urls.clear()

    with sync_playwright() as playwright:
        executable = shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=executable, args=["--no-sandbox"])
        page = browser.new_page()
        page.on("request", lambda request: urls.append(request.url))
        for code, query in QUERIES.items():
            largest_page = max((site_directory / code).rglob("*.html"), key=compute_gzip_size)
            page.goto(largest_page.as_uri(), wait_until="networkidle")
            report_requests(f"first visit to {largest_page.relative_to(site_directory)}", 60)
            page.locator(".site-search input").press_sequentially(query, delay=50)
            page.wait_for_selector(f".site-search[data-query='{query}']")
            report_requests(f"first search in {code}", 100)


def main() -> None:
    with tempfile.TemporaryDirectory() as directory:
        compare_build_times(Path(directory, "site"), Path(directory, "peer"))
        compare_edit_times(Path(directory, "checkout"))
        measure_transfer_sizes(Path(directory, "site"))
