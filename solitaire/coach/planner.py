"""Chooses the coach's moves. A neural network proposes them, and exact searches can overrule it.

The exact searches are a count over all *arrangements* (the ways in which the unseen cards could
lie), when at most `MAX_COUNTED_CARDS` are unseen, and the solver, when every card is known.

- A *view* is the part of a position that the player can see.
- In a *reveal*, an unseen card is turned up or drawn.
- A *plan* is the moves up to and including the next one that reveals a card. Its `end` is the view
  just before that reveal. With no card unseen, a plan as a rule ends by the next draw or redeal.
  A plan with no moves means that the game is won, or that the coach sees no move that helps.
- A *line* is a sequence of moves that wins the game.
- A move is *reversible* if another move can take it back. The usual kind is a *slide*, which takes
  cards from one card on which they fit to another.
- A *step* is one move, or a slide together with the move that needs it.
"""

from collections.abc import Iterator
from functools import lru_cache

from solitaire.coach.counting import (
    ALL_ARRANGEMENTS,
    MAX_COUNTED_CARDS,
    CountedOdds,
    exact_odds,
    exact_odds_at_end,
    exact_plan,
    solve_known_view,
)
from solitaire.core.searches import Plan, plan_with_draw, score, search_plan
from solitaire.core.verdict import Verdict
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import DRAW, Move
from solitaire.engine.position import Position

# The maximum number of reversible moves that are tried before an irreversible one. The solver never
# needs more slides than this to prepare one move (see real_moves.c).
MAX_PREPARING_MOVES = 2
# `foreseen_moves` adds further plans until it has this many moves.
MIN_FORESEEN_MOVES = 10


@lru_cache(maxsize=512)
def best_plan(view: View) -> Plan:
    """Return the plan that the coach gives as a hint.

    A player who asks again after every move never comes back to an earlier position.
    """
    return _plan_to_irreversible_move(view) if _circles_or_worsens(view) else _preferred_plan(view)


def foreseen_moves(view: View) -> Moves:
    """Return the moves of the hint's plan, and of the next few plans if no card is unseen.

    With no card unseen a plan is short: too short to show what its moves are for.
    """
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
    """For a move that reveals a card, return the view just before that card is seen.

    For a draw that is the unchanged view, since drawing a card and seeing it are one event.
    """
    return view if move == DRAW else view.after(move)


def plan_after(view: View, move: Move) -> Plan:
    """Return the plan that begins with `move` and goes on with the coach's best moves."""
    if view.shows_a_card(move):
        return Plan((move,), view_before_reveal(view, move))
    rest = best_plan(view.after(move))
    return rest._replace(moves=(move, *rest.moves))


def follow_hints_to_reveal(view: View, move: Move) -> View | None:
    """Play `move` and then the hints, and return the view just before the next reveal.

    Returns None if the hints run out first. The result is not always the end of the first hint's
    plan, since each hint searches afresh and may see further. With few cards unseen, though, a plan
    is exactly the best, so its end is returned at once.
    """
    while not view.shows_a_card(move):
        view = view.after(move)
        plan = best_plan(view)
        if not plan.moves:
            return None
        if view.unseen_count <= MAX_COUNTED_CARDS:
            return plan.end
        move = plan.moves[0]
    return view_before_reveal(view, move)


@lru_cache(maxsize=512)
def _preferred_plan(view: View) -> Plan:
    """Return the network's plan, unless an exact search finds one that wins more arrangements.

    The network's plan is preferred because a person can follow its moves more easily.
    """
    if view.won:
        return Plan((), view)
    network_plan = _network_plan(view)
    if view.unseen_count > MAX_COUNTED_CARDS:
        return network_plan
    proven_wins = exact_odds_at_end(network_plan.end).least if network_plan.moves else 0
    if proven_wins == ALL_ARRANGEMENTS:  # The network's plan wins however the cards lie.
        return network_plan
    if view.is_known:
        return _proven_plan(view, network_plan)
    odds, better = exact_plan(view)
    if not odds.most:  # No plan wins any arrangement.
        return Plan((), view)
    return better if better and odds.least > proven_wins else network_plan


def _network_plan(view: View) -> Plan:
    """Return the plan that the network scores highest, continued up to the next reveal."""
    plan = last = search_plan(view)
    if len(plan.first_step) > 1 and _would_draw(view.after(plan.first_step[0])):
        # The plan opens with a slide, but the next hint would draw and not use it. Draw at once.
        plan = last = plan_with_draw((), view)
    # A search ends at a draw or a redeal, even one that reveals nothing because the stock's order
    # is known. While cards are still face down, join further searches until one ends in a reveal.
    while view.unseen_count and last.moves and not _is_about_to_show_a_card(last.end):
        last = search_plan(last.end.after(last.moves[-1]) if last.end.stock_move else last.end)
        plan = plan._replace(moves=plan.moves + last.moves, end=last.end)
    return plan


