"""All that one phone shows, as JSON. The card in hand comes from `Table.view` and from nowhere else."""

from __future__ import annotations

import math

from game.phones import wording, writing
from game.phones.asides import Aside
from game.phones.buttons import buttons_for, free_names
from game.phones.protocol import Button
from game.phones.room import Room
from game.phones.static_files import pawn_file
from game.resources.pawn_art import TEAM_TONES, Mood
from game.rules.double_presses import REVIEW_GUARD
from game.rules.house_rules import HouseRule
from game.rules.secrecy import Viewer
from game.rules.teams import Help
from game.rules.turn import Pile
from game.table.seating import Seat
from game.table.table import Stage, Table
from game.text.messages import msg
from game.text.names import rule_name, team_name
from game.text.twists import twist_rule

View = dict[str, object]

_PILE_NAMES = {
    Pile.FOUND: msg("Found"),
    Pile.BUZZED: msg("Buzzed"),
    Pile.PASSED: msg("Passed"),
    Pile.TIMEOUT: msg("Too late"),
}


class Views:
    """The views of one moment. `holder` is the phone that has the card, or had it last."""

    def __init__(self, room: Room, holder: str | None) -> None:
        self._tr = tr = room.tr
        self._room, self._holder = room, holder
        self._turns: dict[Viewer, View] = {}
        match = room.table.match if room.table else None
        winner = match.winner if match else None
        self._common: View = {
            "language": tr.language,
            "stage": room.stage,
            # A thumb may still be tapping the last stage's buttons.
            "guard": REVIEW_GUARD if room.stage in (Stage.REVIEW, Stage.OVER) else 0,
            "teams": [
                {
                    "name": tr(team_name(team)),
                    "colour": TEAM_TONES[side][0],
                    "pawn": pawn_file(team.pawn, side, _mood(side, winner)),
                }
                for side, team in enumerate(match.pawns if match else room.teams)
            ],
        }

    def of(self, seat: Seat | None, aside: Aside) -> View:
        tr, room = self._tr, self._room
        buttons = buttons_for(seat, room)
        title, hint = wording.title_and_hint(seat, room, buttons)
        view = self._common | {"title": tr(title), "hint": tr(hint)}
        if aside.question:
            buttons = [Button.NO, Button.YES]
            view |= {"title": "", "hint": "", "question": tr(aside.question)}
        elif seat:
            view |= self._seated(seat, buttons, aside)
        elif buttons:
            shares_its_row = Button.CLAIM_NAME in buttons
            view["askName"] = tr(msg("Your name") if shares_its_row else msg("Your name (optional)"))
            view["names"] = [[name, room.sides[name]] for name in free_names(room)]
        if seat:
            view |= {"seat": {"side": seat.side, "label": tr(seat.label)}, "name": seat.player}
        if aside.notice:
            view |= {"notice": tr(aside.notice), "accepted": aside.accepted}
        if Button.CORRECT in buttons:
            buttons.remove(Button.CORRECT if "review" in view else Button.MOVE_CARD)
        return view | {"buttons": {button: tr(wording.label(button, seat, room)) for button in buttons}}

    def _seated(self, seat: Seat, buttons: list[Button], aside: Aside) -> View:
        tr, room, table = self._tr, self._room, self._room.table
        view: View = {}
        if Button.RENAME in buttons or (Button.SEND_CARD in buttons and seat.side is None):
            view["askName"] = tr(msg("Your name"))
        if table is None:
            return view | ({"writing": writing.form(seat, room)} if room.stage == "writing" else {})
        match, viewer = table.match, table.viewer_of(seat.source)
        if table.in_turn:
            if viewer not in self._turns:
                self._turns[viewer] = self._turn(viewer, table)
            return view | self._turns[viewer]
        if table.stage is Stage.READY:
            view |= self._ready(seat, table)
        elif table.stage is Stage.OVER:
            view |= {"kicker": tr(msg("Victory!")), "team": match.winner}
        elif table.stage is Stage.REVIEW:
            has_seen_them = viewer is not Viewer.GUESSER or seat.id == self._holder
            view |= self._review(table) if has_seen_them or aside.correcting else {}
        return view

    def _ready(self, seat: Seat, table: Table) -> View:
        match, tr = table.match, self._tr
        view: View = {
            "team": match.team,
            "race": _race(table),
            "standsIn": wording.is_other(seat, self._room),
        }
        if seat.side is not None and seat.player == table.describer:
            view["nudge"] = match.slot + 1
        else:
            view["kicker"] = tr(msg("Next up"))
        if table.guesser:
            view["guessers"] = {"names": match.teams[match.team].guessers, "chosen": table.guesser}
        return view

    def _turn(self, viewer: Viewer, table: Table) -> View:
        seen, match = table.view(viewer), table.match
        filings = match.turn.filings if match.turn else ()
        view: View = {
            "sand": {
                "left": round(table.sand_left, 2),
                "total": match.seconds,
                "glasses": match.cell.glasses,
            },
            "piles": seen.piles,
            "buzzes": seen.piles[Pile.BUZZED] + sum(filing.contested for filing in filings),
        }
        if table.stage is Stage.COUNT:
            view["count"] = max(math.ceil(table.sand.count_left), 1)
        if viewer is Viewer.GUESSER and table.stage is Stage.SAND:
            view["race"] = _race(table)
        if card := seen.card:
            reminders = [rule] if (rule := twist_rule(match)) else []
            reminders += [rule_name(HouseRule.NO_BRANDS)] * match.plays(HouseRule.NO_BRANDS)
            view["reminder"] = " · ".join(map(self._tr, reminders))
            view["card"] = {
                "number": table.card_number,
                "word": card.word,
                "forbidden": card.forbidden,
                "colour": card.colour,
                "large": match.helps(Help.LARGE_PRINT) and viewer is not Viewer.OPPONENT,
            }
        return view

    def _review(self, table: Table) -> View:
        """The contested cards come first."""
        tr, rows = self._tr, []
        for index, filing in enumerate(table.match.turn.filings if table.match.turn else ()):
            notes = [tr(msg("Contested!"))] * filing.contested
            if filing.entry.authors:
                notes.append(tr(msg("Written by {names}", names=", ".join(filing.entry.authors))))
            row = {"item": index, "word": filing.entry.word, "pile": filing.pile, "note": " ".join(notes)}
            rows.append(row | {"contested": filing.contested})
        rows.sort(key=lambda row: not row["contested"])
        return {"review": {"rows": rows, "piles": {pile: tr(name) for pile, name in _PILE_NAMES.items()}}}


def _mood(side: int, winner: int | None) -> Mood:
    return Mood.IDLE if winner is None else Mood.CHEER if winner == side else Mood.SULK


def _race(table: Table) -> list[float]:
    """How far each pawn has come, from 0 to 1."""
    return [round(position / table.match.finish, 3) for position in table.match.on_track]
