import json

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.controls.bindings import Bindings, Conflict
from game.controls.commands import Captured, ToggleFullscreen
from game.controls.default_buttons import HANDSET_MODEL, joystick_model, pad_model
from game.controls.remapped_buttons import Mappings
from game.table.intents import KEYBOARD, MOUSE, Nav, Play, Press
from game.text.messages import Problem
from tests.support.controls import EAST, GREEN, NORTH, RED, SOUTH, YELLOW, big_button, pad, stick
from tests.support.virtual_pad import VirtualPad

NO_GUID = "0" * 32


def test_a_captured_key_is_not_a_press_and_can_be_bound(bench):
    bench.controls.capture(MOUSE.id)
    assert bench.key(pygame.K_F11) == [ToggleFullscreen()]
    assert bench.key(ord("é")) == [Captured(KEYBOARD, "key:é")]
    bench.controls.bind(KEYBOARD, Play.FOUND, "key:é")
    assert bench.key(ord("é")) == [Press(KEYBOARD, play=Play.FOUND)]
    assert bench.key(pygame.K_RIGHT) == [Press(KEYBOARD, Nav.RIGHT)]


@pytest.mark.parametrize("control", ["key:f11", "key:f2", "south"])
def test_some_controls_cannot_be_bound(bench, control):
    with pytest.raises(Problem):
        bench.controls.bind(KEYBOARD, Play.FOUND, control)


def test_a_conflict_is_refused_by_name(bench):
    with pytest.raises(Conflict, match="Space is already used for “Buzz”") as refusal:
        bench.controls.bind(KEYBOARD, Play.FOUND, "key:space")
    assert refusal.value.can_swap
    assert bench.controls.mappings.to_json() == {}


def test_one_handset_is_captured_and_a_swap_holds_for_all_four(bench):
    buzz = bench.plug(VirtualPad.buzz())
    bench.controls.capture(bench.source(2).id)
    assert bench.tap(buzz, YELLOW)[0].play is Play.PASS
    assert bench.tap(buzz, 10 + GREEN) == [Captured(bench.source(2), "green")]
    bench.controls.bind(bench.source(2), Play.BUZZ, "green", swap=True)
    assert bench.tap(buzz, GREEN) == [Press(bench.source(0), Nav.RIGHT, Play.BUZZ, buzzer=True)]
    assert bench.tap(buzz, 15 + RED) == [Press(bench.source(3), Nav.CONFIRM, Play.FOUND)]
    assert Nav.BACK not in bench.controls.meanings(bench.source())


def test_hats_and_axes_are_captured(bench):
    device = bench.plug(stick())
    bench.controls.capture(bench.source().id)
    device.hat(0, 1)
    assert bench.frame() == [Captured(bench.source(), "hat1:up")]
    bench.controls.capture(bench.source().id)
    assert bench.move(device, 2, 1, 0) == [Captured(bench.source(), "axis:3+")]
    bench.controls.bind(bench.source(), Play.PASS, "axis:3+")
    assert bench.move(device, 2, 1) == [Press(bench.source(), play=Play.PASS)]


def test_a_capture_ends_on_cancel_or_unplugging(bench):
    device = bench.plug(pad())
    bench.controls.capture(bench.source().id)
    bench.controls.cancel_capture()
    assert bench.tap(device, SOUTH)[0].play is Play.FOUND
    bench.controls.capture(bench.source().id)
    device.unplug()
    bench.frame()
    assert bench.controls.capturing is None


def test_spare_joystick_buttons_buzz_until_one_is_chosen(bench):
    device = bench.plug(stick())
    bench.controls.bind(bench.source(), Play.FOUND, "button:1")
    assert [bench.tap(device, button)[0].play for button in range(3)] == [Play.FOUND, Play.BUZZ, Play.BUZZ]
    assert bench.controls.prompt(Play.BUZZ).label == "2"
    bench.controls.bind(bench.source(), Play.BUZZ, "button:3")
    assert [bench.tap(device, button)[0].play for button in range(3)] == [Play.FOUND, None, Play.BUZZ]


