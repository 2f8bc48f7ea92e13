"""Which cards are played: decks, levels and themes."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.drawing import card, theme
from game.drawing.canvas import Canvas
from game.rules.dealing import ALL_COLOURS
from game.rules.entry import DIFFICULTIES
from game.setup.catalogue import NO_CARD_LEFT, deck_notices
from game.setup.next_match import NextMatch
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.text.names import deck_name, level_name, theme_name
from game.ui.checklist import Checklist
from game.ui.items import Item
from game.ui.layout import BODY, grid, inset, rows
from game.ui.menu import Menu

_LEVEL_HINTS = {
    "easy": msg("A child of eight can play these."),
    "medium": msg("Everyday words, a little harder to get round."),
    "hard": msg("For those who like a challenge."),
}


class CardsScene(Menu):
    name = "cards"
    heading = msg("Cards")

    def __init__(self, next_match: NextMatch) -> None:
        self._next_match = next_match

    @property
    def _decks(self) -> tuple[str, ...]:
        return self._next_match.catalogue.deck_names(self._next_match.choices)

    def items(self) -> list[Item]:
        choices, themes = self._next_match.choices, self._next_match.pool.themes
        place = grid(BODY.move_to(width=900), 1, 108, gap=30)
        decks = (
            deck_name(self._decks[0])
            if len(self._decks) == 1
            else nmsg("{n} deck", "{n} decks", len(self._decks))
        )
        allowed = f"{len(set(themes) - choices.skipped_themes)} / {len(themes)}"
        drop = msg("To add a deck of your own, drop its file on this window.")
        return [
            Item("decks", msg("Decks"), place(0), self._open_decks, icon="card", value=decks, hint=drop),
            Item("themes", msg("Themes"), place(1), self._open_themes, icon="speech", value=allowed),
            *(
                Item(
                    level,
                    level_name(level),
                    place(2 + row),
                    partial(self._toggle_level, level),
                    checked=level not in choices.skipped_levels,
                    hint=_LEVEL_HINTS[level],
                )
                for row, level in enumerate(DIFFICULTIES)
            ),
            self.back_item(),
        ]

    def _change(self, choices: Choices) -> Message | None:
        """Refuses a change that would take the last card away."""
        next_match = self._next_match
        before, had_cards = next_match.choices, next_match.pool.entries
        try:
            next_match.choose(choices)
            if had_cards and not next_match.pool.entries:
                next_match.choose(before)
                return NO_CARD_LEFT
        except Problem as problem:
            self.stack.notify(problem.message)
            return msg("This deck cannot be read.")
        return None

    def _toggle_level(self, level: str) -> None:
        choices = self._next_match.choices
        if refusal := self._change(replace(choices, skipped_levels=choices.skipped_levels ^ {level})):
            self.refuse(refusal)

    def _toggle_theme(self, key: str) -> Message | None:
        choices = self._next_match.choices
        return self._change(replace(choices, skipped_themes=choices.skipped_themes ^ {key}))

    def _toggle_deck(self, name: str) -> Message | None:
        adding = name not in self._decks
        decks = (*self._decks, name) if adding else tuple(each for each in self._decks if each != name)
        if not decks:
            return msg("Tick another deck first.")
        # Played colour by colour, a mix would go through one deck before it touched the other.
        colour = ALL_COLOURS if len(decks) > 1 else None
        refusal = self._change(replace(self._next_match.choices, decks=decks, colour=colour))
        for notice in (
            deck_notices(self._next_match.catalogue.decks.load(name)) if adding and not refusal else ()
        ):
            self.stack.notify(notice)
        return refusal

    def _count(self) -> Message:
        return nmsg("{n} card", "{n} cards", len(self._next_match.pool.entries))

    def _open_decks(self) -> None:
        names = {name: deck_name(name) for name in (*self._next_match.catalogue.decks.names(), *self._decks)}
        self.stack.push(
            Checklist(
                "decks", msg("Decks"), self._count, names, lambda name: name in self._decks, self._toggle_deck
            )
        )

    def _open_themes(self) -> None:
        next_match = self._next_match
        if not next_match.pool.themes:
            self.refuse(msg("These cards have no themes."))
            return
        self.stack.push(
            Checklist(
                "themes",
                msg("Themes"),
                self._count,
                {key: theme_name(key) for key in next_match.pool.themes},
                lambda key: key not in next_match.choices.skipped_themes,
                self._toggle_theme,
            )
        )

    def draw_foreground(self, canvas: Canvas) -> None:
        face = canvas.put(card.card_back(canvas), topleft=(1094, 186))
        total, fresh = rows(inset(face, 50, 190, 50), (160, 90), gap=20)
        canvas.text(self._count(), theme.shout(120, theme.YELLOW), total)
        unseen = nmsg("{n} never seen", "{n} never seen", self._next_match.pool.unseen)
        canvas.text(unseen, theme.shout(60), fresh)
