"""The tiles that tell the next match at a glance. Each opens the screen that changes it."""

from __future__ import annotations

from collections.abc import Callable

from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.secrecy import CardView
from game.scenes.setup import pictures, questions
from game.scenes.setup.board_picker import BoardPicker, Boards, short_board_name
from game.scenes.setup.card_views import view_picture
from game.setup.lengths import estimate
from game.setup.next_match import NextMatch
from game.setup.presets import players_of
from game.table.card_views import CardViews
from game.text.messages import Message, msg, nmsg
from game.text.names import card_view_name
from game.ui.gallery import PictureTile
from game.ui.qr_code import join_line
from game.ui.routes import EditTeam, Route
from game.ui.stack import Scene

_PACKS_SHOWN = 3


class Summary:
    def __init__(self, scene: Scene, next_match: NextMatch, views: CardViews) -> None:
        self._scene, self._next_match, self._views = scene, next_match, views
        self._boards = Boards(next_match)
        #: Finding them looks at the disk, which is too slow for each frame.
        self._kinds: dict[tuple[str, ...], list[str]] = {}

    def opener(self, screen: Callable[[NextMatch], Scene]) -> Callable[[], None]:
        return lambda: self._scene.stack.push(screen(self._next_match))

    def players(self) -> PictureTile:
        choices = self._next_match.choices
        names, count = [player.name for player in players_of(choices)], len(choices.teams)
        label, value = msg("Players"), questions.WAYS[choices.mode][0]
        if choices.mode is ModeName.TEAMS:
            value = questions.team_count_label(choices.mode, count)
        if names:
            label = nmsg("{n} player", "{n} players", len(names))
        hint: Message | str = msg("Names are optional. With them, the game says whose turn it is.")
        if 0 < len(", ".join(names)) <= 100:
            hint = " / ".join(", ".join(team.names) for team in choices.teams if team.players)
        picture = pictures.pawns(choices.teams + MODES[choices.mode].extra_pawns)
        return PictureTile(0, label, picture, self._scene.link(EditTeam(0)), value, hint=hint)

    def board(self) -> PictureTile:
        name = self._next_match.choices.board
        picture, spaces = self._boards.picture(name), self._boards.spaces(name)
        hint = msg("Choose another board.")
        return PictureTile(
            "board", spaces, picture, self.opener(BoardPicker), short_board_name(name), hint=hint
        )

    def length(self) -> PictureTile:
        choices = self._next_match.choices
        minutes = estimate(choices, self._next_match.track).minutes
        label = nmsg("{n} round", "{n} rounds", choices.rounds) if choices.rounds else msg("To the finish")
        picture, hint = pictures.clock(round(minutes)), msg("Choose how long to play.")
        ask = self.opener(questions.ask_length)
        return PictureTile("length", label, picture, ask, questions.about(minutes), hint=hint)

    def cards(self) -> PictureTile:
        next_match = self._next_match
        count = nmsg("{n} card", "{n} cards", len(next_match.pool.entries))
        decks = next_match.choices.decks
        if decks not in self._kinds:
            self._kinds[decks] = next_match.catalogue.deck_kinds(next_match.choices)
        kinds = self._kinds[decks]
        shown = ["setup/pencil"] * bool(next_match.choices.guest_cards) + [f"packs/{kind}" for kind in kinds]
        picture, hint = pictures.art(*shown[:_PACKS_SHOWN]), msg("Decks, levels and themes.")
        return PictureTile("cards", msg("Cards"), picture, self._scene.link(Route.CARDS), count, hint=hint)

    def card_view(self) -> PictureTile:
        views = self._views
        url = views.phones_url if CardView.PHONE in views.in_use else None
        return PictureTile(
            "card_views",
            msg("Who sees the card"),
            pictures.qr_code(url) if url else view_picture(max(views.in_use)),
            self._scene.link(Route.CARD_VIEWS),
            card_view_name(views.in_use),
            hint=join_line(url) if url else msg("Backs turned, a second screen, or phones."),
        )
