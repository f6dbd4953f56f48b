"""Simulated players who play worse than the casual one, to test the coach on.

Each entry of `PLAYERS` plays one whole game: `PLAYERS[name](variant, seed)` gives its record.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from solitaire.core.view import view_of
from solitaire.engine.deal import deal
from solitaire.engine.moves import DRAW, HOME, REDEAL, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.variants import Variant
from solitaire.survey.players import Player, casual, play_game


def overlooking(position: Position, moves: list[Move], chance: Random) -> Move | None:
    """Notices most moves home and from the waste, but one in seven of those between piles."""

    def is_noticed(move: Move) -> bool:
        is_obvious = move.target == HOME or move.source == WASTE
        return chance.random() < (0.9 if is_obvious else 1 / 7)

    noticed = [move for move in moves if is_noticed(move)]
    home = [move for move in noticed if move.target == HOME]
    return chance.choice(home or noticed) if noticed else None


class Hasty:
    """Plays as the casual player does, but now and then draws 4 to 16 cards without looking."""

    def __init__(self) -> None:
        self._blind_draws = 0

    def __call__(self, position: Position, moves: list[Move], chance: Random) -> Move | None:
        if not self._blind_draws and chance.random() < 0.05:
            self._blind_draws = chance.randint(4, 16)
        if self._blind_draws:
            self._blind_draws -= 1
            return None
        return casual(position, moves, chance)


def not_building(position: Position, moves: list[Move], chance: Random) -> Move | None:
    """Sends home whatever will go, plays half of the waste cards that fit, and otherwise draws."""
    home = [move for move in moves if move.target == HOME]
    from_waste = [move for move in moves if move.source == WASTE]
    if home:
        return chance.choice(home)
    if from_waste and chance.random() < 0.5:
        return chance.choice(from_waste)
    return None


def tidying(position: Position, moves: list[Move], chance: Random) -> Move | None:
    """Misses no move between piles, and takes the one that carries most cards.

    It sends home only Aces until the stock is empty, and looks at the waste half of the time.
    """
    between_piles = [move for move in moves if move.source != WASTE and move.target != HOME]
    from_waste = [move for move in moves if move.source == WASTE and move.target != HOME]
    aces = [move for move in moves if move.target == HOME and position.lifted(move)[0].rank == 1]
    view = view_of(position)
    progress = [move for move in between_piles if not view.is_slide(move)]
    if aces or progress:
        return max(aces or progress, key=lambda move: move.cards)
    return chance.choice(from_waste) if from_waste and chance.random() < 0.5 else None


def _game_of(new_player: Callable[[], Player], variant: Variant, seed: int) -> Record:
    moves, _won = play_game(deal(variant, seed), new_player(), Random(seed))
    return Record(variant, seed, tuple(moves))


def _only_draws(variant: Variant, seed: int) -> Record:
    one_pass = (DRAW,) * len(deal(variant, seed).stock)
    return Record(variant, seed, one_pass + (REDEAL, *one_pass) * variant.redeals)


PLAYERS: dict[str, Callable[[Variant, int], Record]] = {
    "casual": partial(_game_of, lambda: casual),
    "overlooking": partial(_game_of, lambda: overlooking),
    "hasty": partial(_game_of, Hasty),
    "not-building": partial(_game_of, lambda: not_building),
    "tidying": partial(_game_of, lambda: tidying),
    "only-draws": _only_draws,
}