def test_a_lone_button_cannot_stop_confirming(bench):
    bench.plug(big_button())
    with pytest.raises(Conflict) as refusal:
        bench.controls.bind(bench.source(), Nav.UP, "button:1", swap=True)
    assert not refusal.value.can_swap


def test_enter_still_confirms_after_another_key_is_chosen(bench):
    bench.controls.bind(KEYBOARD, Nav.CONFIRM, "key:x")
    assert bench.key(pygame.K_x) == bench.key(pygame.K_RETURN) == [Press(KEYBOARD, Nav.CONFIRM)]


def test_a_face_button_that_pauses_does_not_buzz(bench):
    device = bench.plug(pad())
    bench.controls.bind(bench.source(), Play.PAUSE, "north", swap=True)
    assert bench.tap(device, NORTH) == [Press(bench.source(), play=Play.PAUSE)]


def test_changes_are_kept_by_model_across_runs_until_reset(bench):
    mine = bench.plug(pad("As Linux names it", 0x1234, 0x0009))
    bench.controls.bind(bench.source(), Play.FOUND, "east", swap=True)
    saved = json.loads(json.dumps(bench.controls.mappings.to_json()))
    assert saved == {"pad:1234:0009": {"found": "east", "buzz": "south"}}
    mine.unplug()
    bench.restart(Mappings.from_json(saved))
    mine, other = bench.plug(pad("As Windows names it", 0x1234, 0x0009)), bench.plug(pad())
    assert [bench.tap(device, EAST)[0].play for device in (mine, other)] == [Play.FOUND, Play.BUZZ]
    bench.controls.reset(bench.source())
    assert bench.tap(mine, EAST)[0].play is Play.BUZZ
    assert bench.controls.mappings.to_json() == {}


def test_what_is_readable_is_kept():
    data = {"buzz": {"found": "red", "dance": "blue", "pass": 3}, "keyboard": [], "pad:x": None}
    assert Mappings.from_json(data).to_json() == {"buzz": {"found": "red"}}
    assert Mappings.from_json({}) == Mappings()


@pytest.mark.parametrize("data", [None, [], "text", {"keyboard": 3}, {"keyboard": {"dance": "key:x"}}])
def test_nothing_readable_is_an_error(data):
    with pytest.raises(ValueError, match="mapping"):
        Mappings.from_json(data)


models = st.sampled_from(
    [
        HANDSET_MODEL,
        pad_model(NO_GUID, "Pad"),
        joystick_model(NO_GUID, "Button", buttons=1, axes=0, hats=0),
        joystick_model(NO_GUID, "Stick", buttons=2, axes=2, hats=1),
    ]
)
meanings = st.sampled_from([*Play, *Nav])


def assert_nothing_is_lost(layout):
    presses = filter(None, (layout.press(KEYBOARD, control) for control in layout.model.controls))
    reachable = {meaning for press in presses for meaning in (press.nav, press.play)}
    assert reachable >= {meaning for meaning, controls in layout.model.defaults.items() if controls}


@given(models, st.data())
def test_no_series_of_bindings_locks_anyone_out(model, data):
    layout = Bindings(model, {})
    bindings = st.tuples(meanings, st.sampled_from(sorted(model.controls)), st.booleans())
    for meaning, control, swap in data.draw(st.lists(bindings, min_size=20, max_size=40)):
        try:
            layout = Bindings(model, layout.rebound(meaning, control, swap))
        except Conflict:
            continue
        assert layout.control_for(meaning) == control
        assert_nothing_is_lost(layout)


@given(models, st.data())
def test_no_stored_file_locks_anyone_out(model, data):
    controls = st.sampled_from([*sorted(model.controls), "button:99", "nonsense"])
    assert_nothing_is_lost(Bindings(model, data.draw(st.dictionaries(meanings, controls))))
