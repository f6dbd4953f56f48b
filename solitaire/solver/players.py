"""Simulated players. They see what a person sees: no face-down card, and nothing of the stock."""

from collections.abc import Callable, Iterator
from random import Random

from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.solver.model import HIDDEN, Model, Play, State, model_of

# Given the visible state and the plays that make progress, picks one, or None to draw.
Player = Callable[[Model, State, list[Play], Random], Play | None]

_MOST_MOVES = 1000
_MASK = bytes(min(card, HIDDEN) for card in range(256))


def casual(model: Model, state: State, plays: list[Play], chance: Random) -> Play | None:
    """Sends home whatever will go, and otherwise makes any move that it happens to notice."""
    noticed = [play for play in plays if chance.random() < 0.9]
    home = [play for play in noticed if play[2] == HOME]
    return chance.choice(home or noticed) if noticed else None


def _makes_progress(model: Model, state: State, play: Play) -> bool:
    """A slide from one fitting card to another counts only if it frees a card to go home."""
    source, index, target = play
    if source == WASTE or target == HOME or not index:
        return True
    under, card = state[0][source][index - 1 : index + 1]
    return card not in model.children[under] or under in model.homeward[state[4]][0]


def _turns(
    model: Model, state: State, player: Player, chance: Random
) -> Iterator[tuple[Move, State]]:
    for _ in range(_MOST_MOVES):
        piles, talon, cursor, redeals, home = state
        top = talon[cursor - 1 : cursor] if cursor else b""
        visible = tuple(pile.translate(_MASK) for pile in piles), top, len(top), 0, home
        plays = [play for play in model.plays(visible) if _makes_progress(model, visible, play)]
        play = player(model, visible, plays, chance)
        if play is None and cursor < len(talon):
            move, state = DRAW, (piles, talon, cursor + 1, redeals, home)
        elif plays:  # With the stock empty, a player looks again before going on.
            source, index, target = play or plays[0]
            move = Move(source, target, 1 if source == WASTE else len(piles[source]) - index)
            state = model.after(state, (source, cursor - 1 if source == WASTE else index, target))
        elif talon and redeals:
            move, state = REDEAL, (piles, talon, 0, redeals - 1, home)
        else:
            return
        yield move, state


def play_out(position: Position, player: Player, chance: Random) -> tuple[list[Move], bool]:
    """The player's moves until it wins or gives up, and whether it won."""
    model = model_of(position.variant)
    start = model.state_of(position)
    turns = list(_turns(model, start, player, chance))
    last = turns[-1][1] if turns else start
    return [move for move, _ in turns], last[4] == model.all_home
