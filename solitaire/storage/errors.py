"""What using a stored file can raise."""

import errno

from solitaire.engine.errors import SolitaireError
from solitaire.engine.problems import Cause, problem


class StorageError(SolitaireError):
    """A file cannot be reached: no permission, no space, or another program holds it."""


class DamagedFileError(StorageError):
    """A file is empty, cut off or wrongly edited."""


class NewerFormatError(StorageError):
    """A file comes from a later version of the game, and must be left as it is."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments or (problem(Cause.NEWER_FORMAT),))


def from_system(error: OSError) -> StorageError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StorageError(problem(Cause.DISK_FULL))
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StorageError(problem(Cause.NOT_ALLOWED))
    return StorageError(error.strerror or str(error))
