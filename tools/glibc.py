"""Finds the oldest glibc, Linux's C library, on which a built program can run."""

import re
import subprocess
from pathlib import Path

Version = tuple[int, ...]


def needed_by(file: Path) -> Version:
    """Returns the newest version of glibc that a binary names, or () for any other file."""
    with file.open("rb") as opened:
        if opened.read(4) != b"\x7fELF":
            return ()
    headers = subprocess.check_output(["objdump", "-p", file], text=True)
    _, _, references = headers.partition("Version References:")
    names = re.findall(r"GLIBC_([\d.]+)", references)
    return max((tuple(map(int, name.split("."))) for name in names), default=())


def needs_in(folder: Path) -> dict[Path, Version]:
    """Returns what each binary in the folder needs. Those that need no glibc are left out."""
    needs = {file: needed_by(file) for file in folder.rglob("*") if file.is_file()}
    return {file: version for file, version in needs.items() if version}


def as_text(version: Version) -> str:
    return ".".join(map(str, version))
