"""Plays one deal over and over in the real loop, and prints what it has shown as landed."""

import random
import sys
import time
from pathlib import Path

from tests.cases import MCCLELLAN, prefix, won_record
from tests.window import Window

record = won_record(MCCLELLAN)
w = Window(Path(sys.argv[1]), animation=sys.argv[2])
assert w.notice is None or w.notice.title != "Saved data", w.notice
while True:
    if w.position.won or w.game.record() != prefix(record, w.game.moves):
        w.session.new_deal(MCCLELLAN, record.seed)
    for _ in range(random.randint(1, 3)):
        if not w.position.won:
            w.session.play(record.moves[w.game.moves])
    w.frame()
    while w.shell.table.motion.moving:
        time.sleep(0.0002)
        w.frame(0.05)
    print("landed", w.game.id, w.game.moves, w.game.result, flush=True)
