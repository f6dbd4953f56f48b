"""Compiles the C code when the game is installed, or a wheel is built."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
core = runpy.run_path(str(ROOT / "solitaire" / "core" / "build.py"))


class CoreHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        """So that installing needs no compiler of the system's."""
        return [] if core["has_system_compiler"]() else [core["COMPILER_PACKAGE"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data |= {"pure_python": False, "tag": f"py3-none-{core['wheel_platform']()}"}
        makers = {core["LIBRARY"]: core["build"], core["INTERFACE"]: core["write_interface"]}
        if version == "editable":
            for path, make in makers.items():
                make(path)
        else:  # A wheel's files are made elsewhere, since the checkout may be read-only.
            self._scratch = tempfile.TemporaryDirectory()
            for path, make in makers.items():
                made = make(Path(self._scratch.name, path.name))
                build_data["force_include"][str(made)] = path.relative_to(ROOT).as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
