"""The moves that the coach considers between two draws.

A slide takes cards from one place where they fit to another. By itself it gains nothing, so it is
only offered as the first half of a step whose second half needs it.
"""

from collections.abc import Iterator

from solitaire.coach.view import View
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.variants import Lift

Step = tuple[Move, ...]


def safe_move(view: View) -> Move | None:
    """The waste's card comes first, since it is the one that a draw would bury."""
    safe = view.model.homeward[view.home][1]
    if safe:
        if view.waste and view.waste[-1] in safe:
            return Move(WASTE, HOME)
        for place, pile in enumerate(view.piles):
            if pile and pile[-1] in safe:
                return Move(place, HOME)
    return None


def settled(view: View) -> tuple[View, Step]:
    """Makes the safe foundation moves, up to one that uncovers an unseen card."""
    moves: Step = ()
    while (move := safe_move(view)) and view.turning_pile is None:
        view, moves = view.after(move), (*moves, move)
    return view, moves


def after_all(view: View, moves: Step) -> View:
    """None of the moves may draw an unseen card."""
    for move in moves:
        view = view.after(move)
    return view


def is_slide(view: View, move: Move) -> bool:
    if move.source < 0 or move.target < 0:
        return False
    pile = view.piles[move.source]
    return _lies_on_parent(view, pile, len(pile) - move.cards)


def can_be_reversed(view: View, move: Move) -> bool:
    """Whether another move could bring the cards back, as after a slide or an emptied pile."""
    if move.source < 0 or move.target < 0:
        return False
    empties = move.cards == len(view.piles[move.source]) and not view.hidden[move.source]
    return is_slide(view, move) or (empties and view.grabbed(move) in view.model.fillers)


def steps(view: View) -> Iterator[Step]:
    """Every step but a draw. One empty pile stands for all."""
    model, piles = view.model, view.piles
    ready, lifts_any = model.homeward[view.home][0], model.variant.lift is Lift.ANY
    targets: dict[int, list[int]] = {}
    space = piles.index(b"") if b"" in piles else None
    for place, pile in enumerate(piles):
        for card in model.children[pile[-1]] if pile else model.fillers if place == space else ():
            targets.setdefault(card, []).append(place)
    if view.waste:
        if view.waste[-1] in ready:
            yield (Move(WASTE, HOME),)
        yield from ((Move(WASTE, target),) for target in targets.get(view.waste[-1], ()))
    for source, pile in enumerate(piles):
        if pile and pile[-1] in ready:
            yield (Move(source, HOME),)
        for index in reversed(range(len(pile))):
            slides = _lies_on_parent(view, pile, index)
            whole_pile = not index and not view.hidden[source]
            for target in targets.get(pile[index], ()):
                move = Move(source, target, len(pile) - index)
                if target == source or (whole_pile and target == space):
                    continue
                if slides:
                    yield from ((move, use) for use in _uses_of_slide(view, move))
                else:
                    yield (move,)
            if not (slides or lifts_any):
                break


def _uses_of_slide(view: View, slide: Move) -> Iterator[Move]:
    """The uncovered card goes home, or a card reaches a parent that lay in its own pile."""
    model, after = view.model, view.after(slide)
    if after.piles[slide.source][-1] in model.homeward[view.home][0]:
        yield Move(slide.source, HOME)
    if model.variant.lift is Lift.ANY:
        for source, target in ((slide.source, slide.target), (slide.target, slide.source)):
            pile, fitting = after.piles[source], model.children[after.piles[target][-1]]
            for index in range(min(len(pile), len(view.piles[source]))):
                if pile[index] in fitting and not _lies_on_parent(view, pile, index):
                    yield Move(source, target, len(pile) - index)


def _lies_on_parent(view: View, pile: bytes, index: int) -> bool:
    return index > 0 and pile[index] in view.model.children[pile[index - 1]]
