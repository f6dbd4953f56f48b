"""Takes the pictures in `docs/` from the real window, without needing a display.

    uv run python -m tools.take_pictures [NAME...]

Each picture has a *scene*: a function that drives the window into the state to be shown. With no
names, every picture in `SCENES` is taken.
"""

import datetime
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from unittest import mock

import pygame

from solitaire import VARIANTS, deal
from solitaire.coach.answers import Habit
from solitaire.coach.fairness import follow_hints
from solitaire.coach.puzzles.collection import collection_of
from solitaire.engine.moves import WASTE
from solitaire.play import dealer
from solitaire.ui.table.spots import ends_of
from tests.window import Driver
from tools.weak_players import PLAYERS

DOCS = Path(__file__).parent.parent / "docs"
MCCLELLAN, CORNELIUS = VARIANTS["mcclellan"], VARIANTS["cornelius"]
PICTURED_DATE = datetime.date(2027, 3, 12)  # Fixed, so that the calendar is always the same.


def show_drag(window: Driver) -> None:
    """Shows McClellan while a run of four cards or more is being dragged."""
    window.session.new_deal(MCCLELLAN, 8)
    moves, _won = follow_hints(deal(MCCLELLAN, 8))
    number = next(number for number, move in enumerate(moves) if move.cards >= 4)
    window.session.play_all(moves[:number])
    window.settle()
    start, end = (window.at(*spot) for spot in ends_of(window.position, moves[number]))
    window.drag(start, (end[0] - 60, end[1] + 90), drop=False)
    window.frame(0.5)


def show_review(window: Driver) -> None:
    """Shows the review of a game that a simulated player lost by sending a card home too early."""
    record = PLAYERS["casual"](MCCLELLAN, 7903)
    window.session.new_deal(MCCLELLAN, record.seed)
    window.session.play_all(record.moves)
    window.settle()
    window.keys("v")
    window.wait(lambda: window.review.findings.conclusion)
    window.settle()


def show_solved_puzzle(window: Driver) -> None:
    """Shows a puzzle about the waste card, just solved."""
    window.session.new_deal(CORNELIUS, 1)
    puzzles = collection_of(CORNELIUS).puzzles
    # Remove all other puzzles from the loaded collection, so that Practice must choose such a one.
    for record, puzzle in list(puzzles.items()):
        if puzzle.habit is not Habit.WASTE_FIRST or puzzle.line[-1].source != WASTE:
            del puzzles[record]
    window.keys("i", "return")
    exercise = window.wait(lambda: window.course.exercise)
    window.wait(lambda: exercise.takes_moves)
    for move in exercise.line:
        window.settle()
        window.play(move)
    window.settle()


def show_cornelius(window: Driver) -> None:
    """Shows Cornelius after 45 moves, when the foundations and the waste have cards."""
    window.session.new_deal(CORNELIUS, 1)
    moves, _won = follow_hints(deal(CORNELIUS, 1))
    window.session.play_all(moves[:45])
    window.settle()


def show_hint(window: Driver) -> None:
    """Shows a hint in McClellan, for a move of two cards."""
    window.session.new_deal(MCCLELLAN, 8)
    moves, _won = follow_hints(deal(MCCLELLAN, 8))
    number = next(number for number, move in enumerate(moves) if move.cards == 2)
    window.session.play_all(moves[:number])
    window.settle()
    window.hint()
    window.settle()


def win(window: Driver, seconds: float) -> bool:
    """Wins the deal on the table with `seconds` on the clock. Returns False if the coach cannot."""
    moves, is_won = follow_hints(window.position)
    if is_won:
        window.game.clock.seconds = seconds
        window.session.play_all(moves)
    window.settle()
    return is_won


def show_result(window: Driver) -> None:
    """Shows the result card of a second win, which has three stars and a new best time."""
    for seconds in (312.0, 245.0):
        window.session.new_deal(MCCLELLAN, 8)
        win(window, seconds)
    window.wait(lambda: window.result("star/3").endswith(": earned"))
    window.settle()


def show_today(window: Driver) -> None:
    """Shows the Today dialog in mid-month, when the days so far have been won."""
    with mock.patch.object(dealer, "datetime") as patched:
        patched.date.today.return_value = PICTURED_DATE
        last = PICTURED_DATE.toordinal()
        for day in range(last - PICTURED_DATE.day + 1, last + 1):
            for variant in (MCCLELLAN, CORNELIUS):
                window.session.play_day(variant, day)
                if win(window, 245.0):
                    break
        window.session.new_deal(MCCLELLAN, 8)
        window.keys("c")
        days = window.session.days
        # The third star of each win comes with its review.
        window.wait(lambda: all(w.mistakes is not None for w in days.calendar.wins.values()), 200)
        window.settle()


# By each picture's file name, without ".png".
SCENES: dict[str, Callable[[Driver], None]] = {
    "screenshot": show_drag,
    "review": show_review,
    "practice": show_solved_puzzle,
    "cornelius": show_cornelius,
    "hint": show_hint,
    "result": show_result,
    "today": show_today,
}


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for name in sys.argv[1:] or SCENES:
        with tempfile.TemporaryDirectory() as home:
            window = Driver(Path(home), "mcclellan 1", (1280, 720), auto_home_offered=True)
            SCENES[name](window)
            pygame.image.save(window.surface, DOCS / f"{name}.png")
            window.close()


if __name__ == "__main__":
    main()
