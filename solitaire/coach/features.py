"""The features of a view: each is the number of a row of weights.

Suits share their weights, so a feature never names a suit. It is added to its card's suit instead.
native/features.h must select the same rows, and any change here needs new weights.
"""

from functools import cache

from solitaire.coach.view import View
from solitaire.coach.whereabouts import (
    BEFORE,
    IS_UNSEEN,
    JUST_AFTER,
    KINDS,
    LONG_AFTER,
    NO_SLOT,
    ON_PARENT,
    PLACES,
    SITUATIONS,
    SPACE_SLOT,
    Copy,
    locate,
)
from solitaire.solver.model import HIDDEN, RANK, Model

# Each place, put coarsely: 0 gone, 1 still to come, 2 within reach, 3 stuck, 4 in the waste.
_OUTLOOK = (0, 1, 2, 2, 3, 2, 3, 4, 4, 4, 4, 1, 1, 1, 1, 3, 3, 0)
# Numbers a pair, whichever of the two comes first.
_PAIR = [
    [max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(PLACES)] for b in range(PLACES)
]
_PLACE_PAIRS, _OUTLOOK_PAIRS = PLACES * (PLACES + 1) // 2, 15

# The first row of each family. A card's situation or kind is combined with:
_BY_RANK = 0
_BY_DISTANCE = _BY_RANK + SITUATIONS * 13  # how many cards must go home before it;
_BY_PARENTS = _BY_DISTANCE + SITUATIONS * 14  # the places of the two cards that it can land on;
_BY_CHILDREN = _BY_PARENTS + KINDS * _PLACE_PAIRS  # those of the two that can land on it;
_BY_BURYING = _BY_CHILDREN + KINDS * _PLACE_PAIRS  # what it buries, and whether it can leave;
_BY_TWIN = _BY_BURYING + KINDS * 9 * _OUTLOOK_PAIRS  # its twin's place;
_BY_PREDECESSOR = _BY_TWIN + KINDS * 3 * PLACES  # that of the card that goes home before it;
_BY_NEIGHBOUR = _BY_PREDECESSOR + KINDS * 3 * PLACES  # how the card under it is related to it;
_BY_URGENCY = _BY_NEIGHBOUR + KINDS * 27  # how soon that card is wanted.
_BY_FOUNDATIONS = _BY_URGENCY + KINDS * 4 * _OUTLOOK_PAIRS  # One for each suit.
# The rest describe the table, and count for every suit.
_BY_STOCK = _BY_FOUNDATIONS + 105
_BY_WASTE = _BY_STOCK + 66
_BY_SPACES = _BY_WASTE + 34
_BY_HIDDEN = _BY_SPACES + 35
_BY_NEXT = _BY_HIDDEN + 25
ROWS = _BY_NEXT + 25

_RED_SUITS = (1, 2)


@cache
def _relatives(model: Model) -> list[tuple[int, ...]]:
    """By card, the slots of its two parents and of its two children."""
    relatives: list[tuple[int, ...]] = [()] * HIDDEN
    copies = range(model.variant.decks)
    for card in model.cards:
        parents = [2 * other + copy for other in model.parents[card] for copy in copies]
        children = [2 * other + copy for other in model.children[card] for copy in copies]
        relatives[card] = (*(parents or (NO_SLOT, SPACE_SLOT)), *(children or (NO_SLOT, NO_SLOT)))
    return relatives


def _seen_from(heap: int, order: int, other: Copy) -> int:
    if not heap or other[1] != heap:
        return other[0]
    return BEFORE if other[2] < order else JUST_AFTER if other[2] - order <= 3 else LONG_AFTER


def features(view: View) -> tuple[list[list[int]], list[int]]:
    """The rows of each suit, and those of the table. A hint spends most of its time here."""
    home, decks, relatives = view.home, view.model.variant.decks, _relatives(view.model)
    spaces, turning = view.spaces, view.turning_pile
    drawing = turning is None and view.stock_move is not None
    copies = locate(view, spaces, drawing)
    by_suit, distances = [], [0] * HIDDEN
    for ace in range(1, HIDDEN, 16):
        counts = home[ace : ace + 13]
        low, high = counts.count(decks), 13 - counts.count(0)
        distances[ace : ace + 13] = [n - (high if n >= high else low) for n in range(13)]
        by_suit.append([_BY_FOUNDATIONS + _PAIR[low][high]])
    for card in view.model.cards:
        if home[card] == decks:
            continue
        rows, rank, distance = by_suit[card >> 4], card & RANK, distances[card]
        parent, other_parent, child, other_child = relatives[card]
        for slot in range(2 * card + home[card], 2 * card + decks):
            _, heap, order, kind, situation, buries, under = copies[slot]
            first = _seen_from(heap, order, copies[parent])
            second = _seen_from(heap, order, copies[other_parent])
            child_pairs = _PAIR[_seen_from(heap, order, copies[child])]
            children = child_pairs[_seen_from(heap, order, copies[other_child])]
            rows += (
                _BY_RANK + situation * 13 + rank - 1,
                _BY_DISTANCE + situation * 14 + (distance if distance < 6 else 6) * 2 + home[card],
                _BY_PARENTS + kind * _PLACE_PAIRS + _PAIR[first][second],
                _BY_CHILDREN + kind * _PLACE_PAIRS + children,
            )
            if kind == IS_UNSEEN:
                continue
            outlook = _PAIR[_OUTLOOK[first]][_OUTLOOK[second]]
            nearness = (distance > 0) + (distance > 2)
            rows.append(_BY_BURYING + (kind * 9 + buries * 3 + nearness) * _OUTLOOK_PAIRS + outlook)
            if decks > 1:
                twin = _seen_from(heap, order, copies[slot ^ 1])
                rows.append(_BY_TWIN + (kind * 3 + buries) * PLACES + twin)
            else:
                lower = _seen_from(heap, order, copies[slot - 2 if rank > 1 else NO_SLOT])
                rows.append(_BY_PREDECESSOR + (kind * 3 + nearness) * PLACES + lower)
            if under and kind != ON_PARENT:
                same_colour = (under >> 4 in _RED_SUITS) == (card >> 4 in _RED_SUITS)
                kinship = 0 if under >> 4 == card >> 4 else 1 if same_colour else 2
                rank_gap = max(-4, min(4, (under & RANK) - rank))
                rows += (
                    _BY_NEIGHBOUR + kind * 27 + kinship * 9 + rank_gap + 4,
                    _BY_URGENCY + (kind * 4 + min(distances[under], 3)) * _OUTLOOK_PAIRS + outlook,
                )
    hidden, returns, room = sum(view.hidden), view.redeals > 0, min(spaces, 4)
    coming = int(drawing) if turning is None else 1 + min(view.hidden[turning], 3)
    return by_suit, [
        _BY_STOCK + 33 * returns + min(32, (view.stock_size + decks - 1) // decks),
        _BY_WASTE + 17 * returns + min(16, (len(view.waste) + decks - 1) // decks),
        _BY_SPACES + room * 7 + min(6, (hidden + 3) // 4),
        _BY_HIDDEN + min(hidden, 24),
        _BY_NEXT + coming * 5 + room,
    ]
