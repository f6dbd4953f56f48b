"""Finds the effects of a plan: what its moves gain, and what a move spoils.

A *plan* is the moves up to and including the next one that reveals a card. A *payoff* is one gain
of a plan, together with only those moves that the gain needs. A *view* is the part of a position
that the player can see; here it is always the one before the plan. A *base* is a card that another
card lands on, and *home* means the foundations. A card *buries* a lower card of its suit by lying
over it, since the lower card has to go home first.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from solitaire.coach.explain.card_moves import (
    CardMove,
    TrackedTable,
    cards_needing,
    replayed,
    statement,
    worst_burial,
)
from solitaire.coach.statements import Statement, StatementKind
from solitaire.core.view import View
from solitaire.engine.moves import WASTE

MAX_PAYOFF_MOVES = 6  # Nobody could follow a longer payoff when it is told in words.


class Gain(IntEnum):
    """What a move can gain, from the least valuable to the most."""

    GOES_HOME = auto()  # A card goes to a foundation.
    UNBURIES = auto()  # A card is freed of the last higher card of its suit that lay over it.
    LEAVES_WASTE = auto()  # A card gets out of the waste.
    EMPTIES = auto()  # A pile becomes empty.
    TURNS = auto()  # A face-down card is turned up.


def gain_of(view: View, move: CardMove) -> Gain | None:
    """Return the most valuable thing that the move gains by itself, or None."""
    if move.is_draw:
        return None
    if move.turns_a_card:
        return Gain.TURNS
    # Emptying a pile again that was empty before the plan gains nothing.
    is_new_space = (
        move.empties_a_pile and not move.fills_space and bool(view.piles[move.move.source])
    )
    # An empty pile that only a King may fill is worth less than a card from the waste, and does not
    # count as a gain.
    if is_new_space and not view.variant.only_kings_fill:
        return Gain.EMPTIES
    if move.move.source == WASTE:
        return Gain.LEAVES_WASTE
    if _unburying_statement(view, move):
        return Gain.UNBURIES
    return Gain.GOES_HOME if move.goes_home else None


def _unburying_statement(view: View, move: CardMove) -> Statement | None:
    """Return a statement that the move unburies a card, or None if it does not.

    The move must take the last higher card of its suit off that card, and bury no other card.
    """
    pair = worst_burial(move.carried, move.left_behind)
    if not pair or worst_burial(move.carried, move.target_cards):
        return None
    lower = pair[1]
    is_still_buried = worst_burial(move.left_behind[lower.depth + 1 :], (lower,))
    return None if is_still_buried else statement(StatementKind.UNBURIES, *pair)


def gain_statement(view: View, move: CardMove) -> Statement | None:
    """Return a statement of what the move gains.

    Returns None if it gains nothing or only sends a card home, which naming the move already says.
    """
    match gain_of(view, move):
        case Gain.TURNS:
            return statement(StatementKind.TURNS, move=move.move)
        case Gain.EMPTIES:
            return statement(StatementKind.EMPTIES, move=move.move)
        case Gain.LEAVES_WASTE:
            return statement(StatementKind.LEAVES_WASTE, move.card)
        case Gain.UNBURIES:
            return _unburying_statement(view, move)
    return None


class Payoff(NamedTuple):
    """One gain of a plan, with only those moves that the gain needs."""

    gain: Gain
    moves: list[CardMove]  # Playable in this order. The last one makes the gain.


def payoffs(view: View, plan: list[CardMove]) -> Iterator[Payoff]:
    """Yield a payoff for each move of the plan that gains something, unless it is too long."""
    for count, move in enumerate(plan, 1):
        if gain := gain_of(view, move):
            needed = _needed_moves(view, plan[:count], gain)
            if len(needed) <= MAX_PAYOFF_MOVES:
                yield Payoff(gain, needed)


def _needed_moves(view: View, moves: list[CardMove], gain: Gain) -> list[CardMove]:
    """Return `moves` without those that the last move does not need in order to make `gain`."""
    for number in reversed(range(len(moves) - 1)):
        shorter = replayed(TrackedTable(view), moves[:number] + moves[number + 1 :])
        if shorter and gain_of(view, shorter[-1]) is gain:
            moves = shorter
    return moves


def harm_of(view: View, move: CardMove, other_plan: list[CardMove]) -> list[Statement]:
    """Return statements of what the move spoils and `other_plan` does not. Often there are none.

    `move` must not be a draw or a redeal.
    """
    # The other plan's first move of the same card, if it has one.
    same = next((each for each in other_plan if each.card == move.card and not each.is_draw), None)

    # Step 1. Find the card that nothing can land on after the move. With none, the move fills an
    # empty pile.
    lost_base = move.card if move.goes_home else move.base
    if lost_base is None:
        is_filled_anyway = same is not None and same.fills_space and same is other_plan[0]
        return [] if is_filled_anyway else [statement(StatementKind.FILLS_SPACE, move.card)]

    # Step 2. See whether the other plan gives up that base in the same way.
    if move.goes_home:  # Sending either copy of the card home leaves one base fewer.
        sent_home = (each.card.code for each in other_plan if each.goes_home)
        is_played_anyway = move.card.code in sent_home
    else:
        is_played_anyway = same is not None and same.base == move.base and not same.goes_home

    # Step 3. Find a card that needs the base. One that the other plan first lands there shows best
    # what the base was good for.
    until_same = other_plan[: other_plan.index(same)] if same else other_plan
    landing = (each.card for each in until_same if each.base == lost_base and not each.is_draw)
    needy = next(landing, None)
    if needy is None and not is_played_anyway:
        if any(each.card == lost_base and each.goes_home for each in other_plan):
            return [statement(StatementKind.KEEPS_FROM_HOME, lost_base)]
        needy = next(cards_needing(view, lost_base, move.card), None)

    # Step 4. State the harm.
    if move.goes_home:
        if needy is None or move.card.code in view.safe:
            return []
        return [
            statement(StatementKind.HOME_TOO_EARLY, lost_base),
            statement(StatementKind.NEEDED, needy, lost_base),
        ]
    if needy:
        return [
            statement(StatementKind.COVERS, lost_base),
            statement(StatementKind.NEEDED, needy, lost_base),
        ]
    if is_played_anyway:
        return []
    pair = worst_burial(move.carried, move.target_cards)
    return [statement(StatementKind.BURIES, *pair)] if pair else []
