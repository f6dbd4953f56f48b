"""The generated parts of a package, for build.spec: icon, version resource and licences."""

import importlib.metadata
import shutil
import sys
import sysconfig
from pathlib import Path

import font_source_sans_pro
import pygame

ROOT = Path(__file__).parent.parent


def icon(folder: Path, side: int = 512) -> Path:
    """PyInstaller turns this into an .ico or .icns, with Pillow."""
    path = folder / "solitaire.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets" / "icon.svg", (side, side)), path)
    return path


def licences(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(ROOT / "packaging" / "licences", folder)
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = (home / name for home in homes for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"))
    texts = {
        "solitaire": ROOT / "LICENSE",
        "python": next(path for path in pythons if path.exists()),
        "pygame-ce": Path(pygame.__file__).parent / "docs" / "generated" / "LGPL.txt",
        "source-sans-pro": Path(font_source_sans_pro.font_directory) / "LICENSE.txt",
    }
    for name in ("accesskit", "platformdirs", "pyinstaller"):
        files = importlib.metadata.files(name) or ()
        found = [file for file in files if file.name.startswith(("LICENSE", "COPYING"))]
        for number, licence in enumerate(file for file in found if "dist-info" in str(file)):
            texts[f"{name}-{number + 1}" if number else name] = Path(licence.locate())
    for name, path in texts.items():
        shutil.copyfile(path, folder / f"{name}.txt")
    return folder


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
