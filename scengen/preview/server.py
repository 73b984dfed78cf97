"""Serving the page on this computer only. No path names a file: all answers come from the game in memory."""

import contextlib
import json
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Protocol
from urllib.parse import urlsplit

from scengen.preview.board_data import Data
from scengen.preview.page import page_html

_LOOPBACK = "127.0.0.1"


class Watched(Protocol):
    def state(self) -> Data:
        """As the files are now. Its `version` changes when they do."""

    def art(self) -> bytes | None: ...


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, watched: Watched, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.watched = watched

    @property
    def url(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        address, watched = urlsplit(self.path), self.server.watched
        # Another site could otherwise read the game, by pointing a name of its own at this computer.
        if self.headers.get("Host", "").partition(":")[0] not in (_LOOPBACK, "localhost"):
            self._send(HTTPStatus.FORBIDDEN)
        elif address.path == "/":
            self._send(HTTPStatus.OK, "text/html; charset=utf-8", page_html(None).encode("utf-8"))
        elif address.path == "/state":
            state = watched.state()
            body = json.dumps(None if state["version"] == address.query else state)
            self._send(HTTPStatus.OK, "application/json", body.encode("ascii"))
        elif address.path == "/art" and (art := watched.art()):
            self._send(HTTPStatus.OK, "image/jpeg", art)
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second."""

    def _send(self, status: HTTPStatus, media_type: str = "text/plain", body: bytes = b"") -> None:
        with contextlib.suppress(ConnectionError):  # the tab was closed
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.end_headers()
            self.wfile.write(body)
