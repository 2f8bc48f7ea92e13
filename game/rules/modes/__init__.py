"""One file for each way to play."""

from game.rules.modes.free_for_all import FreeForAll
from game.rules.modes.mode import Mode, ModeName
from game.rules.modes.team_race import Teams
from game.rules.modes.together import Together

MODES: dict[ModeName, Mode] = {
    ModeName.TEAMS: Teams(),
    ModeName.TOGETHER: Together(),
    ModeName.FREE_FOR_ALL: FreeForAll(),
}
