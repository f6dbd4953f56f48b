"""Whether a game is lost because no move is left, or only moves that lead nowhere.

A game is alive if some sequence of moves between piles leads to progress: a draw, a redeal, a move
from the waste, a card sent to a foundation, or a face-down card turned up.
"""

from collections import deque
from collections.abc import Iterator

from solitaire.engine.moves import HOME, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves, turns_a_card

MAX_POSITIONS = 5_000


def stalemate_check(position: Position, limit: int = MAX_POSITIONS) -> Iterator[bool | None]:
    """Searches breadth first for progress, and yields None after each small piece of that work.

    A caller can so spread the search over frames. The last value is True if the game is lost, and
    False if it is alive or won. It stays None, for "not sure", if the moves between piles reach
    more than `limit` positions.
    """
    if position.won:
        yield False
        return
    seen = {_tableau_key(position)}
    queue = deque([position])
    while queue:
        current = queue.popleft()
        moves = legal_moves(current)
        if any(_is_progress(current, move) for move in moves):
            yield False
            return
        for move in moves:
            if changes_nothing(current, move):
                continue
            after = apply(current, move)
            if (key := _tableau_key(after)) not in seen:
                seen.add(key)
                queue.append(after)
            yield None
        if len(seen) > limit:
            return
    yield True


def _is_progress(position: Position, move: Move) -> bool:
    is_from_stock_or_waste = move.source < 0
    return is_from_stock_or_waste or move.target == HOME or turns_a_card(position, move)


def _tableau_key(position: Position) -> str:
    """A key that ignores the order of the piles, and which copy of a card lies where."""
    piles = zip(position.face_down, position.tableau, strict=True)
    return " ".join(sorted(f"{hidden}{''.join(map(str, pile))}" for hidden, pile in piles))
