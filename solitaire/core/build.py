"""Compiles the C code. Only an install or a build does so, and never the game itself.

This module imports nothing of the game, since installing runs it before the game can be imported.
"""

import os
import platform
import re
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent
LIBRARY = FOLDER / ("core.dll" if sys.platform == "win32" else "core.so")
INTERFACE = FOLDER / "_interface.py"
# For a system with no C compiler: pip fetches this one for the build, and does not keep it.
COMPILER_PACKAGE = "ziglang>=0.13"

_FLAGS = ["-O3", "-g0", "-shared", "-fPIC", "-fwrapv"]  # The network's 16-bit sums wrap round.
if sys.platform == "linux":
    _FLAGS.append("-fno-semantic-interposition")  # Or no public function would be inlined.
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


def build(library: Path = LIBRARY, zig_target: str = "", flags: Sequence[str] = ()) -> Path:
    """Compiles every C file of this folder. A `zig_target` names another system to compile for."""
    if zig_target:
        compiler = [*_zig(), "-target", zig_target]
    else:
        compiler = _system_compiler() if has_system_compiler() else _zig()
    with tempfile.TemporaryDirectory(dir=library.parent, suffix=".part") as scratch:
        made, whole = Path(scratch, library.name), Path(scratch, "whole.c")
        write_as_one(sorted(FOLDER.glob("*.c")), whole)
        if subprocess.run([*compiler, *_FLAGS, *flags, "-o", made, whole]).returncode:
            raise SystemExit(f"The C code in {FOLDER} does not compile.")
        made.replace(library)  # In one step, since a running game may be loading it.
    return library


def write_as_one(sources: Sequence[Path], whole: Path) -> None:
    """A compiler that sees all files at once can inline across them, on every system."""
    lines = (f'#include "{source.as_posix()}"\n' for source in sources)
    whole.write_text("".join(lines), encoding="utf-8")


def declarations_in(header: Path) -> str:
    """What cffi can read of a header."""
    return re.sub(r"(?m)^#.*", "", header.read_text(encoding="utf-8"))


def write_interface(interface: Path = INTERFACE) -> Path:
    """core.h as a Python module, so that the game need not parse C when it starts."""
    import cffi

    maker = cffi.FFI()
    maker.cdef(declarations_in(FOLDER / "core.h"))
    maker.set_source(f"solitaire.core.{INTERFACE.stem}", None)
    maker.emit_python_code(str(interface))
    return interface
