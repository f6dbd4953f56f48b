"""The built program, unpacked as a player would, into a path with spaces."""

import os
import shlex
import subprocess
import sys
import tarfile

import pytest

from solitaire.storage.settings import Settings, dump_settings
from tests.cases import ROOT
from tests.desktop import Desktop, Player
from tests.packaged.needs import need, need_pythons_library
from tests.window import NO_TIPS


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the packaged game is played on Linux only")
    need("Xvfb", "xdotool", "objdump")
    need_pythons_library()
    folder = tmp_path_factory.mktemp("package")
    # The archive's size is checked as it is released. The Debian package holds the same files.
    os.environ["DPKG_DEB_COMPRESSOR_LEVEL"] = "0"
    subprocess.run([sys.executable, ROOT / "tools" / "package.py", folder / "dist"], check=True)
    return folder / "dist"


@pytest.fixture(scope="session")
def unpacked(downloads):
    folder = downloads.parent
    with tarfile.open(next(downloads.glob("*.tar.xz"))) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder / "My games é")
    return folder / "My games é" / "solitaire"


@pytest.fixture
def program(request):
    """SOLITAIRE_PROGRAM names another build to play, such as `wine solitaire.exe`."""
    if other := os.environ.get("SOLITAIRE_PROGRAM"):
        return shlex.split(other)
    return [request.getfixturevalue("unpacked") / "solitaire"]


@pytest.fixture
def desktop(program):
    desktop = Desktop((1100, 760))
    yield desktop
    desktop.close()


@pytest.fixture
def start(desktop, program, home, tmp_path):
    """Starts it from an unrelated folder, with no Python to be found."""
    home.mkdir()
    width, height = desktop.size
    settings = Settings(
        tips_seen=NO_TIPS, auto_finish="off", window_width=width, window_height=height
    )
    settings = settings._replace(language=os.environ.get("SOLITAIRE_TEST_LANGUAGE", "system"))
    # Under Wine, a window with a frame cannot be made to fill the display.
    settings = settings._replace(full_screen="SOLITAIRE_PROGRAM" in os.environ)
    (home / "settings.json").write_bytes(dump_settings(settings))
    environment = {} if "SOLITAIRE_PROGRAM" in os.environ else {"PATH": "/nowhere"}

    def start_game(*arguments, command=program, variables=None, **options):
        variables = environment | (variables or {})
        return Player(desktop, [*command, *arguments], home, variables, cwd=tmp_path, **options)

    return start_game
