"""Builds this platform's download: `python tools/package.py [FOLDER]` (default: dist)."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import bundle_parts
from bundle_parts import ROOT

sys.path.insert(0, str(ROOT))
from solitaire import __version__


def package(dist: Path) -> Path:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    name = dist / f"solitaire-{__version__}-{system}-{platform.machine().lower()}"
    for stale in dist.glob(f"{name.name}.*"):  # A build that fails must leave no download.
        stale.unlink()
    work = dist.parent / "build" / sys.platform
    build = ["-m", "PyInstaller", "-y", "--log-level=WARN", "--distpath", dist, "--workpath", work]
    subprocess.run([sys.executable, *build, ROOT / "build.spec"], check=True)
    if system == "windows":
        return Path(shutil.make_archive(str(name), "zip", dist, "solitaire"))
    if system == "macos":  # ditto keeps the bundle's links and signature, which zip does not.
        app, archive = dist / "Solitaire.app", Path(f"{name}.zip")
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
        return archive
    shutil.copytree(ROOT / "packaging" / "linux", dist / "solitaire", dirs_exist_ok=True)
    bundle_parts.icon(dist / "solitaire", 256)
    with tarfile.open(f"{name}.tar.xz", "w:xz") as tar:
        tar.add(dist / "solitaire", "solitaire")
    return Path(f"{name}.tar.xz")


if __name__ == "__main__":
    download = package(Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else ROOT / "dist")
    print(f"{download} ({download.stat().st_size / 1e6:.1f} MB)")
