"""Advice on a position, and the cost and the luck of each move of a game."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from solitaire.coach.judgement import MISTAKE_COST, SLIP_COST, Hint, Judgement
from solitaire.coach.planner import best_plan, proof_of
from solitaire.coach.reasons import reason_for_mistake, reason_for_plan
from solitaire.coach.search import Plan, odds_at_end, search, steady_plan
from solitaire.coach.view import View, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply
from solitaire.solver.verdict import Verdict

# A second look tries this many of the cards that might be shown next, with a small search each.
_CARDS_FOR_A_SLIP, _CARDS_FOR_A_MISTAKE, _SECOND_LOOK_EXPANSIONS = 8, 24, 4
_MOST_UNDECIDED = 4  # After so many failed proofs in a row, a review stops trying.


def advice_on(position: Position) -> Hint:
    view = view_of(position)
    plan = best_plan(view)
    return Hint(plan.moves, plan.odds, reason_for_plan(view, plan.moves))


def judge_moves(position: Position, moves: Sequence[Move]) -> Iterator[Judgement]:
    """In order, each as soon as it is worked out."""
    views = [view_of(position)]
    for move in moves:
        position = apply(position, move)
        views.append(view_of(position))
    odds = _Odds(views)
    for number, move in enumerate(moves):
        view, before, later = views[number], odds.at(number), odds.at(number + 1)
        judgement = Judgement(move, before)
        if view.shows_a_card(move):
            end = view if move == DRAW else view.after(move)
            played = Plan((move,), odds_at_end(end), end)
            judgement = judgement._replace(luck=round(later - played.odds, 6))
        else:
            played = Plan((move,), later, views[number + 1])
        if before - played.odds >= SLIP_COST:
            judgement = _looked_at_again(judgement, view, played)
        yield judgement


def _looked_at_again(judgement: Judgement, view: View, played: Plan) -> Judgement:
    best, cost = best_plan(view), judgement.odds - played.odds
    if not best.moves or best.moves[0] == judgement.move:
        return judgement  # The coach's own move costs nothing; its estimate has only changed.
    if not view.shows_a_card(judgement.move):
        rest = best_plan(played.end)
        played = Plan(played.moves + rest.moves, played.odds, rest.end)
    if view.has_unseen:
        cards = _CARDS_FOR_A_MISTAKE if cost >= MISTAKE_COST else _CARDS_FOR_A_SLIP
        cost = min(cost, _one_card_on(best, cards) - _one_card_on(played, cards))
    judgement = judgement._replace(cost=round(max(0.0, cost), 6))
    if judgement.cost < SLIP_COST:
        return judgement
    reason = reason_for_mistake(view, played.moves, best.moves)
    return judgement._replace(better=best.moves, reason=reason)


def _one_card_on(plan: Plan, most_cards: int) -> float:
    """A plan's odds, averaged over cards that it might show. Every plan is given the same cards."""
    end = plan.end
    if end.turning_pile is None and end.stock_size <= len(end.known_stock):
        return plan.odds
    unseen = end.unseen()
    count = min(most_cards, len(unseen))
    cards = [unseen[(2 * number + 1) * len(unseen) // (2 * count)] for number in range(count)]
    return sum(search(end.shown(card), _SECOND_LOOK_EXPANSIONS).odds for card in cards) / count


class _Odds:
    """The odds of each position of a game. Proofs are few, since a lost game stays lost."""

    def __init__(self, views: list[View]) -> None:
        self._views, self._estimates = views, dict[int, float]()
        self._proven: tuple[int, int] | None = None

    def at(self, number: int) -> float:
        view = self._views[number]
        if not view.has_unseen:
            wins_end, losses_start = self._proven = self._proven or self._prove(number)
            if not wins_end <= number < losses_start:
                return float(number < wins_end)
        if number not in self._estimates:
            self._estimates[number] = steady_plan(view).odds
        return self._estimates[number]

    def _prove(self, first_known: int) -> tuple[int, int]:
        views = self._views

        def not_proven_winnable(view: View) -> bool:
            return proof_of(view).verdict is not Verdict.WINNABLE

        if not not_proven_winnable(views[-1]):
            return len(views), len(views)
        wins_end = bisect_left(views, True, first_known, key=not_proven_winnable)
        for number in [*range(wins_end, len(views))[:_MOST_UNDECIDED], len(views) - 1]:
            if proof_of(views[number]).verdict is Verdict.UNWINNABLE:
                return wins_end, number
        return wins_end, len(views)
