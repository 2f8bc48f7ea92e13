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
from typing import Any

from aiohttp import ClientSession, ClientWebSocketResponse


class _Phone:
    def __init__(self, socket: ClientWebSocketResponse) -> None:
        self.socket = socket
        self.view: dict[str, Any] = {"buttons": {}}
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.socket:
            self.view = json.loads(message.data) or self.view

    async def wait_for(self, button: str, other_than_card: int | None = None) -> None:
        async with asyncio.timeout(20):
            while button not in self.view["buttons"] or (other_than_card and self.card == other_than_card):
                await asyncio.sleep(0.01)

    @property
    def card(self) -> int | None:
        return int(self.view["card"]["number"]) if "card" in self.view else None

    async def tap(self, button: str) -> None:
        await self.socket.send_json({"action": button, "card": self.card})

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
        describer, times, last_card = phones[0], [], None
        await describer.tap("describe")
        crowd = [asyncio.create_task(phone.keep_buzzing()) for phone in phones[1:]]
        for number in range(taps):
            # Found and undo take turns, since an undo lifts the guard between two filings.
            await describer.wait_for("found", other_than_card=last_card)
            await asyncio.sleep(random.uniform(0.04, 0.08))
            last_card = describer.card
            times.append(time.perf_counter())
            await describer.tap("undo" if number % 2 else "found")
        await asyncio.sleep(0.5)
        for task in crowd:
            task.cancel()
        return times


if __name__ == "__main__":
    print(json.dumps(asyncio.run(_play(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])))))
