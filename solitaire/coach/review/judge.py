"""The one judge: the checked cost and luck of each move of a game.

A *stretch* is the moves up to and with one that shows a card which was not known. Its odds fall
only by its moves' costs, and they start where they keep closest to each position's own figure. Luck
is the step to the next stretch's odds. So each move's odds, less its cost, plus its luck, are the
next move's odds.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from solitaire.coach.answers import HOPELESS, SLIP_COST, Judgement
from solitaire.coach.counting import MOST_COUNTED, PLACINGS, Bounds, closing_odds, exact_odds
from solitaire.coach.explain.card_moves import card_moves
from solitaire.coach.explain.mistakes import reason_for_mistake
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.odds import (
    MOVE_ALLOWANCE,
    REVIEW_ALLOWANCE,
    Checker,
    Checkpoint,
    Odds,
    estimate,
)
from solitaire.coach.planner import best_plan, plan_after, steady_plan
from solitaire.coach.review.costs import cost_of
from solitaire.coach.review.losses import games_lost_after
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply


def views_of(position: Position, moves: Sequence[Move]) -> list[View]:
    """Before each move, and after the last."""
    views = [view_of(position)]
    for move in moves:
        position = apply(position, move)
        views.append(view_of(position))
    return views


def estimate_moves(position: Position, moves: Sequence[Move]) -> Iterator[Judgement]:
    """The network's odds alone, for a first picture. Nothing is blamed."""
    for view, move in zip(views_of(position, moves), moves, strict=False):
        plan = steady_plan(view)
        yield Judgement(move, estimate(plan.end) if plan.moves else 0.0, checked=False)


def judge_moves(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint = lambda: None
) -> Iterator[Judgement]:
    """In order, each as soon as it is checked."""
    views, first, waiting = views_of(position, moves), 0, None
    checker = Checker(REVIEW_ALLOWANCE, checkpoint)
    blamed: dict[object, int] = {}
    while first <= len(moves):
        shows = (n for n in range(first, len(moves)) if _brings_news(views[n], moves[n]))
        last = next(shows, len(moves))
        stretch = _Stretch(views[first : last + 2], moves[first : last + 1], checker)
        blamed = stretch.mark_repeats(first, blamed)
        opening = stretch.opening_odds()
        odds, error = opening.share, opening.error
        is_rough = checker.is_sparing and not stretch.is_counted
        if waiting:
            luck = round(odds - waiting.odds + waiting.cost, 6)
            yield waiting._replace(
                luck=luck,
                error=math.hypot(waiting.error, error),
                is_rough=waiting.is_rough or is_rough,
            )
        for number, each in enumerate(stretch.judgements, first):
            cost = min(each.cost, odds)
            waiting = each._replace(odds=odds, cost=cost, error=error, is_rough=is_rough)
            if waiting.cost < SLIP_COST:
                waiting = waiting._replace(better=(), reason=None)
            waiting = _with_conduct(views[number], waiting)
            odds = round(odds - waiting.cost, 6)
            if number < last:
                yield waiting
        first = last + 1


def judge_move(position: Position, move: Move, checkpoint: Checkpoint) -> Judgement:
    """The verdict that a review gives it, without its luck: no card that it shows is looked at."""
    views, checker = views_of(position, [move]), Checker(MOVE_ALLOWANCE, checkpoint)
    odds = checker.odds_of(views[0]).share
    [judgement] = _Stretch(views, [move], checker).judgements
    return _with_conduct(views[0], judgement._replace(odds=odds, cost=min(judgement.cost, odds)))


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


def _oversight(view: View, better: Moves) -> object:
    """The card that the plan moves first, and the card that it lands on. None for a draw."""
    missed = next(iter(card_moves(view, better[:1])), None)
    return missed and (missed.card.code, missed.base.code if missed.base else missed.goes_home)


class _Stretch:
    """Its `judgements` have their costs and reasons, but no odds yet."""

    def __init__(self, views: list[View], moves: Sequence[Move], checker: Checker) -> None:
        self._views, self._moves = views, moves
        self._checker, self._checkpoint = checker, checker.checkpoint
        self.is_counted = views[0].unseen_count <= MOST_COUNTED
        self.judgements = [Judgement(move, 0.0) for move in moves]
        if views[0].is_known:
            self._find_losing_move()
        elif self.is_counted:
            self._count(0, len(moves))
        else:
            self._play_out()

    def opening_odds(self) -> Odds:
        spent = list(accumulate((each.cost for each in self.judgements), initial=0.0))
        if any(each.lost for each in self.judgements):
            return Odds(round(spent[-1], 6))
        shows_a_card = self._moves and _brings_news(self._views[-2], self._moves[-1])
        views = self._views[: 1 if self.is_counted else -1 if shows_a_card else None]
        figures = [self._checker.odds_of(view) for view in views]
        openings = [figure.share + cost for figure, cost in zip(figures, spent, strict=False)]
        middle = (min(openings) + max(openings)) / 2
        for figure, opening in zip(figures, openings, strict=True):
            if figure.share < HOPELESS:  # No hope may be left over for it.
                middle = min(middle, opening + HOPELESS)
        error = max(figure.error for figure in figures)
        return Odds(round(min(1.0, max(middle, spent[-1])), 6), error)

    def mark_repeats(self, first: int, blamed: dict[object, int]) -> dict[object, int]:
        """`blamed` has the index of the mistake for each oversight, and is brought up to date."""
        for number, each in enumerate(self.judgements):
            view = self._views[number]
            if blamed:  # An oversight lasts only while its move is still on offer.
                on_offer = {_oversight(view, step) for step in view.steps()}
                blamed = {missed: at for missed, at in blamed.items() if missed in on_offer}
            if each.is_mistake and each.oversight:
                origin = blamed.setdefault(each.oversight, first + number)
                if origin != first + number:
                    self.judgements[number] = each._replace(repeats=origin)
        return blamed

    def _is_free(self, number: int) -> bool:
        """The coach's own move costs nothing, and nor does one that another could take back."""
        view, move = self._views[number], self._moves[number]
        return view.can_be_reversed(move) or best_plan(view).moves[:1] in ((), (move,))

    def _charge(self, number: int, cost: float) -> None:
        view, move = self._views[number], self._moves[number]
        judgement = Judgement(move, 0.0, round(cost, 6))
        if cost >= SLIP_COST:
            better, played = best_plan(view).moves, plan_after(view, move)
            lost = games_lost_after(played.end, self._checkpoint)
            reason = reason_for_mistake(view, played.moves, better, lost)
            oversight = _oversight(view, better)
            judgement = judgement._replace(better=better, reason=reason, oversight=oversight)
        if self.is_counted:
            before, after = self._odds_at(number), self._odds_at(number + 1)
            judgement = judgement._replace(
                sure=before.least > after.most,
                better_is_certain=before.least == PLACINGS,
                loss_is_certain=not after.most,
            )
        self.judgements[number] = judgement

    def _play_out(self) -> None:
        for number, (view, move) in enumerate(zip(self._views, self._moves, strict=False)):
            self._checkpoint()
            if not self._is_free(number):
                better, played = best_plan(view), plan_after(view, move)
                if better.end != played.end:
                    self._charge(number, cost_of(played, better, self._checker))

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
            return
        losing = self._first_where(lambda view: not exact_odds(view).least, 0) - 1
        while 0 <= losing < end and self._is_free(losing):
            losing += 1
        if 0 <= losing < end and self._odds_at(losing).least:
            self._charge(losing, 1.0)
        lost = self._first_where(lambda view: not exact_odds(view).most, min(losing + 1, end))
        self._mark_lost(lost, end)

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
