"""The web server, on a thread of its own. It sends views and receives taps."""

from __future__ import annotations

import asyncio
import contextlib
import hashlib
import html
import re
import secrets
import socket
import threading
from collections import deque
from dataclasses import dataclass
from weakref import WeakValueDictionary

from aiohttp import web

from game.phones import static_files
from game.phones.connections import LimitedServer
from game.phones.link import LARGEST_MESSAGE, Link, PolledLink, SocketLink
from game.phones.protocol import Tap, parse

#: Pages without a seat share these links. Each seat has its own, which no newcomer can take.
MOST_UNSEATED_LINKS = 48
MOST_LINKS_PER_SEAT = 4
WRONG_CODE_SECONDS = 0.25
#: While the game is too busy to read, taps past this many are dropped and no phone may connect.
_LONGEST_INBOX = 256

_SECRET = re.compile("[0-9a-f]{32}")
_POLLING = ("poll", "tap", "bye")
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
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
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


class Server:
    """The game's thread calls `take_inbox` and `send`, which never wait, then `wait_for_tap` and `close`."""

    def __init__(self, listener: socket.socket, code: str) -> None:
        #: Set by the game's thread: the phones that have a seat, and the text for the page's blanks.
        self.seated: frozenset[str] = frozenset()
        self.blanks: dict[str, str] = {}
        self._code = code.encode()
        self._files = static_files.files(code)
        self._inbox: deque[Opened | Tapped | Closed] = deque()
        self._tapped = threading.Event()
        self._links: set[Link] = set()
        self._polled: dict[tuple[str, str], PolledLink] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closing = asyncio.Event()
        # Windows' default loop closes the listener when a connection is reset during accept.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(_report_unless_network)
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
        self._http = LimitedServer(self._answer)
        listening = await self._loop.create_server(self._http, sock=listener)
        await self._closing.wait()
        listening.close()
        self._http.cut_all()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        code, _, name = request.path.removeprefix("/").partition("/")
        if not await self._is_the_code(code, request):
            return _refusal(404)
        own_origin = f"http://{request.host}"
        # Browsers always name the origin of a WebSocket or a POST; they name none when they open a page.
        origin = request.headers.get("Origin", None if name in ("link", *_POLLING) else own_origin)
        if origin != own_origin or not _HOST.fullmatch(request.host):
            return _refusal(403)
        if request.method not in (("POST",) if name in _POLLING else ("GET", "HEAD")):
            return _refusal(405)
        if name in _POLLING:
            return await self._poll(name, request)
        if name == "link":
            return await self._link(request)
        if name not in self._files:
            return _refusal(404)
        file, policy = self._files[name], _POLICY.format(host=request.host)
        headers = _HEADERS | {"Content-Type": file.content_type, "Content-Security-Policy": policy}
        body = file.body
        for blank, text in () if name else self.blanks.items():
            body = body.replace(f"{{{blank}}}".encode(), html.escape(text).encode())
        return _closing(web.Response(body=body, headers=headers))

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
        link = SocketLink(_phone_of(request))
        if not (link.phone and link.socket.can_prepare(request).ok):
            return _refusal(400)
        if not self._has_room_for(link.phone):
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

    async def _converse(self, link: SocketLink) -> None:
        self._inbox.append(Opened(link))
        writer = asyncio.create_task(link.write())
        try:
            async for tap in link.taps():
                self._deliver(link, tap)
        finally:
            writer.cancel()
            self._inbox.append(Closed(link))

    async def _poll(self, name: str, request: web.BaseRequest) -> web.StreamResponse:
        """A page names its line, so that two tabs of one phone do not share one."""
        key = _phone_of(request), request.query.get("line", "")
        if not (key[0] and _SECRET.fullmatch(key[1])) or "Transfer-Encoding" in request.headers:
            return _refusal(400)
        if (request.content_length or 0) > LARGEST_MESSAGE:
            return _refusal(413)
        if key not in self._polled and name == "poll":
            if not self._has_room_for(key[0]):
                return _refusal(503)
            self._open_polled(key)
        if not (link := self._polled.get(key)):
            return _refusal(410)
        link.hear(goodbye=name == "bye")
        if name == "tap" and (tap := parse(await request.read())):
            self._deliver(link, tap)
        view = await link.next_view() if name == "poll" else "{}"
        return _closing(web.json_response(text=view, headers=_HEADERS))

    def _open_polled(self, key: tuple[str, str]) -> None:
        link = self._polled[key] = PolledLink(key[0])
        self._links.add(link)
        self._inbox.append(Opened(link))

        def close(task: asyncio.Task[None]) -> None:
            self._tasks.remove(task)
            self._links.remove(self._polled.pop(key))
            self._inbox.append(Closed(link))

        self._tasks.add(task := asyncio.create_task(link.wait_until_gone()))
        task.add_done_callback(close)

    def _has_room_for(self, phone: str) -> bool:
        if len(self._inbox) >= _LONGEST_INBOX:
            return False
        if phone in self.seated:
            return sum(link.phone == phone for link in self._links) < MOST_LINKS_PER_SEAT
        return sum(link.phone not in self.seated for link in self._links) < MOST_UNSEATED_LINKS

    def _deliver(self, link: Link, tap: Tap) -> None:
        if len(self._inbox) < _LONGEST_INBOX:
            self._inbox.append(Tapped(link, tap))
            self._tapped.set()


def _report_unless_network(loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
    """On Windows, accept fails for a connection that is already gone. That deserves no traceback."""
    if not isinstance(context.get("exception"), OSError):
        loop.default_exception_handler(context)


def _phone_of(request: web.BaseRequest) -> str:
    """The seat's id, derived from the phone's secret. Empty if there is no proper secret."""
    secret = request.query.get("phone", "")
    return hashlib.sha256(secret.encode()).hexdigest()[:20] if _SECRET.fullmatch(secret) else ""


def _refusal(status: int) -> web.Response:
    return _closing(web.Response(status=status, text=str(status), headers=_HEADERS))


def _closing(response: web.Response) -> web.Response:
    response.force_close()
    return response
