"""Takes the pictures in `docs/` from the real window: `uv run python -m tools.take_pictures`."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import pygame

from solitaire import VARIANTS, deal
from solitaire.coach.answers import Habit
from solitaire.coach.fairness import follow_hints
from solitaire.coach.puzzles.collection import collection_of
from solitaire.engine.moves import WASTE
from solitaire.ui.table.spots import ends_of
from tests.window import Driver
from tools.weak_players import PLAYERS

DOCS = Path(__file__).parent.parent / "docs"
MCCLELLAN, CORNELIUS = VARIANTS["mcclellan"], VARIANTS["cornelius"]


def dragging(window: Driver) -> None:
    """Seed 8, with the first long run of its game in hand."""
    window.session.new_deal(MCCLELLAN, 8)
    moves, _won = follow_hints(deal(MCCLELLAN, 8))
    number = next(number for number, move in enumerate(moves) if move.cards >= 4)
    window.session.play_all(moves[:number])
    window.settle()
    start, end = (window.at(*spot) for spot in ends_of(window.position, moves[number]))
    window.drag(start, (end[0] - 60, end[1] + 90), drop=False)
    window.frame(0.5)


def reviewing(window: Driver) -> None:
    """A game that the casual player loses by sending a card home too early."""
    record = PLAYERS["casual"](MCCLELLAN, 7903)
    window.session.new_deal(MCCLELLAN, record.seed)
    window.session.play_all(record.moves)
    window.settle()
    window.keys("v")
    window.wait(lambda: window.review.findings.conclusion)
    window.settle()


def solving(window: Driver) -> None:
    """A puzzle about the waste card, just solved."""
    window.session.new_deal(CORNELIUS, 1)
    puzzles = collection_of(CORNELIUS).puzzles
    for record, puzzle in list(puzzles.items()):  # Practice can then choose only such a puzzle.
        if puzzle.habit is not Habit.WASTE_FIRST or puzzle.line[-1].source != WASTE:
            del puzzles[record]
    window.keys("i", "return")
    exercise = window.wait(lambda: window.course.exercise)
    window.wait(lambda: exercise.takes_moves)
    for move in exercise.line:
        window.settle()
        window.play(move)
    window.settle()


PICTURES: dict[str, Callable[[Driver], None]] = {
    "screenshot": dragging,
    "review": reviewing,
    "practice": solving,
}


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    for name, set_scene in PICTURES.items():
        with tempfile.TemporaryDirectory() as home:
            window = Driver(Path(home), "mcclellan 1", (1280, 720), auto_home_offered=True)
            set_scene(window)
            pygame.image.save(window.surface, DOCS / f"{name}.png")
            window.close()


if __name__ == "__main__":
    main()
