"""The public functions that ask the solver and the coach, and the answers that they give."""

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
    moves: tuple[Move, ...]
    odds: float
    text: str
    steps: tuple[str, ...]  # What each of the moves is for.


class ReviewedMove(NamedTuple):
    move: Move
    odds: float
    cost: float
    luck: float
    label: str
    better: tuple[Move, ...]
    text: str


class Review(NamedTuple):
    moves: tuple[ReviewedMove, ...]
    text: str
    lost_at: int | None  # The move that lost the game, counted from 1.


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Whether a player who sees every card can win from here, and a short way if so."""

    expect_position(position)
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"seconds must be a number, not {type(seconds).__name__}")
    if math.isnan(seconds):
        raise MalformedError(f"{quoted(str(seconds))} is not a number of seconds, such as 2.5")
    *_, shortest = solutions(position, seconds)
    return shortest


def advise(position: Position) -> Advice:
    """What to play and why, from what the player can see."""

    expect_position(position)
    advice = advice_on(position)
    # The last move is not played, since it may show a card.
    positions = accumulate(advice.moves[:-1], rules.apply, initial=position)
    reasons = (purpose.reason for purpose in advice.purposes)
    texts = tuple(map(str, map(reason_text, reasons, positions)))
    odds = odds_of(view_of(position))
    text = f"{texts[0]} {vague_odds_text()}" if odds.is_vague else texts[0]
    return Advice(advice.moves, odds.value, text, texts[: len(advice.moves)])


def review(record: Record | str | bytes) -> Review:
    """Each move's cost and luck, and where the game turned. A record may be given as text."""
    if isinstance(record, str | bytes):
        record = parse_record(record)
    expect_type(record, Record, "record", "a record, as from parse_record(), or its text")
    return review_with_progress(record, None)


def review_with_progress(
    record: Record, report_progress: Callable[[int, int], object] | None
) -> Review:

    start, judgements = dealing.deal(record.variant, record.seed), []
    for judgement in judge_moves(start, record.moves):
        judgements.append(judgement)
        if report_progress:
            report_progress(len(judgements), len(record.moves))
    conclusion = conclude(start, judgements, is_given_up=False, checkpoint=lambda: None)
    positions, moves = list(accumulate(record.moves, rules.apply, initial=start)), []
    for index, judgement in enumerate(judgements):
        figures = judgement.odds, judgement.cost, judgement.luck
        text = move_summary(conclusion, index, judgement, positions[index])
        # Programs know four labels. The text of an unclear move says that the coach cannot tell.
        label = Label.SLIP if judgement.label is Label.UNCLEAR else judgement.label
        moves.append(ReviewedMove(judgement.move, *figures, label.value, judgement.better, text))
    return Review(
        tuple(moves), review_summary(conclusion, judgements, positions), conclusion.lost_at
    )
