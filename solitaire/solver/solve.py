"""The solver's front door: a verdict within a time limit, and then a short line."""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice

from solitaire.core.searches import ResumableSearch, solve
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import Moves, placing_in, view_of
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all
from solitaire.solver.lines import checked, shortened

# Shortening has its own share: what is left of the time, but no more than this.
SHORTENING_SECONDS = 2.0

_WORK_BETWEEN_CLOCK_CHECKS = (
    50_000  # The work between two looks at the clock: under a hundredth of a second.
)
_TRIES_AT_A_POINT, _STRIDE, _WORK_PER_TRY = (4, 16, 32, 64), 4, 3000
_SHARE_FOR_TRIES = 0.7  # Of the time for shortening. The rest is for leaving out detours.


def solutions(
    position: Position,
    seconds: float,
    shortening: float = SHORTENING_SECONDS,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[Solution]:
    """The verdict as soon as it is known; then, after a win, the shortest line found."""

    def goes_on_until(moment: float) -> Callable[[], bool]:
        return lambda: time.perf_counter() < moment and not cancelled()

    deadline = time.perf_counter() + seconds
    first = _decide(position, goes_on_until(deadline))
    yield checked(position, first)
    if first.moves and shortening:
        now = time.perf_counter()
        left = min(deadline - now, shortening)
        line = _shorter_line(position, first.moves, goes_on_until(now + _SHARE_FOR_TRIES * left))
        has_time = goes_on_until(now + left)
        for shorter in shortened(position, list(line)):
            line = tuple(shorter)
            if not has_time():
                break
        yield checked(position, Solution(Verdict.WINNABLE, line))


def _decide(position: Position, has_time: Callable[[], bool]) -> Solution:
    search = ResumableSearch(view_of(position), placing_in(position))
    solution = Solution(Verdict.WINNABLE if position.won else Verdict.UNKNOWN)
    while solution.verdict is Verdict.UNKNOWN and has_time() and not search.has_given_up:
        solution = search.search_further(_WORK_BETWEEN_CLOCK_CHECKS)
    return solution


def _shorter_line(position: Position, line: Moves, has_time: Callable[[], bool]) -> Moves:
    """Walks along the best line so far, and from each point tries for a shorter rest."""
    seeds = count(1)
    for tries in _TRIES_AT_A_POINT:
        reached, played = position, 0
        while played < len(line) and has_time():
            view, arrangement = view_of(reached), placing_in(reached)
            for short_line_seed in islice(seeds, tries):
                rest = solve(
                    view,
                    arrangement,
                    _WORK_PER_TRY,
                    with_moves=True,
                    short_line_seed=short_line_seed,
                ).moves
                if rest and played + len(rest) <= len(line):
                    line = line[:played] + rest
            reached = apply_all(reached, line[played : played + _STRIDE])
            played += _STRIDE
    return line
