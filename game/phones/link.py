"""One phone's WebSocket. All of it runs on the server's thread."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator

from aiohttp import WSMsgType, web

from game.phones.protocol import Tap, parse

LARGEST_MESSAGE = 1024
MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 60
#: A phone that is silent this long is pinged, and has half as long again to answer.
HEARTBEAT_SECONDS = 2.5
#: A page cannot see pings, so it gets an empty message this often, to know that the game is still there.
_BEAT_SECONDS = 1.5


class Link:
    def __init__(self, phone: str) -> None:
        self.phone = phone
        self.socket = web.WebSocketResponse(
            timeout=1,
            autoping=False,
            heartbeat=HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=LARGEST_MESSAGE,
        )
        self._view = ""
        self._has_news = asyncio.Event()

    def show(self, view: str) -> None:
        """Only the latest view waits, so a phone that does not read costs no memory."""
        self._view = view
        self._has_news.set()

    async def write(self) -> None:
        with contextlib.suppress(ConnectionError):
            while True:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(_BEAT_SECONDS):
                        await self._has_news.wait()
                self._has_news.clear()
                view, self._view = self._view, ""
                await self.socket.send_str(view or "{}")

    async def taps(self) -> AsyncIterator[Tap]:
        """Until the phone leaves, falls silent or floods. Nonsense is skipped."""
        allowance, last = float(MESSAGE_BURST), time.monotonic()
        async for message in self.socket:
            now = time.monotonic()
            allowance, last = min(allowance + (now - last) * MESSAGES_PER_SECOND, MESSAGE_BURST) - 1, now
            if allowance < 0:
                return
            if message.type is WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type is WSMsgType.TEXT and (tap := parse(message.data)):
                yield tap
