"""Whether a game is over: no move is left, or only slides that lead nowhere."""

from collections import deque
from collections.abc import Iterator

from solitaire.engine.moves import HOME
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, changes_nothing, legal_moves, turns_a_card

MAX_POSITIONS = 5_000


def stalemate_check(position: Position, limit: int = MAX_POSITIONS) -> Iterator[bool | None]:
    """Yields None after each small piece of work, so that a caller can spread it over frames.

    The last value is True if the game is lost and False if it is alive. It stays None, for
    "not sure", if the slides reach more than `limit` positions.
    """
    if position.won:
        yield False
        return
    seen = {_tableau_key(position)}
    queue = deque([position])
    while queue:
        current = queue.popleft()
        moves = legal_moves(current)
        if any(m.source < 0 or m.target == HOME or turns_a_card(current, m) for m in moves):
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


def _tableau_key(position: Position) -> str:
    """The tableau, whatever the order of its piles and whichever twin lies where."""
    piles = zip(position.face_down, position.tableau, strict=True)
    return " ".join(sorted(f"{hidden}{''.join(map(str, pile))}" for hidden, pile in piles))
