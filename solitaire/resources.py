"""Where the game finds the files that ship with it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def is_checkout() -> bool:
    return not (_PACKAGE / "seeds").is_dir()


def resource(folder: str, *names: str) -> Path:
    """A file of `assets/` or `seeds/`: inside the package once built, beside it in a checkout."""
    return (_PACKAGE.parent if is_checkout() else _PACKAGE).joinpath(folder, *names)
