"""The pickers, the comparison, the flag decoder and the copy button, in Chromium."""

import doctest
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from queue import Queue

import pytest
from playwright.sync_api import expect

from structs.formatting.i18n import LANGUAGES
from structs.measurements import layouts
from structs.releases import NEWEST, RELEASES
from structs.runner.example import load_shipped_examples
from structs.toolchain.c_tokens import read_source

pytestmark = pytest.mark.tools

DESCRIPTORS = "reference/descriptors.html"
LAYOUT = "[data-struct=PyArray_Descr]"
ELSIZE_OFFSET = f"{LAYOUT} .struct-code [data-member=elsize] i"


@pytest.fixture
def open_page(page, site):
    return lambda path, language="en": page.goto(f"{(site / language).as_uri()}/{path}")


@pytest.fixture
def server(site):
    """Serves the English pages at `url`, and queues each request below /report/ in `reports`."""

    class ReportHandler(SimpleHTTPRequestHandler):
        def log_request(self, *arguments):
            if self.path.startswith("/report/"):
                server.reports.put(self.path)

    handler = partial(ReportHandler, directory=site / "en")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url, server.reports = f"http://127.0.0.1:{server.server_port}", Queue()
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def locate_entry(page, name):
    return page.locator(f"dl:has(> [id='c.{name}'])")


def compare_releases(page, struct, old_release, new_release):
    panel = locate_entry(page, struct).locator(".compare")
    panel.locator("summary").press("Enter")
    panel.locator("[name=from]").select_option(str(old_release))
    panel.locator("[name=to]").select_option(str(new_release))
    return panel


@pytest.mark.parametrize("language", LANGUAGES)
def test_selection_redraws_the_page_and_persists(page, open_page, language):
    open_page(DESCRIPTORS, language)
    absence_badge = page.locator("[id='c.PyArray_Descr.f'] .absent")
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("40")
    expect(absence_badge).to_be_visible()
    page.select_option("[name=numpy]", "1.26")
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("32")
    expect(page.locator(f"{LAYOUT} .memory [data-member=f]")).to_be_visible()
    expect(absence_badge).to_be_hidden()
    expect(page.locator("[id='c.PyArray_Descr.elsize'] code:visible")).to_have_text("int elsize")
    page.select_option("[name=platform]", "win32")
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("20")
    assert page.url.endswith("?numpy=1.26&platform=win32")
    page.evaluate("localStorage.clear()")
    page.locator("article a[href^='arrays.html#c.']").first.click()
    page.wait_for_url("**/arrays.html?numpy=1.26&platform=win32#*")
    expect(page.locator("[name=platform]")).to_have_value("win32")
    open_page(DESCRIPTORS, language)
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("20")


def test_every_selection_shows_the_measured_offsets(page, open_page):
    open_page(DESCRIPTORS)
    selections = [(release, platform) for release in RELEASES for platform in layouts.PLATFORMS]
    actual = page.evaluate(
        """async ([selections, selector]) => {
          const pickers = document.querySelector(".pickers"), offsets = [];
          const [release, platform] = pickers.querySelectorAll("select");
          for (const selection of selections) {
            [release.value, platform.value] = selection;
            await pickers.onchange();
            offsets.push([...document.querySelectorAll(selector)].map((x) => +x.textContent));
          }
          return offsets;
        }""",
        [[[str(x), y] for x, y in selections], f"{LAYOUT} .struct-code [data-member] i"],
    )
    expected = (layouts.get_layout("PyArray_Descr", *selection) for selection in selections)
    assert actual == [[member.offset for member in layout.members] for layout in expected]


def test_advice_and_badges_match_the_selected_release(page, open_page):
    open_page(DESCRIPTORS)
    entry = locate_entry(page, "PyArray_Descr.elsize")
    expect(entry.locator(".target:visible")).to_have_text("target ≥ 2.0")
    page.select_option("[name=numpy]", "1.26")
    expect(entry.locator(".target:visible")).to_have_count(0)
    for selector in (".instead", ".facts"):
        expect(entry.locator(selector)).to_contain_text("PyDataType_ELSIZE (since NumPy 2.0)")


def test_prose_link_shows_when_a_newer_name_was_added(page, open_page):
    open_page("reference/limits.html")
    link = locate_entry(page, "NPY_MAXDIMS").locator("a", has_text="NPY_RAVEL_AXIS").first
    script = "link => getComputedStyle(link, '::after').content"
    assert link.evaluate(script) == "none"
    page.select_option("[name=numpy]", "1.26")
    assert link.evaluate(script) == '"since 2.0"'


