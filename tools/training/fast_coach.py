"""The game's own coach, at the speed of its compiled twin wherever the two must agree."""

from solitaire.coach import compiled
from solitaire.coach.compiled import MOST_COUNTED, PLACINGS
from solitaire.coach.counting import exact_odds
from solitaire.coach.planner import best_plan
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.view import placing_in, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply


def network_moves(position: Position) -> tuple[Move, ...]:
    """To the end of the game, without counting or proofs."""
    return compiled.follow_network(view_of(position), placing_in(position), EXPANSIONS)


def wins_from(position: Position, variation: int = 0) -> bool:
    """Whether following the hints wins. Exact odds of 0 or 1 need not be played out."""
    view, placing = view_of(position), placing_in(position)
    for move in compiled.follow_network(view, placing, EXPANSIONS, variation, MOST_COUNTED):
        position = apply(position, move)
    if view_of(position).unseen_count > MOST_COUNTED:
        return False
    while not position.won:
        view = view_of(position)
        odds = exact_odds(view)
        if odds.least == PLACINGS or not odds.most:
            return bool(odds.least)
        if not (moves := best_plan(view, variation).moves):
            return False
        position = apply(position, moves[0])
    return True
