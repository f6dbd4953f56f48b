"""The faults of other packaged games, against the Linux archive."""

import json
import os
import shutil
import subprocess

import pygame
import pytest

from solitaire import __version__
from tests.desktop import wait_until
from tests.packaged.needs import need
from tools import bundle_parts, release

pytestmark = pytest.mark.packaged


def test_the_archive_has_its_licences_and_menu_entry_and_no_gpl_font(unpacked, tmp_path):
    licences = {path.stem for path in (unpacked / "_internal" / "licences").iterdir()}
    assert {"solitaire", "python", "pygame-ce", "sdl2", "source-sans-pro", "nanosvg"} <= licences
    assert {"platformdirs-LICENSE", "accesskit-LICENSE-MIT", "rust-crates"} <= licences
    assert "charset-normalizer-LICENSE" in licences
    notice = (unpacked / "_internal" / "licences" / "README.txt").read_text()
    assert f"pygame-ce/releases/tag/{pygame.__version__}" in notice
    unwanted = "freesans*", "*readline*", "libdbus*", "libasound*"
    assert not [file for name in unwanted for file in unpacked.rglob(name)]
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([unpacked / "add-to-menu.sh"], env=environment, check=True)
    entry = next((tmp_path / "applications").iterdir()).read_text()
    assert f'Exec="{unpacked}/solitaire"\nIcon={unpacked}/solitaire.png' in entry
    assert (unpacked / "solitaire.png").exists()


def test_each_download_is_small_and_runs_as_a_release_checks_it(downloads, capsys):
    release.run_downloads(downloads)
    assert "tar.xz runs." in capsys.readouterr().out


@pytest.mark.parametrize("part", ["assets/coach/mcclellan.weights", "assets/icons/close.svg"])
def test_a_build_that_does_not_run_is_removed(unpacked, tmp_path, part):
    """The first part is the helper's, and the second a dialog's."""
    built = shutil.copytree(unpacked, tmp_path / "solitaire", symlinks=True)
    bundle_parts.check(tmp_path)
    (built / "_internal" / "solitaire" / part).write_bytes(b"spoilt")
    with pytest.raises(SystemExit, match="Traceback"):
        bundle_parts.check(tmp_path)
    assert not built.exists()


def test_the_desktop_entry_and_the_appstream_data_are_valid(unpacked):
    need("desktop-file-validate", "appstreamcli")
    [metainfo] = unpacked.glob("*.metainfo.xml")
    assert f'version="{__version__}"' in metainfo.read_text()
    subprocess.run(["desktop-file-validate", unpacked / "solitaire.desktop"], check=True)
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)


def test_the_command_line_works_in_the_package(desktop, program, home):
    assert desktop.run(*program, "--version").split() == ["solitaire", __version__]
    solved = json.loads(desktop.run(*program, "solve", "mcclellan 3", "--json", "--seconds=1"))
    assert solved["verdict"] == "winnable"
    assert json.loads(desktop.run(*program, "review", "cornelius 1 d", "--json"))["moves"]
    assert "2 winnable" in desktop.run(*program, "survey", "mcclellan", "3-4")


def test_every_dialog_finds_its_art_and_fonts(start, home):
    player = start("play", "cornelius")
    player.keys("d")
    table = player.desktop.screenshot()
    for key in ("n", "F1", "o", "t", "k", "p", "F10", "v Return", "c", "l"):
        player.keys(*key.split())
        wait_until(lambda: player.desktop.screenshot() != table, what=key)
        player.keys("Escape")
    assert player.quit() == 0
    assert not (home / "errors.log").exists()


def test_nothing_crashes_without_standard_output(start, desktop, program):
    without = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *program]
    for words, status in (("show mcclellan 1", 0), ("--help", 0), ("show klondike 1", 2)):
        assert desktop.spawn([*without, *words.split()]).wait(20) == status
    player = start("play", "mcclellan 3", command=without)
    player.keys("h")
    wait_until(lambda: "hint" in player.game().help, what="a hint")
    assert player.quit() == 0


def test_an_unexpected_error_saves_the_game_and_names_the_log(start, unpacked, home, tmp_path):
    broken = shutil.copytree(unpacked, tmp_path / "broken", symlinks=True)
    (broken / "_internal" / "solitaire" / "assets" / "icons" / "close.svg").unlink()
    player = start("play", "cornelius 1", command=[broken / "solitaire"], stderr=subprocess.PIPE)
    player.keys("d", "o")
    assert (
        str(home / "errors.log")
        in b"".join(player.process.stderr.readline() for _ in range(4)).decode()
    )
    wait_until(lambda: not player.desktop.windows(), what="the table to go")
    wait_until(lambda: player.desktop.screenshot().getbbox(), what="the message")
    assert "close.svg" in (home / "errors.log").read_text()
    assert str(player.game().record()) == "cornelius 1 d"


def test_an_error_before_the_window_opens_is_shown_to_a_player_with_no_terminal(
    desktop, unpacked, home, tmp_path
):
    broken = shutil.copytree(unpacked, tmp_path / "broken", symlinks=True)
    next(broken.rglob("font.cpython*")).write_bytes(b"spoilt")
    desktop.spawn([broken / "solitaire"], {"SOLITAIRE_HOME": str(home)}, stderr=subprocess.DEVNULL)
    wait_until(lambda: desktop.screenshot().getbbox(), what="the message")
    assert "font" in (home / "errors.log").read_text()


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
@pytest.mark.parametrize(("layout", "undo"), [("fr", 25), ("ru", 52)])
def test_real_french_and_russian_layouts(start, desktop, layout, undo):
    """By key code, as a keyboard sends them: N, 6, 1, 7, Enter, D, D, and Ctrl with Z."""
    desktop.run("setxkbmap", layout, check=True)
    player = start("play", "mcclellan 1")
    player.keys(57, 15, 10, 16, 36, 40, 40)
    wait_until(lambda: (player.game().seed, player.game().moves) == (617, 2), what="the deal")
    player.keys(f"37+{undo}")
    wait_until(lambda: player.game().moves == 1, what="the undo")


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_the_real_clipboard_carries_a_record_both_ways(start, desktop):
    player = start("play", "mcclellan 1 3-2")
    player.keys("ctrl+c")
    wait_until(
        lambda: desktop.run("xclip", "-o", "-sel", "c") == "mcclellan 1 3-2", what="the copy"
    )
    owner = desktop.spawn(["xclip", "-quiet", "-sel", "c"], stdin=subprocess.PIPE)
    owner.stdin.write("Cornelius\xa0#617, D".encode())
    owner.stdin.close()
    wait_until(lambda: "617" in desktop.run("xclip", "-o", "-sel", "c"), what="the other program")
    player.keys("ctrl+v")
    wait_until(lambda: str(player.game().record()) == "cornelius 617 d", what="the paste")