def test_declarations_and_includes_match_the_selection(page, open_page):
    open_page("reference/number_types.html?numpy=1.26&platform=win32")
    selected = ".declaration:not(.unselected)"
    expect(locate_entry(page, "npy_intp").locator(selected)).to_contain_text("Py_intptr_t")
    declaration = locate_entry(page, "NPY_SIZEOF_INTP").locator(".declaration:visible")
    expect(declaration).to_contain_text(re.compile(r"win32\s+#define NPY_SIZEOF_INTP 4"))
    open_page("functions/numbers.html?numpy=1.26")
    includes = locate_entry(page, "PyArray_MAX").locator(".includes:visible")
    expect(includes).to_contain_text("#include <numpy/arrayobject.h> NumPy 1.19–1.26")
    page.select_option("[name=numpy]", "2.0")
    expect(includes).to_contain_text("#include <numpy/arrayobject.h> #include <numpy/npy_math.h>")


@pytest.mark.parametrize(("version", "expected"), [("1.26.4", "1.26"), ("1.20.0rc1", "1.20")])
def test_full_version_selects_its_minor_release(page, open_page, version, expected):
    open_page(f"{DESCRIPTORS}?numpy={version}")
    expect(page.locator("[name=numpy]")).to_have_value(expected)
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("32")
    expect(page.locator(".pickers [role=alert]")).to_be_hidden()


@pytest.mark.parametrize("query", ["numpy=1.2", "numpy=<b>$'</b>", "numpy=", "platform=amiga"])
def test_unknown_value_is_reported_and_gives_the_default(page, open_page, query):
    open_page(f"{DESCRIPTORS}?{query}")
    alert = page.locator(".pickers [role=alert]")
    expect(alert).to_be_in_viewport()
    expect(alert).to_contain_text(f"{query}, which is unknown")
    expect(page.locator("[name=numpy]")).to_have_value(str(NEWEST))
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("40")
    assert page.url.endswith(DESCRIPTORS)


def test_offsets_are_hidden_while_the_data_loads_and_after_it_fails(page, server):
    page.goto(f"{server.url}/{DESCRIPTORS}")
    routes = []
    page.route("**/_variants/**", lambda route: routes.append(route))
    with page.expect_request("**/_variants/**"):
        page.select_option("[name=numpy]", "1.26")
    expect(page.locator(ELSIZE_OFFSET)).to_be_hidden()
    routes[0].abort()
    expect(page.locator(f"{LAYOUT} [role=alert]")).to_contain_text("did not load")
    expect(page.locator(".struct-code")).to_have_count(0)
    page.unroute("**/_variants/**")
    page.select_option("[name=numpy]", "1.25")
    expect(page.locator(ELSIZE_OFFSET)).to_have_text("32")


def test_back_restores_the_selection_in_the_url(page, open_page):
    open_page(DESCRIPTORS)
    page.select_option("[name=numpy]", "1.26")
    # First a history entry of the same document, then one of another document.
    for href in ("#c.PyArray_Descr.elsize", "arrays.html#c.PyArrayObject"):
        page.locator(f"article a[href^='{href}']:visible").first.click()
        page.wait_for_url(f"**/*{href.partition('#')[2]}*")
        page.select_option("[name=numpy]", "2.0")
        page.go_back()
        expect(page.locator("[name=numpy]")).to_have_value("1.26")
        expect(page.locator(ELSIZE_OFFSET)).to_have_text("32")
        assert "numpy=1.26" in page.url


# Playwright cannot inspect a page that the back/forward cache restored, so the page reports itself.
REPORT_RESTORED_STATE = f"""
addEventListener("pageshow", ({{ persisted }}) => persisted && setTimeout(() => {{
  const release = document.querySelector("[name=numpy]").value;
  const offset = document.querySelector("{ELSIZE_OFFSET}").textContent;
  fetch(`/report/${{release}}/${{offset}}${{location.search}}`);
}}, 500));
"""


