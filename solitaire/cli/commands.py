"""The commands that print an answer and need no window.

Each takes the parsed options, and returns the exit status. A *record* is a game as text: its
variant, its seed and its moves so far.
"""

import json
import signal
import sys
from types import SimpleNamespace

from solitaire import analysis
from solitaire.cli.printouts import (
    advice_as_json,
    advice_as_text,
    position_as_json,
    position_as_text,
    review_as_json,
    review_as_text,
)
from solitaire.cli.record_source import record_text
from solitaire.cli.survey import parse_seed_range, run_survey, show_progress
from solitaire.coach.odds import odds_of
from solitaire.core.view import view_of
from solitaire.engine.record import Record, parse_record, parse_variant
from solitaire.play.current_games import last_played
from solitaire.storage.paths import home, survey_folder

# The first line that `solve` prints for each verdict.
_VERDICT_LINES = {
    "winnable": "winnable in {moves} moves:",
    "unwinnable": "unwinnable: no sequence of moves wins from here.",
    "unknown": "unknown: neither a win nor a proof in {seconds:g} s. Try more --seconds.",
}


def _record_or_last_played(options: SimpleNamespace) -> Record:
    """The record that the command was given, or else that of the game last played in the window."""
    text = record_text(options)
    return last_played(home()) if text is None else parse_record(text)


def _show(options: SimpleNamespace) -> int:
    """Prints the position after the record's moves."""
    record = _record_or_last_played(options)
    print(json.dumps(position_as_json(record)) if options.json else position_as_text(record))
    return 0


def _solve(options: SimpleNamespace) -> int:
    """Prints whether the record's last position can be won, and if so, the moves that win."""
    # With no record, the empty text makes `parse_record` raise an error which says what is needed.
    record = parse_record(record_text(options) or "")
    verdict, moves = analysis.solve(record.position(), options.seconds)
    words = [str(move) for move in moves]
    if options.json:
        print(json.dumps({"verdict": verdict, "moves": words}))
    else:
        print(_VERDICT_LINES[verdict].format(moves=len(moves), seconds=options.seconds))
        if words:
            print(" ".join(words))
        print("The solver sees the face-down cards and the stock.")
    return 0


def _advise(options: SimpleNamespace) -> int:
    """Prints what to play in the record's last position, why, and the odds of winning."""
    position = _record_or_last_played(options).position()
    advice = analysis.advise(position)
    if options.json:
        print(json.dumps(advice_as_json(advice)))
    else:
        print(advice_as_text(position, advice, odds_of(view_of(position)).is_vague))
    return 0


def _review(options: SimpleNamespace) -> int:
    """Prints a judgement of each of the record's moves. A terminal also gets a progress bar."""
    record = _record_or_last_played(options)
    is_terminal = sys.stderr is not None and sys.stderr.isatty()
    review = analysis.review_with_progress(record, show_progress if is_terminal else None)
    print(json.dumps(review_as_json(review)) if options.json else review_as_text(review))
    return 0


def _survey(options: SimpleNamespace) -> int:
    """Solves and grades a range of seeds, writes the results to files, and prints a summary."""
    variant = parse_variant(options.variant)
    seeds = parse_seed_range(options.seeds)
    folder = options.folder or survey_folder()
    # SIGTERM is made to raise KeyboardInterrupt, like Ctrl+C, so that the results so far are saved.
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        print(run_survey(variant, seeds, folder, options.seconds, options.retry))
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
    return 0


COMMANDS = {
    "show": _show,
    "solve": _solve,
    "advise": _advise,
    "review": _review,
    "survey": _survey,
}
