"""Compiles the C code when the game is installed, or a wheel is built."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
native = runpy.run_path(str(ROOT / "solitaire" / "native" / "build.py"))


class NativeHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """So that installing needs no compiler of the system's."""
        return [] if native["has_system_compiler"]() else [native["COMPILER_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data |= {"pure_python": False, "tag": f"py3-none-{native['wheel_platform']()}"}
        library = native["LIBRARY"]
        if version == "editable":
            native["build"](library)
        else:  # A wheel's library is made elsewhere, since the checkout may be read-only.
            self._scratch = tempfile.TemporaryDirectory()
            made = native["build"](Path(self._scratch.name, library.name))
            build_data["force_include"][str(made)] = library.relative_to(ROOT).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
