"""The limits on connections to the phones' server."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

#: Under the 256 files that macOS lets a program open.
MOST_CONNECTIONS = 220
MOST_CONNECTIONS_PER_HOST = 140
#: A connection that has not become a phone's link by then is cut.
REQUEST_SECONDS = 20.0


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Malformed requests, such as a browser trying HTTPS first, deserve no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


class LimitedServer(web.Server):
    """Caps the connections, and cuts those that linger without being a phone."""

    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]]) -> None:
        log = logging.getLogger(__name__)
        log.addFilter(_is_our_fault)
        super().__init__(answer, access_log=None, logger=log)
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
