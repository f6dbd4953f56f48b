"""The coach's choice in any position. With few cards unseen, it counts and does not estimate.

A *plan* is the moves up to and with the next one that shows an unseen card.
"""

from collections.abc import Iterator
from functools import lru_cache

from solitaire.coach.counting import (
    MOST_COUNTED,
    PLACINGS,
    CountedOdds,
    closing_odds,
    exact_odds,
    exact_plan,
    proof_of,
)
from solitaire.core.searches import Plan, closed_plan, score, search_plan
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position

# In moves. The solver never needs more slides than this to prepare one move (see carry.c).
MAX_PREPARING_MOVES = 2
MIN_FORESEEN_MOVES = 10  # In moves.


@lru_cache(maxsize=512)
def best_plan(view: View) -> Plan:
    """The hint. A player who asks again after every move never comes back to a position."""
    return _plan_to_irreversible_move(view) if _circles_or_worsens(view) else _preferred_plan(view)


def foreseen_moves(view: View) -> Moves:
    """The hint's plan. With no card unseen a plan is short, so the next few plans follow it."""
    moves = plan = best_plan(view).moves
    while plan and not view.unseen_count and len(moves) < MIN_FORESEEN_MOVES:
        view = view.after(*plan)
        plan = best_plan(view).moves
        moves += plan
    return moves


def updated_view(view: View, move: Move, position_after: Position) -> View:
    """Return the view of `position_after`, the position that playing `move` in `view` has led to.

    Building a view from a position is slow, so that is done only if the move revealed a card.
    """
    return view_of(position_after) if view.shows_a_card(move) else view.after(move)


def view_before_reveal(view: View, move: Move) -> View:
    """For a move that shows a card: the view just before that card is seen."""
    return view if move == DRAW else view.after(move)


def plan_after(view: View, move: Move) -> Plan:
    """The move, and then the coach's best up to the next card that is shown."""
    if view.shows_a_card(move):
        return Plan((move,), view_before_reveal(view, move))
    rest = best_plan(view.after(move))
    return rest._replace(moves=(move, *rest.moves))


def follow_hints_to_reveal(view: View, move: Move) -> View | None:
    """Where the move and then the hints lead, just before the next card is seen. None if nowhere.

    That is not always the end of the plan, since each hint searches afresh and may see further.
    A counted plan is the best that there is, so a later hint could not end better.
    """
    while not view.shows_a_card(move):
        view = view.after(move)
        plan = best_plan(view)
        if not plan.moves:
            return None
        if view.unseen_count <= MOST_COUNTED:
            return plan.end
        move = plan.moves[0]
    return view_before_reveal(view, move)


@lru_cache(maxsize=512)
def _preferred_plan(view: View) -> Plan:
    """The network's plan, whose moves a person can follow, unless another wins more placings."""
    if view.won:
        return Plan((), view)
    network_plan = _network_plan(view)
    if view.unseen_count > MOST_COUNTED:
        return network_plan
    proven_wins = closing_odds(network_plan.end).least if network_plan.moves else 0
    if proven_wins == PLACINGS:
        return network_plan
    if view.is_known:
        return _proven_plan(view, network_plan)
    odds, better = exact_plan(view)
    if not odds.most:
        return Plan((), view)
    return better if better and odds.least > proven_wins else network_plan


def _network_plan(view: View) -> Plan:
    plan = last = search_plan(view)
    if len(plan.first_step) > 1 and _would_draw(view.after(plan.first_step[0])):
        plan = last = closed_plan((), view)  # The slide would be for nothing, so it can wait.
    # Where cards are still face down after a redeal, a plan goes on through the known draws.
    while view.unseen_count and last.moves and not _is_about_to_show_a_card(last.end):
        last = search_plan(last.end.after(last.moves[-1]) if last.end.stock_move else last.end)
        plan = plan._replace(moves=plan.moves + last.moves, end=last.end)
    return plan


def _would_draw(view: View) -> bool:
    return search_plan(view).moves == (view.stock_move,)


