"""Builds the *story* that the command "Show why" presents to explain a mistake.

A story shows two games on the same *arrangement* of the unseen cards: one that the mistake loses,
and one that the better plan wins. It follows one card, which stays stuck in the first game and
moves in the second. A *plan* is the moves up to and including the next one that reveals a card.

An arrangement is one way in which those cards could lie. It is chosen from what the player can see,
so a story does not betray where they really lie. The real deal is used only if the caller allows
it, as for a game that is over or a shipped puzzle.
"""

from collections.abc import Iterator
from itertools import accumulate, chain, islice, permutations

from solitaire.coach.answers import Judgement, StepKind, StoryStep, habits_of
from solitaire.coach.counting import MAX_COUNTED_CARDS
from solitaire.coach.fairness import follow_hints, hints_win
from solitaire.coach.habits.conduct import filter_by_habits, options_in
from solitaire.coach.planner import plan_after
from solitaire.coach.review.judge import Checkpoint
from solitaire.coach.sampling import play_out_shuffle
from solitaire.coach.statements import Reason, StatementKind
from solitaire.core.searches import random_arrangement, search_plan
from solitaire.core.view import Moves, View, arrangement_in, view_of, with_arrangement
from solitaire.engine.cards import Card
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all

# How many random arrangements get a quick test of whether the two plans end differently.
_MAX_SHUFFLES = 384
# How many arrangements are then played through move by move, which is much slower.
_MAX_ARRANGEMENTS_TRIED = 16
# How many moves of the better plan are shown before the story skips to its card's move.
_MAX_OPENING_STEPS = 2


class _PlayedGame:
    """One of a story's two games. `positions[n]` is the position before `moves[n]`."""

    def __init__(self, start: Position, moves: list[Move]) -> None:
        self.moves = moves
        self.positions = list(accumulate(moves, apply, initial=start))

    def steps(self, kind_by_index: dict[int, StepKind], card: Card) -> list[StoryStep]:
        """Return a step of the given kind for each given move index, in the order of play."""
        steps = []
        next_index = 0
        for index, kind in sorted(kind_by_index.items()):
            skipped = index - next_index
            steps.append(StoryStep(kind, self.positions[index], self.moves[index], card, skipped))
            next_index = index + 1
        return steps

    def first_move_of(self, card: Card) -> int | None:
        """Return the index of the first move that picks the cards up by `card`, or None."""
        for index, move in enumerate(self.moves):
            if not move.uses_stock and self.positions[index].lifted(move)[0] == card:
                return index
        return None


def story_of(
    position: Position, mistake: Judgement, may_peek: bool, checkpoint: Checkpoint
) -> list[StoryStep]:
    """Return the story of a mistake made in `position`. Empty if no arrangement tried will do.

    An arrangement is preferred in which a card that the mistake's reason names never gets to move.
    With `may_peek`, the real deal is tried first. `checkpoint` is called between searches, and
    cancels the job by raising an exception.
    """
    move = mistake.move
    helped_cards = _cards_helped_by(mistake.reason, position)
    opening = mistake.better[:1]
    if mistake.reason and mistake.reason.better_moves:
        opening = mistake.reason.better_moves
    arrangements = _promising_arrangements(view_of(position), move, opening[0], checkpoint)
    if may_peek:
        arrangements = chain([arrangement_in(position)], arrangements)
    story: list[StoryStep] = []
    for arrangement in islice(arrangements, _MAX_ARRANGEMENTS_TRIED):
        checkpoint()
        start = with_arrangement(position, arrangement)

        # Step 1. Play on after the mistake. That game must be lost.
        failing = _PlayedGame(start, [move, *_played_to_the_end(apply(start, move))])
        if failing.positions[-1].won:
            continue

        # Step 2. Find the cards of the reason that never moved. With none, this arrangement can
        # only be a fallback, and one fallback is enough.
        in_view = _cards_in_view(failing.positions[-1])
        stuck = [
            card for card in helped_cards if card in in_view and failing.first_move_of(card) is None
        ]
        if story and not stuck:
            continue

        # Step 3. The hints must win after the better moves, and lose after the mistake.
        rest, won = follow_hints(apply_all(start, opening))
        if won and not hints_win(apply(start, move)):
            card = stuck[0] if stuck else _any_stuck_card(failing)
            story = _steps(failing, _PlayedGame(start, [*opening, *rest]), len(opening), card)
            if stuck:
                break
    return story


