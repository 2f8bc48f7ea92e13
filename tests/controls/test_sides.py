import random

import pytest

from game.table.intents import KEYBOARD, Press
from game.table.seating import Connected, Disconnected, Seated
from tests.support.controls import SOUTH, big_button, only, pad, stick
from tests.support.virtual_pad import VirtualPad


def asked(found):
    return [each for each in only(Connected, found) if each.seat.must_choose]


def seated_pads(bench, *sides):
    pads = [bench.plug(pad()) for _ in sides]
    for index, side in enumerate(sides):
        bench.seating.take_side(bench.source(index).id, side)
    bench.frame()
    return pads


def test_seating_is_reported_once_and_marks_presses(bench):
    device = bench.plug(pad())
    for source_id in bench.source().id, bench.source().id, "keyboard":
        bench.seating.take_side(source_id, 1)
    assert bench.frame() == [Seated(bench.seating.pads[0], 1)]
    assert bench.tap(device, SOUTH)[0].source.side == 1


def test_handsets_report_their_sides_at_plug_in(bench):
    bench.attach(VirtualPad.buzz())
    assert [seated.side for seated in only(Seated, bench.frame())] == [0, 0, 1, 1]


def test_an_unplugged_pad_leaves_its_side_and_gets_it_back(bench):
    (device,) = seated_pads(bench, 1)
    bench.tap(device, SOUTH)
    (before,) = bench.seating.pads
    device.unplug()
    unplugged, left = bench.frame()
    assert (unplugged, left.seat.id, left.side) == (Disconnected(before), before.id, None)
    assert bench.seating.pads == []
    bench.attach(pad())
    assert bench.frame() == [Connected(before), Seated(before, 1)]


def test_a_replug_within_one_frame_keeps_the_side(bench):
    (device,) = seated_pads(bench, 1)
    before = bench.seating.pads
    bench.attach(pad())
    device.unplug()
    bench.frame()
    assert bench.seating.pads == before


def test_another_model_does_not_inherit_the_side(bench):
    seated_pads(bench, 1)[0].unplug()
    bench.plug(pad("Another"))
    assert bench.source().side is None


def test_twins_from_opposite_sides_are_both_asked(bench):
    for device in seated_pads(bench, 0, 1):
        device.unplug()
    for index in range(2):
        bench.attach(pad())
        assert asked(bench.frame()) == [Connected(bench.seating.pads[index])]
        assert bench.source(index).side is None
        assert bench.seating.pads[index].must_choose
        bench.seating.take_side(bench.source(index).id, 1 - index)
        assert not bench.seating.pads[index].must_choose


@pytest.mark.parametrize(("sides", "away"), [((1, 1), (0, 1)), ((0, 1), (1,)), ((None, 1), (0, 1))])
def test_twins_are_not_asked_when_one_side_is_missing_a_pad(bench, sides, away):
    pads = seated_pads(bench, *sides)
    for index in away:
        pads[index].unplug()
    bench.attach(pad())
    found = bench.frame()
    assert asked(found) == []
    assert only(Connected, found)[0].seat.side == 1


def test_a_set_comes_back_with_its_changed_sides(bench):
    buzz = bench.plug(VirtualPad.buzz())
    bench.seating.take_side(bench.source(1).id, 1)
    bench.seating.take_side(bench.source(3).id, None)
    before = bench.seating.pads
    buzz.unplug()
    bench.plug(VirtualPad.buzz())
    assert bench.seating.pads == before


def test_labels_tell_devices_apart_and_survive_a_replug(bench):
    first = bench.plug(pad("Controller", 0x045E, 0x028E))
    bench.plug(pad("Generic X-Box pad"))
    bench.plug(stick("  Evil\x1b\n\u202estick {x} "))
    bench.plug(stick("\t"))
    bench.plug(stick("W" * 200))
    bench.plug(VirtualPad.buzz())
    first.unplug()
    bench.plug(pad("Controller", 0x045E, 0x028E))
    assert [str(device.label) for device in bench.seating.pads] == [
        *("Xbox pad 1", "Xbox pad 2", "Evil stick {x} 3", "Gamepad 4", "W" * 27 + "… 5"),
        *("Handset 1", "Handset 2", "Handset 3", "Handset 4"),
    ]


def test_in_use_follows_presses_sides_and_unplugging(bench):
    first, second = bench.plug(pad()), bench.plug(pad())
    assert bench.controls.in_use == KEYBOARD
    bench.tap(first, SOUTH)
    assert [device.used for device in bench.seating.pads] == [True, False]
    bench.tap(second, SOUTH)
    bench.seating.take_side(bench.source(1).id, 0)
    assert bench.controls.in_use == bench.source(1)
    second.unplug()
    bench.frame()
    assert bench.controls.in_use == bench.source(0)
    first.unplug()
    bench.frame()
    assert bench.controls.in_use == KEYBOARD


@pytest.mark.parametrize("seed", range(4))
def test_in_a_storm_no_press_is_lost_and_notices_tell_the_whole_story(bench, seed):
    rng, plugged, sides = random.Random(seed), [], {}
    for _ in range(300):
        for _ in range(rng.randrange(3)):
            if plugged and rng.random() < len(plugged) / 16:
                plugged.pop(rng.randrange(len(plugged))).unplug()
            else:
                plugged.append(bench.attach(rng.choice([pad, stick, big_button, VirtualPad.buzz])()))
        if bench.seating.pads:
            bench.seating.take_side(rng.choice(bench.seating.pads).id, rng.choice([0, 1, None]))
        found = bench.frame()
        if plugged:
            found += bench.tap(rng.choice(plugged), 0)
        assert len(only(Press, found)) == bool(plugged)
        for notice in found:
            match notice:
                case Connected(device):
                    assert device.id not in sides
                    sides[device.id] = None
                case Disconnected(device):
                    assert sides.pop(device.id) == device.side
                case Seated(device, side) if device.id in sides:
                    sides[device.id] = side
        devices = bench.seating.pads
        assert sides == {device.id: device.side for device in devices}
        assert len({str(device.label) for device in devices}) == len(devices)
