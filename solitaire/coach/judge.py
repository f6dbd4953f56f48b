"""The one judge: advice on a position, and the checked cost and luck of each move of a game.

A *stretch* is the moves up to and with one that shows a card which was not known. Its odds are
found once, and fall only by its moves' costs. Luck is the step to the next stretch's odds. So each
move's odds, less its cost, plus its luck, are the next move's odds.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from solitaire.coach.compiled import MOST_COUNTED, PLACINGS, Bounds
from solitaire.coach.counting import closing_odds, exact_odds, is_plainly_lost
from solitaire.coach.deeds import deeds
from solitaire.coach.habits import conduct_of
from solitaire.coach.judgement import HOPELESS, SLIP_COST, Conduct, Hint, Judgement
from solitaire.coach.mistakes import reason_for_mistake
from solitaire.coach.planner import best_plan
from solitaire.coach.play_outs import Checkpoint, PlayOuts
from solitaire.coach.reasons import reason_for_plan
from solitaire.coach.search import Plan, odds_at_end, steady_plan
from solitaire.coach.steps import Step, can_be_reversed, steps
from solitaire.coach.view import View, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

_MOST_FOR_A_REPEAT = 0.09  # A slip.


def advice_on(position: Position) -> Hint:
    view = view_of(position)
    plan = best_plan(view)
    conduct = conduct_of(view, plan.moves[0]) if plan.moves else Conduct()
    # The last habit that decided anything is the one that singles the move out.
    habit = conduct.kept[-1] if conduct.kept and not conduct.broken else None
    return Hint(plan.moves, plan.odds, reason_for_plan(view, plan), habit)


def views_of(position: Position, moves: Sequence[Move]) -> list[View]:
    """Before each move, and after the last."""
    views = [view_of(position)]
    for move in moves:
        position = apply(position, move)
        views.append(view_of(position))
    return views


def estimate_moves(position: Position, moves: Sequence[Move]) -> Iterator[Judgement]:
    """The network's odds alone, for a first picture. Nothing is blamed."""
    for move in moves:
        yield Judgement(move, steady_plan(view_of(position)).odds, checked=False)
        position = apply(position, move)


def judge_moves(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint = lambda: None
) -> Iterator[Judgement]:
    """In order, each as soon as it is checked."""
    views, first, waiting = views_of(position, moves), 0, None
    play_outs = PlayOuts(position.variant, checkpoint)
    blamed: dict[object, int] = {}
    while first <= len(moves):
        shows = (n for n in range(first, len(moves)) if _brings_news(views[n], moves[n]))
        last = next(shows, len(moves))
        stretch = _Stretch(views[first : last + 2], moves[first : last + 1], play_outs)
        for number, each in enumerate(stretch.judgements):
            view = views[first + number]
            if blamed:  # An oversight lasts only while its move is still on offer.
                on_offer = {_oversight(view, step) for step in steps(view)}
                blamed = {missed: at for missed, at in blamed.items() if missed in on_offer}
            if each.is_mistake and each.oversight:
                origin = blamed.setdefault(each.oversight, first + number)
                if origin != first + number:
                    stretch.repeat(number, origin)
        odds = stretch.opening_odds()
        if waiting:
            yield waiting._replace(luck=round(odds - waiting.odds + waiting.cost, 6))
        for number, each in enumerate(stretch.judgements, first):
            waiting = each._replace(odds=odds, cost=min(each.cost, odds))
            if waiting.cost < SLIP_COST:
                waiting = waiting._replace(better=(), reason=None)
            waiting = _with_conduct(views[number], waiting)
            odds = round(odds - waiting.cost, 6)
            if number < last:
                yield waiting
        first = last + 1


def judge_move(position: Position, move: Move, checkpoint: Checkpoint) -> Judgement:
    """The verdict that a review gives it, without its luck: no card that it shows is looked at."""
    stretch = _Stretch(views_of(position, [move]), [move], PlayOuts(position.variant, checkpoint))
    [judgement], odds = stretch.judgements, stretch.opening_odds()
    return _with_conduct(view_of(position), judgement._replace(odds=odds))


def _with_conduct(view: View, judgement: Judgement) -> Judgement:
    """A habit does not count as broken where the coach would break it too, or all is lost."""
    if judgement.odds < HOPELESS:
        return judgement
    conduct = conduct_of(view, judgement.move)
    own = best_plan(view).moves if conduct.broken else ()
    if own and conduct_of(view, own[0]).broken is conduct.broken:
        conduct = conduct._replace(broken=None)
    return judgement._replace(conduct=conduct)


def _brings_news(view: View, move: Move) -> bool:
    return view.shows_a_card(move) and not view.is_known


def _oversight(view: View, better: Step) -> object:
    """The card that the plan moves first, and the card that it lands on. None for a draw."""
    missed = next(iter(deeds(view, better[:1])), None)
    return missed and (missed.card.code, missed.base.code if missed.base else missed.goes_home)


