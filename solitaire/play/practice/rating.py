"""The player's puzzle rating. It is Elo's, and is worked out afresh from the stored answers."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.storage.saved_game import ROUND, Answer, PuzzleOutcome

FIRST_RATING = 1000
# The most that one answer can change it. That is large at first, while little is known.
_FIRST_STEP, _LAST_STEP, _SETTLING_ANSWERS = 160, 32, 12
_LOWEST = 100
_NEW_PLAYERS_ANSWERS = 50  # By then the step has shrunk to its last size.


def chance_to_solve(player: float, puzzle: float) -> float:
    return 1 / (1 + float(10 ** ((puzzle - player) / 400)))


class Rating(NamedTuple):
    points: int = FIRST_RATING
    answers: int = 0  # Those that have counted.

    def after(self, answer: Answer) -> "Rating":
        """Only the first attempt at a rated puzzle counts, and only if it had no hint."""
        is_solved = answer.outcome is PuzzleOutcome.SOLVED
        if (
            answer.attempt > 1
            or not answer.rating
            or not (is_solved or answer.outcome is PuzzleOutcome.FAILED)
        ):
            return self
        step = max(_LAST_STEP, _FIRST_STEP / (1 + self.answers / _SETTLING_ANSWERS))
        change = round(step * (is_solved - chance_to_solve(self.points, answer.rating)))
        change = change or int(is_solved)  # Solving always shows.
        return Rating(max(_LOWEST, self.points + change), self.answers + 1)


def ratings_over(answers: Iterable[Answer]) -> list[Rating]:
    """The first rating, and then the one after each answer that was not a skip.

    While a player is new, one miss weighs more than four right answers. So a round with four right
    of five gives back whatever it would have cost.
    """
    ratings, solved = [Rating()], list[bool]()
    for answer in answers:
        if answer.outcome is PuzzleOutcome.SKIPPED:
            continue
        ratings.append(ratings[-1].after(answer))
        solved.append(answer.outcome is PuzzleOutcome.SOLVED)
        before, after = ratings[-ROUND - 1 :][0], ratings[-1]
        is_good_round = answer.ends_round and sum(solved[-ROUND:]) >= ROUND - 1
        if is_good_round and before.answers < _NEW_PLAYERS_ANSWERS:
            ratings[-1] = after._replace(points=max(before.points, after.points))
    return ratings


def rating_after(answers: Iterable[Answer]) -> Rating:
    return ratings_over(answers)[-1]
