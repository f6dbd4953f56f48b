"""Where the game finds the files that ship with it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def is_checkout() -> bool:
    """Return whether the game runs from its source tree, as opposed to an installed package."""
    return not (_PACKAGE / "seeds").is_dir()


def resource(folder: str, *names: str) -> Path:
    """Return the path of a shipped file. `folder` is "assets" or "seeds".

    Those folders lie inside the package once it is built, and beside it in a source tree.
    """
    return (_PACKAGE.parent if is_checkout() else _PACKAGE).joinpath(folder, *names)
