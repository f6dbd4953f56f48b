"""Where the game keeps the player's files."""

import os
from pathlib import Path

import platformdirs

from solitaire.resources import is_checkout, resource


def home() -> Path:
    """The folder for all that the game stores."""
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return Path(chosen)

    # Plain "solitaire" could be another program's folder.
    return Path(platformdirs.user_data_dir("mcclellan-solitaire", appauthor=False))


def survey_folder() -> Path:
    """A checkout's own `seeds/`. Once installed, or with `SOLITAIRE_HOME` set, the player's."""
    if is_checkout() and not os.environ.get("SOLITAIRE_HOME"):
        return resource("seeds")
    return home() / "seeds"


def export_folder() -> Path:
    """The player's documents, unless `SOLITAIRE_HOME` is to hold everything."""
    if os.environ.get("SOLITAIRE_HOME"):
        return home()

    return platformdirs.user_documents_path()
