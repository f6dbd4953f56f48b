"""Small tools for files: noticing a change, writing safely, and keeping a damaged one."""

import itertools
import os
from pathlib import Path
from typing import NamedTuple

from solitaire.engine.problems import Problem, problem
from solitaire.engine.record import MAX_RECORD_BYTES
from solitaire.storage.causes import FileCause
from solitaire.storage.errors import StorageError


class FileStamp(NamedTuple):
    """Enough of a file's status to notice that it has been changed or replaced."""

    inode: int
    size: int  # In bytes.
    modified_ns: int


class DamageReport(NamedTuple):
    """A report for the player: a file was damaged, and has been kept under another name."""

    name: str  # The file's usual name.
    fault: Problem | str  # What was wrong with it.
    kept_as: Path
    recovered: int = 0  # How many games were copied into a new file, if one took its place.


def stamp_of(path: Path) -> FileStamp | None:
    """Return the file's present stamp, or None if it is missing or cannot be reached."""
    try:
        status = path.stat()
    except OSError:
        return None
    return FileStamp(status.st_ino, status.st_size, status.st_mtime_ns)


def is_present(path: Path) -> bool:
    """Return whether the file exists. Raises OSError if that cannot be found out.

    From Python 3.14 on, `Path.exists` says False for a file in a folder that may not be searched.
    """
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def temporary_path_beside(path: Path) -> Path:
    """Return a random path in the same folder, so that a rename to `path` is atomic."""
    return path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file's content so that, after a crash, it is either all old or all new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = temporary_path_beside(path)
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def unused_damaged_path(path: Path) -> Path:
    """Return the first free path `NAME.damaged-N`, under which a damaged file can be kept."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    return next(name for name in names if not name.exists())


def read_record_file(name: str) -> bytes:
    """Return the bytes of a file that holds a record: a deal and its moves, as text.

    Reading stops one byte past a record's limit, which is enough for the parser to refuse a file
    that is too large. Raises StorageError.
    """
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(
            problem(FileCause.UNREADABLE, name=repr(name), problem=str(cause))
        ) from None
