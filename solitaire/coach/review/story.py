"""Show why: a few steps of a game that a move loses, and of the same game won by the better plan.

The game is played on one of the placings that the verdict rests on. That is a shuffle of the unseen
cards, so a story tells nothing of where they really lie. Only one that *may peek*, since its game
is over, tries the real deal first.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, islice, permutations
from typing import NamedTuple

from solitaire.coach.answers import Judgement, Sight, StoryStep
from solitaire.coach.counting import MOST_COUNTED
from solitaire.coach.fairness import follow_hints, hints_win
from solitaire.coach.planner import plan_after
from solitaire.coach.review.judge import Checkpoint
from solitaire.coach.sampling import played_out
from solitaire.coach.why import Named, Reason, Why
from solitaire.core.searches import search_plan, shuffled
from solitaire.core.view import Moves, View, placing_in, view_of, with_placing
from solitaire.engine.cards import Card
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all, legal_moves

_MOST_SHUFFLES, _MOST_TRIED = 384, 16

# The links whose card is the one that the better plan serves. A later link's card is the prize.
_SERVED = {Why.DRAWS_OVER, Why.WRONG_TWIN, Why.MOVES_OTHER, Why.KEEP_SPACE_AND_MOVE}
_SERVED |= {Why.COULD_LAND, Why.COULD_LAND_LATER, Why.COULD_FILL, Why.COULD_FILL_LATER}
_SERVED |= {Why.PLACE_ON_CARD, Why.PLACE_IN_A_PILE, Why.COULD_GO_HOME, Why.AFTER_REDEAL}
_SERVED |= {Why.WAITS, Why.TO_COME, Why.TWIN_WAITS, Why.TWIN_TO_COME, Why.TWIN_ONLY_PLACE}
_SERVED |= {Why.COULD_STILL_LAND, Why.TWIN_NEEDS_HOME, Why.TWIN_GOES_INSTEAD}
_RUNS = {Why.RUN_TRAPS, Why.RUN_SAVES}  # They name a blocker further down the run, too.
_TURNS = {Why.PRIZE_TURN, Why.PRIZE_TURN_TOO, Why.PRIZE_DEEPER_TURN, Why.PRIZE_SPACE_TURN}
_TURNS |= {Why.THEN_TURN, Why.THEN_TURN_TOO, Why.SOON_TURN, Why.TURN_FIRST, Why.CAN_TAKE_TURN}


class _Subjects(NamedTuple):
    """What a reason is about. The story shows what becomes of each."""

    served: Card | None
    prize: Card | None
    blocker: Card | None  # The one that is left with no place: the served card, or one after it.
    kept: Card | None  # The place that the better plan leaves free.
    turned_pile: int | None


def _subjects_of(reason: Reason | None, position: Position) -> _Subjects:
    links = reason.links if reason else []

    def first(named: Iterable[Named | None]) -> Card | None:
        return next((each.copy_in(position) for each in named if each), None)

    served = first(link.card for link in links if link.why in _SERVED)
    is_complete = len(links) == 3 or (links and links[0].why in (Why.WRONG_TWIN, Why.MOVES_OTHER))
    later = links[1:][-1:] if is_complete else []
    return _Subjects(
        served,
        prize=first(link.card for link in later if link.why not in _TURNS),
        blocker=first(link.other for link in links if link.why in _RUNS) or served,
        kept=first([reason.kept_card] if reason else []),
        turned_pile=next((link.pile for link in links if link.why in _TURNS), None),
    )


class _Line:
    def __init__(self, start: Position, moves: Moves) -> None:
        self.moves, self.positions = moves, list(accumulate(moves, apply, initial=start))

    def step(
        self, sight: Sight, number: int, card: Card | None = None, under: Card | None = None
    ) -> StoryStep:
        return StoryStep(sight, self.positions[number], self.moves[number], card, under)

    def with_gaps(self, steps: list[tuple[int, StoryStep]]) -> list[StoryStep]:
        """Each step comes with the index of its move, and is told what lies before it unshown."""
        told, shown = [], 0
        for number, step in steps:
            passed, shown = self.moves[shown:number], number + 1
            told.append(step._replace(moves_passed=len(passed), is_after_redeal=REDEAL in passed))
        return told

    def first_move_of(self, card: Card | None) -> int | None:
        moves = enumerate(zip(self.positions, self.moves, strict=False))
        found = (n for n, (at, move) in moves if not move.uses_stock and at.lifted(move)[0] == card)
        return next(found, None)


def story_of(
    position: Position, mistake: Judgement, may_peek: bool, checkpoint: Checkpoint
) -> list[StoryStep]:
    """Up to three steps of each game. It is empty if no game is found that shows the difference.

    It prefers a game that is lost over a card which the mistake's reason names.
    """
    subjects, move = _subjects_of(mistake.reason, position), mistake.move
    placings = _telling_placings(view_of(position), move, mistake.better, checkpoint)
    if may_peek:
        placings = chain([placing_in(position)], placings)
    second_best: list[StoryStep] = []
    for placing in islice(placings, _MOST_TRIED):
        checkpoint()
        start = with_placing(position, placing)
        failing = _Line(start, (move, *_played_to_the_end(apply(start, move))))
        if failing.positions[-1].won:
            continue
        ending = _named_ending(failing, subjects)
        if second_best and not ending:
            continue
        rest, won = follow_hints(apply(start, mistake.better[0]))
        if won and not hints_win(apply(start, move)):
            story = _failing_steps(failing, ending or _any_ending(failing), subjects)
            story += _winning_steps(
                _Line(start, (mistake.better[0], *rest)), subjects, mistake.better
            )
            if ending:
                return story
            second_best = story
    return second_best


def _telling_placings(
    view: View, move: Move, better: Moves, checkpoint: Checkpoint
) -> Iterator[bytes]:
    if view.unseen_count <= MOST_COUNTED:
        yield from map(bytes, dict.fromkeys(permutations(view.unseen())))
        return
    better_end, played_end = plan_after(view, better[0]).end, plan_after(view, move).end
    for shuffle in range(_MOST_SHUFFLES):
        checkpoint()
        if not played_out(played_end, shuffle).won and played_out(better_end, shuffle).won:
            yield shuffled(view, shuffle)


def _played_to_the_end(position: Position) -> list[Move]:
    """The hints stop once a game is lost. This goes on until it is seen to stick."""
    moves: list[Move] = []
    while plan := search_plan(view_of(position)).moves:
        moves += plan
        position = apply_all(position, plan)
    while steps := view_of(position).steps():
        step = min(steps, key=lambda step: step[-1].target == HOME)
        moves += step
        position = apply_all(position, step)
    return moves


def _stuck(line: _Line, card: Card, blocker: Card | None = None) -> StoryStep:
    end = line.positions[-1]
    heap = next(heap for heap in (end.waste, *end.tableau) if card in heap)
    above = heap[heap.index(card) + 1 :]
    under = blocker if blocker in above else next(iter(above), None)
    if under and heap is end.waste and _has_a_place(end, under):
        under = above[-1]  # That card could be played, so it is the top one that is in the way.
    return line.step(Sight.STUCK, len(line.moves) - 1, card, under)


def _has_a_place(position: Position, card: Card) -> bool:
    variant = position.variant
    return position.foundation_for(card) is not None or any(
        variant.lands_on(card, pile[-1]) if pile else variant.fills_space(card)
        for pile in position.tableau
    )


def _over_face_down(line: _Line, pile: int) -> StoryStep:
    end = line.positions[-1]
    card = end.tableau[pile][end.face_down[pile]]
    return line.step(Sight.STUCK_OVER_FACE_DOWN, len(line.moves) - 1, card)


def _named_ending(line: _Line, subjects: _Subjects) -> StoryStep | None:
    """The last step, if what the reason names has stayed stuck."""
    start, end, pile = line.positions[0], line.positions[-1], subjects.turned_pile
    if pile is not None and start.face_down[pile] == end.face_down[pile]:
        return _over_face_down(line, pile)
    unmoved = [
        card
        for card in (subjects.prize, subjects.blocker)
        if card and card in _cards_in_view(end) and line.first_move_of(card) is None
    ]
    if subjects.prize and subjects.prize in unmoved:
        return _stuck(line, subjects.prize, subjects.blocker)
    return line.step(Sight.STUCK, len(line.moves) - 1, unmoved[0]) if unmoved else None


def _any_ending(line: _Line) -> StoryStep:
    """The lowest card that a foundation is waiting for, or else the most face-down cards."""
    end = line.positions[-1]
    awaited = [card for card in _cards_in_view(end) if end.foundation_for(card) is not None]
    if awaited:
        return _stuck(line, min(awaited))
    return _over_face_down(line, end.face_down.index(max(end.face_down)))


def _cards_in_view(position: Position) -> list[Card]:
    piles = zip(position.tableau, position.face_down, strict=True)
    return [*position.waste, *(card for pile, hidden in piles for card in pile[hidden:])]


def _failing_steps(line: _Line, ending: StoryStep, subjects: _Subjects) -> list[StoryStep]:
    """Between the move and the end, it shows the last time that a named card is drawn in vain."""
    middle = []
    for card in (subjects.served, subjects.blocker):
        numbers = (n for n in range(1, len(line.moves) - 1) if _is_drawn_in_vain(line, n, card))
        middle += [(n, line.step(Sight.NO_PLACE, n, card)) for n in list(numbers)[-1:]]
    first, last = (0, line.step(Sight.PLAYED, 0)), (len(line.moves) - 1, ending)
    return line.with_gaps([first, *middle[:1], last])


def _is_drawn_in_vain(line: _Line, number: int, card: Card | None) -> bool:
    after = line.positions[number + 1]
    if line.moves[number] != DRAW or after.waste[-1] != card:
        return False
    return all(move.uses_stock or move.source != WASTE for move in legal_moves(after))


def _winning_steps(line: _Line, subjects: _Subjects, plan: Moves) -> list[StoryStep]:
    prize = line.first_move_of(subjects.prize)
    if prize is None and (pile := subjects.turned_pile) is not None:
        hidden = [position.face_down[pile] for position in line.positions]
        prize = hidden.count(hidden[0]) - 1
    served = line.first_move_of(subjects.served)
    if subjects.blocker != subjects.served:  # Its move says more than the trapped card's.
        prize = line.first_move_of(subjects.blocker)
    if prize and served and prize < served:  # Then it did not wait for the served card.
        prize = None
    if prize is None and line.moves[: len(plan)] == plan:  # The whole plan is its own prize.
        prize = max((n for n, move in enumerate(plan) if not move.uses_stock), default=None)
    stays = subjects.kept and line.first_move_of(subjects.kept) != 0
    first = line.step(Sight.BETTER, 0, subjects.kept if stays else None)
    later = sorted({number for number in (served, prize) if number})
    return line.with_gaps([(0, first), *((n, line.step(Sight.BETTER, n)) for n in later)])
