"""From the positions that the scout points out to sound puzzles."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire.coach.answers import Habit
from solitaire.coach.explain.reasons import payoff_missed
from solitaire.coach.habits.conduct import check_habits
from solitaire.coach.planner import foreseen_moves, plan_after
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import Move
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from tools.puzzles.checking import is_sound, verdict_on
from tools.puzzles.ladder import LOWEST_RATING, rating_of
from tools.puzzles.reflexes import Reflex, reflexes_that_play
from tools.puzzles.scout import scouted_positions

FIRST_SEED = 10**9  # New deals stay below it, so no puzzle gives away a player's deal.
_GAMES_OF_A_DEAL = 3
_REDEALING = 3  # One deal in so many is played past a redeal, after which puzzles are plentiful.


class Found(NamedTuple):
    record: Record
    tempting: Move
    line: Moves
    habit: Habit | None
    rating: int
    reflexes: frozenset[Reflex]  # Those that play its whole line.


def line_against(view: View, tempting: Move) -> Moves:
    """The moves that lead to the most that the tempting move throws away. Often there are none."""
    plan = foreseen_moves(view)
    if not plan or plan[0] == tempting:
        return ()
    payoff = payoff_missed(view, plan_after(view, tempting).moves, plan)
    line = tuple(each.move for each in payoff.moves) if payoff else ()
    # No puzzle ends on its first move, but for that habit, whose whole point is one move.
    is_long_enough = len(line) > 1 or (
        line and check_habits(view, tempting).broken is Habit.TURN_FIRST
    )
    is_a_puzzle = is_long_enough and line[0] not in (tempting, view.safe_move())
    return line if is_a_puzzle else ()


def puzzle_from(record: Record, tempting: Move) -> Found | None:
    position = record.position()
    view = view_of(position)
    line = line_against(view, tempting)
    if not line or not is_sound(position, line, tempting):
        return None
    habit = verdict_on(position, tempting).habit_to_learn
    if habit not in check_habits(view, line[0]).kept:
        habit = None
    if len(line) == 1 and not habit:
        return None
    rating = rating_of(position, line, record.seed)
    if rating == LOWEST_RATING:  # Every simulated player solves it every time.
        return None
    return Found(record, tempting, line, habit, rating, reflexes_that_play(position, line))


def _suspicious_moves(variant: Variant, seed: int) -> Iterator[tuple[Record, View, Move]]:
    """An oversight stays on offer, so the scout points it out again and again. It is tried once."""
    looked_at = set[object]()
    for record, view, costly in scouted_positions(
        variant, seed, _GAMES_OF_A_DEAL, seed % _REDEALING == 0
    ):
        oversight = (view.waste[-1:] * any(move.uses_stock for move in costly), *costly)
        if oversight not in looked_at:
            looked_at.add(oversight)
            yield from ((record, view, move) for move in costly)


class Unwanted(NamedTuple):
    """What the collection has enough of. Such puzzles are not even checked."""

    reflexes: frozenset[Reflex]
    habits: frozenset[Habit | None]
    unless_of: frozenset[Habit]  # These habits lack puzzles, so any of theirs is wanted.


def search_deal(variant: Variant, unwanted: Unwanted, seed: int) -> Found | None:
    """Its first puzzle that is wanted."""
    for record, view, tempting in _suspicious_moves(variant, seed):
        habit = check_habits(view, tempting).broken
        if habit in unwanted.habits:
            continue
        line = line_against(view, tempting)
        reflexes = frozenset() if habit in unwanted.unless_of else unwanted.reflexes
        is_wanted = line and not reflexes_that_play(record.position(), line) & reflexes
        if is_wanted and (found := puzzle_from(record, tempting)):
            return found
    return None
