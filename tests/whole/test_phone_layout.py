"""Every state of the page on the smallest screens: nothing is cut, covered, too small or under a notch."""

import pytest

from game.phones import link
from tests.support.guests import guests
from tests.support.phone_states import states

#: Width, height, and the safe area's insets: top, right, bottom, left. A browser's bars make some short.
SCREENS = [
    (320, 454, (0, 0, 0, 0)),
    (320, 568, (0, 0, 0, 0)),
    (390, 844, (47, 0, 34, 0)),
    (568, 260, (0, 0, 0, 0)),
    (640, 280, (0, 0, 0, 0)),
    (844, 390, (0, 47, 21, 47)),
]
FAULTS = """async ([top, right, bottom, left]) => {
    for (const [side, inset] of Object.entries({ top, right, bottom, left })) {
        document.documentElement.style.setProperty(`--safe-${side}`, `${inset}px`);
    }
    await document.fonts.ready;
    await Promise.allSettled(card.getAnimations().map((animation) => animation.finished));
    for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
    const scrolls = (each) => each.closest("#review li") || document.body.dataset.stage === "writing";
    const parts = [...document.querySelectorAll(
        "button, input, select, #words > p, h1, #count, #card, #review,"
        + "#glasses, #seconds, #piles, #race, #team"
    )].filter((each) => each.checkVisibility());
    const called = (each) => each.dataset.action || each.id || each.dataset.field;
    const faults = [];
    for (const [index, each] of parts.entries()) {
        const box = each.getBoundingClientRect();
        const isOutside = box.left < left || box.right > innerWidth - right
            || (!scrolls(each) && (box.top < top || box.bottom > innerHeight - bottom));
        if (isOutside) faults.push(`${called(each)} is outside`);
        if (each.matches("button, input, select") && Math.min(box.width, box.height) < 43.5) {
            faults.push(`${called(each)} is too small`);
        }
        for (const other of each.closest("#review li") ? [] : parts.slice(index + 1)) {
            const its = other.getBoundingClientRect();
            const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
            const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
            if (across > 0 && down > 6 && !other.closest("#review li")) {
                faults.push(`${called(each)} overlaps ${called(other)}`);
            }
        }
    }
    const ruler = document.createElement("canvas").getContext("2d");
    for (const field of parts.filter((each) => each.matches("#entry > *, #draft input"))) {
        const style = getComputedStyle(field);
        ruler.font = `${style.fontSize} ${style.fontFamily}`;
        const room = field.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
        const label = field.placeholder ?? field.options[0].text;
        if (ruler.measureText(label).width > room) faults.push(`“${label}” is cut`);
    }
    for (const line of forbidden.children) {
        if (line.scrollWidth > line.clientWidth) faults.push("a forbidden word spills");
    }
    for (const each of document.querySelectorAll("#word, #forbidden, #words, #buttons button")) {
        const spills = each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3;
        if (each.checkVisibility() && spills) faults.push(`${called(each)} spills`);
    }
    return faults;
}"""


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_state_fits(launch, open_phone, monkeypatch, language):
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    faults = []
    with guests() as guest:
        for state, page in states(launch, open_phone, guest, language):
            for width, height, insets in SCREENS:
                page.set_viewport_size({"width": width, "height": height})
                faults += [f"{state}, {width} × {height}: {fault}" for fault in page.evaluate(FAULTS, insets)]
    assert not faults, "\n".join(faults)
