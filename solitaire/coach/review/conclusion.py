"""What decided a game. Once it is over, this looks at the real deal.

Whatever is blamed passes the *what-if test*: put it right, and the game is won. A move is put right
by following the hints from the position before it, and a card by freeing it.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from solitaire.coach.answers import (
    HOPELESS,
    SLIP_COST,
    Conclusion,
    Ending,
    Judgement,
    Label,
    costliest,
)
from solitaire.coach.explain.mistakes import harm_of
from solitaire.coach.fairness import hints_win
from solitaire.coach.odds import Checkpoint, estimate
from solitaire.coach.planner import best_plan, plan_after
from solitaire.coach.review.hindsight import proven_bounds, trapped_cards
from solitaire.coach.review.judge import judge_move
from solitaire.coach.why import Reason, Why
from solitaire.core.view import view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

_FINDS_CHECKED, _FINDS_LOOKED_FOR = 3, 400
_DOUBTFUL_COST = 0.015


def conclude(
    start: Position, judgements: Sequence[Judgement], is_given_up: bool, checkpoint: Checkpoint
) -> Conclusion:
    """A game is *over* if it is won, given up or hopeless. Until then no hidden card is used."""
    positions = list(accumulate((each.move for each in judgements), apply, initial=start))
    if judgements and positions[-1].won:
        return _of_a_win(positions, judgements, checkpoint)
    if judgements and (is_given_up or _is_hopeless(positions[-1], judgements[-1])):
        return _Loss(positions, judgements, checkpoint).conclusion()
    return Conclusion(Ending.OPEN, _costliest_move(judgements))


def _is_hopeless(position: Position, last: Judgement) -> bool:
    return last.odds_after < HOPELESS or not best_plan(view_of(position)).moves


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
        self._wins: dict[Position, bool] = {}

    def conclusion(self) -> Conclusion:
        faults, end = _faults(self._judgements), len(self._judgements)
        losing = [number for number in faults if self._loses_the_game(number)]
        survived = (n for n in faults if n not in losing and n < (self._bounds.last_win or 0))
        found = Conclusion(
            Ending.TOO_HARD, end, got_away=frozenset(survived), first_loss=self._bounds.first_loss
        )
        worst = _costliest_move(self._judgements)
        found = found._replace(costliest=(worst, self._judgements[worst]) if worst < end else None)
        if self._hints_win(end):
            return found._replace(ending=Ending.GIVEN_UP, key=worst)
        if losing:
            return found._replace(ending=Ending.LOST_BY_MOVE, key=losing[-1])
        if self._bounds.first_loss is not None:
            found = found._replace(trapped=trapped_cards(self._positions[-1], self._checkpoint))
        for number in reversed(range(min(end, self._first_loss))):
            # After the hint's own move the hints lose, so they lose before it too.
            hint = self._hint(number)
            if hint not in (None, self._judgements[number].move) and self._hints_win(number):
                found = found._replace(ending=Ending.LOST_BY_GUESS, key=number, winning_guess=hint)
                return found._replace(doubt=self._doubt(number))
        return found._replace(ending=Ending.UNWINNABLE) if self._first_loss == 0 else found

    def _loses_the_game(self, number: int) -> bool:
        if number == self._bounds.losing_move:
            return True
        return self._hints_win(number) and not self._hints_win(number + 1)

    def _doubt(self, number: int) -> Reason | None:
        judgement, view = self._judgements[number], view_of(self._positions[number])
        if judgement.cost < _DOUBTFUL_COST and not judgement.conduct.broken:
            return None
        harm = harm_of(view, plan_after(view, judgement.move).moves, best_plan(view).moves)
        # A choice between two cards for one place stays a fair guess. These break a plain rule.
        return harm if harm and harm.why in (Why.DRAWS_OVER, Why.HOME_TOO_EARLY) else None

    def _hint(self, number: int) -> Move | None:
        return next(iter(best_plan(view_of(self._positions[number])).moves), None)

    def _hints_win(self, number: int) -> bool:
        position = self._positions[number]
        if number < self._first_loss and position not in self._wins:
            self._checkpoint()
            self._wins[position] = hints_win(position)
        return self._wins.get(position, False)


def _of_a_win(
    positions: list[Position], judgements: Sequence[Judgement], checkpoint: Checkpoint
) -> Conclusion:
    """Its closest call is the mistake that left the lowest odds. Without one, it has a best find.

    With neither, the closest call is the position of the lowest odds.
    """
    numbers = range(len(judgements))
    won = Conclusion(Ending.WON, 0, got_away=frozenset(_faults(judgements)))
    if mistakes := [number for number in numbers if judgements[number].is_mistake]:
        return won._replace(
            key=min(mistakes, key=lambda n: judgements[n].odds - judgements[n].cost)
        )
    temptations = sorted(_temptations(positions, judgements, checkpoint), reverse=True)
    finds = [
        (judge_move(positions[number], move, checkpoint), number)
        for _gap, number, move in temptations[:_FINDS_CHECKED]
    ]
    if finds := [(worse, number) for worse, number in finds if worse.reason and worse.sure]:
        worse, number = max(finds, key=lambda find: find[0].cost)
        return won._replace(key=number, passed_over=worse)
    return won._replace(key=min(numbers, key=lambda number: judgements[number].odds))


def _temptations(
    positions: list[Position], judgements: Sequence[Judgement], checkpoint: Checkpoint
) -> Iterator[tuple[float, int, Move]]:
    """Where the player found the coach's move: the worst other one, and how far it falls short.

    To pass over a draw is no find, so draws are left out.
    """
    for number, each in enumerate(judgements[:_FINDS_LOOKED_FOR]):
        checkpoint()
        view = view_of(positions[number])
        if not each.conduct.is_decision or (plan := best_plan(view)).moves[:1] != (each.move,):
            continue
        others = {step[0] for step in view.steps() if len(step) == 1} - set(plan.moves)
        gaps = [(estimate(plan.end) - estimate(plan_after(view, m).end), number, m) for m in others]
        if gaps and max(gaps)[0] >= SLIP_COST:
            yield max(gaps)
