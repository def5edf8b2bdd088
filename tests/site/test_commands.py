"""`build` from a wheel, and `serve` on a copy of the checkout that is edited while it runs."""

import os
import shutil
import subprocess
import sys
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from structs.paths import ROOT

NO_NETWORK = """
import sys

def reject_network_access(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise SystemExit("the build used the network")

sys.addaudithook(reject_network_access)
"""
# While the file `pause` exists, this blocks every build but the English one.
SMALL_CONF = """
import pathlib, sys, time

extensions.remove("structs.site.content")
include_patterns = ["index.md", "translations.md"]
while pathlib.Path("pause").exists() and "--define=language=en" not in sys.argv:
    pathlib.Path("paused").touch()
    time.sleep(0.05)
"""


def read_files(directory):
    paths = (path for path in directory.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(directory): path.read_bytes() for path in paths}


def wait_until(condition, timeout=60):
    deadline = time.monotonic() + timeout
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.tools
def test_wheel_builds_identical_files_without_compiler_or_network(site, tmp_path):
    command = [sys.executable, "-m", "uv", "build", "--quiet", "--wheel", "-o", tmp_path, ROOT]
    subprocess.run(command, check=True)
    site_packages = tmp_path / "пакеты 套件"
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site_packages)
    (site_packages / "sitecustomize.py").write_text(NO_NETWORK)
    installed_files = read_files(site_packages)
    environment = os.environ | {"PYTHONPATH": str(site_packages), "PATH": "", "TZ": "Asia/Taipei"}
    command = [sys.executable, "-m", "structs", "build", "--lang", "ru"]
    subprocess.run(command, env=environment, cwd=tmp_path, check=True)
    assert read_files(site_packages) == installed_files
    expected, actual = read_files(site / "ru"), read_files(tmp_path / "site" / "ru")
    assert {name for name in expected | actual if expected.get(name) != actual.get(name)} == set()


@pytest.fixture
def checkout(tmp_path):
    """A copy of the checkout."""
    directory = tmp_path / "checkout"
    for name in ("structs", "docs", "examples"):
        shutil.copytree(ROOT / name, directory / name)
    shutil.copy(ROOT / "conf.py", directory)
    return directory


@pytest.fixture
def small_checkout(checkout):
    """A copy of the checkout whose site has two pages."""
    with (checkout / "conf.py").open("a") as conf_file:
        conf_file.write(SMALL_CONF)
    (checkout / "docs" / "index.md").write_text("# Home\n\n```{toctree}\ntranslations\n```")
    (checkout / "docs" / "translations.md").write_text("# Translations")
    return checkout


@contextmanager
def run_server(checkout, languages):
    """Yield a function that requests a path, and returns the status and the body."""
    command = [sys.executable, "-m", "structs", "serve", "--lang", languages, "--port", "0"]
    environment = os.environ | {"NPSTRUCTS_CACHE": str(checkout / "cache")}
    with subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.PIPE) as server:
        try:
            url = urlsplit(server.stdout.readline().decode().strip())
            assert url.hostname == "127.0.0.1"

            def request_path(path):
                with closing(HTTPConnection(url.netloc, timeout=600)) as connection:
                    connection.request("GET", path)
                    response = connection.getresponse()
                    return response.status, response.read().decode()

            yield request_path
        finally:
            server.terminate()


def test_serve_shows_edits_and_recovers_from_a_syntax_error(checkout):
    with run_server(checkout, "en") as request_path:
        page_path = checkout / "docs" / "translations.md"
        text = page_path.read_text("utf-8") + "\n## Zebras\n"
        page_path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
        module_path = checkout / "structs" / "catalog" / "descriptors.py"
        edit = "\nobject.__setattr__(ENTRIES[0], 'doc', 'Quaggas graze here.')\n"
        valid_source = module_path.read_text("utf-8") + edit
        module_path.write_text(valid_source + "not Python at all", encoding="utf-8")
        status, body = request_path("/en/index.html")
        assert status == 500
        assert "descriptors.py" in body

        module_path.write_text(valid_source, encoding="utf-8")
        assert "<h2>Zebras" in request_path("/en/translations.html")[1]
        assert "Quaggas graze here." in request_path("/en/reference/descriptors.html")[1]
        assert "Quaggas graze here." in request_path("/en/reference/descriptors.md")[1]
        assert "Zebras" in request_path("/en/_search/index.js")[1]


def test_serve_recovers_when_the_cache_is_deleted(small_checkout):
    with run_server(small_checkout, "en") as request_path:
        for path in ("/", "/llms.txt", "/en/translations.html", "/en/_static/site.css"):
            shutil.rmtree(small_checkout / "cache")
            assert request_path(path)[0] == 200, path
        assert "](en/index.md)" in request_path("/llms.txt")[1]
        assert request_path("/../en.lock")[0] == 404


def test_serve_builds_an_unselected_language_on_request(small_checkout):
    with run_server(small_checkout, "en") as request_path:
        assert "<h1>Переводы" in request_path("/ru/translations.html")[1]


def test_serve_shows_the_first_language_while_another_builds(small_checkout):
    (small_checkout / "pause").touch()
    with run_server(small_checkout, "en,ru") as request_path, ThreadPoolExecutor() as executor:
        wait_until((small_checkout / "paused").exists)
        assert "ru/index.html" in request_path("/")[1]
        assert "<h1>Translations" in request_path("/en/translations.html")[1]
        response = executor.submit(request_path, "/ru/translations.html")
        shutil.rmtree(small_checkout / "cache")
        (small_checkout / "pause").unlink()
        assert "<h1>Переводы" in response.result()[1]


def test_build_succeeds_after_an_interrupt_and_concurrently(small_checkout):
    def start_build(language):
        command = [sys.executable, "-m", "structs", "build", "--lang", language]
        return subprocess.Popen(command, cwd=small_checkout)

    (small_checkout / "pause").touch()
    with start_build("ru") as build:
        wait_until((small_checkout / "paused").exists)
        build.terminate()
    (small_checkout / "pause").unlink()
    assert [build.wait() for build in [start_build("ru"), start_build("en")]] == [0, 0]
    root_page = (small_checkout / "site" / "index.html").read_text("utf-8")
    assert "en/index.html" in root_page
    assert "ru/index.html" in root_page
