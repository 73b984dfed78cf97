"""Serving the page on this computer only. No path names a file: all answers come from the game in memory.

Edits change the user's files, so they are taken only from the page that this server sent.
"""

import contextlib
import json
import secrets
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Protocol
from urllib.parse import urlsplit

from scengen.editing.values import CannotEditError
from scengen.preview.board_data import Data
from scengen.preview.page import page_html

_LOOPBACK = "127.0.0.1"


class Watched(Protocol):
    def state(self) -> Data:
        """As the files are now. Its `version` changes when they do."""

    def art(self) -> bytes | None: ...

    def edit(self, version: str, request: bytes | str) -> None: ...


class PreviewServer(ThreadingHTTPServer):
    def __init__(self, watched: Watched, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.watched = watched
        self.token = secrets.token_urlsafe(32)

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
            self._send(
                HTTPStatus.OK, "text/html; charset=utf-8", page_html(None, self.server.token).encode("utf-8")
            )
        elif address.path == "/state":
            state = watched.state()
            body = json.dumps(None if state["version"] == address.query else state)
            self._send(HTTPStatus.OK, "application/json", body.encode("ascii"))
        elif address.path == "/art" and (art := watched.art()):
            self._send(HTTPStatus.OK, "image/jpeg", art)
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        address, port, length = (
            urlsplit(self.path),
            self.server.server_port,
            self.headers.get("Content-Length", ""),
        )
        host = self.headers.get("Host", "")
        is_own = (
            host in (f"{_LOOPBACK}:{port}", f"localhost:{port}")
            and self.headers.get("Origin") == f"http://{host}"
        )
        token = self.headers.get("X-Token", "").encode("utf-8", "replace")
        if not (is_own and secrets.compare_digest(token, self.server.token.encode())):
            self._send(HTTPStatus.FORBIDDEN)
        elif address.path not in ("/edit", "/undo", "/redo"):
            self._send(HTTPStatus.NOT_FOUND)
        elif not (length.isdecimal() and len(length) < 6):
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            body = self.rfile.read(int(length))
            try:
                self.server.watched.edit(address.query, body if address.path == "/edit" else address.path[1:])
                self._send(
                    HTTPStatus.OK, "application/json", json.dumps(self.server.watched.state()).encode("ascii")
                )
            except CannotEditError as error:
                self._send(
                    HTTPStatus.CONFLICT, "text/plain; charset=utf-8", str(error).encode("utf-8", "replace")
                )

    def log_message(self, format: str, *args: Any) -> None:
        """The page asks several times a second."""

    def _send(self, status: HTTPStatus, media_type: str = "text/plain", body: bytes = b"") -> None:
        with contextlib.suppress(ConnectionError):  # the tab was closed
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Cross-Origin-Resource-Policy", "same-origin")
            self.send_header("X-Frame-Options", "DENY")
            self.end_headers()
            self.wfile.write(body)
