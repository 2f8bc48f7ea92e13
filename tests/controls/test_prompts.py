import pygame
import pytest

from game.controls.default_buttons import KEYBOARD_MODEL, joystick_model, pad_model
from game.controls.keyboard import key_control
from game.controls.prompts import prompt_for
from game.table.intents import KEYBOARD, MOUSE, Kind, Nav, Play, Source
from game.text.translator import Translator
from tests.support.controls import SOUTH, big_button, pad
from tests.support.virtual_pad import VirtualPad


def shown(prompt):
    return str(prompt.label), prompt.shape


@pytest.mark.parametrize(
    ("name", "vendor", "found", "buzz", "shoulder"),
    [
        ("Controller", 0x045E, ("A", "round"), ("B", "round"), "LB"),
        ("Wireless Controller", 0x054C, ("Cross", "cross"), ("Circle", "circle"), "L1"),
        ("Cheap PS4 pad", 0, ("Cross", "cross"), ("Circle", "circle"), "L1"),
        ("Pro Controller", 0x057E, ("B", "round"), ("A", "round"), "L"),
        ("USB Gamepad", 0, ("A", "round"), ("B", "round"), "LB"),
    ],
)
def test_prompts_follow_the_pad_in_use(bench, name, vendor, found, buzz, shoulder):
    bench.tap(bench.plug(pad(name, vendor, 0x7777)), SOUTH)
    assert shown(bench.controls.prompt(Play.FOUND)) == found
    assert shown(bench.controls.prompt(Play.BUZZ)) == buzz
    assert bench.controls.side_prompt(0).label == shoulder


def test_keys_and_colours_are_named_in_french(bench):
    bench.plug(VirtualPad.buzz())
    french = Translator("fr")
    keys = [french(bench.controls.prompt(meaning, MOUSE).label) for meaning in (*Play, Nav.CONFIRM)]
    assert keys == ["Droite", "Bas", "Espace", "Retour arr.", "Échap", "Entrée"]
    colours = [french(bench.controls.prompt(meaning, bench.source()).label) for meaning in Play]
    assert colours == ["Vert", "Jaune", "Rouge", "Orange", "Bleu"]


def test_what_a_device_lacks_has_no_prompt(bench):
    bench.plug(big_button())
    assert shown(bench.controls.prompt(Play.BUZZ, bench.source())) == ("1", "round")
    assert bench.controls.prompt(Nav.UP, bench.source()) is None
    assert bench.controls.side_prompt(0, bench.source()) is None
    assert bench.controls.side_prompt(0, KEYBOARD) is None
    assert bench.controls.prompt(Play.FOUND, Source("phone-1", Kind.PHONE)) is None


def test_prompts_follow_remapping(bench):
    bench.plug(pad())
    bench.controls.bind(bench.source(), Nav.CONFIRM, "right-shoulder")
    assert shown(bench.controls.prompt(Nav.CONFIRM, bench.source())) == ("RB", "bar")
    assert bench.controls.side_prompt(1, bench.source()) is None


@pytest.mark.parametrize(
    ("key", "label"),
    [(ord("é"), "É"), (ord("ß"), "ß"), (ord("["), "["), (pygame.K_KP_1, "Num 1"), (pygame.K_F5, "F5")],
)
def test_key_names(key, label):
    assert str(prompt_for(KEYBOARD_MODEL, key_control(key)).label) == label


@pytest.mark.parametrize(
    "model", [pad_model("0" * 32, "Pad"), joystick_model("0" * 32, "Stick", buttons=9, axes=4, hats=2)]
)
def test_every_control_has_a_label(model):
    assert all(str(prompt_for(model, control).label) for control in model.controls)
