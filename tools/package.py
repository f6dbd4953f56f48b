"""Builds this system's downloads: `python tools/package.py [FOLDER]` (default: dist).

They are an archive and, on Linux and Windows, an installer.
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
from solitaire import __version__  # noqa: E402
from tools import linux_downloads, windows_downloads  # noqa: E402

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_ENDINGS = {"linux": (".tar.xz", ".deb"), "windows": (".zip", ".exe"), "macos": (".zip",)}


def _archive(dist: Path) -> Path:
    name = dist / f"solitaire-{__version__}-{_SYSTEM}-{platform.machine().lower()}"
    if _SYSTEM == "windows":
        return Path(shutil.make_archive(str(name), "zip", dist, "solitaire"))
    if _SYSTEM == "macos":  # ditto keeps the bundle's links and signature, which zip does not.
        app, archive = dist / "Solitaire.app", Path(f"{name}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
        return archive
    return linux_downloads.archive(dist / "solitaire", Path(f"{name}.tar.xz"))


def _installers(dist: Path) -> list[Path]:
    if _SYSTEM == "linux" and shutil.which("dpkg-deb"):
        return [linux_downloads.deb(dist / "solitaire", dist, __version__)]
    if _SYSTEM == "windows" and windows_downloads.makensis():
        return [windows_downloads.installer(dist / "solitaire", dist, __version__)]
    if _SYSTEM != "macos":
        print("No installer is made: that needs dpkg-deb on Linux, and NSIS on Windows.")
    return []


def package(dist: Path) -> list[Path]:
    for ending in _ENDINGS[_SYSTEM]:  # A build that fails must leave no download.
        for stale in dist.glob(f"*solitaire[-_]{__version__}[-_]*{ending}"):
            stale.unlink()
    work = dist.parent / "build" / sys.platform
    build = ["-m", "PyInstaller", "-y", "--log-level=WARN", "--distpath", dist, "--workpath", work]
    # Modules that need no unpacking make the game start a tenth sooner.
    environment = os.environ | {"PYINSTALLER_ZLIB_COMPRESSION_LEVEL": "0"}
    subprocess.run([sys.executable, *build, ROOT / "build.spec"], env=environment, check=True)
    return [_archive(dist), *_installers(dist)]


if __name__ == "__main__":
    for download in package(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "dist"):
        print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
