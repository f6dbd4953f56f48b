"""What the helper can be asked. Each job yields its results, and stops when it is `cancelled`.

The imports are late, so that the window can name a job without loading the solver or the coach.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from solitaire.coach.judgement import Hindsight, Hint, Judgement
from solitaire.engine.deal import deal
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.solver.verdict import Solution, Verdict

if TYPE_CHECKING:
    from solitaire.solver.survey import Finding

HELPER_FLAG = "--solver-worker"

Cancelled = Callable[[], bool]
Line = tuple[Move, ...]


class Job(NamedTuple):
    work: Callable[..., Iterator[Any]]
    arguments: tuple[Any, ...]


class Reply(NamedTuple):
    """With only its number, it says that the helper is alive and still working."""

    number: int
    results: tuple[Any, ...] = ()
    finished: bool = False
    error: str = ""


def solve(
    cancelled: Cancelled,
    position: Position,
    seconds: float,
    shortening: float,
    nearby: tuple[Position, Line] | None,
) -> Iterator[Solution]:
    """`nearby` is a position and its winning line, to be adapted before anything is searched."""
    from solitaire.solver.lines import rejoin
    from solitaire.solver.solve import solutions

    if nearby and (line := rejoin(position, *nearby)):
        yield Solution(Verdict.WINNABLE, tuple(line))
    else:
        yield from solutions(position, seconds, shortening, cancelled)


def advise(cancelled: Cancelled, position: Position) -> Iterator[Hint]:
    from solitaire.coach.judge import advice_on

    yield advice_on(position)


def judge(cancelled: Cancelled, position: Position, moves: Line) -> Iterator[Judgement]:
    from solitaire.coach.judge import judge_moves

    yield from judge_moves(position, moves)


def review(cancelled: Cancelled, record: Record) -> Iterator[Judgement]:
    yield from judge(cancelled, deal(record.variant, record.seed), record.moves)


def explain(cancelled: Cancelled, position: Position, step: Line, win: Line) -> Iterator[Hindsight]:
    from solitaire.coach.hindsight import explain_loss

    yield explain_loss(position, step, win)


def examine(
    cancelled: Cancelled, variant: Variant, seconds: float, seed: int
) -> Iterator["Finding"]:
    from solitaire.coach.fairness import follow_hints, is_fair
    from solitaire.solver import survey

    finding, position = survey.examine(variant, seconds, seed), deal(variant, seed)
    winnable = finding.verdict is Verdict.WINNABLE
    yield finding._replace(fair=winnable and is_fair(lambda way: follow_hints(position, way)[1]))
