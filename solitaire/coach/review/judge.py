"""The judge: each move's cost, luck and label, for reviews, puzzles and the tutor.

Cost and luck are differences between odds, and nothing is adjusted afterwards. A move is judged
without a look at later moves, so its verdict is the same whether or not the record goes on.
"""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import NamedTuple

from solitaire.coach.answers import (
    BLUNDER_COST,
    HOPELESS,
    MISTAKE_COST,
    SLIP_COST,
    STEEP_FALL,
    Conduct,
    Judgement,
    Label,
)
from solitaire.coach.explain.card_moves import card_moves
from solitaire.coach.explain.reasons import reason_for_mistake
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.odds import cost_bounds, odds_after, odds_of
from solitaire.coach.planner import best_plan, foreseen_moves, plan_after, updated_view
from solitaire.core.view import Moves, View, view_of
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply

# Called between the steps of a long job. It raises an exception if the answer is no longer wanted.
Checkpoint = Callable[[], None]

# A share. No budget's play-outs could show a smaller cost, so only an exact one is then a slip.
MIN_COST_TO_SAMPLE = 0.05

# In moves. Only reversible moves can make a game endless, and a real game has a few dozen. Any
# beyond this number are not looked at, which bounds the time of a review.
MAX_REVERSIBLE_MOVES = 200

# Two threads judge runs of moves. Neighbouring moves share odds, so a run is not shorter than this.
THREADS, MOVES_PER_BATCH = 2, 6


class _MoveToJudge(NamedTuple):
    number: int
    view: View
    move: Move
    next_view: View


def judge_move(position: Position, move: Move) -> Judgement:
    """The verdict that a review gives it, without its luck: no card that it shows is looked at."""
    return _judge(view_of(position), move)


def judge_moves(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint = lambda: None
) -> Iterator[Judgement]:
    """One for each move, in order, each as soon as it is ready."""
    turns = list(_moves_to_judge(position, moves, checkpoint))
    judged = zip(turns, _judge_in_threads(turns, checkpoint), strict=True)
    views = {turn.number: turn.view for turn in turns}
    odds = odds_of(view_of(position))
    blamed: dict[object, int] = {}
    for number, move in enumerate(moves):
        if number not in views:
            yield Judgement(move, odds, odds, odds)
            continue
        turn, judgement = next(judged)
        blamed = _oversights_still_playable(blamed, turn.view)
        if judgement.is_mistake and judgement.oversight:
            first = blamed.setdefault(judgement.oversight, number)
            if first != number:  # One oversight is one mistake, however long it lasts.
                judgement = judgement._replace(label=Label.SLIP, repeats=first)
        yield judgement._replace(before=odds)  # They differ only after moves that were left out.
        odds = judgement.next_turn


def _moves_to_judge(
    position: Position, moves: Sequence[Move], checkpoint: Checkpoint
) -> Iterator[_MoveToJudge]:
    view, reversible_moves = view_of(position), 0
    for number, move in enumerate(moves):
        checkpoint()
        position = apply(position, move)
        next_view = updated_view(view, move, position)
        is_reversible = view.can_be_reversed(move)
        reversible_moves += is_reversible
        if not is_reversible or reversible_moves <= MAX_REVERSIBLE_MOVES:
            yield _MoveToJudge(number, view, move, next_view)
        view = next_view


def _judge_in_threads(turns: list[_MoveToJudge], checkpoint: Checkpoint) -> Iterator[Judgement]:
    """The core's searches run side by side, since they do not hold Python's lock."""

    def judge(turn: _MoveToJudge) -> Judgement:
        checkpoint()
        return _judge(turn.view, turn.move)._replace(next_turn=odds_of(turn.next_view))

    runs = [
        turns[first : first + MOVES_PER_BATCH] for first in range(0, len(turns), MOVES_PER_BATCH)
    ]
    with ThreadPoolExecutor(THREADS) as pool:
        yield from chain.from_iterable(pool.map(lambda run: list(map(judge, run)), runs))


def _judge(view: View, move: Move) -> Judgement:
    after = odds_after(view, move)
    judgement = Judgement(move, odds_of(view), after, after)
    if judgement.odds >= HOPELESS:
        judgement = judgement._replace(conduct=_conduct(view, move))
    label = _label(view, judgement)
    if label is Label.GOOD:
        return judgement
    return with_better_plan(view, judgement._replace(label=label))


def with_better_plan(view: View, judgement: Judgement) -> Judgement:
    """Adds the coach's own plan, the reason to prefer it, and the habit that this teaches."""
    move, better = judgement.move, best_plan(view).moves
    reason = reason_for_mistake(view, plan_after(view, move).moves, foreseen_moves(view))
    oversight = _oversight(view, better)
    judgement = judgement._replace(better=better, reason=reason, oversight=oversight)
    habit, of_better = judgement.conduct.broken, conduct_of(view, judgement.better_move)
    is_kept = habit in of_better.kept or judgement.better_move == view.safe_move()
    if habit and is_kept and habit.is_subject_of(reason):
        return judgement._replace(habit_to_learn=habit)
    return judgement


def _label(view: View, judgement: Judgement) -> Label:
    """The cost suggests a label, and the move gets it only if the cost's lower bound shows it."""
    cost, move = judgement.cost, judgement.move
    is_exact = judgement.before.is_exact and judgement.after.is_exact
    if cost < (SLIP_COST if is_exact else MIN_COST_TO_SAMPLE):
        return Label.GOOD
    if best_plan(view).moves[:1] in ((), (move,)):
        return Label.GOOD  # The coach has nothing better to offer.
    may_be_mistake = cost >= MISTAKE_COST
    lower, _upper = cost_bounds(view, move, threshold=SLIP_COST if may_be_mistake else 0)
    if may_be_mistake and lower > SLIP_COST:
        return Label.BLUNDER if cost >= BLUNDER_COST else Label.MISTAKE
    if cost >= STEEP_FALL:
        return Label.UNCLEAR
    return Label.SLIP if lower > 0 else Label.GOOD


def _conduct(view: View, move: Move) -> Conduct:
    """A habit does not count as broken where the coach would break it too."""
    conduct = conduct_of(view, move)
    own = best_plan(view).moves if conduct.broken else ()
    if own and conduct_of(view, own[0]).broken is conduct.broken:
        return conduct._replace(broken=None)
    return conduct


def _oversight(view: View, better: Moves) -> object:
    """The card that the plan moves first, and the card that it lands on. None for a draw."""
    missed = next(iter(card_moves(view, better[:1])), None)
    if missed is None or missed.is_draw:
        return None
    return missed.card.code, missed.base.code if missed.base else missed.goes_home


def _oversights_still_playable(blamed: dict[object, int], view: View) -> dict[object, int]:
    """An oversight lasts only while the move that was missed can still be played."""
    on_offer = {_oversight(view, step) for step in view.steps()} if blamed else set()
    return {missed: number for missed, number in blamed.items() if missed in on_offer}
