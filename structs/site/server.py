"""Serve a preview on loopback, and update a language when one of its pages is requested."""

import io
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

from structs.errors import UsageError
from structs.formatting.i18n import LANGUAGES
from structs.site.preview import BuildError, Preview
from structs.site.root import render_root_files

_HOST = "127.0.0.1"


class _RequestHandler(SimpleHTTPRequestHandler):
    server: PreviewServer

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        parts = path.relative_to(self.directory).parts or ("index.html",)
        try:
            if parts in [("index.html",), ("llms.txt",)]:
                return self._send_root_file(parts[0])
            # A page has just been checked when the browser requests its assets.
            is_asset = any(part.startswith("_") for part in parts) and path.is_file()
            if parts[0] in LANGUAGES and not is_asset:
                self.server.preview.update_language(parts[0])
        except BuildError as error:
            self.send_error(HTTPStatus.INTERNAL_SERVER_ERROR, "Build failed", str(error))
            return None
        # This header has a resolution of one second, which would hide a quick edit.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def _send_root_file(self, name: str) -> BinaryIO:
        languages = self.server.languages
        self.server.preview.update_language(languages[0])
        llms_txt = Path(self.directory, languages[0], "llms.txt").read_text("utf-8")
        content = render_root_files(languages, llms_txt)[name]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return io.BytesIO(content)

    def guess_type(self, path: Any) -> str:
        if str(path).endswith((".md", ".txt")):
            return "text/plain; charset=utf-8"
        return super().guess_type(path)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Log no requests, so that standard error shows only the build's warnings."""


class PreviewServer(ThreadingHTTPServer):
    """Binds its port on construction, so that a port in use is reported before the build."""

    # A browser requests all of a page's assets at once.
    request_queue_size = 64

    def __init__(self, languages: list[str], port: int) -> None:
        if not 0 <= port <= 65535:
            raise UsageError(f"--port must be from 0 to 65535, got {port}")
        self.languages = languages
        self.preview = Preview()
        handler = partial(_RequestHandler, directory=str(self.preview.site_directory))
        try:
            super().__init__((_HOST, port), handler)
        except OSError as error:
            raise UsageError(
                f"cannot listen on port {port}: {error.strerror}; choose another with --port"
            ) from error
        self.url = f"http://{_HOST}:{self.server_port}/"

    def prebuild_languages(self) -> None:
        """Build the other languages one at a time. A request for a page reports any failure."""
        with suppress(BuildError):
            for language in self.languages[1:]:
                self.preview.update_language(language)

    def server_close(self) -> None:
        """Also kill the running builds."""
        self.preview.kill_builds()
        super().server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Ignore a connection that the client has closed."""
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
