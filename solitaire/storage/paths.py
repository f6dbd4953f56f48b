"""The folders in which the game writes. The variable `SOLITAIRE_HOME` redirects them all."""

import os
from pathlib import Path

import platformdirs

from solitaire.resources import is_checkout, resource


def home() -> Path:
    """Return the player's folder, which holds the saved games, the settings and the error log."""
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return Path(chosen)

    # Plain "solitaire" could be another program's folder.
    return Path(platformdirs.user_data_dir("mcclellan-solitaire", appauthor=False))


def survey_folder() -> Path:
    """Return the folder in which `solitaire survey` writes the seeds that it has graded.

    That is the source tree's own `seeds/`. Once the game is installed, or if `SOLITAIRE_HOME` is
    set, it is `seeds/` in the player's folder.
    """
    if is_checkout() and not os.environ.get("SOLITAIRE_HOME"):
        return resource("seeds")
    return home() / "seeds"


def export_folder() -> Path:
    """Return the folder for exported games: `SOLITAIRE_HOME` if set, or else Documents."""
    if os.environ.get("SOLITAIRE_HOME"):
        return home()

    return platformdirs.user_documents_path()