def _steps(
    failing: _PlayedGame, winning: _PlayedGame, opening_length: int, card: Card
) -> list[StoryStep]:
    """Return the steps: the mistake, the lost game's end, the better moves, and `card` moving.

    `opening_length` is the number of better moves with which the winning game begins.
    """
    steps = failing.steps({0: StepKind.PLAYED}, card)
    stuck = failing.steps({len(failing.moves) - 1: StepKind.STUCK}, card)[0]
    steps.append(stuck._replace(moves_skipped=len(failing.moves) - 2))  # All but the two shown.
    freed = winning.first_move_of(card)
    assert freed is not None  # In a game that is won, every card has gone home.
    kinds = dict.fromkeys(range(min(opening_length, _MAX_OPENING_STEPS, freed)), StepKind.BETTER)
    return steps + winning.steps(kinds | {freed: StepKind.FREED}, card)


def _cards_helped_by(reason: Reason | None, position: Position) -> list[Card]:
    """Return the cards that the reason says the better plan helps, the best for a story first."""
    if reason is None:
        return []
    last_first = reason.statements[::-1]
    cards = [each.other for each in last_first if each.kind is StatementKind.KEEPS_BASE]
    for kind in (
        StatementKind.NEEDED,
        StatementKind.DRAWS_OVER,
        StatementKind.LEAVES_WASTE,
        StatementKind.THEN,
        StatementKind.BETTER,
    ):
        cards += (each.card for each in last_first if each.kind is kind)
    return [card.copy_in(position) for card in cards if card]


def _promising_arrangements(
    view: View, move: Move, better: Move, checkpoint: Checkpoint
) -> Iterator[bytes]:
    """Yield arrangements on which a quick simulated game is won after `better`, but not `move`.

    With at most `MAX_COUNTED_CARDS` unseen, yields every distinct arrangement untested.
    """
    if view.unseen_count <= MAX_COUNTED_CARDS:
        yield from map(bytes, dict.fromkeys(permutations(view.unseen())))
        return
    better_end, played_end = plan_after(view, better).end, plan_after(view, move).end
    for shuffle in range(_MAX_SHUFFLES):
        checkpoint()
        if (
            not play_out_shuffle(played_end, shuffle).won
            and play_out_shuffle(better_end, shuffle).won
        ):
            yield random_arrangement(view, shuffle)


def _played_to_the_end(position: Position) -> list[Move]:
    """Return the moves of a game played on until it is won or visibly stuck.

    The hints would not do for this, since they stop as soon as the game is proven lost.
    """
    moves: list[Move] = []
    while step := _natural_step(view_of(position)):
        moves += step
        position = apply_all(position, step)
    return moves


def _natural_step(view: View) -> Moves:
    """Return the next moves that a sensible player would make. Empty if there are none.

    While cards are unknown these are the network's plan. After that they follow the habits (the
    coach's rules of thumb), since all moves of a lost game score alike and a plan may look
    careless.
    """
    if not view.is_known and (plan := search_plan(view).moves):
        return plan
    if safe := view.safe_move():
        return (safe,)
    options = filter_by_habits(options_in(view), habits_of(view.variant)).remaining
    return options[0].step if options else ()


def _any_stuck_card(failing: _PlayedGame) -> Card:
    """Return a card for the story to follow when none of those in the reason is stuck.

    That is the lowest visible card that a foundation is waiting for, or else the card that lies
    directly on the most face-down cards.
    """
    end = failing.positions[-1]
    if awaited := [card for card in _cards_in_view(end) if end.foundation_for(card) is not None]:
        return min(awaited)
    pile = end.face_down.index(max(end.face_down))
    return end.tableau[pile][end.face_down[pile]]


def _cards_in_view(position: Position) -> list[Card]:
    """Return the cards of the waste, and the face-up cards of the piles."""
    piles = zip(position.tableau, position.face_down, strict=True)
    return [*position.waste, *(card for pile, hidden in piles for card in pile[hidden:])]
