"""Kills the real process at random moments. SOLITAIRE_KILLS=100 makes it a long run."""

import os
import random
import subprocess
import sys
import time
from contextlib import closing

from solitaire.play.game import Game
from solitaire.storage.database import FILE_NAME, Database
from tests.cases import ROOT


def test_every_result_and_every_landed_move_survives_a_kill(home):
    chance, shown = random.Random(1), {}
    for kill in range(int(os.environ.get("SOLITAIRE_KILLS", "5"))):
        command = [
            sys.executable,
            "-m",
            "tests.storage.doomed_player",
            home,
            ("none", "fast")[kill % 2],
        ]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as player:
            lines = [next(line for line in player.stdout if line.startswith("landed"))]
            time.sleep(chance.uniform(0, 0.8))
            assert player.poll() is None
            player.kill()
            lines += player.stdout.readlines()
        for _, game_id, moves, result in (line.split() for line in lines if line.endswith("\n")):
            shown[game_id] = int(moves), result
        with closing(Database(home / FILE_NAME)) as games:
            for game_id, (moves, result) in shown.items():
                game, fault = Game.from_saved(games.get(game_id))
                assert not fault
                assert game.moves >= moves
                assert game.result in (result, "won")
    print(f"{len(shown)} games, {sum(moves for moves, _ in shown.values())} moves")
