"""Finds for each game a deal whose first few moves show every rule, for its first lesson.

uv run python -m tools.find_rules_lessons
"""

from itertools import count

from solitaire.engine.deal import deal
from solitaire.engine.moves import DRAW, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import apply, changes_nothing, legal_moves
from solitaire.engine.variants import VARIANTS, Lift, Variant
from solitaire.play.assists import move_for_click
from solitaire.play.practice.rules_lesson import topic_of
from solitaire.resources import resource
from solitaire.words.manual import RuleTopic
from tools.puzzles.candidates import FIRST_SEED

_ON_THE_TABLE = (RuleTopic.BUILD, RuleTopic.HOME, RuleTopic.GROUP, RuleTopic.SPACE)


def _plain_moves(position: Position) -> list[Move]:
    """Those that a double-click would make too, so that no way of making them is declined."""
    moves = (m for m in legal_moves(position) if not (m.uses_stock or changes_nothing(position, m)))
    return [move for move in moves if move == move_for_click(position, move.source, move.cards)]


def _script(position: Position, shown: int, spare: int) -> tuple[Move, ...]:
    """The rest of a lesson that has `shown` so many topics, and may repeat `spare` of them."""
    if shown == len(_ON_THE_TABLE):
        drawn = apply(position, DRAW)
        plays = (m for m in _plain_moves(drawn) if m.source == WASTE and m.target >= 0)
        return next(((DRAW, move) for move in plays), ())
    for move in _plain_moves(position):
        topic = topic_of(position, move)
        is_next = topic is _ON_THE_TABLE[shown]
        if not (is_next or (spare and topic in _ON_THE_TABLE[:shown])):
            continue
        if rest := _script(apply(position, move), shown + is_next, spare - (not is_next)):
            return move, *rest
    return ()


def lesson_of(variant: Variant) -> Record:
    spare = 0 if variant.lift is Lift.ANY else 2  # Emptying a pile card by card takes more moves.
    lessons = (Record(variant, n, _script(deal(variant, n), 0, spare)) for n in count(FIRST_SEED))
    return next(record for record in lessons if record.moves)


if __name__ == "__main__":
    for key, each in VARIANTS.items():
        resource("seeds", f"{key}-rules.txt").write_text(f"{lesson_of(each)}\n")
