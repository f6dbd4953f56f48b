"""What each kind of reason claims, stated with the engine's own cards and rules.

A claim holds only if it is true of the very copies that the reason names.
"""

from itertools import chain, product
from typing import NamedTuple

from solitaire import apply, legal_moves, solve
from solitaire.coach.answers import UNSEEN, Why
from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE
from solitaire.engine.rules import empties_a_pile, is_safe, turns_a_card


class Act(NamedTuple):
    source: int
    card: object
    carried: tuple
    under: tuple  # What the cards lay on.
    onto: tuple
    goes_home: bool
    turns: bool
    empties: bool

    @property
    def left(self):
        return self.under[-1] if self.under else None

    @property
    def base(self):
        return self.onto[-1] if self.onto else None

    @property
    def fills_space(self):
        return not (self.goes_home or self.onto)


def act_of(position, move):
    carried, home = position.lifted(move), move.target == HOME
    return Act(
        move.source,
        carried[0],
        carried,
        position.pile(move.source)[: -move.cards],
        () if home else position.tableau[move.target],
        home,
        turns_a_card(position, move),
        empties_a_pile(position, move),
    )


def acts(position, moves):
    """Up to the first draw."""
    found = []
    for move in moves:
        if move.uses_stock:
            break
        found.append(act_of(position, move))
        position = apply(position, move)
    return found


def copies(position, named):
    """The cards that a name can mean: one, or two if twins lie in the same place."""
    if named is None:
        return [None]
    piles = list(zip(position.tableau, position.face_down, strict=True))
    known, unknown = (position.stock, ()) if position.stock_is_known else ((), position.stock)
    places = {number: pile[hidden:] for number, (pile, hidden) in enumerate(piles)}
    places |= {WASTE: position.waste, STOCK: known}
    places[UNSEEN] = chain(unknown, *(pile[:hidden] for pile, hidden in piles))
    return [card for card in places[named.place] if card.face == named.card.face]


def in_play(position):
    return list(chain(*position.tableau, position.stock, position.waste))


def needs(position, card, base):
    """It fits there, does not lie in view on such a card, and some copy cannot go home yet."""
    fits = position.variant.lands_on
    for pile, hidden in zip(position.tableau, position.face_down, strict=True):
        if card in pile[hidden + 1 :] and fits(card, pile[pile.index(card) - 1]):
            return False
    below = (card.rank - 1, card.suit)
    return fits(card, base) and any(each.face == below for each in in_play(position))


def is_last_place(position, base, card):
    return [each for each in in_play(position) if position.variant.lands_on(card, each)] == [base]


def must_wait_for(card, other):
    return card.suit == other.suit and card.rank > other.rank


def buries(act, card, other):
    return card in act.carried and other in act.onto and must_wait_for(card, other)


def unburies(act, card, other):
    return card in act.carried and other in act.under and must_wait_for(card, other)


def _of_draw(position, why, card, other):
    offers = [act_of(position, move) for move in legal_moves(position) if not move.uses_stock]
    claims = {
        Why.DRAW: lambda: not any(a.source == WASTE or a.goes_home or a.turns for a in offers),
        Why.DRAW_KEEPING_SPACE: lambda: any(a.fills_space for a in offers),
        Why.DRAW_KEEPING_CARD: lambda: (
            needs(position, other, card) and any(a.goes_home and a.card == card for a in offers)
        ),
        Why.DRAW_KEEPING_PLACE: lambda: (
            needs(position, other, card) and any(a.base == card and a.card != other for a in offers)
        ),
        Why.DRAW_NOT_BURYING: lambda: any(buries(a, card, other) for a in offers),
        Why.DRAW_WAITING: lambda: any(a.card == card for a in offers),
    }
    return claims[why]()


