"""The longest card and names, in every stage and role, on the smallest screens."""

import pytest
from playwright.sync_api import expect

from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from tests.support.phone_loop import until

#: The second is the first under a browser's bars.
SIZES = [(320, 568), (320, 454), (568, 320), (390, 844)]
LONGEST = Entry(
    "Prendre ses jambes à son cou, là",
    (
        "Anticonstitutionnellement",
        "Mettre la charrue avant les bœufs",
        "W" * 32,
        *["Poudre d’escampette"] * 5,
    ),
)
MISFITS = """async () => {
    await document.fonts.ready;
    await Promise.allSettled(card.getAnimations().map((animation) => animation.finished));
    for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
    const parts = "#word, #forbidden, #words, #controls, #glasses, #seconds, #name, button, h1, #hint";
    return [...document.querySelectorAll(parts)]
        .filter((each) => each.checkVisibility())
        .filter((each) => {
            const box = each.getBoundingClientRect();
            const outside = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
            const spills = each.scrollWidth > each.clientWidth
                || (each.matches("#word, #forbidden, #words") && each.scrollHeight > each.clientHeight);
            return outside || spills || (each.matches("button") && Math.min(box.width, box.height) < 44);
        })
        .map((each) => each.id || each.dataset.action);
}"""


def check(phone, stage):
    phone.wait_for_stage(stage)
    for width, height in SIZES:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(MISFITS) == [], (stage, width, height)


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("role", ["table", "describer", "guesser", "opponent"])
def test_everything_fits(room, open_phone, language, role):
    room.speak(language)
    room.names = ("Les Hiboux bavards du soir", "W" * 24)
    phone = open_phone(room.phones.url)
    if role == "table":
        check(phone, "menus")
    phone.page.fill("#name", "W" * 16)
    phone.tap({"table": "join-table", "opponent": "join-1"}.get(role, "join-0"))
    expect(phone.button("leave")).to_be_visible()
    room.start_match((LONGEST,), house_rules={HouseRule.NO_BRANDS})
    check(phone, "ready")
    if role in ("table", "describer"):
        phone.tap("describe")
    else:
        room.tap(room.wire("join-0", name="W" * 16), "describe")
    until(lambda: room.table.in_turn)
    check(phone, "count")
    room.count_down()
    check(phone, "turn")
    with room.frozen:
        room.table.pause()
        room.table.cancel_start()
    check(phone, "pause")
    with room.frozen:
        room.table.resume()
    room.count_down()
    room.let_pass(60)
    check(phone, "review")
