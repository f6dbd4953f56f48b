"""Runs in the package before the game, and stands in for `pygame.pkgdata`.

That module finds pygame's own files, such as its default icon. Since pygame-ce 2.5.9 it loads a
dozen standard modules to do so, which delays the first cards. In the package they are plain files.
"""

import sys
from pathlib import Path
from types import ModuleType

stand_in = sys.modules["pygame.pkgdata"] = ModuleType("pygame.pkgdata")
stand_in.getResource = lambda name, *_: Path(sys._MEIPASS, "pygame", name).open("rb")  # noqa: SIM115
