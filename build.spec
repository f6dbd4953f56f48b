# Builds dist/solitaire/ on every platform, and dist/Solitaire.app too on macOS.
# One folder, not one file: docs/building.md has the measurement.
import os
import platform
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import font_source_sans_pro
from PyInstaller.utils.hooks import copy_metadata

ROOT, WORK = Path(SPECPATH), Path(workpath)
sys.path.insert(0, str(ROOT))
from solitaire import __version__
from solitaire.core.build import LIBRARY, OLDEST_MACOS, build, can_compile, write_interface
from tools import bundle_parts, licences

# Only what is certainly unused. pygame imports each of its own parts here optionally.
UNUSED_MODULES = [
    "numpy", "OpenGL", "PIL", "setuptools", "tkinter", "ssl",
    "cffi", "pycparser",  # Only a build parses C. The game needs just _cffi_backend.
    "readline", "_curses", "_pyrepl",  # From 3.13, sqlite3's shell brings these in. Readline is GPL.
    "pygame._debug",
    "multiprocessing",  # PyInstaller's hook for it would load 20 modules before the first cards.
]
# _hashlib brings OpenSSL. `random` needs it only where Python has no SHA-512 of its own.
if find_spec("_sha2") or find_spec("_sha512"):
    UNUSED_MODULES.append("_hashlib")
# pygame's own font is GPL, and its hook takes every Windows DLL whether it is linked or not.
UNUSED_FILES = "freesansbold portmidi freetype.dll".split()
# Every Linux has these. A bundled copy would also be given to the system's sound and graphics drivers.
SYSTEM_FILES = ["libasound.so", "libgcc_s.so", "libstdc++.so", "libz.so"]
FONTS = Path(font_source_sans_pro.font_directory)

glibc = os.environ.get("SOLITAIRE_GLIBC")
zig_target = f"{platform.machine()}-linux-gnu.{glibc}" if glibc else ""
# With no compiler at hand, the library is the one that installing the game has compiled.
library = build(WORK / LIBRARY.name, zig_target) if can_compile() else LIBRARY
write_interface()

analysis = Analysis(
    [str(ROOT / "solitaire" / "__main__.py")],
    pathex=[str(ROOT)],
    binaries=[(str(library), str(LIBRARY.parent.relative_to(ROOT)))],
    datas=[
        (str(ROOT / "assets"), "solitaire/assets"),
        (str(ROOT / "seeds"), "solitaire/seeds"),
        *(
            (str(FONTS / f"SourceSansPro-{weight}.ttf"), "font_source_sans_pro/files")
            for weight in ("Regular", "Semibold", "Bold")
        ),
        # Rubicon reads its own version when it is imported.
        *(copy_metadata("rubicon-objc") if sys.platform == "darwin" else ()),
    ],
    excludes=UNUSED_MODULES,
    optimize=2,
)


def used(entries):
    """That hook also puts a second copy of pygame's DLLs at the top."""
    twice = {Path(name).name for name, _, _ in entries if Path(name).parent.name == "pygame"}
    return [
        (name, *rest)
        for name, *rest in entries
        if name not in twice and not any(word in name.lower() for word in UNUSED_FILES + SYSTEM_FILES)
    ]


binaries, modules = used(analysis.binaries), [name for name, _, _ in analysis.pure]
licences.write(WORK / "licences", licences.needed(modules, binaries))
texts = [(f"licences/{path.name}", str(path), "DATA") for path in (WORK / "licences").iterdir()]

icon = str(bundle_parts.icon(WORK))
windows = sys.platform == "win32"
program = EXE(
    PYZ(analysis.pure),
    # That hook serves code that reads its own source, and would load inspect at every start.
    [script for script in analysis.scripts if script[0] != "pyi_rth_inspect"],
    exclude_binaries=True,
    name="solitaire",
    console=False,
    icon=None if sys.platform == "linux" else icon,
    version=bundle_parts.windows_version(__version__) if windows else None,
    manifest=str(ROOT / "packaging" / "windows.manifest") if windows else None,
)
folder = COLLECT(program, binaries, used(analysis.datas), texts, name="solitaire")

if sys.platform == "linux":
    # Not strip=True: that also takes pygame_ce.libs, which is stripped and patched already.
    internal = Path(folder.name) / "_internal"
    libraries = [*internal.glob("libpython*"), *internal.rglob("*.so")]
    subprocess.run(["strip", *map(os.fspath, libraries)], check=True)
    for each in libraries:
        bundle_parts.forget_build_folder(each)
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Solitaire.app",
        icon=icon,
        bundle_identifier="games.mcclellan.solitaire",
        version=__version__,
        info_plist={
            "LSMinimumSystemVersion": OLDEST_MACOS[platform.machine()],
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )

bundle_parts.check(Path(DISTPATH))
