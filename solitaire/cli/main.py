"""The command line's entry point: runs a command, and turns errors into a message and a status.

A *windowed build* is a packaged program without a console, in which `sys.stdout` and `sys.stderr`
may be None.
"""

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
from solitaire.engine.record import parse_record_or_variant
from solitaire.storage.errors import ErrorLog, current_traceback
from solitaire.storage.paths import home
from solitaire.ui.platform.pygame_loader import import_pygame_quickly

COMMAND_NAMES = "play", "show", "solve", "advise", "review", "survey"

_STATUS_FAILED = 1
_STATUS_BAD_INPUT = 2  # For every SolitaireError, which includes a broken installation.
_STATUS_INTERRUPTED = 130  # What shells report after Ctrl+C.


class _StartError(Exception):
    """An unexpected error that the window could not report, as it was not yet or no longer open."""


def _play(options: SimpleNamespace) -> int:
    """Opens the window, on the game or variant given if any. Returns the status once it closes."""
    text = record_text(options)
    opening = None if text is None else parse_record_or_variant(text)
    try:
        import_pygame_quickly()
        from solitaire import app  # Imported here, so that no other command loads pygame.

        return app.run(opening)
    except (SolitaireError, MemoryError):
        raise
    except Exception as error:
        # A running window reports its own errors, so this one came while it was starting or
        # closing. Both are reported as "cannot start".
        log = ErrorLog(home(), __version__)
        details = f"; the details are in {log.path}" if log.write(current_traceback()) else ""
        raise _StartError(f"cannot start: {error!r}{details}") from None


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command in `arguments`, or else in `sys.argv`, and returns the exit status.

    With no command, it opens the window.
    """
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    sys.stdout = sys.stdout or io.StringIO()  # A windowed build has no standard output.
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Escape any character that the output's encoding lacks, as in a folder's name.
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    if len(words) == 1 and words[0] not in COMMAND_NAMES and os.path.isfile(words[0]):  # noqa: PTH113
        words.insert(0, "--file")  # A file dropped on the program's icon arrives as a lone path.
    # A desktop starts the program with no arguments and no terminal. Nobody reads standard error
    # then, even if there is one, so an error must also be shown in a message box.
    is_started_by_desktop = not words and not (sys.stderr and sys.stderr.isatty())
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    needs_message_box = is_started_by_desktop or (command == "play" and not sys.stderr)
    fail = partial(_report_error, show_message_box=needs_message_box)
    try:
        try:
            return _run(command, words)
        finally:
            sys.stdout.flush()  # Flush here, where a failure to write can still be reported.
    except SolitaireError as error:
        return fail(str(error), _STATUS_BAD_INPUT)
    except _StartError as error:
        return fail(str(error), _STATUS_FAILED)
    except KeyboardInterrupt:
        return _STATUS_INTERRUPTED
    except MemoryError:
        pass  # Reported on the last line, once the traceback no longer keeps the memory in use.
    except BrokenPipeError:  # The program reading the output has closed it, as `head` does.
        _discard_output()
        return 0
    except OSError as error:
        _discard_output()
        return fail(f"cannot read or write: {error.strerror or error}", _STATUS_FAILED)
    return fail("out of memory", _STATUS_FAILED)


def _run(command: str, words: list[str]) -> int:
    """Runs a command on `words`, the arguments after its name, and returns the exit status."""
    if command not in COMMAND_NAMES:
        raise MalformedError(f"{quoted(command)} is not a command: use {', '.join(COMMAND_NAMES)}")
    if command == "play" and not any(word.startswith("-") for word in words):
        # With no options to parse, skip the parser, whose import would delay the window.
        return _play(SimpleNamespace(record=words, file=None))
    # Imported here, since argparse, the solver and the coach would delay the window's opening.
    from solitaire.cli import arguments, commands

    options = arguments.parse(command, words)
    return _play(options) if command == "play" else commands.COMMANDS[command](options)


def _discard_output() -> None:
    """Points standard output at the null device, after a write to it has failed.

    Otherwise Python would try to flush the same output at exit, and print a second error.
    """
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report_error(message: str, status: int, show_message_box: bool) -> int:
    """Prints the message to standard error, shows it in a box if asked, and returns `status`."""
    if sys.stderr:
        with suppress(OSError):
            print(f"solitaire: {message}", file=sys.stderr, flush=True)
    if show_message_box:
        # Imported here, since it loads pygame.
        from solitaire.ui.platform.message_box import show_error

        show_error(message[0].upper() + message[1:])
    return status
