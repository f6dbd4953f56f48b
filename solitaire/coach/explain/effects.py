"""A plan described by its effects: what its moves gain, and what a move spoils.

A *payoff* is one gain of a plan together with just the moves that it needs.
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
from solitaire.coach.why import Statement, Why
from solitaire.core.view import View
from solitaire.engine.moves import WASTE

MAX_PAYOFF_MOVES = 6  # Of a payoff. Nobody could follow a longer one in a sentence.


class Gain(IntEnum):
    """The most valuable comes last."""

    GOES_HOME = auto()
    UNBURIES = auto()
    LEAVES_WASTE = auto()
    EMPTIES = auto()
    TURNS = auto()


def gain_of(view: View, move: CardMove) -> Gain | None:
    """The most that one move gains by itself."""
    if move.is_draw:
        return None
    if move.turns_a_card:
        return Gain.TURNS
    # Emptying a pile again that was empty before the plan gains nothing.
    is_new_space = (
        move.empties_a_pile and not move.fills_space and bool(view.piles[move.move.source])
    )
    # Where only a King fills an empty pile, one is worth less than a card from the waste.
    if is_new_space and not view.variant.only_kings_fill:
        return Gain.EMPTIES
    if move.move.source == WASTE:
        return Gain.LEAVES_WASTE
    if _unburying_statement(view, move):
        return Gain.UNBURIES
    return Gain.GOES_HOME if move.goes_home else None


def _unburying_statement(view: View, move: CardMove) -> Statement | None:
    """The move takes the last higher card of its suit off a card, and buries no other card."""
    pair = worst_burial(move.carried, move.left_behind)
    if not pair or worst_burial(move.carried, move.target_cards):
        return None
    lower = pair[1]
    is_still_buried = worst_burial(move.left_behind[lower.depth + 1 :], (lower,))
    return None if is_still_buried else statement(Why.UNBURIES, *pair)


def gain_statement(view: View, move: CardMove) -> Statement | None:
    """None if the move gains nothing, or if naming the move says it all."""
    match gain_of(view, move):
        case Gain.TURNS:
            return statement(Why.TURNS, move=move.move)
        case Gain.EMPTIES:
            return statement(Why.EMPTIES, move=move.move)
        case Gain.LEAVES_WASTE:
            return statement(Why.LEAVES_WASTE, move.card)
        case Gain.UNBURIES:
            return _unburying_statement(view, move)
    return None


class Payoff(NamedTuple):
    gain: Gain
    moves: list[CardMove]  # They can be played as they stand. The last one makes the gain.


def payoffs(view: View, plan: list[CardMove]) -> Iterator[Payoff]:
    """One for each move of the plan that gains something, in the plan's order."""
    for count, move in enumerate(plan, 1):
        if gain := gain_of(view, move):
            needed = _needed_moves(view, plan[:count], gain)
            if len(needed) <= MAX_PAYOFF_MOVES:
                yield Payoff(gain, needed)


def _needed_moves(view: View, moves: list[CardMove], gain: Gain) -> list[CardMove]:
    """Leaves out, from the end backwards, each move without which the last one gains the same."""
    for number in reversed(range(len(moves) - 1)):
        shorter = replayed(TrackedTable(view), moves[:number] + moves[number + 1 :])
        if shorter and gain_of(view, shorter[-1]) is gain:
            moves = shorter
    return moves


def harm_of(view: View, move: CardMove, other_plan: list[CardMove]) -> list[Statement]:
    """What a move of cards spoils, and the other plan does not. Often there is nothing."""
    same = next((each for each in other_plan if each.card == move.card and not each.is_draw), None)
    place = move.card if move.goes_home else move.base
    if place is None:
        is_filled_anyway = same is not None and same.fills_space and same is other_plan[0]
        return [] if is_filled_anyway else [statement(Why.FILLS_SPACE, move.card)]
    # Another plan that first puts a card on that place shows best what the place was good for.
    until_same = other_plan[: other_plan.index(same)] if same else other_plan
    landing = (each.card for each in until_same if each.base == place and not each.is_draw)
    needy = next(landing, None)
    is_played_anyway = same and (same.base, same.goes_home) == (move.base, move.goes_home)
    if move.goes_home:  # If the other plan sends the twin home, it too leaves only one place.
        sent_home = (each.card.code for each in other_plan if each.goes_home)
        is_played_anyway = move.card.code in sent_home
    place_goes_home = any(each.card == place and each.goes_home for each in other_plan)
    if place_goes_home and not (needy or is_played_anyway):
        return [statement(Why.KEEPS_FROM_HOME, place)]
    if not (needy or is_played_anyway):
        needy = next(cards_needing(view, place, move.card), None)
    if move.goes_home:
        is_early = needy and move.card.code not in view.safe
        harm = [statement(Why.HOME_TOO_EARLY, place), statement(Why.NEEDED, needy, place)]
        return harm if is_early else []
    if needy:
        return [statement(Why.COVERS, place), statement(Why.NEEDED, needy, place)]
    if is_played_anyway:
        return []
    pair = worst_burial(move.carried, move.target_cards)
    return [statement(Why.BURIES, *pair)] if pair else []
