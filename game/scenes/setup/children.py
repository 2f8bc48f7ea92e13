"""“Any children?”, which a family is asked once it has given its names."""

from __future__ import annotations

from game.rules.teams import Help
from game.setup.people import People
from game.text.messages import msg
from game.ui.checklist import Checklist


def ask_for_children(people: People) -> Checklist[str]:
    def is_child(name: str) -> bool:
        player = people.roster.player(name)
        return player is not None and Help.CHILD in player.help

    def toggle(name: str) -> None:
        if player := people.roster.player(name):  # They may have left since, on their phone.
            people.toggle_help(player, Help.CHILD)

    names = {name: name for name in people.roster.names}
    caption = msg("Tick them: they get children’s cards, and more time.")
    return Checklist("children", msg("Any children?"), lambda: caption, names, is_child, toggle)
