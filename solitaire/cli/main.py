"""The command line. Only `play` needs a display, so pygame is imported late."""

import io
import json
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

from solitaire import __version__, advise, api, solve
from solitaire.engine.errors import MalformedError, SolitaireError, quoted
from solitaire.engine.record import MOST_BYTES, Record, parse_opening, parse_record, parse_variant
from solitaire.storage.errors import ErrorLog, current_error
from solitaire.storage.files import read_record_file
from solitaire.storage.paths import home, survey_folder

_VERDICTS = {
    "winnable": "winnable in {moves} moves:",
    "unwinnable": "unwinnable: no sequence of moves wins from here.",
    "unknown": "unknown: neither a win nor a proof in {seconds:g} s. Try more --seconds.",
}


class _StartError(Exception):
    pass


def _record_text(options: SimpleNamespace) -> str | bytes | None:
    if options.file is None:
        return " ".join(options.record) if options.record else None
    if options.record:
        raise MalformedError("give a record or --file, not both")
    if options.file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1) if sys.stdin else b""
    return read_record_file(options.file)


def _play(options: SimpleNamespace) -> int:
    text = _record_text(options)
    opening = None if text is None else parse_opening(text)
    try:
        from solitaire import app

        return app.run(opening)
    except (SolitaireError, MemoryError):
        raise
    except Exception as error:  # Once the window is open, it reports such errors itself.
        log = ErrorLog(home(), __version__)
        details = f"; the details are in {log.path}" if log.write(current_error()) else ""
        raise _StartError(f"cannot start: {error!r}{details}") from None


def _record_or_last_played(options: SimpleNamespace) -> Record:
    from solitaire.play.current_games import last_played

    text = _record_text(options)
    return last_played(home()) if text is None else parse_record(text)


def _show(options: SimpleNamespace) -> int:
    from solitaire.cli.printouts import position_as_json, position_as_text

    record = _record_or_last_played(options)
    print(json.dumps(position_as_json(record)) if options.json else position_as_text(record))
    return 0


def _solve(options: SimpleNamespace) -> int:
    verdict, moves = solve(parse_record(_record_text(options) or "").position(), options.seconds)
    words = [str(move) for move in moves]
    if options.json:
        print(json.dumps({"verdict": verdict, "moves": words}))
    else:
        print(_VERDICTS[verdict].format(moves=len(moves), seconds=options.seconds))
        if words:
            print(" ".join(words))
        print("The solver sees the face-down cards and the stock.")
    return 0


def _advise(options: SimpleNamespace) -> int:
    from solitaire.cli.printouts import advice_as_json, advice_as_text
    from solitaire.coach.odds import odds_of
    from solitaire.core.view import view_of

    position = _record_or_last_played(options).position()
    advice = advise(position)
    if options.json:
        print(json.dumps(advice_as_json(advice)))
    else:
        print(advice_as_text(position, advice, odds_of(view_of(position)).is_vague))
    return 0


def _review(options: SimpleNamespace) -> int:
    from solitaire.cli.printouts import review_as_json, review_as_text
    from solitaire.cli.survey import show_progress

    record = _record_or_last_played(options)
    watched = sys.stderr and sys.stderr.isatty()
    review = api.review_with_progress(record, show_progress if watched else None)
    print(json.dumps(review_as_json(review)) if options.json else review_as_text(review))
    return 0


def _survey(options: SimpleNamespace) -> int:
    from solitaire.cli.survey import parse_range, run_survey

    variant, seeds = parse_variant(options.variant), parse_range(options.seeds)
    folder = options.folder or survey_folder()
    # Being told to end is like Ctrl+C: what has been found is saved first.
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        print(run_survey(variant, seeds, folder, options.seconds, options.retry))
    finally:
        signal.signal(signal.SIGTERM, usual)
    return 0


_COMMANDS = {
    "play": _play,
    "show": _show,
    "solve": _solve,
    "advise": _advise,
    "review": _review,
    "survey": _survey,
}


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    sys.stdout = sys.stdout or io.StringIO()  # A windowed build has none.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # For a name that the encoding lacks.
    words = list(sys.argv[1:] if arguments is None else arguments)
    if len(words) == 1 and words[0] not in _COMMANDS and os.path.isfile(words[0]):  # noqa: PTH113
        words.insert(0, "--file")  # A file dropped on the program's icon.
    # A desktop starts it with no words. It may give it a standard error, but nobody reads that.
    unwatched = not words and not (sys.stderr and sys.stderr.isatty())
    command = words.pop(0) if words and not words[0].startswith("-") else "play"
    fail = partial(_fail, in_a_box=unwatched or (command == "play" and not sys.stderr))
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
    if command not in _COMMANDS:
        raise MalformedError(f"{quoted(command)} is not a command: use {', '.join(_COMMANDS)}")
    if command == "play" and not any(word.startswith("-") for word in words):
        return _play(SimpleNamespace(record=words, file=None))  # The parser would delay the window.
    from solitaire.cli.arguments import parse

    return _COMMANDS[command](parse(command, words))


def _discard_output() -> None:
    """Keeps Python from trying the same output again at exit, and complaining."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(message: str, status: int, in_a_box: bool) -> int:
    if sys.stderr:
        with suppress(OSError):
            print(f"solitaire: {message}", file=sys.stderr, flush=True)
    if in_a_box:
        from solitaire.ui.platform.message_box import show_error

        show_error(message[0].upper() + message[1:])
    return status
