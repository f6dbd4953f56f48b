"""The solver's front door: shares a budget between looking for a win and proving a loss."""

import gc
import time
from collections.abc import Callable, Iterator
from itertools import islice

from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all
from solitaire.solver.lines import shortened
from solitaire.solver.model import Model, State, model_of
from solitaire.solver.proof import Proof
from solitaire.solver.search import Search, Style, restyled, styles_for
from solitaire.solver.suits import Suits
from solitaire.solver.verdict import Solution, Verdict

# What bounds memory. A search that reaches its limit starts again with other weights; a proof
# that reaches its limit is given up.
MOST_QUEUED = 110_000
MOST_PROOF_STATES = 350_000
# Shortening has its own share: what is left of the time, but no more than this.
SHORTENING_SECONDS = 2.0

_TURN_SECONDS = 0.01
_EARLY_TURNS = 3
_ROOT_EFFORT = 1500
_TIDYING_SHARE = 0.04  # Of the time, for replaying the line and freeing the memory.
_MOST_TIDYING_SECONDS = 1.0
# The budget of `decide`.
_ROUNDS, _PROOF_STEPS = 24, 100
_SEARCH_STEPS = {"quick": 150, "steady": 75}


def solutions(
    position: Position,
    seconds: float,
    shortening: float = SHORTENING_SECONDS,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[Solution]:
    """The verdict as soon as it is known; then, after a win, the shortest line found."""
    tidying = min(seconds * _TIDYING_SHARE, _MOST_TIDYING_SECONDS)
    attempt = _Attempt(position, time.perf_counter() + seconds - tidying, cancelled)
    # The search makes no cycles, and the collector would walk its millions of tuples for nothing.
    collecting = gc.isenabled()
    gc.disable()
    try:
        first = attempt.decide()
        yield first
        if first.moves and shortening:
            attempt.deadline = min(attempt.deadline, time.perf_counter() + shortening)
            yield attempt.shorten(list(first.moves))
    finally:
        del attempt
        if collecting:
            gc.enable()


class _Attempt:
    def __init__(self, position: Position, deadline: float, cancelled: Callable[[], bool]) -> None:
        self.deadline, self._cancelled = deadline, cancelled
        self._position, self._model = position, model_of(position.variant)
        self._start = self._model.state_of(position)
        self._suits, self._styles = Suits(self._model), styles_for(position.variant)

    def _over(self) -> bool:
        return time.perf_counter() >= self.deadline or self._cancelled()

    def _turn(self, steps: Iterator[None], shares: float = 1) -> bool:
        """Runs the steps for a moment. Says whether there are more."""
        until = min(self.deadline, time.perf_counter() + _TURN_SECONDS * shares)
        while time.perf_counter() < until:
            if len(list(islice(steps, 4))) < 4:
                return False
        return True

    def _search(self, style: Style) -> tuple[Search, Iterator[None]]:
        search = Search(self._model, self._start, style, self._suits)
        return search, search.steps()

    def _checked(self, moves: list[Move]) -> Solution:
        """The model is not the engine, so no line leaves here until the engine has won with it."""
        if not apply_all(self._position, moves).won:
            raise AssertionError("the solver's line does not win")
        return Solution(Verdict.WINNABLE, tuple(moves))

    def decide(self) -> Solution:
        if self._position.won:
            return Solution(Verdict.WINNABLE)
        if self._suits.doomed(self._start, _ROOT_EFFORT):
            return Solution(Verdict.UNWINNABLE)
        proof = Proof(self._model, self._start, self._suits)
        proving: Iterator[None] | None = proof.steps()
        searches = {name: self._search(self._styles[name]) for name in ("quick", "steady")}
        restarts = turns = 0
        while not self._over():
            # Most wins fall to the quick style at once. What is left after that is likelier lost.
            turns += 1
            early = turns <= _EARLY_TURNS
            for name, (search, steps) in searches.items():
                more = self._turn(steps, 3 if name == "quick" and early else 1)
                if search.line is not None:
                    return self._checked(self._model.moves_of(self._start, search.line))
                if not more and search.exhaustive:
                    return Solution(Verdict.UNWINNABLE)
                if not more or search.queued > MOST_QUEUED:
                    restarts += 1
                    searches[name] = self._search(restyled(self._styles[name], restarts))
            shares = 0.5 if early else 8
            if proving and not (self._turn(proving, shares) and proof.stored < MOST_PROOF_STATES):
                if proof.lost:
                    return Solution(Verdict.UNWINNABLE)
                if proof.line is not None:
                    return self._checked(self._model.moves_of(self._start, proof.line))
                proving = None
        return Solution(Verdict.UNKNOWN)

    def shorten(self, best: list[Move]) -> Solution:
        deadline = self.deadline
        self.deadline -= 0.08 * (deadline - time.perf_counter())  # The rest is for `shortened`.
        search, steps = self._search(self._styles["short"])
        while not self._over() and self._turn(steps) and search.queued < 2 * MOST_QUEUED:
            pass
        if search.line is not None:
            best = min(best, self._model.moves_of(self._start, search.line), key=len)
        del search, steps  # Freeing its queues takes time, which must come before the deadline.
        self.deadline = deadline
        for line in shortened(self._position, best):
            best = line
            if self._over():
                break
        return self._checked(best)


def decide(model: Model, start: State) -> Solution:
    """Its budget is of steps in place of seconds, so that its answer never varies."""
    suits, styles = Suits(model), styles_for(model.variant)
    if start[4] == model.all_home:
        return Solution(Verdict.WINNABLE)
    if suits.doomed(start, _ROOT_EFFORT):
        return Solution(Verdict.UNWINNABLE)
    proof = Proof(model, start, suits)
    seekers: list[tuple[Search | Proof, Iterator[None], int]] = []
    for name, share in _SEARCH_STEPS.items():
        search = Search(model, start, styles[name], suits)
        seekers.append((search, search.steps(), share))
    seekers.append((proof, proof.steps(), _PROOF_STEPS))
    for _ in range(_ROUNDS):
        for seeker, work, share in seekers:
            for _ in islice(work, share):
                if seeker.line is not None:
                    break
            if seeker.line is not None:
                return Solution(Verdict.WINNABLE, tuple(model.moves_of(start, seeker.line)))
            if proof.lost:
                return Solution(Verdict.UNWINNABLE)
    return Solution(Verdict.UNKNOWN)
