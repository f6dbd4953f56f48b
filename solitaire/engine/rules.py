"""The rules: which moves are legal, why the others are not, what a move does, and which are safe.

A card goes *home* when it moves to a foundation. That is *safe* if it cannot lose a win, because no
other card can need it any more. A move's `source` or `target` is negative if it is the stock, the
waste or home, and not a pile.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from solitaire.engine.cards import ACE, SUITS, Card
from solitaire.engine.errors import IllegalMoveError
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.problems import Cause, Problem, problem
from solitaire.engine.variants import Build, Lift, Variant

_Item = TypeVar("_Item")


def max_liftable(position: Position, source: int) -> int:
    """The most cards that can be picked up together from a pile or the waste."""
    pile = position.pile(source)
    if source == WASTE or not pile:
        return min(1, len(pile))
    face_up = len(pile) - position.face_down[source]
    if position.variant.lift is Lift.ANY:
        return face_up
    run = 1
    while run < face_up and position.variant.lands_on(pile[-run], pile[-run - 1]):
        run += 1
    return run


def legal_moves(position: Position) -> list[Move]:
    """Every move that `apply` accepts here."""
    variant = position.variant
    moves = []
    if position.stock:
        moves.append(DRAW)
    elif position.can_redeal:
        moves.append(REDEAL)
    # For speed: most cards fit on no pile, and their rank alone shows that.
    fitting_ranks = {pile[-1].rank - 1 for pile in position.tableau if pile}
    has_space = () in position.tableau
    for source in (WASTE, *range(variant.piles)):
        pile = position.pile(source)
        if pile and position.foundation_for(pile[-1]) is not None:
            moves.append(Move(source, HOME))
        for cards in range(1, max_liftable(position, source) + 1):
            card = pile[-cards]
            if card.rank not in fitting_ranks and not (has_space and variant.fills_space(card)):
                continue
            for target, base in enumerate(position.tableau):
                if target != source and variant.pile_takes(base, card):
                    moves.append(Move(source, target, cards))
    return moves


def refusal(position: Position, move: Move) -> Problem | None:
    """Why the move is illegal; None if it is legal."""
    if move == DRAW:
        return None if position.stock else problem(Cause.STOCK_EMPTY)
    if move == REDEAL:
        return _redeal_refusal(position)
    if move.source == HOME:
        return problem(Cause.FOUNDATION_IS_FINAL)
    piles = position.variant.piles
    has_source = move.source == WASTE or 0 <= move.source < piles
    has_target = move.target == HOME or 0 <= move.target < piles
    if not (has_source and has_target):
        return problem(Cause.NO_SUCH_PILE, last=piles)
    if move.source == move.target:
        return problem(Cause.OWN_PILE)
    if reason := lift_refusal(position, move.source, move.cards):
        return reason
    card = position.lifted(move)[0]
    if move.target != HOME:
        return _landing_refusal(position, card, move.target)
    if move.cards > 1:
        return problem(Cause.GROUP_TO_FOUNDATION)
    return _home_refusal(position, card)


def lift_refusal(position: Position, source: int, cards: int) -> Problem | None:
    """Why that many cards cannot be picked up there; None if they can."""
    if 1 <= cards <= max_liftable(position, source):
        return None
    held = len(position.pile(source))
    if source == WASTE:
        return problem(Cause.BURIED_IN_WASTE if held else Cause.WASTE_EMPTY)
    if not held:
        return problem(Cause.PILE_EMPTY, pile=source + 1)
    if not 1 <= cards <= held:
        return problem(Cause.PILE_TOO_SHORT, pile=source + 1, count=held)
    if cards > held - position.face_down[source]:
        return problem(Cause.FACE_DOWN)
    return problem(Cause.NOT_A_RUN)


def _redeal_refusal(position: Position) -> Problem | None:
    if not position.variant.redeals:
        return problem(Cause.GAME_HAS_NO_REDEAL, game=position.variant.title)
    if not position.redeals_left:
        return problem(Cause.NO_REDEAL_LEFT)
    if position.stock:
        return problem(Cause.STOCK_NOT_EMPTY)
    return None if position.waste else problem(Cause.NOTHING_TO_REDEAL)


def _landing_refusal(position: Position, card: Card, target: int) -> Problem | None:
    """Why the pile `target` does not take the card; None if it does."""
    variant, pile = position.variant, position.tableau[target]
    if variant.pile_takes(pile, card):
        return None
    if not pile:
        return problem(Cause.SPACE_TAKES_ONLY, wanted=Card(variant.ranks, card.suit))
    if card.rank == variant.ranks:
        return problem(Cause.NEEDS_SPACE, card=card)
    by_colour = Cause.NEEDS_BLACK if card.red else Cause.NEEDS_RED
    cause = Cause.NEEDS_CARD if variant.build is Build.SAME_SUIT else by_colour
    return problem(cause, card=card, wanted=Card(card.rank + 1, card.suit))


def _home_refusal(position: Position, card: Card) -> Problem | None:
    """Why no foundation takes the card; None if one does."""
    if position.foundation_for(card) is not None:
        return None
    heights = {len(position.foundations[slot]) for slot in position.foundations_of(card.suit)}
    below = max(height for height in heights if height < card.rank)
    if not below:
        return problem(Cause.ACE_FIRST, card=card)
    return problem(Cause.OTHER_FIRST, wanted=Card(below + 1, card.suit))


def apply(position: Position, move: Move) -> Position:
    """The position after the move. Raises IllegalMoveError with the reason."""
    if reason := refusal(position, move):
        raise IllegalMoveError(reason)
    variant, tableau, face_down, stock, waste, foundations, redeals = position
    cards = position.lifted(move)
    if move == DRAW:
        stock, waste = stock[1:], waste + cards
    elif move == REDEAL:
        stock, waste, redeals = waste, (), redeals - 1
    else:
        if move.source == WASTE:
            waste = waste[:-1]
        else:
            rest = tableau[move.source][: -move.cards]
            tableau = _replaced(tableau, move.source, rest)
            if rest and face_down[move.source] == len(rest):
                face_down = _replaced(face_down, move.source, len(rest) - 1)
        if move.target == HOME:
            slot = position.foundation_for(cards[0])
            assert slot is not None
            foundations = _replaced(foundations, slot, foundations[slot] + cards)
        else:
            tableau = _replaced(tableau, move.target, tableau[move.target] + cards)
    return Position(variant, tableau, face_down, stock, waste, foundations, redeals)


def apply_all(position: Position, moves: Iterable[Move]) -> Position:
    """The position after all the moves. Raises IllegalMoveError."""
    for move in moves:
        position = apply(position, move)
    return position


def turns_a_card(position: Position, move: Move) -> bool:
    """Whether the move uncovers a face-down card, which then turns up."""
    if move.source < 0:
        return False
    return 0 < position.face_down[move.source] == len(position.tableau[move.source]) - move.cards


def empties_a_pile(position: Position, move: Move) -> bool:
    """Whether the move takes every card of a tableau pile."""
    return move.source >= 0 and move.cards == len(position.tableau[move.source])


def changes_nothing(position: Position, move: Move) -> bool:
    """Whether the move only shifts a whole pile to an empty one."""
    return move.target >= 0 and not position.tableau[move.target] and empties_a_pile(position, move)


def _replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    """The tuple with another item at that index."""
    return (*items[:index], item, *items[index + 1 :])


@cache
def awaited_cards(variant: Variant, card: Card) -> tuple[Card, ...]:
    """The cards of which every copy must be home before this one is safe to send there.

    They are the card before it in its suit, and the cards that could land on it.
    """
    if card.rank == ACE:
        return ()
    predecessor = Card(card.rank - 1, card.suit)
    # A Two need not wait for the Aces that could land on it. Where only runs lift, an Ace that
    # could move onto it is uncovered, and can go home instead.
    if card.rank == 2 and variant.decks == 1 and variant.lift is Lift.RUN:
        return (predecessor,)
    lower = (Card(card.rank - 1, suit) for suit in SUITS)
    return tuple(other for other in lower if other == predecessor or variant.lands_on(other, card))


def is_safe(position: Position, card: Card) -> bool:
    """Whether every copy of the card's `awaited_cards` is home. It need not be uncovered.

    If so, sending it home cannot lose a win. False does not mean that it would do harm.
    """
    return all(
        len(position.foundations[slot]) >= other.rank
        for other in awaited_cards(position.variant, card)
        for slot in position.foundations_of(other.suit)
    )


def safe_move(position: Position) -> Move | None:
    """A move that sends home an uncovered card which `is_safe`; None if there is none.

    The waste's card comes first, and then the piles from the left, as in the C core.
    """
    for source in (WASTE, *range(position.variant.piles)):
        pile = position.pile(source)
        if pile and is_safe(position, pile[-1]):
            return Move(source, HOME)
    return None
