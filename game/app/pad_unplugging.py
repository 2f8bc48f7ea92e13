"""Tells the room which pads have been unplugged or are back, and pauses a turn that needs them."""

from __future__ import annotations

from collections.abc import Sequence

from game.app.current_match import CurrentMatch
from game.table.intents import Kind, Play, Press
from game.table.seating import Connected, Disconnected, Seat, Seated, SeatEvent
from game.text.messages import Message, listed, msg, nmsg
from game.ui.stack import Stack

_MOST_NAMED = 4


class PadUnplugging:
    def __init__(self, stack: Stack, current: CurrentMatch) -> None:
        self._stack, self._current, self._seating = stack, current, current.seating
        self._is_first_frame = True
        #: By seat id: the pads that have gone since play last ran, and those that were asked their side.
        self._gone: dict[str, Seat] = {}
        self._asked: set[str] = set()

    def takes(self, press: Press) -> bool:
        """A pad whose side is in doubt answers with a shoulder, in any scene. Till then it files nothing."""
        seat, table = self._seating.get(press.source.id), self._current.table
        if not (seat and seat.must_choose):
            return False
        if press.shoulder is not None:
            self._seating.press_shoulder(seat.id, press.shoulder)
            return True
        is_filing = bool(table and table.in_turn and not table.paused) and press.play is not Play.PAUSE
        if is_filing:
            self._stack.notify(_which_side([seat]))
        return is_filing

    def tell(self, events: Sequence[SeatEvent]) -> None:
        table, plugged, must_pause, has_news = self._current.table, [], False, False
        if not (table and table.paused):
            self._gone.clear()
        for event in events:
            match event:
                case Connected(pad):
                    self._gone.pop(pad.id, None)
                    plugged.append(pad)
                    must_pause, has_news = must_pause or pad.must_choose, not self._is_first_frame
                case Disconnected(pad):
                    self._gone[pad.id] = pad
                    must_pause, has_news = must_pause or pad.used or pad.side is not None, True
                case Seated(pad, int()) if pad.id in self._asked:
                    self._give_the_turn_back(pad)
                    has_news = has_news or bool(table and table.paused)
        self._is_first_frame = False
        undecided = [pad for pad in self._seating.pads if pad.must_choose]
        if self._asked - {pad.id for pad in undecided}:
            for asked in self._asked:
                self._stack.toasts.withdraw(_which_side([self._seating[asked]]))
        self._asked = {pad.id for pad in undecided}
        if has_news:
            news = self._news(undecided, plugged)
            if table and table.in_turn and (must_pause or table.paused):
                table.pause(news)
            else:
                self._stack.notify(news)

    def _give_the_turn_back(self, pad: Seat) -> None:
        """The describer's pad may have come back in its twin's seat."""
        table = self._current.table
        if (
            table
            and table.starter
            and table.starter.side == pad.side
            and not self._seating.holding(table.starter)
        ):
            table.claim(pad.source)

    def _news(self, undecided: Sequence[Seat], plugged: Sequence[Seat]) -> Message:
        """What still needs doing comes first."""
        if undecided:
            return _which_side(undecided)
        if gone := list(self._gone.values()):
            return nmsg(
                "{device} has been unplugged.",
                "{device} have been unplugged.",
                len(gone),
                device=_names(gone),
            )
        if plugged:
            return nmsg(
                "{device} is plugged in.",
                "{n} devices are plugged in.",
                len(plugged),
                device=plugged[0].label,
            )
        return msg("Every gamepad is back with its team.")


def _names(pads: Sequence[Seat]) -> Message | str:
    names = [pad.label for pad in pads]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [msg("{n} others", n=len(names) - _MOST_NAMED + 1)]
    return listed(names)


def _which_side(pads: Sequence[Seat]) -> Message:
    if pads[0].kind is Kind.PAD:
        return msg("{device}: which side? Press the left or right shoulder button.", device=_names(pads))
    return msg("{device}: which side? Choose in “Gamepads and sides”.", device=_names(pads))
