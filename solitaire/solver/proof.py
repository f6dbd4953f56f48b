"""Proves a position lost, by running out of states in the game of pieces."""

from collections.abc import Iterator

from solitaire.solver.model import Model, State, draws_left
from solitaire.solver.pieces import BREAK, Pieces
from solitaire.solver.suits import Suits

EFFORT = 300


class Proof:
    def __init__(self, model: Model, start: State, suits: Suits) -> None:
        self.lost = False
        self.stored = 0
        self._pieces, self._suits = Pieces(model), suits
        self._start = (self._pieces.cut(start[0]), *start[1:])

    def steps(self) -> Iterator[None]:
        """Yields after each state. When it ends, `lost` says whether it has a proof."""
        seen: dict[bytes, int] = {}
        path = [iter([self._start])]
        while path:
            for state in path[-1]:
                if not (state[0] or state[1]):
                    return
                # A state that has been seen with as many draws left covers this one.
                key, left = BREAK.join((*state[0], state[1])), draws_left(state)
                if seen.get(key, -1) < left:
                    seen[key], self.stored = left, len(seen)
                    yield
                    if not self._suits.doomed(state, EFFORT):
                        path.append(self._pieces.children(state))
                        break
            else:
                path.pop()
        self.lost = True
