"""Compiles the C code. Only an install or a build does so, and never the game itself.

This module imports nothing of the game, since installing runs it before the game can be imported.
"""

import os
import platform
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent
LIBRARY = FOLDER / ("coach.dll" if sys.platform == "win32" else "coach.so")
# For a system with no C compiler: pip fetches this one for the build, and does not keep it.
COMPILER_PACKAGE = "ziglang>=0.13"

_FLAGS = ["-O3", "-g0", "-shared", "-fPIC"]
_OLDEST_MACOS = {"arm64": "11.0", "x86_64": "10.13"}
_TRIAL = "#include <string.h>\nsize_t length(const char *text) { return strlen(text); }\n"


def wheel_platform() -> str:
    """On a Mac, Python's own platform may name two processors, or a version that no tag has."""
    name = sysconfig.get_platform()
    if platform.system() == "Darwin":
        name = f"macosx-{_OLDEST_MACOS[platform.machine()]}-{platform.machine()}"
    return name.replace("-", "_").replace(".", "_")


def _system_compiler() -> list[str]:
    if platform.system() != "Darwin":
        return ["cc"]
    processor = platform.machine()
    return ["cc", "-arch", processor, f"-mmacosx-version-min={_OLDEST_MACOS[processor]}"]


def _zig() -> list[str]:
    command = [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline"]
    if platform.system() != "Darwin":
        return command
    processor = platform.machine()
    target = f"{processor.replace('arm64', 'aarch64')}-macos.{_OLDEST_MACOS[processor]}"
    return [*command, "-target", target]


def _has_apples_tools() -> bool:
    """Without them, a Mac's `cc` only opens a dialog that offers to install them."""
    answer = subprocess.run(["xcode-select", "--print-path"], capture_output=True)
    return answer.returncode == 0 and Path(os.fsdecode(answer.stdout.strip())).is_dir()


@cache
def has_system_compiler() -> bool:
    """Windows always takes Zig, since a `cc` there may link to DLLs that we do not ship."""
    if platform.system() == "Windows":
        return False
    with suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        if platform.system() == "Darwin" and not _has_apples_tools():
            return False
        Path(scratch, "trial.c").write_text(_TRIAL, encoding="utf-8")
        command = [*_system_compiler(), *_FLAGS, "-o", "trial.so", "trial.c"]
        return subprocess.run(command, cwd=scratch, capture_output=True).returncode == 0
    return False


def can_compile() -> bool:
    return has_system_compiler() or find_spec("ziglang") is not None


def build(library: Path = LIBRARY, zig_target: str = "") -> Path:
    """Compiles every C file of this folder. A `zig_target` names another system to compile for."""
    if zig_target:
        compiler = [*_zig(), "-target", zig_target]
    else:
        compiler = _system_compiler() if has_system_compiler() else _zig()
    with tempfile.TemporaryDirectory(dir=library.parent, suffix=".part") as scratch:
        made, sources = Path(scratch, library.name), sorted(FOLDER.glob("*.c"))
        if subprocess.run([*compiler, *_FLAGS, "-o", made, *sources, "-lm"]).returncode:
            raise SystemExit(f"The C code in {FOLDER} does not compile.")
        made.replace(library)  # In one step, since a running game may be loading it.
    return library
