"""Which modules a package may leave out, found by trial on the Python that builds it.

The game is exercised with every candidate blocked. Whenever that fails for want of one, that one
is kept and the trial runs again. So a new Python that needs another module gets it.
"""

import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parent.parent
# Each of these costs size or start-up time, and the game's own code never calls it.
CANDIDATES = """
    _asyncio _bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _decimal
    _hashlib _lzma _multibytecodec _ssl _uuid _zstd asyncio bz2 csv curses dataclasses decimal
    doctest email fractions ftplib gzip http importlib.metadata importlib.resources inspect logging
    lzma multiprocessing numpy OpenGL pdb PIL pkg_resources pkgutil pydoc readline setuptools ssl
    statistics tarfile tkinter tracemalloc unittest urllib.request webbrowser xml xmlrpc zipfile
    pygame._data_classes pygame._debug pygame._sdl2 pygame.freetype pygame._freetype pygame.ftfont
    pygame.mixer pygame.mixer_music pygame.sndarray pygame.surfarray pygame.system pygame.typing
""".split()  # noqa: SIM905
_WANTED = "The game wants "


def unused() -> list[str]:
    blocked = list(CANDIDATES)
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SOLITAIRE_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        while True:
            command = [sys.executable, __file__, *blocked]
            trial = subprocess.run(command, env=environment, capture_output=True, text=True)
            if trial.returncode == 0:
                return blocked
            wanted = trial.stderr.rpartition(_WANTED)[2].strip()
            if wanted not in blocked:
                raise RuntimeError(f"the game does not run:\n{trial.stderr}")
            blocked.remove(wanted)


def _exercise(blocked: list[str]) -> None:
    """Imports all that the source names, even late, and runs what makes Python import more."""
    import ast

    sources = [ast.parse(path.read_bytes()) for path in (ROOT / "solitaire").rglob("*.py")]
    nodes = [node for source in sources for node in ast.walk(source)]
    names = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    names |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    for name in blocked:
        sys.modules[name] = None  # type: ignore[assignment]
    sys.path.insert(0, str(ROOT))
    for name in sorted(names - {"accesskit"}):  # It is all native code, which Wine cannot load.
        import_module(name)
    if "inspect" not in blocked:
        import_module("zipfile")  # PyInstaller's hook for inspect needs it.

    import platformdirs
    import pygame

    from solitaire import cli
    from solitaire.storage.error_log import current_error
    from solitaire.words.language import use_language

    platformdirs.user_data_dir("solitaire")
    use_language("ru")
    pygame.display.init()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    for words in ("play", "solve mcclellan 54", "review mcclellan 1 d --json"):
        assert cli.main(words.split()) == 0
    try:
        cli.main(["--help"])
    except SystemExit:
        current_error()


if __name__ == "__main__":
    try:
        _exercise(sys.argv[1:])
    except ModuleNotFoundError as error:
        sys.exit(f"{_WANTED}{error.name}")
