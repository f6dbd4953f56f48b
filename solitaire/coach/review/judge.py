"""Judges moves, for reviews, puzzles and the tutor: gives each its cost, its luck and a label.

The *odds* are the chance that the coach's hints win. A move's *cost* is the fall in the odds that
choosing it causes, and its *luck* is the change when the card that it reveals is seen. Both are
plain differences of odds, so over a game they add up. No judgement depends on a later move.

A *view* is the part of a position that the player can see. A *plan* is the moves up to and
including the next one that reveals a card. An *oversight* is the better move that a faulty move
missed. A *habit* is a rule of thumb that the coach teaches.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

from solitaire.coach.answers import (
    MIN_BLUNDER_COST,
    MIN_MISTAKE_COST,
    MIN_ODDS_TO_PLAY_ON,
    MIN_SLIP_COST,
    MIN_UNCLEAR_COST,
    HabitCheck,
    Judgement,
    Label,
)
from solitaire.coach.explain.card_moves import card_moves
from solitaire.coach.explain.reasons import reason_for_mistake
from solitaire.coach.habits.conduct import check_habits
from solitaire.coach.odds import cost_bounds, odds_after, odds_of
from solitaire.coach.planner import best_plan, foreseen_moves, plan_after, updated_view
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# A function that a long job calls between its steps. To cancel the job, it raises an exception.
Checkpoint = Callable[[], None]

# An estimated cost below this probability is labelled good unchecked, since no budget has enough
# simulated games to confirm it. An exact cost needs no confirming, and can be a slip below this.
MIN_COST_TO_SAMPLE = 0.05

# Only this many of a game's reversible moves (those that another move can take back) are judged,
# which bounds the time of a review. Only such moves can make a game endless, and a real game has a
# few dozen.
MAX_REVERSIBLE_MOVES = 200

THREADS = 2
# Each thread judges this many consecutive moves at a time, because neighbouring moves share cached
# odds.
MOVES_PER_BATCH = 6


class _MoveToJudge(NamedTuple):
    index_in_game: int
    view: View  # Before the move.
    move: Move
    next_view: View  # After the move, with any card that it revealed.


def judge_move(position: Position, move: Move) -> Judgement:
    """Judge one move by itself, so never as a repeat. Its luck is 0: no revealed card is seen."""
    return _judge(view_of(position), move)


def judge_moves(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint = lambda: None
) -> Iterator[Judgement]:
    """Yield a judgement for each move played from `position`, in order, as soon as it is ready.

    A mistake or a blunder is labelled a slip if an earlier one missed the same move, and that move
    has stayed playable since. So one oversight counts as one mistake. A reversible move beyond
    `MAX_REVERSIBLE_MOVES` is good, with no cost.
    """
    to_judge = list(_moves_to_judge(position, moves, checkpoint))
    judged = zip(to_judge, _judge_in_threads(to_judge, checkpoint), strict=True)
    judged_indices = {each.index_in_game for each in to_judge}
    odds = odds_of(view_of(position))
    blamed: dict[object, int] = {}  # For each current oversight, the index of its first mistake.
    for index, move in enumerate(moves):
        if index not in judged_indices:
            yield Judgement(move, odds, odds, odds)
            continue
        played, judgement = next(judged)
        blamed = _oversights_still_playable(blamed, played.view)
        if judgement.is_mistake and judgement.oversight:
            first = blamed.setdefault(judgement.oversight, index)
            if first != index:
                judgement = judgement._replace(label=Label.SLIP, repeat_of=first)
        # Begin at the odds where the last judged move ended, so that costs and luck add up. This
        # changes `before` only after moves that were not judged.
        yield judgement._replace(before=odds)
        odds = judgement.after_reveal


def _moves_to_judge(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint
) -> Iterator[_MoveToJudge]:
    """Replay the game, and yield every move but the reversible ones beyond the limit."""
    view = view_of(position)
    reversible_moves = 0
    for index, move in enumerate(moves):
        checkpoint()
        position = apply(position, move)
        next_view = updated_view(view, move, position)
        is_reversible = view.can_be_reversed(move)
        if is_reversible:
            reversible_moves += 1
        if not is_reversible or reversible_moves <= MAX_REVERSIBLE_MOVES:
            yield _MoveToJudge(index, view, move, next_view)
        view = next_view


def _judge_in_threads(moves: list[_MoveToJudge], checkpoint: Checkpoint) -> Iterator[Judgement]:
    """Yield the judgements in order, with their luck.

    Threads make this faster because the searches, which are in C, release the GIL.
    """

    def judge_batch(start: int) -> list[Judgement]:
        judgements = []
        for each in moves[start : start + MOVES_PER_BATCH]:
            checkpoint()
            judgement = _judge(each.view, each.move)
            judgements.append(judgement._replace(after_reveal=odds_of(each.next_view)))
        return judgements

    with ThreadPoolExecutor(THREADS) as pool:
        yield from chain.from_iterable(pool.map(judge_batch, range(0, len(moves), MOVES_PER_BATCH)))


def _judge(view: View, move: Move) -> Judgement:
    """Judge one move, without its luck. Habits are not checked once the game is as good as lost."""
    after = odds_after(view, move)
    judgement = Judgement(move, odds_of(view), after, after)
    if judgement.odds >= MIN_ODDS_TO_PLAY_ON:
        judgement = judgement._replace(habit_check=_check_habits_leniently(view, move))
    label = _label(view, judgement)
    if label is Label.GOOD:
        return judgement
    return with_better_plan(view, judgement._replace(label=label))


def with_better_plan(view: View, judgement: Judgement) -> Judgement:
    """Return the judgement with the coach's own plan, the reason for it, and any habit to learn."""
    move, better = judgement.move, best_plan(view).moves
    reason = reason_for_mistake(view, plan_after(view, move).moves, foreseen_moves(view))
    oversight = _oversight(view, better)
    judgement = judgement._replace(better=better, reason=reason, oversight=oversight)
    habit = judgement.habit_check.broken
    # Sending a safe card home (one that no other card can need) keeps every habit.
    better_move_keeps_habit = (
        habit in check_habits(view, judgement.better_move).kept
        or judgement.better_move == view.safe_move()
    )
    if habit and better_move_keeps_habit and habit.is_subject_of(reason):
        return judgement._replace(habit_to_learn=habit)
    return judgement


