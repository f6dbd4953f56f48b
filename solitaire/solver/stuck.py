"""Names a card that can never go home in a lost position, where the game of pieces proves it."""

from solitaire.solver.model import RANK, Model, State
from solitaire.solver.pieces import Pieces
from solitaire.solver.suits import Suits

_MOST_STATES = 40_000


def stuck_card(model: Model, state: State) -> int | None:
    """The lowest card of which some copy stays out, however the game is played."""
    suits, pieces = Suits(model), Pieces(model)
    games = [(suits.pieces, suits.alone(state, suit)) for suit in suits.all]
    games.append((pieces, (pieces.cut(state[0]), *state[1:])))
    for game, start in games:
        most_home = _most_home(model, game, start)
        stuck = [card for card in model.cards if most_home[card] < model.variant.decks]
        if stuck:
            return min(stuck, key=lambda card: card & RANK)
    return None


def _most_home(model: Model, game: Pieces, start: State) -> bytes:
    """By card, the most copies that any line sends home. All of them, if that is not settled."""
    most, seen, waiting = start[4], {start}, [start]
    while waiting:
        state = waiting.pop()
        most = bytes(map(max, most, state[4]))
        if most == model.all_home or len(seen) > _MOST_STATES:
            return model.all_home
        for child in reversed(list(game.children(state))):
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    return most
