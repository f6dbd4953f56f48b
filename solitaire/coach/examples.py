"""Shows why a move is a mistake, on one of the placings that its verdict rests on.

That placing is a shuffle of the unseen cards, so an example tells nothing of where they really lie.
"""

from collections.abc import Iterator
from itertools import islice, permutations

from solitaire.coach import compiled
from solitaire.coach.compiled import MOST_COUNTED
from solitaire.coach.deeds import deeds
from solitaire.coach.fairness import follow_hints
from solitaire.coach.hindsight import all_stuck
from solitaire.coach.judge import plan_after
from solitaire.coach.judgement import Example
from solitaire.coach.mistakes import reason_for_mistake
from solitaire.coach.play_outs import BATCH, Checkpoint, batch_of, shuffles_in
from solitaire.coach.search import EXPANSIONS
from solitaire.coach.steps import Step
from solitaire.coach.view import View, card_of, placing_in, view_of, with_placing
from solitaire.engine.moves import Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply_all

_MOST_SHUFFLES, _MOST_TRIED = 384, 24


def example_of(
    position: Position, move: Move, better: Step, checkpoint: Checkpoint
) -> Example | None:
    """It prefers a game that is lost over a card which one of the two moves has to do with."""
    concerned, failures = _cards_concerned(position, move, better), []
    for placing in islice(_telling_placings(view_of(position), move, better), _MOST_TRIED):
        checkpoint()
        start = with_placing(position, placing)
        failing = _played_on(start, (move,))
        if not (end := apply_all(start, failing)).won:
            in_view = [each for each in all_stuck(end) if not each.face_down]
            stuck = min(in_view, key=lambda each: each.card.face not in concerned, default=None)
            failures.append(Example(start, failing, stuck, ()))
    failures.sort(key=lambda each: not (each.stuck and each.stuck.card.face in concerned))
    for example in failures:
        checkpoint()
        start = example.start
        winning = _played_on(start, better)
        if not apply_all(start, winning).won:  # The network alone may miss what the coach proves.
            winning = better + tuple(follow_hints(apply_all(start, better))[0])
        if apply_all(start, winning).won and not follow_hints(apply_all(start, (move,)))[1]:
            return example._replace(winning=winning)
    return None


def _cards_concerned(position: Position, move: Move, better: Step) -> set[tuple[int, str]]:
    view = view_of(position)
    found = reason_for_mistake(view, plan_after(view, move).moves, better)
    named = [each.card for each in (found.card, found.other) if each]
    moved = [card_of(deed.card.code) for deed in deeds(view, better)]
    return {card.face for card in named + moved}


def _telling_placings(view: View, move: Move, better: Step) -> Iterator[bytes]:
    if view.unseen_count <= MOST_COUNTED:
        yield from map(bytes, dict.fromkeys(permutations(view.unseen())))
        return
    better_end, played_end = plan_after(view, better[0]).end, plan_after(view, move).end
    for first in range(0, _MOST_SHUFFLES, BATCH):
        telling = batch_of(better_end, first).won & ~batch_of(played_end, first).won
        yield from (compiled.placing(view, shuffle) for shuffle in shuffles_in(telling, first))


def _played_on(start: Position, opening: Step) -> Step:
    position = apply_all(start, opening)
    return opening + compiled.follow_network(view_of(position), placing_in(position), EXPANSIONS)
