"""The program's entry point: runs a command, and turns its errors into a message and a status."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

from solitaire import __version__
from solitaire.cli.record_source import record_text
from solitaire.engine.errors import MalformedError, SolitaireError, quoted
from solitaire.engine.record import parse_opening
from solitaire.storage.errors import ErrorLog, current_error
from solitaire.storage.paths import home

COMMAND_NAMES = "play", "show", "solve", "advise", "review", "survey"


class _StartError(Exception):
    pass


def _play(options: SimpleNamespace) -> int:
    text = record_text(options)
    opening = None if text is None else parse_opening(text)
    try:
        from solitaire import app  # Late: the other commands work without pygame.

        return app.run(opening)
    except (SolitaireError, MemoryError):
        raise
    except Exception as error:  # Once the window is open, it reports such errors itself.
        log = ErrorLog(home(), __version__)
        details = f"; the details are in {log.path}" if log.write(current_error()) else ""
        raise _StartError(f"cannot start: {error!r}{details}") from None


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    sys.stdout = sys.stdout or io.StringIO()  # A windowed build has none.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For a name that the encoding lacks.
    words = list(sys.argv[1:] if arguments is None else arguments)
    if len(words) == 1 and words[0] not in COMMAND_NAMES and os.path.isfile(words[0]):  # noqa: PTH113
        words.insert(0, "--file")  # A file dropped on the program's icon.
    # A desktop starts it with no words. It may give it a standard error, but nobody reads that.
    is_started_by_desktop = not words and not (sys.stderr and sys.stderr.isatty())
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    fail = partial(
        _report_error,
        show_message_box=is_started_by_desktop or (command == "play" and not sys.stderr),
    )
    try:
        try:
            return _run(command, words)
        finally:
            sys.stdout.flush()  # Now, while a failure can still be put into words.
    except SolitaireError as error:
        return fail(str(error), 2)
    except _StartError as error:
        return fail(str(error), 1)
    except KeyboardInterrupt:
        return 130
    except MemoryError:
        pass  # Said below, once the traceback has let go of the memory.
    except BrokenPipeError:  # The reader has gone, as `head` does.
        _discard_output()
        return 0
    except OSError as error:
        _discard_output()
        return fail(f"cannot read or write: {error.strerror or error}", 1)
    return fail("out of memory", 1)


def _run(command: str, words: list[str]) -> int:
    if command not in COMMAND_NAMES:
        raise MalformedError(f"{quoted(command)} is not a command: use {', '.join(COMMAND_NAMES)}")
    if command == "play" and not any(word.startswith("-") for word in words):
        return _play(SimpleNamespace(record=words, file=None))  # The parser would delay the window.
    from solitaire.cli import arguments, commands  # Late: they would delay the first cards.

    options = arguments.parse(command, words)
    return _play(options) if command == "play" else commands.COMMANDS[command](options)


def _discard_output() -> None:
    """Keeps Python from trying the same output again at exit, and complaining."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report_error(message: str, status: int, show_message_box: bool) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"solitaire: {message}", file=sys.stderr, flush=True)
    if show_message_box:
        from solitaire.ui.platform.message_box import show_error  # Late: it loads pygame.

        show_error(message[0].upper() + message[1:])
    return status
