"""Shows why a move is a mistake, on one of the placings that its verdict rests on.

That placing is a shuffle of the unseen cards, so an example tells nothing of where they really lie.
"""

from collections.abc import Iterator
from itertools import islice, permutations

from solitaire.coach.answers import Example
from solitaire.coach.counting import MOST_COUNTED
from solitaire.coach.explain.card_moves import card_moves
from solitaire.coach.explain.mistakes import reason_for_mistake
from solitaire.coach.fairness import follow_hints, hinted_moves, hints_win
from solitaire.coach.odds import Checkpoint, played_out
from solitaire.coach.planner import plan_after, steady_plan
from solitaire.coach.review.hindsight import all_stuck
from solitaire.core.cards import card_of
from solitaire.core.searches import shuffled
from solitaire.core.view import Moves, View, view_of, with_placing
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, apply_all

_MOST_SHUFFLES, _MOST_TRIED = 384, 24


def example_of(
    position: Position, move: Move, better: Moves, checkpoint: Checkpoint
) -> Example | None:
    """It prefers a game that is lost over a card which one of the two moves has to do with."""
    concerned, failures = _cards_concerned(position, move, better), []
    for placing in islice(_telling_placings(view_of(position), move, better), _MOST_TRIED):
        checkpoint()
        start = with_placing(position, placing)
        # The network plays on where the hints would give up, so the game is seen to stick.
        failing = (move, *(each for each, _ in hinted_moves(apply(start, move), steady_plan)))
        if not (end := apply_all(start, failing)).won:
            in_view = [each for each in all_stuck(end) if not each.face_down]
            stuck = min(in_view, key=lambda each: each.card.face not in concerned, default=None)
            failures.append(Example(start, failing, stuck, ()))
    failures.sort(key=lambda each: not (each.stuck and each.stuck.card.face in concerned))
    for example in failures:
        checkpoint()
        start = example.start
        rest, won = follow_hints(apply_all(start, better))
        if won and not hints_win(apply(start, move)):
            return example._replace(winning=(*better, *rest))
    return None


def _cards_concerned(position: Position, move: Move, better: Moves) -> set[tuple[int, str]]:
    view = view_of(position)
    found = reason_for_mistake(view, plan_after(view, move).moves, better)
    named = [each.card for each in (found.card, found.other) if each]
    moved = [card_of(card_move.card.code) for card_move in card_moves(view, better)]
    return {card.face for card in named + moved}


def _telling_placings(view: View, move: Move, better: Moves) -> Iterator[bytes]:
    if view.unseen_count <= MOST_COUNTED:
        yield from map(bytes, dict.fromkeys(permutations(view.unseen())))
        return
    better_end, played_end = plan_after(view, better[0]).end, plan_after(view, move).end
    for shuffle in range(_MOST_SHUFFLES):
        if played_out(better_end, shuffle).won and not played_out(played_end, shuffle).won:
            yield shuffled(view, shuffle)
