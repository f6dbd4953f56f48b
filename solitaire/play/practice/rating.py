"""The player's puzzle rating, on the Elo scale. It is worked out from the answers each time."""

from collections.abc import Iterable
from typing import NamedTuple

from solitaire.storage.rows import PUZZLES_PER_ROUND, Answer, PuzzleOutcome

FIRST_RATING = 1000
_MIN_RATING = 100
_ELO_SCALE = 400  # A lead of so many points makes the odds ten to one.
# The *step*, Elo's K-factor, is the most that one answer can change the rating. It is large at
# first, while little is known of the player, and shrinks with each answer that counts.
_FIRST_STEP = 160
_MIN_STEP = 32
_ANSWERS_TO_HALVE_STEP = 12
_NEW_PLAYERS_ANSWERS = 50  # A player is new until so many have counted. The step is then smallest.


def chance_to_solve(player: float, puzzle: float) -> float:
    """Return the chance, from 0 to 1, that a player of one rating solves a puzzle of another."""
    return 1 / (1 + float(10 ** ((puzzle - player) / _ELO_SCALE)))


class Rating(NamedTuple):
    """The player's rating at one moment."""

    points: int = FIRST_RATING
    answers: int = 0  # How many answers have counted towards it.

    def after(self, answer: Answer) -> "Rating":
        """Return the rating after one more answer.

        Only the first attempt at a rated puzzle counts, and only if it was solved or failed before
        any hint. A skip changes nothing, but it uses up that first attempt.
        """
        is_solved = answer.outcome is PuzzleOutcome.SOLVED
        is_decided = is_solved or answer.outcome is PuzzleOutcome.FAILED
        if answer.attempt > 1 or not answer.rating or not is_decided:
            return self
        step = max(_MIN_STEP, _FIRST_STEP / (1 + self.answers / _ANSWERS_TO_HALVE_STEP))
        change = round(step * (is_solved - chance_to_solve(self.points, answer.rating)))
        if is_solved:
            change = max(change, 1)  # Even the easiest puzzle earns a point.
        return Rating(max(_MIN_RATING, self.points + change), self.answers + 1)


def ratings_over(answers: Iterable[Answer]) -> list[Rating]:
    """Return the starting rating, and then the one after each answer that was not a skip.

    One miss can weigh more than four right answers. So that this does not discourage a new player,
    their round with at least four right out of five never ends below where it began.
    """
    ratings = [Rating()]
    solved: list[bool] = []
    for answer in answers:
        if answer.outcome is PuzzleOutcome.SKIPPED:
            continue
        ratings.append(ratings[-1].after(answer))
        solved.append(answer.outcome is PuzzleOutcome.SOLVED)
        # As it was a whole round ago.
        before = ratings[max(0, len(ratings) - 1 - PUZZLES_PER_ROUND)]
        after = ratings[-1]
        is_good_round = (
            answer.ends_round and sum(solved[-PUZZLES_PER_ROUND:]) >= PUZZLES_PER_ROUND - 1
        )
        if is_good_round and before.answers < _NEW_PLAYERS_ANSWERS:
            ratings[-1] = after._replace(points=max(before.points, after.points))
    return ratings


def rating_after(answers: Iterable[Answer]) -> Rating:
    """Return the rating after all these answers, which must be given oldest first."""
    return ratings_over(answers)[-1]
