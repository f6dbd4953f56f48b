"""The Windows installer, from a built folder. NSIS runs on Linux too.

python -m tools.windows_downloads FOLDER    makes it from FOLDER/solitaire
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from solitaire import __version__
from tools import bundle_parts
from tools.bundle_parts import ROOT

_PICTURE_SIZE, _FELT = (164, 314), "#1f6b45"  # The size is that of NSIS's last page.


def makensis() -> str | None:
    """On Windows, NSIS does not add itself to the PATH."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return shutil.which("makensis") or (str(usual) if usual.exists() else None)


def installer(built: Path, dist: Path, version: str) -> Path:
    path = dist / f"solitaire-{version}-windows-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        icon, picture = Path(scratch, "icon.ico"), Path(scratch, "picture.bmp")
        with Image.open(bundle_parts.icon(Path(scratch), 256)) as drawn:
            drawn.save(icon)
            cloth, small = Image.new("RGB", _PICTURE_SIZE, _FELT), drawn.resize((128, 128))
        cloth.paste(small, (18, 60), small)
        cloth.save(picture)
        values = {"BUILT": built, "ICON": icon, "PICTURE": picture, "OUTPUT": path}
        defines = [f"-D{name}={value}" for name, value in (values | {"VERSION": version}).items()]
        options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines]
        subprocess.run([makensis(), *options, ROOT / "packaging" / "installer.nsi"], check=True)
    return path


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    print(installer(folder / "solitaire", folder, __version__))
