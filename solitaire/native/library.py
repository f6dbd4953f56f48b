"""Finds the compiled C code."""

from solitaire.engine.errors import SolitaireError
from solitaire.native.build import LIBRARY


class MissingLibraryError(SolitaireError):
    pass


def library_path() -> str:
    if not LIBRARY.exists():
        raise MissingLibraryError(
            f"{LIBRARY.name} is missing: install the game again, or in a clone run "
            "'uv sync --reinstall-package mcclellan-solitaire'"
        )
    return str(LIBRARY)
