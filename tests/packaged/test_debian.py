"""The Debian package: checked, installed under a root of its own, played, upgraded and removed."""

import os
import re
import shutil
import subprocess

import pytest

from solitaire import __version__
from solitaire.cli.arguments import parser_for
from solitaire.cli.main import COMMAND_NAMES
from tests.cases import ROOT
from tests.desktop import wait_until
from tests.packaged.needs import need
from tools import linux_downloads

pytestmark = pytest.mark.packaged


@pytest.fixture
def deb(downloads):
    need("dpkg", "dpkg-deb")
    return next(downloads.glob("*.deb"))


def test_lintian_finds_no_error(deb):
    need("lintian")
    done = subprocess.run(["lintian", "--fail-on", "error", deb], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_saved_games_outlive_an_upgrade_and_a_removal(deb, downloads, start, desktop, tmp_path):
    root = tmp_path / "root"
    (root / "var/lib/dpkg").mkdir(parents=True)
    command = root / "usr/bin/solitaire"

    def dpkg(*words):
        """That root has no C library of its own, so dependencies are not checked."""
        options = [f"--root={root}", f"--log={tmp_path}/log", "--force-depends,not-root,bad-path"]
        subprocess.run(["dpkg", *options, *words], check=True, capture_output=True)

    def draw(record):
        player = start(*["play", "mcclellan 1"] * (record == "mcclellan 1 d"), command=[command])
        player.keys("d")
        wait_until(lambda: str(player.game().record()) == record, what=record)
        assert player.quit() == 0
        return player

    dpkg("--install", deb)
    assert desktop.run(root / "usr/games/solitaire", "--version") == f"solitaire {__version__}\n"
    entry = (root / "usr/share/applications/mcclellan-solitaire.desktop").read_text()
    icon = re.search("Icon=(.*)", entry)[1]
    assert (root / f"usr/share/icons/hicolor/48x48/apps/{icon}.png").exists()
    assert (root / "usr/share/doc/mcclellan-solitaire/licences/pygame-ce.txt").exists()
    draw("mcclellan 1 d")

    later = shutil.copytree(downloads / "solitaire", tmp_path / "later", symlinks=True)
    next(later.rglob("mcclellan-rejected.csv")).unlink()
    dpkg("--install", linux_downloads.deb(later, tmp_path, "99.0.0"))
    assert not list(root.rglob("mcclellan-rejected.csv"))
    player = draw("mcclellan 1 d d")

    dpkg("--remove", "mcclellan-solitaire")
    assert (os.listdir(root), player.game().moves) == (["var"], 2)  # noqa: PTH208


def test_the_manual_page_has_every_command_and_option():
    page = (ROOT / "packaging/linux/solitaire.6").read_text(encoding="utf-8").replace("\\", "")
    helps = " ".join(parser_for(command).format_help() for command in COMMAND_NAMES)
    assert [
        word for word in {*COMMAND_NAMES, *re.findall(r"--\w+", helps)} if word not in page
    ] == []


def test_a_release_gives_the_appstream_data_its_real_addresses(monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "owner/name")
    monkeypatch.setenv("GITHUB_SHA", "abc")
    assert "/owner/name/abc/docs/screenshot.png</image>" in linux_downloads.metainfo()
