"""Where the game finds its own files and keeps the player's."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def resource(folder: str, *names: str) -> Path:
    """A file of `assets/` or `seeds/`: inside the package once built, beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / folder).is_dir() else _PACKAGE.parent
    return root.joinpath(folder, *names)


def home() -> Path:
    """The folder for all that the game stores."""
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return Path(chosen)
    import platformdirs

    # Plain "solitaire" could be another program's folder.
    return Path(platformdirs.user_data_dir("mcclellan-solitaire", appauthor=False))


def survey_folder() -> Path:
    """A checkout's own `seeds/`. Once installed, or with `SOLITAIRE_HOME` set, the player's."""
    in_checkout = not (_PACKAGE / "seeds").is_dir()
    if in_checkout and not os.environ.get("SOLITAIRE_HOME"):
        return resource("seeds")
    return home() / "seeds"
