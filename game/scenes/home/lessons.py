"""The pages of How to play. Each draws itself in an area, from the seconds since it was opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.controls.controls import Controls
from game.controls.default_buttons import pad_model
from game.controls.prompts import prompt_for
from game.drawing import card, motion, shapes, theme
from game.drawing.bubble import draw_bubble
from game.drawing.canvas import LEFT, Canvas
from game.drawing.glass import draw_glass
from game.drawing.pawn import Mood, draw_pawn
from game.rules.entry import Entry
from game.rules.track import Cell
from game.rules.turn import Pile
from game.scenes.home import role_lessons
from game.table.intents import KEYBOARD, Play
from game.table.table import PILE_FOR
from game.text.messages import Message, msg
from game.ui.button_prompt import draw_prompt
from game.ui.layout import FILL, band, columns, grid, inset, rows
from game.ui.seats import ICONS

Lesson = Callable[[Canvas, Rect, float], None]
FOULS_PAGE = 4
_USUAL_PAD = pad_model("0" * 32, "")

_PILES = (
    (Pile.FOUND, msg("Found"), msg("Your team says the word."), msg("One space for you")),
    (
        Pile.BUZZED,
        msg("Buzzed"),
        msg("The opponents hear a forbidden word or a foul."),
        msg("One space for them"),
    ),
    (Pile.PASSED, msg("Passed"), msg("Stuck? Pass, as often as you like."), msg("Nobody moves")),
)
_CELLS = (
    (Cell.DOUBLE, msg("Twice the time!"), msg("Your next turn lasts twice as long.")),
    (Cell.SOLO, msg("Solo!"), msg("One team-mate guesses alone.")),
    (Cell.DOUBLE_SOLO, msg("Double solo!"), msg("Twice the time, but only one guesser.")),
    (Cell.FINAL, msg("Home straight!"), msg("Find three words in one turn, or stay put.")),
)
#: The foul, a word to guess, and a clue that commits it.
_FOULS = (
    (msg("Say a part of the word"), msg("SNOWMAN"), msg("“A man with a carrot nose”")),
    (
        msg("Use another form of a word on the card"),
        msg("GARDENER"),
        msg("“He loves gardening”"),
    ),
    (msg("Mime or point"), msg("GUITAR"), msg("(strums the air)")),
    (msg("Make sound effects (singing is allowed)"), msg("COW"), msg("“It goes mooooo”")),
    (msg("Say what it rhymes with, or sounds like"), msg("SPOON"), msg("“It rhymes with moon”")),
    (msg("Use its abbreviation or initials"), msg("TELEVISION"), msg("“The long word for TV”")),
    (msg("Say a word that its letters stand for"), msg("UFO"), msg("“A flying saucer”")),
)


def _turn(canvas: Canvas, area: Rect, age: float) -> None:
    time = 4.0 if canvas.reduced_motion else age % 7
    word, *forbidden = canvas.tr(msg("Cauldron, Witch, Pot, Spell, Bubble, Stir")).split(", ")
    card.draw_card(canvas, Entry(word, tuple(forbidden)), (area.right - card.SIZE[0], area.y))
    draw_glass(canvas, (area.x + 870, area.y + 560), 0.56, 1 - time / 7, flow=time)

    how = msg(
        "Get your team to guess the word at the top, without saying the five below. "
        "Only you and the opponents see the card."
    )
    canvas.text(how, theme.prose(42), Rect(area.x, area.y, 940, 170), LEFT)
    for pawn, x, cheers_at in (("martian", 150, 4), ("frog", 620, 3.2)):
        mood = Mood.CHEER if time > cheers_at else Mood.IDLE
        draw_pawn(canvas, pawn, 0, (area.x + x, area.bottom), 300, age=age, mood=mood)
    clue = msg("A big black pan for making magic soup!")
    draw_bubble(canvas, clue, Rect(area.x, area.y + 200, 500, 180), area.x + 170, time - 0.5)
    answer = msg("{word}!", word=word)
    draw_bubble(
        canvas, answer, Rect(area.x + 530, area.y + 270, 380, 110), area.x + 640, time - 3.2, theme.GREEN
    )


def _draw_buttons(canvas: Canvas, controls: Controls, play: Play, strip: Rect) -> None:
    """On the keyboard, and on the pads that are plugged in or else on a usual one."""
    pads = [(ICONS[pad.kind], controls.prompt(play, pad.source)) for pad in controls.one_of_each_model[:1]]
    usual = ("pad", prompt_for(_USUAL_PAD, _USUAL_PAD.defaults[play][0]))
    devices = [*(pads or [usual]), ("keyboard", controls.prompt(play, KEYBOARD))]
    for (icon, prompt), spot in zip(devices, columns(strip, 2), strict=True):
        canvas.icon(icon, 52, midleft=(spot.x + 10, spot.centery))
        draw_prompt(canvas, prompt, spot.x + 72, spot.centery, LEFT)


def _piles(controls: Controls, canvas: Canvas, area: Rect, age: float) -> None:
    lesson, since = divmod(age, 2)
    place = grid(area, 3, 590, gap=36)
    for index, (pile, title, when, worth) in enumerate(_PILES):
        panel, live = place(index), lesson % 3 == index and not canvas.reduced_motion
        colour = theme.PILE_COLOURS[pile]
        canvas.slab(panel, theme.CREAM, radius=40, depth=12)
        pressed = live and 0.4 < since < 0.7
        button = canvas.put(
            canvas.shape(shapes.dome, 300, colour, pressed), midtop=(panel.centerx, panel.y + 36)
        )
        canvas.icon(pile, 64, center=(button.centerx, button.y + 56 + shapes.dome_travel(300) * pressed))
        name, explanation, buttons, plate = rows(inset(panel, 30, 186, 30, 30), (76, 104, FILL, 104), gap=4)
        _draw_buttons(canvas, controls, next(play for play in PILE_FOR if PILE_FOR[play] is pile), buttons)
        canvas.text(title, theme.label(64), name)
        canvas.text(when, theme.prose(38, theme.INK), explanation)
        canvas.slab(plate, theme.LILAC if index == 2 else theme.TEAM_COLOURS[index], depth=0)
        canvas.text(worth, theme.label(40), inset(plate, 130, 8, 16, 8))
        hop = motion.arc(since - 0.7, 0.5) if live and pile is not Pile.PASSED else 0
        feet = plate.x + 70, plate.bottom - 8
        draw_pawn(
            canvas, "cat" if index == 1 else "martian", index % 2, feet, 96, lift=12 * hop, stretch=0.1 * hop
        )
    after = msg("When time runs out, check the cards. Then the pawns move.")
    canvas.text(after, theme.prose(42), band(area.bottom - 90, 80, area))


def _cells(canvas: Canvas, area: Rect, age: float) -> None:
    lesson, since = divmod(0 if canvas.reduced_motion else age, 1.8)
    here, place = int(lesson) % len(_CELLS), grid(area.move(0, 330), len(_CELLS), 270, gap=30)
    canvas.slab(band(area.y + 206, 64, area), theme.PURPLE, depth=8)
    for index, (cell, title, effect) in enumerate(_CELLS):
        panel = place(index)
        tile = Rect(0, 0, 190, 130).move_to(center=(panel.centerx, area.y + 236))
        canvas.slab(tile, theme.CELL_COLOURS[cell], depth=14)
        canvas.icon(cell, 84, center=tile.move(0, 8).center)
        canvas.slab(panel, theme.CREAM, radius=34)
        canvas.text(title, theme.label(50), inset(panel, 16, 26, 16, 180))
        canvas.text(effect, theme.prose(36, theme.INK), inset(panel, 20, 96, 20, 24))
    leap = motion.progress(since - 1.3, 0.5)
    x = place(here).centerx * (1 - leap) + place((here + 1) % len(_CELLS)).centerx * leap
    hop = motion.arc(leap, 1)
    draw_pawn(canvas, "martian", 0, (x, area.y + 196), 170, age=age, lift=44 * hop, stretch=0.12 * hop)
    aim = msg("Your turn depends on the space you’re on. First to the finish wins!")
    canvas.text(aim, theme.prose(42), band(area.bottom - 90, 80, area))


def _fouls(canvas: Canvas, area: Rect, age: float) -> None:
    caught, since = divmod(age, 1.6)
    for index, (foul, word, clue) in enumerate(_FOULS):
        row = grid(area, 1, 88, gap=15)(index)
        live = caught % len(_FOULS) == index and not canvas.reduced_motion
        canvas.slab(row, theme.CREAM, depth=6)
        canvas.text(str(index + 1), theme.shout(56, theme.YELLOW), Rect(row.x + 14, row.y + 8, 66, 74))
        canvas.text(foul, theme.label(38), Rect(row.x + 92, row.y + 20, 690, 54), LEFT)
        chip = Rect(row.x + 796, row.y + 16, 270, 60)
        canvas.slab(chip, theme.PURPLE, radius=14, depth=0)
        canvas.text(word, theme.label(36, theme.CREAM), chip.inflate(-24, -10))
        canvas.text(clue, theme.prose(34, theme.INK), Rect(chip.right + 22, row.y + 10, 520, 74), LEFT)
        wobble = motion.shake(since, 0.4, 9) if live else (0, 0)
        centre = row.right - 52 + wobble[0], row.centery + 2
        canvas.badge("buzzed", 68, theme.RED if live else theme.PINK, center=centre)


def lessons(controls: Controls) -> tuple[tuple[Message, Lesson], ...]:
    return (
        (msg("Describe the word"), _turn),
        (msg("Who turns around?"), role_lessons.SEATS),
        (msg("Three piles"), partial(_piles, controls)),
        (msg("Special spaces"), _cells),
        (msg("Seven fouls: the describer may not…"), _fouls),
        (msg("Together, against the Phantom"), role_lessons.TOGETHER),
        (msg("Each for themselves"), role_lessons.FREE_FOR_ALL),
        (msg("Three or four teams"), role_lessons.SEVERAL_TEAMS),
    )
