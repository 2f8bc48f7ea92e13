"""The web server, on a thread of its own. It sends views and receives taps."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import logging
import re
import secrets
import socket
import threading
from collections import deque
from dataclasses import dataclass
from weakref import WeakValueDictionary

from aiohttp import web
from aiohttp.http import HttpProcessingError

from game.phones import static_files
from game.phones.link import Link
from game.phones.protocol import Tap

MOST_LINKS = 40
MOST_CONNECTIONS = 160
MOST_CONNECTIONS_PER_HOST = 80
#: A connection that has not become a phone's link by then is cut.
REQUEST_SECONDS = 20.0
WRONG_CODE_SECONDS = 0.25
#: While the game is too busy to read, taps past this many are dropped and no phone may connect.
_LONGEST_INBOX = 256

_SECRET = re.compile("[0-9a-f]{32}")
_HOST = re.compile(r"[\w.:\[\]-]+", re.ASCII)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Server": "mots-interdits",
}
# Older Safaris do not count a WebSocket as 'self', so the host is named.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


@dataclass(frozen=True, slots=True)
class Opened:
    link: Link


@dataclass(frozen=True, slots=True)
class Tapped:
    link: Link
    tap: Tap


@dataclass(frozen=True, slots=True)
class Closed:
    link: Link


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Malformed requests, such as a browser trying HTTPS first, deserve no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


class _LimitedServer(web.Server):
    """Caps the connections, and cuts those that linger without being a phone."""

    def __init__(self, server: Server) -> None:
        log = logging.getLogger(__name__)
        log.addFilter(_is_our_fault)
        super().__init__(server.answer, access_log=None, logger=log)
        self._inside: dict[web.RequestHandler, tuple[str, asyncio.Transport, asyncio.TimerHandle]] = {}

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        host = (transport.get_extra_info("peername") or ("",))[0]
        from_host = sum(other == host for other, _, _ in self._inside.values())
        loop = asyncio.get_running_loop()
        if len(self._inside) >= MOST_CONNECTIONS or from_host >= MOST_CONNECTIONS_PER_HOST:
            loop.call_soon(transport.abort)  # aiohttp raises if it is cut before its handler has started.
        else:
            self._inside[handler] = host, transport, loop.call_later(REQUEST_SECONDS, transport.abort)

    def connection_lost(self, handler: web.RequestHandler, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self.let_stay(handler)
        self._inside.pop(handler, None)

    def let_stay(self, handler: web.RequestHandler) -> None:
        if handler in self._inside:
            self._inside[handler][2].cancel()

    def cut_all(self) -> None:
        for _, transport, _ in list(self._inside.values()):
            transport.abort()


class Server:
    """The game's thread calls `take_inbox` and `send`, which never wait, then `wait_for_tap` and `close`."""

    def __init__(self, listener: socket.socket, code: str) -> None:
        self._code = code.encode()
        self._files = static_files.files(code)
        self._inbox: deque[Opened | Tapped | Closed] = deque()
        self._tapped = threading.Event()
        self._links: set[Link] = set()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closing = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, args=(listener,), name="phones", daemon=True)
        self._thread.start()

    def take_inbox(self) -> list[Opened | Tapped | Closed]:
        return [self._inbox.popleft() for _ in range(len(self._inbox))]

    def wait_for_tap(self, seconds: float) -> None:
        if self._tapped.wait(seconds):
            self._tapped.clear()

    def send(self, views: dict[Link, str]) -> None:
        def deliver() -> None:
            for link, view in views.items():
                link.show(view)

        self._loop.call_soon_threadsafe(deliver)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join(timeout=2)

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        self._http = _LimitedServer(self)
        listening = await self._loop.create_server(self._http, sock=listener)
        await self._closing.wait()
        listening.close()
        self._http.cut_all()

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        code, _, name = request.path.removeprefix("/").partition("/")
        if not await self._is_the_code(code, request):
            return _refusal(404)
        own_origin = f"http://{request.host}"
        # Browsers always name the origin of a WebSocket; they name none when they open a page.
        origin = request.headers.get("Origin", None if name == "link" else own_origin)
        if origin != own_origin or not _HOST.fullmatch(request.host):
            return _refusal(403)
        if request.method not in ("GET", "HEAD"):
            return _refusal(405)
        if name == "link":
            return await self._link(request)
        if name not in self._files:
            return _refusal(404)
        file, policy = self._files[name], _POLICY.format(host=request.host)
        headers = _HEADERS | {"Content-Type": file.content_type, "Content-Security-Policy": policy}
        response = web.Response(body=file.body, headers=headers)
        response.force_close()
        return response

    async def _is_the_code(self, code: str, request: web.BaseRequest) -> bool:
        """One device's tries queue up and each wrong one holds the queue, so parallel tries gain nothing."""
        async with self._queues.setdefault(request.remote or "", asyncio.Lock()):
            if request.transport is None:
                return False
            if secrets.compare_digest(code.lower().encode(errors="replace"), self._code):
                return True
            await asyncio.sleep(WRONG_CODE_SECONDS)
            return False

    async def _link(self, request: web.BaseRequest) -> web.StreamResponse:
        secret = request.query.get("phone", "")
        link = Link(hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:20])
        if not (_SECRET.fullmatch(secret) and link.socket.can_prepare(request).ok):
            return _refusal(400)
        if len(self._links) >= MOST_LINKS or len(self._inbox) >= _LONGEST_INBOX:
            return _refusal(503)
        self._links.add(link)
        try:
            with contextlib.suppress(ConnectionError):
                await link.socket.prepare(request)
                self._http.let_stay(request.protocol)
                await self._converse(link)
        finally:
            self._links.remove(link)
            if request.transport:  # A polite close would wait for a peer that may never read.
                request.transport.abort()
        return link.socket

    async def _converse(self, link: Link) -> None:
        self._inbox.append(Opened(link))
        writer = asyncio.create_task(link.write())
        try:
            async for tap in link.taps():
                if len(self._inbox) < _LONGEST_INBOX:
                    self._inbox.append(Tapped(link, tap))
                    self._tapped.set()
        finally:
            writer.cancel()
            self._inbox.append(Closed(link))


def _refusal(status: int) -> web.Response:
    response = web.Response(status=status, text=str(status), headers=_HEADERS)
    response.force_close()
    return response
