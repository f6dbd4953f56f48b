"""The log of unexpected errors."""

import sys
import time
from pathlib import Path


def log_crash(folder: Path, version: str) -> Path | str:
    """Logs the error being handled. Returns the log, or the error's last line if that fails."""
    import traceback

    report = traceback.format_exc()
    path = folder / "errors.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.ctime()}, version {version} on {sys.platform}\n{report}\n")
    except OSError:
        return report.splitlines()[-1]
    return path
