"""Random play in two copies, with restarts and hazards, against a model of what must be stored.

SOLITAIRE_MODEL_RUNS=200 makes it a long run.
"""

import os
from collections import defaultdict
from contextlib import ExitStack
from random import Random

import pytest

from solitaire import VARIANTS, legal_moves
from solitaire.play.events import Events
from solitaire.play.session import Session
from solitaire.storage.store import Store
from tests import hazards
from tests.cases import sql
from tests.desktop import wait_until


class World:
    """Every deal has a seed of its own, so the model knows a game by its seed."""

    def __init__(self, home, chance):
        self.home, self.chance, self.hazard = home, chance, ExitStack()
        self.lines = {}  # By seed and by the copy that played it: the steps that must be stored.
        self.players = defaultdict(set)  # By seed, every copy that has played it.
        self.help, self.left = {}, set()
        self.next_seed, self.copies = 0, []
        self.copies.append(Session(Store(home), Events(), None))
        for variant in VARIANTS.values():
            self.deal(self.copies[0], variant)
        self.calm()
        self.copies.append(Session(Store(home), Events(), None))

    def deal(self, copy, variant=None):
        variant = variant or copy.game.variant
        if displaced := copy.games.current(variant):
            self.left.add(displaced.seed)
        self.next_seed += 1
        copy.new_deal(variant, 10**10 + self.next_seed)

    def play(self, copy):
        game, before = copy.game, copy.game.saved().steps
        if moves := legal_moves(copy.position):
            copy.play(self.chance.choice(moves))
        if game.saved().steps != before:
            # This copy's new line takes the place of the line that it went on from.
            for key in [
                key for key, steps in self.lines.items() if (key[0], steps) == (game.seed, before)
            ]:
                del self.lines[key]
            self.lines[game.seed, copy] = game.saved().steps
            self.players[game.seed].add(copy)

    def undo(self, copy):
        if copy.game.cursor:
            copy.undo()

    def switch(self, copy):
        if copy.games.current(copy.next_variant):
            copy.switch_to(copy.next_variant)

    def hint(self, copy):
        copy.note_help("hint")
        self.help[copy.game.seed] = copy

    def restart(self, copy):
        self.calm()
        self.play(copy)
        copy.save_quietly()
        copy.store.close()
        again = self.copies[self.copies.index(copy)] = Session(Store(self.home), Events(), None)
        assert again.game.record() == copy.game.record()

    def endanger(self, copy):
        self.calm()
        hazard = self.chance.choice(
            (hazards.locked, hazards.being_read, hazards.full_disk, hazards.read_only)
        )
        self.hazard.enter_context(hazard(self.home))

    def replace(self, copy):
        self.calm()
        hazards.replace_with_a_copy(self.home)

    def remove(self, copy):
        """What only an ended program knew is gone with the file."""
        self.calm()
        (self.home / "games.sqlite").unlink()
        self.lines = {key: steps for key, steps in self.lines.items() if key[1] in self.copies}
        self.help = {seed: giver for seed, giver in self.help.items() if giver in self.copies}
        for each in self.copies:
            wait_until(each.store.flush)

    def calm(self, copy=None):
        """Clears the hazard. With no further move, everything must then be stored."""
        self.hazard.close()
        wait_until(lambda: not any(each.store.games.unsaved for each in self.copies))
        for each in self.copies:
            wait_until(each.store.flush)
            assert not each.store.damage
        rows = sql(self.home, "SELECT CAST(seed AS INTEGER), steps, result, help FROM games")
        for (seed, _), steps in self.lines.items():  # Another copy may have gone on from there.
            assert any(row[0] == seed and f"{row[1]};".startswith(f"{steps};") for row in rows)
        for seed, steps, result, _ in rows:
            assert result != "lost" or seed in self.left
            assert not steps or sum(row[0] == seed for row in rows) <= len(self.players[seed])
            assert seed not in self.help or any(row[0] == seed and row[3] for row in rows)


@pytest.mark.parametrize("seed", range(int(os.environ.get("SOLITAIRE_MODEL_RUNS", "12"))))
def test_what_was_played_is_on_the_disk_once_the_trouble_has_gone(home, seed):
    chance = Random(seed)
    world = World(home, chance)
    acts = [world.play] * 9 + [world.undo, world.switch, world.deal] * 2 + [world.hint, world.calm]
    acts += [world.restart, world.endanger, world.endanger, world.replace, world.remove]
    try:
        for _ in range(90):
            chance.choice(acts)(chance.choice(world.copies))
        world.calm()
        assert not (home / "errors.log").exists()
    finally:
        world.hazard.close()
        for copy in world.copies:
            copy.store.close()
