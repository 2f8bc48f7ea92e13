import pygame
import pytest
from pygame._sdl2 import controller

from game.controls.controller_db import MAX_MEGABYTES, PLATFORM, read_controller_db
from game.table.intents import Kind, Play
from game.text.translator import Translator
from tests.support.controls import stick

GUID = "03000000341200000100000000000000"
GOOD = f"{GUID},Good pad,a:b0,leftx:a0~,dpup:h0.1,-lefty:-a1,righty:,crc:1a2b,platform:{PLATFORM},"


@pytest.fixture
def db(tmp_path):
    (tmp_path / "Zoé").mkdir()
    return tmp_path / "Zoé" / "gamecontrollerdb.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("platform", ["", f",platform:{PLATFORM},"])
def test_a_line_makes_a_pad_of_an_unknown_joystick(bench, db, encoding, platform):
    device = bench.plug(stick())
    guid = pygame.Joystick(0).get_guid()
    assert bench.source().kind is Kind.JOYSTICK
    lines = [f"{guid},Manette rétro,a:b3,x:b0{platform}", "# Mine", "", "oops", "1234,Phone,platform:Android"]
    db.write_bytes("\r\n".join(lines).encode(encoding))
    bench.restart(controller_db=db)
    bench.frame()
    try:
        assert [bench.tap(device, button)[0].play for button in (3, 0)] == [Play.FOUND, Play.PASS]
        (warning,) = bench.controls.warnings
        assert str(warning).startswith("gamecontrollerdb.txt, line 4, is skipped")
    finally:
        bench.close()
        controller.quit()
        pygame.joystick.quit()  # SDL forgets the mapping.


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("<!DOCTYPE html>", "GUID"),
        (f"{GUID[:-1]},Pad,a:b0", "GUID"),
        (GUID, "at least one button"),
        (f"{GUID},Pad,a:button0", "“a:button0”"),
        (f"{GUID},Pad,a:b0 b:b1", "“a:b0 b:b1”"),
        (f"{GUID},P\0d,a:b0", "plain text"),
    ],
)
def test_a_bad_line_is_named_and_skipped(db, line, cause):
    db.write_text(f"{GOOD}\n{line}\n{GOOD}\n")
    lines, (warning,) = read_controller_db(db)
    assert lines == [GOOD, GOOD]
    assert "line 2" in str(warning)
    assert cause in str(warning)
    assert "La ligne 2" in Translator("fr")(warning)


def test_many_bad_lines_are_counted(db):
    db.write_text("bad\n" * 100)
    _, warnings = read_controller_db(db)
    assert len(warnings) == 6
    assert "95 more lines" in str(warnings[-1])


def test_a_missing_file_is_no_fault(db):
    assert read_controller_db(db) == ([], [])


def test_a_folder_is_named(db):
    db.mkdir()
    assert "gamecontrollerdb.txt could not be loaded" in str(read_controller_db(db)[1][0])


def test_a_huge_file_is_refused(db):
    db.write_text(GOOD + "\n" * MAX_MEGABYTES * 2**20)
    lines, (warning,) = read_controller_db(db)
    assert lines == []
    assert "over 4 MB" in str(warning)
