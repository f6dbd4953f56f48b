"""The solver's entry point: a verdict within a time limit, and then a short winning line.

A *line* is a list of moves that wins. *Work* is the C core's measure of effort: a unit is about one
state of its search.
"""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice

from solitaire.core.searches import ResumableSearch, solve
from solitaire.core.verdict import Solution, Verdict
from solitaire.core.view import Moves, arrangement_in, view_of
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all
from solitaire.solver.lines import verified_solution, without_detours

# Shortening a line gets what is left of the time, but by default no more than this.
SHORTENING_SECONDS = 2.0

_WORK_BETWEEN_CLOCK_CHECKS = 50_000  # Under a hundredth of a second.

# A line is shortened first by new searches from points along it, and then by leaving out moves.
_SHARE_FOR_TRIES = 0.7  # The searches' share of the time for shortening.
_TRIES_AT_A_POINT = (4, 16, 32, 64)  # The searches from each point, in each pass along the line.
_MOVES_BETWEEN_POINTS = 4
_WORK_PER_TRY = 3000


def solutions(
    position: Position,
    seconds: float,
    shortening_seconds: float = SHORTENING_SECONDS,
    cancelled: Callable[[], bool] = lambda: False,
) -> Iterator[Solution]:
    """Yields the verdict as soon as it is known, and then, after a win, the shortest line found.

    `seconds` limits the whole. The search stops early once `cancelled` returns True. The verdict is
    UNKNOWN if the search is stopped in either way, or gives up.

    `shortening_seconds` limits the time for the second result. There is none if that is 0, or if
    the game is won already.
    """

    def goes_on_until(end_time: float) -> Callable[[], bool]:
        return lambda: time.perf_counter() < end_time and not cancelled()

    deadline = time.perf_counter() + seconds
    first = _decide(position, goes_on_until(deadline))
    yield verified_solution(position, first)
    if first.moves and shortening_seconds:
        now = time.perf_counter()
        seconds_left = min(deadline - now, shortening_seconds)
        line = _shorter_line(
            position, first.moves, goes_on_until(now + _SHARE_FOR_TRIES * seconds_left)
        )
        has_time = goes_on_until(now + seconds_left)
        for shorter in without_detours(position, list(line)):
            line = tuple(shorter)
            if not has_time():
                break
        yield verified_solution(position, Solution(Verdict.WINNABLE, line))


def _decide(position: Position, has_time: Callable[[], bool]) -> Solution:
    """The search's verdict. UNKNOWN if time runs out, or if the search gives up."""
    search = ResumableSearch(view_of(position), arrangement_in(position))
    solution = Solution(Verdict.WINNABLE if position.won else Verdict.UNKNOWN)
    while solution.verdict is Verdict.UNKNOWN and has_time() and not search.has_given_up:
        solution = search.search_further(_WORK_BETWEEN_CLOCK_CHECKS)
    return solution


def _shorter_line(position: Position, line: Moves, has_time: Callable[[], bool]) -> Moves:
    """Walks along the best line so far, and from point after point searches for a shorter rest."""
    seeds = count(1)
    for tries in _TRIES_AT_A_POINT:
        reached = position
        played = 0
        while played < len(line) and has_time():
            view, arrangement = view_of(reached), arrangement_in(reached)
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
            reached = apply_all(reached, line[played : played + _MOVES_BETWEEN_POINTS])
            played += _MOVES_BETWEEN_POINTS
    return line
