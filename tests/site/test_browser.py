"""The layout and search in Chromium, from file:// and from a server under a URL prefix."""

import gzip
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import url2pathname

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from structs.formatting.i18n import LANGUAGES

pytestmark = pytest.mark.tools

ENTRY_PAGE = "reference/descriptors.html"
PHONE_VIEWPORT = {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def site_url(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}"
        server.shutdown()


def search_titles(page, query):
    """Type ``query``, and return the titles of the hits."""
    page.fill(".site-search input", query)
    expect(page.locator(".site-search")).to_have_attribute("data-query", query)
    return page.locator("#site-hits a > :first-child").all_text_contents()


def list_axe_violations(page):
    violations = Axe().run(page).response["violations"]
    return [(rule["id"], rule["nodes"][0]["html"][:150]) for rule in violations]


@pytest.mark.parametrize("code", LANGUAGES)
def test_closest_name_ranks_first(page, site, code):
    page.goto((site / code / "index.html").as_uri())
    for query, expected in {
        "PyArray_Descr": "PyArray_Descr",
        "pyarray_descr": "PyArray_Descr",
        "elsize": "PyArray_Descr.elsize",
        "descr elsize": "PyArray_Descr.elsize",
        "descr->elsize": "PyArray_Descr.elsize",
        "ArrFuncs": "PyArray_ArrFuncs",
        "owndata": "NPY_ARRAY_OWNDATA",
        "NPY_ARRAY_OWND": "NPY_ARRAY_OWNDATA",
    }.items():
        assert search_titles(page, query)[:1] == [expected], query


def test_python_name_finds_its_c_function(page, site):
    page.goto((site / "en" / "index.html").as_uri())
    assert "PyArray_Newshape" in search_titles(page, "reshape")[:3]


def test_plain_words_find_the_member(page, site):
    page.goto((site / "en" / "index.html").as_uri())
    assert "PyArray_Descr.elsize" in search_titles(page, "item size")[:10]


@pytest.mark.parametrize(
    ("code", "query", "title", "absent_query"),
    [
        ("en", "reviewing natives", "Translations", "giraffes"),
        ("ru", "носитель языков", "Переводы", "жирафами"),
        ("zh_TW", "母語讀者", "翻譯", "語母"),
    ],
)
def test_prose_search_matches_inflections_but_not_absent_words(
    page, site, code, query, title, absent_query
):
    page.goto((site / code / "index.html").as_uri())
    assert title in search_titles(page, query)[:3]
    assert search_titles(page, absent_query) == []


@pytest.mark.parametrize(
    ("code", "query"),
    [("en", "array item size"), ("ru", "приведение типа массива"), ("zh_TW", "陣列的元素大小")],
)
def test_first_search_is_within_100_kb(page, site, code, query):
    page.goto((site / code / ENTRY_PAGE).as_uri())
    requests = []
    page.on("request", lambda request: requests.append(url2pathname(urlsplit(request.url).path)))
    for length in range(1, len(query) + 1):
        search_titles(page, query[:length])
    assert 0 < sum(len(gzip.compress(Path(path).read_bytes(), 6)) for path in requests) <= 100_000


def test_query_is_not_interpreted_as_html(page, site):
    query = '<img src=x onerror="alert(1)"> $& zzzz qqqq xxxx jjjj'
    page.goto(f"{(site / 'en' / 'index.html').as_uri()}?q={quote(query)}")
    expect(page.locator(".site-results p")).to_contain_text(query)
    assert page.locator(".site-results img").count() == 0
    for query in ("constructor", "__proto__", "(", "\\", "😀"):
        assert "PyArray_Descr" not in search_titles(page, query)
        expect(page.locator(".site-results p")).not_to_contain_text("did not load")


def test_keyboard_search_and_language_switch_under_a_url_prefix(page, site_url):
    requests = []
    page.on("response", lambda response: requests.append((response.url, response.status)))
    page.goto(f"{site_url}/en/tools/site.html")
    page.keyboard.press("/")
    page.keyboard.type("descr elsize")
    expect(page.locator(".site-search")).to_have_attribute("data-query", "descr elsize")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#site-hit-1")).to_have_attribute("aria-selected", "true")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.wait_for_url(f"{site_url}/en/{ENTRY_PAGE}#c.PyArray_Descr.elsize")
    for code in ("ru", "zh_TW"):
        page.get_by_role("link", name=LANGUAGES[code].name, exact=True).press("Enter")
        page.wait_for_url(f"{site_url}/{code}/{ENTRY_PAGE}#c.PyArray_Descr.elsize")
        expect(page.locator("[id='c.PyArray_Descr.elsize']")).to_be_in_viewport()
    page.goto(f"{site_url}/")
    page.wait_for_url(f"{site_url}/zh_TW/index.html")
    assert [url for url, status in requests if not url.startswith(site_url) or status >= 400] == []


@pytest.mark.parametrize(("locale", "code"), [("ru-RU", "ru"), ("zh-HK", "zh_TW"), ("fr", "en")])
def test_root_page_redirects_to_the_browser_language(browser, site, locale, code):
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        page.wait_for_url((site / code / "index.html").as_uri())


def test_narrow_layout_menu_works_by_keyboard_without_javascript(browser, site):
    with browser.new_context(viewport=PHONE_VIEWPORT, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        page.get_by_role("link", name="English").click()
        expect(page.locator("#site-pages")).to_be_hidden()
        page.locator(".site-menu").press("Enter")
        page.keyboard.press("Tab")
        expect(page.locator("#site-pages a").first).to_be_focused()
        page.keyboard.press("Escape")
        expect(page.locator("#site-pages")).to_be_hidden()


def test_wide_layout_shows_both_sidebars_and_saves_the_theme(page, site):
    page.goto((site / "zh_TW" / ENTRY_PAGE).as_uri())
    expect(page.locator("#site-pages [aria-current]")).to_be_in_viewport()
    expect(page.locator("#site-contents")).to_be_in_viewport(ratio=0.99)
    assert "PingFang TC" in page.evaluate("getComputedStyle(document.body).fontFamily")
    page.locator(".site-theme").press("Enter")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(17, 21, 28)")


def list_sample_pages(directory):
    """Return the home page, and the page of median size in each section."""
    sample = [directory / "index.html"]
    for section in sorted(directory.glob("[!_.]*/")):
        pages = sorted(section.rglob("*.html"), key=lambda path: path.stat().st_size)
        sample.append(pages[len(pages) // 2])
    return sample


@pytest.mark.parametrize("code", LANGUAGES)
def test_narrow_layout_has_no_horizontal_scroll(page, site, code):
    page.set_viewport_size(PHONE_VIEWPORT)
    for path in [site / code / ENTRY_PAGE, *list_sample_pages(site / code)]:
        page.goto(path.as_uri())
        page_width = page.evaluate("document.documentElement.scrollWidth")
        assert page_width <= PHONE_VIEWPORT["width"], path


@pytest.mark.parametrize(
    ("code", "scheme", "width"),
    [("en", "light", 1280), ("ru", "dark", 1280), ("zh_TW", "light", 375)],
)
def test_axe_reports_no_violations(page, site, code, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    # Axe is slow, so each language checks a third of the sample.
    sample = list_sample_pages(site / code)[list(LANGUAGES).index(code) :: len(LANGUAGES)]
    for path in [site / code / "reference/arrays.html", *sample]:
        page.goto(path.as_uri())
        assert list_axe_violations(page) == [], path
    page.goto((site / code / "translations.html").as_uri())
    search_titles(page, "descr")
    assert list_axe_violations(page) == []
