"""What there is to learn from a game, and how it ended. Once it is over, this sees the real deal.

A move is said to have lost the game only if it passes the *what-if test*: the real deal is won from
the position before it, and lost from the one after it.
"""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from solitaire.coach.answers import (
    BLUNDER_COST,
    HOPELESS,
    MISTAKE_COST,
    Conclusion,
    Ending,
    Judgement,
    Label,
    Pattern,
    costliest,
    given_away,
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
    """A game is *over* if it is won, given up or hopeless. Until then no hidden card is used."""
    positions = list(accumulate((each.move for each in judgements), apply, initial=start))
    lesson = _main_lesson(positions, judgements)
    if judgements and positions[-1].won:
        return lesson._replace(ending=Ending.WON)
    if not judgements or not (is_given_up or judgements[-1].odds_after < HOPELESS):
        return lesson
    if hints_verdict(positions[-1]) is Verdict.WINNABLE:
        return lesson._replace(ending=Ending.GIVEN_UP) if is_given_up else lesson
    return _with_cause_of_loss(lesson, positions, judgements, checkpoint)


def _main_lesson(positions: Sequence[Position], judgements: Sequence[Judgement]) -> Conclusion:
    """The costliest decision or pattern. It rests on the odds alone, and never on how luck fell."""
    faults = costliest(dict(enumerate(judgements)))
    worst = next((n for n in faults if judgements[n].label is not Label.SLIP), None)
    pattern = costliest_pattern(positions, judgements)
    if pattern and (worst is None or _outweighs(pattern, judgements[worst])):
        return Conclusion(Ending.OPEN, pattern.example, pattern)
    if worst is not None:
        return Conclusion(Ending.OPEN, worst)
    is_unsure = any(each.after.is_vague or each.cost >= MISTAKE_COST for each in judgements)
    small_costs = given_away(judgements)
    return Conclusion(
        Ending.OPEN,
        len(judgements),
        is_unsure=is_unsure,
        small_costs=small_costs if small_costs >= BLUNDER_COST else 0,
    )


def _outweighs(pattern: Pattern, worst: Judgement) -> bool:
    """A blunder is a lesson by itself, even where it is part of a pattern."""
    if pattern.cost is None:
        return worst.label is Label.UNCLEAR
    return pattern.cost > worst.cost and worst.label is not Label.BLUNDER


def _with_cause_of_loss(
    lesson: Conclusion,
    positions: Sequence[Position],
    judgements: Sequence[Judgement],
    checkpoint: Checkpoint,
) -> Conclusion:
    bounds = proven_bounds(positions, checkpoint)
    found = lesson._replace(ending=Ending.LOST, first_loss=bounds.first_loss)

    @cache
    def verdict_of_hints(number: int) -> Verdict:
        checkpoint()
        return Verdict.UNWINNABLE if found.is_lost_at(number) else hints_verdict(positions[number])

    def loses_the_game(number: int) -> bool:
        return number == bounds.losing_move or (
            verdict_of_hints(number) is Verdict.WINNABLE
            and verdict_of_hints(number + 1) is Verdict.UNWINNABLE
        )

    faults = [number for number, each in enumerate(judgements) if each.label is not Label.GOOD]
    losing = next(filter(loses_the_game, reversed(faults)), None)
    if losing is not None:
        return found._replace(lost_at=losing + 1)
    return found._replace(ending=Ending.UNWINNABLE) if bounds.first_loss == 0 else found
