"""Proves a position lost, by running out of states in the game of pieces, and says why."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any

from solitaire.solver.model import Model, Play, State, draws_left
from solitaire.solver.pieces import BREAK, Pieces
from solitaire.solver.suits import Suits

EFFORT = 300
_MOST_RETRACED = 5000
_MOST_STATES = 10_000


class Proof:
    def __init__(self, model: Model, start: State, suits: Suits) -> None:
        self.lost = False
        self.line: list[Play] | None = None
        self.stored = 0
        self._model, self._start = model, start
        self._pieces, self._suits = Pieces(model), suits

    def steps(self) -> Iterator[None]:
        """Yields after each state. It ends with `lost` set, or a `line`, or neither."""
        seen: dict[bytes, int] = {}
        route: list[State] = []
        untried = [iter([(self._pieces.cut(self._start[0]), *self._start[1:])])]
        while untried:
            for state in untried[-1]:
                if not (state[0] or state[1]):
                    yield from self._retrace([*route, state])
                    return
                # A state that has been seen with as many draws left covers this one.
                key, left = BREAK.join((*state[0], state[1])), draws_left(state)
                if seen.get(key, -1) < left:
                    seen[key], self.stored = left, len(seen)
                    yield
                    if not (self._suits.all and self._suits.doomed(state, EFFORT)):
                        route.append(state)
                        untried.append(self._pieces.children(state))
                        break
            else:
                untried.pop()
                del route[-1:]
        self.lost = True

    def _retrace(self, route: list[State]) -> Iterator[None]:
        """A win with pieces is no verdict, but real piles can often follow it, with some slides."""
        model, progress = self._model, {state: step for step, state in enumerate(route)}
        seen = {self._start}
        waiting: list[tuple[int, int, State, Any]] = [(0, 0, self._start, None)]
        while waiting and len(seen) < _MOST_RETRACED:
            _, _, state, trail = heappop(waiting)
            if state[4] == model.all_home:
                self.line = []
                while trail:
                    trail, play = trail
                    self.line.insert(0, play)
                return
            for play in model.plays(state):
                child = model.after(state, play)
                step = progress.get((self._pieces.cut(child[0]), *child[1:]))
                if step is not None and child not in seen:
                    seen.add(child)
                    heappush(waiting, (-step, len(seen), child, (trail, play)))
            yield


def stuck_cards(model: Model, state: State) -> list[int]:
    """Some suits' lowest cards of which a copy stays out, however the game is played."""
    suits, pieces = Suits(model), Pieces(model)
    games = [(suits.pieces, suits.alone(state, suit)) for suit in suits.all]
    games.append((pieces, (pieces.cut(state[0]), *state[1:])))
    for game, start in games:
        most_home = _most_home(model, game, start)
        stuck = [card for card in model.cards if most_home[card] < model.variant.decks]
        if stuck:
            return [card for card in stuck if card - 1 not in stuck]
    return []


def _most_home(model: Model, game: Pieces, start: State) -> bytes:
    """By card, the most copies that any line sends home. All of them, if that is not settled."""
    most, seen, waiting = start[4], {start}, [start]
    while waiting:
        state = waiting.pop()
        most = bytes(map(max, most, state[4]))
        if most == model.all_home or len(seen) > _MOST_STATES:
            return model.all_home
        for child in reversed(list(game.children(state))):
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    return most