def plan_after(view: View, move: Move) -> Plan:
    """The move, and then the coach's best up to the next card that is shown."""
    if view.shows_a_card(move):
        end = view if move == DRAW else view.after(move)
        return Plan((move,), odds_at_end(end), end)
    rest = best_plan(view.after(move))
    return rest._replace(moves=(move, *rest.moves))


class _Stretch:
    """Its `judgements` have their costs and reasons, but no odds yet."""

    def __init__(self, views: list[View], moves: Sequence[Move], play_outs: PlayOuts) -> None:
        self._views, self._moves = views, moves
        self._play_outs, self._checkpoint = play_outs, play_outs.checkpoint
        self._counted = views[0].unseen_count <= MOST_COUNTED
        self._won_from_start = False
        self.judgements = [Judgement(move, 0.0) for move in moves]
        if views[0].is_known:
            self._find_losing_move()
        elif self._counted:
            self._count(0, len(moves))
        else:
            self._play_out()

    def opening_odds(self) -> float:
        if self._views[0].is_known:
            return float(self._won_from_start)
        plan, costs = best_plan(self._views[0]), sum(each.cost for each in self.judgements)
        odds = plan.odds if self._counted else self._play_outs.odds(plan)
        return round(min(1.0, max(odds, costs)), 6)

    def repeat(self, number: int, origin: int) -> None:
        """An oversight that has been blamed already. Only an exact cost stays as large."""
        each = self.judgements[number]
        cost = each.cost if self._counted else _MOST_FOR_A_REPEAT
        self.judgements[number] = each._replace(cost=cost, repeats=origin)

    def _is_free(self, number: int) -> bool:
        """The coach's own move costs nothing, and nor does one that another could take back."""
        view, move = self._views[number], self._moves[number]
        return can_be_reversed(view, move) or best_plan(view).moves[:1] in ((), (move,))

    def _charge(self, number: int, cost: float, sure: bool = True) -> None:
        view, move = self._views[number], self._moves[number]
        judgement = Judgement(move, 0.0, round(cost, 6), sure=sure)
        if cost >= SLIP_COST:
            better = best_plan(view).moves
            reason = reason_for_mistake(view, plan_after(view, move).moves, better)
            oversight = _oversight(view, better)
            judgement = judgement._replace(better=better, reason=reason, oversight=oversight)
        self.judgements[number] = judgement

    def _play_out(self) -> None:
        for number, (view, move) in enumerate(zip(self._views, self._moves, strict=False)):
            self._checkpoint()
            if not self._is_free(number):
                better, played = best_plan(view), plan_after(view, move)
                if better.end != played.end:
                    self._charge(number, self._play_outs.cost(better, played))

    def _odds_at(self, number: int) -> Bounds:
        """After the last move, they are the odds before its card is seen."""
        self._checkpoint()
        if number and _brings_news(self._views[number - 1], self._moves[number - 1]):
            return closing_odds(plan_after(self._views[number - 1], self._moves[number - 1]).end)
        return exact_odds(self._views[number])

    def _count(self, first: int, last: int) -> None:
        """Exact odds never rise within a stretch, so where they stay level no move needs a look."""
        if first == last or (after := self._odds_at(last)).least == PLACINGS:
            return
        before = self._odds_at(first)
        if not before.most:
            self._mark_lost(first, last)
        elif before.most > after.least and last > first + 1:
            self._count(first, (first + last) // 2)
            self._count((first + last) // 2, last)
        elif before.least > after.most and not self._is_free(first):
            self._charge(first, (before.least - after.most) / PLACINGS)

    def _find_losing_move(self) -> None:
        """With every card known, the odds are 1 as long as the coach finds a win, and then 0."""
        end = len(self._moves)
        if self._odds_at(end).least:
            self._won_from_start = True
            return
        losing = self._first_where(lambda view: not exact_odds(view).least, 0) - 1
        while 0 <= losing < end and self._is_free(losing):
            losing += 1
        if 0 <= losing < end and best_plan(self._views[losing]).odds == 1:
            self._won_from_start = True
            self._charge(losing, 1.0, sure=not self._odds_at(losing + 1).most)
        self._mark_lost(self._first_where(is_plainly_lost, min(losing + 1, end)), end)

    def _first_where(self, holds: Callable[[View], bool], start: int) -> int:
        """The first guess is `start`, since a hopeless game needs no more."""

        def checked(view: View) -> bool:
            self._checkpoint()
            return holds(view)

        views = self._views
        return start if checked(views[start]) else bisect_left(views, True, start + 1, key=checked)

    def _mark_lost(self, first: int, last: int) -> None:
        for number in range(first, last):
            self.judgements[number] = Judgement(self._moves[number], 0.0, lost=True)
