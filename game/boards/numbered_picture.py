"""The picture of `level show --png`: the board, with each cell's number written on it."""

from __future__ import annotations

import io
from pathlib import Path

import pygame

from game.boards.board import Board
from game.boards.files import cannot_write
from game.boards.picture import overview_bounds, render_part
from game.resources import fonts
from game.text.messages import Problem, msg

_INK, _CREAM = "#1a1140", "#fff6e3"
_READABLE_CELL = 64  # pixels
_LARGEST_SIDE = 4096


def numbered_picture(board: Board) -> pygame.Surface:
    part = overview_bounds(board)
    side = min(board.tile_size)
    scale = min(max(1, -(-_READABLE_CELL // side)), _LARGEST_SIDE / max(part.size))
    surface, viewport = render_part(board, part, scale)
    pygame.font.init()
    font = pygame.font.Font(fonts.DISPLAY, max(11, round(side * scale * 0.28)))
    for position, cell in enumerate(board.cells):
        number = font.render(str(position), True, _CREAM)
        badge = pygame.Rect(
            viewport.to_screen(*cell).topleft, (number.width + number.height // 2, number.height)
        )
        badge.width = max(badge.size)
        pygame.draw.rect(surface, _CREAM, badge.inflate(4, 4), border_radius=badge.height)
        pygame.draw.rect(surface, _INK, badge, border_radius=badge.height)
        surface.blit(number, number.get_rect(center=badge.center))
    return surface


def save_numbered(board: Board, path: Path) -> None:
    encoded = io.BytesIO()
    pygame.image.save(numbered_picture(board), encoded, "png")
    try:
        if path.exists() and any(path.samefile(file) for file in board.files):
            raise Problem(msg("{file} is part of the board. Give the picture another name.", file=str(path)))
        path.write_bytes(encoded.getvalue())
    except OSError as error:
        raise cannot_write(path, error) from None
