"""The archive and the Debian package, from a built folder."""

import gzip
import os
import platform
import shutil
import subprocess
import tarfile
import tempfile
from email.utils import formatdate
from pathlib import Path

from tools import bundle_parts, glibc
from tools.bundle_parts import ROOT

NAME = "mcclellan-solitaire"
METAINFO = "games.mcclellan.solitaire.metainfo.xml"
_LINUX, _DEBIAN = ROOT / "packaging" / "linux", ROOT / "packaging" / "debian"
_ICON_SIDES = (48, 64, 128, 256)
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}
_LGPL_ON_DEBIAN = "On Debian, the LGPL is also in /usr/share/common-licenses/LGPL-2.1."


def _repository() -> str:
    """As `owner/name`. Only a release knows where the project is published."""
    return os.environ.get("GITHUB_REPOSITORY", "")


def _maintainer() -> str:
    owner = _repository().partition("/")[0]
    address = f"{owner}@users.noreply.github.com" if owner else f"nobody@{NAME}.invalid"
    return f"The McClellan and Cornelius developers <{address}>"


def metainfo() -> str:
    """AppStream takes only web addresses, so without a repository they lead nowhere."""
    homepage = files = f"https://{NAME}.invalid"
    if repository := _repository():
        homepage = f"https://github.com/{repository}"
        files = f"https://raw.githubusercontent.com/{repository}/{os.environ['GITHUB_SHA']}"
    template = (_LINUX / METAINFO).read_text(encoding="utf-8")
    return template.format(homepage=homepage, screenshot=f"{files}/docs/screenshot.png")


def archive(built: Path, path: Path) -> Path:
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(path, "w:xz") as tar:
        extras = Path(scratch)
        for name in ("add-to-menu.sh", "solitaire.desktop"):
            shutil.copy(_LINUX / name, extras)
        (extras / METAINFO).write_text(metainfo(), encoding="utf-8")
        bundle_parts.icon(extras, 256)
        tar.add(built, "solitaire")
        for extra in extras.iterdir():
            tar.add(extra, f"solitaire/{extra.name}")
    return path


def _documents(built: Path, version: str) -> dict[str, bytes]:
    """By their places under /usr/share."""
    notice = (built / "_internal" / "licences" / "README.txt").read_text(encoding="utf-8")
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    others = f"The rest of this file is about the folder /usr/share/doc/{NAME}/licences."
    changelog = (
        f"{NAME} ({version}) stable; urgency=low\n\n  * Release {version}.\n\n"
        f" -- {_maintainer()}  {formatdate(localtime=True)}\n"
    )
    return {
        f"applications/{NAME}.desktop": (_LINUX / "solitaire.desktop")
        .read_bytes()
        .replace(b"Icon=solitaire", f"Icon={NAME}".encode()),
        f"doc/{NAME}/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        f"doc/{NAME}/copyright": f"{licence}\n{others}\n\n{notice}\n{_LGPL_ON_DEBIAN}\n".encode(),
        f"icons/hicolor/scalable/apps/{NAME}.svg": (ROOT / "assets" / "icon.svg").read_bytes(),
        f"lintian/overrides/{NAME}": (_DEBIAN / "lintian-overrides").read_bytes(),
        "man/man6/solitaire.6.gz": gzip.compress((_LINUX / "solitaire.6").read_bytes(), mtime=0),
        f"metainfo/{METAINFO}": metainfo().encode(),
    }


def _lay_out(built: Path, usr: Path, version: str) -> None:
    home, share = usr / "lib" / NAME, usr / "share"
    shutil.copytree(built, home, symlinks=True)
    for place, content in _documents(built, version).items():
        (share / place).parent.mkdir(parents=True, exist_ok=True)
        (share / place).write_bytes(content)
    for side in _ICON_SIDES:
        folder = share / "icons" / "hicolor" / f"{side}x{side}" / "apps"
        folder.mkdir(parents=True)
        bundle_parts.icon(folder, side).rename(folder / f"{NAME}.png")
    (home / "_internal" / "licences").rename(share / "doc" / NAME / "licences")
    # Games belong in /usr/games, but that is missing from many a PATH.
    for folder in (usr / "games", usr / "bin"):
        folder.mkdir()
        (folder / "solitaire").symlink_to(f"../lib/{NAME}/solitaire")
    for path in (usr.parent, usr, *usr.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == home / "solitaire" else 0o644)


def deb(built: Path, dist: Path, version: str) -> Path:
    architecture = _ARCHITECTURES[platform.machine()]
    path = dist / f"{NAME}_{version}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        _lay_out(built, root / "usr", version)
        files = [file for file in root.rglob("*") if file.is_file() and not file.is_symlink()]
        control = (_DEBIAN / "control").read_text(encoding="utf-8")
        (root / "DEBIAN").mkdir()
        (root / "DEBIAN").chmod(0o755)
        (root / "DEBIAN" / "control").write_text(
            control.format(
                version=version,
                architecture=architecture,
                maintainer=_maintainer(),
                kilobytes=sum(file.stat().st_size for file in files) // 1024,
                glibc=glibc.as_text(max(glibc.needs_in(built).values())),
            ),
            encoding="utf-8",
        )
        names = sorted(file.relative_to(root) for file in files)
        sums = subprocess.check_output(["md5sum", *names], cwd=root)
        (root / "DEBIAN" / "md5sums").write_bytes(sums)
        build = ["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, path]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return path
