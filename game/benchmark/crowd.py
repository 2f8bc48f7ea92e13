"""Phones for the benchmark, in a process of their own. All tap, and read what they are sent.

The describer's taps are the timed ones. The others buzz twice a second, too late to file anything.

Arguments: the game's address, the number of phones and the number of taps. It prints the time of each tap.
"""

from __future__ import annotations

import asyncio
import json
import random
import secrets
import sys
import time
from collections.abc import Callable
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse

_PATIENCE_SECONDS = 20


class _Phone:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self.view: dict[str, Any] = {"buttons": {}}
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            self.view = json.loads(message.data) or self.view

    async def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"a phone is stuck on {self.view}")
            await asyncio.sleep(0.01)

    async def wait_for(self, *buttons: str) -> None:
        await self.until(lambda: any(button in self.view["buttons"] for button in buttons))

    async def tap(self, button: str) -> None:
        card = self.view.get("card", {}).get("number")
        await self.socket.send_json({"action": button, "card": card, "stage": self.view.get("stage", "")})

    async def wait_for_card(self) -> None:
        """The game pauses when the computer freezes for a moment."""
        while "found" not in self.view["buttons"]:
            await self.wait_for("found", "confirm")
            if "confirm" in self.view["buttons"]:
                await self.tap("confirm")
                await asyncio.sleep(0.5)

    async def find_or_undo(self) -> None:
        """They take turns, since an undo lifts the guard between two filings. A lost tap is made again."""
        found = self.view["piles"]["found"]
        while self.view["piles"]["found"] == found:
            await self.wait_for_card()
            await self.tap("undo" if found else "found")
            await self.until(
                lambda: self.view["piles"]["found"] != found or "found" not in self.view["buttons"]
            )

    async def keep_buzzing(self) -> None:
        while True:
            await asyncio.sleep(random.uniform(0.25, 0.75))
            await self.socket.send_json({"action": "buzz", "card": -1})


async def _play(url: str, count: int, taps: int) -> list[float]:
    async with ClientSession() as session:
        origin, phones = url.rpartition("/")[0], []
        for number in range(count):
            phone = _Phone(
                await session.ws_connect(f"{url}/link?phone={secrets.token_hex(16)}", origin=origin)
            )
            await phone.tap(f"join-{number % 2}")
            await phone.wait_for("leave")
            phones.append(phone)
        describer, times = phones[0], []
        await describer.tap("describe")
        crowd = [asyncio.create_task(phone.keep_buzzing()) for phone in phones[1:]]
        for _ in range(taps):
            await describer.wait_for_card()
            await asyncio.sleep(random.uniform(0.04, 0.08))
            times.append(time.perf_counter())
            await describer.find_or_undo()
        await asyncio.sleep(0.5)
        for task in crowd:
            task.cancel()
        return times


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_play(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))))
