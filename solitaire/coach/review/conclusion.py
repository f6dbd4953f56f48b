"""Sums up a reviewed game: its main lesson, how it ended, and which move lost it.

The summary looks at where the hidden cards really lie only if the game is recorded as lost, or its
odds of winning are below `MIN_ODDS_TO_PLAY_ON`. In the second case the ending stays OPEN if the
coach's hints win on those cards.

A move is said to have lost the game only if it passes the *what-if test*: the real deal is won from
the position before it, and lost from the one after it, by the hints or by the solver's proof.

A move's *cost* is the chance of winning that it gave away. A *pattern* is several moves with the
same small fault.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from solitaire.coach.answers import (
    MIN_BLUNDER_COST,
    MIN_MISTAKE_COST,
    MIN_ODDS_TO_PLAY_ON,
    Conclusion,
    Ending,
    Judgement,
    Label,
    Pattern,
    costliest_faults,
    summed_cost,
)
from solitaire.coach.fairness import hints_verdict
from solitaire.coach.review.hindsight import proven_bounds
from solitaire.coach.review.judge import Checkpoint
from solitaire.coach.review.patterns import costliest_pattern
from solitaire.core.verdict import Verdict
from solitaire.engine.position import Position
from solitaire.engine.rules import apply


def conclude(
    start: Position, judgements: Sequence[Judgement], is_given_up: bool, checkpoint: Checkpoint
) -> Conclusion:
    """Return the conclusion for the game whose moves from `start` have these judgements.

    `is_given_up` says that the game is recorded as lost: the player left it, or it is at a dead
    end, where no move makes progress. `checkpoint` is called between searches, and cancels the job
    by raising an exception.
    """
    positions = list(accumulate((each.move for each in judgements), apply, initial=start))
    lesson = _main_lesson(positions, judgements)
    if judgements and positions[-1].won:
        return lesson._replace(ending=Ending.WON)
    if not judgements:
        return lesson
    is_over = is_given_up or judgements[-1].odds_after_reveal < MIN_ODDS_TO_PLAY_ON
    if not is_over:
        return lesson
    if hints_verdict(positions[-1]) is Verdict.WINNABLE:
        return lesson._replace(ending=Ending.GIVEN_UP) if is_given_up else lesson
    return _with_cause_of_loss(lesson, positions, judgements, checkpoint)


def _main_lesson(positions: Sequence[Position], judgements: Sequence[Judgement]) -> Conclusion:
    """Return a conclusion that names the costliest move or pattern, with its ending left OPEN.

    A slip is never named by itself. The choice rests on the judgements alone, and never on how the
    hidden cards happened to lie.
    """
    faults = costliest_faults(dict(enumerate(judgements)))
    worst = next((n for n in faults if judgements[n].label is not Label.SLIP), None)
    pattern = costliest_pattern(positions, judgements)
    if pattern and (worst is None or _outweighs(pattern, judgements[worst])):
        return Conclusion(Ending.OPEN, pattern.example_index, pattern)
    if worst is not None:
        return Conclusion(Ending.OPEN, worst)
    # No move stands out. Note whatever keeps the game from being called free of mistakes.
    is_unsure = any(each.after.is_vague or each.cost >= MIN_MISTAKE_COST for each in judgements)
    small_costs = summed_cost(judgements)
    return Conclusion(
        Ending.OPEN,
        len(judgements),
        is_unsure=is_unsure,
        small_costs=small_costs if small_costs >= MIN_BLUNDER_COST else 0,
    )


def _outweighs(pattern: Pattern, worst: Judgement) -> bool:
    """Whether the pattern teaches more than the game's worst single move.

    A pattern of unknown cost outweighs only an unclear move. No pattern outweighs a blunder, which
    is a lesson by itself even where it is part of the pattern.
    """
    if pattern.cost is None:
        return worst.label is Label.UNCLEAR
    return pattern.cost > worst.cost and worst.label is not Label.BLUNDER


def _with_cause_of_loss(
    lesson: Conclusion,
    positions: Sequence[Position],
    judgements: Sequence[Judgement],
    checkpoint: Checkpoint,
) -> Conclusion:
    """Return `lesson` completed for a lost game, with the move that lost it if there is one.

    That is the last move that is not labelled good and passes the what-if test. Failing that, the
    ending says whether the deal is proven unwinnable from the start.
    """
    bounds = proven_bounds(positions, checkpoint)
    found = lesson._replace(ending=Ending.LOST, first_loss=bounds.first_loss)

    @cache
    def verdict_of_hints(number: int) -> Verdict:
        checkpoint()
        return (
            Verdict.UNWINNABLE
            if found.is_proven_lost_after(number)
            else hints_verdict(positions[number])
        )

    def loses_the_game(number: int) -> bool:
        return number == bounds.losing_move or (
            verdict_of_hints(number) is Verdict.WINNABLE
            and verdict_of_hints(number + 1) is Verdict.UNWINNABLE
        )

    faults = [number for number, each in enumerate(judgements) if each.label is not Label.GOOD]
    for number in reversed(faults):
        if loses_the_game(number):
            return found._replace(lost_at=number + 1)
    return found._replace(ending=Ending.UNWINNABLE) if bounds.first_loss == 0 else found