def _label(view: View, judgement: Judgement) -> Label:
    """Return the move's label.

    The estimated cost suggests a label, which a lower bound from `cost_bounds` must then confirm.
    A cost that is not confirmed as a mistake's is unclear from `MIN_UNCLEAR_COST` up. Below that it
    is a slip if the bound is above 0, and otherwise good.
    """
    cost, move = judgement.cost, judgement.move
    is_exact = judgement.before.is_exact and judgement.after.is_exact
    if cost < (MIN_SLIP_COST if is_exact else MIN_COST_TO_SAMPLE):
        return Label.GOOD
    own_plan = best_plan(view).moves
    if not own_plan or own_plan[0] == move:
        return Label.GOOD  # The coach has nothing better to offer.
    may_be_mistake = cost >= MIN_MISTAKE_COST
    lower, _upper = cost_bounds(view, move, threshold=MIN_SLIP_COST if may_be_mistake else 0)
    if may_be_mistake and lower > MIN_SLIP_COST:
        return Label.BLUNDER if cost >= MIN_BLUNDER_COST else Label.MISTAKE
    if cost >= MIN_UNCLEAR_COST:
        return Label.UNCLEAR
    return Label.SLIP if lower > 0 else Label.GOOD


def _check_habits_leniently(view: View, move: Move) -> HabitCheck:
    """Check the move against the habits, but excuse a habit that the coach's move breaks too."""
    habit_check = check_habits(view, move)
    if habit_check.broken:
        own_plan = best_plan(view).moves
        if own_plan and check_habits(view, own_plan[0]).broken is habit_check.broken:
            return habit_check._replace(broken=None)
    return habit_check


def _oversight(view: View, better: Moves) -> object:
    """Return a key for the first of the `better` moves, which stays the same as the game goes on.

    The key pairs the moved card with the card that it lands on, or with True for a foundation and
    False for an empty pile. A draw or a redeal has the key None.
    """
    missed = next(iter(card_moves(view, better[:1])), None)
    if missed is None or missed.is_draw:
        return None
    destination = missed.base.code if missed.base else missed.goes_home
    return missed.card.code, destination


def _oversights_still_playable(blamed: dict[object, int], view: View) -> dict[object, int]:
    """Return the entries of `blamed` whose missed move can still be played in this view."""
    if not blamed:
        return {}
    playable = {_oversight(view, step) for step in view.steps()}
    return {missed: index for missed, index in blamed.items() if missed in playable}
