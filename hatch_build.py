"""Compiles the coach's C code when the game is installed, or a wheel is built."""

import runpy
import sysconfig
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

native = runpy.run_path(str(Path(__file__).parent / "solitaire" / "native" / "build.py"))


class NativeHook(BuildHookInterface):
    def dependencies(self):
        """So that installing needs no compiler of the system's."""
        needs_one = native["is_stale"]() and not native["build_with_system_compiler"]()
        return [native["COMPILER_PACKAGE"]] if needs_one else []

    def initialize(self, version, build_data):
        build_data["artifacts"].append(f"solitaire/native/{native['build']().name}")
        system = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data |= {"pure_python": False, "tag": f"py3-none-{system}"}
