"""What the helper can be asked. Each job yields its results, and stops when it is `is_cancelled`.

Each job imports what it needs itself. The window loads this module before its first cards, to name
the jobs, and the solver and the coach would make that start a fifth slower.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from solitaire.core.verdict import Solution, Verdict
from solitaire.engine.deal import deal
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant

if TYPE_CHECKING:
    from solitaire.coach.answers import Conclusion, Estimate, Hint, Judgement, LastChance, StoryStep
    from solitaire.survey.grading import SeedResult

IsCancelled = Callable[[], bool]
WinningLine = tuple[Move, ...]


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
    is_cancelled: IsCancelled,
    position: Position,
    seconds: float,
    shortening_seconds: float,
    nearby: tuple[Position, WinningLine] | None,
) -> Iterator[Solution]:
    """`nearby` is a position and its winning line, to be adapted before anything is searched."""
    from solitaire.solver.lines import rejoin
    from solitaire.solver.solve import solutions

    if nearby and (line := rejoin(position, *nearby)):
        yield Solution(Verdict.WINNABLE, tuple(line))
    else:
        yield from solutions(position, seconds, shortening_seconds, is_cancelled)


def advise(is_cancelled: IsCancelled, position: Position) -> Iterator[Hint]:
    from solitaire.coach.advice import advice_on

    yield advice_on(position)


class CancelledError(Exception):
    """The game has asked for something else."""


def _checkpoint(is_cancelled: IsCancelled) -> Callable[[], None]:
    def check() -> None:
        if is_cancelled():
            raise CancelledError

    return check


def odds(is_cancelled: IsCancelled, position: Position) -> Iterator[Estimate]:
    """Apart from the hint, whose move need not wait for the play-outs."""
    from solitaire.coach.odds import odds_of
    from solitaire.core.view import view_of

    yield odds_of(view_of(position))


def hopeless(
    is_cancelled: IsCancelled, position: Position, work_budget: int
) -> Iterator[bool | None]:
    from solitaire.coach.hopeless import is_hopeless

    yield is_hopeless(position, work_budget)


def judge(is_cancelled: IsCancelled, position: Position, move: Move) -> Iterator[Judgement]:
    from solitaire.coach.review.judge import judge_move

    yield judge_move(position, move)


def review(is_cancelled: IsCancelled, record: Record) -> Iterator[Judgement]:
    from solitaire.coach.review.judge import judge_moves

    yield from judge_moves(
        deal(record.variant, record.seed), record.moves, _checkpoint(is_cancelled)
    )


def conclude(
    is_cancelled: IsCancelled, record: Record, judgements: tuple[Judgement, ...], is_given_up: bool
) -> Iterator[Conclusion]:
    from solitaire.coach.review import conclusion

    start = deal(record.variant, record.seed)
    yield conclusion.conclude(start, judgements, is_given_up, _checkpoint(is_cancelled))


def story(
    is_cancelled: IsCancelled, position: Position, mistake: Judgement, may_peek: bool
) -> Iterator[list[StoryStep]]:
    from solitaire.coach.review.story import story_of

    yield story_of(position, mistake, may_peek, _checkpoint(is_cancelled))


def last_chance(is_cancelled: IsCancelled, record: Record) -> Iterator[LastChance]:
    from solitaire.coach.review import hindsight

    start = deal(record.variant, record.seed)
    yield hindsight.last_chance(start, record.moves, _checkpoint(is_cancelled))


def survey_seed(
    is_cancelled: IsCancelled, variant: Variant, seconds: float, seed: int
) -> Iterator[SeedResult]:
    from solitaire.coach.fairness import is_fair
    from solitaire.survey import grading

    result, position = grading.examine(variant, seconds, seed), deal(variant, seed)
    winnable = result.verdict is Verdict.WINNABLE
    yield result._replace(fair=winnable and is_fair(position))
