"""What decided a game. Once it is over, this looks at the real deal.

Whatever is blamed passes the *what-if test*: put it right, and the game is won. A move is put right
by following the hints from the position before it, and a card by freeing it.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from solitaire.coach.answers import (
    BLUNDER_COST,
    HOPELESS,
    MISTAKE_COST,
    SLIP_COST,
    Conclusion,
    Ending,
    Judgement,
    Label,
    costliest,
    given_away,
)
from solitaire.coach.fairness import hints_verdict
from solitaire.coach.odds import cost_bounds
from solitaire.coach.planner import best_plan, plan_after
from solitaire.coach.review.hindsight import proven_bounds, trapped_cards
from solitaire.coach.review.judge import Checkpoint, judge_move
from solitaire.core.searches import chance_of, score
from solitaire.core.verdict import Verdict
from solitaire.core.view import view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# In moves. A won game's best find is looked for in its first moves, where the decisions lie, and
# only the likeliest few are judged.
MOVES_SEARCHED_FOR_FINDS, FINDS_JUDGED = 400, 3


def conclude(
    start: Position, judgements: Sequence[Judgement], is_given_up: bool, checkpoint: Checkpoint
) -> Conclusion:
    """A game is *over* if it is won, given up or hopeless. Until then no hidden card is used."""
    positions = list(accumulate((each.move for each in judgements), apply, initial=start))
    if judgements and positions[-1].won:
        return _of_a_win(positions, judgements, checkpoint)
    small_costs = given_away(each for each in judgements if each.label is Label.GOOD)
    if small_costs < BLUNDER_COST:
        small_costs = 0.0
    unfinished = Conclusion(Ending.OPEN, _costliest_move(judgements), small_costs=small_costs)
    if not judgements or not (is_given_up or judgements[-1].odds_after < HOPELESS):
        return unfinished
    if hints_verdict(positions[-1]) is Verdict.WINNABLE:
        return unfinished._replace(ending=Ending.GIVEN_UP) if is_given_up else unfinished
    return _Loss(positions, judgements, checkpoint).conclusion(small_costs)


def _faults(judgements: Sequence[Judgement]) -> list[int]:
    return [number for number, each in enumerate(judgements) if each.label is not Label.GOOD]


def _costliest_move(judgements: Sequence[Judgement]) -> int:
    return next(iter(costliest(dict(enumerate(judgements)))), len(judgements))


class _Loss:
    def __init__(
        self, positions: list[Position], judgements: Sequence[Judgement], checkpoint: Checkpoint
    ) -> None:
        self._positions, self._judgements, self._checkpoint = positions, judgements, checkpoint
        self._bounds = proven_bounds(positions, checkpoint)
        first_loss = self._bounds.first_loss
        self._first_loss = len(positions) if first_loss is None else first_loss
        self._verdicts: dict[int, Verdict] = {}

    def conclusion(self, small_costs: float) -> Conclusion:
        faults, end = _faults(self._judgements), len(self._judgements)
        losing = next((number for number in reversed(faults) if self._loses_the_game(number)), None)
        last_win, worst = self._bounds.last_win or 0, _costliest_move(self._judgements)
        found = Conclusion(
            Ending.UNEXPLAINED,
            key=end,
            small_costs=small_costs,
            got_away=frozenset(n for n in faults if n != losing and n < last_win),
            first_loss=self._bounds.first_loss,
            costliest=(worst, self._judgements[worst]) if worst < end else None,
        )
        if losing is not None:
            return found._replace(ending=Ending.LOST_BY_MOVE, key=losing)
        if self._bounds.first_loss is not None:
            found = found._replace(trapped=trapped_cards(self._positions[-1], self._checkpoint))
        if self._first_loss == 0:
            return found._replace(ending=Ending.UNWINNABLE)
        if self._hints_verdict(0) is Verdict.UNWINNABLE:
            return found._replace(ending=Ending.TOO_HARD)
        if suspects := [number for number in faults if self._may_have_lost_the_game(number)]:
            return found._replace(key=max(suspects, key=lambda n: self._judgements[n].cost))
        if small_costs:
            return found._replace(ending=Ending.LOST_BY_SMALL_COSTS)
        number = self._turning_point()
        view, move = view_of(self._positions[number]), self._judgements[number].move
        if view.is_known or not self._hints_turn_at(number):
            return found
        found = found._replace(key=number, winning_guess=best_plan(view).moves[0])
        _least, most = cost_bounds(view, move, threshold=MISTAKE_COST)
        return found._replace(ending=Ending.LOST_BY_GUESS) if most < MISTAKE_COST else found

    def _loses_the_game(self, number: int) -> bool:
        return number == self._bounds.losing_move or self._hints_turn_at(number)

    def _may_have_lost_the_game(self, number: int) -> bool:
        """Whether the what-if test of this move was left open by an undecided search."""
        before, after = self._hints_verdict(number), self._hints_verdict(number + 1)
        return before is not Verdict.UNWINNABLE and after is not Verdict.WINNABLE

    def _hints_turn_at(self, number: int) -> bool:
        return (
            self._hints_verdict(number) is Verdict.WINNABLE
            and self._hints_verdict(number + 1) is Verdict.UNWINNABLE
        )

    def _turning_point(self) -> int:
        """The hints win the deal but not the last position, so bisection finds where that ends."""

        def is_not_won(number: int) -> bool:
            return self._hints_verdict(number) is not Verdict.WINNABLE

        return bisect_left(range(len(self._positions)), True, lo=1, key=is_not_won) - 1

    def _hints_verdict(self, number: int) -> Verdict:
        if number >= self._first_loss:
            return Verdict.UNWINNABLE
        if number not in self._verdicts:
            self._checkpoint()
            self._verdicts[number] = hints_verdict(self._positions[number])
        return self._verdicts[number]


def _of_a_win(
    positions: list[Position], judgements: Sequence[Judgement], checkpoint: Checkpoint
) -> Conclusion:
    """Its closest call is the mistake that left the lowest odds. Without one, it has a best find.

    With neither, the closest call is the position of the lowest odds.
    """
    numbers = range(len(judgements))
    won = Conclusion(Ending.WON, 0, got_away=frozenset(_faults(judgements)))
    if mistakes := [number for number in numbers if judgements[number].is_mistake]:
        return won._replace(key=min(mistakes, key=lambda n: judgements[n].after.value))
    temptations = sorted(_temptations(positions, judgements, checkpoint), reverse=True)
    finds = [
        (judge_move(positions[number], move), number)
        for _gap, number, move in temptations[:FINDS_JUDGED]
    ]
    if finds := [(worse, number) for worse, number in finds if worse.is_mistake]:
        worse, number = max(finds, key=lambda find: find[0].cost)
        return won._replace(key=number, passed_over=worse)
    return won._replace(key=min(numbers, key=lambda number: judgements[number].odds))


def _temptations(
    positions: list[Position], judgements: Sequence[Judgement], checkpoint: Checkpoint
) -> Iterator[tuple[float, int, Move]]:
    """Where the player found the coach's move: the worst other one, and how far it falls short.

    To pass over a draw is no find, so draws are left out.
    """
    for number, each in enumerate(judgements[:MOVES_SEARCHED_FOR_FINDS]):
        checkpoint()
        view = view_of(positions[number])
        if not each.conduct.is_decision or (plan := best_plan(view)).moves[:1] != (each.move,):
            continue
        others = {step[0] for step in view.steps() if len(step) == 1} - set(plan.moves)
        best = chance_of(score(plan.end))
        gaps = [(best - chance_of(score(plan_after(view, m).end)), number, m) for m in others]
        if gaps and max(gaps)[0] >= SLIP_COST:
            yield max(gaps)
