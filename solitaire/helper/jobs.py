"""The *jobs* that the helper, a second process, can run for the game, and their messages.

Each job is a generator function that yields its results. Its first argument, `is_cancelled`, is
supplied by the helper, and returns True once the game has asked for something else. A job that does
not check it runs on to its next result, which is thrown away. The *solver* sees every card, while
the *coach*, which gives hints, odds and reviews, uses only what the player can see unless a job
says otherwise.

Each job imports what it needs itself. The window loads this module before it shows its first cards,
in order to name the jobs, and loading the solver and the coach would make that start a fifth
slower.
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
WinningLine = tuple[Move, ...]  # The moves that win the game from some position.


class Job(NamedTuple):
    """A request to the helper: run `work(is_cancelled, *arguments)`."""

    work: Callable[..., Iterator[Any]]  # One of the generator functions of this module.
    arguments: tuple[Any, ...]


class Reply(NamedTuple):
    """A message from the helper about a job.

    A reply with only its number is a *heartbeat*: it says that the helper is still at work.
    """

    number: int  # Of the request that this answers, or -1 if the process itself has failed.
    results: tuple[Any, ...] = ()  # What the job has yielded since the last reply.
    finished: bool = False  # Whether the job has run to its end.
    error: str = ""  # If the job or the process has failed, the traceback or the cause.


class CancelledError(Exception):
    """Raised inside a job to abandon it, because the game has asked for something else."""


def _checkpoint(is_cancelled: IsCancelled) -> Callable[[], None]:
    """A function for long work to call now and then, which raises once the job is cancelled."""

    def check() -> None:
        if is_cancelled():
            raise CancelledError

    return check


def solve(
    is_cancelled: IsCancelled,
    position: Position,
    seconds: float,
    shortening_seconds: float,
    nearby: tuple[Position, WinningLine] | None,
) -> Iterator[Solution]:
    """Yields the solver's verdict within `seconds`, and after a win, the shortest win found.

    The search for a shorter win takes at most `shortening_seconds`, and 0 leaves it out. `nearby`
    is another position of the same deal, with its winning line. If that line can be adapted to
    `position`, it is the only result, and nothing is searched.
    """
    from solitaire.solver.lines import adapt_line
    from solitaire.solver.solve import solutions

    if nearby and (line := adapt_line(position, *nearby)):
        yield Solution(Verdict.WINNABLE, tuple(line))
    else:
        yield from solutions(position, seconds, shortening_seconds, is_cancelled)


def advise(is_cancelled: IsCancelled, position: Position) -> Iterator[Hint]:
    """Yields a hint: the moves that the coach would play, and what each is for."""
    from solitaire.coach.advice import advice_on

    yield advice_on(position)


def odds(is_cancelled: IsCancelled, position: Position) -> Iterator[Estimate]:
    """Yields the coach's estimate of the odds of winning.

    This is a job apart from `advise`, so that a hint's move need not wait for the simulated games
    that the estimate takes.
    """
    from solitaire.coach.odds import odds_of
    from solitaire.core.view import view_of

    yield odds_of(view_of(position))


def hopeless(
    is_cancelled: IsCancelled, position: Position, work_budget: int
) -> Iterator[bool | None]:
    """Yields True if the game is proven lost on the real hidden cards, and on shuffles of them too.

    It yields False if the real cards or one of the shuffles can be won, so the game may be lost all
    the same. None means that the solver could not decide within `work_budget`, which counts about
    one unit for each state searched.
    """
    from solitaire.coach.hopeless import is_hopeless

    yield is_hopeless(position, work_budget)


def judge(is_cancelled: IsCancelled, position: Position, move: Move) -> Iterator[Judgement]:
    """Yields the coach's judgement of playing `move` in `position`."""
    from solitaire.coach.review.judge import judge_move

    yield judge_move(position, move)


def review(is_cancelled: IsCancelled, record: Record) -> Iterator[Judgement]:
    """Yields the coach's judgement of each move of a game, in order."""
    from solitaire.coach.review.judge import judge_moves

    yield from judge_moves(
        deal(record.variant, record.seed), record.moves, _checkpoint(is_cancelled)
    )


def conclude(
    is_cancelled: IsCancelled, record: Record, judgements: tuple[Judgement, ...], is_given_up: bool
) -> Iterator[Conclusion]:
    """Yields the summing-up of a game, from the judgements that `review` gave for its moves.

    `is_given_up` says that the game counts as lost: it was abandoned, or is at a dead end, where no
    move makes progress. For such a game, or one with next to no chance left, this uses the hidden
    cards.
    """
    from solitaire.coach.review import conclusion

    start = deal(record.variant, record.seed)
    yield conclusion.conclude(start, judgements, is_given_up, _checkpoint(is_cancelled))


def story(
    is_cancelled: IsCancelled, position: Position, mistake: Judgement, may_peek: bool
) -> Iterator[list[StoryStep]]:
    """Yields the steps of "Show why": an example game that `mistake` loses and a better plan wins.

    The list is empty if no such game is found. With `may_peek`, the real hidden cards are tried
    before any shuffle of them.
    """
    from solitaire.coach.review.story import story_of

    yield story_of(position, mistake, may_peek, _checkpoint(is_cancelled))


def last_chance(is_cancelled: IsCancelled, record: Record) -> Iterator[LastChance]:
    """Yields where a game was last provably winnable and first provably lost, seeing every card."""
    from solitaire.coach.review import hindsight

    start = deal(record.variant, record.seed)
    yield hindsight.last_chance(start, record.moves, _checkpoint(is_cancelled))


def survey_seed(
    is_cancelled: IsCancelled, variant: Variant, seconds: float, seed: int
) -> Iterator[SeedResult]:
    """Yields one deal's verdict and difficulty, and whether it is *fair*.

    A deal is fair if the coach wins it without seeing hidden cards, and nearly always does so even
    when its close choices are made at random. `seconds` limits only the search for the verdict.
    """
    from solitaire.coach.fairness import is_fair
    from solitaire.survey import grading

    result = grading.solve_and_grade(variant, seconds, seed)
    is_winnable = result.verdict is Verdict.WINNABLE
    yield result._replace(fair=is_winnable and is_fair(deal(variant, seed)))
