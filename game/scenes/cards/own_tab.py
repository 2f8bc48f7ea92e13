"""People's own decks, the ways to make one, and when they are dealt."""

from __future__ import annotations

from functools import partial

from game.decks.deck import Deck
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.dealing import Mix
from game.scenes.cards.author_tools import tool_items
from game.scenes.cards.picker import Picker
from game.scenes.cards.tabs import Tab
from game.scenes.cards.tiles import ACROSS, SHELF, Pages, Tile, draw_picture, shortened
from game.setup.card_advice import Remedy, card_advice
from game.text.messages import Message, Problem, msg
from game.ui.items import Item
from game.ui.layout import FILL, FORWARD_BUTTON, columns, grid, rows
from game.ui.routes import OpenDeck, PickFile, Route

_DECKS, _LOWER = rows(SHELF, (277, FILL), gap=30)
_TOOLS, _BOARDS, _OFFERS = columns(_LOWER, (840, 264, FILL), gap=24)
#: People edit their files while the game waits, so one is looked at again this often.
_SECONDS_BETWEEN_LOOKS = 0.3
_MIXES = {
    Mix.FIRST: (msg("Mine first"), msg("Your cards come before the built-in ones.")),
    Mix.MIXED: (msg("One card in three"), msg("Every third card is one of yours, while they last.")),
    None: (msg("Shuffled in"), msg("Your cards are shuffled in with the built-in ones.")),
}


class OwnTab(Tab):
    key, label = "own", msg("My decks")

    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._pages = Pages(ACROSS)
        #: A deck that is missing here has not been read yet; None cannot be.
        self._decks: dict[str, Deck | None] = {}
        self._notes: dict[str, Message] = {}
        self._names: list[str] = []
        self._looks, self._since_look = 0, 0.0
        self.list_decks()

    def list_decks(self) -> None:
        """A file given by --deck is not in the folder, and is on offer too."""
        library = self._picker.library
        named = (*self._picker.next_match.flags.get("decks", ()), *self._picker.chosen)
        self._names = list(dict.fromkeys([*library.own_files(), *(n for n in named if not library.pack(n))]))

    def ticked(self) -> int:
        return len(set(self._names) & set(self._picker.chosen))

    def update(self, seconds: float) -> None:
        self._since_look += seconds
        unread = [name for name in self._pages.of(self._names) if name not in self._decks]
        if unread:
            self._read(unread[0])
        elif self._since_look > _SECONDS_BETWEEN_LOOKS:
            self._looks, self._since_look = self._looks + 1, 0.0
            self.list_decks()
            if shown := self._pages.of(self._names):
                self._read(shown[self._looks % len(shown)])

    def _read(self, name: str) -> None:
        try:
            deck = self._picker.library.load(name)
        except Problem:
            deck = None
        if name in self._decks and self._decks[name] is deck:
            return
        if name in self._decks and name in self._picker.chosen:
            for problem in self._picker.next_match.check():
                self._picker.menu.stack.notify(problem)
        self._decks[name] = deck
        self._notes[name] = self._picker.unseen_note(deck) if deck else msg("Unreadable")

    def items(self) -> list[Item]:
        picker, place, items = self._picker, grid(_DECKS, ACROSS, _DECKS.height), []
        line = msg("Tick it to play it, by itself or with other decks.")
        for index, name in enumerate(self._pages.of(self._names)):
            tile = Tile("packs/own", shortened(picker.library.title(name)), name in picker.chosen)
            items += picker.deck_items(name, tile, place(index), line, self._notes.get(name, msg("Reading…")))
        tools = tool_items(picker.menu, _TOOLS, self._new_deck, PickFile.DECK, picker.library.folder)
        boards = Item("boards", msg("My boards"), _BOARDS, picker.menu.link(Route.BOARDS))
        tools.append(Tile("packs/board", boards.label).on(boards, paint=5))
        return [*items, *tools, *self._offers(), *self._pages.stepper(FORWARD_BUTTON)]

    def _offers(self) -> list[Item]:
        picker, place = self._picker, grid(_OFFERS, 1, 74, gap=24)
        if picker.next_match.pool.is_mixed:
            own_cards = picker.choices.own_cards
            return [
                Item(
                    ("mix", mix),
                    label,
                    place(row),
                    partial(picker.mix, mix),
                    checked=mix is own_cards,
                    hint=hint,
                )
                for row, (mix, (label, hint)) in enumerate(_MIXES.items())
            ]
        advice = card_advice(picker.next_match)[:1] if self.ticked() else []
        return [
            Item(("remedy", row), remedy.label, place(row), partial(self._apply, remedy), colour=theme.GREEN)
            for each in advice
            for row, remedy in enumerate(each.remedies)
        ]

    def _apply(self, remedy: Remedy) -> None:
        self._picker.change(remedy.choices)

    def _new_deck(self) -> None:
        from game.decks.template import write_template

        library, stack = self._picker.library, self._picker.menu.stack
        file = library.free_path(stack.canvas.tr(msg("My deck")), ".xlsx")
        write_template(file, stack.canvas.tr)
        stack.go(OpenDeck(library.name_of(file)))
        stack.notify(msg("Here are three examples. Choose Edit, write your own cards, and save."))

    def draw(self, canvas: Canvas) -> None:
        if not self._names:
            canvas.slab(_DECKS, theme.NIGHT, depth=0)
            _, picture, words, _ = columns(_DECKS.inflate(0, -60), (60, 220, FILL, 40), gap=20)
            draw_picture(canvas, "packs/own", picture)
            invitation = msg(
                "Family jokes, holiday memories, this week’s vocabulary…\n"
                "Drop a file on this window: a spreadsheet, or a plain list of words."
            )
            canvas.text(invitation, theme.prose(36), words)
