"""What comes of it if a card gets no place: the cards that it is then left on top of.

Nothing is named unless the games that the played move loses show it.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from solitaire.coach.explain.card_moves import (
    Copy,
    copies_at,
    needing,
    reason,
    without_second_place,
)
from solitaire.coach.why import UNSEEN, Reason, Why
from solitaire.core.cards import buries
from solitaire.core.view import View
from solitaire.engine.moves import STOCK, WASTE
from solitaire.engine.variants import Build


class Trap(NamedTuple):
    blocker: int
    victim: int  # A foundation waits for it, and the blocker lies over it.


class LostGames:
    """What was left stuck at the ends of some games that a move lost."""

    def __init__(self, ends: list[View]) -> None:
        self.count = len(ends)
        self.stuck = Counter[int]()  # By card: it was in the waste, or on a card it does not fit.
        self.awaited = Counter[int]()  # By card: a foundation was waiting for it.
        self.face_down = Counter[int]()  # By pile.
        self.traps = Counter[Trap]()
        for end in ends:
            self.stuck.update(set(_stuck_cards(end)))
            self.awaited.update(end.ready)
            self.face_down.update(pile for pile, hidden in enumerate(end.hidden) if hidden)
            self.traps.update(set(_traps(end)))

    def is_usual(self, count: int) -> bool:
        return 2 * count >= max(1, self.count)

    def weight_of(self, card: Copy) -> int:
        return self.stuck[card.code] + self.awaited[card.code]


def _stuck_cards(end: View) -> Iterator[int]:
    yield from end.waste
    for pile, hidden in zip(end.piles, end.hidden, strict=True):
        yield from pile[:1] if hidden else ()
        yield from (card for base, card in pairwise(pile) if card not in end.pack.children[base])


def _traps(end: View) -> Iterator[Trap]:
    for heap in (end.waste, *end.piles):
        for depth, card in enumerate(heap):
            if card in end.ready:
                yield from (Trap(blocker, card) for blocker in heap[depth + 1 :])


def cost_of_stranding(view: View, card: Copy, lost: LostGames) -> Reason | None:
    """A trap in its own suit says most, since the card itself then cannot go home."""
    link = _trap_in_suit(view, card, lost) or _next_in_run(view, card, lost)
    return link or _trap_under(view, card, lost)


def gain_of_placing(view: View, card: Copy, lost: LostGames) -> Reason | None:
    """The same, told as what a place for the card prevents."""
    link = _trap_in_suit(view, card, lost) or _trap_under(view, card, lost)
    return link._replace(why=Why.RUN_SAVES) if link and link.why is Why.RUN_TRAPS else link


def _trap_in_suit(view: View, card: Copy, lost: LostGames) -> Reason | None:
    """Its blocker is the card, or else the nearest of those that would follow it in a run."""
    if view.variant.build is not Build.SAME_SUIT:
        return None
    counts = {
        trap: count
        for trap, count in lost.traps.items()
        if buries(card.code, trap.victim) and trap.victim < trap.blocker <= card.code
        if not (_gets_a_place_in_time(view, trap.blocker, card) or _can_escape(view, trap.victim))
    }
    common = [trap for trap in counts if 2 * counts[trap] >= max(counts.values())]
    if not common:
        return None
    blocker, victim = max(common, key=lambda trap: (trap.blocker, counts[trap], trap.victim))
    if blocker == card.code:
        return _traps_link(view, card, _copy_of(view, victim))
    return reason(view, Why.RUN_TRAPS, _copy_of(view, victim), _copy_of(view, blocker))


def _gets_a_place_in_time(view: View, blocker: int, card: Copy) -> bool:
    """After the redeal, the card's place and the run down to the blocker come out in order.

    The lost games may still show it stuck, since the coach plays a lost game without care.
    """
    run = range(card.code + 1, blocker - 1, -1)
    # The unseen cards will come out after the whole of the present waste, in some order.
    places = dict.fromkeys(view.unseen(), len(view.waste))
    places |= {code: depth for depth, code in enumerate(view.waste)}
    if not view.redeals_left or not all(code in places for code in run):
        return False
    return all(places[upper] < places[lower] for upper, lower in pairwise(run))


def _can_escape(view: View, code: int) -> bool:
    """It could be played as things stand, and will be on top of the waste again."""
    has_place = any(pile and pile[-1] in view.pack.parents[code] for pile in view.piles)
    comes_up = view.redeals_left or code in view.known_stock or code in view.waste[-1:]
    return bool(comes_up) and (code in view.ready or has_place)


def _next_in_run(view: View, card: Copy, lost: LostGames) -> Reason | None:
    lower = next((each for each in needing(view, card) if each.code == card.code - 1), None)
    is_stuck = lower and lost.is_usual(lost.stuck[lower.code] - lost.awaited[lower.code])
    return reason(view, Why.NEXT_LOSES_PLACE, lower) if is_stuck else None


def _trap_under(view: View, card: Copy, lost: LostGames) -> Reason | None:
    """A card that lies beneath it, or is drawn before it, and usually stays beneath it."""
    if card.place == UNSEEN:
        return None
    beneath = copies_at(view, card.place)[: card.depth]
    if card.place == STOCK:
        beneath = copies_at(view, WASTE) + beneath
    counts = {each: lost.traps[Trap(card.code, each.code)] for each in reversed(beneath)}
    trapped = (each for each in counts if not _can_escape(view, each.code))
    victim = max(trapped, key=counts.__getitem__, default=None)
    if victim and lost.is_usual(counts[victim]):
        return _traps_link(view, card, victim)
    return reason(view, Why.STAYS_ON, beneath[-1]) if beneath and card.place >= 0 else None


def _traps_link(view: View, blocker: Copy, victim: Copy) -> Reason:
    return without_second_place(reason(view, Why.TRAPS, victim, blocker))


def _copy_of(view: View, code: int) -> Copy:
    """Of twins, the one that is harder to get at."""
    copies = copies_at(view, WASTE) + copies_at(view, STOCK)
    copies += [Copy(each, UNSEEN) for each in view.unseen()]
    copies += [each for pile in range(len(view.piles)) for each in copies_at(view, pile)]
    return next(each for each in copies if each.code == code)
