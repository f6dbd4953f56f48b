"""Counts the mouse presses in a new player's first won game, from launch to the next deal.

    python -m benchmarks.presses [GAMES]

To compare with an earlier release, copy this file into its checkout and run it there.

The window is driven by posted pointer events. The player makes the casual player's choices, and
makes the same ones whatever the game does for them: a card that has gone home by itself is skipped.
A draw or a drag is one press, and a double-click home is two. Every offer to send cards home or to
finish is accepted. As people do, the player sends a safe card home as soon as it is uncovered.
"""

import os
import sys
import tempfile
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from solitaire.engine.deal import deal
from solitaire.engine.moves import DRAW, HOME, REDEAL
from solitaire.engine.rules import apply, safe_move
from solitaire.engine.variants import VARIANTS
from solitaire.storage import catalogue
from solitaire.storage.settings import Settings
from solitaire.survey.players import casual, useful_moves
from tests.window import Driver

NEW_PLAYER = {"tips_seen": {}, "auto_finish": Settings().auto_finish, "animation": "none"}


def choice(position):
    """It depends on the position alone, so every release meets the same game."""
    if move := safe_move(position):
        return move
    moves = useful_moves(position)
    move = casual(position, moves, Random(str(position.tableau) + str(position.waste)))
    if move is None and position.stock:
        return DRAW
    return move or next(iter(moves), REDEAL if position.can_redeal else None)


def is_won(variant, seed):
    position, seen = deal(variant, seed), set()
    while position not in seen and (move := choice(position)):
        seen.add(position)
        position = apply(position, move)
    return position.won


class CountingDriver(Driver):
    presses = 0

    def press(self, point, button=1):
        self.presses += 1
        super().press(point, button)


def presses_in(variant, seed):
    with tempfile.TemporaryDirectory() as home:
        w = CountingDriver(Path(home), None, (1366, 768), **NEW_PLAYER)
        w.use(f"deal/{variant.key}")
        w.session.new_deal(variant, seed)  # In place of the Easy deal that chance has given.
        while not w.position.won:
            w.look()
            if offer := next(filter(w.node, ("notice/finish", "notice/yes")), None):
                w.use(offer)
                continue
            before, move = w.position, choice(w.position)
            if move.target == HOME:
                w.click(w.at(move.source), times=2)
            else:
                w.play(move)
            assert w.position != before, f"{move} was not played"
        w.settle()
        w.use("notice/new")
        assert w.game.seed != seed
        w.close()
    return w.presses


def main():
    games = int(sys.argv[1]) if sys.argv[1:] else 10
    for variant in VARIANTS.values():
        easy = (seed for seed, grade in catalogue.grades(variant).items() if grade == "easy")
        won = (seed for seed in easy if is_won(variant, seed))
        counts = [presses_in(variant, next(won)) for _ in range(games)]
        print(f"{variant.title}: {sum(counts) / games:.1f} presses a game", counts)


if __name__ == "__main__":
    main()
