"""What the host says, as cues: tests then hold whichever wording comes."""

from dataclasses import replace
from random import Random

from assets.source.sounds.script import Script
from game.audio.host.repertoire import Repertoire
from game.table.choices import PAWNS


def with_pawns(match):
    return replace(match, teams=tuple(replace(team, pawn=PAWNS[n]) for n, team in enumerate(match.teams)))


def recorded_lines(language):
    repertoire = Repertoire(language, Random(0))
    return {cue: repertoire.wordings(cue) for cue in Script.read(language).cues}


def cues_said(game):
    cues = {text: cue for cue, texts in Script.read(game.app.tr.language).cues.items() for text in texts}
    return [cues[event["text"]] for event in game.events("said")]


def hear_out(game):
    """Waits until the host has been silent for longer than any of its pauses."""
    silent = 0
    while silent < 12:
        game.wait(0.25)
        silent = 0 if game.app.host.is_speaking else silent + 1
