"""One page's line to the game: a WebSocket, or plain requests. All of it runs on the server's thread."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from aiohttp import WSMsgType, web

from game.phones.protocol import Tap, parse

LARGEST_MESSAGE = 2048
MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 60
#: A phone that is silent this long is pinged, and has half as long again to answer.
HEARTBEAT_SECONDS = 2.5
#: A page cannot see pings, so it gets an empty message this often, to know that the game is still there.
_BEAT_SECONDS = 1.5


class Link:
    def __init__(self, phone: str) -> None:
        self.phone = phone
        self._view = ""
        self._has_news = asyncio.Event()
        self._allowance, self._last_message = float(MESSAGE_BURST), time.monotonic()

    def show(self, view: str) -> None:
        """Only the latest view waits, so a phone that does not read costs no memory."""
        self._view = view
        self._has_news.set()

    async def next_view(self) -> str:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_BEAT_SECONDS):
                await self._has_news.wait()
        self._has_news.clear()
        view, self._view = self._view, ""
        return view or "{}"

    def is_flooding(self) -> bool:
        """Count one more message."""
        earned, self._last_message = time.monotonic() - self._last_message, time.monotonic()
        self._allowance = min(self._allowance + earned * MESSAGES_PER_SECOND, MESSAGE_BURST) - 1
        return self._allowance < 0


class SocketLink(Link):
    def __init__(self, phone: str) -> None:
        super().__init__(phone)
        self.socket = web.WebSocketResponse(
            timeout=1,
            autoping=False,
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=LARGEST_MESSAGE,
        )

    async def write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                await self.socket.send_str(await self.next_view())

    async def taps(self) -> AsyncIterator[Tap]:
        """Until the phone leaves, falls silent or floods. Nonsense is skipped."""
        async for message in self.socket:
            if self.is_flooding():
                return
            if message.type is WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type is WSMsgType.TEXT and (tap := parse(message.data)):
                yield tap


class PolledLink(Link):
    """For a browser whose WebSocket never opens: it asks for each view, and posts each tap."""

    def __init__(self, phone: str) -> None:
        super().__init__(phone)
        self._is_over = False
        self._heard = asyncio.Event()

    def hear(self, *, goodbye: bool = False) -> None:
        self._is_over |= goodbye or self.is_flooding()
        self._heard.set()

    async def wait_until_gone(self) -> None:
        with contextlib.suppress(TimeoutError):
            while not self._is_over:
                async with asyncio.timeout(_BEAT_SECONDS + HEARTBEAT_SECONDS):
                    await self._heard.wait()
                self._heard.clear()
