"""Compiles a tool's own C code together with the core, for this machine alone. Needs `cc`."""

import subprocess
import tempfile
from pathlib import Path
from typing import Any

import cffi

from solitaire.core.build import FOLDER, declarations_in, write_as_one

_FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-finite-math-only", "-fPIC"]
# GCC's loop rewrites make the sums of rows three times slower. Clang ignores these flags.
_GCC_FLAGS = ["-fno-loop-unroll-and-jam", "-fno-loop-interchange", "-fno-semantic-interposition"]


def compile_with_core(header: Path) -> tuple[Any, Any]:
    """The C files beside the header. Gives cffi's interface and the library.

    The header may name the core's structures only behind pointers.
    """
    version = subprocess.run(["cc", "--version"], capture_output=True, text=True, check=True)
    flags = _FLAGS if "clang" in version.stdout else _FLAGS + _GCC_FLAGS
    with tempfile.TemporaryDirectory() as folder:
        source, code, library = (Path(folder, f"tool.{kind}") for kind in ("c", "o", "so"))
        write_as_one([*FOLDER.glob("*.c"), *header.parent.glob("*.c")], source)
        # Linked apart: linking with -ffast-math would change the whole process's arithmetic.
        subprocess.run(["cc", *flags, "-fwrapv", "-c", source, "-o", code], check=True)
        subprocess.run(["cc", "-shared", code, "-o", library, "-lm"], check=True)
        interface = cffi.FFI()
        interface.cdef("typedef void Rules, Weights, View, Game, Line;" + declarations_in(header))
        return interface, interface.dlopen(str(library))