def _would_draw(view: View) -> bool:
    """Whether the network's plan is only to draw or to redeal."""
    return search_plan(view).moves == (view.stock_move,)


def _is_about_to_show_a_card(end: View) -> bool:
    return end.turning_pile is not None or end.unseen_stock > 0


def _proven_plan(view: View, network_plan: Plan) -> Plan:
    """Return a plan that keeps the win, by the solver's proof, for a view with every card known.

    Called when the network's whole plan is not proven to win. Its first step is still used if that
    keeps the win and no card is unseen, and all of it if the solver cannot decide. For a view that
    is proven lost, the plan has no moves.
    """
    proof, step = solve_known_view(view), network_plan.first_step
    if proof.verdict is Verdict.UNWINNABLE:
        return Plan((), view)
    if proof.verdict is Verdict.UNKNOWN:
        return network_plan
    if step and not view.unseen_count and solve_known_view(view.after(*step)).won:
        return Plan(step, view.after(*step), step)
    return _plan_along(view, proof.moves)


def _plan_along(view: View, line: Moves) -> Plan:
    """Cut a winning line down to a plan.

    The plan ends at the first reveal or, if no card is unseen, at the first irreversible move.
    """
    end = view
    for count, move in enumerate(line, 1):
        is_progress = not view.unseen_count and not end.can_be_reversed(move)
        if end.shows_a_card(move) or is_progress:
            return Plan(line[:count], end if move.uses_stock else end.after(move), line[:1])
        end = end.after(move)
    return Plan((), view)


def _circles_or_worsens(view: View) -> bool:
    """Whether following the preferred plans would go in a circle or worsen the solver's verdict.

    Each plan is made without knowledge of the one before. One plan may therefore slide cards that
    the next slides back, the solver may fail to find the rest of its own line again, and the
    network may walk into a proven loss.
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
    """Return the plan that reaches the best irreversible move by the fewest reversible moves.

    The best is the one that wins most arrangements. After the plan's first move, the same path is
    one move shorter, so these plans cannot go in a circle.
    """
    best: Moves = ()
    best_odds = CountedOdds(-1, -1)  # Worse than any real odds.
    for path in _paths_to_irreversible_moves(view):
        odds = _counted_odds(view.after(*path[:-1]), path[-1])
        if odds > best_odds:
            best, best_odds = path, odds
        is_irreversible_at_once = len(path) == 1
        keeps_the_verdict = view.is_known and odds >= exact_odds(view)
        if odds.least == ALL_ARRANGEMENTS or (is_irreversible_at_once and keeps_the_verdict):
            break
    if not best:
        return Plan((), view)
    rest = plan_after(view.after(*best[:-1]), best[-1])
    return Plan(best[:-1] + rest.moves, rest.end)


def _paths_to_irreversible_moves(view: View) -> Iterator[Moves]:
    """Yield each irreversible move within reach, preceded by the reversible moves that prepare it.

    The search is breadth first. The shortest paths come first, and among equally long ones, those
    that the network scores highest.
    """
    frontier: dict[View, Moves] = {view: ()}  # Each view, with the reversible moves that reach it.
    for _length in range(MAX_PREPARING_MOVES + 1):
        paths: list[tuple[float, Moves]] = []
        next_frontier: dict[View, Moves] = {}
        for reached, preparation in frontier.items():
            for move in sorted(_moves_worth_trying(reached)):
                if reached.can_be_reversed(move):
                    next_frontier.setdefault(reached.after(move), (*preparation, move))
                else:
                    network_score = score(reached if move.uses_stock else reached.after(move))
                    paths.append((-network_score, (*preparation, move)))
        yield from (path for _negated_score, path in sorted(paths))
        frontier = next_frontier


def _moves_worth_trying(view: View) -> set[Move]:
    """Return the first move of each step and of the preferred plan, and the draw or redeal."""
    moves = {step[0] for step in view.steps()} | set(_preferred_plan(view).moves[:1])
    if view.stock_move:
        moves.add(view.stock_move)
    return moves


def _counted_odds(view: View, move: Move) -> CountedOdds:
    """Return bounds on the chance of winning after the move, in 24ths.

    With too many cards unseen to count, every move gets the widest bounds, so all compare equal.
    """
    if view.unseen_count > MAX_COUNTED_CARDS:
        return CountedOdds(0, ALL_ARRANGEMENTS)
    if view.shows_a_card(move):
        return exact_odds_at_end(view_before_reveal(view, move))
    return exact_odds(view.after(move))
