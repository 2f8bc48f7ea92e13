"""All that one phone shows, as JSON. The card comes from `Table.view` and from nowhere else."""

from __future__ import annotations

import math

from game.phones.buttons import buttons_for
from game.phones.protocol import SIDE_FOR, Button
from game.phones.static_files import pawn_file
from game.resources.pawn_art import Mood
from game.rules.double_presses import REVIEW_GUARD
from game.rules.house_rules import HouseRule
from game.rules.secrecy import Viewer
from game.rules.teams import Team
from game.rules.turn import Pile
from game.table.seating import Seat, Seating
from game.table.table import Stage, Table
from game.text.messages import Message, msg
from game.text.names import rule_name, team_name
from game.text.translator import Translator

Words = Message | str

#: Seconds during which a new stage's buttons are off, since a thumb may still be tapping the last one's.
_GUARDS: dict[Stage | None, float] = {
    Stage.REVIEW: REVIEW_GUARD,
    Stage.READY: 0.4,
    Stage.PAUSE: 0.4,
    Stage.OVER: REVIEW_GUARD,
}
_LABELS = {
    Button.JOIN_TABLE: msg("Table phone"),
    Button.LEAVE: msg("Leave"),
    Button.DESCRIBE: msg("I’m describing!"),
    Button.FOUND: msg("Found"),
    Button.PASS: msg("Pass"),
    Button.BUZZ: msg("Buzz!"),
    Button.UNDO: msg("Undo"),
    Button.PAUSE: msg("Pause"),
}
_WAYS_ON: dict[Stage | None, Message] = {Stage.REVIEW: msg("Move the pawns"), Stage.OVER: msg("Rematch!")}


class Views:
    """The views of one moment of the match."""

    def __init__(
        self, tr: Translator, table: Table | None, seating: Seating, teams: tuple[Team, ...]
    ) -> None:
        self._tr, self._table, self._seating, self._teams = tr, table, seating, teams
        self._names = [team_name(team) for team in teams]
        #: None in the menus.
        self._stage = table.stage if table else None
        self._labels: dict[Button, Words] = {
            **_LABELS,
            Button.CONFIRM: _WAYS_ON.get(self._stage, msg("Continue")),
            **{button: self._names[side] for button, side in SIDE_FOR.items() if side is not None},
        }

    def of(self, seat: Seat | None) -> dict[str, object]:
        tr, stage = self._tr, self._stage
        buttons = buttons_for(seat, self._seating, self._table)
        title, hint = self._seated_words(seat, buttons) if seat else self._welcome(buttons)
        view: dict[str, object] = {
            "language": tr.language,
            "stage": stage or "menus",
            "guard": _GUARDS.get(stage, 0),
            "title": tr(title),
            "hint": tr(hint),
            "offline": {
                "title": tr(msg("Looking for the game…")),
                "hint": tr(msg("Check the Wi-Fi, or scan the code on the TV again.")),
            },
            "buttons": {button: tr(self._labels[button]) for button in buttons},
            "pawns": [pawn_file(team.pawn, side, self._mood(side)) for side, team in enumerate(self._teams)],
        }
        if seat is None:
            return view | {"askName": tr(msg("Your name (optional)"))}
        view["seat"] = {"side": seat.side, "label": tr(seat.label)}
        if Button.LEAVE in buttons:
            view["change"] = tr(msg("Change seats"))
        if table := self._table:
            if table.in_turn:
                view |= self._turn(seat, table)
            elif stage is Stage.READY:
                view |= {"kicker": tr(msg("Next up")), "team": table.match.team}
            elif stage is Stage.OVER:
                view |= {"kicker": tr(msg("And the winners are")), "team": table.match.winner}
        return view

    def _turn(self, seat: Seat, table: Table) -> dict[str, object]:
        seen, stage = table.view(table.viewer_of(seat.source)), self._stage
        filings = table.match.turn.filings if table.match.turn else ()
        view: dict[str, object] = {
            "sand": {
                "left": round(table.sand_left, 2),
                "total": table.match.seconds,
                "glasses": table.match.cell.glasses,
            },
            "piles": seen.piles,
            "buzzes": seen.piles[Pile.BUZZED] + sum(filing.contested for filing in filings),
        }
        if stage is Stage.COUNT:
            view["count"] = max(math.ceil(table.count_left), 1)
        if card := seen.card:
            view["card"] = {
                "number": table.card_number,
                "word": card.word,
                "forbidden": card.forbidden,
                "colour": card.colour,
            }
            if table.match.plays(HouseRule.NO_BRANDS):
                view["reminder"] = self._tr(rule_name(HouseRule.NO_BRANDS))
        return view

    def _mood(self, side: int) -> Mood:
        winner = self._table.match.winner if self._table else None
        return Mood.IDLE if winner is None else Mood.CHEER if winner == side else Mood.SULK

    def _welcome(self, buttons: list[Button]) -> tuple[Words, Words]:
        if not buttons:
            return msg("Every seat is taken"), msg("Share a team-mate’s phone.")
        if self._table and self._table.in_turn:
            return msg("A turn is being played"), msg("The other seats open when it ends.")
        return msg("Pick your team"), msg("Or pass this one phone round the table.")

    def _seated_words(self, seat: Seat, buttons: list[Button]) -> tuple[Words, Words]:
        table = self._table
        if table is None:
            return msg("You’re in!"), msg("The match is being set up on the TV.")
        match self._stage:
            case Stage.READY:
                return self._ready_words(seat, table)
            case Stage.PAUSE if Button.DESCRIBE in buttons:
                return msg("Pause"), msg("The describer can take the card on this phone.")
            case Stage.PAUSE:
                return msg("Pause"), msg("The game waits for you.")
            case Stage.REVIEW:
                return msg("The turn is over!"), msg("Check the cards on the TV.")
            case Stage.OVER:
                return self._names[table.match.winner or 0], msg("Thanks for playing.")
            case _:
                return self._turn_words(seat, table)

    def _ready_words(self, seat: Seat, table: Table) -> tuple[Words, Words]:
        title = table.describer or self._names[table.match.team]
        if seat.side is None:
            return title, msg("Hand this phone to the describer, who sits with the opponents.")
        if seat.side == table.match.team:
            return title, msg("Only the describer taps. The others guess.")
        return title, msg("You will see the card. Get ready to buzz!")

    def _turn_words(self, seat: Seat, table: Table) -> tuple[Words, Words]:
        viewer, claimant = table.viewer_of(seat.source), table.claimant
        if viewer is Viewer.OPPONENT:
            return msg("Listen for fouls!"), msg("Hide this screen from the guessers.")
        if viewer is not Viewer.GUESSER:
            return msg("You describe!"), msg("Hide this screen from the guessers.")
        title = msg("Only one of you guesses") if table.match.cell.is_solo else msg("Guess!")
        if table.guesser:
            title = msg("Only {name} guesses", name=table.guesser)
        if Button.DESCRIBE in buttons_for(seat, self._seating, self._table):
            return title, msg("Only the describer taps. The others guess.")
        if claimant and claimant.side is not None:
            return title, msg("{name} has the card.", name=claimant.label)
        return title, msg("A wrong guess costs nothing.")
