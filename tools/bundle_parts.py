"""For build.spec: the parts of a package that are ours to make, and the check that it runs."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

ROOT = Path(__file__).parent.parent


def icon(folder: Path, side: int = 512) -> Path:
    """PyInstaller turns this into an .ico or .icns, with Pillow."""
    path = folder / "solitaire.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "icon.svg", (side, side)), path)
    return path


def windows_version(version: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version.split(".")), 0)
    fields = {
        "FileDescription": "Solitaire",
        "ProductName": "Solitaire: McClellan and Cornelius",
        "FileVersion": version,
        "ProductVersion": version,
        "OriginalFilename": "solitaire.exe",
        "LegalCopyright": "MIT licence",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), english])


def forget_build_folder(library: Path) -> None:
    """A Linux library may look for others in a folder of the machine that compiled it."""
    headers = subprocess.run(["objdump", "-p", library], capture_output=True, check=True).stdout
    own_folder = b"$ORIGIN\0"
    for folder in re.findall(rb"^ +R(?:UN)?PATH +(/[^$\n]{7,})$", headers, re.MULTILINE):
        # The text keeps its length and its end, which another name in the file may share.
        changed = own_folder + folder[len(own_folder) :]
        library.write_bytes(library.read_bytes().replace(folder + b"\0", changed + b"\0", 1))


def check(dist: Path) -> None:
    """Runs the built program's own check. A program that fails it is removed."""
    built = [dist / "solitaire", dist / "Solitaire.app"]
    folder = built[1] / "Contents" / "MacOS" if sys.platform == "darwin" else built[0]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        command, log = [folder / "solitaire", "--self-check", home], Path(home, "errors.log")
        try:
            subprocess.run(command, cwd=home, timeout=120, check=True)
        except (subprocess.SubprocessError, OSError) as error:
            for each in built:
                shutil.rmtree(each, ignore_errors=True)
            report = log.read_text(encoding="utf-8") if log.exists() else ""
            raise SystemExit(f"The built program does not run: {error}\n{report}") from None
