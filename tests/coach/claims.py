"""What each kind of reason claims, stated with the engine's own cards and rules.

A claim holds only if it is true of the very copies that the reason names.
"""

from functools import partial
from itertools import chain, pairwise
from operator import is_
from typing import NamedTuple

from solitaire import apply, legal_moves, solve
from solitaire.coach.why import Why
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE
from solitaire.engine.rules import apply_all, empties_a_pile, is_safe, turns_a_card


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


def offers(position):
    return [act_of(position, move) for move in legal_moves(position) if not move.uses_stock]


def cards_of(position, reason):
    """The very copies that it names. Each must have the rank and suit that it is named by."""
    cards = [named and named.copy_in(position) for named in (reason.card, reason.other)]
    assert [card and card.face for card in cards] == [n and n.card.face for n in reason[1:3]]
    return cards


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


def must_wait_for(card, other):
    return card.suit == other.suit and card.rank > other.rank


def buries(act, card, other):
    return card in act.carried and other in act.onto and must_wait_for(card, other)


def unburies(act, card, other):
    return card in act.carried and other in act.under and must_wait_for(card, other)


def _of_draw(position, why, card, other):
    on_offer = offers(position)
    claims = {
        Why.DRAW: lambda: not any(a.source == WASTE or a.goes_home or a.turns for a in on_offer),
        Why.DRAW_KEEPING_SPACE: lambda: any(a.fills_space for a in on_offer),
        Why.DRAW_KEEPING_CARD: lambda: (
            needs(position, other, card) and any(a.goes_home and a.card == card for a in on_offer)
        ),
        Why.DRAW_KEEPING_PLACE: lambda: (
            needs(position, other, card)
            and any(a.base == card and a.card != other for a in on_offer)
        ),
        Why.DRAW_NOT_BURYING: lambda: any(buries(a, card, other) for a in on_offer),
        Why.DRAW_WAITING: lambda: any(a.card == card for a in on_offer),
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


def holds_of_plan(position, moves, reason):
    return _of_plan(position, moves, reason, *cards_of(position, reason))


class Chain:
    """The links of a mistake's reason, checked in order. Each may speak of what came before."""

    def __init__(self, position, move, better):
        self.position, self.move, self.better = position, move, better
        self.played = next(iter(acts(position, [move])), None)
        self.wanted = acts(position, better)
        self.after_plan = apply_all(position, better[: len(self.wanted)])
        self.spoilt = None  # The card that the first link names.
        self.served = None  # The card that the second link finds a place for.
        self.key = None  # Its act in the better plan, if it has one.

    def first(self, why, card, other):
        played, position, self.spoilt = self.played, self.position, card
        claims = {
            Why.HOME_TOO_EARLY: lambda: played.goes_home and played.card == card,
            Why.COVERS: lambda: played.base == card,
            Why.FILLS_SPACE: lambda: played.fills_space and played.card == card,
            Why.DRAWS_OVER: lambda: self.move == DRAW and position.waste[-1] == card,
            Why.BURIES: lambda: buries(played, card, other),
            Why.WRONG_TWIN: lambda: (
                played.card != card
                and played.card.face == card.face
                and self.serves(card, lambda a: a.base == played.base)
                and self.can_move_now(card)
            ),
            Why.WEAKER: lambda: self.better[0] != self.move,
        }
        return claims[why]()

    def serves(self, card, how):
        self.served = card
        self.key = next((a for a in self.wanted if a.card == card and how(a)), None)
        return self.key is not None

    def can_move_now(self, card):
        moves = (move for move in legal_moves(self.position) if not move.uses_stock)
        return any(self.position.lifted(move)[0] == card for move in moves)

    def waits(self, card, unseen, twin=False):
        position, self.served = self.position, card
        at_home = [each.face for pile in position.foundations for each in pile]
        has_twin = card.face in at_home or card.face == self.played.card.face
        return (
            needs(position, card, self.spoilt)
            and position.foundation_for(card) is None
            and unseen in (None, card in position.unseen_cards)
            and (has_twin or not twin)
        )

    def second(self, why, card, other, pile):
        position, spoilt, wanted = self.position, self.spoilt, self.wanted
        is_covered = card in position.waste[:-1]
        own = next((a for a in wanted if a.card == spoilt), None)
        leads = bool(wanted) and wanted[0].card == card
        keeps_space = not any(a.fills_space and a.card == spoilt for a in wanted)

        def lands():
            return self.serves(card, lambda a: a.base == spoilt)

        def takes_it():
            return lands() or self.lands_after_the_plan(card) or self.waits(card, unseen=None)

        def fills():
            return self.serves(card, lambda a: a.fills_space)

        def places():
            return [c for c in chain(*position.tableau) if position.variant.lands_on(card, c)]

        claims = {
            Why.COULD_LAND: lambda: lands() and not is_covered,
            Why.COULD_LAND_LATER: lambda: lands() and is_covered,
            Why.PLACE_ON_CARD: lambda: own.base == other and takes_it(),
            Why.PLACE_IN_A_PILE: lambda: own.fills_space and takes_it(),
            Why.COULD_FILL: lambda: fills() and not is_covered,
            Why.COULD_FILL_LATER: lambda: fills() and is_covered,
            Why.COULD_GO_HOME: lambda: (
                self.serves(card, lambda a: a.goes_home) and card == self.played.card
            ),
            Why.PLAYS_ONTO: lambda: self.serves(spoilt, lambda a: a.base == card),
            Why.PLAYS_HOME: lambda: self.serves(spoilt, lambda a: a.goes_home),
            Why.PLAYS_TO_SPACE: lambda: self.serves(spoilt, lambda a: a.fills_space),
            Why.PLAYS_ONTO_LATER: lambda: leads and self.serves(spoilt, lambda a: a.base == other),
            Why.PLAYS_HOME_LATER: lambda: leads and self.serves(spoilt, lambda a: a.goes_home),
            Why.PLAYS_AFTER_SPACE: lambda: leads and self.serves(spoilt, lambda a: a.fills_space),
            Why.TWIN_GOES_INSTEAD: lambda: (
                lands() and other.face == spoilt.face and self.serves(other, lambda a: a.goes_home)
            ),
            Why.TWIN_NEEDS_HOME: lambda: self.is_deeper_twin(card),
            Why.KEEP_SPACE_FOR: lambda: (
                not self.played.turns
                and any(a.card == card and a.fills_space and a.turns for a in offers(position))
            ),
            Why.TURN_FIRST: lambda: (
                (wanted[-1].card, wanted[-1].source, other) == (card, pile, spoilt)
                and wanted[-1].turns
            ),
            Why.KEEP_SPACE: lambda: keeps_space,
            Why.KEEP_SPACE_IDLE: lambda: keeps_space and not self.played.turns,
            Why.KEEP_SPACE_AND_MOVE: lambda: (
                not any(a.fills_space for a in wanted) and self.serves(card, lambda a: True)
            ),
            Why.WAITS: lambda: self.waits(card, unseen=False),
            Why.TO_COME: lambda: self.waits(card, unseen=True),
            Why.TWIN_WAITS: lambda: self.waits(card, unseen=False, twin=True),
            Why.TWIN_TO_COME: lambda: self.waits(card, unseen=True, twin=True),
            Why.TWIN_ONLY_PLACE: lambda: (
                self.waits(card, unseen=False, twin=True) and places() == [spoilt]
            ),
            Why.AFTER_REDEAL: lambda: (
                self.waits(card, unseen=None) and position.redeals_left and not is_covered
            ),
            Why.COULD_STILL_LAND: lambda: self.lands_after_the_plan(card),
            Why.BLOCKS_HOME: lambda: (
                position.face_down[self.move.target] == len(self.played.onto) - 1 > 0
            ),
        }
        return claims[why]()

    def lands_after_the_plan(self, card):
        self.wanted = [
            a for a in offers(self.after_plan) if (a.card, a.base) == (card, self.spoilt)
        ]
        return self.serves(card, lambda act: True)

    def is_deeper_twin(self, card):
        self.served = card
        return card.face == self.spoilt.face and card in self.position.waste[:-1]

    def can_trap(self, blocker, victim):
        """In one suit the lower card has to go first. Otherwise it must lie beneath already."""
        waste = self.position.waste + self.position.stock * self.position.stock_is_known
        heap = next((pile for pile in self.position.tableau if blocker in pile), waste)
        is_beneath = blocker in heap and victim in heap[: heap.index(blocker)]
        return is_beneath or (must_wait_for(blocker, victim) and victim in in_play(self.position))

    def third(self, why, card, other, pile):
        key, served = self.key, self.served
        later = self.wanted[self.wanted.index(key) + 1 :] if key else []
        own = next((a for a in later if a.card == card), None)
        several_home = sum(a.goes_home for a in later) >= 3
        several_from_waste = sum(a.source == WASTE for a in (key, *later) if a) >= 3

        def is_legal_at_once():
            """Straight after the key move, with no move in between."""
            position = apply_all(self.position, self.better[: self.wanted.index(key) + 1])
            return any((a.card, a.base) == (own.card, own.base) for a in offers(position))

        def onto_key():
            return [a for a in offers(self.after_plan) if (a.card, a.base) == (card, key.card)]

        def fills_its_pile():
            return key.empties and any(a.card == card and a.fills_space for a in later)

        def is_down_the_run():
            return must_wait_for(served, other) and self.can_trap(other, card)

        claims = {
            Why.PRIZE_TURN: lambda: key.turns and key.source == pile,
            Why.PRIZE_SPACE: lambda: key.empties and key.source == pile,
            Why.PRIZE_SPACE_FOR: fills_its_pile,
            Why.PRIZE_SPACE_TURN: lambda: fills_its_pile() and later[-1].turns,
            Why.PRIZE_BENEATH: lambda: key.left == card and own,
            Why.PRIZE_BENEATH_HOME: lambda: key.left == card and several_home,
            Why.PRIZE_BENEATH_WASTE: lambda: key.left == card and several_from_waste,
            Why.PRIZE_TURN_TOO: lambda: self.played.turns and key.turns and key.source == pile,
            Why.PRIZE_DEEPER_TURN: lambda: (
                self.played.turns and key.turns and self.position.face_down[pile] > 1
            ),
            Why.THEN_TURN_TOO: lambda: key.source == WASTE and is_legal_at_once() and own.turns,
            Why.THEN_SEVERAL_HOME: lambda: is_legal_at_once() and own.goes_home and several_home,
            Why.BOTH_AND_HOME: lambda: several_home and any(a.empties for a in later),
            Why.BOTH_AND_WASTE: lambda: several_from_waste and any(a.empties for a in later),
            Why.STAYS_ON: lambda: any((card, served) in pairwise(p) for p in self.position.tableau),
            Why.PRIZE_UNCOVERED: lambda: key.left == card,
            Why.THEN_TURN: lambda: (
                is_legal_at_once() and later[-1].card == card and later[-1].turns
            ),
            Why.SOON_TURN: lambda: later[-1].card == card and later[-1].turns,
            Why.THEN_WASTE: lambda: is_legal_at_once() and own.source == WASTE,
            Why.THEN_HOME: lambda: is_legal_at_once() and own.goes_home,
            Why.THEN_SPACE: lambda: is_legal_at_once() and own.empties,
            Why.BOTH_ON_IT: lambda: is_legal_at_once() and card == self.played.card,
            Why.BOTH_SPACE_AGAIN: lambda: key.fills_space and any(a.empties for a in later),
            Why.TRAPS: lambda: other == served and self.can_trap(other, card),
            Why.RUN_TRAPS: is_down_the_run,
            Why.RUN_SAVES: is_down_the_run,
            Why.NEXT_LOSES_PLACE: lambda: needs(self.position, card, served),
            Why.STAYS_IN_WASTE: lambda: key.source == WASTE and not self.position.redeals_left,
            Why.WAITS_FOR_REDEAL: lambda: key.source == WASTE and self.position.redeals_left,
            Why.SOON_SPACE_FOR: lambda: (
                key.left == card and any(a.card == card and a.fills_space for a in later)
            ),
            Why.CAN_TAKE_TURN: lambda: any(a.turns for a in onto_key()),
            Why.CAN_TAKE_SPACE: lambda: any(a.empties for a in onto_key()),
        }
        return claims[why]()


def holds_of_mistake(position, move, better, reason):
    checked, (first, *rest) = Chain(position, move, better), reason.links
    if first.why is Why.MOVES_OTHER:  # Its card may move more than once.
        card, prize = cards_of(position, first)[0], rest[0]
        return any(
            checked.serves(card, partial(is_, act))
            and checked.third(prize.why, *cards_of(position, prize), prize.pile)
            for act in checked.wanted
        )
    # This kind says what the move does and what was possible in one link.
    steps = [checked.third] if first.why is Why.WRONG_TWIN else [checked.second, checked.third]
    assert len(rest) <= len(steps)
    return checked.first(first.why, *cards_of(position, first)) and all(
        check(link.why, *cards_of(position, link), link.pile)
        for check, link in zip(steps, rest, strict=False)
    )