def _of_plan(position, moves, reason, card, other):
    why = reason.why
    if not moves:
        lost = why is Why.NOTHING_HELPS and solve(position, 20).verdict == "unwinnable"
        return position.won if why is Why.WON else lost or why is Why.NO_MOVE_SEEN
    if moves[0] == REDEAL:
        return why is Why.REDEAL
    if moves[0] == DRAW:
        return _of_draw(position, why, card, other)
    first, *later = acts(position, moves)
    moves_later = [a for a in later if a.card == card]
    claims = {
        Why.SAFE_HOME: lambda: first.goes_home and first.card == card and is_safe(position, card),
        Why.GOES_HOME: lambda: first.goes_home and (first.card, first.left) == (card, other),
        Why.TURNS_CARD: lambda: first.turns and first.source == reason.pile,
        Why.OPENS_PILE: lambda: first.empties and first.source == reason.pile,
        Why.LEADS_TO_TURN: lambda: any(a.turns and a.source == reason.pile for a in moves_later),
        Why.FREES_FOR_HOME: lambda: (
            any(a.goes_home for a in moves_later)
            and (first.left == card or (first.goes_home and must_wait_for(card, first.card)))
        ),
        Why.FREES_TO_MOVE: lambda: first.left == card and moves_later,
        Why.MAKES_PLACE: lambda: any(a.base in (first.left, first.card) for a in moves_later),
        Why.SAVES_WASTE: lambda: (first.source, first.card) == (WASTE, card) and position.stock,
        Why.CLEARS_WASTE: lambda: position.waste == first.carried == (card,),
        Why.REACHES_WASTE: lambda: (first.source, first.left) == (WASTE, card) and moves_later,
        Why.UNBURIES: lambda: unburies(first, card, other),
        Why.UNCOVERS_PLACE: lambda: first.left == card and needs(position, other, card),
        Why.UNCOVERS: lambda: first.left == card,
        Why.KEEPS_WIN: lambda: solve(apply(position, moves[0]), 20).verdict == "winnable",
    }
    return claims[why]()


def _of_mistake(position, move, better, reason, card, other):
    played, wanted = next(iter(acts(position, [move])), None), acts(position, better)
    own, leads = [a for a in wanted if a.card == card], bool(wanted) and wanted[0].card == card
    others = [a for a in wanted if a.card == other]
    sent_home = played and played.goes_home and played.card == card
    covered = played and played.base == card and played.card != other
    filled = played and played.fills_space and played.card == card
    from_waste = leads and wanted[0].source == WASTE
    claims = {
        Why.HOME_TOO_EARLY: lambda: sent_home and any(a.base == card for a in others),
        Why.HOME_BEFORE_NEED: lambda: sent_home and needs(position, other, card),
        Why.HOME_LAST_PLACE: lambda: sent_home and is_last_place(position, card, other),
        Why.TOOK_PLACE: lambda: covered and any(a.base == card for a in others),
        Why.COVERED_BEFORE_NEED: lambda: covered and needs(position, other, card),
        Why.COVERED_LAST_PLACE: lambda: covered and is_last_place(position, card, other),
        Why.COVERED: lambda: covered and any(a.goes_home for a in own),
        Why.BURIED: lambda: buries(played, card, other),
        Why.MISSED_HOME: lambda: played.card == card and any(a.goes_home for a in own),
        Why.SPENT_SPACE: lambda: filled and not any(a.fills_space for a in own),
        Why.SPACE_FOR_OTHER: lambda: filled and any(a.fills_space for a in others),
        Why.WRONG_TWIN: lambda: (
            played.card != card
            and played.card.face == card.face
            and any(a.left == other for a in own)
        ),
        Why.WASTE_PASSED: lambda: move == DRAW and from_waste,
        Why.DREW_TOO_SOON: lambda: (
            (move, position.waste[-1]) == (DRAW, other)
            and leads
            and any(a.turns and a.source == reason.pile for a in wanted)
        ),
        Why.MISSED_WASTE: lambda: from_waste,
        Why.WASTE_AFTER: lambda: leads and any(a.source == WASTE for a in others),
        Why.MISSED_SPACE: lambda: (
            leads and any(a.empties and a.source == reason.pile for a in wanted)
        ),
        Why.MISSED_TURN: lambda: leads and any(a.turns and a.source == reason.pile for a in wanted),
        Why.OTHER_TURN: lambda: any(a.turns and a.source == reason.pile for a in own),
        Why.HOME_AFTER: lambda: leads and any(a.goes_home for a in others),
        Why.MISSED_UNBURYING: lambda: any(unburies(a, card, other) for a in wanted),
        Why.MISSED_PLACE: lambda: any(a.left and needs(position, other, a.left) for a in own),
        Why.MISSED_UNCOVERING: lambda: any(a.left == other for a in own),
        Why.WEAKER: lambda: better[0] != move,
    }
    return claims[reason.why]()


def _meanings(position, reason):
    return product(copies(position, reason.card), copies(position, reason.other))


def holds_of_plan(position, moves, reason):
    return any(_of_plan(position, moves, reason, *cards) for cards in _meanings(position, reason))


def holds_of_mistake(position, move, better, reason):
    meanings = _meanings(position, reason)
    holds = any(_of_mistake(position, move, better, reason, *cards) for cards in meanings)
    return holds and (not reason.then or holds_of_mistake(position, move, better, reason.then))
