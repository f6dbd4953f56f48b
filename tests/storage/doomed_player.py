"""Plays one deal over and over in the real window, and prints what the store has called saved."""

import random
import sys
from pathlib import Path

from tests.cases import MCCLELLAN, prefix, won_record
from tests.window import Driver

record = won_record(MCCLELLAN)
w = Driver(Path(sys.argv[1]))
assert not w.store.damage
while True:
    if w.position.won or w.game.record() != prefix(record, w.game.moves):
        w.session.new_deal(MCCLELLAN, record.seed)
    for _ in range(random.randint(1, 3)):
        if not w.position.won:
            w.session.play(record.moves[w.game.moves])
    while w.store.games.unsaved:
        w.frame()
    print("saved", w.game.id, w.game.moves, w.game.result, flush=True)
