"""Starts SDL's joystick and controller modules, with the user's gamecontrollerdb.txt if there is one.

pygame can only add a mapping to a pad that already has one, so SDL's own loader is called. It accepts
mistyped bindings in silence, so each line is checked first.
"""

from __future__ import annotations

import codecs
import re
import sys
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from game.resources.sdl_library import sdl
from game.text.messages import Message, msg, nmsg

MAX_MEGABYTES = 4
MAX_NAMED_LINES = 5
PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")

_GUID = re.compile(r"[0-9a-fA-F]{32}|xinput|hidapi|default")
_BINDING = re.compile(r"[+-]?[a-z][a-z0-9]*:(b\d{1,3}|[+-]?a\d{1,3}~?|h\d\.\d{1,2})", re.ASCII)
_METADATA = re.compile(r"(platform|crc|hint|type|face|sdk[<>]=):.*|[+-]?[a-z0-9]+:")


def start_controllers(path: Path | None) -> list[Message]:
    """Start both modules, and return the warnings about the file."""
    lines, warnings = read_controller_db(path) if path else ([], [])
    pygame.joystick.init()
    for line in lines:
        sdl().SDL_GameControllerAddMapping(line.encode())
    controller.init()
    return warnings


def read_controller_db(path: Path) -> tuple[list[str], list[Message]]:
    """The valid mappings for this system, and warnings about the other lines."""
    limit = MAX_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        return [], []
    except OSError as error:
        cause = error.strerror or str(error)
        return [], [msg("{file} could not be loaded: {cause}", file=path.name, cause=cause)]
    if len(data) > limit:
        return [], [msg("{file} is over {size} MB, so it is not loaded.", file=path.name, size=MAX_MEGABYTES)]

    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    lines: list[str] = []
    warnings: list[Message] = []
    unnamed = 0
    for number, line in enumerate(re.split(r"\r\n|\r|\n", data.decode(encoding, "replace")), 1):
        fields = [field.strip() for field in line.strip().rstrip(",").split(",")]
        if fields == [""] or fields[0].startswith("#") or _is_for_another_system(fields):
            continue
        if not (fault := _fault(fields)):
            lines.append(",".join([*fields[:2], *filter(None, fields[2:]), ""]))
        elif len(warnings) < MAX_NAMED_LINES:
            warnings.append(
                msg("{file}, line {line}, is skipped: {fault}", file=path.name, line=number, fault=fault)
            )
        else:
            unnamed += 1
    if unnamed:
        warnings.append(
            nmsg(
                "{file}: {n} more line is skipped.",
                "{file}: {n} more lines are skipped.",
                unnamed,
                file=path.name,
            )
        )
    return lines, warnings


def _is_for_another_system(fields: list[str]) -> bool:
    systems = [field.removeprefix("platform:").strip() for field in fields if field.startswith("platform:")]
    return bool(systems) and systems[0].casefold() != PLATFORM.casefold()


def _fault(fields: list[str]) -> Message | None:
    if not _GUID.fullmatch(fields[0]):
        return msg("it does not start with a device’s GUID (32 hexadecimal digits).")
    if "\0" in "".join(fields):
        return msg("it is not plain text.")
    for field in filter(None, fields[2:]):
        if not _BINDING.fullmatch(field) and not _METADATA.fullmatch(field):
            shown = "".join(filter(str.isprintable, field[:30]))
            return msg("“{field}” should look like a:b0, leftx:a0 or dpup:h0.1.", field=shown)
    if not any(map(_BINDING.fullmatch, fields[2:])):
        return msg("it needs a name and then at least one button.")
    return None
