"""What a phone's page says: its title and hint, and the labels of its buttons."""

from __future__ import annotations

from game.phones import guest_list
from game.phones.buttons import takes_the_turn
from game.phones.protocol import JOINS, Button
from game.phones.room import Room, Screen
from game.phones.seats import MOST_SEATS
from game.rules.secrecy import Viewer
from game.table.seating import Seat
from game.table.table import Stage, Table
from game.text.messages import Message, msg
from game.text.names import team_name

Words = Message | str

#: What the page says by itself, when it has no line to the game.
TROUBLES = {
    "lost": (msg("Looking for the game…"), msg("Check the Wi-Fi, or scan the code on the TV again.")),
    "blocked": (
        msg("The game is not answering"),
        msg("Still trying. Stay on the computer’s Wi-Fi, turn off any VPN or Private Relay, or scan again."),
    ),
    "full": (msg("The room is full"), msg("Share a team-mate’s phone. This page keeps trying.")),
}
#: What it says when its scripts have not run: a file was lost on the way, or the browser is too old.
STALLED = msg("This page did not load fully. Reload it, or try another browser.")
_LABELS: dict[Button, Words] = {
    Button.JOIN_TABLE: msg("Table phone"),
    Button.SMALLEST_TEAM: msg("Join the game"),
    Button.NEXT_MATCH: msg("Join the rematch"),
    Button.CLAIM_NAME: msg("On the list?"),
    Button.RENAME: msg("Save"),
    Button.LEAVE: msg("Leave"),
    Button.DESCRIBE: msg("I’m describing!"),
    Button.LEND: msg("Lend this phone to the describer"),
    Button.CANCEL_CLAIM: msg("Not me after all"),
    Button.TURN_BACKS: msg("Use the TV instead"),
    Button.CHOOSE_GUESSER: msg("Solo guesser"),
    Button.FOUND: msg("Found"),
    Button.PASS: msg("Pass"),
    Button.BUZZ: msg("Buzz!"),
    Button.UNDO: msg("Undo"),
    Button.PAUSE: msg("Pause"),
    Button.START: msg("Start the match"),
    Button.CONFIRM: msg("Continue"),
    Button.CORRECT: msg("Correct a card"),
    Button.MOVE_CARD: "",
    Button.SEND_CARD: msg("Put it in the box"),
    Button.DROP_CARD: msg("Remove card"),
    Button.STOP_LOOKING: msg("Done"),
    Button.YES: msg("Yes"),
    Button.NO: msg("No"),
}
_WAYS_ON = {Stage.REVIEW: msg("Move the pawns"), Stage.OVER: msg("Rematch!")}
_HIDE = msg("Hide this screen from the guessers.")


def label(button: Button, seat: Seat | None, room: Room) -> Words:
    if button in JOINS:
        return team_name(room.teams[JOINS.index(button)])
    if (table := room.table) and seat:
        if button is Button.CONFIRM and table.stage in _WAYS_ON:
            return _WAYS_ON[table.stage]
        if button is Button.DESCRIBE and table.paused:
            return msg("Take the card")
        if button is Button.DESCRIBE and takes_the_turn(seat, table):
            return msg("I’ll describe instead")
        if table.describer and (
            button is Button.LEND or (button is Button.DESCRIBE and is_other(seat, room))
        ):
            return msg("Lend this phone to {name}", name=table.describer)
    return _LABELS[button]


def is_other(seat: Seat, room: Room) -> bool:
    """Whether the describer is known, and is somebody else than this phone's player."""
    describer = room.table.describer if room.table else None
    if describer is None or seat.side is None or seat.player == describer:
        return False
    return bool(seat.player) or describer in room.seats


def title_and_hint(seat: Seat | None, room: Room, buttons: list[Button]) -> tuple[Words, Words]:
    if seat is None:
        return _welcome(room, buttons)
    if (table := room.table) is None:
        return _in_the_menus(seat, room)
    match table.stage:
        case Stage.READY:
            return _before_the_turn(seat, room, table, buttons)
        case Stage.PAUSE if Button.TURN_BACKS in buttons:
            return msg("Nobody has the card"), msg("Wait for the describer’s phone, or hand them this one.")
        case Stage.PAUSE:
            return msg("Pause"), msg("The game is waiting for you.")
        case Stage.REVIEW:
            return msg("The turn is over!"), msg("Check the cards on the TV.")
        case Stage.OVER:
            return team_name(table.match.pawns[table.match.winner or 0]), msg("Thanks for playing.")
    return _in_the_turn(seat, table, buttons)


def _welcome(room: Room, buttons: list[Button]) -> tuple[Words, Words]:
    if not buttons:
        return msg("All {number} places are taken", number=MOST_SEATS), msg("Share a team-mate’s phone.")
    if room.in_turn:
        return msg("A turn is being played"), msg("The other teams open when it ends.")
    is_every_pawn_taken = room.is_free_for_all and guest_list.smallest_team(room) is None
    if is_every_pawn_taken and not {Button.CLAIM_NAME, Button.NEXT_MATCH} & set(buttons):
        return msg("Every pawn is taken"), msg("Leave your name blank and tap a player to join them.")
    return msg("Who are you?"), ""


def _in_the_menus(seat: Seat, room: Room) -> tuple[Words, Words]:
    if room.screen is not Screen.WRITING:
        return msg("You’re in!"), msg("The match is being set up on the TV.")
    if room.organiser == seat.id:
        return msg("All the cards"), msg("Remove any that should not be played.")
    return msg("Write a card"), msg("Keep it secret: you will never have to guess your own.")


def _before_the_turn(seat: Seat, room: Room, table: Table, buttons: list[Button]) -> tuple[Words, Words]:
    match = table.match
    title = table.describer or team_name(match.teams[match.team])
    if seat.side is None:
        return title, msg("Hand this phone to the describer, out of the guessers’ sight.")
    if Button.TURN_BACKS in buttons:
        return title, msg("The describer has no phone. Lend yours for this turn?")
    if seat.side in match.judges:
        return title, msg("You will see the card. Get ready to buzz!")
    if seat.player == table.describer:
        return msg("Your turn, {name}!", name=seat.player), _HIDE
    if seat.side != match.team or is_other(seat, room):
        return title, msg("Get ready to guess!")
    return title, msg("Only the describer taps. The others guess.")


def _in_the_turn(seat: Seat, table: Table, buttons: list[Button]) -> tuple[Words, Words]:
    viewer = table.viewer_of(seat.source)
    if viewer is Viewer.OPPONENT:
        return msg("Listen for fouls!"), _HIDE
    if viewer is not Viewer.GUESSER:
        return msg("You describe!"), _HIDE
    title = msg("Only one of you guesses") if table.match.cell.is_solo else msg("Guess!")
    if table.guesser:
        title = msg("Only {name} guesses", name=table.guesser)
    if Button.DESCRIBE in buttons:
        return title, msg("Only the describer taps. The others guess.")
    if name := table.describer or (table.claimant and table.claimant.player):
        return title, msg("{name} has the card.", name=name)
    return title, msg("A wrong guess costs nothing.")
