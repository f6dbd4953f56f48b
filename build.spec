# Builds dist/solitaire/ on every platform, and dist/Solitaire.app too on macOS.
# One folder, not one file: docs/building.md has the measurement.
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import font_source_sans_pro

ROOT, WORK = Path(SPECPATH), Path(workpath)
sys.path[:0] = [str(ROOT), str(ROOT / "tools")]
import bundle_parts
from solitaire import __version__

# Each of these costs size or start-up time, and the game never calls it.
UNUSED = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _decimal
    _hashlib _lzma _multibytecodec _ssl _uuid asyncio bz2 csv curses dataclasses decimal doctest
    email fractions ftplib gzip http importlib.metadata importlib.resources inspect logging lzma
    numpy OpenGL pdb PIL pkg_resources pkgutil pydoc readline setuptools ssl statistics tarfile
    tkinter tracemalloc unittest urllib.request webbrowser xml xmlrpc zipfile
    pygame._data_classes pygame._debug pygame._sdl2 pygame.freetype pygame._freetype pygame.ftfont
    pygame.mixer pygame.mixer_music pygame.sndarray pygame.surfarray pygame.system pygame.typing
""".split()
# pygame's own font is GPL, and its hook takes every Windows DLL whether it is linked or not.
UNUSED_FILES = "freesansbold sdl2_mixer portmidi libogg libopus libxmp libwavpack modplug freetype.dll".split()
FONTS = Path(font_source_sans_pro.font_directory)

analysis = Analysis(
    [str(ROOT / "solitaire" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "solitaire/assets"),
        (str(ROOT / "seeds"), "solitaire/seeds"),
        (str(ROOT / "solitaire" / "solver" / "styles.json"), "solitaire/solver"),
        (str(bundle_parts.licences(WORK / "licences")), "licences"),
        *(
            (str(FONTS / f"SourceSansPro-{weight}.ttf"), "font_source_sans_pro/files")
            for weight in ("Regular", "Semibold", "Bold")
        ),
    ],
    excludes=UNUSED,
    optimize=2,
)


def used(entries):
    """That hook also puts a second copy of pygame's DLLs at the top."""
    twice = {Path(name).name for name, _, _ in entries if Path(name).parent.name == "pygame"}
    return [
        (name, *rest)
        for name, *rest in entries
        if name not in twice and not any(word in name.lower() for word in UNUSED_FILES)
    ]


def only_for_surveys(name, path, kind):
    """This hook imports multiprocessing at every start, but only a survey needs it."""
    if name == "pyi_rth_multiprocessing":
        source = textwrap.indent(Path(path).read_text(encoding="utf-8"), "    ")
        wanted = '{"survey", "-c", "--multiprocessing-fork"} & set(sys.argv)'
        path = WORK / "survey_hook.py"
        path.write_text(f"import sys\nif {wanted}:\n{source}", encoding="utf-8")
        name = path.stem
    return name, str(path), kind


icon = str(bundle_parts.icon(WORK))
windows = sys.platform == "win32"
program = EXE(
    PYZ(analysis.pure),
    [only_for_surveys(*script) for script in analysis.scripts],
    exclude_binaries=True,
    name="solitaire",
    console=False,
    icon=None if sys.platform == "linux" else icon,
    version=bundle_parts.windows_version(__version__) if windows else None,
    manifest=str(ROOT / "packaging" / "windows.manifest") if windows else None,
)
folder = COLLECT(program, used(analysis.binaries), used(analysis.datas), name="solitaire")

if sys.platform == "linux":
    # Not strip=True: that also takes pygame's libraries, which are stripped and patched already.
    internal = Path(folder.name) / "_internal"
    libraries = [*internal.glob("libpython*"), *internal.glob("**/lib-dynload/*.so")]
    subprocess.run(["strip", *map(os.fspath, libraries)], check=True)
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Solitaire.app",
        icon=icon,
        bundle_identifier="games.mcclellan.solitaire",
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
