import pygame
import pytest

from game.controls import joysticks, ports
from game.table.intents import Kind, Nav, Play, Press
from game.table.seating import Connected, Disconnected
from tests.support.controls import (
    BLUE,
    EAST,
    GREEN,
    NORTH,
    ORANGE,
    RED,
    SOUTH,
    WEST,
    YELLOW,
    big_button,
    only,
    pad,
    stick,
)
from tests.support.virtual_pad import VirtualPad


def navs(presses):
    return [press.nav for press in presses]


@pytest.mark.parametrize(
    ("button", "meanings"),
    [
        (SOUTH, {"nav": Nav.CONFIRM, "play": Play.FOUND, "buzzer": True}),
        (EAST, {"nav": Nav.BACK, "play": Play.BUZZ, "buzzer": True}),
        (WEST, {"play": Play.PASS, "buzzer": True}),
        (NORTH, {"play": Play.UNDO, "buzzer": True}),
        (pygame.CONTROLLER_BUTTON_START, {"play": Play.PAUSE}),
        (pygame.CONTROLLER_BUTTON_LEFTSHOULDER, {"shoulder": 0, "buzzer": True}),
        (pygame.CONTROLLER_BUTTON_RIGHTSHOULDER, {"shoulder": 1, "buzzer": True}),
        (pygame.CONTROLLER_BUTTON_DPAD_UP, {"nav": Nav.UP}),
        (pygame.CONTROLLER_BUTTON_DPAD_DOWN, {"nav": Nav.DOWN}),
        (pygame.CONTROLLER_BUTTON_DPAD_LEFT, {"nav": Nav.LEFT}),
        (pygame.CONTROLLER_BUTTON_DPAD_RIGHT, {"nav": Nav.RIGHT}),
        (pygame.CONTROLLER_BUTTON_GUIDE, {}),
    ],
)
def test_a_pad_button_presses_once_however_long_it_is_held(bench, button, meanings):
    bench.plug(pad()).press(button)
    assert bench.frame() + bench.frame(5) == [Press(bench.source(), **meanings)]


@pytest.mark.parametrize("make", [pad, stick])
def test_a_trembling_stick_presses_once_until_it_is_centred(bench, make):
    device = bench.plug(make())
    assert navs(bench.move(device, 0, 0.2, 0.55, 0.3, 0.65, 0.5, 0.7, 0.4, 1)) == [Nav.RIGHT]
    assert navs(bench.move(device, 0, 0.1, 0.9, -0.9, 0)) == [Nav.RIGHT, Nav.LEFT]
    assert navs(bench.move(device, 1, -1, 1)) == [Nav.UP, Nav.DOWN]


def test_a_slanted_push_is_one_press(bench):
    device = bench.plug(pad())
    assert navs(bench.move(device, 1, 0.7) + bench.move(device, 0, 0.7)) == [Nav.DOWN]


def test_a_trigger_is_a_bare_press_and_the_right_stick_none(bench):
    device = bench.plug(pad())
    assert bench.move(device, 4, 1, 0.9, -1) == [Press(bench.source())]
    assert bench.move(device, 2, 1, -1) == []


@pytest.mark.parametrize("make", [pad, stick, VirtualPad.buzz])
def test_a_button_held_at_plug_in_presses_nothing(bench, make):
    device = bench.attach(make())
    joystick = pygame.Joystick(0)  # Only an open virtual pad can be pushed.
    events = pygame.event.get()
    device.press(0)
    found = bench.controls.read(events, bench.now) + bench.frame() + bench.frame()
    assert joystick.get_button(0)
    assert only(Connected, found)
    assert only(Press, found) == []
    device.release(0)
    bench.frame()
    assert navs(bench.tap(device, 0)) == [Nav.CONFIRM]


@pytest.mark.parametrize("make", [pad, stick])
def test_a_stick_off_centre_at_plug_in_presses_nothing(bench, make):
    device = bench.attach(make())
    joystick = pygame.Joystick(0)
    device.axis(0, 0.5)
    assert only(Press, bench.frame() + bench.move(device, 0, 0.7, 0.5, 0.9)) == []
    assert joystick.get_axis(0) > 0.8
    assert navs(bench.move(device, 0, 0, 0.9)) == [Nav.RIGHT]