def _is_about_to_show_a_card(end: View) -> bool:
    return end.turning_pile is not None or end.unseen_stock > 0


def _proven_plan(view: View, network_plan: Plan) -> Plan:
    """For a view with every card known, in which the network's whole plan is not proven to win."""
    proof, step = proof_of(view), network_plan.first_step
    if proof.verdict is Verdict.UNWINNABLE:
        return Plan((), view)
    if proof.verdict is Verdict.UNKNOWN:
        return network_plan
    if step and not view.unseen_count and proof_of(view.after(*step)).won:
        return Plan(step, view.after(*step), step)
    return _plan_along(view, proof.moves)


def _plan_along(view: View, line: Moves) -> Plan:
    """The line up to the card that is shown, or with none left, up to an irreversible move."""
    end = view
    for count, move in enumerate(line, 1):
        is_progress = not view.unseen_count and not end.can_be_reversed(move)
        if end.shows_a_card(move) or is_progress:
            return Plan(line[:count], end if move.uses_stock else end.after(move), line[:1])
        end = end.after(move)
    return Plan((), view)


def _circles_or_worsens(view: View) -> bool:
    """Whether the preferred plans, one after another, would go in a circle or worsen the verdict.

    Plans do not remember each other. So one may slide cards that the next slides back, the solver
    may fail to find the rest of its own line again, and the network may walk into a proven loss.
    """
    visited = {view}
    while (moves := _preferred_plan(view).moves) and view.can_be_reversed(moves[0]):
        view = view.after(moves[0])
        if view in visited:
            return True
        visited.add(view)
    if not moves or view.unseen_count:
        return False
    return exact_odds(view.after(moves[0])) < exact_odds(view)


def _plan_to_irreversible_move(view: View) -> Plan:
    """The fewest reversible moves that lead to an irreversible one, among those that win most.

    After its first move, the same way out is one move shorter. So this cannot circle.
    """
    best: Moves = ()
    best_odds = CountedOdds(-1, -1)
    for opening in _paths_to_irreversible_moves(view):
        odds = _counted_odds(view.after(*opening[:-1]), opening[-1])
        if odds > best_odds:
            best, best_odds = opening, odds
        is_irreversible_at_once = len(opening) == 1
        keeps_the_verdict = view.is_known and odds >= exact_odds(view)
        if odds.least == PLACINGS or (is_irreversible_at_once and keeps_the_verdict):
            break
    if not best:
        return Plan((), view)
    rest = plan_after(view.after(*best[:-1]), best[-1])
    return Plan(best[:-1] + rest.moves, rest.end)


def _paths_to_irreversible_moves(view: View) -> Iterator[Moves]:
    """Each irreversible move that can be reached, with the reversible moves that prepare it.

    The shortest come first, and among equals those that the network likes best.
    """
    preparations: dict[View, Moves] = {view: ()}
    for _length in range(MAX_PREPARING_MOVES + 1):
        openings: list[tuple[float, Moves]] = []
        longer: dict[View, Moves] = {}
        for reached, preparation in preparations.items():
            for move in sorted(_moves_worth_trying(reached)):
                if reached.can_be_reversed(move):
                    longer.setdefault(reached.after(move), (*preparation, move))
                else:
                    liking = score(reached if move.uses_stock else reached.after(move))
                    openings.append((-liking, (*preparation, move)))
        yield from (opening for _dislike, opening in sorted(openings))
        preparations = longer


def _moves_worth_trying(view: View) -> set[Move]:
    moves = {step[0] for step in view.steps()} | set(_preferred_plan(view).moves[:1])
    return moves | {view.stock_move} if view.stock_move else moves


def _counted_odds(view: View, move: Move) -> CountedOdds:
    """The odds after the move. With too many cards unseen to count, all moves have the same."""
    if view.unseen_count > MOST_COUNTED:
        return CountedOdds(0, PLACINGS)
    if view.shows_a_card(move):
        return closing_odds(view_before_reveal(view, move))
    return exact_odds(view.after(move))
