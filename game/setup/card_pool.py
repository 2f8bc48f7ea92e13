"""The cards that the chosen decks, levels and themes allow."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec import Struct

from game.resources import fonts
from game.rules.dealing import NO_COLOUR, colours_of
from game.rules.entry import Entry
from game.rules.secrecy import CardView
from game.storage.cards import Cards
from game.table.choices import Choices
from game.text.messages import Message, msg

NO_CARD_LEFT = msg("No cards would be left. Tick more decks, levels or themes.")
ALL_BANNED = msg("These cards are all banned. Settings can bring them back.")
NONE_DRAWABLE = msg("The TV cannot show the letters on these cards. Use phones instead.")


class CardPool(Struct, frozen=True):
    entries: tuple[Entry, ...]
    #: With those of the skipped levels, which the table may ask for between turns.
    of_any_level: tuple[Entry, ...]
    #: Those of `of_any_level` that come from people's own decks.
    own: tuple[Entry, ...]
    unseen: int
    #: What the decks offer, before the filters.
    themes: tuple[str, ...]
    colours: tuple[str, ...]
    #: People's words that our chosen decks have too. Theirs are played.
    doubles: int
    #: People's cards that are left out because the TV cannot draw them.
    undrawable: int
    is_all_banned: bool

    @property
    def is_mixed(self) -> bool:
        """It has people's cards and ours."""
        return 0 < len(self.own) < len(self.of_any_level)

    @property
    def why_empty(self) -> Message:
        if self.undrawable:
            return NONE_DRAWABLE
        return ALL_BANNED if self.is_all_banned else NO_CARD_LEFT


def gather(own: Sequence[Entry], ours: Sequence[Entry], choices: Choices, cards: Cards) -> CardPool:
    """Of two cards with one word, people's own wins, and then the first."""
    drawable = own if choices.card_views == {CardView.PHONE} else _drawable(own)
    own_by_key, ours_by_key = _by_key(drawable), _by_key(ours)
    by_key = ours_by_key | own_by_key
    banned, seen = cards.banned, cards.seen
    of_any_level = {
        key: entry
        for key, entry in by_key.items()
        if key not in banned and entry.theme not in choices.skipped_themes
    }
    allowed = {key: entry for key, entry in of_any_level.items() if entry.level not in choices.skipped_levels}
    return CardPool(
        tuple(allowed.values()),
        tuple(of_any_level.values()),
        own=tuple(entry for key, entry in own_by_key.items() if key in of_any_level),
        unseen=len(allowed.keys() - seen.keys()),
        themes=tuple(dict.fromkeys(entry.theme for entry in by_key.values() if entry.theme)),
        colours=colour_keys(allowed.values()),
        doubles=len(own_by_key.keys() & ours_by_key.keys()),
        undrawable=len(own) - len(drawable),
        is_all_banned=bool(by_key) and by_key.keys() <= banned.keys(),
    )


def colour_keys(entries: Iterable[Entry]) -> tuple[str, ...]:
    """As `Choices.colour` names them."""
    return tuple(colour or NO_COLOUR for colour in colours_of(entries))


def _by_key(entries: Iterable[Entry]) -> dict[str, Entry]:
    by_key: dict[str, Entry] = {}
    for entry in entries:
        by_key.setdefault(entry.key, entry)
    return by_key


def _drawable(entries: Sequence[Entry]) -> Sequence[Entry]:
    """Without the cards whose word would show no letter. One that lacks only a character or two stays."""
    missing = set(fonts.undrawable("".join(entry.word for entry in entries)))
    return [
        entry
        for entry in entries
        if missing.isdisjoint(entry.word) or any(c.isalpha() and c not in missing for c in entry.word)
    ]