def test_unplugging_does_not_push_the_stick_back_to_where_it_started(bench):
    device = bench.attach(stick())
    pygame.event.clear()
    joystick = pygame.Joystick(0)
    device.axis(0, 0.9)
    bench.post(pygame.JOYDEVICEADDED, device_index=0)
    bench.move(device, 0, 0)
    assert joystick.get_axis(0) == 0
    device.unplug()
    assert [type(found) for found in bench.frame()] == [Disconnected]


def test_a_driver_that_reports_held_buttons_late_is_given_time(bench, monkeypatch):
    monkeypatch.setattr(ports, "LATE_DRIVERS", b"v")
    device = bench.plug(pad())
    device.press(SOUTH)
    assert bench.frame() + bench.frame(1) == []
    assert navs(bench.tap(device, EAST)) == [Nav.BACK]


@pytest.mark.parametrize("product", [0x0002, 0x1000])
def test_a_buzz_set_is_four_handsets_whatever_its_name(bench, product):
    buzz = bench.plug(VirtualPad.buzz("Logitech thing", product))
    assert [(device.kind, device.side) for device in bench.seating.pads] == [
        (Kind.HANDSET, side) for side in (0, 0, 1, 1)
    ]
    for handset in range(4):
        source = bench.source(handset)
        assert [bench.tap(buzz, 5 * handset + colour) for colour in (RED, BLUE, ORANGE, GREEN, YELLOW)] == [
            [Press(source, Nav.CONFIRM, Play.BUZZ, buzzer=True)],
            [Press(source, Nav.UP, Play.PAUSE)],
            [Press(source, Nav.LEFT, Play.UNDO)],
            [Press(source, Nav.RIGHT, Play.FOUND)],
            [Press(source, Nav.DOWN, Play.PASS)],
        ]
    assert bench.move(buzz, 0, 1, -1) == []


@pytest.mark.parametrize(("make", "button"), [(big_button, 0), (stick, 5)])
def test_any_button_of_an_unknown_device_buzzes_and_confirms(bench, make, button):
    device = bench.plug(make())
    assert bench.tap(device, button) == [Press(bench.source(), Nav.CONFIRM, Play.BUZZ, buzzer=True)]


def test_a_hat_navigates(bench):
    device, found = bench.plug(stick()), []
    for x, y in (0, 1), (1, 1), (0, 0), (0, -1), (-1, 0):
        device.hat(x, y)
        found += bench.frame()
    assert navs(found) == [Nav.UP, Nav.RIGHT, Nav.DOWN, Nav.LEFT]


def test_ten_devices_press_in_one_frame(bench):
    devices = [bench.plug(make()) for make in [pad, stick] * 5]
    for device in devices:
        device.press(0)
    assert len({press.source.id for press in bench.frame()}) == 10


def test_devices_that_were_there_before_the_game_are_found(bench):
    bench.plug(pad())
    bench.restart()
    assert len(bench.seating.pads) == len(only(Connected, bench.frame())) == 1


def test_stray_device_events_change_nothing(bench):
    bench.plug(pad())
    assert bench.post(pygame.JOYDEVICEADDED, device_index=0) == []
    assert bench.post(pygame.JOYDEVICEADDED, device_index=9) == []
    assert bench.post(pygame.JOYDEVICEREMOVED, instance_id=9999) == []
    bench.attach(pad()).unplug()
    assert bench.frame() == []


def test_a_device_that_will_not_open_leaves_the_others_working(bench, monkeypatch):
    def open_port(index, joystick):
        if joystick.get_name() == "Broken":
            raise pygame.error("permission denied")
        return ports.open_port(index, joystick)

    monkeypatch.setattr(joysticks, "open_port", open_port)
    bench.attach(stick("Broken"))
    bench.plug(pad())
    assert [device.kind for device in bench.seating.pads] == [Kind.PAD]


def test_rumble_goes_to_that_device_alone(bench, monkeypatch):
    bench.plug(pad())
    bench.plug(stick())
    for source_id in "keyboard", "phone-1", bench.source(0).id, bench.source(1).id:
        bench.controls.rumble(source_id)
    shaken = []
    monkeypatch.setattr(ports.Port, "rumble", lambda port: shaken.append(port.model.kind))
    bench.controls.rumble("keyboard")
    bench.controls.rumble(bench.source(1).id)
    assert shaken == [Kind.JOYSTICK]
