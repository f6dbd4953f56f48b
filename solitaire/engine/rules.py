"""Which moves are legal, why the others are not, and what a move does."""

from collections.abc import Iterable
from typing import TypeVar

from solitaire.engine.cards import SUIT_NAMES, Card, rank_name, with_article
from solitaire.engine.errors import IllegalMoveError
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.variants import Build, Lift

_Item = TypeVar("_Item")


def liftable(position: Position, source: int) -> int:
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
    moves = [DRAW] if position.stock else [REDEAL] if position.can_redeal else []
    for source in (WASTE, *range(variant.piles)):
        pile = position.pile(source)
        if pile and position.foundation_for(pile[-1]) is not None:
            moves.append(Move(source, HOME))
        for cards in range(1, liftable(position, source) + 1):
            card = pile[-cards]
            for target, base in enumerate(position.tableau):
                fits = variant.lands_on(card, base[-1]) if base else variant.fills_space(card)
                if fits and target != source:
                    moves.append(Move(source, target, cards))
    return moves


def refusal(position: Position, move: Move) -> str | None:
    """Why the move is illegal, in words for the status line; None if it is legal."""
    if move == DRAW:
        return None if position.stock else "The stock is empty"
    if move == REDEAL:
        return _redeal_refusal(position)
    if move.source == HOME:
        return "Cards never come back from a foundation, except by Undo"
    for place, other in ((move.source, WASTE), (move.target, HOME)):
        if place != other and not 0 <= place < position.variant.piles:
            return f"There are only piles 1 to {position.variant.piles}"
    if move.source == move.target:
        return "A card cannot move onto its own pile"
    if reason := lift_refusal(position, move.source, move.cards):
        return reason
    card = position.lifted(move)[0]
    if move.target != HOME:
        return _landing_refusal(position, card, move.target)
    if move.cards > 1:
        return "Only one uncovered card goes to a foundation at a time"
    return _home_refusal(position, card)


def lift_refusal(position: Position, source: int, cards: int) -> str | None:
    """Why that many cards cannot be picked up there; None if they can."""
    if 1 <= cards <= liftable(position, source):
        return None
    held = len(position.pile(source))
    if source == WASTE:
        return "Only the top card of the waste can be played" if held else "The waste is empty"
    if not held:
        return f"Pile {source + 1} is empty"
    if not 1 <= cards <= held:
        return f"Pile {source + 1} holds {held} card{'s' * (held > 1)}"
    if cards > held - position.face_down[source]:
        return "A face-down card cannot move"
    return "Only cards that form a descending run move together"


def _redeal_refusal(position: Position) -> str | None:
    if not position.variant.redeals:
        return f"{position.variant.title} has no redeal"
    if not position.redeals_left:
        return "No redeal is left"
    if position.stock:
        return "A redeal has to wait until the stock is empty"
    return None if position.waste else "The waste is empty, so there is nothing to redeal"


def _landing_refusal(position: Position, card: Card, target: int) -> str | None:
    variant, pile = position.variant, position.tableau[target]
    if not pile:
        if variant.fills_space(card):
            return None
        return f"Only {with_article(rank_name(variant.ranks))} can start an empty pile"
    if variant.lands_on(card, pile[-1]):
        return None
    if card.rank == variant.ranks:
        return f"The {card.name} can only move to an empty pile"
    if variant.build is Build.SAME_SUIT:
        wanted = Card(card.rank + 1, card.suit).name
    else:
        wanted = f"{'black' if card.red else 'red'} {rank_name(card.rank + 1)}"
    return f"The {card.name} needs {with_article(wanted)} to land on"


def _home_refusal(position: Position, card: Card) -> str | None:
    if position.foundation_for(card) is not None:
        return None
    heights = {len(position.foundations[slot]) for slot in position.foundations_of(card.suit)}
    below = max(height for height in heights if height < card.rank)
    if not below:
        return f"A foundation of {SUIT_NAMES[card.suit]} starts with the Ace"
    return f"The {Card(below + 1, card.suit).name} has to go home first"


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
    for move in moves:
        position = apply(position, move)
    return position


def turns_a_card(position: Position, move: Move) -> bool:
    if move.source < 0:
        return False
    return 0 < position.face_down[move.source] == len(position.tableau[move.source]) - move.cards


def empties_a_pile(position: Position, move: Move) -> bool:
    return move.source >= 0 and move.cards == len(position.tableau[move.source])


def changes_nothing(position: Position, move: Move) -> bool:
    """Whether the move only shifts a whole pile to an empty one."""
    return move.target >= 0 and not position.tableau[move.target] and empties_a_pile(position, move)


def _replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])
