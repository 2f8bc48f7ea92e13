"""A deck as read from a file, and the drafts that the readers make on the way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.entry import Entry
from game.text.messages import Message, msg


class Location(NamedTuple):
    """Where an entry is in its file, counted from 1 as an editor or a spreadsheet does."""

    row: int = 0
    column: int = 0
    sheet: str = ""
    unit: Literal["row", "entry"] = "row"

    def describe(self) -> Message:
        if self.unit == "entry":
            location = msg("entry {number}", number=self.row)
        elif self.column:
            location = msg("row {number}, column {column}", number=self.row, column=self.column)
        else:
            location = msg("row {number}", number=self.row)
        return msg("sheet “{sheet}”, {place}", sheet=self.sheet, place=location) if self.sheet else location

    def note(self, remark: Message) -> Message:
        return msg("{place}: {remark}", place=self.describe(), remark=remark)


class Draft(NamedTuple):
    """A card as a format's reader found it, before it is cleaned and validated."""

    location: Location
    word: str
    forbidden: Sequence[str]
    colour: str = ""
    level: str = ""
    theme: str = ""
    #: Why it cannot be played, when the reader knows already.
    fault: Message | None = None
    #: Why it may not be what its author wrote. It plays all the same.
    doubt: Message | None = None
    #: Whether headings or keys say that it is a card, so that the reader did not have to guess.
    named: bool = False

    def labelled(self, labels: Mapping[str, str]) -> Draft:
        """A copy with the colour, level or theme of its group, where it has none of its own."""
        if not labels:
            return self
        return self._replace(
            colour=self.colour or labels.get("colour", ""),
            level=self.level or labels.get("level", ""),
            theme=self.theme or labels.get("theme", ""),
        )


def mostly_bare(drafts: Sequence[Draft]) -> bool:
    """Whether they are a list of words. In any other deck, a word alone is a mistake."""
    return sum(bool(draft.word) and not draft.forbidden for draft in drafts) * 2 > len(drafts)


class Reading(NamedTuple):
    """One way to understand a file."""

    #: It completes "Read as…".
    name: Message
    drafts: list[Draft]
    #: The name of another reading that makes as much sense.
    rival: Message | None = None


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    entries: tuple[Entry, ...]
    #: In file order. Each names its location, but not the file.
    warnings: tuple[Message, ...] = ()
    #: The warnings about rows that were left out.
    skipped: tuple[Message, ...] = ()
    #: One for each entry.
    locations: tuple[Location, ...] = ()
    #: A sentence that says how the file was understood.
    reading: Message | None = None
