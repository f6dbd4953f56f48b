"""Compiles the coach's C code. It imports nothing of the game, since installing runs it too."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

FOLDER = Path(__file__).parent
LIBRARY = FOLDER / ("coach.dll" if sys.platform == "win32" else "coach.so")
# For a system with no C compiler: pip fetches this one for the build, and does not keep it.
COMPILER_PACKAGE = "ziglang>=0.13"


def is_stale() -> bool:
    """An installed game has no C files, and so is never stale."""
    built = LIBRARY.stat().st_mtime if LIBRARY.exists() else 0
    return any(source.stat().st_mtime > built for source in FOLDER.glob("*.[ch]"))


def _compile(*compiler: str) -> None:
    scratch = LIBRARY.with_name(f"part-{os.getpid()}{LIBRARY.suffix}")
    flags = ["-O3", "-g0", "-shared", "-fPIC", "-o", str(scratch)]
    subprocess.run([*compiler, *flags, str(FOLDER / "coach.c")], check=True)
    scratch.replace(LIBRARY)  # In one step, since another process may be loading it.


def build_with_system_compiler() -> bool:
    with suppress(OSError, subprocess.CalledProcessError):
        _compile("cc")
        return True
    return False


def build() -> Path:
    if is_stale() and not build_with_system_compiler():
        _compile(sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline")
    return LIBRARY
