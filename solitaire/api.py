"""The public functions that check what they are given, and load the solver and coach on demand.

The window opens without either, so their imports are late.
"""

import math
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from solitaire.core.verdict import Solution
from solitaire.engine import deal as dealing
from solitaire.engine import rules
from solitaire.engine.errors import MalformedError, quoted
from solitaire.engine.moves import Move, parse_move
from solitaire.engine.position import Position
from solitaire.engine.record import Record, parse_record, parse_variant
from solitaire.engine.variants import Variant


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


def _expect(value: object, kind: type, name: str, source: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {source}, not {type(value).__name__}")


def _expect_position(position: object) -> None:
    _expect(position, Position, "position", "a position, as from deal() or Record.position()")


def deal(variant: Variant | str, seed: int) -> Position:
    """The opening position of that seed. The variant is one of `VARIANTS`, or its key."""
    if isinstance(variant, str):
        variant = parse_variant(variant)
    _expect(variant, Variant, "variant", "one of VARIANTS or its key")
    if not hasattr(seed, "__index__"):
        raise TypeError(f"seed must be a whole number, not {type(seed).__name__}")
    return dealing.deal(variant, seed.__index__())


def legal_moves(position: Position) -> list[Move]:
    """Every move that `apply` accepts here."""
    _expect_position(position)
    return rules.legal_moves(position)


def apply(position: Position, move: Move | str) -> Position:
    """The position after a move, which may be given as text. Raises IllegalMoveError."""
    _expect_position(position)
    if isinstance(move, str):
        move = parse_move(move)
    _expect(move, Move, "move", "a move, as from parse_move(), or its text")
    return rules.apply(position, move)


def solve(position: Position, seconds: float = 10.0) -> Solution:
    """Whether a player who sees every card can win from here, and a short way if so."""
    from solitaire.solver.solve import solutions

    _expect_position(position)
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"seconds must be a number, not {type(seconds).__name__}")
    if math.isnan(seconds):
        raise MalformedError(f"{quoted(str(seconds))} is not a number of seconds, such as 2.5")
    *_, shortest = solutions(position, seconds)
    return shortest


def advise(position: Position) -> Advice:
    """What to play and why, from what the player can see."""
    from solitaire.coach.advice import advice_on
    from solitaire.coach.odds import odds_of
    from solitaire.core.view import view_of
    from solitaire.words.comments import vague_odds_text
    from solitaire.words.reasons import reason_text

    _expect_position(position)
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
    _expect(record, Record, "record", "a record, as from parse_record(), or its text")
    return review_with_progress(record, None)


def review_with_progress(record: Record, report: Callable[[int, int], object] | None) -> Review:
    from solitaire.coach.answers import Label
    from solitaire.coach.review.conclusion import conclude
    from solitaire.coach.review.judge import judge_moves
    from solitaire.words.summary import move_text, summary

    start, judgements = dealing.deal(record.variant, record.seed), []
    for judgement in judge_moves(start, record.moves):
        judgements.append(judgement)
        if report:
            report(len(judgements), len(record.moves))
    conclusion = conclude(start, judgements, is_given_up=False, checkpoint=lambda: None)
    positions, moves = list(accumulate(record.moves, rules.apply, initial=start)), []
    for number, each in enumerate(judgements):
        figures = each.odds, each.cost, each.luck
        text = move_text(conclusion, number, each, positions[number])
        # Programs know four labels. The text of an unclear move says that the coach cannot tell.
        label = Label.SLIP if each.label is Label.UNCLEAR else each.label
        moves.append(ReviewedMove(each.move, *figures, label.value, each.better, text))
    return Review(tuple(moves), summary(conclusion, judgements, positions), conclusion.lost_at)
