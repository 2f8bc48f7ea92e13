"""Unpacks and plays what .ci/package.py has put in dist/. With --wine, installs Windows' under Wine."""

import argparse
import filecmp
import os
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from packages import wine
from packages.project import DIST, NAME, ROOT, TITLE, need, run
from packages.trial import Desktop, Trial, check_contents, until

sys.path.append(str(ROOT))  # The phone is the tests' own.
from packages.turn_trial import play_kill_and_resume

NO_SOUND = {"SDL_AUDIODRIVER": "dummy"}
BAD_FLAGS = ("--deck", "perdu.csv")


def starter(program, environment):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return lambda *arguments: subprocess.Popen([program, *arguments], env=environment, **streams)


def desktop_of(environment):
    need({"chromium": "chromium", "xdotool": "xdotool", "xwininfo": "x11-utils"})
    return Desktop(environment, shutil.which("chromium"))


def try_linux(scratch):
    need({"desktop-file-validate": "desktop-file-utils"})
    run("tar", "-xzf", DIST / f"{NAME}-linux.tar.gz", "-C", scratch)
    folder = scratch / NAME
    check_contents(folder / "_internal", folder / "licences")
    before = set(folder.rglob("*"))
    with wine.x_server() as display:
        # An empty PATH: no Python is to be found.
        environment = NO_SOUND | {"DISPLAY": display, "HOME": str(scratch), "LANG": "C.UTF-8", "PATH": ""}
        environment |= {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        trial, desktop = (
            Trial(starter(folder / NAME, environment), scratch),
            desktop_of(os.environ | {"DISPLAY": display}),
        )
        trial.use_every_library()
        play_kill_and_resume(trial, desktop)
        nowhere = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([folder / NAME, *BAD_FLAGS], env=environment, **nowhere) as process:
            desktop.dismiss_message_box(process)
        assert process.returncode == 2
    assert set(folder.rglob("*")) == before, "the game wrote into its own folder"
    run(folder / "add-to-menu.sh", env={"HOME": str(scratch), "PATH": os.defpath}, stdout=subprocess.DEVNULL)
    run("desktop-file-validate", scratch / ".local" / "share" / "applications" / f"{NAME}.desktop")


def try_windows(scratch):
    shutil.unpack_archive(DIST / f"{NAME}-windows.zip", scratch)
    check_contents(scratch / NAME / "_internal", scratch / NAME / "licences")
    Trial(starter(scratch / NAME / f"{NAME}.exe", os.environ | NO_SOUND), scratch).use_every_library()


def try_macos(scratch):
    run("ditto", "-x", "-k", DIST / f"{NAME}-macos.zip", scratch)
    contents = scratch / f"{TITLE}.app" / "Contents"
    check_contents(contents / "Frameworks", contents / "Resources" / "licences")
    Trial(starter(contents / "MacOS" / NAME, os.environ | NO_SOUND), scratch).use_every_library()


def try_wine(scratch):
    with wine.running() as windows:
        home = windows.drive / "users"

        def shortcuts():
            return {link.parent.name.lower() for link in home.rglob(f"{TITLE}.lnk")}

        windows.run(DIST / f"{NAME}-setup.exe", "/S")
        (folder,) = home.glob(f"*/AppData/Local/Programs/{TITLE}")
        assert shortcuts() == {"programs"}
        windows.run(DIST / f"{NAME}-setup.exe", "/S", "/DESKTOP", "/STARTUP")
        assert shortcuts() == {"programs", "desktop", "startup"}
        shutil.unpack_archive(DIST / f"{NAME}-windows.zip", scratch)
        unzipped = scratch / NAME
        files = [str(file.relative_to(unzipped)) for file in unzipped.rglob("*") if file.is_file()]
        assert filecmp.cmpfiles(unzipped, folder, files, shallow=False)[0] == files
        check_contents(folder / "_internal", folder / "licences")
        print("It installs silently, with the shortcuts that are asked for and the same files as the zip.")

        # The zip's copy stands in a folder with an accent, and is the one that has a console.
        Trial(
            partial(windows.start, unzipped / f"{NAME}-console.exe", **NO_SOUND), scratch
        ).use_every_library()
        program, desktop = folder / f"{NAME}.exe", desktop_of(windows.environment)
        play_kill_and_resume(Trial(partial(windows.start, program, **NO_SOUND), scratch), desktop)
        with windows.start("start", "/wait", program, *BAD_FLAGS) as process:  # As Explorer starts it.
            desktop.dismiss_message_box(process)

        (data,) = home.glob(f"*/AppData/Local/{NAME}")
        stored = {file: file.read_bytes() for file in data.iterdir() if file.is_file()}
        windows.run(folder / "uninstall.exe", "/S")
        until(lambda: not folder.exists(), "the uninstaller")
        assert not shortcuts() and data / "match.jsonl" in stored
        assert all(file.read_bytes() == content for file, content in stored.items())
        print("It uninstalls, and the saved match stays.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wine", action="store_true")
    native = {"win32": try_windows, "darwin": try_macos}.get(sys.platform, try_linux)
    with tempfile.TemporaryDirectory(" de Zoé") as scratch:
        (try_wine if parser.parse_args().wine else native)(Path(scratch))
