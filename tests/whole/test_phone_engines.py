"""The page's main path in Firefox and in WebKit, Safari's engine. Its other tests use Chromium."""

import pytest
from aiohttp import web

from game.phones import link
from game.rules.turn import Pile
from tests.support.engines import firefox, webkit
from tests.support.guests import guests
from tests.support.phone_loop import until


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_guest_joins_writes_describes_reloads_and_settles_the_review(launch, monkeypatch, engine):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    game = launch("--quick", "--card-view", "phone", "--guest-cards", "first", "--turn-seconds", "5")
    url = game.events("phones")[-1]["url"]

    def settle(condition):
        until(lambda: game.frame(0) or condition())

    def shows(selector):
        settle(lambda: page.run(f"Boolean(document.querySelector('{selector}')?.offsetParent)"))

    def tap(action):
        shows(f'[data-action="{action}"]:enabled')
        page.click(f'[data-action="{action}"]')

    with engine() as page, guests() as guest:
        page.go(url)
        shows("#name")
        page.fill("#name", "Ana")
        tap("join-0")
        shows("#draft")
        guest(game, "join-0", "Bob")
        page.fill('[data-field="word"]', "<i>Mamie")
        tap("send-card")
        shows("#written li")
        tap("start")
        tap("yes")
        tap("describe")
        settle(lambda: game.table.in_turn)
        game.wait_for_card()
        shows("#card")
        assert page.run("document.getElementById('word').textContent") == "<i>Mamie"
        assert page.run("document.documentElement.scrollWidth <= innerWidth")

        # Back with no WebSocket, as some Safaris are on a home network.
        page.go("about:blank")
        settle(lambda: game.scene == "pause")
        monkeypatch.setattr("game.phones.server.Server._link", refuse)
        page.go(url)
        tap("confirm")
        settle(lambda: game.scene == "turn")
        game.wait_for_card()
        tap("found")
        settle(lambda: game.piles == [Pile.FOUND])
        game.wait_for_review()
        game.wait(0.25)
        shows("#review li")
        tap("confirm")
        settle(lambda: game.events("scored"))
    assert game.events("scored")[0]["positions"] == [1, 0]


async def refuse(server, request):
    return web.Response(status=502)
