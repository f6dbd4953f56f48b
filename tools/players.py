"""Simulated play that only the tools and the benchmarks need."""

from random import Random

from solitaire.engine.moves import HOME, WASTE, Move
from solitaire.engine.position import Position
from solitaire.solver.model import HIDDEN, RANK, Model, Play, State
from solitaire.solver.players import casual, play_out


def careful(model: Model, state: State, plays: list[Play], chance: Random) -> Play | None:
    """Misses nothing, and weighs each move by what it uncovers and what it buries."""
    piles, talon, _, _, home = state
    ready, safe = model.homeward[home]

    def worth(play: Play) -> float:
        source, index, target = play
        cards = talon if source == WASTE else piles[source]
        if target == HOME:
            return 100 if cards[index] in safe else 14 - (cards[index] & RANK)
        value = 0.3 * (cards[index] & RANK) - 5 * (not piles[target])
        if source != WASTE:
            under = cards[index - 1] if index else 0
            if cards[index] in model.children[under]:
                return -20  # A slide waits until the card that it would free has no other way.
            value += 6 + index if under == HIDDEN else 4 + 6 * (under in ready or not index)
        # Covering a card that could go home comes last, or a slide would be undone for ever.
        return value - 40 * bool(piles[target] and piles[target][-1] in ready)

    return max(plays, key=lambda play: worth(play) + 2 * chance.random(), default=None)


def mid_game(position: Position, chance: Random) -> list[Move]:
    """The first 20 to 90 % of a casual game: the kind of position that the coach is asked about."""
    moves, _ = play_out(position, casual, chance)
    return moves[: round(len(moves) * chance.uniform(0.2, 0.9))]
