"""Where each copy of each card is, in the terms that the network's features use.

Every copy has a slot, `2 * card + copy`. A card's parents are the cards that it can land on.
"""

from solitaire.coach.view import View
from solitaire.solver.model import HIDDEN, RANK

# A place says how easily a card can be reached. A card is "taken" by a card that fits on it and
# "blocked" by any other, and "loosely" so if that card has somewhere else to go.
AT_HOME, UNSEEN, UNCOVERED, TAKEN_LOOSELY, TAKEN, BLOCKED_LOOSELY, BLOCKED = range(7)
WASTE_TOP, WASTE_NEAR, WASTE_MIDDLE, WASTE_DEEP, STOCK_NEXT, STOCK_NEAR, STOCK_FAR = range(7, 14)
# Seen from a card in the same pile, waste or stock, what matters is which is reached first.
BEFORE, JUST_AFTER, LONG_AFTER, NO_CARD = range(14, 18)
PLACES = 18

# A kind says what a card rests on.
IS_UNSEEN, ON_PARENT, ON_STRANGER, ON_FLOOR, ON_HIDDEN = range(5)
ON_WASTE_TOP, IN_FIRST_WASTE, IN_LAST_WASTE, IN_STOCK = range(5, 9)
KINDS = 9

# A situation numbers each combination of support and place. Those in piles come first.
_UNSEEN_SITUATION, _WASTE_SITUATIONS, _STOCK_SITUATIONS = 30, 31, 39
SITUATIONS = 42

NO_SLOT, SPACE_SLOT = 0, 1  # They stand in for an Ace's children and a King's parents.
_WASTE_HEAP, _STOCK_HEAP = 20, 21

# A copy's place; its heap (a pile, the waste or the stock, or 0); how many cards of that heap come
# before it; its kind; its situation; how badly it buries a lower card of its suit, from 0 to 2;
# and the card that it lies on, or 0. A plain tuple, since a search makes millions.
Copy = tuple[int, int, int, int, int, int, int]

_HOME_COPY: Copy = (AT_HOME, 0, 0, IS_UNSEEN, _UNSEEN_SITUATION, 0, 0)
_UNSEEN_COPY: Copy = (UNSEEN, *_HOME_COPY[1:])
_NO_COPY: Copy = (NO_CARD, *_HOME_COPY[1:])
_SPACE_COPY: Copy = (UNCOVERED, *_HOME_COPY[1:])


def locate(view: View, spaces: int, drawing: bool) -> list[Copy]:
    """By slot. With `drawing`, the waste counts as covered by the card that comes next."""
    model, found = view.model, bytearray(view.home)
    copies = [_UNSEEN_COPY] * (2 * HIDDEN)
    copies[NO_SLOT], copies[SPACE_SLOT] = _NO_COPY, _SPACE_COPY if spaces else _NO_COPY
    for card in model.cards:
        if found[card]:
            copies[2 * card] = _HOME_COPY
            if found[card] > 1:
                copies[2 * card + 1] = _HOME_COPY
    children, landings = model.children, [0] * HIDDEN  # A bit for each pile that takes the card.
    for number, pile in enumerate(view.piles):
        for child in children[pile[-1]] if pile else ():
            landings[child] |= 1 << number
    fillers = model.fillers if spaces else ()

    for number, pile in enumerate(view.piles):
        lowest, under, length = [99] * 4, 0, len(pile)
        for index, card in enumerate(pile):
            place = UNCOVERED
            if index + 1 < length:
                over = pile[index + 1]
                loose = bool(landings[over] & ~(1 << number)) or over in fillers
                place = (TAKEN if over in children[card] else BLOCKED) - loose
            support = int(card not in children[under]) if index else 2 + min(view.hidden[number], 3)
            kind, situation = min(ON_PARENT + support, ON_HIDDEN), support * 5 + place - UNCOVERED
            copy = place, number + 1, length - index, kind, situation, _burial(card, lowest), under
            copies[2 * card + found[card]] = copy
            found[card] += 1
            under = card

    # A waste that will be redealt comes out bottom first, so there the lower cards bury the upper.
    waste, returns, lowest = view.waste, view.redeals > 0, [99] * 4
    buried_kind = IN_FIRST_WASTE if returns else IN_LAST_WASTE
    for index in reversed(range(len(waste))) if returns else range(len(waste)):
        card, depth = waste[index], len(waste) - 1 - index + drawing
        place = WASTE_TOP + (depth > 0) + (depth > 2) + (depth > 7)
        situation = _WASTE_SITUATIONS + 4 * returns + place - WASTE_TOP
        kind, under = buried_kind if depth else ON_WASTE_TOP, waste[index - 1] if index else 0
        copy = place, _WASTE_HEAP, depth, kind, situation, _burial(card, lowest), under
        copies[2 * card + found[card]] = copy
        found[card] += 1

    stock, lowest = view.known_stock, [99] * 4
    for index in reversed(range(len(stock))):
        card, place = stock[index], STOCK_NEXT + (index > 0) + (index > 5)
        situation, under = _STOCK_SITUATIONS + place - STOCK_NEXT, stock[index - 1] if index else 0
        copy = place, _STOCK_HEAP, index, IN_STOCK, situation, _burial(card, lowest), under
        copies[2 * card + found[card]] = copy
        found[card] += 1
    return copies


def _burial(card: int, lowest: list[int]) -> int:
    """`lowest` has each suit's lowest rank so far, and is brought up to date."""
    gap = (card & RANK) - lowest[card >> 4]
    if gap < 0:
        lowest[card >> 4] = card & RANK
    return 0 if gap <= 0 else 1 if gap <= 2 else 2