def test_back_forward_cache_restores_the_selection_in_the_url(browser, server):
    with browser.browser_type.launch(
        executable_path=shutil.which("chromium") or shutil.which("google-chrome"),
        args=["--no-sandbox"],
        ignore_default_args=["--disable-back-forward-cache"],
    ) as caching_browser:
        page = caching_browser.new_page()
        page.add_init_script(REPORT_RESTORED_STATE)
        page.goto(f"{server.url}/{DESCRIPTORS}")
        page.select_option("[name=numpy]", "1.26")
        expect(page.locator(ELSIZE_OFFSET)).to_have_text("32")
        page.goto(f"{server.url}/reference/arrays.html")
        page.select_option("[name=numpy]", "2.0")
        page.evaluate("history.back()")
        assert server.reports.get(timeout=30) == "/report/1.26/32?numpy=1.26&platform=linux_x86_64"


def test_comparison_marks_numpys_changes(page, open_page):
    open_page(DESCRIPTORS)
    panel = compare_releases(page, "PyArray_Descr", "1.26", "2.0")
    for member, expected in {
        "elsize": ["type changed", "moved"],
        "f": ["removed"],
        "reserved_null": ["added"],
        "kind": [],
    }.items():
        expect(panel.locator(f"[data-member={member}] .badge")).to_have_text(expected)
    panel.locator("[name=from]").select_option("2.0")
    expect(panel.locator(".identical")).to_be_visible()


@pytest.mark.parametrize("platform", ["linux_x86_64", "win32"])
def test_comparison_does_not_mark_cpythons_changes(page, open_page, platform):
    steps = [
        (old, new)
        for old, new in pairwise(RELEASES)
        if layouts.get_measured_python(old) != layouts.get_measured_python(new)
    ]
    assert steps
    for old_release, new_release in steps:
        open_page(f"reference/dtype_api.html?platform={platform}")
        panel = compare_releases(page, "PyArray_DTypeMeta", old_release, new_release)
        expect(panel.locator(".cpython")).to_be_visible()
        expect(panel.locator(".badge.changed")).to_have_count(0)


def test_decoder_names_the_bits_of_the_selected_release(page, open_page):
    open_page("reference/array_flags.html")
    decoder = page.locator(".decoder").first
    field, names = decoder.locator("input"), decoder.locator("output a")
    expected = [f"NPY_ARRAY_{x}" for x in ("C_CONTIGUOUS", "OWNDATA", "ALIGNED", "WRITEABLE")]
    for text in ("0x505", " 1285 ", "02405", "0X505UL"):
        field.fill(text)
        expect(names).to_have_text(expected)
    field.fill("0x8000000000000001")
    expect(decoder).to_contain_text("Bits without a name: 0x8000000000000000")
    field.fill("-2147483647")  # `flags` is an int, whose sign bit NumPy uses internally.
    expect(names).to_have_text(["NPY_ARRAY_C_CONTIGUOUS"])
    field.fill("<img src=x>")
    expect(decoder.locator("output")).to_contain_text("Type a whole number")
    field.fill("0x1000")
    expect(names).to_have_count(0)
    page.select_option("[name=numpy]", "1.22")
    expect(names).to_have_text(["NPY_ARRAY_UPDATEIFCOPY"])


def test_decoder_reads_a_negative_value_in_the_width_of_the_member(page, open_page):
    open_page("reference/descriptor_flags.html?numpy=1.26")
    page.fill(".decoder input", "-112")
    output = page.locator(".decoder output")
    expect(output).to_have_text("0x0010 NPY_NEEDS_PYAPI 0x0080 NPY_ALIGNED_STRUCT")
    page.fill(".decoder input", "-129")
    expect(output).to_contain_text("does not fit in 8 bits")


def test_copy_gives_the_source_file_and_the_doctest_input(page, open_page):
    example = load_shipped_examples()["first_extension"]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_page(f"examples/{example.path.parent.name}/first_extension.html")
    statements = doctest.DocTestParser().get_examples(example.doctest)
    expected_texts = read_source(example.path), "".join(x.source for x in statements)
    for button, expected in zip(page.locator(".copy").all(), expected_texts, strict=True):
        button.press("Enter")
        expect(button).to_have_text("Copied")
        assert page.evaluate("navigator.clipboard.readText()") == expected


def test_controls_are_hidden_without_javascript(browser, site):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / "en/reference/array_flags.html").as_uri())
        expect(locate_entry(page, "NPY_ARRAY_OWNDATA")).to_contain_text("0x0004")
        expect(page.locator("article :is(select, input, button):visible")).to_have_count(0)
