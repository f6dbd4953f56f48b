"""The Windows installer and screen reader under Wine. tools/wine.sh builds what they need."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from solitaire import __version__
from solitaire.storage.settings import Settings, dump_settings
from tests.desktop import Desktop, Player, wait_until
from tests.window import NO_TIPS
from tools import windows_downloads

WORK = Path(os.environ.get("SOLITAIRE_WINE", ""))
DRIVE, HERE = WORK / "prefix" / "drive_c", Path(__file__).parent
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\mcclellan-solitaire"
LIST_ITEM, TEXT = 50007, 50020  # UI Automation's control types.

pytestmark = [
    pytest.mark.packaged,
    pytest.mark.skipif("SOLITAIRE_WINE" not in os.environ, reason="tools/wine.sh runs these"),
]


@pytest.fixture
def desktop():
    """A running Wine server would not notice the new display."""
    subprocess.run("wineserver -k; wineserver -w", shell=True)
    desktop = Desktop((1100, 760))
    yield desktop
    subprocess.run("wineserver -k; wineserver -w", shell=True)
    desktop.close()


def start(desktop, program, home, *arguments, **variables):
    home.mkdir(parents=True, exist_ok=True)
    if not (home / "settings.json").exists():
        settings = Settings(tips_seen=NO_TIPS, full_screen=True)
        (home / "settings.json").write_bytes(dump_settings(settings))
    return Player(desktop, ["wine", program, *arguments], home, variables)


def files():
    return {path for path in DRIVE.rglob("*") if path.is_file()}


def test_saved_games_outlive_an_upgrade_and_a_removal(desktop, tmp_path):
    [local] = DRIVE.glob("users/*/AppData/Local")
    home, installed = local / "mcclellan-solitaire", local / "Programs" / "McClellan Solitaire"
    shutil.rmtree(home, ignore_errors=True)
    before = files()

    def wine(*words):
        return desktop.spawn(["wine", *words]).wait(240)

    def draw(record, *arguments):
        """In the folder that the game chooses for itself."""
        player = start(desktop, installed / "solitaire.exe", home, *arguments, SOLITAIRE_HOME="")
        player.keys("d")
        wait_until(lambda: str(player.game().record()) == record, what=record)
        return player

    assert wine(next((WORK / "dist").glob("*-setup.exe")), "/S") == 0
    assert [path.name for path in files() - before if path.suffix == ".lnk"] == [
        "McClellan Solitaire.lnk"
    ]
    assert __version__ in desktop.run("wine", "reg", "query", ENTRY)
    later = shutil.copytree(WORK / "dist" / "solitaire", tmp_path / "later")
    next(later.rglob("mcclellan-rejected.csv")).unlink()
    upgrade = windows_downloads.installer(later, tmp_path, "99.0.0")

    player = draw("mcclellan 1 d", "play", "mcclellan 1")
    assert wine(upgrade, "/S") == 2, "it leaves a running game whole"
    assert list(installed.rglob("mcclellan-rejected.csv"))
    assert player.quit() == 0

    assert wine(upgrade, "/S") == 0
    assert not list(installed.rglob("mcclellan-rejected.csv"))
    assert "99.0.0" in desktop.run("wine", "reg", "query", ENTRY)
    player = draw("mcclellan 1 d d")
    assert player.quit() == 0

    assert wine(installed / "uninstall.exe", "/S") == 0
    wait_until(lambda: not installed.exists(), 60, "the removal")
    assert "99.0.0" not in desktop.run("wine", "reg", "query", ENTRY)
    # NSIS removes the program from a copy of itself, which the system's next start deletes.
    left = {path for path in files() - before if "Temp" not in path.parts}
    assert ({path.parent for path in left}, player.game().moves) == ({home}, 2)


def test_another_process_reads_the_screen_readers_tree(desktop, home, tmp_path):
    program = shutil.copytree(WORK / "dist" / "solitaire", tmp_path / "game") / "solitaire.exe"
    repairs = program.with_name("bcryptprimitives.dll")
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", repairs]
    subprocess.run([*compiler, HERE / "wine_repairs.c", "-ladvapi32"], check=True)
    player = start(desktop, program, home, "play", "mcclellan 1")

    def nodes():
        tree = desktop.run("wine", WORK / "python" / "python.exe", HERE / "uia_client.py")
        return json.loads(tree or "[]")

    card = [LIST_ITEM, "10 of spades", "Pile 1, 3 face down"]
    wait_until(lambda: card in nodes(), 90, "the cards")
    player.keys("d")
    wait_until(lambda: [TEXT, "Drew the Ace of spades.", None] in nodes(), 60, "the news")
    player.keys("F1")
    wait_until(lambda: nodes()[1][1] == "Rules", 60, "the dialog")
    assert "Send every card home" in nodes()[1][2], "NVDA reads a dialog's description"
    assert player.quit() == 0
    log = home / "errors.log"
    assert not log.exists() or "adapter" not in log.read_text()
