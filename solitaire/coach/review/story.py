"""Show why: a game that a move loses and the better plan wins, and a card that fares differently.

The game is played on one of the placings that the verdict rests on. That is a shuffle of the unseen
cards, so a story tells nothing of where they really lie. Only one that *may peek*, since its game
is over, tries the real deal first.
"""

from collections.abc import Iterator
from itertools import accumulate, chain, islice, permutations

from solitaire.coach.answers import Judgement, StepKind, StoryStep, habits_of
from solitaire.coach.counting import MOST_COUNTED
from solitaire.coach.fairness import follow_hints, hints_win
from solitaire.coach.habits.conduct import options_in, sift
from solitaire.coach.planner import plan_after
from solitaire.coach.review.judge import Checkpoint
from solitaire.coach.sampling import played_out
from solitaire.coach.why import Reason, Why
from solitaire.core.searches import search_plan, shuffled
from solitaire.core.view import Moves, View, placing_in, view_of, with_placing
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all

_MAX_SHUFFLES, _MAX_ARRANGEMENTS_TRIED = 384, 16
_MAX_OPENING_STEPS = 2  # Of the better plan, before the story goes on to the card in question.


class _PlayedGame:
    def __init__(self, start: Position, moves: list[Move]) -> None:
        self.moves, self.positions = moves, list(accumulate(moves, apply, initial=start))

    def steps(self, scenes: dict[int, StepKind], card: Card) -> list[StoryStep]:
        """`scenes` has the indices of the moves to show."""
        told, shown = [], 0
        for number, scene in sorted(scenes.items()):
            told.append(
                StoryStep(scene, self.positions[number], self.moves[number], card, number - shown)
            )
            shown = number + 1
        return told

    def first_move_of(self, card: Card) -> int | None:
        for number, move in enumerate(self.moves):
            if not move.uses_stock and self.positions[number].lifted(move)[0] == card:
                return number
        return None


def story_of(
    position: Position, mistake: Judgement, may_peek: bool, checkpoint: Checkpoint
) -> list[StoryStep]:
    """It is empty if no game is found that shows the difference.

    It prefers a game in which a card that the mistake's reason names never gets to move.
    """
    move, named = mistake.move, _cards_helped_by(mistake.reason, position)
    opening = (mistake.reason.better_moves if mistake.reason else ()) or mistake.better[:1]
    arrangements = _promising_arrangements(view_of(position), move, opening[0], checkpoint)
    if may_peek:
        arrangements = chain([placing_in(position)], arrangements)
    second_best: list[StoryStep] = []
    for arrangement in islice(arrangements, _MAX_ARRANGEMENTS_TRIED):
        checkpoint()
        start = with_placing(position, arrangement)
        failing = _PlayedGame(start, [move, *_played_to_the_end(apply(start, move))])
        if failing.positions[-1].won:
            continue
        in_view = _cards_in_view(failing.positions[-1])
        stuck = [card for card in named if card in in_view and failing.first_move_of(card) is None]
        if second_best and not stuck:
            continue
        rest, won = follow_hints(apply_all(start, opening))
        if won and not hints_win(apply(start, move)):
            card = stuck[0] if stuck else _any_stuck_card(failing)
            second_best = _steps(failing, _PlayedGame(start, [*opening, *rest]), len(opening), card)
            if stuck:
                break
    return second_best


def _steps(failing: _PlayedGame, winning: _PlayedGame, opening: int, card: Card) -> list[StoryStep]:
    steps = failing.steps({0: StepKind.PLAYED}, card)
    stuck = failing.steps({len(failing.moves) - 1: StepKind.STUCK}, card)[0]
    steps.append(stuck._replace(moves_passed=len(failing.moves) - 2))
    freed = winning.first_move_of(card)
    assert freed is not None  # In a game that is won, every card has gone home.
    scenes = dict.fromkeys(range(min(opening, _MAX_OPENING_STEPS, freed)), StepKind.BETTER)
    return steps + winning.steps(scenes | {freed: StepKind.FREED}, card)


def _cards_helped_by(reason: Reason | None, position: Position) -> list[Card]:
    """Those that the better plan serves, the most telling first."""
    served = Why.NEEDED, Why.DRAWS_OVER, Why.LEAVES_WASTE, Why.THEN, Why.BETTER
    statements = reason.statements[::-1] if reason else ()
    cards = [each.other for each in statements if each.why is Why.KEEPS_PLACE]
    cards += (each.card for why in served for each in statements if each.why is why)
    return [card.copy_in(position) for card in cards if card]


def _promising_arrangements(
    view: View, move: Move, better: Move, checkpoint: Checkpoint
) -> Iterator[bytes]:
    if view.unseen_count <= MOST_COUNTED:
        yield from map(bytes, dict.fromkeys(permutations(view.unseen())))
        return
    better_end, played_end = plan_after(view, better).end, plan_after(view, move).end
    for shuffle in range(_MAX_SHUFFLES):
        checkpoint()
        if not played_out(played_end, shuffle).won and played_out(better_end, shuffle).won:
            yield shuffled(view, shuffle)


def _played_to_the_end(position: Position) -> list[Move]:
    """The hints stop once a game is lost. This goes on until it is seen to stick."""
    moves: list[Move] = []
    while step := _natural_step(view_of(position)):
        moves += step
        position = apply_all(position, step)
    return moves


def _natural_step(view: View) -> Moves:
    """With every card known, all moves of a lost game are equal, and a plan may look careless."""
    if not view.is_known and (plan := search_plan(view).moves):
        return plan
    if safe := view.safe_move():
        return (safe,)
    options = sift(options_in(view), habits_of(view.variant)).left
    return options[0].step if options else ()


def _any_stuck_card(failing: _PlayedGame) -> Card:
    """The lowest that a foundation is waiting for, or else the one on most face-down cards."""
    end = failing.positions[-1]
    if awaited := [card for card in _cards_in_view(end) if end.foundation_for(card) is not None]:
        return min(awaited)
    pile = end.face_down.index(max(end.face_down))
    return end.tableau[pile][end.face_down[pile]]


def _cards_in_view(position: Position) -> list[Card]:
    piles = zip(position.tableau, position.face_down, strict=True)
    return [*position.waste, *(card for pile, hidden in piles for card in pile[hidden:])]
