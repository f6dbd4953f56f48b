"""Chooses a new puzzle: one near the player's rating, and unlike the last."""

from collections.abc import Mapping, Sequence
from random import Random

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.engine.moves import HOME, WASTE
from solitaire.play.practice.rating import rating_after
from solitaire.storage.saved_game import Answer

# By the setting, how far below the player's rating a puzzle's should lie. Such puzzles are solved
# about nine times in ten, three times in four, and every other time.
_MARGINS = {"easier": 400, "usual": 200, "harder": 0}
_MOST_LUCK = 120  # In rating points.


def _shape(puzzle: Puzzle) -> tuple[bool, bool]:
    """Whether it plays a waste card, and whether it ends by sending a card home."""
    plays_waste = any(move.source == WASTE for move in puzzle.line)
    return plays_waste, puzzle.line[-1].target == HOME


def new_puzzle(
    puzzles: Mapping[str, Puzzle],
    answers: Sequence[Answer],
    habit: Habit | None = None,
    level: str = "usual",
) -> Puzzle | None:
    """Of that habit, or else of another than the last. None is repeated while one is unseen.

    The same answers always lead to the same puzzle, so one that was looked at is still there later.
    """
    last_seen = {answer.item: number for number, answer in enumerate(answers)}
    fitting = [each for each in puzzles.values() if habit in (None, each.habit)]
    unseen = [each for each in fitting if each.record not in last_seen]
    if not unseen:
        return min(fitting, key=lambda each: last_seen[each.record], default=None)
    if answers and answers[-1].habit:
        unseen = [each for each in unseen if each.habit != answers[-1].habit] or unseen
    wanted = rating_after(answers).points - _MARGINS[level]
    chance = Random(answers[-1].item if answers else "")
    last = puzzles.get(answers[-1].item) if answers else None

    def misfit(puzzle: Puzzle) -> float:
        is_alike = last is not None and _shape(puzzle) == _shape(last)
        luck = chance.uniform(0, _MOST_LUCK)
        return abs(puzzle.rating - wanted) + luck + (_MOST_LUCK if is_alike else 0)

    return min(unseen, key=misfit)
