"""Records the manual's pictures from the real game: `python -m assets.source.pictures`. It needs ffmpeg."""

import os
import subprocess
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from tests.support.game import ENTER, FOUND, PASS, Game

PICTURES = Path(__file__).resolve().parents[2] / "docs" / "pictures"
FRAMES_A_SECOND = 12.5
#: The stretches of the demo match that the animation keeps, in seconds.
CUTS = ((6.3, 13.8), (32.4, 36.6))
PLAYERS = ("Zoé", "Hugo", "Mamie", "Inès", "Léo", "Sam")
PALETTE = "split[a][b];[a]palettegen=max_colors={}[p];[b][p]paletteuse=bayer:4:diff_mode=rectangle"


def ffmpeg(source: Path, width: int, colours: int, name: str) -> None:
    scale = f"scale={width}:-1:flags=lanczos,{PALETTE.format(colours)}"
    command = [
        "ffmpeg",
        "-v",
        "error",
        "-y",
        "-f",
        "image2",
        "-framerate",
        str(FRAMES_A_SECOND),
        "-pattern_type",
        "glob",
    ]
    subprocess.run([*command, "-i", source, "-filter_complex", scale, PICTURES / name], check=True)


def still(game: Game, name: str) -> None:
    pygame.image.save(game.app.windows.tv.picture, game.folder / "still.png")
    ffmpeg(game.folder / "still.png", 1280, 256, name)


def recording(game: Game) -> None:
    while game.now < CUTS[-1][1]:
        game.frame(1 / FRAMES_A_SECOND)
        if any(start <= game.now < end for start, end in CUTS):
            pygame.image.save(game.app.windows.tv.picture, game.folder / f"{game.now:08.3f}.bmp")
    ffmpeg(game.folder / "*.bmp", 800, 200, "demo.gif")

    game.start()
    game.key(ENTER)
    game.wait(1)
    still(game, "setup.png")

    game.start("--quick", *(f"--player={number % 2}:{name}" for number, name in enumerate(PLAYERS)))
    game.play_turn(*[FOUND] * 9)
    game.start_turn()
    game.file(FOUND, FOUND, PASS, FOUND, FOUND)
    game.wait(19)
    still(game, "turn.png")
    game.wait_for_review()
    game.key(ENTER)
    game.wait(6)
    still(game, "board.png")
    while not game.events("won"):
        game.play_turn(*[FOUND] * (6 + game.table.match.team))
    game.until(lambda: game.scene == "victory")
    game.wait(4)
    still(game, "victory.png")


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        game = Game(Path(folder), "--demo")
        recording(game)
        game.close()
