"""The public functions that ask the solver and the coach, and the answers that they give.

The *solver* sees every card, and decides whether a position can be won. The *coach* gives advice
and judges moves from what the player can see; only its summary of a game that is as good as lost
uses the hidden cards. Its *odds* are its estimate of the chance of winning, from 0 to 1.
"""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from solitaire.api import expect_position, expect_type
from solitaire.coach.advice import advice_on
from solitaire.coach.answers import Label
from solitaire.coach.odds import odds_of
from solitaire.coach.review.conclusion import conclude
from solitaire.coach.review.judge import judge_moves
from solitaire.core.verdict import Solution
from solitaire.core.view import view_of
from solitaire.engine import deal as dealing
from solitaire.engine import rules
from solitaire.engine.errors import MalformedError, quoted
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record, parse_record
from solitaire.solver.solve import solutions
from solitaire.words.comments import vague_odds_text
from solitaire.words.reasons import reason_text
from solitaire.words.summary import move_summary, review_summary


class Advice(NamedTuple):
    """What `advise` returns."""

    # The moves to play, in order. Empty if the game is won or nothing helps.
    moves: tuple[Move, ...]
    odds: float  # The odds of winning from the position.
    # The reason for the first move, or why there is no move. It also says if `odds` is too unsure.
    text: str
    steps: tuple[str, ...]  # What each of the moves is for.


class ReviewedMove(NamedTuple):
    """The coach's judgement of one move of a game."""

    move: Move
    odds: float  # The odds of winning before the move.
    cost: float  # How far the move lowered the odds. As an estimate, it can be negative.
    luck: float  # How far the card that the move revealed raised the odds. Negative is bad luck.
    # "good", "slip", "mistake" or "blunder". A high cost that the coach cannot confirm, or that
    # only repeats an earlier mistake, makes at most a slip.
    label: str
    better: tuple[Move, ...]  # The moves that the coach would have played. Empty for a good move.
    text: str  # The coach's comment.


class Review(NamedTuple):
    """What `review` returns."""

    moves: tuple[ReviewedMove, ...]
    text: str  # A summary of the whole game.
    # The number of the move that lost the game, counted from 1. None if no move is blamed.
    lost_at: int | None


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Finds out whether a player who sees every card can win from here, and if so, a short way.

    The verdict is `UNKNOWN` if neither a win nor a proof of a loss is found within `seconds`, or
    sooner if the search has nothing new left to try.
    """
    expect_position(position)
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"seconds must be a number, not {type(seconds).__name__}")
    if math.isnan(seconds):
        raise MalformedError(f"{quoted(str(seconds))} is not a number of seconds, such as 2.5")
    *_, shortest = solutions(position, seconds)
    return shortest


def advise(position: Position) -> Advice:
    """Says what to play and why, using only what the player can see."""
    expect_position(position)
    hint = advice_on(position)
    # The position before each move.
    positions = accumulate(hint.moves[:-1], rules.apply, initial=position)
    # A hint without moves still has one purpose, which says why there is none.
    texts = tuple(
        str(reason_text(purpose.reason, before))
        for purpose, before in zip(hint.purposes, positions, strict=True)
    )
    odds = odds_of(view_of(position))
    text = f"{texts[0]} {vague_odds_text()}" if odds.is_vague else texts[0]
    return Advice(hint.moves, odds.value, text, steps=texts if hint.moves else ())


def review(record: Record | str | bytes) -> Review:
    """Judges each move of a game, and sums the game up.

    `record` is the game's variant, seed and moves. It may be given as text or bytes.
    """
    if isinstance(record, str | bytes):
        record = parse_record(record)
    expect_type(record, Record, "record", "a record, as from parse_record(), or its text")
    return review_with_progress(record, None)


def review_with_progress(
    record: Record, report_progress: Callable[[int, int], object] | None
) -> Review:
    """Like `review`, but calls `report_progress(moves_judged, total_moves)` after each move."""
    start = dealing.deal(record.variant, record.seed)
    judgements = []
    for judgement in judge_moves(start, record.moves):
        judgements.append(judgement)
        if report_progress:
            report_progress(len(judgements), len(record.moves))
    conclusion = conclude(start, judgements, is_given_up=False, checkpoint=lambda: None)
    positions = list(accumulate(record.moves, rules.apply, initial=start))
    moves = []
    for index, judgement in enumerate(judgements):
        figures = judgement.odds, judgement.cost, judgement.luck
        text = move_summary(conclusion, index, judgement, positions[index])
        # The public interface has only four labels, so an unclear move is reported as a slip. Its
        # text says that the coach cannot tell what it cost.
        label = Label.SLIP if judgement.label is Label.UNCLEAR else judgement.label
        moves.append(ReviewedMove(judgement.move, *figures, label.value, judgement.better, text))
    return Review(
        tuple(moves), review_summary(conclusion, judgements, positions), conclusion.lost_at
    )
