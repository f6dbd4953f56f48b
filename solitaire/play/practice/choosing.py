"""Chooses a new puzzle: one that suits the player's rating, and is unlike the last.

Players and puzzles have Elo *ratings* on one scale. A *habit* is the rule of good play that a
puzzle teaches. A puzzle is known by its *record*, the text of the deal and moves that lead to it.
"""

from collections.abc import Mapping, Sequence
from random import Random

from solitaire.coach.answers import Habit
from solitaire.coach.puzzles.collection import Puzzle
from solitaire.engine.moves import HOME, WASTE
from solitaire.play.practice.rating import rating_after
from solitaire.storage.rows import Answer

# By the `puzzle_level` setting, how far below the player's rating a puzzle's should lie. Such
# puzzles are solved about nine times in ten, three times in four, and every other time.
_MARGINS = {"easier": 400, "usual": 200, "harder": 0}
# In rating points: what is added to a puzzle's distance from the wanted rating, for variety.
_MAX_RANDOM_PENALTY = 120
_SAME_SHAPE_PENALTY = 120


def _shape(puzzle: Puzzle) -> tuple[bool, bool]:
    """Return whether the solution plays a waste card, and whether it ends on a foundation."""
    plays_waste = any(move.source == WASTE for move in puzzle.line)
    return plays_waste, puzzle.line[-1].target == HOME


def new_puzzle(
    puzzles: Mapping[str, Puzzle],
    answers: Sequence[Answer],
    habit: Habit | None = None,
    level: str = "usual",
) -> Puzzle | None:
    """Return the next of the `puzzles`, which are keyed by record, or None if none fits.

    `answers` is the player's history, oldest first. The puzzle teaches the given `habit`, or else
    if possible another habit than the last puzzle did. `level` is "easier", "usual" or "harder".
    No puzzle is repeated while one that fits is unseen; after that, the one that was seen longest
    ago comes first.

    The same arguments always give the same puzzle, so one that was looked at is still there later.
    """
    last_seen = {answer.item: number for number, answer in enumerate(answers)}
    fitting = [each for each in puzzles.values() if habit in (None, each.habit)]
    unseen = [each for each in fitting if each.record not in last_seen]
    if not unseen:
        return min(fitting, key=lambda each: last_seen[each.record], default=None)
    if answers and answers[-1].habit:
        unseen = [each for each in unseen if each.habit != answers[-1].habit] or unseen
    wanted = rating_after(answers).points - _MARGINS[level]
    generator = Random(answers[-1].item if answers else "")
    last = puzzles.get(answers[-1].item) if answers else None

    def misfit(puzzle: Puzzle) -> float:
        """Return how badly the puzzle suits, in rating points."""
        points = abs(puzzle.rating - wanted) + generator.uniform(0, _MAX_RANDOM_PENALTY)
        if last is not None and _shape(puzzle) == _shape(last):
            points += _SAME_SHAPE_PENALTY
        return points

    return min(unseen, key=misfit)
