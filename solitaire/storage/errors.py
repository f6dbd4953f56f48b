"""What reading a stored file can raise."""

from solitaire.engine.errors import SolitaireError


class StorageError(SolitaireError):
    """A file cannot be reached: no permission, no space, or another program holds it."""


class DamagedFileError(StorageError):
    """A file is empty, cut off or wrongly edited."""


class NewerFormatError(StorageError):
    """A file comes from a later version of the game, and must be left as it is."""
