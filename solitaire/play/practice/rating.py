"""The player's puzzle rating. It is Elo's, and is worked out afresh from the stored answers."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.storage.saved_game import Answer, Outcome

FIRST_RATING = 1000
# The most that one answer can change it. That is large at first, while little is known.
_FIRST_STEP, _LAST_STEP, _SETTLING_ANSWERS = 160, 32, 12
_LOWEST = 100


def chance_to_solve(player: float, puzzle: float) -> float:
    return 1 / (1 + float(10 ** ((puzzle - player) / 400)))


class Rating(NamedTuple):
    points: int = FIRST_RATING
    answers: int = 0  # Those that have counted.

    def after(self, answer: Answer) -> "Rating":
        """Only the first attempt at a rated puzzle counts, and only if it had no hint."""
        is_solved = answer.outcome is Outcome.SOLVED
        if (
            answer.attempt > 1
            or not answer.rating
            or not (is_solved or answer.outcome is Outcome.FAILED)
        ):
            return self
        step = max(_LAST_STEP, _FIRST_STEP / (1 + self.answers / _SETTLING_ANSWERS))
        change = round(step * (is_solved - chance_to_solve(self.points, answer.rating)))
        change = change or int(is_solved)  # Solving always shows.
        return Rating(max(_LOWEST, self.points + change), self.answers + 1)


def rating_after(answers: Iterable[Answer]) -> Rating:
    rating = Rating()
    for answer in answers:
        rating = rating.after(answer)
    return rating
