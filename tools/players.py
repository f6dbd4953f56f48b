"""Simulated play that only the tools and the benchmarks need."""

from random import Random

from solitaire.engine.cards import Card
from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import is_safe, turns_a_card
from solitaire.survey.players import casual, play_game


def careful(position: Position, moves: list[Move], chance: Random) -> Move | None:
    """Misses nothing, and weighs each move by what it uncovers and what it buries."""

    def is_ready(card: Card) -> bool:
        return position.foundation_for(card) is not None

    def worth(move: Move) -> float:
        card = position.lifted(move)[0]
        if move.target == HOME:
            return 100 if is_safe(position, card) else 14 - card.rank
        base = position.tableau[move.target]
        value = 0.3 * card.rank - 5 * (not base)
        if move.source != WASTE:
            left = position.tableau[move.source][: -move.cards]
            if turns_a_card(position, move):
                value += 6 + len(left)
            elif left and position.variant.lands_on(card, left[-1]):
                return -20  # A slide waits until the card that it would free has no other way.
            else:
                value += 4 + 6 * (not left or is_ready(left[-1]))
        # Covering a card that could go home comes last, or a slide would be undone for ever.
        return value - 40 * bool(base and is_ready(base[-1]))

    return max(moves, key=lambda move: worth(move) + 2 * chance.random(), default=None)


def mid_game(position: Position, chance: Random) -> list[Move]:
    """The first 20 to 90 % of a casual game: the kind of position that the coach is asked about."""
    moves, _ = play_game(position, casual, chance)
    return moves[: round(len(moves) * chance.uniform(0.2, 0.9))]
